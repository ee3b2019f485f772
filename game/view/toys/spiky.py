"""The spiky."""

from game.view.toys.enemy import ON_ITS_BACK, draw_walking
from game.view.toys.looks import Depth, Looks

LOOKS = Looks({Depth.DANGER: draw_walking}, badge=ON_ITS_BACK)
