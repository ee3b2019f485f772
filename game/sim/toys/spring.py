"""The spring. It throws whoever lands on it or walks into it, the way that it is aimed."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.properties import choice, number
from game.sim.toy import Toy
from game.sim.units import DIRECTIONS, UNIT, Box, Point, touches
from game.sim.world import AIR, PULLED

AIMS = {**DIRECTIONS, "up-left": (-1, -1), "up-right": (1, -1)}
_VEER_TICKS = 14
"""For this long, still holding the way into the spring does not spoil the throw."""


@dataclass(frozen=True)
class Spring(Toy):
    name = "spring"
    about = "Throws a player"
    size = 84, 40
    stands = True
    disturbs = True
    events = (("spring", "was thrown by a spring"),)

    power: int = number(30, 5, 60, "launch speed; a jump's is 20.5", scale=UNIT)
    direction: Point = choice(AIMS, "the way it throws", enum="Aim")

    @classmethod
    def usual_box(cls, x: int, y: int, **settings: Hashable) -> Box:
        """One that throws sideways stands on its end."""
        box = super().usual_box(x, y)
        sideways = settings.get("direction") in (AIMS["left"], AIMS["right"])
        return Box.standing(x, y, box.height, box.width) if sideways else box

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        if not (touches(robot.x, robot.y, self.box) and self._is_sprung_by(robot, feel)):
            return
        dx, dy = self.direction
        speed = self.power * 707 // 1000 if dx and dy else self.power
        robot.throw(-dy * speed or speed // 4)  # A level throw hops, to leave the ground.
        if dx:
            robot.vx = dx * min(speed, feel.run_speed)
            robot.drift, robot.veer = dx * speed - robot.vx, dx * _VEER_TICKS
        robot.tell_of("spring", index)

    def _is_sprung_by(self, robot: Robot, feel: Feel) -> bool:
        dx, dy = self.direction
        if robot.mode == PULLED:
            return False
        if dy < 0:
            return robot.vy >= 0 and robot.y <= self.box.bottom + feel.pinch
        if dy:
            return robot.vy <= 0 and robot.on == AIR
        # With a wall just ahead, its hops would hold the robot there for good.
        ground, ahead = robot.ground(), robot.x + dx * UNIT
        has_room = ground.fits(ahead, robot.y) or ground.fits(ahead, robot.y - 2 * UNIT)
        return has_room and robot.veer * dx <= 0
