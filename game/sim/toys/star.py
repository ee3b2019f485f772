"""The star."""

from game.sim.toy import Role
from game.sim.toys.pickup import Pickup


class Star(Pickup):
    name = "star"
    about = "A hidden prize"
    size = 72, 72
    role = Role.PRIZE
    events = (("star", "collected a star"),)
