"""A boss's weak spot."""

from game.sim.toy import Toy
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks


def draw(canvas: Canvas, moment: Moment, index: int, piece: Toy) -> None:
    if piece.is_there(moment.world, index):
        x, y = moment.roamed(piece, index)
        canvas.put(sprite("reticle"), x, y - piece.box.height / UNIT / 2, wide=1, tall=1)


LOOKS = Looks({Depth.WARNING: draw}, badge=None)
