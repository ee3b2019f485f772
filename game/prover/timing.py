"""The timing of a real run: easing its presses as it is made, and measuring them afterwards."""

from itertools import groupby

from game.prover.graph import Graph
from game.prover.links import Links
from game.prover.outcome import Jump
from game.prover.pilot import Leg, Pilot
from game.prover.presses import UNTIMED, MovablePress
from game.prover.slack import chance_to_pass, shifted, slack_of
from game.prover.target import Target
from game.sim.buttons import JUMP, UP

HOP_TICKS = 40
"""What a press counts for, in ticks of route, when it leads nowhere that walking does not."""
_TIGHT_TICKS = 400
"""The same for each tick of slack that a link lacks,"""
_CLOSE_CALL_TICKS = 30
"""and for passing within `_MARGIN` ticks of harm."""
_MARGIN = 5
_CRAMPED = 2400
"""A press that is tight only because of how the run arrives counts for this over its slack."""
_AMPLE = 20
"""Presses are kept half this many ticks from the ends of their windows, if they can be."""


class Timing:
    def __init__(self, pilot: Pilot, graph: Graph, prizes: int) -> None:
        self._pilot, self._graph, self._prizes = pilot, graph, prizes
        self.links = Links(pilot, graph, prizes)
        self._jumps: dict[Leg, list[Jump]] = {}

    def ease(self, leg: Leg, slack: int, least: int = 0) -> tuple[Leg, int]:
        """The leg with its presses clear of their windows' ends, and the cost of what it lacks.

        A hop along one footing costs as much as a tight link if it has less slack than `least`.
        """
        pilot, links = self._pilot, self.links
        if link := links.of_leg(leg):
            links.improve(link, 0, leg)
            if penalty := shortfall(links.width(link), slack):
                return leg, penalty
        penalty = 0 if link and not leg.taken & self._prizes else HOP_TICKS * len(leg.presses)
        wanted, number = min(slack, _AMPLE if link else 2 * _AMPLE), 0
        target = Target(pilot, self._graph, leg, self._prizes)
        while number < len(leg.presses):
            press = MovablePress(pilot, target, leg, number)
            number += 1
            if press.reaches(-wanted // 2) and press.at(-wanted // 2) and press.at(wanted // 2):
                continue
            first, last, width = press.span(wanted)
            room = min(wanted, last - first) // 2
            if shift := max(first + room, min(last - room, 0)):
                leg = press.at(shift) or leg
            if width < wanted:
                penalty += (0 if link else HOP_TICKS) + _CRAMPED // width - _CRAMPED // wanted
                penalty += 0 if link else shortfall(width, min(least, wanted))
        assert leg.before
        if _passes(leg) and not leg.presses and leg.before.world.players[0].grounded:
            for ticks in (-_MARGIN, _MARGIN):
                *_, end = pilot.replay(shifted(pilot, leg.before.world, ticks), leg.buttons)
                penalty += _CLOSE_CALL_TICKS * bool(end.players[0].away)
        return leg, penalty

    def measure(self, run: Leg, wanted: int) -> list[Jump]:
        """Each press of a run, and each moment at which it has to set off, with its slack."""
        jumps: list[Jump] = []
        for passes, group in groupby(run.history()[1:], _passes):
            legs = list(group)
            for leg in legs:
                if leg not in self._jumps:
                    self._jumps[leg] = self._jumps_of(leg, wanted)
                jumps += self._jumps[leg]
            if passes and not any(leg.presses or self.links.of_leg(leg) for leg in legs):
                assert legs[0].before
                start, buttons = legs[0].before.world, b"".join(leg.buttons for leg in legs)
                if (slack := chance_to_pass(self._pilot, start, buttons)) < UNTIMED:
                    jumps.append(Jump("go", start.tick, legs[-1].world.tick, slack))
        return jumps

    def _jumps_of(self, leg: Leg, wanted: int) -> list[Jump]:
        if link := self.links.of_leg(leg):
            self.links.improve(link, max(wanted, _AMPLE), leg)
            slack = self.links.slacks[link]
        elif leg.presses:
            target = Target(self._pilot, self._graph, leg, self._prizes)
            slack = slack_of(self._pilot, target, leg, as_played=leg.clocked)
        else:
            return []
        began, end = leg.world.tick - len(leg.buttons), leg.world.tick
        jumps = [
            Jump("jump", began + at, end, _timed(slack.jump))
            if button == JUMP
            else Jump("up" if button == UP else "grab", began + at, end, _timed(slack.grab))
            for at, button in leg.presses
        ]
        if slack.go < min(slack.jump, slack.grab):
            jumps.append(Jump("go", jumps[0].tick if jumps else began, end, slack.go))
        return jumps


def shortfall(width: int, wanted: int) -> int:
    """What a link that is narrower than wanted counts for, in ticks of route."""
    return 0 if width >= wanted else _TIGHT_TICKS * (2 + min(wanted - width, 30))


def _timed(slack: int) -> int | None:
    return slack if slack < UNTIMED else None


def _passes(leg: Leg) -> bool:
    """Whether the robot moves past something that keeps time."""
    return leg.clocked and any(leg.buttons)
