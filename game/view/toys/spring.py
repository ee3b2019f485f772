"""The spring."""

import math

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.easing import clamp
from game.view.moment import Moment
from game.view.particle_styles import kick_dust
from game.view.particles import Particles
from game.view.reaction import Cue, Reaction, Rumble
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import draw_sized


def draw(canvas: Canvas, moment: Moment, index: int, spring: Toy) -> None:
    age = moment.since("spring", index)
    twang = 44 * math.sin(age * 0.55 - 0.4) * math.exp(-age / 9)
    height = 4 * round(clamp(40 + twang, 24, 72) / 4)
    draw_sized(canvas, f"spring/{height}", spring, *moment.feet(spring))


def _puff(particles: Particles, cue: Cue) -> None:
    kick_dust(particles, cue.x, cue.y + 20, 2, 7)


LOOKS = Looks(
    {Depth.RIDE: draw},
    {"spring": Reaction(_puff, shake=2, delight=30, rumble=Rumble(0.3, 0.5, 110))},
)
