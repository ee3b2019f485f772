"""Which way leads on, from any place that the prover explored. Reading it needs no search code."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from msgspec import Struct

from game.prover.progress import Progress, lasting
from game.sim.level import Level
from game.sim.toy import Role
from game.sim.units import UNIT, Point, length
from game.sim.world import World

GUIDE_VERSION = 1

_SPACING = 10
"""Ticks between the waypoints of a single run."""
_UPWARD = 3
"""How much further a waypoint above the feet seems than one beside or below them."""


class Waypoint(NamedTuple):
    x: int
    y: int
    """Of the feet, in whole units."""
    ticks: int
    """About how long the way on takes from here."""
    onward: int
    """The index of the next waypoint, or -1 at the goal."""


class Guide(Struct, frozen=True):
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

    def nearest(self, level: Level, world: World, player: int = 0) -> Waypoint | None:
        """The waypoint that stands for where a player is, given what has been opened so far."""
        me = world.players[player]
        done = set(_in_words(lasting(level, world._replace(players=(me,)))))
        stages = sorted(self.stages, key=lambda s: (len(set(s[0]) - done), len(done - set(s[0]))))
        if not stages:
            return None

        def away(point: Waypoint) -> int:
            dx, dy = point.x - me.x // UNIT, point.y - me.y // UNIT
            return length(dx, dy * _UPWARD if dy < 0 else dy)

        _, first, end = stages[0]
        return min(self.waypoints[first:end], key=away)

    def way_on(self, level: Level, world: World, player: int = 0) -> list[Point]:
        """Places for the feet from near a player to the goal, by way of any key that is needed."""
        way, point = [], self.nearest(level, world, player)
        while point:
            way.append((point.x * UNIT, point.y * UNIT))
            point = self.waypoints[point.onward] if point.onward >= 0 else None
        return way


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
        waypoints.append(Waypoint(x // UNIT, y // UNIT, ticks, number))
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
