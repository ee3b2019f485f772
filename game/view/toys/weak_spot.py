"""What shows where a boss is got at: a pulsing ring, an arrow, and a thought of the move."""

from typing import NamedTuple

from pygame import Vector2

from game.sim.toys.boss import Boss
from game.sim.toys.weak_spot import WeakSpot
from game.view.canvas import Canvas, Point
from game.view.moment import Moment
from game.view.particle_styles import HALO, SPARK, STARLET, flash
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction, Rumble
from game.view.robots.pose import swing
from game.view.toys.bosses.rig import part
from game.view.toys.bosses.thought import draw_thought
from game.view.toys.looks import Depth, Looks

PULSES, PULSE_TICKS = 6, 70


class Hint(NamedTuple):
    """For a boss that faces right."""

    ring: str = ""
    """round wide large; with none, the boss's own looks point at something else"""
    arrow: Point = 0, 0
    """Where the arrow's tip is, from the weak spot, which it points at."""
    action: str = ""
    """The one whose button is shown."""


HINTS = {
    "boss_jack": Hint("wide", (0, -68), "jump"),
    "boss_bin": Hint(),
    "boss_octopus": Hint("wide", (146, -10), "down"),
    "boss_boiler": Hint("round", (82, 0), "grab"),
    "boss_flytrap": Hint("round", (72, 36), "grab"),
    "boss_magpie": Hint("large", (200, 0)),
}


def draw(canvas: Canvas, moment: Moment, index: int, spot: WeakSpot) -> None:
    if spot.is_there(moment.world, index):
        boss = _boss_of(moment, index, spot)
        ring, (x, y), _ = HINTS[boss.name]
        if ring:
            draw_highlight(canvas, moment, ring, moment.centre(spot))
            draw_arrow(canvas, moment, moment.centre(spot), (boss.way(spot.station) * x, y))


def draw_wish(canvas: Canvas, moment: Moment, index: int, spot: WeakSpot) -> None:
    if (age := spot.age(moment.world, index)) is not None:
        boss = _boss_of(moment, index, spot)
        draw_thought(canvas, moment, boss, spot.station, age, HINTS[boss.name].action)


def draw_highlight(canvas: Canvas, moment: Moment, ring: str, at: Point) -> None:
    pulse = round((PULSES - 1) * (1 + swing(moment.clock, PULSE_TICKS)) / 2)
    canvas.put(part(f"hint/{ring}-{pulse}"), *at)


def draw_arrow(canvas: Canvas, moment: Moment, at: Point, tip: Point) -> None:
    """It nods toward a point, with its tip that far from it."""
    away = Vector2(tip)
    x, y = at + away + away.normalize() * 9 * (1 + swing(moment.clock, PULSE_TICKS))
    canvas.put(part("hint/arrow"), x, y, round((-away).as_polar()[1]))


def _boss_of(moment: Moment, index: int, spot: WeakSpot) -> Boss:
    boss = moment.level.toys[index - spot.after]
    assert isinstance(boss, Boss)
    return boss


def _hit(particles: Particles, impact: Impact) -> None:
    flash(particles, impact.x, impact.y)
    particles.add(HALO, impact.x, impact.y)
    particles.burst(STARLET, impact.x, impact.y, 10, 18)
    particles.burst(SPARK, impact.x, impact.y, 8, 22)


LOOKS = Looks(
    {Depth.BOSS: draw_wish, Depth.BADGE: draw},
    {"boss_hit": Reaction(_hit, shake=6, delight=50, rumble=Rumble(0.7, 0.7, 200), thump=10)},
    overhang=900,
    badge=None,
)
