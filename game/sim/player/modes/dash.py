"""With the winder: a level dash. Its `gear` is the `Dash`, which stays until it is rewound."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.sim.feel import Feel
from game.sim.physics.near import Near
from game.sim.player.cable import is_cable_free
from game.sim.player.modes import normal
from game.sim.player.modes.forecast import grabs_in_time
from game.sim.player.robot import Robot
from game.sim.player.windows import ticks_used
from game.sim.units import TILE, body_box
from game.sim.world import AIR, CLIMB, DASH, NORMAL, SWIM

LENGTH = 5 * TILE


class Dash(NamedTuple):
    way: int
    left: int
    """The distance still to go."""
    age: int


def choose(robot: Robot, feel: Feel, pressed: int) -> None:
    if robot.mode != DASH and (robot.on != AIR or robot.mode in (CLIMB, SWIM)):
        robot.rewind()
    wanted = robot.grab_buffer and not robot.gear and is_cable_free(robot)
    if not wanted or grabs_in_time(robot, feel):
        return
    robot.tell("dash")
    if early := ticks_used(robot.grab_buffer, feel.grab_buffer_ticks):
        robot.tell("grab_buffer", early)
    robot.mode = DASH
    robot.gear = Dash(normal.held_way(robot, pressed) or robot.facing or 1, LENGTH, 0)
    robot.grab_buffer = robot.drift = robot.veer = robot.lifted = robot.drop = 0
    robot.lent = None


def move(robot: Robot, feel: Feel, near: Near, pressed: int) -> None:
    assert isinstance(robot.gear, Dash)
    way, left, age = robot.gear
    held = normal.held_way(robot, pressed)
    if robot.buffer and robot.coyote:
        robot.mode, robot.vx, robot.vy = NORMAL, way * feel.run_speed, 0
        return normal.move(robot, feel, near, pressed)
    if robot.buffer and feel.buffer_ticks:
        robot.buffer += 1  # A jump pressed in the air waits for the dash to end.
    if held == -way and age <= feel.dash_turn_ticks:
        way, left = held, 2 * LENGTH - left
        robot.tell("dash_turn", age)

    from_x, from_y, dx = robot.x, robot.y, way * min(feel.dash_speed, left)
    robot.tick.strike(body_box(from_x, from_y).stretched(dx, 0), robot.index)
    robot.facing, robot.vx, robot.vy = way, way * feel.dash_speed, 0
    grounded = robot.on != AIR
    robot.move(_popping(feel), near, dx, grounded)  # The least press keeps feet on a slope.
    if grounded and robot.on == AIR and robot.y == from_y + 1:
        robot.y = from_y

    left -= abs(robot.x - from_x)
    robot.gear = Dash(way, left, age + 1)
    if not left or (not robot.vx and age >= feel.dash_turn_ticks):
        robot.mode = NORMAL
        robot.vx = way * feel.run_speed if robot.vx and held == way else 0
    return None


@lru_cache(maxsize=16)
def _popping(feel: Feel) -> Feel:
    return replace(feel, pinch=max(feel.pinch, feel.dash_pinch))
