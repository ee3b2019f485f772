"""What a boss throws, and the arrows and targets that show its course first."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.sim.toys.boss import WAKE_TICKS
from game.sim.toys.shot import WARN_TICKS, Shot
from game.sim.units import UNIT, Box
from game.view.canvas import Canvas, Point
from game.view.moment import Moment
from game.view.particles import FRAMES
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks

SPACING = 96
"""Between the arrows along a course."""
PUFF_TICKS = 16
POINTED = "seed", "feather", "ink"
"""These fly point first, and the rest tumble."""
UPRIGHT = "steam", "suds"


class Marks(NamedTuple):
    arrows: list[tuple[float, float, int]]
    """The place and direction of each."""
    target: Point | None
    """The ground that it comes down on."""


def draw(canvas: Canvas, moment: Moment, index: int, shot: Shot) -> None:
    flown = shot.flown(moment.world, index)
    if flown is None or flown < 0:
        _draw_ending(canvas, moment, index, shot)
        return
    if flown < PUFF_TICKS:
        _draw_puff(canvas, _middle(shot.course[0]), flown)
    (x0, y0), (x1, y1) = _middle(shot.course[max(flown - 1, 0)]), _middle(shot.course[flown])
    x, y = x0 + (x1 - x0) * moment.alpha, y0 + (y1 - y0) * moment.alpha
    (start_x, start_y), (end_x, end_y) = _middle(shot.course[0]), _middle(shot.course[-1])
    if shot.look in POINTED:
        turn = round(math.degrees(math.atan2(end_y - start_y, abs(end_x - start_x))))
    elif shot.look in UPRIGHT:
        turn = 0 if moment.calm else 5 * round(2 * math.sin(flown / 4))
    else:
        turn = 15 * (flown // (6 if moment.calm else 2))
    canvas.put(sprite(f"shot/{shot.look}"), x, y, turn, end_x < start_x)


def draw_warning(canvas: Canvas, moment: Moment, index: int, shot: Shot) -> None:
    """The arrows run out along its course until it sets off. The target stays until it lands."""
    flown = shot.flown(moment.world, index)
    if flown is None:
        return
    arrows, target = _marks(shot.course)
    if target:
        canvas.put(sprite("target"), *target)
    if flown < 0:
        shown = 1 + len(arrows) * 2 * (flown + WARN_TICKS) // WARN_TICKS
        for x, y, turn in arrows[:shown]:
            canvas.put(sprite("chevron"), x, y, turn, wide=1.25, tall=1.25)


def _draw_ending(canvas: Canvas, moment: Moment, index: int, shot: Shot) -> None:
    """A puff where its course ends, or where it had got to when its boss was hit."""
    boss = index - shot.after
    if (age := shot.age(moment.world, index)) is not None:
        ended = age - shot.leaves - len(shot.course)
        if ended >= 0 and ended % shot.every < PUFF_TICKS:
            _draw_puff(canvas, _middle(shot.course[-1]), ended % shot.every)
    elif (hit := moment.since("boss_hit", boss + 1 + shot.station)) < PUFF_TICKS:
        stood = min(moment.since("boss_land", boss), moment.since("boss_wake", boss) - WAKE_TICKS)
        flown = round(stood - hit) - shot.leaves
        landed = stood < moment.since("boss_hit", boss + shot.station) or not shot.station
        if landed and flown >= 0 and flown % shot.every < len(shot.course):
            _draw_puff(canvas, _middle(shot.course[flown % shot.every]), int(hit))


def _draw_puff(canvas: Canvas, at: Point, age: int) -> None:
    frame = age * FRAMES // PUFF_TICKS
    canvas.put(sprite(f"cloud/{frame}"), *at)
    canvas.put(sprite(f"ripple/{frame}"), *at)


def _middle(box: Box) -> Point:
    return box.centre[0] / UNIT, box.centre[1] / UNIT


@lru_cache(maxsize=32)
def _marks(course: tuple[Box, ...]) -> Marks:
    """Of one that goes straight up and comes back, only the way up has arrows."""
    points = [_middle(box) for box in course]
    spouts = points[0][0] == points[-1][0]
    arrows, gone = [], SPACING * (0.4 if spouts else -0.5)
    for (x0, y0), (x1, y1) in pairwise(points):
        gone += math.hypot(x1 - x0, y1 - y0)
        if gone >= SPACING and not (spouts and y1 >= y0):
            gone -= SPACING
            arrows.append((x1, y1, 5 * round(math.degrees(math.atan2(y1 - y0, x1 - x0)) / 5)))
    if spouts:
        return Marks(arrows, (points[0][0], course[0].bottom / UNIT))
    (x0, y0), (x1, y1) = points[-2:]
    lobbed = points[1][1] < points[0][1] < y1
    return Marks(arrows, (2 * x1 - x0, course[-1].bottom / UNIT + y1 - y0) if lobbed else None)


LOOKS = Looks({Depth.RIDE: draw_warning, Depth.DANGER: draw}, badge=None)
