"""On a ladder."""

from game.sim.buttons import DOWN, UP
from game.sim.feel import Feel
from game.sim.physics.near import Near
from game.sim.player.modes import normal
from game.sim.player.robot import Robot
from game.sim.units import BODY_HEIGHT, HALF_WIDTH, TILE, Box, limit
from game.sim.world import AIR, DROPPING, NORMAL


def is_in_reach(robot: Robot, feel: Feel, ladder: Box) -> bool:
    aside = HALF_WIDTH + feel.catch_reach
    beside = ladder.left - aside < robot.x < ladder.right + aside
    return beside and ladder.top <= robot.y < ladder.bottom + BODY_HEIGHT


def lane(robot: Robot, ladder: Box, x: int, y: int) -> int | None:
    """Where on a ladder, nearest to `x`, there is room for feet at `y`; None if nowhere.

    A body is wider than a ladder, so beside a wall it keeps to one side.
    """
    inset = min(TILE, ladder.width) // 2
    middle = min(max(x, ladder.left + inset), ladder.right - inset)
    sides = sorted((ladder.left + HALF_WIDTH, ladder.right - HALF_WIDTH), key=lambda s: abs(s - x))
    ground = robot.ground()
    near = [side for side in sides if abs(side - middle) < TILE]
    return next((each for each in (middle, *near) if ground.fits(each, y)), None)


def move(robot: Robot, feel: Feel, near: Near, pressed: int) -> None:
    assert robot.ladder is not None
    robot.coyote = feel.coyote_ticks + 1
    if robot.buffer:
        robot.mode, robot.vx = NORMAL, normal.held_way(robot, pressed) * feel.run_speed
        return normal.move(robot, feel, near, pressed)

    ladder, speed, from_x = robot.tick.level.toys[robot.ladder].box, feel.climb_speed, robot.x
    way = normal.held_way(robot, pressed)
    down = bool(robot.held & DOWN) - bool(robot.held & UP)
    robot.facing = way or robot.facing
    dy = max(down * speed, ladder.top - robot.y)
    x = from_x + way * speed
    stepping_off = way and not down
    if not stepping_off:  # A diagonal is a climb, so that a loose thumb never falls off.
        found = lane(robot, ladder, x, robot.y + dy)
        x = from_x if found is None else found

    robot.vx, robot.vy = limit(x - from_x, 2 * speed), dy
    robot.drop = DROPPING if robot.y + dy < ladder.bottom else 0
    robot.slip(feel, robot.vx, dy)
    robot.drop = 0

    if robot.y <= ladder.top and down <= 0:
        robot.on = robot.tick.level.robot_patches.footing(robot.tick, robot.x, robot.y)
        _let_go(robot, way * speed)
    elif (robot.x == from_x or stepping_off) and (
        robot.on != AIR or not is_in_reach(robot, feel, ladder)
    ):
        _let_go(robot, way * speed)
    return None


def _let_go(robot: Robot, vx: int) -> None:
    robot.mode, robot.ladder = NORMAL, None
    robot.vx, robot.vy = vx, 0
