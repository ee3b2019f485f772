"""What a toy's file of looks declares, as `LOOKS`. The file has the name of the toy's class."""

from collections.abc import Callable, Mapping
from enum import IntEnum, auto
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from pygame import Rect

from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.reaction import Reaction

OVERHANG = 190

Painter = Callable[[Canvas, Moment, int, Any], None]
"""Draws one coat of a toy, given its index and the toy."""


class Depth(IntEnum):
    """From back to front. Danger comes last, so that nothing hides it."""

    TRACK = auto()
    GLOW = auto()
    WIND = auto()
    """This and those before it are around a toy, and are left out of its picture in Tiled."""
    SIGN = auto()
    LANDMARK = auto()
    FIXTURE = auto()
    RIDE = auto()
    TREASURE = auto()
    DANGER = auto()
    STOMPED = auto()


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


def _draw_box(canvas: Canvas, moment: Moment, index: int, toy: Any) -> None:
    """Stands in for the looks of a toy that has none yet."""
    canvas.fill("#ff8fb1", moment.rect(toy))


def looks_of(name: str) -> Looks:
    if not find_spec(f"game.view.toys.{name}"):
        return Looks({Depth.FIXTURE: _draw_box})
    looks: Looks = import_module(f"game.view.toys.{name}").LOOKS
    return looks
