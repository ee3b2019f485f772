"""Finds a real run to somewhere, guided by the graph but never trusting it."""

from collections import Counter
from collections.abc import Callable, Hashable
from enum import Enum, auto
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from game.prover import moves
from game.prover.explore import Explorer
from game.prover.graph import Edge, Place, cost_of
from game.prover.moves import Move
from game.prover.pilot import Leg
from game.prover.repertoire import leaps, usual_moves

_GREED, _HURRIED_GREED = 2, 1.4
"""How much more the way still to go counts than the way come. All costs are in ticks."""
_PAUSE = 9
_TRIFLE = 12
"""An arrival that saves less than this over one like it is not followed up."""
_DOUBT = 3
"""What is added to a move for each that looks better."""
_STRANGE = 30
"""What is added for a move or a place that the graph does not know to lead on."""
_BOREDOM = 12
"""The square of the visits to a place, over this, is added: it may promise more than it has."""
_PATIENCE = 200_000
"""It gives up after simulating this many ticks without coming any nearer."""
_HINDSIGHT = 70
_RELUCTANCE = 6
"""What is added to a choice for each tick that it lies over `_HINDSIGHT` behind the furthest."""


class Quest(NamedTuple):
    """What a search is for."""

    is_done: Callable[[Leg], bool]
    to_go: Callable[[Leg, Place], float]
    """About how many ticks are left from an arrival; infinite if it is no use."""
    by_way_of: Callable[[Leg, Edge], float]
    """The same, if that edge is taken next."""
    ease: Callable[[Leg], tuple[Leg, int]]
    """A more forgiving form of a leg, and how many ticks to add for what it still lacks."""
    hurried: bool = False
    """Whether to look harder for a way without waiting, at the risk of finding none."""


class _Step(Enum):
    """What to do with an arrival, other than play one move from it."""

    EASE = auto()
    TRY_ALL = auto()
    STOP = auto()


class _Arrival(NamedTuple):
    leg: Leg
    spent: int
    to_go: float
    boredom: int = 0


class _Choice(NamedTuple):
    estimate: float
    order: int
    arrival: _Arrival
    step: Move | _Step
    reluctance: float = 0
    """The part of the estimate that is for having fallen behind."""


def search(explorer: Explorer, start: Leg, quest: Quest, effort: int) -> Leg:
    """The last leg of a run from `start` that does what is asked or, failing that, gets nearest."""
    return start if quest.is_done(start) else _Search(explorer, quest).run(start, effort)


