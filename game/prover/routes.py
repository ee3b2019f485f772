"""Finds routes: plans one, drives it, and thinks again if that went worse than planned."""

from game.prover.driver import Driver
from game.prover.gleaning import Gleaner
from game.prover.graph import Edge, Node
from game.prover.places import FOOTINGS, Place
from game.prover.planner import FAIR, Planner, Wish
from game.prover.trail import Trail

_MOST_FAILURES = 8
_MOST_DRIVES = 4
_MOST_WIDENINGS = 6


class Router:
    """Finds routes from one start."""

    def __init__(self, planner: Planner, gleaner: Gleaner, driver: Driver, start: Node) -> None:
        self.planner, self.gleaner, self.driver, self.start = planner, gleaner, driver, start
        self.failed: list[Edge] = []
        """The edges that beat the driver in the latest search."""
        self.plan: list[Edge] = []
        """That of the latest forgiving route."""
        self._failures = 0

    def most_forgiving(self, wish: Wish) -> Trail | None:
        """The route with the most slack that could be found, and of those the quickest."""
        self._begin(wish)
        best: Trail | None = None
        driven: list[list[Edge]] = []
        while self._failures < _MOST_FAILURES and len(driven) < _MOST_DRIVES:
            slack = self._widest(wish)
            if best:
                slack = max(slack, best.slack)
            plan = self.planner.quickest(self.start, wish, slack, self.failed) if slack else None
            if plan is None or plan in driven:
                break
            if trail := self._drive(plan, slack, wish):
                driven.append(plan)
                if not best or (trail.slack, best.world.tick) > (best.slack, trail.world.tick):
                    best, self.plan = trail, plan
                if trail.slack >= slack:
                    break
                for mark in trail.all_marks():
                    self.planner.gauge.mark_down(mark.edge, mark.slack)
        return best

    def any_route(self, wish: Wish, slack: int = 0) -> Trail | None:
        """A quick route, by edges with at least `slack` if there is one."""
        self._begin(wish)
        while self._failures < _MOST_FAILURES:
            plan = self.planner.quickest(self.start, wish, slack, self.failed)
            plan = plan or self.planner.quickest(self.start, wish, 0, self.failed)
            if plan is None:
                break
            if trail := self._drive(plan, 0, wish):
                return trail
        return None

    def _begin(self, wish: Wish) -> None:
        """Avoid what has failed on other routes, unless there is no other way."""
        doubted = self.planner.doubted
        avoidable = doubted and self.planner.quickest(self.start, wish, 0, doubted)
        self.failed, self._failures = list(doubted) if avoidable else [], 0

    def _drive(self, plan: list[Edge], slack: int, wish: Wish) -> Trail | None:
        """If the plan fails and leaves no other, search the level again without the bad edge."""
        driven = self.driver.drive(plan, slack)
        if isinstance(driven, Trail):
            return driven
        self._failures += 1
        twins = [driven]
        if driven.source.kind not in FOOTINGS:  # Another style of flight would fail as well.
            edges = (edge for edges in self.planner.survey.edges.values() for edge in edges)
            twins = [e for e in edges if _ends(e) == _ends(driven)]
        self.failed += twins
        self.planner.doubted += twins
        if self.planner.quickest(self.start, wish, 0, self.failed) is None:
            with self.planner.survey.without(self.failed):
                self.gleaner.glean()
        return None

    def _widest(self, wish: Wish) -> int:
        planner = self.planner
        slack = planner.widest(self.start, wish, self.failed)
        for _ in range(_MOST_WIDENINGS):
            if not 0 < slack < FAIR:
                break
            plan = planner.quickest(self.start, wish, slack, self.failed) or []
            nodes = [self.start]
            for edge in plan[:-1]:
                nodes.append(edge.leads_to(nodes[-1]) or self.start)
            pairs = zip(nodes, plan, strict=True)
            tight = [(node, edge) for node, edge in pairs if planner.gauge.width(edge) == slack]
            if not sum(self.gleaner.widen(node, edge) for node, edge in tight):
                break
            slack = planner.widest(self.start, wish, self.failed)
        return slack


def _ends(edge: Edge) -> tuple[Place, Place | None, int | None]:
    return edge.source, edge.target, edge.prize
