"""The flytrap, who has a thorn in its lip. It is mended by pulling that out with the cable."""

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.toys.boss import Attack, Boss
from game.sim.toys.ring import Ring
from game.sim.toys.shot import spout, spread, straight
from game.sim.toys.weak_spot import WeakSpot
from game.sim.units import TILE, Point


class Thorn(WeakSpot, Ring):
    size = Ring.size

    def arrive(self, robot: Robot, feel: Feel, index: int, short_by: int) -> bool:
        if arrived := super().arrive(robot, feel, index, short_by):
            self.hit(robot.tick, index)
        return arrived


class Flytrap(Boss):
    name = "boss_flytrap"
    about = "A boss whose thorn is pulled out with the cable"
    size = 308, 504

    def attacks(self) -> tuple[Attack, Attack]:
        mouth, reach = (2 * TILE, 7 * TILE), self.reach
        ends = (-2 * TILE, 6 * TILE, -9 * TILE)[: self.stage]
        seeds = [straight(mouth, (reach, up), 7) for up in ends]
        burrs = [spout(ahead, 7) for ahead in spread(reach, self.stage)]
        return Attack("seed", seeds), Attack("burr", burrs)

    def weak_spot(self, feet: Point, way: int) -> Thorn:
        return Thorn(Thorn.usual_box(feet[0] + way * 2 * TILE, feet[1] - 9 * TILE))
