"""The mover: a plank whose cogs turn as it travels."""

from pygame import Rect

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.track import draw_track

FRAMES = 6


def draw(canvas: Canvas, moment: Moment, index: int, mover: Toy) -> None:
    box, travelled = moment.rect(mover), sum(moment.offset(mover))
    canvas.patch(sprite("mover").image, Rect(box.topleft, (box.width, 28)), 14, 0)
    cog = sprite(f"cog/{int(travelled / 3) % FRAMES}")
    for x in (box.left + 28, box.right - 28) if box.width > 100 else (box.centerx,):
        canvas.put(cog, x, box.top + 22)


LOOKS = Looks({Depth.TRACK: draw_track, Depth.RIDE: draw})
