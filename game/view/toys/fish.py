"""The fish: a wind-up shark. It turns to its mark and opens its jaws before it darts there."""

import math

from game.sim.toys.fish import Fish
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.easing import clamp, smooth
from game.view.moment import Moment
from game.view.particle_styles import AIR
from game.view.particles import Particles
from game.view.toys.enemy import draw_stomped
from game.view.toys.looks import Depth, Looks
from game.view.toys.roamer import (
    ROAMING,
    draw_aim,
    draw_mood,
    frame_at,
    placing,
    tremble,
    way_of,
)

STEEPEST = 60


def draw(canvas: Canvas, moment: Moment, index: int, fish: Fish) -> None:
    if not fish.is_there(moment.world, index):
        return
    roam = fish.roam(moment.world, index)
    at, way = placing(moment, index, fish, roam), way_of(moment, roam)
    if roam.phase == "asleep":
        at = at._replace(y=at.y + 2 * math.sin(moment.clock / 26 + index))
        at.put(canvas, f"fish/asleep/{frame_at(moment.clock / 110)}", way)
        return
    warning = roam.phase == "warn"
    dx, dy = (roam.aim[0] - roam.x, roam.aim[1] - roam.y) if warning else (roam.vx, roam.vy)
    pitch = clamp(math.degrees(math.atan2(dy, abs(dx))), -STEEPEST, STEEPEST)
    pitch *= smooth(roam.age / 8) if roam.phase != "bite" else 1
    at = at._replace(x=at.x + warning * tremble(moment), turn=way * 6 * round(pitch / 6))
    pose, ticks = ("swim", 36) if roam.phase == "swim" else ("bite", 12)
    at.put(canvas, f"fish/{pose}/{frame_at(moment.clock / ticks)}", way)


def draw_warning(canvas: Canvas, moment: Moment, index: int, fish: Fish) -> None:
    roam = fish.roam(moment.world, index)
    draw_mood(canvas, moment, index, fish, roam)
    draw_aim(canvas, moment, index, fish, roam)


def _trail(particles: Particles, moment: Moment, index: int, fish: Fish) -> None:
    roam = fish.roam(moment.world, index)
    if roam.phase == "bite" and roam.age % 3 == 0:
        particles.burst(AIR, roam.x / UNIT - 44 * roam.way, roam.y / UNIT - 28, 1, 3)


LOOKS = Looks(
    {Depth.DANGER: draw, Depth.STOMPED: draw_stomped, Depth.WARNING: draw_warning},
    ROAMING,
    trail=_trail,
    local=True,
)
