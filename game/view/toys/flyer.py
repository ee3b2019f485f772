"""The flyer."""

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.toys.enemy import ON_ITS_BACK, draw_stomped, facing
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import draw_sized

FLAPS = 6


def draw(canvas: Canvas, moment: Moment, index: int, flyer: Toy) -> None:
    if not moment.world.is_gone(index):
        frame = int(moment.now / (5 if moment.calm else 1.5) + index) % FLAPS
        mirrored = facing(moment, flyer) < 0
        draw_sized(canvas, f"flyer/{frame}", flyer, *moment.centre(flyer), mirrored=mirrored)


LOOKS = Looks({Depth.DANGER: draw, Depth.STOMPED: draw_stomped}, badge=ON_ITS_BACK)
