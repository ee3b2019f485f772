"""Ice."""

from game.sim.toy import Toy


class Ice(Toy):
    name = "ice"
    about = "Solid on which a player speeds up and stops slowly"
    size = 168, 56
    resizes = merges = shaped = True
    solid = slippery = True
