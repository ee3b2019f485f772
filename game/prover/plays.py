"""Turns a run of legs into a play to keep, and a play into the route that is reported."""

from game.prover.findings import Press, Route, Spot
from game.prover.outcome import Play
from game.prover.pilot import Leg, Pilot
from game.sim.units import TILE


def play_of(pilot: Pilot, run: Leg, ends_with: str | None) -> Play:
    """Plays it afresh from its first world. One that finishes stops at the goal."""
    first, *legs = run.history()
    buttons = b"".join(leg.buttons for leg in legs)
    worlds = [first.world, *pilot.replay(first.world, buttons)]
    assert worlds[-1] == run.world, "a run is real play from end to end"
    return Play(list(buttons), [world.players[0][:2] for world in worlds], [], ends_with)


def route_of(play: Play) -> Route:
    timed = [(jump.slack, jump) for jump in play.jumps if jump.slack is not None]
    if not timed:
        return Route(len(play.buttons), None)
    slack, jump = min(timed, key=lambda each: each[0])
    assert jump.button != "short"
    press = Press(jump.button, jump.tick + 1, tiles(*play.path[jump.tick]), slack)
    return Route(len(play.buttons), press)


def tiles(x: int, y: int) -> Spot:
    return round(x / TILE, 1), round(y / TILE, 1)
