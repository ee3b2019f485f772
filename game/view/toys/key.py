"""The key."""

import math

from game.sim.toys.key import Key
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.reaction import Reaction
from game.view.toys.looks import Depth, Looks
from game.view.toys.pickup import draw_glints, draw_glow, sparkle
from game.view.toys.sizing import draw_sized


def draw(canvas: Canvas, moment: Moment, index: int, key: Key) -> None:
    if not moment.world.is_gone(index):
        x, y = moment.centre(key)
        draw_sized(canvas, f"key/{key.lock}", key, x, y, 10 * math.sin(moment.clock / 18))
        draw_glints(canvas, moment, x, y)


LOOKS = Looks({Depth.GLOW: draw_glow, Depth.TREASURE: draw}, {"key": Reaction(sparkle, delight=50)})
