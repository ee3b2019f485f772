"""The walker."""

from game.view.toys.enemy import ON_ITS_BACK, draw_stomped, draw_walking
from game.view.toys.looks import Depth, Looks

LOOKS = Looks({Depth.DANGER: draw_walking, Depth.STOMPED: draw_stomped}, badge=ON_ITS_BACK)
