"""Findings in words for the person who made the level, and as plain data for their scripts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from game.prover.findings import DeadEnd, Errand, Findings, Route, Spot, Trap
from game.prover.plays import tiles
from game.sim.units import TICKS_PER_SECOND, TILE, UNIT
from game.tiled import LoadedMap

_MOST_LISTED = 12
_PRESSES = {"jump": "the jump", "grab": "the grab", "up": "pressing up", "go": "setting off"}


def summary(findings: Findings) -> dict[str, Any]:
    """What `--json` and the API give."""
    route, found = findings.route, msgspec.json.decode(msgspec.json.encode(findings))
    return {
        "feel": findings.feel,
        "verdict": findings.verdict,
        "ticks": route.ticks if route else None,
        "slack": route.slack if route else None,
        "tightest": found["route"]["tightest"] if route else None,
        "stretches": findings.stretches,
        **{key: found[key] for key in ("checkpoints", "stars", "gems", "untouched_gems", "traps")},
        **{key: found[key] for key in ("dead_end", "above_top", "own_run")},
    }


def shortcomings(findings: Findings, *, strict: bool, least_slack: int) -> list[str]:
    """Why a level that can be finished still falls below what its maker asks of it."""
    faults = []
    if strict:
        lost = [star.number for star in findings.stars if star.route is None]
        faults += [f"star {number} was not reached" for number in lost]
        faults += ["it has a trap"] * bool(findings.traps)
        faults += ["a route goes above the top of the map"] * bool(findings.above_top)
        faults += ["a checkpoint has no way on"] * (findings.own_run and not findings.proved)
    if findings.route and (slack := findings.route.slack) is not None and slack < least_slack:
        faults.append(f"its slack is {slack}, which is less than {least_slack}")
    return faults


class Report:
    """Places are given as Tiled shows them in the `loaded` map, if there is one."""

    def __init__(self, findings: Findings, loaded: LoadedMap | None = None) -> None:
        self._loaded, self._findings = loaded, findings
        boxes = (toy.box for toy in (loaded.level.toys if loaded else ()) if toy.role)
        self._exact = {tiles(*at): at for box in boxes for at in (box.feet, box.centre)}
        """The places of toys, which findings only know to a tenth of a tile."""

    def headline(self, name: str) -> str:
        findings = self._findings
        verdict = "proved" if findings.proved else "not found"
        route = f": {self._route(findings.route)}" if findings.route else ""
        if findings.route and not findings.proved:
            verdict = "not found from every checkpoint. From the start"
        return f"{name} on {findings.feel}: {verdict}{route}"

    def details(self, trap_replays: Sequence[Path] = ()) -> list[str]:
        """A line for each fact. Those that need the maker's attention begin with "!"."""
        findings = self._findings
        lines = self._dead_end(findings.dead_end) if findings.dead_end else []
        if findings.own_run:
            lines.append("  the main route is a run of your own")
        if findings.above_top:
            where = self._spot(findings.above_top)
            lines.append(f"! a route goes above the top of the map, out of sight, at {where}")
        if findings.route and findings.checkpoints:
            stretches = ", ".join(_seconds(ticks) for ticks in findings.stretches)
            lines.append(f"  start to checkpoints to goal: {stretches}")
        for checkpoint in findings.checkpoints if findings.route else ():
            name = f"checkpoint {checkpoint.number} at {self._spot(checkpoint.at)}"
            if checkpoint.route is None:
                lines.append(f"! {name}: no way on was found")
            elif checkpoint.passed is None:
                lines.append(f"  {name}: has a way on, but the main route does not pass it")
        lines += [self._star(star) for star in findings.stars]
        if missed := findings.untouched_gems:
            places = _some([self._spot(spot) for spot in missed])
            lines.append(f"! gems: {len(missed)} of {findings.gems} not touched, at {places}")
        elif findings.gems:
            lines.append(f"  gems: all {findings.gems} touched")
        for number, trap in enumerate(findings.traps[:_MOST_LISTED]):
            way_in = f". The way in: {trap_replays[number]}" if trap_replays else ""
            lines.append(self._trap(trap) + way_in)
        if (more := len(findings.traps) - _MOST_LISTED) > 0:
            lines.append(f"! traps: {more} more")
        elif findings.route and not findings.traps:
            lines.append("  traps: none found")
        return lines

    def _route(self, route: Route) -> str:
        press = route.tightest
        if press is None:
            return f"{_seconds(route.ticks)}, with no timed press"
        where = f"{_PRESSES[press.button]} at {self._spot(press.at)}, on tick {press.tick}"
        return f"{_seconds(route.ticks)}, slack {press.slack} ({where})"

    def _star(self, star: Errand) -> str:
        name = f"star {star.number} at {self._spot(star.at)}"
        if star.route is None:
            return f"! {name}: not found"
        if star.hurts:
            return f"! {name}: {self._route(star.route)}, but no way was found to survive it"
        return f"  {name}: {self._route(star.route)}"

    def _trap(self, trap: Trap) -> str:
        without = f" without the {' and '.join(trap.lacking)} key" if trap.lacking else ""
        where = f"from {self._spot((trap.left, trap.y))} to {self._spot((trap.right, trap.y))}"
        return f"! trap {where}: no way out or respawn was found{without}"

    def _dead_end(self, end: DeadEnd) -> list[str]:
        lines = [f"! the furthest footing reached is at {self._spot(end.footing)}"]
        if end.aim:
            missed = f"fell {end.short_by:g} tiles short" if end.short_by else "did not get there"
            lines.append(f"! the best jump from it toward {self._spot(end.aim)} {missed}")
        lines += [f"! the {lock} key was not reached" for lock in end.locked]
        return lines

    def _spot(self, spot: Spot) -> str:
        """In the map's own tiles and pixels, as Tiled's status bar and properties show them."""
        if self._loaded is None:
            return f"({spot[0]:g}, {spot[1]:g})"
        x, y = self._exact.get(spot) or (spot[0] * TILE, spot[1] * TILE)
        x, y = self._loaded.in_tiled(x / UNIT, y / UNIT)
        document = self._loaded.scenery.document
        column, row = round(x / document.tile_width, 1), round(y / document.tile_height, 1)
        return f"({column:g}, {row:g}) tiles = ({round(x)}, {round(y)}) px"


def _some(items: list[str]) -> str:
    more = len(items) - _MOST_LISTED
    return ", ".join(items[:_MOST_LISTED]) + (f" and {more} more" if more > 0 else "")


def _seconds(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:.1f} s"
