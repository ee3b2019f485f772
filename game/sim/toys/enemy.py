"""What every toy that is stomped has in common."""

from collections.abc import Hashable
from typing import ClassVar

from game.sim.tick import Tick
from game.sim.toy import Matters, Toy
from game.sim.world import World


class Enemy(Toy):
    """A hazard that a stomp removes until the players respawn."""

    harm_radius = 26
    stompable = True
    matters = Matters.BRIEFLY
    events: ClassVar[tuple[tuple[str, str], ...]] = (
        ("knock", "a dash, a shell or a charger knocked out an enemy"),
    )

    def stomp(self, tick: Tick, index: int) -> None:
        tick.remove(index)

    def strike(self, tick: Tick, index: int, player: int = 0) -> None:
        tick.tell("knock", index, player)
        self.stomp(tick, index)

    def progress(self, world: World, index: int) -> Hashable:
        return index, world.is_gone(index)

    def reset(self, tick: Tick, index: int) -> None:
        tick.restore(index)
        tick.sleep(index)
