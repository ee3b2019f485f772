"""The gem."""

import math

from pygame import Rect, Vector2

from game.sim.toy import Toy
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import GLINT
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.pickup import draw_glow
from game.view.toys.sizing import draw_sized

FRAMES = 12
BOB = 3
"""The most that it floats from its place. Its art has this much room inside its box."""


def draw(canvas: Canvas, moment: Moment, index: int, gem: Toy) -> None:
    """Neighbours bob a little out of step, so that a row of gems ripples."""
    if moment.world.is_gone(index):
        return
    x, y = moment.centre(gem)
    frame = int(moment.clock / 4 + x / 40) % FRAMES
    bob = 0 if moment.calm else BOB * math.sin(moment.clock / 16 - x / 90)
    draw_sized(canvas, f"gem/{frame}", gem, x, y + bob)
    glint = int(moment.clock + 37 * index) % 190 // 3
    if glint < 8 and not moment.calm:
        canvas.put(sprite(f"twinkle-mint/{glint}"), x + 11, y - 13)


def draw_chasing(canvas: Canvas, moment: Moment, index: int, gem: Toy) -> None:
    chase, before = moment.world.states[index], moment.before.states.get(index)
    start = Vector2((before.x, before.y) if before else gem.box.centre)
    x, y = start.lerp((chase.x, chase.y), moment.alpha) / UNIT
    canvas.put(sprite("glow/gem"), x, y)
    canvas.put(sprite(f"gem/{chase.age * 2 % FRAMES}"), x, y)


def draw_face_on(canvas: Canvas, box: Rect) -> None:
    canvas.put(sprite("gem/6"), *box.center)


def _glitter(particles: Particles, impact: Impact) -> None:
    particles.burst(GLINT, impact.x, impact.y, 5, 9)


LOOKS = Looks(
    {Depth.GLOW: draw_glow, Depth.TREASURE: draw},
    {"gem": Reaction(_glitter, delight=14)},
    overhang=64,  # Gems are most of what there is to draw, and reach no further than their glow.
    roaming=draw_chasing,
    portrait=draw_face_on,
)
