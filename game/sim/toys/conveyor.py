"""The conveyor."""

from dataclasses import dataclass

from game.sim.properties import number
from game.sim.toy import Toy
from game.sim.units import UNIT


@dataclass(frozen=True)
class Conveyor(Toy):
    name = "conveyor"
    about = "Solid whose top carries a player"
    size = 168, 56
    resizes = joins = True
    machine = True
    solid = disturbs = True

    speed: int = number(3, -20, 20, "units a tick; negative is leftward", scale=UNIT)

    @property
    def surface_speed(self) -> int:
        return self.speed
