"""The parcel, which has wings."""

from pygame import Rect

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment, rect_of
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import draw_sized
from game.view.toys.track import draw_track

FLAPS = 6


def draw(canvas: Canvas, moment: Moment, index: int, parcel: Toy) -> None:
    box, wing = rect_of(parcel.box), sprite(f"wing/{int(moment.clock / 5 + index) % FLAPS}")
    with canvas.shifted(*moment.offset(parcel)):
        canvas.put(wing, box.right - 9, box.centery + 8)
        canvas.put(wing, box.left + 9, box.centery + 8, mirrored=True)
        draw_sized(canvas, "parcel", parcel, *box.center)


def draw_wingless(canvas: Canvas, box: Rect) -> None:
    canvas.put(sprite("parcel"), *box.center)


LOOKS = Looks(
    {Depth.TRACK: draw_track, Depth.RIDE: draw}, portrait=draw_wingless, badge=(0.2, 0.65)
)
