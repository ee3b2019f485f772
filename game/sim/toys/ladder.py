"""The ladder. Its top is a shelf."""

from collections.abc import Sequence

from game.sim.buttons import DOWN, UP
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.player.footing import fits
from game.sim.player.modes.climb import is_in_reach, lane
from game.sim.player.robot import Robot
from game.sim.toy import Mistake, Toy
from game.sim.units import BODY_HEIGHT, HALF_WIDTH, TILE
from game.sim.world import AIR, CLIMB, THROWN


class Ladder(Toy):
    name = "ladder"
    about = "Climbed with up and down; its top is a shelf"
    size = 56, 224
    stands = resizes = merges = True
    shelf = climbable = True
    events = (("climb", "caught hold of a ladder"),)

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        if is_in_reach(robot, feel, self.box):
            robot.pass_by(index, feel)

    def use(self, robot: Robot, feel: Feel, index: int) -> bool:
        if robot.ladder == index or not self._leads_on(robot):
            return False
        if robot.mode != CLIMB:
            robot.tell_of("climb", index)
        robot.mode, robot.ladder, robot.on, robot.rise = CLIMB, index, AIR, THROWN
        robot.vx = robot.vy = robot.drift = robot.veer = robot.lifted = 0
        robot.lent = None
        return True

    def _leads_on(self, robot: Robot) -> bool:
        """Whether there is any of it to climb, in the direction that is asked for."""
        box, y = self.box, robot.y
        if robot.held & (UP | DOWN) != DOWN:
            return box.top < y < box.bottom + BODY_HEIGHT and robot.held & (UP | DOWN) != UP | DOWN
        return box.top <= y < box.bottom and lane(robot, box, robot.x, y + 1) is not None

    def mistakes(self, level: Level) -> Sequence[Mistake]:
        box = self.box
        lanes = box.centre[0], box.left + HALF_WIDTH, box.right - HALF_WIDTH
        heights = range(box.bottom, box.top + BODY_HEIGHT, -max(TILE, box.height // 50))
        if all(any(fits(level, x, y) for x in lanes) for y in heights):
            return []
        mend = "A body is 72 wide, so make the hole that it passes through 2 tiles wide."
        return [Mistake("there is no room to climb all of this ladder", mend)]
