"""The mover. Being a shelf, it cannot crush anyone."""

from game.sim.properties import on_a_path
from game.sim.toy import Toy


class Mover(Toy):
    name = "mover"
    about = "A moving shelf"
    size = 168, 28
    resizes = True
    motion = on_a_path(speed=3)
    shelf = True
