"""Plays a plan from a true start. What it returns really happened, so it is the proof."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count, pairwise, takewhile
from typing import NamedTuple

from game.prover.approach import stand
from game.prover.atlas import Atlas, common_cycle
from game.prover.dodges import Dodger
from game.prover.graph import Edge
from game.prover.legs import Leg
from game.prover.pilot import Act, Move, fly
from game.prover.places import FOOTINGS, Kind
from game.prover.slack import Gauge
from game.prover.trail import Trail
from game.sim.units import TILE
from game.sim.world import World

_PATIENCE = 20_000
"""Steps to spend without getting any further."""
_AMPLE = 30
"""Slack beyond this is not worth going back for."""

# Each state has a cost, and the cheapest is tried next.
_PROGRESS = -2
_RETRY = 4
_RETRY_AT_REST = 1
_DAWDLE = 5


class Option(NamedTuple):
    trail: Trail
    done: bool
    """Whether it has played the edge, rather than only prepared for it."""
    cost: int = 0


class Driver:
    """A best-first search along one plan. It backtracks, but never past a place to wait in."""

    def __init__(self, atlas: Atlas, gauge: Gauge, start: World, *, measured: bool) -> None:
        self.atlas, self.gauge = atlas, gauge
        self.measured = measured
        self._start = Trail([start])
        self._driven: dict[tuple[Edge, ...], Trail] = {}
        """The trails for the beginnings of earlier plans, each ending in shelter."""
        self._failed: list[list[Edge]] = []

    def drive(self, plan: list[Edge], slack: int) -> Trail | Edge:
        """A trail that plays the plan, with `slack` if it can; or else the edge that beat it."""
        for beginning in self._failed:
            if plan[: len(beginning)] == beginning:
                return beginning[-1]
        rig, order = self.atlas.rig, count()
        done = next((n for n in range(len(plan), 0, -1) if tuple(plan[:n]) in self._driven), 0)
        trail = self._driven[tuple(plan[:done])] if done else self._start
        heap: list[tuple[int, int, int, Trail, Iterator[Option] | None]]
        heap = [(0, next(order), done, trail, None)]
        furthest, deadline = done, rig.steps + _PATIENCE
        while heap and rig.steps < deadline:
            cost, _, done, trail, options = heappop(heap)
            if done == len(plan):
                return trail
            if options is None:
                if done > furthest:
                    furthest, deadline = done, rig.steps + _PATIENCE
                    if self._is_settled(trail.world, plan[done]):
                        heap.clear()
                        self._driven.setdefault(tuple(plan[:done]), trail)
                options = self._options(trail, plan, done)
            if option := next(options, None):
                retry = _RETRY_AT_REST if plan[done].source.restful else _RETRY
                heappush(heap, (cost + retry, -next(order), done, trail, options))
                cost += option.cost + _shortfall(option.trail.slack, min(slack, trail.slack))
                heappush(heap, (cost, -next(order), done + option.done, option.trail, None))
        self._failed.append(plan[: furthest + 1])
        return plan[furthest]

    def _options(self, trail: Trail, plan: list[Edge], done: int) -> Iterator[Option]:
        atlas, edge = self.atlas, plan[done]
        onward = next((_lead_in(a, b) for a, b in pairwise(plan[done : done + 2])), None)
        chain = [edge, *takewhile(lambda later: not later.source.restful, plan[done + 1 :])]
        cycle = common_cycle([each.cycle for each in chain])
        leg = Leg(atlas, self.gauge, edge, onward, cycle, measured=self.measured)
        if edge.source.kind not in FOOTINGS:
            yield from (Option(each, True, _PROGRESS) for each in leg.in_the_air(trail))
            yield from (Option(each, False, _DAWDLE) for each in self._bounces(trail, edge))
            return
        yield from (Option(each, True, _PROGRESS) for each in leg.in_passing(trail))
        dodger = Dodger(atlas, edge, trail, measured=self.measured)
        if dodger.is_stopped:
            yield from (Option(each, False, _PROGRESS) for each in dodger.onward())
        yield from (Option(each, True, _PROGRESS) for each in leg.from_station(trail))
        if not atlas.is_sheltered(trail.world) or dodger.is_stopped:
            yield from (Option(each, False, _DAWDLE) for each in dodger.marking_time())

    def _bounces(self, trail: Trail, edge: Edge) -> Iterator[Trail]:
        """Come down on the same spring or ring again, later and better placed."""
        source = edge.source
        if source.kind in (Kind.SPRING, Kind.RING):
            again = Move(Act.GLIDE, replace(source, spell=None), land=edge.move.station)
            flight = fly(self.atlas, source, trail.world, again)
            if flight.arrival and flight.arrival.toy == source.toy:
                yield trail.then(flight.worlds)

    def _is_settled(self, world: World, edge: Edge) -> bool:
        """Whether the robot can stop here, so that how it came can no longer matter."""
        if not self.atlas.is_sheltered(world):
            return False
        x = world.players[0].x - edge.source.shift(world.tick)
        stopped = stand(self.atlas, edge.source, world, edge.source.inside(x, TILE // 2), 10)
        return self.atlas.is_sheltered(stopped[-1])


def _lead_in(edge: Edge, following: Edge) -> int:
    """Where to land so as to be ready for the next edge."""
    move = following.move
    if following.source.kind not in FOOTINGS:
        return move.station
    if move.act is Act.JUMP and move.heading:
        return following.take_off - move.heading * TILE // 2
    return following.take_off


def _shortfall(slack: int, wanted: int) -> int:
    wanted = min(wanted, _AMPLE)
    return 0 if slack >= wanted else 6 + 16 * (wanted - slack) // wanted
