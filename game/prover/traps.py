"""Reads a survey for where a player can get to, and where they would then be stuck."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from game.prover.graph import Node
from game.prover.pilot import Act
from game.prover.places import Kind
from game.prover.survey import Survey


def reached(survey: Survey, start: Node) -> list[Node]:
    """Every node that `start` leads to, nearest first."""
    return _spread([start], lambda node: _onward(survey, node))


def visited(survey: Survey, start: Node) -> list[Node]:
    """Like `reached`, for a player who does not leap over a key that lies on the floor."""
    return _spread([start], lambda node: _taking_keys(survey, node))


def can_finish(survey: Survey) -> set[Node]:
    """The nodes from which the goal can be reached."""
    return set(_leading_to(survey, _goals(survey), respawning=False))


def stuck(survey: Survey, start: Node) -> list[Node]:
    """The footings that a player can get to, and neither finish nor respawn from.

    In a level that cannot be finished at all, there are none.
    """
    if start not in can_finish(survey):
        return []
    exits = [node for node in survey.edges if None in survey.respawns.get(node.place, ())]
    free = set(_leading_to(survey, _goals(survey) + exits, respawning=True))
    return [node for node in visited(survey, start) if node not in free and node.place.restful]


def _goals(survey: Survey) -> list[Node]:
    return [node for node in survey.edges if node.place.kind is Kind.GOAL]


def _onward(survey: Survey, node: Node) -> Iterator[Node]:
    return (there for edge in survey.edges[node] if (there := edge.leads_to(node)))


def _taking_keys(survey: Survey, node: Node) -> Iterable[Node]:
    for edge in survey.edges[node]:
        strolls = edge.target is node.place and edge.move.act is Act.GLIDE
        if strolls and edge.gains & ~node.keys:
            return [Node(node.place, node.keys | edge.gains)]
    return _onward(survey, node)


def _leading_to(survey: Survey, ends: list[Node], *, respawning: bool) -> list[Node]:
    sources: dict[Node, list[Node]] = defaultdict(list)
    for node in survey.edges:
        for there in _onward(survey, node):
            sources[there].append(node)
        for place in survey.respawns.get(node.place, ()) if respawning else ():
            if place:
                sources[Node(place, node.keys)].append(node)
    return _spread(ends, lambda node: sources[node])


def _spread(starts: list[Node], neighbours: Callable[[Node], Iterable[Node]]) -> list[Node]:
    found, seen = list(starts), set(starts)
    for node in found:
        for there in neighbours(node):
            if there not in seen:
                seen.add(there)
                found.append(there)
    return found
