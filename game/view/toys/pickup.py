"""What the looks of every toy that is collected have in common."""

import math

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import RIPPLE, SPARK
from game.view.particles import Particles
from game.view.reaction import Impact
from game.view.sprites import sprite


def draw_glow(canvas: Canvas, moment: Moment, index: int, pickup: Toy) -> None:
    if not moment.world.is_gone(index):
        canvas.put(sprite(f"glow/{pickup.name}"), *moment.centre(pickup))


def draw_glints(canvas: Canvas, moment: Moment, x: float, y: float) -> None:
    if not moment.calm:
        for delay in (0, 16):
            count, age = divmod(int(moment.clock) + delay, 32)
            angle = 2.4 * count + delay
            glint = sprite(f"twinkle-gold/{age // 4}")
            canvas.put(glint, x + 50 * math.cos(angle), y + 50 * math.sin(angle))


def sparkle(particles: Particles, impact: Impact) -> None:
    particles.add(RIPPLE, impact.x, impact.y)
    particles.burst(SPARK, impact.x, impact.y, 12, 16)
