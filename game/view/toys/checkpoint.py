"""The checkpoint: a night-light."""

import math

from pygame import Rect

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.easing import lerp, smooth
from game.view.moment import Moment
from game.view.particle_styles import CONFETTI, RIPPLE, SPARK
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction, Rumble
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.standing import stood

WAVES = 8
NECK = 114


def draw(canvas: Canvas, moment: Moment, index: int, lamp: Toy) -> None:
    """The one that players would return to is awake, with its flag up."""
    x, y, _ = stood(moment, lamp)
    neck = y - NECK
    if moment.world.checkpoint != index:
        canvas.put(sprite("checkpoint/stand"), x, y)
        canvas.put(sprite("checkpoint/asleep"), x, neck, 8 + 3 * math.sin(moment.clock / 30))
        if not moment.calm:
            age = moment.clock % 96 / 96
            canvas.put(sprite(f"snore/{int(age * 8)}"), x + 32 + 14 * age, neck - 46 - 30 * age)
        return
    age = moment.since("checkpoint", index)
    start = 0 if moment.calm else 0.35 * math.cos(age * 0.45) * math.exp(-age / 10)
    canvas.put(sprite("glow/lamp"), x, neck - 28)
    flag = sprite(f"pennant/{int(moment.clock / 5) % WAVES}")
    canvas.put(flag, x + 4, lerp(y - 44, y - 96, smooth(age / 18)))
    canvas.put(sprite("checkpoint/stand"), x, y)
    canvas.put(sprite("checkpoint/rays"), x, neck - 28)
    canvas.put(sprite("checkpoint/awake"), x, neck, wide=1 - start / 2, tall=1 + start)


def draw_awake(canvas: Canvas, box: Rect) -> None:
    canvas.put(sprite("checkpoint/stand"), *box.midbottom)
    canvas.put(sprite("checkpoint/awake"), box.centerx, box.bottom - NECK)


def _light_up(particles: Particles, impact: Impact) -> None:
    x, y = impact.x, impact.y - 58
    particles.add(RIPPLE, x, y)
    particles.burst(SPARK, x, y, 10, 13)
    particles.burst(CONFETTI, x, y, 15, 16, spread=90)


LOOKS = Looks(
    {Depth.LANDMARK: draw},
    {"checkpoint": Reaction(_light_up, delight=45, rumble=Rumble(0, 0.35, 110))},
    portrait=draw_awake,
)
