"""The properties that a level maker sets in Tiled, and how a toy declares one as a field."""

from collections.abc import Hashable, Mapping
from dataclasses import field
from typing import Any, NamedTuple

from game.sim.units import TICKS_PER_SECOND, UNIT


class Number(NamedTuple):
    name: str
    default: float
    low: float
    high: float
    about: str
    scale: int = 1
    """What to multiply it by, to get the whole number that the simulation counts in."""

    def value(self, typed: str | float) -> int:
        return round(float(typed) * self.scale)


class Choice(NamedTuple):
    name: str
    choices: tuple[str, ...]
    """The first is the default."""
    about: str
    meanings: Mapping[str, Hashable] = {}
    """What the simulation holds for each choice, if not the word itself."""
    enum: str = ""
    """What Tiled calls the list, if another property of this name has other choices."""
    several: bool = False
    """Whether more than one may be made."""

    @property
    def default(self) -> str:
        return self.choices[0]

    def value(self, typed: str) -> Hashable:
        return self.meanings.get(typed, typed)


class Flag(NamedTuple):
    name: str
    about: str
    default: str = "false"

    def value(self, typed: str) -> bool:
        return typed.lower() in ("true", "1")


class Link(NamedTuple):
    """A reference to another object."""

    name: str
    about: str
    default: str = "0"
    to_line: bool = False
    """Whether it stands for a line's corners, rather than for a place."""

    def value(self, typed: str) -> None:
        """Only the map can say where it leads."""


class Words(NamedTuple):
    name: str
    about: str
    default: str = ""


Property = Number | Choice | Flag | Link | Words


def field_for(declared: Number | Choice | Flag | Link) -> Any:
    """A toy's field that Tiled shows as a property: under the field's name, if it has none."""
    return field(default=declared.value(str(declared.default)), metadata={"declared": declared})


def number(
    default: float, low: float, high: float, about: str, *, scale: int, name: str = ""
) -> Any:
    return field_for(Number(name, default, low, high, about, scale))


def choice(choices: tuple[str, ...] | Mapping[str, Hashable], about: str, enum: str = "") -> Any:
    meanings = choices if isinstance(choices, Mapping) else {}
    return field_for(Choice("", tuple(choices), about, meanings, enum))


def flag(about: str) -> Any:
    return field_for(Flag("", about))


def link(about: str) -> Any:
    """A field that holds the feet of another object, or None."""
    return field_for(Link("", about))


def corners(about: str) -> Any:
    """A field that holds each corner of a line, measured from its first, or None."""
    return field_for(Link("", about, to_line=True))


def on_a_path(speed: float, *, waits: bool = True) -> tuple[Property, ...]:
    """The properties of whatever follows a path. They are the arguments of `track.along`."""
    second = TICKS_PER_SECOND
    pace = "units a tick; evened so that a trip takes whole seconds"
    wait = Number("wait", 0, 0, 60, "seconds of rest at each end, or once a lap", second)
    return (
        Link("path", "a polyline to go to and fro along, or a polygon or ellipse to go round"),
        Number("speed", speed, 0, 20, pace, UNIT),
        *((wait,) if waits else ()),
        Number("period", 0, 0, 600, "seconds for a round trip; overrides `speed` unless 0", second),
        Number("phase", 0, 0, 1, "how much of a round trip is done when the level begins", 100),
    )
