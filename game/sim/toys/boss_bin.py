"""The pedal bin, who is only hungry. It is fed by a crumbling block that gives way above it."""

from game.sim.tick import Tick
from game.sim.toys.boss import Attack, Boss
from game.sim.toys.shot import bounce, lob, spread
from game.sim.toys.weak_spot import WeakSpot
from game.sim.units import TILE, Box, Point

_DROP = 12 * TILE
"""It catches what falls from up to this far above its lid."""


class Bin(Boss):
    name = "boss_bin"
    about = "A boss who is fed by a crumbling block above it"
    size = 252, 336

    def attacks(self) -> tuple[Attack, Attack]:
        mouth, reach = (TILE, 5 * TILE), self.reach
        cans = [lob(mouth, ahead, 60, 5) for ahead in spread(reach, self.stage)]
        apples = [bounce(2 * TILE, reach, 8)]
        apples += [bounce(2 * TILE, reach, 7, high=7, stride=9)] * (self.stage == 3)
        return Attack("can", cans), Attack("apple", apples)

    def weak_spot(self, feet: Point, way: int) -> WeakSpot:
        """Its mouth."""
        return WeakSpot(Box.standing(feet[0], feet[1] - 5 * TILE, self.box.width, TILE))

    def react(self, tick: Tick, index: int) -> None:
        if self.attacking(tick, index):
            above = self.box_in(tick, index).stretched(0, -_DROP)
            fallen = (e.toy for e in tick.events if e.kind == "crumble" and e.toy is not None)
            if any(tick.level.toys[each].box.overlaps(above) for each in fallen):
                self.hit(tick, index)
        super().react(tick, index)
