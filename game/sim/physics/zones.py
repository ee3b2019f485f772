"""Ground as one body meets it: grown by the body's size, which shrinks the body to its feet."""

from typing import NamedTuple

from game.sim.slope import Slope, is_steep
from game.sim.units import Point

Zone = tuple[int, int, int, int, int]
"""Left, top, right, bottom and owner: a box grown by a body's size. The body overlaps the box
exactly when its feet are strictly inside the zone, so testing one takes two chained comparisons.
The owner is a toy's index, or `FLOOR`. Plain tuples unpack faster than named ones."""

ShelfZone = tuple[int, int, int, int, int, int]
"""The left, right and top of a shelf as a zone, its owner, and its move this tick."""

Solids = tuple[Zone, ...]
Shelves = tuple[ShelfZone, ...]


class Face:
    """The top or bottom of a slope's zone: level while the body covers its tip, then slanting."""

    __slots__ = ("rise", "run", "sign", "steep", "way", "x", "y")

    def __init__(self, slope: Slope, ends: Point, half_width: int, sign: int) -> None:
        self.sign = sign
        """1 for a top, and -1 for a bottom."""
        self.way = 1 if (ends[1] - ends[0]) * sign > 0 else -1
        """The way from its tip: downhill, for a top."""
        self.x = slope.left + half_width if self.way > 0 else slope.right - half_width
        self.y = ends[self.way < 0]
        """With the feet at (x, y), the body's corner is on the tip."""
        self.run, self.rise = slope.right - slope.left, abs(ends[1] - ends[0])
        self.steep = is_steep(self.rise, self.run)

    def at(self, x: int) -> int:
        past = (x - self.x) * self.way
        if past <= 0:
            return self.y
        return self.y + self.sign * (past * self.rise // self.run if past < self.run else self.rise)

    def is_wall(self, x: int) -> bool:
        return self.steep and (x - self.x) * self.way >= 0

    def clear_at(self, y: int) -> int:
        """How far from the tip feet at `y` must go to be clear of it."""
        depth = (y - self.y) * self.sign
        past = -(-depth * self.run // self.rise) if depth < self.rise else self.run
        return self.x + self.way * past


class SlopeZone:
    """A slope grown by a body's size. A box rests on a slope by its uphill corner."""

    __slots__ = ("bottom", "left", "move", "owner", "right", "top")

    def __init__(
        self, slope: Slope, half_width: int, height: int, owner: int, move: Point = (0, 0)
    ) -> None:
        self.left, self.right = slope.left - half_width, slope.right + half_width
        self.top = Face(slope, (slope.top_left, slope.top_right), half_width, 1)
        under = slope.bottom_left + height, slope.bottom_right + height
        self.bottom = Face(slope, under, half_width, -1)
        self.owner, self.move = owner, move

    def holds(self, x: int, y: int) -> bool:
        return self.left < x < self.right and self.top.at(x) < y < self.bottom.at(x)

    def column(self, x: int) -> Zone:
        """The plain zone that it is to a body that keeps to `x`."""
        return self.left, self.top.at(x), self.right, self.bottom.at(x), self.owner

    def side_at(self, y: int, way: int) -> int:
        """Where feet that are inside it at `y` come out, going that way."""
        faces = [each for each in (self.top, self.bottom) if each.way == way and each.rise]
        exits = [self.right if way > 0 else self.left, *(each.clear_at(y) for each in faces)]
        return way * min(way * each for each in exits)


class Ground(NamedTuple):
    """All that can stop or bear one body, where it is, just now."""

    solids: Solids
    shelves: Shelves
    slopes: tuple[SlopeZone, ...] = ()
    sloped_shelves: tuple[SlopeZone, ...] = ()

    def without_shelves(self) -> "Ground":
        return Ground(self.solids, (), self.slopes)

    def fits(self, x: int, y: int) -> bool:
        for left, top, right, bottom, _ in self.solids:
            if left < x < right and top < y < bottom:
                return False
        return not (self.slopes and any(each.holds(x, y) for each in self.slopes))

    def columns(self, x: int) -> Solids:
        """The solids, and the slopes as a body that keeps to `x` meets them."""
        crossed = [each.column(x) for each in self.slopes if each.left < x < each.right]
        return self.solids + tuple(crossed)

    def shelves_at(self, x: int) -> Shelves:
        sloped = self.sloped_shelves
        return self.shelves + tuple([(z.left, z.right, z.top.at(x), z.owner, 0, 0) for z in sloped])

    def slopes_under(self, x: int, y: int) -> list[SlopeZone]:
        """The slopes that feet at (x, y) rest on."""
        every = self.slopes + self.sloped_shelves
        return [each for each in every if each.left < x < each.right and each.top.at(x) == y]
