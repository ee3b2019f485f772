"""Decides whether art already shows a piece of ground that has no tile of its own.

Makers often paint a level, then draw its collision over the paint. That must not be covered with
plain wood; but ground that nothing shows must not be invisible either. So ground counts as shown
when a terrain layer (one painted mostly where the ground is) covers it or, if the maker hid the
ground in Tiled, when any art without parallax does.
"""

from collections.abc import Sequence
from math import ceil, floor

from game.tiled.document import Document, ImageLayer, Layer, ObjectLayer, TileLayer
from game.tiled.geometry import Area

_MOSTLY = 0.5
_ROWS_SAMPLED = 8
_MOST_LOOKS = 300_000
"""Past this many pairs of ground and art, only tile layers are looked at, and then none."""


def unshown(
    ground: Sequence[tuple[Area, bool]], art: Sequence[Layer], document: Document
) -> list[bool]:
    """For each piece of ground and whether it is hidden: does it need drawing?"""
    still = [layer for layer in art if layer.style.visible and layer.style.parallax == (1, 1)]
    needed = [True] * len(ground)
    grids = [layer for layer in still if isinstance(layer, TileLayer) and layer.tiles]
    for layer in grids[: _MOST_LOOKS // max(len(ground), 1)]:
        shares = [_share_painted(area, layer, document) for area, _ in ground]
        covered = sum(s * a.width * a.height for s, (a, _) in zip(shares, ground, strict=True))
        painted = sum(map(layer.tiles.__contains__, layer.cells)) if covered else 1
        is_terrain = covered >= _MOSTLY * painted * document.tile_width * document.tile_height
        for index, (share, (_, hidden)) in enumerate(zip(shares, ground, strict=True)):
            needed[index] &= not (share >= _MOSTLY and (hidden or is_terrain))
    pictures = [area for layer in still for area in _pictures(layer)]
    if len(pictures) * len(ground) <= 10 * _MOST_LOOKS:
        for index, (area, hidden) in enumerate(ground):
            if hidden and needed[index]:
                shown = sum(_overlap(area, picture) for picture in pictures)
                needed[index] = shown < _MOSTLY * area.width * area.height
    return needed


def _share_painted(area: Area, layer: TileLayer, document: Document) -> float:
    left, top, right, bottom = area.moved(-layer.style.offset[0], -layer.style.offset[1])
    first = floor(left / document.tile_width) - layer.left
    end = ceil(right / document.tile_width) - layer.left
    rows = range(
        floor(top / document.tile_height) - layer.top,
        ceil(bottom / document.tile_height) - layer.top,
    )
    rows = rows[:: len(rows) // _ROWS_SAMPLED + 1]
    low, high = (min(max(column, 0), layer.width) for column in (first, end))
    painted = sum(
        gid in layer.tiles
        for row in rows
        if 0 <= row < layer.height
        for gid in layer.cells[row * layer.width + low : row * layer.width + high]
    )
    return painted / max(len(rows) * (end - first), 1)


def _pictures(layer: Layer) -> list[Area]:
    if isinstance(layer, ImageLayer) and not any(layer.repeats):
        return [Area(0, 0, layer.picture.width, layer.picture.height).moved(*layer.style.offset)]
    if isinstance(layer, ObjectLayer):
        shown = (item for item in layer.objects if item.tile and item.visible)
        return [item.area.moved(*layer.style.offset) for item in shown]
    return []


def _overlap(a: Area, b: Area) -> float:
    across = min(a.right, b.right) - max(a.left, b.left)
    return max(across, 0) * max(min(a.bottom, b.bottom) - max(a.top, b.top), 0)
