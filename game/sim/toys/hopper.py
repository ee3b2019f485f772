"""The hopper. Its hops are part of its track."""

from game.sim.properties import Number, on_a_path
from game.sim.toys.enemy import Enemy
from game.sim.units import TILE


class Hopper(Enemy):
    name = "hopper"
    about = "An enemy to stomp, which hops"
    size = 80, 80
    stands = True
    motion = (
        *on_a_path(speed=2, waits=False),
        Number("hop", 3, 0.5, 10, "height of each hop, in tiles", TILE),
    )
