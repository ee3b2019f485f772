"""What a toy's file of looks declares, as `LOOKS`. The file has the name of the toy's class."""

from collections.abc import Callable, Mapping
from enum import IntEnum, auto
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from pygame import Rect

from game.view.canvas import Canvas, Point
from game.view.moment import Moment
from game.view.particles import Particles
from game.view.reaction import Reaction

OVERHANG = 190

Painter = Callable[[Canvas, Moment, int, Any], None]
"""Draws one coat of a toy, given its index and the toy."""
Trail = Callable[[Particles, Moment, int, Any], None]
"""Decorates a tick that a toy was awake for."""


class Depth(IntEnum):
    """From back to front. Danger comes late, so that nothing hides it."""

    TRACK = auto()
    GLOW = auto()
    WIND = auto()
    """This and those before it are around a toy, and are left out of its picture in Tiled."""
    DEPTHS = auto()
    BOSS = auto()
    """Its body is harmless, so it hides nothing that is not."""
    GROUND = auto()
    SIGN = auto()
    LANDMARK = auto()
    FIXTURE = auto()
    RIDE = auto()
    TREASURE = auto()
    DANGER = auto()
    LAUNCHER = auto()
    """So that a cork comes out of it."""
    STOMPED = auto()
    BADGE = auto()
    """This and those after it are drawn even over a maker's own art for the toy."""
    WARNING = auto()
    WATER = auto()
    """This alone is in front of the robots."""


class Looks(NamedTuple):
    coats: Mapping[Depth, Painter]
    reactions: Mapping[str, Reaction] = {}
    """By kind of event."""
    overhang: int = OVERHANG
    """The furthest that it is drawn outside its extent, in units."""
    roaming: Painter | None = None
    """Draws it while it is awake, in front of all coats, however far it is from its place."""
    portrait: Callable[[Canvas, Rect], None] | None = None
    """Draws it for Tiled, if its coats would not do."""
    badge: Point | None = (0.5, 0.5)
    """Where in its box, as shares of that, the badge of its channel goes."""
    trail: Trail | None = None
    local: bool = False
    """Whether it is heard and felt only while it is on the stage, as what acts by itself is."""


@cache
def looks_of(name: str) -> Looks:
    looks: Looks = import_module(f"game.view.toys.{name}").LOOKS
    return looks
