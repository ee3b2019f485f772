"""Findings in words, for the person who made the level."""

from game.prover.findings import DeadEnd, Errand, Findings, Route, Spot, Trap
from game.sim.units import TICKS_PER_SECOND

_MOST_LISTED = 12
_PRESSES = {"jump": "the jump", "grab": "the grab", "go": "setting off"}


def headline(name: str, findings: Findings) -> str:
    verdict = "proved" if findings.proved else "not found"
    route = f": {_route(findings.route)}" if findings.route else ""
    if findings.route and not findings.proved:
        return f"{name} on {findings.feel}: not found from every checkpoint. From the start{route}"
    return f"{name} on {findings.feel}: {verdict}{route}"


def details(findings: Findings) -> list[str]:
    """A line for each fact. Those that need the maker's attention begin with "!"."""
    lines = _dead_end(findings.dead_end) if findings.dead_end else []
    if findings.route and findings.checkpoints:
        stretches = ", ".join(_seconds(ticks) for ticks in findings.stretches)
        lines.append(f"  start to checkpoints to goal: {stretches}")
    for checkpoint in findings.checkpoints if findings.route else ():
        name = f"checkpoint {checkpoint.number} at {_spot(checkpoint.at)}"
        if checkpoint.route is None:
            lines.append(f"! {name}: no way on was found")
        elif findings.route and checkpoint.passed is None:
            lines.append(f"  {name}: has a way on, but the main route does not pass it")
    lines += [_star(star) for star in findings.stars]
    if missed := findings.untouched_gems:
        places = _some([_spot(spot) for spot in missed])
        lines.append(f"! gems: {len(missed)} of {findings.gems} not touched, at {places}")
    elif findings.gems:
        lines.append(f"  gems: all {findings.gems} touched")
    lines += [_trap(trap) for trap in findings.traps[:_MOST_LISTED]]
    if (more := len(findings.traps) - _MOST_LISTED) > 0:
        lines.append(f"! traps: {more} more")
    elif findings.route and not findings.traps:
        lines.append("  traps: none found")
    return lines


def _route(route: Route) -> str:
    press = route.tightest
    if press is None:
        return f"{_seconds(route.ticks)}, with no timed press"
    where = f"{_PRESSES[press.button]} at {_spot(press.at)}, on tick {press.tick}"
    return f"{_seconds(route.ticks)}, slack {press.slack} ({where})"


def _star(star: Errand) -> str:
    name = f"star {star.number} at {_spot(star.at)}"
    if star.route is None:
        return f"! {name}: not found"
    if star.hurts:
        return f"! {name}: {_route(star.route)}, but no way was found to survive it"
    return f"  {name}: {_route(star.route)}"


def _trap(trap: Trap) -> str:
    without = f" without the {' and '.join(trap.lacking)} key" if trap.lacking else ""
    where = f"from {_spot((trap.left, trap.y))} to {_spot((trap.right, trap.y))}"
    return f"! trap {where}: no way out or respawn was found{without}"


def _dead_end(end: DeadEnd) -> list[str]:
    lines = [f"! the furthest footing reached is at {_spot(end.footing)}"]
    if end.aim:
        missed = f"fell {end.short_by:g} tiles short" if end.short_by else "did not get there"
        lines.append(f"! the best jump from it toward {_spot(end.aim)} {missed}")
    lines += [f"! the {lock} key was not reached" for lock in end.locked]
    return lines


def _some(items: list[str]) -> str:
    more = len(items) - _MOST_LISTED
    return " ".join(items[:_MOST_LISTED]) + (f" and {more} more" if more > 0 else "")


def _spot(spot: Spot) -> str:
    return f"({spot[0]:g}, {spot[1]:g})"


def _seconds(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:.1f} s"
