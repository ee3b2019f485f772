"""The parcel. A pull to it ends on its top."""

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.properties import on_a_path
from game.sim.toy import Toy
from game.sim.units import Point


class Parcel(Toy):
    name = "parcel"
    about = "A floating shelf that the cable can grab"
    size = 112, 84
    motion = on_a_path(speed=2)
    shelf = grabbable = True

    def anchor(self, tick: int) -> Point:
        box = self.box_at(tick)
        return box.centre[0], box.top

    def arrive(self, robot: Robot, feel: Feel, index: int, short_by: int) -> bool:
        if short_by:
            return False
        robot.tell("land", max(robot.vy, 0))
        robot.on = index
        robot.vx = robot.vy = 0
        return True
