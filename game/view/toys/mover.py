"""The mover: a plank whose cogs turn as it travels."""

from pygame import Rect

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment, rect_of
from game.view.patches import draw_patch
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.track import draw_track

FRAMES = 6


def draw(canvas: Canvas, moment: Moment, index: int, mover: Toy) -> None:
    box, offset = rect_of(mover.box), moment.offset(mover)
    cog = sprite(f"cog/{int(sum(offset) / 3) % FRAMES}")
    with canvas.shifted(*offset):
        draw_patch(canvas, sprite("mover"), Rect(box.topleft, (box.width, 28)), 14, 0)
        for x in (box.left + 28, box.right - 28) if box.width > 100 else (box.centerx,):
            canvas.put(cog, x, box.top + 22)


LOOKS = Looks({Depth.TRACK: draw_track, Depth.RIDE: draw})
