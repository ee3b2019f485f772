"""The ladder. Its rungs are counted from the top of the level, as a climber's hands are."""

from pygame import Rect

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.patches import draw_patch, draw_tiled
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks

RAIL, TOP = 14, 16


def draw(canvas: Canvas, moment: Moment, index: int, ladder: Toy) -> None:
    box = moment.rect(ladder)
    draw_tiled(canvas, sprite("ladder/rung"), box.inflate(-RAIL, 0), box.x, 0)
    for x in (box.left, box.right - RAIL):
        draw_patch(canvas, sprite("ladder/rail"), Rect(x, box.top, RAIL, box.height), 0, RAIL)
    draw_patch(canvas, sprite("ladder/top"), Rect(box.x - 4, box.y - 1, box.width + 8, TOP), 14, 0)


LOOKS = Looks({Depth.SIGN: draw}, overhang=8)
