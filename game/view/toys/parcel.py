"""The parcel, which has wings."""

from pygame import Rect

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import sized
from game.view.toys.track import draw_track

FLAPS = 6


def draw(canvas: Canvas, moment: Moment, index: int, parcel: Toy) -> None:
    box = moment.rect(parcel)
    wing = f"wing/{int(moment.clock / 5 + index) % FLAPS}"
    canvas.put(sprite(wing), box.right - 9, box.centery + 8)
    canvas.put(sprite(wing, True), box.left + 9, box.centery + 8)
    canvas.put(sized("parcel", parcel), *box.center)


def draw_wingless(canvas: Canvas, box: Rect) -> None:
    canvas.put(sprite("parcel"), *box.center)


LOOKS = Looks({Depth.TRACK: draw_track, Depth.RIDE: draw}, portrait=draw_wingless)
