"""Which way leads on, from any place that the prover explored. Reading it needs no search code."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from msgspec import Struct

from game.prover.progress import Progress, is_within, lasting, mask
from game.sim.level import Level
from game.sim.tick import SIGHT_X, SIGHT_Y, bits
from game.sim.toy import Matters, Role
from game.sim.units import UNIT, Box, Point, length
from game.sim.world import World

GUIDE_VERSION = 1

_SPACING = 10
"""Ticks between the waypoints of a single run."""
_UPWARD = 3
"""How much further a waypoint above the feet seems than one beside or below them."""
_UNLIKE = 170
"""How much further one seems, in units, if other toys had been changed there."""


class Waypoint(NamedTuple):
    x: int
    y: int
    """Of the feet, in whole units."""
    ticks: int
    """About how long the way on takes from here."""
    onward: int
    """The index of the next waypoint, or -1 at the goal."""
    changed: tuple[int, ...] = ()
    """The toys in sight that had opened or shut a way: a timed switch, say, or a crate."""


class Guide(Struct, frozen=True, dict=True):
    version: int
    digest: str
    """Of the level that it is true of."""
    waypoints: tuple[Waypoint, ...]
    stages: tuple[tuple[tuple[str, ...], int, int], ...]
    """For each state of progress, in words: the first of its waypoints, and one past the last."""

    def is_true_of(self, level: Level) -> bool:
        """Whether it is of this version and this layout, finds a way, and is whole."""
        count = len(self.waypoints)
        stages = all(0 <= first < end <= count for _, first, end in self.stages)
        points = all(
            point.onward < 0
            or (point.onward < count and self.waypoints[point.onward].ticks < point.ticks)
            for point in self.waypoints
        )
        current = (self.version, self.digest) == (GUIDE_VERSION, level.digest)
        return current and bool(self.stages) and stages and points

    def nearest(self, level: Level, world: World, player: int = 0) -> Waypoint:
        """The waypoint that stands for where a player is, given what has been opened so far."""
        me = world.players[player]
        x, y, changed = me.x // UNIT, me.y // UNIT, set(_changed(level, world, player))

        def away(point: Waypoint) -> int:
            dx, dy = point.x - x, point.y - y
            unlike = _UNLIKE if changed != set(point.changed) else 0
            return length(dx, dy * _UPWARD if dy < 0 else dy) + unlike

        points = self._from_the_left[self._stage_for(level, world, player)]
        guess = points[min(bisect_left(points, (x,)), len(points) - 1)]
        reach = away(guess) + 1
        near = points[bisect_left(points, (x - reach,)) : bisect_left(points, (x + reach,))]
        return min(near, key=away)

    def way_on(self, level: Level, world: World, player: int = 0) -> Iterator[Point]:
        """Places for the feet from near a player to the next key that is needed, or the goal."""
        words, first, end = self.stages[self._stage_for(level, world, player)]
        point = self.nearest(level, world, player)
        while True:
            yield (feet := (point.x * UNIT, point.y * UNIT))
            if point.onward < 0:
                return
            if not first <= point.onward < end:
                later = (w for w, start, stop in self.stages if start <= point.onward < stop)
                gained = set(next(later, ())) - set(words)
                givers = [index for name in gained for index in level.unlockable.get(name, ())]
                if places := [level.toys[i].box_in(world, i).feet for i in givers]:
                    yield min(places, key=lambda at: (length(at[0] - feet[0], at[1] - feet[1]), at))
                    return
            point = self.waypoints[point.onward]

    def _stage_for(self, level: Level, world: World, player: int) -> int:
        """The one that asks for nothing that the player lacks, and leaves out the least."""
        done = set(_in_words(lasting(level, world._replace(players=(world.players[player],)))))
        stages = [set(words) for words, _, _ in self.stages]
        return stages.index(min(stages, key=lambda words: (len(words - done), len(done - words))))

    @cached_property
    def _from_the_left(self) -> list[list[Waypoint]]:
        return [sorted(self.waypoints[first:end]) for _, first, end in self.stages]


class Bearing(NamedTuple):
    """A world to make a waypoint of. `onward` is the index of the next, or None before the goal."""

    world: World
    ticks: int
    onward: int | None


def make_guide(level: Level, bearings: Sequence[Bearing]) -> Guide:
    stages: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for index, bearing in enumerate(bearings):
        stages[_in_words(lasting(level, bearing.world))].append(index)
    numbers = {index: number for number, index in enumerate(chain(*stages.values()))}
    goals = [level.toys[index].box.feet for index in level.with_role(Role.FINISH)]
    waypoints = []
    for world, ticks, onward in (bearings[index] for index in numbers):
        x, y = world.players[0][:2]
        goal = min(goals, key=lambda feet: length(feet[0] - x, feet[1] - y))
        number = len(numbers) + goals.index(goal) if onward is None else numbers[onward]
        waypoints.append(Waypoint(x // UNIT, y // UNIT, ticks, number, _changed(level, world)))
    waypoints += [Waypoint(x // UNIT, y // UNIT, 0, -1) for x, y in goals]
    spans = [(words, numbers[each[0]], numbers[each[-1]] + 1) for words, each in stages.items()]
    return Guide(GUIDE_VERSION, level.digest, tuple(waypoints), tuple(spans))


def guide_along(level: Level, worlds: Sequence[World]) -> Guide:
    """A guide that knows only one run to the goal, given as the world after each tick."""
    kept = worlds[:-1:_SPACING]
    onwards = [*range(1, len(kept)), None]
    end = worlds[-1].tick
    return make_guide(
        level, [Bearing(w, end - w.tick, i) for w, i in zip(kept, onwards, strict=False)]
    )


def _in_words(progress: Progress) -> tuple[str, ...]:
    return tuple(sorted(map(str, progress)))


def _changed(level: Level, world: World, player: int = 0) -> tuple[int, ...]:
    if not (these := mask(level, Matters.NEARBY)):
        return ()
    sight = Box.centred(*world.players[player][:2], 2 * SIGHT_X, 2 * SIGHT_Y)
    changed = {*bits(world.gone & these), *(index for index in world.states if these >> index & 1)}
    return tuple(sorted(i for i in changed if is_within(level.toys[i], world, i, sight)))
