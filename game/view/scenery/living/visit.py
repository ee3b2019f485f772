"""What living scenery is told each tick, and what it says back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect

from game.tiled.geometry import Point
from game.view.particles import Particles


class Visitor(NamedTuple):
    """A robot, in units."""

    seat: int
    body: Rect
    speed: float
    """To the right."""
    grounded: bool
    landed: bool


class Noise(NamedTuple):
    """One of the sounds that a piece may have, or "secret", and where in the level it is."""

    sound: str
    note: int
    x: float
    y: float


@dataclass
class Visit:
    visitors: Sequence[Visitor]
    middle: Point
    """Of the view, which decides where a layer with parallax is."""
    particles: Particles
    thumps: Sequence[Point] = ()
    """Where something has just landed hard enough to shake what is near."""
    noises: list[Noise] = field(default_factory=list)
    found: list[Visitor] = field(default_factory=list)
    """Whoever has just found a secret."""
    in_secret: bool = False
