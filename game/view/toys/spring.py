"""The spring, which stands on whichever side of its box is opposite its aim."""

import math

from game.sim.toys.spring import Spring
from game.view.canvas import Canvas
from game.view.easing import clamp
from game.view.moment import Moment
from game.view.particle_styles import kick_dust
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction, Rumble
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import draw_sized


def draw(canvas: Canvas, moment: Moment, index: int, spring: Spring) -> None:
    age = moment.since("spring", index)
    twang = 44 * math.sin(age * 0.55 - 0.4) * math.exp(-age / 9)
    height = 4 * round(clamp(40 + twang, 24, 72) / 4)
    box, (dx, dy) = moment.rect(spring), spring.direction
    if dx and dy:
        canvas.put(sprite(f"spring/slanted/{height}"), *box.midbottom, mirrored=dx < 0)
    elif dy < 0:
        draw_sized(canvas, f"spring/{height}", spring, *moment.feet(spring))
    else:
        base = box.centerx - dx * box.width / 2, box.centery - dy * box.height / 2
        canvas.put(sprite(f"spring/{height}"), *base, 180 if dy else 90 * dx)


def _puff(particles: Particles, impact: Impact) -> None:
    kick_dust(particles, impact.x, impact.y + 20, 2, 7)


LOOKS = Looks(
    {Depth.RIDE: draw},
    {"spring": Reaction(_puff, shake=2, delight=30, rumble=Rumble(0.3, 0.5, 110))},
)
