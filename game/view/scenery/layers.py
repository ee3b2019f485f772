"""Draws each kind of Tiled layer, at a cost that depends only on what is in view."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from math import ceil, dist, floor

import pygame

from game.tiled.document import (
    Document,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Picture,
    Style,
    Tile,
    TileLayer,
)
from game.view.scenery.buckets import Buckets
from game.view.scenery.images import Sprite, blank
from game.view.scenery.lettering import letter
from game.view.scenery.sprites import BLEND_FLAGS, Reel, Sprites, posed

_FAR = 1 << 29
"""Positions are kept within this, so that they fit SDL's integers."""
_MOST_ROWS_KEPT = 200

_Laid = tuple[pygame.Surface, int, int]
"""A picture and its place on its layer."""


def _whole(value: float) -> int:
    return floor(value + 0.5) if -_FAR < value < _FAR else _FAR if value > 0 else -_FAR


class Drawing(ABC):
    """A layer, ready to draw at `scale` pixels to each of the map's."""

    def __init__(self, layer: Layer, scale: float) -> None:
        self._style = layer.style
        self._scale = scale
        self._flags = BLEND_FLAGS[layer.style.blend]

    def origin(self, camera: pygame.Vector2, drift: pygame.Vector2) -> tuple[int, int]:
        """Where the layer's (0, 0) is on a surface whose corner is at `camera`.

        `drift` is from the map's parallax origin to the middle of the view, as in Tiled.
        """
        (x, y), (across, down) = self._style.offset, self._style.parallax
        return (
            _whole(x * self._scale + (1 - across) * drift.x - camera.x),
            _whole(y * self._scale + (1 - down) * drift.y - camera.y),
        )

    def hides(self, view: pygame.Rect, x: int, y: int) -> pygame.Rect:
        """A part of `view` that the layer is sure to paint over completely."""
        return pygame.Rect()

    @abstractmethod
    def draw(self, surface: pygame.Surface, x: int, y: int, tick: int) -> None:
        """Draw the layer with its (0, 0) at (x, y)."""


class TileDrawing(Drawing):
    def __init__(self, layer: TileLayer, document: Document, scale: float, made: Sprites) -> None:
        super().__init__(layer, scale)
        self._layer = layer
        self._cell = document.tile_width * scale, document.tile_height * scale
        self._leftward = document.render_order.startswith("left")
        self._upward = document.render_order.endswith("up")
        self._sprites: dict[int, Sprite] = {}
        self._reels: dict[int, Reel] = {}
        self._opaque: set[int] = set()
        self._reach = pygame.Rect()
        self._columns = range(0)
        self._laid: dict[int, list[_Laid]] = {}
        """The rows drawn since `_columns` came into view: most frames need just the same."""
        for gid, tile in layer.tiles.items():
            area = tile.area_in_cell(document.tile_height).scaled(scale)
            size = ceil(area.width - 1e-6), ceil(area.height - 1e-6)  # Overlap, never a seam.
            pose = posed(size, layer.style)._replace(flips=tile.flips)
            reel = made.reel(tile.frames, pose, tile.where)
            x, y = _whole(area.left), _whole(area.top)
            reel.sprites = [each._replace(x=x + each.x, y=y + each.y) for each in reel.sprites]
            self._reach.union_ip(x, y, *size)
            self._sprites[gid] = reel.at(0)
            fills_cell = (x, y) == (0, 0) and size[0] >= self._cell[0] and size[1] >= self._cell[1]
            if fills_cell and all(each.opaque for each in reel.sprites):
                self._opaque.add(gid)
            if reel.moves:
                self._reels[gid] = reel

    def hides(self, view: pygame.Rect, x: int, y: int) -> pygame.Rect:
        """The rows at the bottom of the view that are opaque from side to side: the ground."""
        layer, (width, height) = self._layer, self._cell
        first = floor((view.left - x) / width) - layer.left
        end = ceil((view.right - x) / width) - layer.left
        row = ceil((view.bottom - y) / height) - 1 - layer.top
        top = view.bottom
        while 0 <= row < layer.height and first >= 0 and end <= layer.width and top > view.top:
            start = row * layer.width
            if not self._opaque.issuperset(layer.cells[start + first : start + end]):
                break
            top = y + floor((layer.top + row) * height + 0.5)
            row -= 1
        return view.clip(view.left, top, view.width, view.bottom - top)

    def draw(self, surface: pygame.Surface, x: int, y: int, tick: int) -> None:
        layer, reach = self._layer, self._reach
        view = surface.get_clip().move(-x, -y)
        width, height = self._cell
        columns = _seen(
            view.left - reach.right, view.right - reach.left, width, layer.left, layer.width
        )
        rows = _seen(
            view.top - reach.bottom, view.bottom - reach.top, height, layer.top, layer.height
        )
        if not columns:
            return
        if columns != self._columns:
            self._columns, self._laid = columns, {}
        for gid, reel in self._reels.items():
            if self._sprites[gid] is not (frame := reel.at(tick)):
                self._sprites[gid], self._laid = frame, {}
        for row in reversed(rows) if self._upward else rows:
            if (tiles := self._laid.get(row)) is None:
                if len(self._laid) > _MOST_ROWS_KEPT:
                    self._laid = {}
                tiles = self._laid[row] = self._lay(row)
            if tiles:
                surface.fblits([(art, (x + dx, y + dy)) for art, dx, dy in tiles], self._flags)

    def _lay(self, row: int) -> list[_Laid]:
        """A row's tiles in the columns that are in view, in the order that they are drawn."""
        layer, (width, height), columns = self._layer, self._cell, self._columns
        start = row * layer.width
        cells = layer.cells[start + columns.start : start + columns.stop]
        if not any(cells):
            return []
        top = floor((layer.top + row) * height + 0.5)
        tiles = [
            (sprite.art, floor(column * width + 0.5) + sprite.x, top + sprite.y)
            for column, gid in enumerate(cells, layer.left + columns.start)
            if gid and (sprite := self._sprites.get(gid))
        ]
        return tiles[::-1] if self._leftward else tiles


