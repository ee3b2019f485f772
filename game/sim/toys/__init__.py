"""The toys, one to a file. `pickup` and `enemy` hold what several of them share."""

from game.sim.toy import Toy
from game.sim.toys.checkpoint import Checkpoint
from game.sim.toys.conveyor import Conveyor
from game.sim.toys.crumble import Crumble
from game.sim.toys.door import Door
from game.sim.toys.fan import Fan
from game.sim.toys.flyer import Flyer
from game.sim.toys.gem import Gem
from game.sim.toys.goal import Goal
from game.sim.toys.hopper import Hopper
from game.sim.toys.key import Key
from game.sim.toys.mover import Mover
from game.sim.toys.parcel import Parcel
from game.sim.toys.ring import Ring
from game.sim.toys.saw import Saw
from game.sim.toys.sign import Sign
from game.sim.toys.spikes import Spikes
from game.sim.toys.spiky import Spiky
from game.sim.toys.spring import Spring
from game.sim.toys.star import Star
from game.sim.toys.walker import Walker

TOYS: list[type[Toy]] = [
    Goal,
    Checkpoint,
    Sign,
    Gem,
    Star,
    Key,
    Door,
    Spikes,
    Saw,
    Walker,
    Flyer,
    Hopper,
    Spiky,
    Spring,
    Mover,
    Parcel,
    Ring,
    Crumble,
    Conveyor,
    Fan,
]
"""Every toy, in the order that Tiled and the level maker's guide list them."""
