"""The toys, one to a file.

`pickup`, `enemy`, `roamer`, `hunter`, `boss` and `fight` hold what several share.
"""

from game.sim.toy import Toy
from game.sim.toys.boss_bin import Bin
from game.sim.toys.boss_boiler import Boiler
from game.sim.toys.boss_flytrap import Flytrap
from game.sim.toys.boss_jack import Jack
from game.sim.toys.boss_magpie import Magpie
from game.sim.toys.boss_octopus import Octopus
from game.sim.toys.brick import Brick
from game.sim.toys.charger import Charger
from game.sim.toys.checkpoint import Checkpoint
from game.sim.toys.conveyor import Conveyor
from game.sim.toys.cork import Cork
from game.sim.toys.crate import Crate
from game.sim.toys.crumble import Crumble
from game.sim.toys.door import Door
from game.sim.toys.fan import Fan
from game.sim.toys.fish import Fish
from game.sim.toys.flyer import Flyer
from game.sim.toys.gate import Gate
from game.sim.toys.gem import Gem
from game.sim.toys.goal import Goal
from game.sim.toys.hopper import Hopper
from game.sim.toys.ice import Ice
from game.sim.toys.key import Key
from game.sim.toys.kit import Kit
from game.sim.toys.ladder import Ladder
from game.sim.toys.launcher import Launcher
from game.sim.toys.mover import Mover
from game.sim.toys.moving_shelf import MovingShelf
from game.sim.toys.moving_solid import MovingSolid
from game.sim.toys.parcel import Parcel
from game.sim.toys.ring import Ring
from game.sim.toys.saw import Saw
from game.sim.toys.shot import Shot
from game.sim.toys.sign import Sign
from game.sim.toys.snail import Snail
from game.sim.toys.spider import Spider
from game.sim.toys.spikes import Spikes
from game.sim.toys.spiky import Spiky
from game.sim.toys.spring import Spring
from game.sim.toys.star import Star
from game.sim.toys.switch import Switch
from game.sim.toys.walker import Walker
from game.sim.toys.warp import Warp
from game.sim.toys.water import Water
from game.sim.toys.weak_spot import WeakSpot
from game.sim.toys.zone import Zone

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
    Ice,
    Ladder,
    Water,
    MovingSolid,
    MovingShelf,
    Switch,
    Gate,
    Crate,
    Brick,
    Launcher,
    Cork,
    Warp,
    Zone,
    Kit,
    Charger,
    Snail,
    Spider,
    Fish,
    Jack,
    Bin,
    Octopus,
    Boiler,
    Flytrap,
    Magpie,
    WeakSpot,
    Shot,
]
"""Every toy, in the order that Tiled and the level maker's guide list them."""
