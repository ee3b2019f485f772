"""One living piece of scenery: where it is, and how it may be posed."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import compress
from math import ceil, dist, floor, hypot
from typing import NamedTuple

from pygame import Rect, Vector2

from game.tiled.document import MapObject, Style, Tile, TileLayer
from game.tiled.geometry import Area, Point, around, placed
from game.tiled.life import Life
from game.view.canvas import Bitmap
from game.view.scenery.bitmaps import Animation, Bitmaps, Look, tint_of
from game.view.scenery.layers import Projection, whole, within_reach

_FIRM = 150
"""Paint with less alpha than this is a glow or a shadow, and cannot be touched."""
_SCALE = (1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2)


class Stance(NamedTuple):
    """How a piece differs from the way it was placed."""

    x: float = 0
    y: float = 0
    turn: float = 0
    wide: float = 1
    tall: float = 1
    opacity: float = 1

    def plus(self, other: "Stance") -> "Stance":
        return Stance(
            self.x + other.x,
            self.y + other.y,
            self.turn + other.turn,
            self.wide * other.wide,
            self.tall * other.tall,
            self.opacity * other.opacity,
        )


REST = Stance()


class Piece(NamedTuple):
    """In units. Its frames are placed by its pivot, which is at (x, y)."""

    animation: Animation
    x: float
    y: float
    turn: float
    life: Life
    scale: float
    """Units to one of the map's pixels."""
    body: Rect
    """What can be touched of it, at rest."""
    lamp: Point
    """Where its light comes from, from the pivot."""

    @property
    def phase(self) -> float:
        given = self.life.phase
        return (self.x * 0.00618 + self.y * 0.00377) % 1 if given is None else given

    @property
    def note(self) -> int:
        """Unless it has its own, copies that stand side by side go up the scale and down again."""
        frame = self.animation.frames[0]
        step = max(round(frame.width / 56), 1) * 56
        return self.life.note or _SCALE[floor(self.body.centerx / step) % len(_SCALE)]

    @property
    def length(self) -> float:
        """From its pivot to its furthest corner."""
        body = self.body
        across = max(abs(body.left - self.x), abs(body.right - self.x))
        return max(hypot(across, max(abs(body.top - self.y), abs(body.bottom - self.y))), 1)

    @property
    def picture(self) -> Rect:
        """Everywhere that it is drawn at rest."""
        frames = self.animation.frames
        boxes = (Area(f.left, f.top, f.left + f.width, f.top + f.height) for f in frames)
        corners = [corner for box in boxes for corner in box.corners]
        return _rect(around(placed(corners, self.x, self.y, self.turn)))


def piece_of_object(
    item: MapObject, life: Life, style: Style, projection: Projection, made: Bitmaps
) -> Piece:
    assert item.tile is not None
    corner, across, _, down = item.local
    scale = projection.scale
    width, height = (max(round(dist(corner, end) * scale), 1) for end in (across, down))
    (left, top), (x, y) = projection.origin(style), item.area.centre
    x, y = whole(x * scale - width / 2) + width / 2, whole(y * scale - height / 2) + height / 2
    look = Look(item.tile.flips, tint_of(style, item.opacity))
    middle = left + x, top + y
    return _piece(item.tile, life, look, middle, (width, height), item.rotation % 360, scale, made)


def pieces_of_cells(
    layer: TileLayer, lives: dict[int, Life], projection: Projection, made: Bitmaps
) -> Iterator[Piece]:
    """A piece for each cell that holds one of these tiles."""
    document, scale = projection.document, projection.scale
    left, top = projection.origin(layer.style)
    for index in compress(range(len(layer.cells)), map(lives.__contains__, layer.cells)):
        gid, (row, column) = layer.cells[index], divmod(index, layer.width)
        tile = layer.tiles[gid]
        corner = (
            (layer.left + column) * document.tile_width,
            (layer.top + row) * document.tile_height,
        )
        area = tile.area_in_cell(document.tile_height).moved(*corner).scaled(scale)
        area = Area(*map(within_reach, area.moved(left, top)))
        look, size = Look(tile.flips, tint_of(layer.style)), (area.width, area.height)
        yield _piece(tile, lives[gid], look, area.centre, size, 0, scale, made)


def _piece(
    tile: Tile,
    life: Life,
    look: Look,
    middle: Point,
    size: Point,
    turn: float,
    scale: float,
    made: Bitmaps,
) -> Piece:
    width, height = round(size[0], 2), round(size[1], 2)

    def from_middle(spot: Point) -> Vector2:
        across, down = tile.flips.apply(*spot)
        return Vector2((across - 0.5) * width, (down - 0.5) * height)

    pivot = from_middle(life.pivot)
    box = Area(-width / 2, -height / 2, width / 2, height / 2).moved(-pivot.x, -pivot.y)
    animation = made.animation(tile.frames, look._replace(restless=True), box, tile.where)
    x, y = map(within_reach, pivot.rotate(turn) + middle)
    body = _rect(around(placed(_firm_part(animation.frames[0]).corners, x, y, turn)))
    lamp = (from_middle(life.light.at) - pivot).rotate(turn) if life.light else Vector2()
    return Piece(animation, x, y, turn, life, scale, body, (lamp.x, lamp.y))


@lru_cache(maxsize=16)
def _firm_part(frame: Bitmap) -> Area:
    art = frame.art
    firm = art.get_bounding_rect(_FIRM) or art.get_rect()
    across, down = frame.width / max(art.width, 1), frame.height / max(art.height, 1)
    area = Area(firm.left * across, firm.top * down, firm.right * across, firm.bottom * down)
    return area.moved(frame.left, frame.top)


def _rect(area: Area) -> Rect:
    left, top = floor(area.left), floor(area.top)
    return Rect(left, top, max(ceil(area.right) - left, 1), max(ceil(area.bottom) - top, 1))
