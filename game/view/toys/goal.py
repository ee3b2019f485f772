"""The goal: a chequered banner on two striped poles, with warm light between them."""

import math

from pygame import Rect

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import CONFETTI, HEART, RIPPLE, STARLET
from game.view.particles import Particles
from game.view.patches import draw_patch
from game.view.reaction import Impact, Reaction, Rumble
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks

HEADROOM = 74
"""How far the banner is lifted above the goal's box, so that a cheering robot fits under it."""


def draw(canvas: Canvas, moment: Moment, index: int, goal: Toy) -> None:
    """The arch, and its balloons, which are let go when the level is finished."""
    box = moment.rect(goal)
    arch = _arch_of(box)
    flown = moment.since("goal", index) if moment.world.finished and not moment.calm else 0
    ties = ((arch.left, -30), (arch.left, 4), (arch.right, -4), (arch.right, 30))
    for number, (x, lean) in enumerate(ties):
        sway = 6 * math.sin(moment.clock / 28 + 2 * number)
        risen = min(flown, 600) ** 1.5 * (0.3 + 0.05 * number)
        balloon = sprite(f"balloon/{number}")
        canvas.put(balloon, x + risen * lean / 120, arch.top - risen, lean + sway)
    draw_arch(canvas, box)
    if not moment.calm:
        for number in range(3):
            count, age = divmod(int(moment.clock) + 21 * number, 64)
            across = 22 + (arch.width - 44) * ((count * 3 + number) * 0.618 % 1)
            twinkle = sprite(f"twinkle-gold/{age // 8}")
            canvas.put(twinkle, arch.x + across, arch.bottom - 30 - 1.8 * age)


def draw_arch(canvas: Canvas, box: Rect) -> None:
    arch = _arch_of(box)
    draw_patch(canvas, sprite("goal/light"), Rect(arch.x, arch.bottom - 180, arch.width, 180))
    draw_patch(canvas, sprite("goal/banner"), Rect(arch.x, arch.y + 6, arch.width, 50))
    for x in (arch.left, arch.right):
        draw_patch(canvas, sprite("goal/pole"), Rect(x - 9, arch.y, 18, arch.height))
        canvas.put(sprite("goal/knob"), x, arch.top)
        canvas.put(sprite("goal/foot"), x, arch.bottom)


def _arch_of(box: Rect) -> Rect:
    """The rectangle between the tops and the feet of the poles."""
    arch = Rect(0, 0, max(box.width, 112) + 28, max(box.height, 168) + HEADROOM)
    arch.midbottom = box.midbottom
    return arch


def _celebrate(particles: Particles, impact: Impact) -> None:
    """Volleys of confetti from the poles, and fireworks above."""
    arch, age = _arch_of(impact.box), impact.age
    top = max(arch.top, arch.bottom - 400)
    if age == 1 or (age == 40 and not particles.calm):
        particles.burst(CONFETTI, arch.left, top, 26, 24, -115, 110)
        particles.burst(CONFETTI, arch.right, top, 26, 24, -75, 110)
        particles.burst(HEART, arch.centerx, top + 70, 5, 9, spread=160)
    if age % 18 == 8 and not particles.calm:
        x, y = arch.centerx + 260 * math.sin(age * 0.9), top - 110 + 60 * math.cos(age)
        particles.add(RIPPLE, x, y)
        particles.burst(STARLET, x, y, 9, 9)


LOOKS = Looks(
    {Depth.LANDMARK: draw},
    {"goal": Reaction(_celebrate, lasts=100, rumble=Rumble(0.35, 0.6, 420, everyone=True))},
    portrait=draw_arch,
)
