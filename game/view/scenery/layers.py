"""Draws each kind of Tiled layer, at a cost that depends only on what is in view."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from math import ceil, cos, dist, floor, radians, sin
from typing import NamedTuple, cast

from pygame import Rect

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
from game.tiled.geometry import Area
from game.view.canvas import Bitmap, Blend, Canvas, Plane, Point
from game.view.canvas.pixels import is_opaque
from game.view.culling import Culler
from game.view.patches import draw_tiled
from game.view.scenery.bitmaps import Animation, Bitmaps, Look, cut, fitted, tint_of
from game.view.scenery.lettering import letter

_FAR = 1 << 26
"""Positions are kept within this, so that they fit SDL's integers at any scale."""


def within_reach(value: float) -> float:
    return value if -_FAR < value < _FAR else _FAR if value > 0 else -_FAR


def whole(value: float) -> int:
    return floor(within_reach(value) + 0.5)


class Projection(NamedTuple):
    """How a map's pixels lie in the level: `p` is at `(p - corner) * scale` units."""

    document: Document
    scale: float
    corner: Point

    def origin(self, style: Style) -> tuple[int, int]:
        """Where a layer's (0, 0) is, before any parallax."""
        x, y = (
            (at - corner) * self.scale for at, corner in zip(style.offset, self.corner, strict=True)
        )
        return whole(x), whole(y)


class Instant(NamedTuple):
    """When a frame is, for what moves more smoothly than by ticks."""

    clock: float
    """In ticks. It stands at 0 when `calm`."""
    alpha: float = 1
    """How far through the last tick."""
    calm: bool = False


class LayerPainter(Plane):
    """A layer, ready to draw in the level's units. One that is `still` may be kept as a plane."""

    def __init__(self, style: Style) -> None:
        super().__init__()
        self.parallax = style.parallax
        self.blend = cast(Blend, style.blend)
        self.still = self.blend == "normal"

    @abstractmethod
    def paint(self, canvas: Canvas, tick: int = 0) -> None: ...

    def draw(self, canvas: Canvas, tick: int) -> None:
        self.paint(canvas, tick)

    def show(self, canvas: Canvas, instant: Instant) -> None:
        self.draw(canvas, int(instant.clock))


class TilePainter(LayerPainter):
    """Those of a tile layer's cells that hold one of `tiles`."""

    def __init__(
        self, layer: TileLayer, tiles: dict[int, Animation], projection: Projection, square: bool
    ) -> None:
        super().__init__(layer.style)
        document = projection.document
        self._layer, self._tiles = layer, tiles
        self._cell = width, height = _cell_of(projection)
        x, y = projection.origin(layer.style)
        self._x, self._y = x + layer.left * width, y + layer.top * height
        self._leftward = document.render_order.startswith("left")
        self._upward = document.render_order.endswith("up")
        frames = [frame for tile in tiles.values() for frame in tile.frames]
        self._reach = Area(
            min(frame.left for frame in frames),
            min(frame.top for frame in frames),
            max(frame.left + frame.width for frame in frames),
            max(frame.top + frame.height for frame in frames),
        )
        self._opaque = {
            gid
            for gid, tile in tiles.items()
            if self.blend == "normal" and all(_covers(frame, self._cell) for frame in tile.frames)
        }
        self.still &= not any(tile.moves for tile in tiles.values())
        self.grain = max(frame.art.height / frame.height for frame in frames)
        self.square = square

    def draw(self, canvas: Canvas, tick: int) -> None:
        if self.still:
            canvas.put_plane(self)
        else:
            self.paint(canvas, tick)

    def paint(self, canvas: Canvas, tick: int = 0) -> None:
        (width, height), tiles, blend = self._cell, self._tiles, self.blend
        columns, rows = self._reaching(canvas.view)
        put = canvas.put_within
        for row in reversed(rows) if self._upward else rows:
            cells = self._cells(row, columns)
            if tiles.keys().isdisjoint(cells):
                continue
            y, laid = self._y + row * height, list(zip(columns, cells, strict=True))
            for column, gid in reversed(laid) if self._leftward else laid:
                if tile := tiles.get(gid):
                    put(tile.at(tick), self._x + column * width, y, None, blend)

    def used(self, area: Rect) -> Rect:
        """The rows that have anything in them."""
        columns, rows = self._reaching(area)
        full = [row for row in rows if not self._tiles.keys().isdisjoint(self._cells(row, columns))]
        if not full:
            return Rect()
        top = floor(self._y + full[0] * self._cell[1] + self._reach.top)
        bottom = ceil(self._y + full[-1] * self._cell[1] + self._reach.bottom)
        return area.clip(area.left, top, area.width, bottom - top)

    def hides(self, area: Rect) -> Rect:
        """The rows at the bottom of the area that are opaque from side to side: the ground."""
        layer, (width, height) = self._layer, self._cell
        columns = range(floor((area.left - self._x) / width), ceil((area.right - self._x) / width))
        if columns.start < 0 or columns.stop > layer.width:
            return Rect()
        row, top = ceil((area.bottom - self._y) / height) - 1, area.bottom
        while 0 <= row < layer.height and top > area.top:
            if not self._opaque.issuperset(self._cells(row, columns)):
                break
            top = ceil(self._y + row * height)
            row -= 1
        return area.clip(area.left, top, area.width, max(area.bottom - top, 0))

    def _cells(self, row: int, columns: range) -> Iterable[int]:
        start = row * self._layer.width
        return self._layer.cells[start + columns.start : start + columns.stop]

    def _reaching(self, area: Rect) -> tuple[range, range]:
        """The columns and rows whose tiles may reach into an area."""
        layer, reach, (width, height) = self._layer, self._reach, self._cell
        left, top = area.left - self._x, area.top - self._y
        return (
            _between(left - reach.right, left + area.width - reach.left, width, layer.width),
            _between(top - reach.bottom, top + area.height - reach.top, height, layer.height),
        )