def _seen(low: int, high: int, step: float, first: int, count: int) -> range:
    """The indexes of those of `count` cells, from number `first`, that begin from low to high."""
    return range(max(floor(low / step) - first, 0), min(ceil(high / step) + 1 - first, count))


def prop(item: MapObject, style: Style, scale: float, made: Sprites) -> tuple[Reel, int, int]:
    """A tile or text object's frames, and the place their shifts are from."""
    corner, across, _, down = item.local
    size = dist(corner, across) * scale, dist(corner, down) * scale
    x, y = (middle * scale for middle in item.area.centre)
    pose = posed(size, style, item.opacity)._replace(rotation=item.rotation % 360)
    if item.tile is not None:
        reel = made.reel(item.tile.frames, pose._replace(flips=item.tile.flips), item.where)
    else:
        assert item.text is not None
        made.reserve(pose, item.where)
        reel = Reel([made.finish(letter(item.text, pose.size, scale), pose)], [0])
    return reel, _whole(x - size[0] / 2), _whole(y - size[1] / 2)


class ObjectDrawing(Drawing):
    def __init__(self, layer: ObjectLayer, scale: float, made: Sprites) -> None:
        super().__init__(layer, scale)
        shown = (item for item in layer.objects if item.visible and (item.tile or item.text))
        self._props = [prop(item, layer.style, scale, made) for item in shown]
        self._buckets = Buckets(_extent(reel.sprites).move(x, y) for reel, x, y in self._props)

    def draw(self, surface: pygame.Surface, x: int, y: int, tick: int) -> None:
        for index in self._buckets.touching(surface.get_clip().move(-x, -y)):
            reel, left, top = self._props[index]
            art, dx, dy, _ = reel.at(tick)
            surface.blit(art, (x + left + dx, y + top + dy), None, self._flags)


def _extent(sprites: Iterable[Sprite]) -> pygame.Rect:
    first, *rest = (pygame.Rect((x, y), art.size) for art, x, y, _ in sprites)
    return first.unionall(rest)


class ImageDrawing(Drawing):
    _SMALLEST_REPEAT = 64

    def __init__(self, layer: ImageLayer, scale: float, made: Sprites) -> None:
        super().__init__(layer, scale)
        pose = posed((layer.picture.width * scale, layer.picture.height * scale), layer.style)
        self._repeats, self._period = layer.repeats, pose.size
        self._art, self._dx, self._dy, self._opaque = made.sprite(layer.picture, pose, layer.where)
        self._enlarge_pattern()

    def _enlarge_pattern(self) -> None:
        """Repeat a tiny picture into a bigger one, so that the stage is not a million blits."""
        across, down = (
            ceil(self._SMALLEST_REPEAT / period) if repeats else 1
            for period, repeats in zip(self._period, self._repeats, strict=True)
        )
        if across == down == 1:
            return
        width, height = self._period
        self._period = width * across, height * down
        size = self._art.width + width * (across - 1), self._art.height + height * (down - 1)
        pattern = blank(size)
        if self._flags in (pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_MIN):
            pattern.fill("white")
        art = self._art.copy()
        art.set_alpha(None)
        pattern.fblits((art, (i * width, j * height)) for i in range(across) for j in range(down))
        self._art = pattern

    def hides(self, view: pygame.Rect, x: int, y: int) -> pygame.Rect:
        if not self._opaque:
            return pygame.Rect()
        left, width = (view.left, view.width) if self._repeats[0] else (x, self._period[0])
        top, height = (view.top, view.height) if self._repeats[1] else (y, self._period[1])
        return view.clip(left, top, width, height)

    def draw(self, surface: pygame.Surface, x: int, y: int, tick: int) -> None:
        lefts, tops = (
            range(start % period - period, extent, period) if repeats else (start,)
            for start, period, extent, repeats in zip(
                (x, y), self._period, surface.size, self._repeats, strict=True
            )
        )
        spots = [(left + self._dx, top + self._dy) for top in tops for left in lefts]
        surface.fblits([(self._art, spot) for spot in spots], self._flags)


def tiles_of(layer: Layer) -> Iterable[Tile]:
    """The tiles that a layer shows."""
    if isinstance(layer, ObjectLayer):
        return (item.tile for item in layer.objects if item.visible and item.tile)
    return layer.tiles.values() if isinstance(layer, TileLayer) else ()


def pictures_of(layers: Iterable[Layer]) -> Iterator[Picture]:
    """The pictures that `prepare` will ask for, in its order."""
    for layer in layers:
        if layer.style.visible:
            yield from (frame.picture for tile in tiles_of(layer) for frame in tile.frames)
            if isinstance(layer, ImageLayer):
                yield layer.picture


def prepare(
    layers: Iterable[Layer], document: Document, scale: float, made: Sprites
) -> list[Drawing]:
    """Make the visible layers ready to draw."""
    drawings: list[Drawing] = []
    for layer in layers:
        if not layer.style.visible:
            continue
        if isinstance(layer, TileLayer) and layer.tiles:
            drawings.append(TileDrawing(layer, document, scale, made))
        elif isinstance(layer, ObjectLayer) and layer.objects:
            drawings.append(ObjectDrawing(layer, scale, made))
        elif isinstance(layer, ImageLayer):
            drawings.append(ImageDrawing(layer, scale, made))
    return drawings
