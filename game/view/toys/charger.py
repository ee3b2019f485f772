"""The charger: a clockwork bull. It paws the floor before it goes, and a crash stuns it."""

import math

from game.sim.toys.charger import DAZED_TICKS, Charger
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import DUST, STARLET, flash
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction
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

TROT, GALLOP = 40, 120
"""How far it goes in one cycle of its frames."""
WAKING_TICKS = 36
"""It shakes itself for this long before it is dangerous again."""


def draw(canvas: Canvas, moment: Moment, index: int, bull: Charger) -> None:
    if not bull.is_there(moment.world, index):
        return
    roam = bull.roam(moment.world, index)
    at, way = placing(moment, index, bull, roam), way_of(moment, roam)
    draw_floor_shadow(canvas, at, bull, roam)
    if roam.phase == "asleep":
        at.put(canvas, f"charger/asleep/{int(moment.clock / 48) % 2}", way)
    elif roam.phase == "warn":
        at.put(canvas, f"charger/warn/{frame_at(roam.age / 18)}", way)
    elif roam.phase == "dazed":
        waking = roam.age > DAZED_TICKS - WAKING_TICKS
        at._replace(x=at.x + waking * tremble(moment)).put(canvas, "dazed/charger", way)
    else:
        cycle = GALLOP if roam.phase == "charge" else TROT
        at.put(canvas, f"charger/{roam.phase}/{frame_at(way * at.x / cycle)}", way)


def draw_warning(canvas: Canvas, moment: Moment, index: int, bull: Charger) -> None:
    """Arrows the way it will go or, while it is dazed, stars that go out as it comes round."""
    roam = bull.roam(moment.world, index)
    draw_mood(canvas, moment, index, bull, roam)
    if not bull.is_there(moment.world, index):
        return
    x, y = moment.roamed(bull, index)
    if roam.phase == "warn":
        for number in range(min(roam.age // 6 + 1, 3)):
            canvas.put(
                sprite("chevron"), x + roam.way * (92 + 34 * number), y - 40, 0, roam.way < 0
            )
    elif roam.phase == "dazed":
        for number in range(3 - 3 * roam.age // (DAZED_TICKS + 1)):
            angle = moment.clock / 9 + 2.1 * number
            at = x + 20 * roam.way + 32 * math.cos(angle), y - 92 + 8 * math.sin(angle)
            canvas.put(sprite("starlet/0"), *at)


def _trail(particles: Particles, moment: Moment, index: int, bull: Charger) -> None:
    roam = bull.roam(moment.world, index)
    every = {"warn": 9, "charge": 3}.get(roam.phase)
    if every and roam.age % every == 0:
        x, y = roam.x / UNIT - 30 * roam.way, roam.y / UNIT - 8
        particles.add(DUST, x, y, -4 * roam.way, -1.2)


def _crash(particles: Particles, impact: Impact) -> None:
    flash(particles, impact.x, impact.y)
    particles.burst(STARLET, impact.x, impact.y - 20, 6, 11, spread=180)


LOOKS = Looks(
    {Depth.DANGER: draw, Depth.STOMPED: draw_stomped, Depth.WARNING: draw_warning},
    {**ROAMING, "crash": Reaction(_crash, shake=5)},
    trail=_trail,
    local=True,
)
