"""The launcher: a pop-gun that draws back, swells and glows before it fires."""

import math

from game.sim.toys.launcher import WIND_TICKS, Launcher
from game.view.canvas import Canvas
from game.view.easing import smooth
from game.view.moment import Moment
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks

RECOIL_TICKS = 14


def draw(canvas: Canvas, moment: Moment, index: int, launcher: Launcher) -> None:
    (x, y), (dx, dy) = moment.centre(launcher), launcher.direction
    wound = round(8 * launcher.wound(moment.world) / WIND_TICKS) / 8
    fired = round(4 * (1 - smooth(moment.since("fire", index) / RECOIL_TICKS))) / 4
    along = 8 * fired - 8 * wound
    aside = 2 * wound * math.sin(moment.clock * 1.4)
    at = x + dx * along + dy * aside, y + dy * along + dx * aside
    canvas.put(sprite("launcher/block"), x, y)
    long, fat = 1 - 0.2 * wound + 0.12 * fired, 1 + 0.34 * wound - 0.14 * fired
    if wound:
        out = 14 + 16 * wound
        canvas.put(sprite("cork/flying"), x + dx * out, y + dy * out, 90 * dy, dx < 0, 0.9, 0.9)
    canvas.put(sprite("launcher/barrel"), *at, 90 * dy, dx < 0, long, fat)


def draw_heat(canvas: Canvas, moment: Moment, index: int, launcher: Launcher) -> None:
    if wound := launcher.wound(moment.world):
        (x, y), (dx, dy) = moment.centre(launcher), launcher.direction
        glow = round(8 * wound / WIND_TICKS) / 12
        canvas.put(sprite("launcher/heat"), x + 50 * dx, y + 50 * dy, opacity=glow)


LOOKS = Looks({Depth.LAUNCHER: draw, Depth.WARNING: draw_heat}, badge=(0.15, 0.15), local=True)
