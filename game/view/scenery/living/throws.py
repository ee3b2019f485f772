"""What a piece throws in the air when it is poked."""

from typing import NamedTuple

from game.view.particle_styles import CONFETTI, CRUMB, DROPLET, DUST, FIZZ, HEART, SPARK
from game.view.particles import Particles, ParticleStyle


class _Throw(NamedTuple):
    style: ParticleStyle
    number: int
    speed: float
    spread: float


def _floating(sprite: str, life: int, gravity: float, colours: str = "") -> ParticleStyle:
    return ParticleStyle(sprite, life, 0.09, gravity, 2, tuple(colours) or ("",), in_front=True)


_THROWS = {
    "notes": _Throw(ParticleStyle("note", 56, 0.06, -0.1, 1, tuple("012")), 1, 10, 70),
    "leaves": _Throw(_floating("leaf", 54, 0.16, "01"), 4, 13, 110),
    "petals": _Throw(_floating("petal", 64, 0.12, "01"), 6, 13, 140),
    "feathers": _Throw(_floating("feather", 80, 0.06), 4, 12, 150),
    "dust": _Throw(DUST, 6, 9, 200),
    "drops": _Throw(DROPLET, 6, 9, 120),
    "bubbles": _Throw(FIZZ._replace(in_front=True), 8, 10, 360),
    "sparkles": _Throw(SPARK._replace(in_front=True), 6, 11, 360),
    "crumbs": _Throw(CRUMB, 4, 10, 100),
    "steam": _Throw(ParticleStyle("wisp", 60, 0.06, -0.14), 3, 5, 50),
    "hearts": _Throw(HEART._replace(in_front=True), 3, 8, 90),
    "confetti": _Throw(CONFETTI._replace(life=70), 10, 17, 80),
}


def throw(name: str, particles: Particles, x: float, y: float) -> None:
    style, number, speed, spread = _THROWS[name]
    particles.burst(style, x, y, number, speed, spread=spread)
