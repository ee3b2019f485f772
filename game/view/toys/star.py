"""The star."""

import math

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import HALO, SHIMMER, STARLET, SUNBURST
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction, Rumble
from game.view.toys.looks import Depth, Looks
from game.view.toys.pickup import draw_glints, draw_glow, sparkle
from game.view.toys.sizing import draw_sized


def draw(canvas: Canvas, moment: Moment, index: int, star: Toy) -> None:
    if not moment.world.is_gone(index):
        x, y = moment.centre(star)
        face = "blink" if moment.clock % 170 > 150 else "awake"
        draw_sized(canvas, f"star/{face}", star, x, y, 8 * math.sin(moment.clock / 22))
        draw_glints(canvas, moment, x, y)


def _burst(particles: Particles, impact: Impact) -> None:
    """Rays and a ring at once, and then a fountain."""
    if not impact.age:
        sparkle(particles, impact)
        particles.add(HALO if particles.calm else SUNBURST, impact.x, impact.y)
        particles.burst(STARLET, impact.x, impact.y, 10, 19)
    elif impact.age % 6 == 0 and not particles.calm:
        particles.burst(STARLET, impact.x, impact.y, 2, 15, spread=70)
        particles.scatter(SHIMMER, impact.x - 110, impact.y - 110, 220, 200, 2)


LOOKS = Looks(
    {Depth.GLOW: draw_glow, Depth.TREASURE: draw},
    {"star": Reaction(_burst, lasts=30, delight=70, rumble=Rumble(0.3, 0.6, 240), thump=8)},
)
