"""A layer that hides secrets. Each patch of it fades while a robot is inside."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import compress
from typing import TypeVar

from pygame import Rect

from game.tiled.document import Layer, ObjectLayer, Style, TileLayer
from game.view.canvas import Canvas
from game.view.culling import Culler
from game.view.easing import clamp, lerp, smooth
from game.view.particle_styles import SHIMMER
from game.view.scenery.bitmaps import Bitmaps
from game.view.scenery.layers import (
    Instant,
    LayerPainter,
    Projection,
    painters_of,
    prop_of,
    whole,
)
from game.view.scenery.living.visit import Noise, Visit

Cell = tuple[int, int]
T = TypeVar("T", int, Cell)

FADE_TICKS = 20
LEFT = 0.14
"""How much of a faded cover still shows, so that its shape can be told."""
_LINGER = 20
"""It waits this many ticks before it closes, so that a robot at its edge cannot flicker it."""
_MOST_GLINTS = 22


@dataclass
class _Patch:
    parts: list[Rect]
    """Its cells or objects."""
    painters: Callable[[], list[LayerPainter]]
    box: Rect
    """All that is drawn of it."""
    open: float = 0
    was_open: float = 0
    left_for: int = _LINGER
    found: bool = False


class Cover(LayerPainter):
    def __init__(self, layer: Layer, projection: Projection, made: Bitmaps) -> None:
        super().__init__(Style(parallax=layer.style.parallax))
        self.still = False
        painters_of([layer], projection, made)  # Its bitmaps are made now, and patches share them.
        self._patches = []
        for parts, part in _patches_of(layer, projection, made):
            painters = cache(partial(painters_of, [part], projection, made))
            spare = 2 * _overhang(part, projection)
            box = parts[0].unionall(parts).inflate(spare, spare)
            self._patches.append(_Patch(parts, painters, box))
        self._culler = Culler(patch.box for patch in self._patches)
        self._stirring: set[int] = set()

    def paint(self, canvas: Canvas, tick: int = 0) -> None:
        self.show(canvas, Instant(tick))

    def show(self, canvas: Canvas, instant: Instant) -> None:
        for index in self._culler.touching(canvas.view):
            patch = self._patches[index]
            opacity = lerp(1, LEFT, smooth(lerp(patch.was_open, patch.open, instant.alpha)))
            with canvas.group(patch.box, opacity):
                for painter in patch.painters():
                    painter.show(canvas, instant)

    def tick(self, visit: Visit, dx: float, dy: float) -> None:
        """The layer is drawn (dx, dy) from its place, by its parallax."""
        for visitor in visit.visitors:
            heart = visitor.body.inflate(-40, -100).move(-round(dx), -round(dy))
            for index in self._culler.within(heart):
                patch = self._patches[index]
                if heart.collidelist(patch.parts) < 0:
                    continue
                self._stirring.add(index)
                patch.left_for, visit.in_secret = 0, True
                if not patch.found:
                    patch.found = True
                    visit.found.append(visitor)
                    visit.noises.append(Noise("secret", 0, *visitor.body.center))
                    _glint(patch, heart, visit, dx, dy)
        for index in list(self._stirring):
            patch = self._patches[index]
            step = (1 if patch.left_for < _LINGER else -1) / FADE_TICKS
            patch.was_open, patch.open = patch.open, clamp(patch.open + step, 0, 1)
            patch.left_for += 1
            if not patch.open and not patch.was_open:
                self._stirring.remove(index)


def _glint(patch: _Patch, entry: Rect, visit: Visit, dx: float, dy: float) -> None:
    """Sparkles all over the part of a patch that is near where it was entered."""
    near = [patch.parts[n] for n in entry.inflate(1400, 900).collidelistall(patch.parts)]
    for part in near[:: -(-len(near) // _MOST_GLINTS)][:: 4 if visit.particles.calm else 1]:
        count = min(max(part.width * part.height // 9000, 1), max(_MOST_GLINTS // len(near), 1))
        visit.particles.scatter(SHIMMER, part.x + dx, part.y + dy, *part.size, count)


def _overhang(layer: Layer, projection: Projection) -> int:
    """How far a tile may reach out of its cell."""
    tiles = layer.tiles.values() if isinstance(layer, TileLayer) else ()
    width, height = projection.document.tile_width, projection.document.tile_height
    areas = [tile.area_in_cell(height) for tile in tiles]
    spare = (max(-a.left, -a.top, a.right - width, a.bottom - height) for a in areas)
    return whole(max(spare, default=0) * projection.scale) + 2


def _patches_of(
    layer: Layer, projection: Projection, made: Bitmaps
) -> Iterator[tuple[list[Rect], Layer]]:
    """Each set of cells or objects that touch: their rectangles, and a layer of only them."""
    if isinstance(layer, TileLayer):
        held = compress(range(len(layer.cells)), map(layer.tiles.__contains__, layer.cells))
        cells = {divmod(index, layer.width) for index in held}
        for patch in _groups(cells, _beside):
            yield [_cell(layer, *cell, projection) for cell in patch], _cropped(layer, patch)
    elif isinstance(layer, ObjectLayer):
        items = [item for item in layer.objects if item.visible and (item.tile or item.text)]
        reaches = Culler(prop_of(item, layer.style, projection, made).reach for item in items)
        for group in _groups(set(range(len(items))), lambda n: reaches.within(reaches.rects[n])):
            only = replace(layer, objects=tuple(items[n] for n in group))
            yield [reaches.rects[n] for n in group], only


def _groups(left: set[T], neighbours: Callable[[T], Iterable[T]]) -> Iterator[list[T]]:
    for first in sorted(left):
        if first in left:
            left.remove(first)
            group = [first]
            for member in group:
                joined = left.intersection(neighbours(member)) if left else set()
                left -= joined
                group += joined
            yield sorted(group)


def _beside(cell: Cell) -> list[Cell]:
    row, column = cell
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


def _cell(layer: TileLayer, row: int, column: int, projection: Projection) -> Rect:
    document, (left, top) = projection.document, projection.origin(layer.style)
    width, height = document.tile_width * projection.scale, document.tile_height * projection.scale
    x, y = left + (layer.left + column) * width, top + (layer.top + row) * height
    return Rect(whole(x), whole(y), whole(width) + 1, whole(height) + 1)


def _cropped(layer: TileLayer, patch: list[Cell]) -> TileLayer:
    rows, columns = zip(*patch, strict=True)
    top, left = min(rows), min(columns)
    width, height = max(columns) + 1 - left, max(rows) + 1 - top
    cells = [0] * (width * height)
    for row, column in patch:
        cells[(row - top) * width + column - left] = layer.cells[row * layer.width + column]
    tiles = {gid: layer.tiles[gid] for gid in set(cells) - {0}}
    left, top = layer.left + left, layer.top + top
    return replace(layer, left=left, top=top, width=width, height=height, cells=cells, tiles=tiles)