def _between(low: float, high: float, step: float, count: int) -> range:
    """Those of `count` cells that begin after `low` and before `high`."""
    first = max(floor(low / step) + 1, 0)
    return range(first, max(min(ceil(high / step), count), first))


def _cell_of(projection: Projection) -> Point:
    return (
        projection.document.tile_width * projection.scale,
        projection.document.tile_height * projection.scale,
    )


def _covers(frame: Bitmap, cell: Point) -> bool:
    right, bottom = frame.left + frame.width + 1e-6, frame.top + frame.height + 1e-6
    inside = max(frame.left, frame.top) <= 1e-6 and right >= cell[0] and bottom >= cell[1]
    return inside and is_opaque(frame.art)


def _fits(frame: Bitmap, cell: Point) -> bool:
    right, bottom = frame.left + frame.width - 1e-6, frame.top + frame.height - 1e-6
    return min(frame.left, frame.top) >= -1e-6 and right <= cell[0] and bottom <= cell[1]


def _tile_painters(layer: TileLayer, projection: Projection, made: Bitmaps) -> list[LayerPainter]:
    """A few animated tiles need not stop the rest from being kept, if no two tiles overlap."""
    tiles, tint = {}, tint_of(layer.style)
    for gid, tile in layer.tiles.items():
        area = tile.area_in_cell(projection.document.tile_height).scaled(projection.scale)
        box = Area(*map(within_reach, area))
        tiles[gid] = made.animation(tile.frames, Look(tile.flips, tint, False), box, tile.where)
    parts = [tiles]
    if all(_fits(frame, _cell_of(projection)) for tile in tiles.values() for frame in tile.frames):
        parts = [
            {gid: t for gid, t in tiles.items() if t.moves == moves} for moves in (False, True)
        ]
    return [TilePainter(layer, part, projection, made.square) for part in parts if part]


class Prop(NamedTuple):
    """A tile or text object: its frames, where their middle is, and how they are turned."""

    animation: Animation
    x: float
    y: float
    turn: float

    @property
    def reach(self) -> Rect:
        """Everywhere that it is drawn."""
        across, down = cos(radians(self.turn)), sin(radians(self.turn))
        corners = [
            (self.x + x * across - y * down, self.y + x * down + y * across)
            for frame in self.animation.frames
            for x in (frame.left, frame.left + frame.width)
            for y in (frame.top, frame.top + frame.height)
        ]
        xs, ys = zip(*corners, strict=True)
        left, top = floor(min(xs)) - 1, floor(min(ys)) - 1
        return Rect(left, top, ceil(max(xs)) + 1 - left, ceil(max(ys)) + 1 - top)


