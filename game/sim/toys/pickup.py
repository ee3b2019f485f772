"""What every toy that is collected has in common."""

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.toy import Matters, Toy
from game.sim.units import touches


class Pickup(Toy):
    """Taken by a robot that comes within the feel's margin. Its event has the toy's name."""

    collected = True
    matters = Matters.NEVER

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        if touches(robot.x, robot.y, self.box, feel.pickup_margin):
            robot.tick.remove(index)
            robot.tell_of(self.name, index)
            if not touches(robot.x, robot.y, self.box):
                robot.tell_of("pickup", index)
