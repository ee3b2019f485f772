"""The conveyor: a belt on rollers, with arrows that show which way it goes."""

from pygame import Rect

from game.sim.toys.conveyor import Conveyor
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.patches import draw_patch, draw_tiled
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import CELL, cells

FRAMES = 6


def draw(canvas: Canvas, moment: Moment, index: int, belt: Conveyor) -> None:
    box, travelled = moment.rect(belt), moment.time(belt) * belt.speed / UNIT
    if not canvas.view.colliderect(box.inflate(CELL, CELL)):
        return
    draw_patch(canvas, sprite("conveyor/housing"), box, 28, 27)
    for y, slide in ((box.y + 4, travelled), (box.bottom - 10, -travelled)):
        run = Rect(box.x + 13, y, box.width - 26, 6)
        draw_tiled(canvas, sprite("conveyor/tread"), run, run.x + slide, y)
    roller = sprite(f"roller/{int(travelled / 6) % FRAMES}")
    size, starts = cells(box.x, box.width, canvas.view.left, canvas.view.right)
    canvas.put_each(roller, [(x + size / 2, box.centery) for x in starts])
    if belt.speed:
        for x in (x for x in starts if x > box.x):
            canvas.put(sprite("conveyor/arrow"), x, box.centery, mirrored=belt.speed < 0)


LOOKS = Looks({Depth.FIXTURE: draw})
