"""Chooses a chain of edges: the most forgiving there is, and of those the quickest."""

from collections.abc import Callable, Collection
from heapq import heappop, heappush
from itertools import count

from game.prover.pilot import Act
from game.prover.places import Kind, Place
from game.prover.slack import UNTIMED, Gauge
from game.prover.survey import Edge, Node, Survey

Wish = Callable[[Edge], bool]
"""Says whether an edge would end the route."""

_FUSS = 8
"""Ticks charged for each press, so that a route does not hop where it could walk."""


def finishes(edge: Edge) -> bool:
    return edge.target is not None and edge.target.kind is Kind.GOAL


def arrives_at(place: Place) -> Wish:
    return lambda edge: edge.target is place


def fetches(prize: int, *, unhurt: bool) -> Wish:
    return lambda edge: edge.prize == prize and (edge.target is not None or not unhurt)


class Planner:
    """Measuring is slow, so an edge is measured only once a search is about to rely on it."""

    def __init__(self, survey: Survey, gauge: Gauge) -> None:
        self.survey = survey
        self.gauge = gauge
        self.doubted: list[Edge] = []
        """The edges that have beaten a driver."""

    def widest(self, start: Node, wish: Wish, banned: Collection[Edge] = ()) -> int:
        """The slack of the most forgiving route, or 0 if there is no route."""
        if self.quickest(start, wish, 0, banned) is None:
            return 0
        order = count()
        settled = {start}
        heap: list[tuple[int, int, int, Node, Edge]] = []

        def offer(node: Node, width: int) -> None:
            for edge in self.survey.edges[node]:
                if edge not in banned:
                    heappush(heap, (-width, self._doubt(edge), next(order), node, edge))

        offer(start, UNTIMED)
        while heap:
            hoped, _, _, node, edge = heappop(heap)
            there = edge.leads_to(node)
            if not wish(edge) and (there is None or there in settled):
                continue
            if (width := self.gauge.width(edge)) < -hoped:
                heappush(heap, (-width, 0, next(order), node, edge))
            elif wish(edge):
                return -hoped
            elif there:
                settled.add(there)
                offer(there, -hoped)
        return 0

    def quickest(
        self, start: Node, wish: Wish, slack: int, banned: Collection[Edge] = ()
    ) -> list[Edge] | None:
        """The quickest route whose every edge has at least `slack`."""
        speed = self.survey.atlas.rig.feel.run_speed
        order = count()
        came_by: dict[Node, tuple[Node, Edge] | None] = {start: None}
        heap: list[tuple[int, int, Node, Edge]] = []

        def offer(node: Node, x: int, ticks: int) -> None:
            for edge in self.survey.edges[node]:
                if edge not in banned:
                    walk = abs(edge.take_off - x) // speed if node.place.restful else 0
                    heappush(heap, (ticks + walk + _duration(edge, speed), next(order), node, edge))

        offer(start, start.place.middle, 0)
        while heap:
            ticks, _, node, edge = heappop(heap)
            there = edge.leads_to(node)
            if not wish(edge) and (there is None or there in came_by):
                continue
            if slack and self.gauge.width(edge) < slack:
                continue
            if wish(edge):
                route = [edge]
                while before := came_by[node]:
                    node, edge = before
                    route.append(edge)
                return route[::-1]
            assert there is not None
            came_by[there] = node, edge
            offer(there, edge.landing, ticks)
        return None

    def _doubt(self, edge: Edge) -> int:
        """Lowest for edges that are cheap to measure and likely to be wide."""
        if self.gauge.if_known(edge):
            return 0
        running = edge.move.act is Act.JUMP and bool(edge.move.heading)
        return 1000 * (edge.cycle > 1) + 200 * running + edge.ticks


def _duration(edge: Edge, speed: int) -> int:
    """Roughly the ticks from the take-off, with any wait before it, to the arrival."""
    ticks = edge.ticks + _FUSS * (edge.move.act is not Act.GLIDE)
    if edge.source.kind is Kind.WIND:
        ticks += edge.press
    if edge.source.moves or (edge.target and edge.target.moves):
        ticks += min(edge.cycle, 600) // 4
    return ticks
