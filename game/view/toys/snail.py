"""The snail: a pull-along toy whose shell rolls away when it is kicked."""

import math

from pygame import Rect

from game.sim.toys.snail import Snail
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import DUST, RIPPLE, STARLET
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction, Rumble
from game.view.sprites import sprite
from game.view.toys.enemy import draw_stomped
from game.view.toys.looks import Depth, Looks
from game.view.toys.roamer import (
    ROAMING,
    draw_floor_shadow,
    draw_mood,
    frame_at,
    placing,
    tremble,
    way_of,
)

WHEEL, SHELL = 8, 33
"""Their radii."""


def draw(canvas: Canvas, moment: Moment, index: int, snail: Snail) -> None:
    if not snail.is_there(moment.world, index):
        return
    roam = snail.roam(moment.world, index)
    at, way = placing(moment, index, snail, roam), way_of(moment, roam)
    draw_floor_shadow(canvas, at, snail, roam)
    if roam.phase == "asleep":
        at.put(canvas, f"snail/asleep/{int(moment.clock / 30) % 2}", way)
    elif roam.phase == "warn":
        at._replace(x=at.x + tremble(moment)).put(canvas, "snail/warn", way)
    elif roam.phase == "creep":
        at.put(canvas, f"snail/creep/{frame_at(way * at.x / (WHEEL * math.pi / 2))}", way)
    else:
        x = at.x + (roam.phase == "peek") * tremble(moment)
        y = at.y + snail.box.height / UNIT / 2 - SHELL
        if roam.phase == "peek":
            canvas.put(sprite("peeking"), x + way * min(18 + 2 * roam.age, 34), y + 10, 0, way < 0)
        rolled = math.degrees(x / SHELL) * (0.25 if moment.calm else 1)
        canvas.put(sprite("snail/shell"), x, y, 15 * round(rolled / 15))


def draw_warning(canvas: Canvas, moment: Moment, index: int, snail: Snail) -> None:
    draw_mood(canvas, moment, index, snail, snail.roam(moment.world, index))


def draw_awake(canvas: Canvas, box: Rect) -> None:
    canvas.put(sprite("snail/creep/0"), *box.center)


def _trail(particles: Particles, moment: Moment, index: int, snail: Snail) -> None:
    roam = snail.roam(moment.world, index)
    if roam.phase == "slide" and roam.age % 4 == 0:
        particles.add(DUST, roam.x / UNIT - 24 * roam.way, roam.y / UNIT - 8, -roam.way, -0.8)


def _clack(particles: Particles, impact: Impact) -> None:
    particles.add(RIPPLE, impact.x, impact.y)
    particles.burst(STARLET, impact.x, impact.y, 3, 8, spread=140)


LOOKS = Looks(
    {Depth.DANGER: draw, Depth.STOMPED: draw_stomped, Depth.WARNING: draw_warning},
    {
        **ROAMING,
        "kick": Reaction(_clack, delight=24, rumble=Rumble(0.2, 0.4, 60)),
        "rebound": Reaction(_clack),
    },
    portrait=draw_awake,
    trail=_trail,
    local=True,
)
