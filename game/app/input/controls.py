"""The words that the rest of the input code speaks."""

from typing import Literal, NamedTuple

KEYBOARD = -1
"""The keyboard's device number. Pads have SDL's instance ids, which are never negative."""


class Control(NamedTuple):
    """A key, a pad's button or one direction of a stick, going down or coming up.

    Keys are named by position on a US keyboard (`w`, `space`), and pads' controls as SDL names
    them (`a`, `dpup`, `leftx-`).
    """

    device: int
    name: str
    down: bool


class Pointer(NamedTuple):
    """Something the mouse did, and where on the stage."""

    kind: Literal["move", "drag", "press", "release"]
    at: tuple[int, int]


Verb = Literal["left", "right", "up", "down", "confirm", "back", "pause"]


class Command(NamedTuple):
    """What a menu is asked to do. `repeat` marks the later steps of a held direction."""

    verb: Verb
    device: int = KEYBOARD
    repeat: bool = False
