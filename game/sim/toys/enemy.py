"""What every toy that is stomped has in common."""

from game.sim.tick import Tick
from game.sim.toy import Matters, Toy


class Enemy(Toy):
    """A hazard that a stomp removes until the players respawn."""

    harm_radius = 26
    stompable = True
    matters = Matters.BRIEFLY

    def stomp(self, tick: Tick, index: int) -> None:
        tick.remove(index)

    def reset(self, tick: Tick, index: int) -> None:
        tick.restore(index)
        tick.sleep(index)
