"""How a robot moves in each mode. A rule changes the mode by setting `Robot.mode`."""

from collections.abc import Callable

from game.sim.buttons import DOWN, UP
from game.sim.feel import Feel
from game.sim.physics.near import Near
from game.sim.player.modes import climb, dash, glide, normal, pulled, swim, wall
from game.sim.player.robot import Robot
from game.sim.player.windows import ticks_used
from game.sim.units import touches
from game.sim.world import (
    CLIMB,
    DASH,
    GLIDE,
    MAGNETS,
    NORMAL,
    PROPELLER,
    PULLED,
    PUSH,
    SWIM,
    WALL,
    WARP,
    WINDER,
    Passed,
)  # fmt: skip


def _push(robot: Robot, feel: Feel, near: Near, pressed: int) -> None:
    """It is a run. The crate sets the mode again for as long as the robot leans on it."""
    robot.mode = NORMAL
    normal.move(robot, feel, near, pressed)


def _warp(robot: Robot, feel: Feel, near: Near, pressed: int) -> None:
    """Wait, out of harm's way, for the warp to act."""
    robot.shielded = True


MOVES: dict[str, Callable[[Robot, Feel, Near, int], None]] = {
    NORMAL: normal.move,
    PULLED: pulled.move,
    CLIMB: climb.move,
    SWIM: swim.move,
    PUSH: _push,
    WALL: wall.move,
    GLIDE: glide.move,
    DASH: dash.move,
    WARP: _warp,
}
"""One tick of each mode, given the buttons just pressed. A robot that is `away` has no move of its
own: the party brings it back, once the others have moved."""

_ATTACHMENTS = {MAGNETS: wall.choose, PROPELLER: glide.choose, WINDER: dash.choose}


def choose_mode(robot: Robot, feel: Feel, near: Near, pressed: int) -> None:
    """Before the move, begin or end whatever a toy, water or an attachment makes possible."""
    if robot.mode != CLIMB and robot.vy >= 0:
        robot.ladder = None
    if robot.passed and robot.mode != WARP:
        _use_passed(robot, feel, robot.passed)
    if near.waters and robot.mode in (NORMAL, PUSH, WALL, GLIDE):
        swim.choose(robot, feel)
    if robot.kit:
        _ATTACHMENTS[robot.kit](robot, feel, pressed)


def _use_passed(robot: Robot, feel: Feel, passed: Passed) -> None:
    index, window = passed
    robot.passed = Passed(index, window - 1) if window > 1 else None
    toy = robot.tick.level.toys[index]
    held = toy.climbable and robot.held & (UP | DOWN)
    if robot.mode == PULLED or not (robot.up_buffer or held) or not toy.use(robot, feel, index):
        return
    if late := ticks_used(window, feel.up_coyote_ticks):
        robot.tell("up_coyote", late)
    elif not touches(robot.x, robot.y + 1, toy.box):
        robot.tell("reach")
    if not held and (early := ticks_used(robot.up_buffer, feel.up_buffer_ticks)):
        robot.tell("up_buffer", early)
    robot.up_buffer = 0
