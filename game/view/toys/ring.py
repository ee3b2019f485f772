"""The ring."""

import math

from pygame import Rect

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import twang
from game.view.reaction import Reaction
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import draw_sized
from game.view.toys.track import draw_track


def draw(canvas: Canvas, moment: Moment, index: int, ring: Toy) -> None:
    age = moment.since("fling", index)
    tug = 0 if moment.calm else 16 * math.sin(age * 0.5) * math.exp(-age / 10)
    x, y = moment.centre(ring)
    draw_sized(canvas, "ring", ring, x, y + tug)


def draw_centred(canvas: Canvas, box: Rect) -> None:
    """Without the string that it hangs from."""
    canvas.put_within(sprite("ring"), *box.center, box)


LOOKS = Looks(
    {Depth.TRACK: draw_track, Depth.FIXTURE: draw},
    {"fling": Reaction(twang)},
    portrait=draw_centred,
    badge=(0.5, -0.5),
)
