"""Finds one route: plans it, drives it, and plans again if the drive went worse than planned."""

from game.prover.driver import Driver
from game.prover.planner import Planner, Wish
from game.prover.survey import Edge, Node
from game.prover.trail import Trail

_MOST_FAILURES = 10
_MOST_RETHINKS = 3


def most_forgiving(planner: Planner, driver: Driver, start: Node, wish: Wish) -> Trail | None:
    """The route with the most slack that could be found."""
    banned: set[Edge] = set()
    best: Trail | None = None
    rethinks = 0
    while len(banned) < _MOST_FAILURES and rethinks <= _MOST_RETHINKS:
        slack = planner.widest(start, wish, banned)
        plan = planner.quickest(start, wish, slack, banned) if slack else None
        if plan is None or (best and slack <= best.slack):
            break
        driven = driver.drive(plan, slack)
        if isinstance(driven, Edge):
            banned.add(driven)
            continue
        if best is None or driven.slack > best.slack:
            best = driven
        rethinks += 1
        for mark in driven.all_marks():
            planner.gauge.mark_down(mark.edge, mark.slack)
    return best


def any_route(
    planner: Planner, driver: Driver, start: Node, wish: Wish, slack: int = 0
) -> Trail | None:
    """A quick route, by edges with at least `slack` if there is one."""
    banned: set[Edge] = set()
    while len(banned) < _MOST_FAILURES:
        plan = planner.quickest(start, wish, slack, banned)
        plan = plan or planner.quickest(start, wish, 0, banned)
        if plan is None:
            break
        driven = driver.drive(plan, 0)
        if isinstance(driven, Trail):
            return driven
        banned.add(driven)
    return None
