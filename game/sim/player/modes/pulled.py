"""Being pulled along the cable to a toy, which decides what arriving means."""

from game.sim.feel import Feel
from game.sim.physics.near import Near
from game.sim.player.robot import Robot
from game.sim.units import length, limit, toward
from game.sim.world import DROPPING, NORMAL

_LONGEST_PULL = 150


def move(robot: Robot, feel: Feel, near: Near, pressed: int) -> None:
    assert robot.cable
    target, _, age = robot.cable
    toy = robot.tick.level.toys[target]
    x, y = toy.pulls_to(toy.time(robot.tick))
    from_x, from_y, last_vx = robot.x, robot.y, robot.vx
    dx, dy = toward(x - from_x, y - from_y, feel.cable_speed)

    robot.launch(-dy)
    robot.vx, robot.drift, robot.veer = dx, 0, 0
    robot.drop = DROPPING  # The pull passes through shelves.
    robot.move(feel, near, dx, dy)
    robot.drop = 0

    short_by = length(x - robot.x, y - robot.y)
    stuck = length(robot.x - from_x, robot.y - from_y) < feel.cable_speed // 8
    if short_by and not stuck and age < _LONGEST_PULL:
        return
    robot.mode, robot.cable = NORMAL, None
    robot.vx, robot.vy = limit(last_vx, feel.run_speed), dy
    if not toy.arrive(robot, feel, target, short_by):
        robot.vx = robot.vy = 0
        robot.tell_of("miss", target)
