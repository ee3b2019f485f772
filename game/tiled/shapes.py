"""Cuts any outline into the pieces that the simulation collides with."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.errors import InputError
from game.tiled.document import MapObject, Tile
from game.tiled.geometry import Area, Point, around, rectangles_of


class Wedge(NamedTuple):
    """A shape with upright sides, whose top and bottom may slant: a `Slope`, in pixels."""

    left: float
    right: float
    top_left: float
    top_right: float
    bottom_left: float
    bottom_right: float

    @property
    def corners(self) -> tuple[Point, ...]:
        left, right, top_left, top_right, bottom_left, bottom_right = self
        return (left, top_left), (right, top_right), (right, bottom_right), (left, bottom_left)

    def moved(self, x: float, y: float) -> "Wedge":
        return Wedge(self.left + x, self.right + x, *(each + y for each in self[2:]))


Piece = Area | Wedge
Segment = tuple[Point, Point]
"""Its left end, then its right."""


def bounds(piece: Piece) -> Area:
    return piece if isinstance(piece, Area) else around(piece.corners)


def collision_shapes(tile: Tile) -> list[MapObject]:
    return [shape for shape in tile.colliders if shape.shape not in ("point", "text")]


def pieces_of(item: MapObject, kind: str) -> Sequence[Piece]:
    """What an object of some class is made of."""
    if item.shape == "rectangle" and not item.rotation:
        return [item.area]
    return _cut(item.contour, item, kind)


def pieces_in_tile(
    shape: MapObject, kind: str, tile: Tile, frame: Sequence[Point]
) -> Sequence[Piece]:
    """What a tile's collision shape is made of, when the picture's corners are at `frame`."""
    if rectangles_of(frame) is not None:
        pieces = pieces_of(shape, kind)
        if all(isinstance(piece, Area) for piece in pieces):
            return [around(stretched(piece.corners, tile, frame)) for piece in pieces]
    return _cut(stretched(shape.contour, tile, frame), shape, kind)


def stretched(points: Sequence[Point], tile: Tile, frame: Sequence[Point]) -> list[Point]:
    """Where points of a tile's picture are when the picture's corners are at `frame`."""
    (x, y), across, _, down = frame
    spots = (tile.flips.apply(u / tile.size[0], v / tile.size[1]) for u, v in points)
    return [
        (x + u * (across[0] - x) + v * (down[0] - x), y + u * (across[1] - y) + v * (down[1] - y))
        for u, v in spots
    ]


def _cut(outline: Sequence[Point], item: MapObject, kind: str) -> Sequence[Piece]:
    if item.shape != "polyline" or outline[0] == outline[-1]:
        rectangles = rectangles_of(outline)
        return _wedges(outline) if rectangles is None else rectangles
    if kind != "shelf":
        cause = f"a line has no inside, so it cannot be {kind}"
        raise InputError(item.where, cause, "Draw it as a polygon, or make it a shelf.")
    return [
        Area(x0, y0, x1, y1) if y0 == y1 else Wedge(x0, x1, y0, y1, y0, y1)
        for (x0, y0), (x1, y1) in _edges(outline)
    ]


def _edges(points: Sequence[Point]) -> list[Segment]:
    return sorted((min(a, b), max(a, b)) for a, b in pairwise(points) if a[0] != b[0])


def _wedges(outline: Sequence[Point]) -> list[Wedge]:
    """Sweep from the left. A wedge lasts for as long as the same two edges bound it."""
    waiting = _edges([*outline, outline[0]])[::-1]
    xs = sorted({x for x, _ in outline})
    crossed: list[Segment] = []
    begun: dict[tuple[Segment, Segment], float] = {}
    wedges = []
    for left, right in pairwise([*xs, xs[-1]]):
        crossed = [edge for edge in crossed if edge[1][0] > left]
        while waiting and waiting[-1][0][0] <= left:
            crossed.append(waiting.pop())
        middle = (left + right) / 2
        crossed = [edge for _, edge in sorted((_height(edge, middle), edge) for edge in crossed)]
        going_on = {
            pair: begun.pop(pair, left) for pair in zip(crossed[::2], crossed[1::2], strict=False)
        }
        wedges += [_between(*pair, start, left) for pair, start in begun.items()]
        begun = going_on
    return wedges


def _between(top: Segment, bottom: Segment, left: float, right: float) -> Wedge:
    (top_left, bottom_left), (top_right, bottom_right) = (
        sorted((_height(top, x), _height(bottom, x))) for x in (left, right)
    )
    return Wedge(left, right, top_left, top_right, bottom_left, bottom_right)


def _height(edge: Segment, x: float) -> float:
    (x0, y0), (x1, y1) = edge
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
