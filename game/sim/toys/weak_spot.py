"""Where a boss is got at. Each boss has its own kind, which says what counts as a hit."""

from game.sim.tick import Tick
from game.sim.toys.boss import Boss
from game.sim.toys.fight import BossPiece


class WeakSpot(BossPiece):
    name = "weak_spot"
    about = "Where a boss is got at"
    size = 112, 112

    @property
    def redirects(self) -> bool:
        return True

    def hit(self, tick: Tick, index: int) -> None:
        """Only the first of two players to get there counts."""
        if self.is_there(tick, index):
            boss = tick.level.toys[index - self.after]
            assert isinstance(boss, Boss)
            boss.hit(tick, index - self.after)
