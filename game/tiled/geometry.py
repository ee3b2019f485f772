"""Rectangles, and the ways Tiled turns and flips them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, radians, sin
from typing import NamedTuple

Point = tuple[float, float]

_ARC_STEPS = 8
"""A quarter of an ellipse is this many straight edges."""
_NEAR = 0.05
"""Edges that lean by less than this many pixels are straight."""


class Area(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def moved(self, x: float, y: float) -> "Area":
        return Area(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def scaled(self, by: float) -> "Area":
        return Area(self.left * by, self.top * by, self.right * by, self.bottom * by)


class Flips(NamedTuple):
    """How a tile is mirrored. The diagonal flip, which swaps x and y, comes first."""

    x: bool = False
    y: bool = False
    diagonal: bool = False

    def apply(self, x: float, y: float) -> Point:
        """Where a point of the unit square ends up."""
        if self.diagonal:
            x, y = y, x
        return 1 - x if self.x else x, 1 - y if self.y else y


def around(points: Iterable[Point]) -> Area:
    """The smallest area that holds these points."""
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys))


def placed(points: Iterable[Point], x: float, y: float, degrees: float) -> tuple[Point, ...]:
    """The points turned clockwise about (0, 0), then moved by (x, y)."""
    if not degrees:
        return tuple([(x + px, y + py) for px, py in points])
    # Rounded so that quarter turns are exact, and the same on every machine.
    c, s = round(cos(radians(degrees)), 12), round(sin(radians(degrees)), 12)
    return tuple((x + px * c - py * s, y + px * s + py * c) for px, py in points)


def rounded(box: Area, across: float, down: float) -> list[Point]:
    """The outline, clockwise from the top, of a box whose corners have these radii."""
    left, top, right, bottom = (
        box.left + across,
        box.top + down,
        box.right - across,
        box.bottom - down,
    )
    points = [
        (x + u * across, y + v * down)
        for quarter, (x, y) in enumerate(
            ((right, top), (right, bottom), (left, bottom), (left, top))
        )
        for step in range(_ARC_STEPS + 1)
        for u, v in placed([(0, -1)], 0, 0, 90 * (quarter + step / _ARC_STEPS))
    ]
    return list(dict.fromkeys((round(x, 6), round(y, 6)) for x, y in points))


def rectangles_of(outline: Sequence[Point]) -> list[Area] | None:
    """Cut a polygon into rectangles, or return None if one of its edges slants."""
    edges = list(pairwise([*outline, outline[0]]))
    if any(abs(a[0] - b[0]) > _NEAR and abs(a[1] - b[1]) > _NEAR for a, b in edges):
        return None
    walls = sorted((a[0], *sorted((a[1], b[1]))) for a, b in edges if abs(a[1] - b[1]) > _NEAR)
    pieces = []
    for top, bottom in pairwise(sorted({y for wall in walls for y in wall[1:]})):
        crossed = [x for x, upper, lower in walls if upper <= top and bottom <= lower]
        spans = zip(crossed[::2], crossed[1::2], strict=False)
        pieces += [Area(left, top, right, bottom) for left, right in spans if right > left]
    return pieces
