"""Where a moving toy is at any tick. Motion is a function of the tick, so it stores nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from game.sim.units import TICKS_PER_SECOND, Box, Point, length, scale

HOP_TICKS = 90
HOP_AIR_TICKS = 48
"""A hopper sits, then spends the last `HOP_AIR_TICKS` of every `HOP_TICKS` in the air."""


@dataclass(frozen=True)
class Track:
    """A repeating journey, as offsets from where the toy was placed. Build one with `along`."""

    points: tuple[Point, ...] = ((0, 0),)
    """The corners passed. A loop ends on its first; anything else is retraced."""
    period: int = 1
    wait: int = 0
    """Ticks of rest at each end, or once a lap."""
    head_start: int = 0
    """How many ticks into the journey the toy is when the level begins."""
    loop: bool = False
    hop: int = 0
    """The height of each hop. A toy that hops travels only while in the air."""

    def at(self, tick: int) -> Point:
        """The offset at the end of `tick`."""
        moment = (tick + self.head_start) % self.period
        offset = self._known.get(moment)
        if offset is None:
            offset = self._known[moment] = self._work_out(moment)
        return offset

    def velocity(self, tick: int) -> Point:
        """The move made during `tick`."""
        (x0, y0), (x1, y1) = self.at(tick - 1), self.at(tick)
        return x1 - x0, y1 - y0

    def sweep(self, box: Box) -> Box:
        """The smallest box that holds `box` at every point of the journey."""
        xs, ys = zip(*self.points, strict=True)
        top = box.top + min(ys) - self.hop
        return Box(box.left + min(xs), top, box.right + max(xs), box.bottom + max(ys))

    @cached_property
    def _known(self) -> dict[int, Point]:
        return {}

    def _work_out(self, moment: int) -> Point:
        leg = self.period if self.loop or len(self.points) == 1 else self.period // 2
        returning, elapsed = divmod(moment, leg)
        height = 0
        if self.hop:
            hops, into_hop = divmod(elapsed, HOP_TICKS)
            flown = max(into_hop - (HOP_TICKS - HOP_AIR_TICKS), 0)
            height = 4 * self.hop * flown * (HOP_AIR_TICKS - flown) // HOP_AIR_TICKS**2
            done, whole = hops * HOP_AIR_TICKS + flown, leg // HOP_TICKS * HOP_AIR_TICKS
        else:
            done, whole = max(elapsed - self.wait, 0), leg - self.wait
        x, y = self._point_at(whole - done if returning else done, whole)
        return x, y - height

    def _point_at(self, done: int, whole: int) -> Point:
        distance = _path_length(self.points) * done // whole
        for (x0, y0), (x1, y1) in pairwise(self.points):
            side = length(x1 - x0, y1 - y0)
            if distance < side:
                return x0 + scale(x1 - x0, distance, side), y0 + scale(y1 - y0, distance, side)
            distance -= side
        return self.points[-1]


STILL = Track()


def along(
    points: Sequence[Point],
    speed: int,
    *,
    loop: bool = False,
    wait: int = 0,
    period: int = 0,
    phase: int = 0,
    hop: int = 0,
) -> Track:
    """The track that follows `points`, measured from the first of them.

    `speed` is in hundredths a tick. It is adjusted so that a round trip takes whole seconds (or
    whole hops), which lets neighbouring toys keep time. A `period` in ticks overrides it.
    `wait` is in ticks, and `phase` is the head start in hundredths of a period.
    """
    corners = [(x - points[0][0], y - points[0][1]) for x, y in points]
    if loop:
        corners += corners[:1]
    distance = _path_length(corners)
    if not distance or not (speed or period):
        if not hop:
            return STILL
        return Track(period=HOP_TICKS, head_start=HOP_TICKS * phase // 100, hop=hop)
    legs = 1 if loop else 2
    beat = HOP_TICKS * legs if hop else TICKS_PER_SECOND
    wait = 0 if hop else wait
    if hop or not period:
        wanted = period or legs * (distance // speed + wait)
        period = max((wanted + beat // 2) // beat, 1) * beat
    period += period % legs
    wait = min(wait, period // legs - 1)
    return Track(tuple(corners), period, wait, period * phase // 100, loop, hop)


def _path_length(points: Sequence[Point]) -> int:
    return sum(length(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in pairwise(points))
