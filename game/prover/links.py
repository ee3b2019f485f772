"""The ways from one footing to another, and the slack of each at its best."""

from collections import defaultdict
from collections.abc import Hashable

from game.prover.graph import Edge, Graph
from game.prover.pilot import Leg, Pilot
from game.prover.places import PlaceKey
from game.prover.presses import UNTIMED
from game.prover.slack import Slack, at_best_moment, slack_of
from game.prover.target import Target

Link = Hashable
_WORTH_WAITING = 24
"""A link with less slack than this is also tried at the best moment of its cycle."""


class Links:
    """Measures a link with a full run-up at a good moment, and only when it is asked about."""

    def __init__(self, pilot: Pilot, graph: Graph, prizes: int) -> None:
        self._pilot, self._graph, self._prizes = pilot, graph, prizes
        self.of_edge: dict[Edge, Link] = {}
        """An edge along one footing has none."""
        self.slacks: dict[Link, Slack] = {}
        edges: dict[Link, list[Edge]] = defaultdict(list)
        for place in graph.places.values():
            for edge in place.edges:
                if edge.hurts or (edge.finishes and not edge.pressed):
                    continue
                target = edge.target.key if edge.target else None
                if link := self._between(place.key, target, edge.prizes):
                    self.of_edge[edge] = link
                    edges[link].append(edge)
        self._untried = {link: _likeliest(each) for link, each in edges.items()}

    def of_leg(self, leg: Leg) -> Link | None:
        assert leg.before
        if leg.hurt or (leg.world.finished and not leg.presses):
            return None
        one, other = (
            self._pilot.places.key(each.world, each.thrown_by) for each in (leg.before, leg)
        )
        return self._between(one, None if leg.world.finished else other, leg.taken & self._prizes)

    def width(self, link: Link) -> int:
        """The least slack in a link that has been measured, and otherwise no limit."""
        return min(self.slacks[link]) if link in self.slacks else UNTIMED

    def improve(self, link: Link, wanted: int, also: Leg | None = None) -> bool:
        """Measure a link from more starts until it is as wide as `wanted`. Say if any were left.

        `also` is one more way to make it, which the graph does not have.
        """
        untried, measured = self._untried.get(link), False
        while untried and self._lacks(link, wanted):
            edge, measured = untried.pop(0), True
            if leg := self._pilot.play(edge.start, edge.move):
                self._measure(link, leg, wanted)
        if also and self._lacks(link, wanted):
            self._measure(link, also, wanted)
        return measured

    def _lacks(self, link: Link, wanted: int) -> bool:
        return link not in self.slacks or self.width(link) < wanted

    def _measure(self, link: Link, leg: Leg, wanted: int) -> None:
        pilot, target = self._pilot, Target(self._pilot, self._graph, leg, self._prizes)
        slacks = [slack_of(pilot, target, leg)]
        is_tight = leg.clocked and min(slacks[0]) < min(wanted, _WORTH_WAITING)
        if is_tight and (better := at_best_moment(pilot, target, leg)):
            slacks.append(slack_of(pilot, target, better))
        self.slacks[link] = max(self.slacks.get(link, slacks[0]), *slacks, key=min)

    def _between(self, one: PlaceKey, other: PlaceKey | None, prizes: int) -> Link | None:
        """With no `other`, the link that finishes the level."""
        source = self._graph.footing(one.stance)
        if other is None:
            return source, None
        target, gained = self._graph.footing(other.stance), other.progress - one.progress
        return (source, target, gained, prizes) if source != target or gained or prizes else None


def _likeliest(edges: list[Edge]) -> list[Edge]:
    """A few, from different places and with the fewest presses, the middling ones first."""
    fewest = min(edge.pressed for edge in edges)
    plainest = [edge for edge in edges if edge.pressed == fewest]
    by_place = list({edge.source: edge for edge in reversed(plainest)}.values())
    by_place.sort(key=lambda edge: edge.source.feet)
    count = len(by_place)
    picks = dict.fromkeys(by_place[count * part // 6] for part in (3, 1, 5))
    others = [edge for edge in edges if edge.pressed != fewest and edges[0].clocked][:1]
    return [*picks, *others]
