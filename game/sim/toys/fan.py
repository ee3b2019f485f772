"""The fan."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.sim.properties import choice, number
from game.sim.toy import Toy
from game.sim.units import DIRECTIONS, TILE, UNIT, Box, Point


@dataclass(frozen=True)
class Fan(Toy):
    name = "fan"
    about = "Blows a player along; not solid"
    size = 112, 56
    stands = machine = True
    disturbs = True

    direction: tuple[int, int] = choice(DIRECTIONS, "the way it blows")
    reach: int = number(6, 1, 100, "length of the wind, in tiles", scale=TILE)
    power: int = number(6, 0.5, 20, "the wind's speed, in units a tick", scale=UNIT)

    @classmethod
    def usual_box(cls, x: int, y: int, **settings: Hashable) -> Box:
        """One that blows sideways stands on its end."""
        box = super().usual_box(x, y)
        sideways = settings.get("direction") in (DIRECTIONS["left"], DIRECTIONS["right"])
        return Box.standing(x, y, box.height, box.width) if sideways else box

    @property
    def extent(self) -> Box:
        """The wind, with the fan itself."""
        dx, dy = self.direction
        return self.box.stretched(dx * self.reach, dy * self.reach)

    @property
    def wind(self) -> Point:
        return self.direction[0] * self.power, self.direction[1] * self.power
