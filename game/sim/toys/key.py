"""The key. It opens every door with the same lock, for all players."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.sim.properties import choice
from game.sim.toy import Matters
from game.sim.toys.pickup import Pickup
from game.sim.world import World

LOCKS = ("gold", "silver", "copper")
LOCK_MEANING = "a key opens the doors with the same lock"


@dataclass(frozen=True)
class Key(Pickup):
    name = "key"
    about = "Opens doors"
    size = 64, 64
    matters = Matters.EVERYWHERE
    events = (("key", "collected a key"),)

    lock: str = choice(LOCKS, LOCK_MEANING)

    @property
    def opens(self) -> str:
        return self.lock

    def progress(self, world: World, index: int) -> Hashable:
        """One key to a lock is as good as another."""
        return self.lock
