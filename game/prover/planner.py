"""Chooses a chain of edges: the most forgiving there is, and of those the quickest."""

from collections.abc import Callable, Collection
from heapq import heappop, heappush
from itertools import count

from game.prover.graph import Edge, Node
from game.prover.pilot import Act
from game.prover.places import Kind, Place
from game.prover.slack import UNTIMED, Gauge
from game.prover.survey import Survey

Wish = Callable[[Edge], bool]
"""Says whether an edge would end the route."""

FAIR = 16
"""A route with less slack than this is searched harder, in case a kinder way was overlooked."""

_FUSS = 8
"""Ticks charged for each press, so that a route does not hop where it could walk."""
_UNKNOWN = 120
"""Ticks charged for an unmeasured edge, when any measured one would do as well."""
_MOST_GUESSES = 10
_MOST_GUESSES_IF_TIGHT = 60
_MOST_SHORT_CUTS = 4


def finishes(edge: Edge) -> bool:
    return edge.target is not None and edge.target.kind is Kind.GOAL


def arrives_at(place: Place) -> Wish:
    return lambda edge: edge.target is place


def fetches(prize: int, *, unhurt: bool) -> Wish:
    return lambda edge: edge.prize == prize and (edge.target is not None or not unhurt)


class Planner:
    """Measuring is slow, so an edge is taken to be wide until a plan has relied on it."""

    def __init__(self, survey: Survey, gauge: Gauge) -> None:
        self.survey = survey
        self.gauge = gauge
        self.doubted: list[Edge] = []
        """The edges that have beaten a driver."""
        self.trodden: set[Edge] = set()
        """The main route's edges. Other routes keep to them, and so share its driving."""

    def widest(self, start: Node, wish: Wish, banned: Collection[Edge] = ()) -> int:
        """The slack of the most forgiving route found, or 0 if there is no route.

        It asks for a wider route than the last until there is none, or many guesses have failed.
        """
        best = guesses = 0
        while best < UNTIMED and guesses < (
            _MOST_GUESSES if best >= FAIR else _MOST_GUESSES_IF_TIGHT
        ):
            plan = self._search(start, wish, best + 1, banned, _UNKNOWN * bool(best))
            if plan is None:
                break
            width = min(map(self.gauge.width, plan))
            best, guesses = (width, 0) if width > best else (best, guesses + 1)
        return best

    def quickest(
        self, start: Node, wish: Wish, slack: int, banned: Collection[Edge] = ()
    ) -> list[Edge] | None:
        """A quick route whose every edge has at least `slack`."""
        for guess in range(_MOST_GUESSES_IF_TIGHT):
            caution = UNTIMED * (guess >= _MOST_SHORT_CUTS)
            plan = self._search(start, wish, slack, banned, caution)
            if plan is None or not slack or min(map(self.gauge.width, plan)) >= slack:
                return plan
        return None

    def _search(
        self, start: Node, wish: Wish, slack: int, banned: Collection[Edge], caution: int
    ) -> list[Edge] | None:
        """The quickest route by edges that are not known to have less than `slack`."""
        gauge, speed = self.gauge, self.survey.atlas.rig.feel.run_speed
        order, barred = count(), set(banned)
        came_by: dict[Node, tuple[Node, Edge] | None] = {start: None}
        heap: list[tuple[int, int, Node, Edge]] = []

        def offer(node: Node, x: int, so_far: int) -> None:
            walks = node.place.restful
            for edge in self.survey.edges[node]:
                known = gauge.if_known(edge)
                if edge not in barred and not (known and gauge.width(edge) < slack):
                    ticks = _duration(edge) + walks * abs(edge.take_off - x) // speed
                    ticks = so_far + (ticks // 2 if edge in self.trodden else ticks)
                    heappush(heap, (ticks + (0 if known else caution), next(order), node, edge))

        offer(start, start.place.middle, 0)
        while heap:
            ticks, _, node, edge = heappop(heap)
            if wish(edge):
                route = [edge]
                while before := came_by[node]:
                    node, edge = before
                    route.append(edge)
                return route[::-1]
            if (there := edge.leads_to(node)) and there not in came_by:
                came_by[there] = node, edge
                offer(there, edge.landing, ticks)
        return None


def _duration(edge: Edge) -> int:
    """Roughly the ticks from the take-off, with any wait before it, to the arrival."""
    ticks = edge.ticks + _FUSS * (edge.move.act is not Act.GLIDE)
    if edge.source.kind is Kind.WIND:
        ticks += edge.press
    if edge.source.moves or (edge.target and edge.target.moves):
        ticks += min(edge.cycle, 600) // 4
    return ticks
