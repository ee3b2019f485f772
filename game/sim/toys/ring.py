"""The ring. A pull to it ends in a fling upward."""

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.properties import on_a_path
from game.sim.toy import Toy
from game.sim.units import HALF_HEIGHT, TILE, Point
from game.sim.world import SPENT, Cable

_CLOSE_ENOUGH = 2 * TILE
"""A pull that a wall stops this near still ends in a fling."""


class Ring(Toy):
    name = "ring"
    about = "Grabbed with the cable, it flings a player up"
    size = 64, 64
    motion = on_a_path(speed=2)
    grabbable = True
    events = (("fling", "reached a ring and was flung upward"),)

    def pulls_to(self, tick: int) -> Point:
        """The chest goes to the ring."""
        x, y = self.anchor(tick)
        return x, y + HALF_HEIGHT

    def arrive(self, robot: Robot, feel: Feel, index: int, short_by: int) -> bool:
        if short_by > _CLOSE_ENOUGH:
            return False
        robot.cable = Cable(index, SPENT, 0)
        robot.throw(feel.fling_speed)
        robot.tell_of("fling", index)
        return True
