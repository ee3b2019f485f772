"""Water."""

from dataclasses import dataclass

from game.sim.properties import number, on_a_path
from game.sim.toy import Toy
from game.sim.units import UNIT


@dataclass(frozen=True)
class Water(Toy):
    name = "water"
    about = "Swum in; nobody drowns"
    size = 168, 168
    resizes = merges = True
    motion = on_a_path(speed=1)
    liquid = True

    current: int = number(0, -20, 20, "units a tick; negative is leftward", scale=UNIT)

    @property
    def surface_speed(self) -> int:
        return self.current
