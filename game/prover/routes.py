"""Finds the real runs that are reported: by a plan if it can, and otherwise in any way at all."""

from collections.abc import Callable, Sequence
from math import inf

from game.prover.explore import Explorer
from game.prover.graph import Edge, Place
from game.prover.outcome import Jump
from game.prover.pilot import Leg
from game.prover.plans import Plan, Planner
from game.prover.presses import UNTIMED
from game.prover.search import Quest, search
from game.prover.timing import Timing

Done = Callable[[Leg], bool]

_EFFORT = 150
"""Ticks to simulate, at most, for each tick of a route."""
_SECOND_EFFORT = 50
"""The same in trying for a main route with more slack, and then for a quicker one."""
_TRIFLE = 2
"""Routes whose slacks differ by no more than this forgive equally."""
_DIRECT = 0.95
"""A run that takes more than this share of its plan's cost is tried again in a hurry."""
_AFRESH = 400_000
"""Ticks to simulate in exploring from somewhere that the graph is no help."""
_SNAGS = 4
_SNAG = 90
"""So many times, a stuck search is helped on from this many ticks before to as many beyond."""
_PLENTY = 36
"""No more slack than this is sought on the way to a prize."""


class Router:
    def __init__(self, explorer: Explorer) -> None:
        self._explorer, self.pilot = explorer, explorer.pilot
        self._timing = Timing(self.pilot, explorer.graph, explorer.prizes)
        self.planner = Planner(self._timing.links)
        self.plan = Plan(explorer.graph.endings, 0, {})
        """To the goal, from everywhere."""

    def to_goal(self, start: Leg) -> Leg | None:
        """The main route: the most forgiving and, of those that forgive equally, a quick one."""
        self.plan = self.planner.widest({self._explorer.add(start)}, self.plan.last, local=False)
        run = self._follow(start, self.plan, _finishes)
        if run is None:
            return None
        effort, slack = _SECOND_EFFORT * run.world.tick, self._slack(run)
        if slack < min(self.plan.slack, _PLENTY) - _TRIFLE:
            quest = self._quest(self.plan, _finishes, least=self.plan.slack - _TRIFLE)
            other = search(self._explorer, start, quest, effort)
            if _finishes(other) and self._slack(other) > slack + _TRIFLE:
                run, slack = other, self._slack(other)
        if slack < self.plan.slack:  # The plan hoped for too much.
            self.plan = self.planner.quickest(self.plan.last, slack)
        if run.world.tick > _DIRECT * self.plan.far[self._explorer.add(start)]:
            quest = self._quest(self.plan, _finishes, least=slack - _TRIFLE)
            other = search(self._explorer, start, quest._replace(hurried=True), effort)
            if _finishes(other) and other.world.tick < run.world.tick:
                return other if self._slack(other) >= slack - _TRIFLE else run
        return run

    def onward(self, start: Leg, is_done: Done, ticks: float = inf) -> Leg | None:
        """From anywhere toward the goal, by the plan. It should be done in about `ticks`."""
        if self._explorer.add(start) not in self.plan.far:
            self._explorer.limit = self.pilot.steps + _AFRESH
            self._explorer.spread()
            self.plan = self.planner.quickest(self.plan.last, self.plan.slack)
        run = self._search(start, self.plan, is_done, ticks=ticks)
        return run if is_done(run) else None

    def onward_anyhow(self, start: Leg, is_done: Done) -> Leg | None:
        """The same with any slack, for when the plan has failed."""
        if not self.plan.slack:
            return None
        return self.any_route(start, self.plan.last, is_done) or self._stumble(start, is_done)

    def to_prize(self, main: Leg, index: int, seen: Leg) -> Leg | None:
        """Along the main route for as long as that helps, then to a prize and a safe landing.

        `seen` is any leg that takes it.
        """
        prize, legs = 1 << index, main.history()

        def is_done(leg: Leg) -> bool:
            landed = leg.world.finished or self.pilot.is_held_up(leg.world)
            return bool(leg.world.gone & prize and landed) and not leg.hurt

        def turning(plan: Plan) -> Leg:
            near = (place for place in starts if place in plan.far)
            return starts[min(near, key=lambda at: starts[at].world.tick + 1.2 * plan.far[at])]

        if on_the_way := next(filter(is_done, legs), None):
            return on_the_way
        starts = {self._explorer.add(leg): leg for leg in legs[::-1] if not leg.world.finished}
        last = [e for e in self._explorer.graph.prize_edges if e.prizes & prize and not e.hurts]
        plan = self.planner.quickest(last, 0, starts)
        if plan.far.keys().isdisjoint(starts):
            return self._stumble(seen, is_done)
        # There is no use in looking for more slack than the way there has.
        most = min(_PLENTY, self._slack(turning(plan)))
        plan = self.planner.widest(starts, last, most, local=True)
        return self._follow(turning(plan), plan, is_done, prize) or self._stumble(seen, is_done)

    def any_route(self, start: Leg, last: Sequence[Edge], is_done: Done) -> Leg | None:
        return self._follow(start, self.planner.quickest(last), is_done)

    def measure(self, run: Leg) -> list[Jump]:
        return self._timing.measure(run, self.plan.slack)

    def _slack(self, run: Leg) -> int:
        return min((jump.slack for jump in self.measure(run) if jump.slack), default=UNTIMED)

    def _follow(self, start: Leg, plan: Plan, is_done: Done, prize: int = 0) -> Leg | None:
        """A run that follows a plan, and makes do with less slack only where that fails."""
        run = self._search(start, plan, is_done, prize)
        if is_done(run) or not plan.slack:
            return run if is_done(run) else None
        anyhow = self.planner.quickest(plan.last)
        for _ in range(_SNAGS):
            if (past := self._past_a_snag(run, start, anyhow, is_done, prize)) is None:
                break
            if is_done(run := self._search(past, plan, is_done, prize)):
                return run
        run = self._search(start, anyhow, is_done, prize)
        return run if is_done(run) else None

    def _past_a_snag(
        self, stuck: Leg, start: Leg, plan: Plan, is_done: Done, prize: int
    ) -> Leg | None:
        """From a little before where a search stuck, to a footing a little beyond it."""
        beyond = plan.far.get(self._explorer.add(stuck), inf) - _SNAG

        def is_past(leg: Leg) -> bool:
            is_safe = leg.world.players[0].grounded and not leg.hurt
            return is_done(leg) or (is_safe and plan.far.get(self._explorer.add(leg), inf) < beyond)

        before = [
            leg
            for leg in stuck.history()
            if start.world.tick <= leg.world.tick < stuck.world.tick - _SNAG
            and leg.world.players[0].grounded
        ]
        run = self._search(before[-1] if before else start, plan, is_past, prize)
        return run if is_past(run) else None

    def _search(
        self, start: Leg, plan: Plan, is_done: Done, prize: int = 0, ticks: float = inf
    ) -> Leg:
        """A run that is done, or else the one that got nearest."""
        if (away := plan.far.get(self._explorer.add(start))) is None:
            return start
        effort = _EFFORT * (int(min(away, ticks, 40 * len(plan.far))) + 600)
        return search(self._explorer, start, self._quest(plan, is_done, prize), effort)

    def _quest(self, plan: Plan, is_done: Done, prize: int = 0, least: int = 0) -> Quest:
        """Once it has the `prize`, any landing will do. It shuns hops with under `least` slack."""
        cost, far = self.planner.cost(plan.slack), plan.far

        def to_go(leg: Leg, place: Place) -> float:
            return 0 if prize & leg.world.gone else far.get(place, inf)

        def by_way_of(leg: Leg, edge: Edge) -> float:
            if edge.hurts or prize & leg.world.gone:
                return inf if edge.hurts else edge.cost
            if edge.target is None or edge in plan.last:
                return cost(edge) if edge in plan.last else inf
            return cost(edge) + far.get(edge.target, inf)

        def ease(leg: Leg) -> tuple[Leg, int]:
            return self._timing.ease(leg, plan.slack, least) if plan.slack else (leg, 0)

        return Quest(is_done, to_go, by_way_of, ease)

    def _stumble(self, start: Leg, is_done: Done) -> Leg | None:
        """Any run at all, found by exploring afresh, for when the graph misleads."""
        found = [start] if is_done(start) else []

        def note(leg: Leg) -> None:
            if is_done(leg):
                found.append(leg)
                explorer.limit = 0

        if not (found or start.hurt):
            explorer = Explorer(self.pilot, note)
            explorer.limit = self.pilot.steps + _AFRESH
            explorer.add(start)
            explorer.spread()
            explorer.persist(lambda: [start.world.players[0][:2]], _AFRESH // 8)
        return found[0] if found else None


def _finishes(leg: Leg) -> bool:
    return bool(leg.world.finished) and not leg.hurt
