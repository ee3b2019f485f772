"""The saw."""

from game.sim.properties import on_a_path
from game.sim.toy import Toy


class Saw(Toy):
    name = "saw"
    about = "Harms on touch"
    size = 112, 112
    motion = on_a_path(speed=3)
    harm_radius = 40
