"""A shelf with a path. Unlike a mover, it may be any shape."""

from game.sim.properties import on_a_path
from game.sim.toy import Toy


class MovingShelf(Toy):
    name = "moving_shelf"
    about = "A shelf with a path"
    size = 168, 28
    resizes = shaped = True
    placed = False
    motion = on_a_path(speed=2)
    shelf = True
