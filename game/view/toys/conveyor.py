"""The conveyor: a belt on rollers, with arrows that show which way it goes."""

from pygame import Rect

from game.sim.toys.conveyor import Conveyor
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import CELL, cells

FRAMES = 6


def draw(canvas: Canvas, moment: Moment, index: int, belt: Conveyor) -> None:
    box, travelled = moment.rect(belt), moment.time * belt.speed / UNIT
    if not canvas.view.colliderect(box.inflate(CELL, CELL)):
        return
    canvas.patch(sprite("conveyor/housing").image, box, 28, 27)
    tread = sprite("conveyor/tread").image
    canvas.tile(tread, Rect(box.x + 13, box.y + 4, box.width - 26, 6), round(travelled))
    canvas.tile(tread, Rect(box.x + 13, box.bottom - 10, box.width - 26, 6), -round(travelled))
    roller = sprite(f"roller/{int(travelled / 6) % FRAMES}")
    size, starts = cells(box.x, box.width, canvas.view.left, canvas.view.right)
    canvas.put_each(roller, [(x + size / 2, box.centery) for x in starts])
    if belt.speed:
        arrow = sprite("conveyor/arrow", belt.speed < 0)
        canvas.put_each(arrow, [(x, box.centery) for x in starts if x > box.x])


LOOKS = Looks({Depth.FIXTURE: draw})
