"""The flyer. Its state, until it is back, is the ticks since it was stomped."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.sim.properties import number, on_a_path
from game.sim.tick import Tick
from game.sim.toys.enemy import Enemy
from game.sim.units import TICKS_PER_SECOND, TILE


@dataclass(frozen=True)
class Flyer(Enemy):
    name = "flyer"
    about = "An enemy to stomp, which comes back"
    size = 88, 72
    motion = on_a_path(speed=2)

    returns: int = number(3, 0, 600, "seconds until it is back", scale=TICKS_PER_SECOND)
    """With 0, it stays away until a respawn."""

    def stomp(self, tick: Tick, index: int) -> None:
        tick.remove(index)
        if self.returns:
            tick.wake(index, 0)

    def act(self, tick: Tick, index: int) -> None:
        age = min(tick.states[index] + 1, self.returns)
        if age == self.returns and not tick.is_occupied(self.box_in(tick, index), TILE):
            self.reset(tick, index)
            tick.tell("return", index)
        else:
            tick.keep(index, age)

    def facts(self) -> list[tuple[str, Hashable]]:
        """Stored digests leave out 0, rather than the default."""
        return [("returns", self.returns)] if self.returns else []
