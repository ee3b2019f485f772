"""The saw."""

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import draw_sized
from game.view.toys.track import draw_track

FRAMES = 6


def draw(canvas: Canvas, moment: Moment, index: int, saw: Toy) -> None:
    frame = int(moment.time(saw) / (4 if moment.calm else 1)) % FRAMES
    draw_sized(canvas, f"saw/{frame}", saw, *moment.centre(saw))


LOOKS = Looks({Depth.TRACK: draw_track, Depth.DANGER: draw})
