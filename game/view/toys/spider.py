"""The spider: a spiked yo-yo. It shows the line that it is about to drop down."""

import math

from game.sim.toys.spider import Spider
from game.sim.units import TILE, UNIT, Box
from game.view.canvas import Canvas
from game.view.moment import Moment, rect_of
from game.view.palette import CREAM, INK
from game.view.sprites import sprite
from game.view.toys.enemy import draw_stomped
from game.view.toys.looks import Depth, Looks
from game.view.toys.roamer import ROAMING, draw_aim, draw_mood, frame_at, placing, tremble

_LONGEST_CORD = 4 * TILE


def draw(canvas: Canvas, moment: Moment, index: int, spider: Spider) -> None:
    if not spider.is_there(moment.world, index):
        return
    roam = spider.roam(moment.world, index)
    at, x = placing(moment, index, spider, roam), rect_of(spider.box).centerx
    top = _ceiling(moment, spider) / UNIT
    for colour, width in ((INK, 7), (CREAM, 3)):
        canvas.lines(colour, ((x, top), (at.x, at.y)), width)
    canvas.put(sprite("spool"), x, top - 4)
    if roam.phase == "asleep":
        at._replace(y=at.y + 1.5 * math.sin(moment.clock / 24)).put(canvas, "spider/asleep")
    elif roam.phase in ("warn", "drop"):
        shaken = at._replace(x=at.x + (roam.phase == "warn") * tremble(moment))
        shaken.put(canvas, f"spider/warn/{frame_at(moment.clock / 12)}")
    else:
        cycles = at.y / 56 if roam.phase == "climb" else moment.clock / 40
        at.put(canvas, f"spider/hang/{frame_at(cycles)}")


def _ceiling(moment: Moment, spider: Spider) -> int:
    """Where its spool is fixed: to the ground close above it or, with none, to the wall behind."""
    x, top = spider.box.centre[0], spider.box.top
    line, level = Box(x - 1, top - _LONGEST_CORD, x + 1, top), moment.level
    bottoms = [box.bottom for box in (*level.solids_in(line), *level.shelves_in(line))]
    bottoms += [slope.bottom_at(x) for slope in level.slopes_in(line)]
    return max((each for each in bottoms if line.top <= each <= top), default=top)


def draw_warning(canvas: Canvas, moment: Moment, index: int, spider: Spider) -> None:
    roam = spider.roam(moment.world, index)
    # Beside it, since there is a ceiling above.
    with canvas.shifted(62, 70) if roam.phase == "warn" else canvas.shifted(0, 40):
        draw_mood(canvas, moment, index, spider, roam)
    draw_aim(canvas, moment, index, spider, roam)


LOOKS = Looks(
    {Depth.DANGER: draw, Depth.STOMPED: draw_stomped, Depth.WARNING: draw_warning},
    ROAMING,
    local=True,
)
