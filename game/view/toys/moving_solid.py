"""A solid that follows a path, of any shape."""

from game.view.toys.looks import Depth, Looks
from game.view.toys.shaped import draw_shape
from game.view.toys.track import draw_track

LOOKS = Looks({Depth.TRACK: draw_track, Depth.RIDE: draw_shape})
