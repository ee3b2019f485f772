"""Ground that is not square. Any polygon is cut into these, side by side."""

from itertools import pairwise
from typing import NamedTuple

from game.sim.units import Box, Point


class Slope(NamedTuple):
    """A shape with upright sides, whose top and bottom may slant. A side may have no height."""

    left: int
    right: int
    top_left: int
    top_right: int
    bottom_left: int
    bottom_right: int

    @property
    def top(self) -> int:
        return min(self.top_left, self.top_right)

    @property
    def bottom(self) -> int:
        return max(self.bottom_left, self.bottom_right)

    @property
    def bounds(self) -> Box:
        return Box(self.left, self.top, self.right, self.bottom)

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        left, right, top_left, top_right, bottom_left, bottom_right = self
        return (left, top_left), (right, top_right), (right, bottom_right), (left, bottom_left)

    @property
    def steep(self) -> bool:
        """Whether its top is a wall, rather than a floor."""
        return is_steep(abs(self.top_right - self.top_left), self.right - self.left)

    def top_at(self, x: int) -> int:
        """The height of its top at `x`, or at its nearer end."""
        return self._along(x, self.top_left, self.top_right)

    def bottom_at(self, x: int) -> int:
        return -self._along(x, -self.bottom_left, -self.bottom_right)

    def moved(self, dx: int, dy: int) -> "Slope":
        return Slope(self.left + dx, self.right + dx, *(y + dy for y in self[2:]))

    def overlaps(self, box: Box) -> bool:
        return (
            self.left < box.right
            and box.left < self.right
            and min(self.top_at(box.left), self.top_at(box.right)) < box.bottom
            and box.top < max(self.bottom_at(box.left), self.bottom_at(box.right))
        )

    def _along(self, x: int, at_left: int, at_right: int) -> int:
        """Measured from the higher end, so that left mirrors right."""
        width = self.right - self.left
        across = x - self.left if at_left < at_right else self.right - x
        return (
            min(at_left, at_right) + min(max(across, 0), width) * abs(at_right - at_left) // width
        )


Part = Box | Slope
"""A piece of ground, or of a toy's shape."""


def is_steep(rise: int, run: int) -> bool:
    """Over 45 degrees, with half a degree to spare for a line drawn by hand."""
    return 50 * rise > 51 * run


def top_over(part: Part, left: int, right: int) -> int:
    """The highest that a part's top comes between `left` and `right`."""
    return part.top if isinstance(part, Box) else min(part.top_at(left), part.top_at(right))


def crosses(start: Point, end: Point, part: Part) -> bool:
    """Whether the straight line from `start` to `end` passes through the inside of `part`."""
    if not part.overlaps(Box.between(start, end)):
        return False
    corners = part.corners
    sides = [_side(start, end, corner) for corner in corners]
    edges = [(one, other) for one, other in pairwise((*corners, corners[0])) if one != other]
    outside = any(_side(*edge, start) <= 0 and _side(*edge, end) <= 0 for edge in edges)
    return min(sides) < 0 < max(sides) and not outside


def _side(start: Point, end: Point, point: Point) -> int:
    """Positive if `point` is to the right of one who goes from `start` to `end`."""
    (x0, y0), (x1, y1), (x, y) = start, end, point
    return (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
