"""The door."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.player.robot import Robot
from game.sim.properties import choice
from game.sim.toy import Matters, Mistake, Toy
from game.sim.toys.key import LOCK_MEANING, LOCKS
from game.sim.units import TILE, touches

_DOORSTEP = TILE // 2
"""A door opens from this far, so that it never breaks a run."""


@dataclass(frozen=True)
class Door(Toy):
    name = "door"
    about = "Solid until it is touched with its key"
    size = 56, 224
    stands = resizes = True
    solid = vanishes = True
    matters = Matters.NEVER  # With the key, it is as good as open.
    events = (("door", "opened a door"),)

    lock: str = choice(LOCKS, LOCK_MEANING)

    @property
    def locked_by(self) -> str:
        return self.lock

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        tick = robot.tick
        has_key = tick.gone & tick.level.key_bits.get(self.lock, 0)
        if has_key and touches(robot.x, robot.y, self.box, _DOORSTEP):
            tick.remove(index)
            robot.tell_of("door", index)

    def mistakes(self, level: Level) -> Sequence[Mistake]:
        if self.lock in level.key_bits:
            return []
        return [Mistake("no key opens this door", f'Add a key whose lock is "{self.lock}".')]
