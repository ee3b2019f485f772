"""A level as the rules see it: its ground and its toys."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from itertools import compress, count

from game.sim.digest import level_digest
from game.sim.physics.near import Patches
from game.sim.physics.space import PATCH_BITS, Space
from game.sim.slope import Part
from game.sim.toy import Role, Toy
from game.sim.units import BODY_HEIGHT, BODY_WIDTH, Box, Point, body_box
from game.sim.world import World


class Level(Space):
    """Everything about a level that never changes. Lengths are in hundredths of a unit."""

    def __init__(
        self,
        width: int,
        height: int,
        start: Point,
        solids: Iterable[Part] = (),
        shelves: Iterable[Part] = (),
        toys: Iterable[Toy] = (),
        kit: str | None = None,
    ) -> None:
        super().__init__(width, height, solids, shelves, toys)
        self.start = start
        self.kit = kit
        """The attachment that is worn from the start."""
        self.lively = any(kind.is_lively() for kind in {type(toy) for toy in self.toys})
        """Whether anything in it needs to be roused."""
        self._patches: dict[Point, Patches] = {}
        self.robot_patches = self.patches(BODY_WIDTH, BODY_HEIGHT)

    def patches(self, width: int, height: int) -> Patches:
        """This level as a body of that size meets it."""
        if (width, height) not in self._patches:
            self._patches[width, height] = Patches(self, width, height)
        return self._patches[width, height]

    def stirring_near(self, x: int, y: int, reach: int) -> list[int]:
        """The toys that might be within `reach` of a point, and act unprompted at their places."""
        return self._near(self._stirs, x, y, reach, PATCH_BITS + 3)

    def _stirs(self, index: int) -> bool:
        return self.toys[index].stirs(self, index)

    def spawn_point(self, checkpoint: int | None) -> Point:
        return self.start if checkpoint is None else self.toys[checkpoint].box.feet

    def frame(self, world: World) -> Box | None:
        """What holds the camera: the smallest toy that `frames`, and has all in play inside."""
        players = [each for each in world.players if not each.away] or world.players
        middles = [body_box(each.x, each.y).centre for each in players]
        boxes = [
            box
            for box in self._frames
            if all(box.left <= x <= box.right and box.top <= y <= box.bottom for x, y in middles)
        ]
        return min(boxes, key=lambda box: box.width * box.height, default=None)

    @cached_property
    def _frames(self) -> list[Box]:
        return [toy.box for toy in self.toys if toy.frames]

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
    def goals(self) -> list[int]:
        return self.with_role(Role.FINISH)

    @cached_property
    def key_bits(self) -> dict[str, int]:
        """For each lock, the bits of `World.gone` that stand for the toys that open it."""
        bits: dict[str, int] = {}
        for index, toy in enumerate(self.toys):
            if lock := toy.opens:
                bits[lock] = bits.get(lock, 0) | 1 << index
        return bits

    @cached_property
    def on_channel(self) -> dict[str, list[int]]:
        """For each channel, the toys that turn it on or answer to it."""
        found: dict[str, list[int]] = {}
        for index, toy in enumerate(self.toys):
            if toy.channel:
                found.setdefault(toy.channel, []).append(index)
        return found

    @cached_property
    def weighed(self) -> list[int]:
        """The toys that stay put, and mind whether one that roams is on them."""
        minding = (type(toy).jostle is not Toy.jostle and not toy.roams for toy in self.toys)
        return list(compress(count(), minding))

    @cached_property
    def unlockable(self) -> dict[str, list[int]]:
        """For each name that a run can begin with, the toys that give it."""
        found: dict[str, list[int]] = {}
        for index, toy in enumerate(self.toys):
            if toy.gives:
                found.setdefault(toy.gives, []).append(index)
        return found

    @cached_property
    def digest(self) -> str:
        """A fingerprint of all that affects play. Redecorating does not change it."""
        size = self.width, self.height
        more = {"slopes": self.slopes, "sloped shelves": self.sloped_shelves}
        return level_digest(size, self.start, self.solids, self.shelves, self.toys, more, self.kit)
