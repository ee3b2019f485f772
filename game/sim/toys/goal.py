"""The goal. Any player who touches it finishes the level for all."""

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.toy import Role, Toy
from game.sim.units import touches


class Goal(Toy):
    name = "goal"
    about = "Touching it finishes the level"
    size = 112, 168
    stands = resizes = True
    role = Role.FINISH
    events = (("goal", "finished the level"),)

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        tick = robot.tick
        if not tick.finished and touches(robot.x, robot.y, self.box_at(tick.number)):
            tick.finished = tick.number
            robot.tell_of("goal", index)
