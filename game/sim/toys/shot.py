"""What a boss throws, and the ways that it can fly. It passes through walls, and stores nothing."""

from dataclasses import dataclass, field
from functools import cached_property

from game.sim.toys.fight import BossPiece
from game.sim.units import TILE, UNIT, Box, Point, scale
from game.sim.world import Now

WARN_TICKS = 48
"""A boss shows each attack for this long first."""
_SIDE = 72
_LOW = _SIDE * UNIT // 2
"""How high a shot's centre is when it is on the ground."""
_ROOM = 9 * TILE // 2

Course = tuple[Point, ...]
"""A shot's centre on each tick: how far ahead of its boss's feet, and how far above them."""


def straight(start: Point, end: Point, speed: int) -> Course:
    """`speed` is in units a tick, along the longer side."""
    ticks = max(abs(end[0] - start[0]), abs(end[1] - start[1])) // (speed * UNIT)
    return _arc(start, end, max(ticks, 1), 0)


def lob(start: Point, ahead: int, ticks: int, high: int) -> Course:
    """Up by `high` tiles, and down to the ground."""
    return _arc(start, (ahead, _LOW), ticks, high * TILE)


def spout(ahead: int, high: int) -> Course:
    """Straight up out of the ground by `high` tiles, and back."""
    return lob((ahead, _LOW), ahead, 30 + 5 * high, high)


def bounce(start: int, reach: int, speed: int, high: int = 0, stride: int = 8) -> Course:
    """Along the ground, rolling or in hops that are `high` tiles high and `stride` long."""
    ticks = stride * TILE // (speed * UNIT)
    hops = (
        _arc((x, _LOW), (x + stride * TILE, _LOW), ticks, high * TILE)
        for x in range(start, max(reach, start + 1), stride * TILE)
    )
    return tuple(point for hop in hops for point in hop if point[0] <= max(reach, start))


def spread(reach: int, count: int) -> range:
    """Up to so many places on the ground within reach, with room to stand between them."""
    apart = max(reach // (count + 1), _ROOM)
    return range(apart, min(apart * count, reach) + 1, apart)


def _arc(start: Point, end: Point, ticks: int, high: int) -> Course:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    return tuple(
        (x + scale(dx, t, ticks), y + scale(dy, t, ticks) + 4 * high * t * (ticks - t) // ticks**2)
        for t in range(ticks)
    )


@dataclass(frozen=True)
class Shot(BossPiece):
    name = "shot"
    about = "Thrown by a boss"
    size = _SIDE, _SIDE
    harm_radius = 24

    course: tuple[Box, ...] = field(default=(), repr=False)
    """Its art on each tick of its flight."""
    leaves: int = 0
    """The tick of its boss's round on which it sets off."""
    every: int = 1
    look: str = ""

    @cached_property
    def extent(self) -> Box:
        lefts, tops, rights, bottoms = zip(self.box, *self.course, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def period(self) -> int:
        return self.every

    def flown(self, now: Now, index: int) -> int | None:
        """The ticks since it set off: negative while it is being warned of, or else None."""
        age = self.age(now, index)
        if age is None or (warned := age - self.leaves + WARN_TICKS) < 0:
            return None
        flown = warned % self.every - WARN_TICKS
        return flown if flown < len(self.course) else None

    def is_there(self, now: Now, index: int) -> bool:
        flown = self.flown(now, index)
        return flown is not None and flown >= 0

    def box_in(self, now: Now, index: int) -> Box:
        flown = self.flown(now, index)
        return self.course[flown] if flown and flown > 0 else self.box