def prop_of(item: MapObject, style: Style, projection: Projection, made: Bitmaps) -> Prop:
    corner, across, _, down = item.local
    scale, turn = projection.scale, item.rotation % 360
    width, height = (max(round(dist(corner, end) * scale), 1) for end in (across, down))
    box = Area(-width / 2, -height / 2, width / 2, height / 2)
    look = Look(tint=tint_of(style, item.opacity), turned=bool(turn % 90))
    if item.tile is not None:
        look = look._replace(flips=item.tile.flips)
        animation = made.animation(item.tile.frames, look, box, item.where)
    else:
        assert item.text is not None
        made.reserve(box, look.turned, item.where)
        words = cut(letter(item.text, (width, height), scale), look)
        animation = Animation([fitted(words, box, square=False)], [0])
    (left, top), (x, y) = projection.origin(style), item.area.centre
    x, y = whole(x * scale + box.left) - box.left, whole(y * scale + box.top) - box.top
    return Prop(animation, left + x, top + y, turn)


class ObjectPainter(LayerPainter):
    def __init__(self, style: Style, props: list[Prop]) -> None:
        super().__init__(style)
        self._props = props
        self._culler = Culler(prop.reach for prop in props)
        self.still &= not any(prop.animation.moves for prop in props)

    def paint(self, canvas: Canvas, tick: int = 0) -> None:
        props, blend = self._props, self.blend
        for index in self._culler.touching(canvas.view):
            animation, x, y, turn = props[index]
            canvas.put(animation.at(tick), x, y, turn, blend=blend)

    def used(self, area: Rect) -> Rect:
        reaches = [self._culler.rects[index] for index in self._culler.touching(area)]
        return reaches[0].unionall(reaches).clip(area) if reaches else Rect()


class ImagePainter(LayerPainter):
    def __init__(self, layer: ImageLayer, projection: Projection, made: Bitmaps) -> None:
        super().__init__(layer.style)
        picture, self._repeats = layer.picture, layer.repeats
        size = [max(round(side * projection.scale), 1) for side in (picture.width, picture.height)]
        look = Look(tint=tint_of(layer.style), trimmed=not any(layer.repeats))
        self._image = made.bitmap(picture, look, Area(0, 0, *size), layer.where)
        self._box = Rect(projection.origin(layer.style), size)
        self._opaque = self.still and is_opaque(self._image.art)

    def draw(self, canvas: Canvas, tick: int) -> None:
        """A sky, with no parallax, is too far off to shrink as the camera zooms out."""
        if any(self.parallax) or any(self._repeats) or canvas.zoom >= 1:
            self.paint(canvas, tick)
            return
        size, (x, y) = 1 / canvas.zoom, canvas.middle
        x, y = x + (self._box.left - x) * size, y + (self._box.top - y) * size
        canvas.put(self._image, x, y, wide=size, tall=size, blend=self.blend)

    def paint(self, canvas: Canvas, tick: int = 0) -> None:
        if any(self._repeats):
            draw_tiled(canvas, self._image, self.used(canvas.view), *self._box.topleft, self.blend)
        else:
            canvas.put_within(self._image, *self._box.topleft, None, self.blend)

    def used(self, area: Rect) -> Rect:
        box = self._box
        left, width = (area.left, area.width) if self._repeats[0] else (box.left, box.width)
        top, height = (area.top, area.height) if self._repeats[1] else (box.top, box.height)
        return area.clip(left, top, width, height)

    def hides(self, area: Rect) -> Rect:
        return self.used(area) if self._opaque else Rect()


def _tiles_of(layer: Layer) -> Iterable[Tile]:
    """The tiles that a layer shows."""
    if isinstance(layer, ObjectLayer):
        return (item.tile for item in layer.objects if item.visible and item.tile)
    return layer.tiles.values() if isinstance(layer, TileLayer) else ()


def pictures_of(layers: Iterable[Layer]) -> Iterator[Picture]:
    """The pictures that `painters_of` will ask for, in its order."""
    for layer in layers:
        if layer.style.visible:
            yield from (frame.picture for tile in _tiles_of(layer) for frame in tile.frames)
            if isinstance(layer, ImageLayer):
                yield layer.picture


def painters_of(
    layers: Iterable[Layer], projection: Projection, made: Bitmaps
) -> list[LayerPainter]:
    """Make the visible layers ready to draw."""
    painters: list[LayerPainter] = []
    for layer in (layer for layer in layers if layer.style.visible):
        if isinstance(layer, TileLayer):
            painters += _tile_painters(layer, projection, made)
        elif isinstance(layer, ObjectLayer):
            shown = (item for item in layer.objects if item.visible and (item.tile or item.text))
            if props := [prop_of(item, layer.style, projection, made) for item in shown]:
                painters.append(ObjectPainter(layer.style, props))
        elif isinstance(layer, ImageLayer):
            painters.append(ImagePainter(layer, projection, made))
    return painters
