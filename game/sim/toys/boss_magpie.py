"""The magpie, who is tired out by being chased. She flies on whenever a robot comes near."""

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.toys.boss import Attack, Boss
from game.sim.toys.shot import lob, spread, straight
from game.sim.toys.weak_spot import WeakSpot
from game.sim.units import TILE, Point, touches


class TooClose(WeakSpot):
    size = 392, 672

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        if touches(robot.x, robot.y, self.box):
            self.hit(robot.tick, index)


class Magpie(Boss):
    name = "boss_magpie"
    about = "A boss who is tired out by being chased from perch to perch"
    size = 280, 252

    def attacks(self) -> tuple[Attack, Attack]:
        beak, reach = (2 * TILE, 3 * TILE), self.reach
        loot = [lob(beak, ahead, 60, 3) for ahead in spread(reach, self.stage)]
        ends = (TILE, 6 * TILE, -4 * TILE)[: self.stage]
        feathers = [straight((2 * TILE, TILE), (reach, up), 8) for up in ends]
        return Attack("spoon", loot), Attack("feather", feathers)

    def weak_spot(self, feet: Point, way: int) -> TooClose:
        return TooClose(TooClose.usual_box(feet[0], feet[1] - 2 * TILE))
