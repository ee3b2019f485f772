"""The boiler, who is fit to burst. It is mended by a dash, or any hard knock, on its valve."""

from game.sim.tick import Tick
from game.sim.toys.boss import Attack, Boss
from game.sim.toys.shot import bounce, spout, spread
from game.sim.toys.weak_spot import WeakSpot
from game.sim.units import TILE, Point

_HEIGHTS = 2 * TILE, 9 * TILE // 2, 13 * TILE // 2
"""Of its valve, in each stage."""


class Valve(WeakSpot):
    def strike(self, tick: Tick, index: int, player: int = 0) -> None:
        self.hit(tick, index)


class Boiler(Boss):
    name = "boss_boiler"
    about = "A boss who is mended by a dash into its valve"
    size = 308, 448

    def attacks(self) -> tuple[Attack, Attack]:
        steam = [spout(ahead, 6) for ahead in spread(self.reach, self.stage + 1)]
        coals = [bounce(2 * TILE, self.reach, 8, high=self.stage - 1, stride=5)]
        return Attack("steam", steam), Attack("coal", coals)

    def weak_spot(self, feet: Point, way: int) -> Valve:
        x, y = feet[0] + way * 3 * TILE, feet[1] - _HEIGHTS[self.stage - 1]
        return Valve(Valve.usual_box(x, y))
