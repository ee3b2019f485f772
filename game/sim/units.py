"""Lengths, times and the little geometry the rules need.

Every length is in whole hundredths of a unit and y grows downward. Division rounds toward zero,
so that left mirrors right.
"""

from math import isqrt
from typing import NamedTuple, Self

UNIT = 100
TILE = 56 * UNIT
TICKS_PER_SECOND = 60

STAGE_WIDTH = 1672 * UNIT
STAGE_HEIGHT = 941 * UNIT

BODY_WIDTH = 72 * UNIT
BODY_HEIGHT = 168 * UNIT
HALF_WIDTH = BODY_WIDTH // 2
HALF_HEIGHT = BODY_HEIGHT // 2

MAX_STEP = 60 * UNIT
"""The furthest a body travels along one axis in a tick, whatever pushes it."""

Point = tuple[int, int]

DIRECTIONS = {"up": (0, -1), "left": (-1, 0), "right": (1, 0), "down": (0, 1)}


class Box(NamedTuple):
    """A rectangle. Boxes that only share an edge do not overlap."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def standing(cls, x: int, y: int, width: int, height: int) -> Self:
        """The box with the middle of its base at (x, y)."""
        return cls(x - width // 2, y - height, x + width // 2, y)

    @classmethod
    def centred(cls, x: int, y: int, width: int, height: int) -> Self:
        """The box with its centre at (x, y)."""
        return cls(x - width // 2, y - height // 2, x + width // 2, y + height // 2)

    @classmethod
    def between(cls, one: Point, other: Point) -> Self:
        """The box with opposite corners at two points."""
        (x0, y0), (x1, y1) = one, other
        return cls(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    @property
    def feet(self) -> Point:
        """The middle of the base."""
        return (self.left + self.right) // 2, self.bottom

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def grown(self, margin: int) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def stretched(self, dx: int, dy: int) -> "Box":
        """All that it covers in moving by (dx, dy)."""
        left, top, right, bottom = self
        return Box(left + min(dx, 0), top + min(dy, 0), right + max(dx, 0), bottom + max(dy, 0))

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


def body_box(x: int, y: int) -> Box:
    """The body of a player whose feet are at (x, y)."""
    return Box(x - HALF_WIDTH, y - BODY_HEIGHT, x + HALF_WIDTH, y)


def touches(x: int, y: int, box: Box, margin: int = 0) -> bool:
    """Whether the body with its feet at (x, y) overlaps `box` grown by `margin`."""
    left, top, right, bottom = box
    return (
        left - margin - HALF_WIDTH < x < right + margin + HALF_WIDTH
        and top - margin < y < bottom + margin + BODY_HEIGHT
    )


def touches_circle(x: int, y: int, centre: Point, radius: int) -> bool:
    """Whether the body with its feet at (x, y) overlaps the circle."""
    across = max(abs(centre[0] - x) - HALF_WIDTH, 0)
    down = max(abs(centre[1] - y + HALF_HEIGHT) - HALF_HEIGHT, 0)
    return across * across + down * down < radius * radius


def scale(value: int, times: int, over: int) -> int:
    """`value * times / over`, rounded toward zero. `times` and `over` are not negative."""
    return value * times // over if value >= 0 else -(-value * times // over)


def limit(value: int, most: int) -> int:
    """`value`, kept within `most` of zero."""
    return most if value > most else -most if value < -most else value


def sign(value: int) -> int:
    return (value > 0) - (value < 0)


def length(dx: int, dy: int) -> int:
    return isqrt(dx * dx + dy * dy)


def toward(dx: int, dy: int, speed: int) -> Point:
    """One step of at most `speed` along (dx, dy)."""
    distance = length(dx, dy)
    if distance <= speed:
        return dx, dy
    return scale(dx, speed, distance), scale(dy, speed, distance)
