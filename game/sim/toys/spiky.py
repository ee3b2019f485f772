"""The spiky."""

from game.sim.properties import on_a_path
from game.sim.toy import Toy


class Spiky(Toy):
    name = "spiky"
    about = "An enemy that cannot be stomped"
    size = 96, 80
    stands = True
    motion = on_a_path(speed=2)
    harm_radius = 26
