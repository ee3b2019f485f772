"""In water up to the chest. Nobody drowns, and a robot that holds nothing floats."""

from game.sim.buttons import DOWN, JUMP, UP
from game.sim.feel import Feel
from game.sim.physics.floating import buoyed, dragged
from game.sim.physics.near import Near, Wet
from game.sim.physics.sweep import still_to_rise
from game.sim.player.modes import normal
from game.sim.player.robot import Robot
from game.sim.units import HALF_HEIGHT, UNIT
from game.sim.world import AIR, BOUNCED, DROPPING, NORMAL, SWIM, THROWN

FLOATING = 28 * UNIT
"""How far the middle of a floating robot is under the surface."""


def choose(robot: Robot, feel: Feel) -> None:
    """Begin to swim, unless the robot is on its way up and out."""
    wet = _water(robot)
    if wet and still_to_rise(robot, feel) <= wet.depth:
        robot.tell("swim", max(robot.vy, 0))
        robot.mode, robot.vx = SWIM, robot.vx + robot.drift
        robot.drift = robot.veer = robot.lifted = 0
        robot.lent = None


def move(robot: Robot, feel: Feel, near: Near, pressed: int) -> None:
    wet = _water(robot)
    diving = robot.held & DOWN
    if wet is None or _leaps(robot, feel, wet.depth):
        robot.mode, robot.drop = NORMAL, 0
        return normal.move(robot, feel, near, pressed)

    way = normal.held_way(robot, pressed)
    robot.facing = way or robot.facing
    if pressed & JUMP:
        _stroke(robot, feel, way)
    robot.vx = dragged(robot.vx, way * feel.swim_speed)
    if diving:
        robot.vy = dragged(robot.vy, feel.swim_speed)
    else:
        rising = feel.swim_speed if robot.held & UP else feel.swim_speed * 3 // 5
        robot.vy = buoyed(robot.vy, wet.depth - FLOATING, rising, feel.stroke_speed)

    robot.drop = DROPPING if diving else 0
    dx, dy = robot.vx + wet.flow[0], robot.vy + wet.flow[1]
    if robot.vy < -feel.swim_speed:
        robot.move(feel, near, dx, dy)
    else:
        robot.slip(feel, dx, dy)
    return None


def _water(robot: Robot) -> Wet | None:
    return robot.tick.level.robot_patches.water(robot.tick, robot.x, robot.y - HALF_HEIGHT)


def _leaps(robot: Robot, feel: Feel, depth: int) -> bool:
    """Count the surface as ground, with both its windows, and say whether a leap begins."""
    if depth <= FLOATING + feel.surface_reach:
        robot.coyote, robot.rise = feel.coyote_ticks + 1, BOUNCED
    elif robot.on != AIR or 2 * feel.gravity * depth >= feel.jump_speed**2:
        robot.coyote, robot.rise = 0, THROWN
    if not (robot.buffer and robot.coyote) or robot.held & DOWN:
        return False
    if FLOATING < depth <= FLOATING + feel.surface_reach:
        robot.tell("reach", depth - FLOATING)
    return True


def _stroke(robot: Robot, feel: Feel, way: int) -> None:
    """The press stays in the buffer, so one made just short of the surface is still a leap."""
    if robot.held & DOWN:
        robot.buffer, robot.vy = 0, feel.stroke_speed
    else:
        robot.vy = -feel.stroke_speed
    robot.vx = way * feel.stroke_speed
    robot.tell("stroke")
