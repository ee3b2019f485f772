"""The goal. Any player who touches it, or jumps just over it, finishes the level for all.

Its state, while anyone is in such a jump, is a `Leap` for each.
"""

from typing import NamedTuple

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.tick import Tick
from game.sim.toy import Matters, Role, Toy
from game.sim.units import TILE, UNIT, Box, touches
from game.sim.world import AIR, CLIMB, RIDE, SWIM

JUST_OVER = 4 * TILE
_DROP = 2 * TILE
"""A leap that finds no ground ends this far below the goal's foot."""
_BEYOND = 10 * TILE
"""Whoever walks on this far, after things that lie behind the goal, did not mean to finish."""


class Leap(NamedTuple):
    """A robot has been in the air over the goal, heading this way."""

    seat: int
    way: int


class Goal(Toy):
    name = "goal"
    about = "Touching it finishes the level"
    size = 112, 168
    stands = resizes = True
    role = Role.FINISH
    notices = JUST_OVER // UNIT
    matters = Matters.BRIEFLY
    events = (("goal", "finished the level"),)

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        tick = robot.tick
        if tick.finished:
            return
        box, leaps = self.box_at(tick.number), tick.states.get(index, ())
        if touches(robot.x, robot.y, box):
            _finish(robot, index)
        elif (
            _is_aloft(robot)
            and 0 <= box.top - robot.y < JUST_OVER
            and touches(robot.x, box.bottom, box)
            and all(leap.seat != robot.seat for leap in leaps)
            and tick.level.ground_at(tick, box.centre[0], robot.y, box.top - robot.y) is None
        ):
            tick.wake(index, (*leaps, Leap(robot.seat, 1 if robot.x < box.centre[0] else -1)))

    def react(self, tick: Tick, index: int) -> None:
        """A leap counts once it is down behind the goal, and past whatever lies there to take."""
        box, going_on = self.box_at(tick.number), []
        for leap in tick.states[index]:
            robot = next((each for each in tick.robots if each.seat == leap.seat), None)
            if robot is None or robot.away or tick.finished:
                continue
            behind = (robot.x - box.centre[0]) * leap.way
            if _is_aloft(robot) and robot.y < box.bottom + _DROP:
                going_on.append(leap)
            elif behind > 0 and robot.y > box.top:
                if not _is_treasure_ahead(robot, leap.way, box):
                    _finish(robot, index)
                elif behind < _BEYOND:
                    going_on.append(leap)
        if going_on:
            tick.keep(index, tuple(going_on))
        else:
            tick.sleep(index)

    def reset(self, tick: Tick, index: int) -> None:
        tick.sleep(index)


def _is_aloft(robot: Robot) -> bool:
    return robot.on == AIR and robot.mode not in (CLIMB, SWIM, RIDE)


def _is_treasure_ahead(robot: Robot, way: int, goal: Box) -> bool:
    """Whether there is something to take on the ground that it is on, or a jump above that."""
    tick = robot.tick
    if robot.y > goal.bottom + _DROP:
        return False
    left, right = sorted((robot.x - way * TILE, robot.x + way * 2 * _BEYOND))
    ahead = Box(left, goal.top - JUST_OVER, right, robot.y)
    things = ((index, tick.level.toys[index]) for index in tick.level.toys_in(ahead))
    return any(
        toy.collected and toy.extent.overlaps(ahead) and not tick.is_gone(index)
        for index, toy in things
    )


def _finish(robot: Robot, index: int) -> None:
    robot.tick.finished = robot.tick.number
    robot.tell_of("goal", index)
