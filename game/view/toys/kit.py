"""The kit: an attachment that turns in a beam of light over a stand."""

import math

from game.sim.toys.kit import Kit
from game.view.canvas import Canvas
from game.view.easing import smooth
from game.view.moment import Moment
from game.view.particle_styles import CONFETTI, HALO, SPARK
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction, Rumble
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.pickup import draw_glints
from game.view.toys.standing import stood

FRAMES = 8
HEIGHT = 92
RESTOCK_TICKS = 40
"""Another has grown in its place this long after one is fitted."""


def draw(canvas: Canvas, moment: Moment, index: int, kit: Kit) -> None:
    x, y, _ = stood(moment, kit)
    canvas.put(sprite("kit/stand"), x, y)
    y += 4 * math.sin(moment.clock / 18) - HEIGHT
    if size := round(8 * smooth((moment.since("kit", index) - RESTOCK_TICKS) / 12 + 1)) / 8:
        frame = int(moment.clock / 6) % FRAMES
        canvas.put(sprite(f"kit/{kit.kind}/{frame}"), x, y, wide=size, tall=size)
        draw_glints(canvas, moment, x, y)


def draw_glow(canvas: Canvas, moment: Moment, index: int, kit: Kit) -> None:
    x, y, _ = stood(moment, kit)
    canvas.put(sprite("glow/star"), x, y - HEIGHT)


def _fit(particles: Particles, impact: Impact) -> None:
    particles.add(HALO, impact.x, impact.y - 20)
    particles.burst(SPARK, impact.x, impact.y - 20, 12, 16)
    particles.burst(CONFETTI, impact.x, impact.y - 20, 10, 15, spread=90)


LOOKS = Looks(
    {Depth.GLOW: draw_glow, Depth.TREASURE: draw},
    {"kit": Reaction(_fit, delight=60, rumble=Rumble(0.2, 0.5, 160))},
)
