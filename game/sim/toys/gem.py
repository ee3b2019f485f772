"""The gem. Its state, while it flies to a player, is a `Chase`."""

from typing import NamedTuple

from game.sim.feel import MAX_MAGNET, Feel
from game.sim.player.robot import Robot
from game.sim.tick import Tick
from game.sim.toy import Role
from game.sim.toys.pickup import Pickup
from game.sim.units import HALF_HEIGHT, TILE, UNIT, length, touches, touches_circle, toward
from game.sim.world import Event

_CHASE_SPEED = 6 * UNIT
_CHASE_ACCEL = 2 * UNIT
"""A chasing gem gains this each tick without limit, so nobody outruns it."""
_CAUGHT = TILE // 2


class Chase(NamedTuple):
    """On its way to the player in `seat`, and already gone from its place. (x, y) is its centre."""

    seat: int
    x: int
    y: int
    age: int


class Gem(Pickup):
    name = "gem"
    about = "Chases a player who comes close"
    size = 48, 48
    role = Role.TRINKET
    notices = MAX_MAGNET
    events = (("gem", "collected a gem"),)

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        x, y, box = robot.x, robot.y, self.box
        if not touches(x, y, box, max(feel.pickup_margin, feel.magnet_radius)):
            return
        super().touch(robot, feel, index)
        if not robot.tick.is_gone(index) and touches_circle(x, y, box.centre, feel.magnet_radius):
            robot.tick.remove(index)
            robot.tick.wake(index, Chase(robot.seat, *box.centre, 0))
            robot.tell_of("magnet", index)

    def react(self, tick: Tick, index: int) -> None:
        """Fly toward its player or, if they have left, the first."""
        seat, x, y, age = tick.states[index]
        robot = next((robot for robot in tick.robots if robot.seat == seat), tick.robots[0])
        dx, dy = robot.x - x, robot.y - HALF_HEIGHT - y
        speed = _CHASE_SPEED + _CHASE_ACCEL * age
        if length(dx, dy) <= speed + _CAUGHT or tick.finished:
            tick.sleep(index)
            tick.events += (Event("gem", robot.index, x, y, index),)
        else:
            dx, dy = toward(dx, dy, speed)
            tick.keep(index, Chase(seat, x + dx, y + dy, age + 1))
