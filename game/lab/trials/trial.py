"""What a trial is, and the pieces that its level and its attempt are made from."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from game.sim.buttons import JUMP, RIGHT
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.party import begin
from game.sim.step import step
from game.sim.toy import Toy
from game.sim.toys.goal import Goal
from game.sim.toys.spikes import Spikes
from game.sim.units import TILE, UNIT, Box

FLOOR = 14 * TILE
WIDTH, HEIGHT = 30 * TILE, 17 * TILE
AFTERMATH = 90
"""Ticks after the press by which an attempt has succeeded, if it ever will."""

Attempt = Callable[[Feel, int], bool]
"""Whether a task is done, given a feel and a choice."""


class AidTrial(NamedTuple):
    aid: str
    title: str
    keys: tuple[str, ...]
    """The keys of a feel that switch this aid off."""
    task: str
    unit: Literal["ticks", "units"]
    choices: range
    """Every tick or place worth trying. Those outside it fail."""
    attempt: Attempt


def ground(left: int, right: int, height: int = 0) -> Box:
    """Solid ground between two columns, raised by `height` tiles."""
    return Box(left * TILE, FLOOR - height * TILE, right * TILE, HEIGHT)


def room(
    solids: Iterable[Box], toys: Iterable[Toy] = (), height: int = 0, kit: str | None = None
) -> Level:
    """A level that begins one tile from its left side, `height` tiles above the floor."""
    return Level(WIDTH, HEIGHT, (TILE, FLOOR - height * TILE), solids, toys=toys, kit=kit)


def finish(on: Box) -> Goal:
    """A goal that only feet standing on this ground can touch."""
    return Goal(Box(on.left + UNIT, on.top - UNIT, on.right, on.top))


def spikes(left: int, right: int, height: int = 0) -> list[Toy]:
    base = FLOOR - height * TILE
    return [*Spikes(Box(left * TILE, base - TILE, right * TILE, base)).pieces()]


def succeeds(
    level: Level, feel: Feel, buttons: Iterable[int], wanted: str, times: int = 1, x: int = 0
) -> bool:
    """Whether the `wanted` event happens so many times before any harm, starting `x` units on."""
    world = begin(level)
    world = world._replace(players=(world.players[0]._replace(x=level.start[0] + x * UNIT),))
    for held in buttons:
        world, events = step(level, (feel,), world, (held,))
        for event in events:
            if event.kind == "hurt":
                return False
            times -= event.kind == wanted
        if times <= 0:
            return True
    return False


def timed(
    level: Level, wanted: str, times: int = 1, before: int = RIGHT, press: int = RIGHT | JUMP
) -> Attempt:
    """Hold `before` until the chosen tick, and `press` from then on."""

    def attempt(feel: Feel, tick: int) -> bool:
        buttons = [before] * (tick - 1) + [press] * AFTERMATH
        return succeeds(level, feel, buttons, wanted, times)

    return attempt


def placed(level: Level, wanted: str, press: int = JUMP) -> Attempt:
    """Stand at the chosen place, and hold `press`."""
    return lambda feel, x: succeeds(level, feel, [press] * 30, wanted, x=x)
