"""Where a robot is about to be, so that one move never takes a press that was meant for another."""

from collections.abc import Iterator

from game.sim.feel import Feel
from game.sim.physics.body import Body
from game.sim.physics.slopes import travel
from game.sim.player.cable import choose_target
from game.sim.player.modes.normal import held_way
from game.sim.player.robot import Robot
from game.sim.units import BODY_WIDTH, HALF_HEIGHT, UNIT, limit, scale
from game.sim.world import AIR, World


def lands_in_time(robot: Robot, feel: Feel, max_fall: int) -> bool:
    """Whether ground or water will come soon enough for the buffered press to jump from it."""
    patches = robot.tick.level.robot_patches
    return any(
        body.on != AIR or patches.water(then, body.x, body.y - HALF_HEIGHT)
        for body, then in _flight(robot, feel, robot.buffer - 1, max_fall)
    )


def grabs_in_time(robot: Robot, feel: Feel) -> bool:
    """Whether a target will come into range soon enough for the buffered press to grab it."""
    level, ticks = robot.tick.level, robot.grab_buffer - 1
    furthest = (feel.run_speed + max(feel.max_fall, feel.jump_speed)) * feel.grab_buffer_ticks
    if not level.grabbable_near(robot.x, robot.y - HALF_HEIGHT, feel.cable_range + furthest):
        return False
    return any(
        choose_target(level, feel, robot, (body.x, body.y), then) is not None
        for body, then in _flight(robot, feel, ticks, feel.max_fall)
    )


def _flight(robot: Robot, feel: Feel, ticks: int, max_fall: int) -> Iterator[tuple[Body, World]]:
    """The body and the toys after this tick and each that follows, if the same way is held."""
    patches, way = robot.tick.level.robot_patches, held_way(robot)
    body = Body(BODY_WIDTH, robot.x, robot.y, robot.vx, robot.vy, robot.on)
    body.drift = robot.drift
    for ahead in range(ticks):
        then = robot.tick.later(ahead)
        coasting = scale(body.vx, feel.friction, UNIT)
        body.vx = limit(body.vx + way * feel.run_accel, feel.run_speed) if way else coasting
        weight = feel.fall_gravity_scale if body.vy > 0 else UNIT
        body.vy = min(body.vy + feel.gravity * weight // UNIT, max_fall)
        travel(body, feel, patches.ground(then, body.x, body.y), body.vx + body.drift, body.vy)
        yield body, then
