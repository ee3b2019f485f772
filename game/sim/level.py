"""A level as the rules see it: its ground and its toys."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property

from game.sim.digest import level_digest
from game.sim.physics.space import Space
from game.sim.toy import Role, Toy
from game.sim.units import BODY_HEIGHT, BODY_WIDTH, Box, Point


class Level(Space):
    """Everything about a level that never changes. Lengths are in hundredths of a unit."""

    def __init__(
        self,
        width: int,
        height: int,
        start: Point,
        solids: Iterable[Box] = (),
        shelves: Iterable[Box] = (),
        toys: Iterable[Toy] = (),
    ) -> None:
        super().__init__(width, height, solids, shelves, toys)
        self.start = start
        self.robot_patches = self.patches(BODY_WIDTH, BODY_HEIGHT)

    def starting_at(self, start: Point) -> "Level":
        """This level with its start moved, to try out one part of it. The digest is kept."""
        twin = copy(self)
        twin.start, twin.digest = start, self.digest
        return twin

    def indices(self, name: str) -> list[int]:
        """The toys of one class."""
        return [index for index, toy in enumerate(self.toys) if toy.name == name]

    def with_role(self, role: Role) -> list[int]:
        return [index for index, toy in enumerate(self.toys) if toy.role is role]

    @cached_property
    def key_bits(self) -> dict[str, int]:
        """For each lock, the bits of `World.gone` that stand for the toys that open it."""
        bits: dict[str, int] = {}
        for index, toy in enumerate(self.toys):
            if lock := toy.opens:
                bits[lock] = bits.get(lock, 0) | 1 << index
        return bits

    @cached_property
    def digest(self) -> str:
        """A fingerprint of all that affects play. Redecorating does not change it."""
        size = self.width, self.height
        return level_digest(size, self.start, self.solids, self.shelves, self.toys)
