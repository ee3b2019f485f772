"""The star."""

import math

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import STARLET
from game.view.particles import Particles
from game.view.reaction import Cue, Reaction, Rumble
from game.view.toys.looks import Depth, Looks
from game.view.toys.pickup import draw_glints, draw_glow, sparkle
from game.view.toys.sizing import draw_sized


def draw(canvas: Canvas, moment: Moment, index: int, star: Toy) -> None:
    if not moment.world.is_gone(index):
        x, y = moment.centre(star)
        face = "blink" if moment.clock % 170 > 150 else "awake"
        draw_sized(canvas, f"star/{face}", star, x, y, 8 * math.sin(moment.clock / 22))
        draw_glints(canvas, moment, x, y)


def _burst(particles: Particles, cue: Cue) -> None:
    sparkle(particles, cue)
    particles.burst(STARLET, cue.x, cue.y, 8, 12)


LOOKS = Looks(
    {Depth.GLOW: draw_glow, Depth.TREASURE: draw},
    {"star": Reaction(_burst, delight=70, rumble=Rumble(0.1, 0.5, 180))},
)
