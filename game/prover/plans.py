"""Plans the most forgiving way over the graph."""

from collections.abc import Callable, Collection, Sequence
from heapq import heapify, heappop, heappush
from math import inf
from typing import NamedTuple

from game.prover.graph import Distances, Edge, Place, distances
from game.prover.links import Links
from game.prover.presses import UNTIMED
from game.prover.timing import HOP_TICKS, shortfall

_UNMEASURED_TICKS = 30
"""What a link that has not been measured counts for, once planning is done."""
_BEYOND = 300


class Plan(NamedTuple):
    last: Sequence[Edge]
    """The edges that it may end with."""
    slack: int
    """How wide its links should be."""
    far: Distances
    """How far each place is from its end."""


class Planner:
    def __init__(self, links: Links) -> None:
        self._links = links

    def widest(
        self, starts: Collection[Place], last: Sequence[Edge], most: int = UNTIMED, *, local: bool
    ) -> Plan:
        """The way from any of `starts` with the most slack. A `local` one covers little else.

        Only the links that a plan relies on are measured, and then it is planned again.
        """
        while True:
            slack = min(self._most_slack(starts, last), most)
            far, ways = distances(last, self.cost(slack, 0), _past(starts) if local else None)
            place = min((each for each in starts if each in far), key=far.__getitem__, default=None)
            changed = False
            while place:
                edge = ways[place]
                if link := self._links.of_edge.get(edge):
                    changed |= self._links.improve(link, slack)
                place = None if edge in last else edge.target
            if not changed:
                return self.quickest(last, slack, starts if local else ())

    def quickest(
        self, last: Sequence[Edge], slack: int = 0, starts: Collection[Place] = ()
    ) -> Plan:
        """The way that avoids links known to have less than `slack`, from anywhere or `starts`."""
        return Plan(last, slack, distances(last, self.cost(slack), _past(starts))[0])

    def cost(self, slack: int, unmeasured: int = _UNMEASURED_TICKS) -> Callable[[Edge], float]:
        of_edge, slacks, width = self._links.of_edge, self._links.slacks, self._links.width

        def cost(edge: Edge) -> float:
            if (link := of_edge.get(edge)) is None:
                return edge.cost + HOP_TICKS * edge.pressed
            doubt = shortfall(width(link), slack) if link in slacks else unmeasured
            return edge.cost + doubt + (HOP_TICKS * edge.pressed if edge.prizes else 0)

        return cost

    def _most_slack(self, starts: Collection[Place], last: Sequence[Edge]) -> int:
        """The most that any way can have, hoping for the best of links not yet measured."""

        def width(edge: Edge) -> int:
            return self._links.width(link) if (link := self._links.of_edge.get(edge)) else UNTIMED

        queue = [(-width(edge), 0, edge.source.number, edge.source) for edge in last]
        heapify(queue)
        seen: set[Place] = set()
        while queue:
            least, hops, _, place = heappop(queue)
            if place in starts:
                return -least
            if place not in seen:
                seen.add(place)
                for edge in place.entrances:
                    if edge.source not in seen:
                        narrowest = max(least, -width(edge))
                        heappush(queue, (narrowest, hops + 1, edge.source.number, edge.source))
        return 0


def _past(starts: Collection[Place]) -> Callable[[Place, float], bool]:
    """Stops a search for distances a little way past the first of `starts` that it meets."""
    first = inf

    def enough(place: Place, distance: float) -> bool:
        nonlocal first
        if place in starts:
            first = min(first, distance)
        return distance > first + _BEYOND

    return enough
