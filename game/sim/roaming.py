"""Toys that move by their state, and the waking of whatever comes into sight."""

from typing import NamedTuple

from game.sim.tick import SIGHT_X, SIGHT_Y, Tick
from game.sim.units import Box, Point
from game.sim.world import AIR

ROUSE_TICKS = 16
"""Toys are roused once in this many ticks, which is why sight reaches well past the stage."""


class Roam(NamedTuple):
    """The state of a toy that `roams`. (x, y) is the middle of its base."""

    x: int
    y: int
    vx: int = 0
    vy: int = 0
    on: int = AIR
    moved: Point = (0, 0)
    """How far it went, for whatever reason, in the tick numbered `moved_at`."""
    moved_at: int = 0
    phase: str = ""
    age: int = 0
    """Ticks spent in this phase."""
    way: int = 0
    aim: Point = (0, 0)
    """Where its feet are bound for or, for a crate out of sight, where its carrier's were."""
    mild: int = 0
    """Ticks for which it cannot hurt, having just been stomped or kicked."""
    checkpoint: int | None = None
    """The one that had been reached when it last moved."""
    kept: Point | None = None
    """Where it was when that was reached, if not at its place."""

    def begin(self, phase: str) -> "Roam":
        return self._replace(phase=phase, age=0)


def rouse_toys(tick: Tick) -> None:
    """Offer each sleeping toy in sight of a robot the chance to wake."""
    level = tick.level
    found: set[int] = set()
    for robot in tick.robots:
        x, y = robot.x, robot.y
        found.update(level.stirring_near(x, y, SIGHT_X))
        if tick.strays:
            found |= tick.strays.around(Box(x - SIGHT_X, y - SIGHT_Y, x + SIGHT_X, y + SIGHT_Y))
    for index in sorted(found.difference(tick.awake)):
        level.toys[index].rouse(tick, index)
