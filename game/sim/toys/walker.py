"""The walker."""

from game.sim.properties import on_a_path
from game.sim.toys.enemy import Enemy


class Walker(Enemy):
    name = "walker"
    about = "An enemy to stomp"
    size = 96, 72
    stands = True
    motion = on_a_path(speed=2)
