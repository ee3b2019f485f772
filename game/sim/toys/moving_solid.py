"""A solid with a path. It carries what is on it, and pushes aside what is in its way."""

from game.sim.properties import on_a_path
from game.sim.toy import Toy


class MovingSolid(Toy):
    name = "moving_solid"
    about = "A solid with a path"
    size = 168, 112
    resizes = shaped = True
    placed = False
    motion = on_a_path(speed=2)
    solid = disturbs = True
