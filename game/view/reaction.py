"""How an event is seen and felt. A toy's looks give one for each of its own events."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.view.particles import Particles


class Impact(NamedTuple):
    """Where an event happened, and how hard, in units."""

    x: float
    y: float
    amount: float
    box: Rect
    """Of the toy concerned, where it was placed; empty if there is none."""
    age: int = 0
    """Ticks since it happened."""


class Rumble(NamedTuple):
    heavy: float
    light: float
    milliseconds: int
    everyone: bool = False
    """Whether all pads shake, or only that of the player it happened to."""


class Reaction(NamedTuple):
    throws: Callable[[Particles, Impact], None] | None = None
    """Puts particles in the air, at once and on each further tick that the reaction `lasts`."""
    lasts: int = 0
    shake: float = 0
    """How far the camera is jolted, in units."""
    delight: int = 0
    """For how many ticks the robot beams."""
    rumble: Rumble | None = None
    thump: float = 0
    """How far the camera dips and springs back, in units. Living scenery near by jumps, too."""