class _Search:
    """Best first, and lazy: a move is played only when it looks like the best thing to do."""

    def __init__(self, explorer: Explorer, quest: Quest) -> None:
        self._explorer, self._pilot, self._quest = explorer, explorer.pilot, quest
        self._queue: list[_Choice] = []
        self._count = 0
        self._visits: Counter[Place] = Counter()
        self._greed = _HURRIED_GREED if quest.hurried else _GREED
        self._cheapest: dict[Hashable, int] = {}

    def run(self, start: Leg, effort: int) -> Leg:
        if first := self._arrival(start, 0, inf):
            self._branch(first)
        best, nearest, limit = start, inf, self._pilot.steps + effort
        hope = limit
        while self._queue and self._pilot.steps < min(limit, hope):
            choice = heappop(self._queue)
            arrival, step = choice.arrival, choice.step
            if step is _Step.STOP:
                return arrival.leg
            is_settled = step is not _Step.EASE and arrival.leg.world.players[0].grounded
            if is_settled and arrival.to_go < nearest:
                best, nearest = arrival.leg, arrival.to_go
                hope = self._pilot.steps + _PATIENCE
            reluctance = _RELUCTANCE * (arrival.to_go - nearest - _HINDSIGHT)
            if reluctance > choice.reluctance:
                estimate = choice.estimate + reluctance - choice.reluctance
                heappush(self._queue, choice._replace(estimate=estimate, reluctance=reluctance))
            elif step is _Step.EASE:
                self._ease(arrival)
            else:
                self._move_on(arrival, step)
        return best

    def _move_on(self, start: _Arrival, step: Move | _Step) -> None:
        if isinstance(step, Move):
            legs = [self._pilot.play(start.leg, step)]
        else:
            tried = [*leaps(self._pilot, start.leg)[:2], *usual_moves(self._pilot, start.leg)]
            legs = [leg for _, leg in self._explorer.try_moves(start.leg, tried)]
        for leg in filter(None, legs):
            cost = (
                cost_of(leg)
                if leg.flew or any(leg.buttons)
                else self._waiting_cost(len(leg.buttons))
            )
            if arrival := self._arrival(leg, start.spent + cost, start.to_go):
                self._offer(arrival, _Step.EASE)

    def _ease(self, rough: _Arrival) -> None:
        if not self._arrival(rough.leg, rough.spent, rough.to_go):
            return
        leg, penalty = self._quest.ease(rough.leg)
        spent = rough.spent + leg.world.tick - rough.leg.world.tick + penalty
        if arrival := self._arrival(leg, spent, rough.to_go):
            self._branch(arrival)

    def _arrival(self, leg: Leg, spent: int, last_to_go: float) -> _Arrival | None:
        """None if the leg leads nowhere, or to where an earlier one got as cheaply."""
        if self._quest.is_done(leg):
            return _Arrival(leg, spent, 0)
        if leg.hurt or leg.world.finished:
            return None
        place, places = self._explorer.add(leg), self._pilot.places
        to_go = self._quest.to_go(leg, place) - places.into_stage(leg.world, place.key.stance)
        if to_go == inf and not place.explored:
            to_go = last_to_go + _PAUSE
        if to_go == inf or self._cheapest.get(self._cell(leg), inf) <= spent + _TRIFLE:
            return None
        return _Arrival(leg, spent, to_go)

    def _branch(self, arrival: _Arrival) -> None:
        """Offer everything that might be done next."""
        leg, pilot = arrival.leg, self._pilot
        if self._quest.is_done(leg):
            self._offer(arrival, _Step.STOP)
            return
        self._cheapest[self._cell(leg)] = arrival.spent
        place, me = self._explorer.add(leg), leg.world.players[0]
        self._visits[place] += 1
        arrival = arrival._replace(boredom=self._visits[place] ** 2 // _BOREDOM)
        lefts = ((self._quest.by_way_of(leg, edge), edge) for edge in place.edges)
        ways = sorted((each for each in lefts if each[0] < inf), key=lambda each: each[0])
        best: dict[Move, float] = {}
        for left, edge in ways:
            best.setdefault(edge.move, left - ways[0][0] + _DOUBT * len(best))
        for move, extra in best.items():
            self._offer(arrival, move, self._greed * extra)

        cycle = pilot.places.clocks_in_reach.at(me.x, me.y)
        if pilot.is_held_up(leg.world) and (cycle > 1 or leg.world.awake):
            self._offer(arrival, moves.wait(_PAUSE), self._waiting_cost(_PAUSE))
        has_waited = bool(leg.buttons) and not any(leg.buttons)
        if me.grounded and not has_waited:  # For a moment at which a good move is known to work.
            good = [edge for left, edge in ways if edge.clocked and left < ways[0][0] + _STRANGE]
            pauses = {(edge.start.world.tick - leg.world.tick) % cycle for edge in good}
            for ticks in sorted(each for each in pauses if each > 4 * _PAUSE)[:2]:
                self._offer(arrival, moves.wait(ticks | 1), self._waiting_cost(ticks))
        if not has_waited or leg.world.tick // _PAUSE % 3 == 0:
            self._offer(arrival, _Step.TRY_ALL, self._greed * _STRANGE if ways else 0)

    def _cell(self, leg: Leg) -> Hashable:
        world, places = leg.world, self._pilot.places
        prizes, restless = world.gone & self._explorer.prizes, places.restless(world) // _PAUSE
        return places.key(world, leg.thrown_by), places.cell(world, _PAUSE), prizes, restless

    def _waiting_cost(self, ticks: int) -> int:
        """Less than it takes, since the graph's distances leave out the waiting that rides need."""
        return ticks if self._quest.hurried else min(ticks // 3, _STRANGE + ticks // 12)

    def _offer(self, arrival: _Arrival, step: Move | _Step, extra: float = 0) -> None:
        self._count += 1
        estimate = arrival.spent + self._greed * arrival.to_go + arrival.boredom + extra
        heappush(self._queue, _Choice(estimate, -self._count, arrival, step))
