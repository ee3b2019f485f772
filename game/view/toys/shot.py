"""A boss's shot."""

from game.sim.toy import Toy
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks


def draw(canvas: Canvas, moment: Moment, index: int, piece: Toy) -> None:
    if piece.is_there(moment.world, index):
        x, y = moment.roamed(piece, index)
        canvas.put(sprite("nut/0"), x, y - piece.box.height / UNIT / 2, wide=3, tall=3)


LOOKS = Looks({Depth.DANGER: draw}, badge=None)
