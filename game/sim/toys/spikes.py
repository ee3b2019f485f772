"""Spikes, which look like a bed of tacks."""

from game.sim.toy import Toy


class Spikes(Toy):
    name = "spikes"
    about = "Tacks, one harm circle to a tile"
    size = 56, 56
    stands = resizes = splits = True
    harm_radius = 14
