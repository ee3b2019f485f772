"""How each toy of the shelf stands, and what it does when it is poked."""

from collections.abc import Callable
from math import pi, sin
from typing import NamedTuple

from game.view.canvas import Canvas, Point
from game.view.easing import smooth
from game.view.particle_styles import CONFETTI, DROPLET, DUST, FROST, HEART, SPARK
from game.view.particles import ParticleStyle
from game.view.sprites import reward

PLAY_TICKS = 80


class Move(NamedTuple):
    x: float = 0
    y: float = 0
    turn: float = 0
    stretch: float = 1


def _bounce(t: float) -> Move:
    return Move(y=-110 * abs(sin(4 * pi * t)) * (1 - t) ** 1.5)


def _rock(t: float) -> Move:
    return Move(turn=24 * sin(6 * pi * t) * (1 - t))


def _squash(t: float) -> Move:
    return Move(stretch=1 - 0.26 * sin(7 * pi * t) * (1 - t))


def _spring(t: float) -> Move:
    return Move(turn=_rock(t).turn, stretch=1 + 0.6 * abs(sin(4 * pi * t)) * (1 - t))


def _wander(t: float) -> Move:
    return Move(x=30 * sin(4 * pi * t) * (1 - t), turn=14 * sin(10 * pi * t) * (1 - t))


def _drive(t: float) -> Move:
    return Move(x=44 * sin(2 * pi * smooth(t)), y=-3 * abs(sin(14 * pi * t)))


def _spin(t: float) -> Move:
    return Move(turn=720 * (1 - (1 - t) ** 2))


def _launch(t: float) -> Move:
    return Move(y=-130 * sin(pi * t) ** 2, turn=7 * sin(6 * pi * t))


def _strum(t: float) -> Move:
    return Move(x=-48 * sin(2 * pi * t), turn=-20 * abs(sin(8 * pi * t)))


class ShelfToy(NamedTuple):
    move: Callable[[float], Move]
    """Given how far through its play it is."""
    sound: str
    throws: ParticleStyle = SPARK
    pivot: Point = (0, 0)
    """Of the part that moves, from the toy's foot."""


TOYS = {
    "bouncy-ball": ShelfToy(_bounce, "prop-boing"),
    "spinning-top": ShelfToy(_wander, "prop-whirr"),
    "rubber-duck": ShelfToy(_squash, "prop-quack", DROPLET),
    "jack-in-the-box": ShelfToy(_spring, "prop-pop", CONFETTI, (0, -66)),
    "toy-drum": ShelfToy(_squash, "prop-drum"),
    "toy-train": ShelfToy(_drive, "prop-toot", DUST),
    "pinwheel": ShelfToy(_spin, "prop-rustle", SPARK, (0, -96)),
    "rocking-horse": ShelfToy(_rock, "prop-creak", HEART),
    "xylophone": ShelfToy(_strum, "prop-clink", SPARK, (58, -92)),
    "dinosaur": ShelfToy(_bounce, "prop-purr", DUST),
    "snow-globe": ShelfToy(_rock, "twinkle", FROST),
    "rocket": ShelfToy(_launch, "prop-puff", DUST),
    "roly-poly": ShelfToy(_rock, "prop-squeak", HEART),
    "sailing-boat": ShelfToy(_rock, "prop-drip", DROPLET, (0, -10)),
    "music-box": ShelfToy(_wander, "prop-secret", HEART, (0, -56)),
    "flying-saucer": ShelfToy(_launch, "warp"),
    "big-wheel": ShelfToy(_spin, "prop-bell", CONFETTI, (0, -84)),
    "golden-robot": ShelfToy(_bounce, "medal", CONFETTI, (0, -20)),
}


def draw_toy(canvas: Canvas, name: str, foot: Point, size: float, age: float, won: bool) -> None:
    """Draw it `age` ticks after a poke. One that is not yet won is only a shadow."""
    toy, (x, y) = TOYS[name], foot
    move = toy.move(age / PLAY_TICKS) if 0 <= age < PLAY_TICKS else Move()
    tint = (255, 255, 255) if won else (0, 0, 0)
    stretch = round(move.stretch * 25) / 25
    at = x + (toy.pivot[0] + move.x) * size, y + (toy.pivot[1] + move.y) * size
    with canvas.group((x - 160, y - 400, 320, 420), 1 if won else 0.3):
        canvas.put(reward(f"toy/{name}/still"), x, y, wide=size, tall=size, tint=tint)
        wide, turn = size / stretch**0.5, 2 * round(move.turn / 2)
        canvas.put(reward(f"toy/{name}/moves"), *at, turn, False, wide, size * stretch, tint)
