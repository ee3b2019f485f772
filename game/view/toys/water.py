"""Water: poured round any ground in its box, with waves where it meets the air."""

import math
from weakref import WeakKeyDictionary

from pygame import Rect

from game.sim.level import Level
from game.sim.slope import Part
from game.sim.toy import Toy
from game.sim.units import UNIT, Box
from game.view.canvas import Canvas
from game.view.canvas.base import around
from game.view.culling import box_of
from game.view.moment import Moment
from game.view.patches import draw_tiled
from game.view.scenery.slopes import open_top
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.open_space import OpenSpace

BLUE, OPACITY = (48, 148, 232), 124
SHALLOWS, VEIL = 126, 50
"""Down to this depth, this much of its opacity is in front of what is in it.

All the rest is behind, so that danger is not hidden, and most pixels are blended only once.
"""
UNDER_VEIL = round(255 * (OPACITY - VEIL) / (255 - VEIL))
CREST = 14
"""How far above the water's level its waves are drawn."""
GAP = 168
"""There is a bubble, or a mark of the current, in each square of this size."""

_SPACES: WeakKeyDictionary[Level, OpenSpace] = WeakKeyDictionary()


def draw_depths(canvas: Canvas, moment: Moment, index: int, water: Toy) -> None:
    """Its body, with arrows that drift with a current, or else bubbles that rise."""
    space, speed = _space_of(moment.level), water.surface_speed
    if speed:
        mark = sprite("water/current")
        dx, dy = moment.time(water) * speed / UNIT * (0.25 if moment.calm else 1), 0.0
    else:
        mark, dx, dy = sprite("water/bubble"), 0, -0.5 * moment.clock
    box = moment.rect(water)
    for part in around(shallows := _shallows(box), box):
        space.fill(canvas, (*BLUE, OPACITY), part)
    space.fill(canvas, (*BLUE, UNDER_VEIL), shallows)
    with canvas.clipped(box):
        clear = [gap.box for gap in space.gaps(canvas.view) if not gap.corners]
        seen = canvas.view.inflate(GAP, GAP).move(-dx, -dy)
        for row in range(seen.top // GAP, seen.bottom // GAP + 1) if clear else ():
            for column in range(seen.left // GAP, seen.right // GAP + 1):
                x = (column + 0.4 * math.sin(row * 2.4 + column)) * GAP + dx
                y = (row + 0.4 * math.sin(column * 2.4)) * GAP + dy
                if Rect(x, y, 1, 1).collidelist(clear) >= 0:
                    canvas.put(mark, x, y, mirrored=speed < 0)


def draw_surface(canvas: Canvas, moment: Moment, index: int, water: Toy) -> None:
    box, waves = moment.rect(water), sprite("water/surface")
    _space_of(moment.level).fill(canvas, (*BLUE, VEIL), _shallows(box))
    strip = Rect(box.left, box.top - CREST, box.width, min(waves.height, box.height + CREST))
    if seen := strip.clip(canvas.view):
        drift = moment.time(water) * water.surface_speed / UNIT
        rolled = 0 if moment.calm else moment.now * 0.4 + drift
        for left, right in _open_to_air(moment, index, box_of(box.move_to(x=seen.x, w=seen.w))):
            draw_tiled(canvas, waves, strip.move_to(x=left, w=right - left), rolled, strip.top)


def _shallows(box: Rect) -> Rect:
    return box.move_to(height=min(box.height, SHALLOWS))


def _open_to_air(moment: Moment, index: int, pool: Box) -> list[tuple[int, int]]:
    """The stretches of a pool's top, in units, with neither ground nor more water over them."""
    level, above = moment.level, pool._replace(top=pool.top - UNIT, bottom=pool.top)
    covers: list[Part] = [*level.solids_in(above), *level.slopes_in(above)]
    for other in level.toys_in(above):
        if other != index and level.toys[other].liquid:
            covers.append(box_of(moment.rect(level.toys[other])))
    return [(left // UNIT, right // UNIT) for left, right in open_top(pool, covers)]


def _space_of(level: Level) -> OpenSpace:
    if level not in _SPACES:
        _SPACES[level] = OpenSpace(level)
    return _SPACES[level]


LOOKS = Looks({Depth.DEPTHS: draw_depths, Depth.WATER: draw_surface}, overhang=CREST)
