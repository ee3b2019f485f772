"""The bath octopus, who is ticklish underneath. Its feet mark the surface that it floats on."""

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.toys.boss import Attack, Boss
from game.sim.toys.shot import bounce, lob, straight
from game.sim.toys.weak_spot import WeakSpot
from game.sim.units import TILE, Point, touches
from game.sim.world import SWIM

_DEPTHS = 9 * TILE // 2, 5 * TILE, 11 * TILE // 2
"""Of its toes, in each stage. A robot that only floats is well above them."""


class Toes(WeakSpot):
    size = 168, 84

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        if robot.mode == SWIM and touches(robot.x, robot.y, self.box, feel.pickup_margin):
            self.hit(robot.tick, index)


class Octopus(Boss):
    name = "boss_octopus"
    about = "A boss who floats, and is tickled by a diver at its toes"
    size = 336, 308

    def attacks(self) -> tuple[Attack, Attack]:
        """One along the surface, to dive under, and one that keeps a diver from staying down."""
        reach, deep = self.reach, -_DEPTHS[self.stage - 1]
        waves = [bounce(2 * TILE, reach, 7)]
        waves += [lob((TILE, 4 * TILE), reach * 2 // 3, 70, 4)] * (self.stage > 1)
        ink = [straight((2 * TILE, deep), (reach, deep), 6)]
        ink += [straight((2 * TILE, deep), (reach, deep - 3 * TILE), 6)] * (self.stage == 3)
        return Attack("suds", waves), Attack("ink", ink)

    def weak_spot(self, feet: Point, way: int) -> Toes:
        return Toes(Toes.usual_box(feet[0], feet[1] + _DEPTHS[self.stage - 1]))
