"""The spring. It throws up whoever lands on it or walks into it."""

from dataclasses import dataclass

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.properties import number
from game.sim.toy import Toy
from game.sim.units import UNIT, touches
from game.sim.world import PULLED


@dataclass(frozen=True)
class Spring(Toy):
    name = "spring"
    about = "Throws a player up"
    size = 84, 40
    stands = True
    disturbs = True
    events = (("spring", "was thrown by a spring"),)

    power: int = number(30, 5, 60, "launch speed; a jump's is 20.5", scale=UNIT)

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        box = self.box_at(robot.tick.number)
        feet_in_it = robot.y <= box.bottom + feel.pinch and touches(robot.x, robot.y, box)
        if feet_in_it and robot.vy >= 0 and robot.mode != PULLED:
            robot.throw(self.power)
            robot.tell_of("spring", index)
