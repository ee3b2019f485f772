"""With magnets: sliding down a wall, and jumping off it. Their `gear` is a `Grip`."""

from typing import NamedTuple

from game.sim.feel import Feel
from game.sim.physics.near import Near
from game.sim.player.modes import normal
from game.sim.player.modes.forecast import lands_in_time
from game.sim.player.robot import Robot
from game.sim.player.windows import spend_buffer
from game.sim.units import BODY_WIDTH, HALF_WIDTH, TILE
from game.sim.world import AIR, NORMAL, WALL


class Grip(NamedTuple):
    """The last wall that was in reach. A jump off it works while the window is above 0."""

    side: int
    window: int
    gap: int


def choose(robot: Robot, feel: Feel, pressed: int) -> None:
    if robot.on != AIR or robot.mode not in (NORMAL, WALL):
        robot.gear = None
        robot.mode = NORMAL if robot.mode == WALL else robot.mode
        return
    grip = recent = _nearest_wall(robot, feel)
    if not grip and isinstance(robot.gear, Grip) and robot.gear.window > 1:
        recent = robot.gear._replace(window=robot.gear.window - 1)
    robot.gear = recent

    touching = grip.side if grip and not grip.gap else 0
    if touching:
        robot.veer = 0
    sliding = touching and touching == normal.held_way(robot, pressed) and robot.vy > 0
    max_fall = feel.slide_speed if sliding else feel.max_fall
    if recent and robot.buffer and not robot.coyote and not lands_in_time(robot, feel, max_fall):
        _jump(robot, feel, recent)
    elif not sliding:
        robot.mode = NORMAL
    elif robot.mode != WALL:
        robot.mode = WALL
        robot.tell("cling")


def move(robot: Robot, feel: Feel, near: Near, pressed: int) -> None:
    normal.move(robot, feel, near, pressed, feel.slide_speed)
    if robot.on != AIR:
        robot.mode = NORMAL


def _jump(robot: Robot, feel: Feel, grip: Grip) -> None:
    """It is never cut short, and steers itself, so holding toward the wall cannot spoil it."""
    robot.mode, robot.gear = NORMAL, None
    robot.launch(feel.jump_speed + feel.gravity)  # This tick's gravity is yet to come.
    robot.vx, robot.drift = -grip.side * feel.run_speed, 0
    robot.facing, robot.veer = -grip.side, -grip.side * feel.wall_push_ticks
    robot.tell("wall_jump")
    if grip.gap and grip.window > feel.coyote_ticks:
        robot.tell("reach", grip.gap)
    spend_buffer(robot, feel, grip.window)


def _nearest_wall(robot: Robot, feel: Feel) -> Grip | None:
    """Beside the middle third of the body. Magnets hold to neither ice nor the map's edge."""
    tick, x, y = robot.tick, robot.x, robot.y - TILE
    level, found = tick.level, []
    ground = level.patches(BODY_WIDTH, TILE).ground(tick, x, y)
    for side in (-1, 1):
        probe = x + side * (feel.wall_reach + 1)
        if side * robot.veer < 0 or ground.fits(probe, y):
            continue
        walls = [
            (zone[1 - side], zone[4])
            for zone in ground.solids
            if zone[0] < probe < zone[2] and zone[1] < y < zone[3]
        ]
        walls += [(z.side_at(y, -side), z.owner) for z in ground.slopes if z.holds(probe, y)]
        found += [
            Grip(side, feel.coyote_ticks + 1, max((face - x) * side, 0))
            for face, owner in walls
            if HALF_WIDTH < face < level.width - HALF_WIDTH
            if owner < 0 or not level.toys[owner].slippery
        ]
    return min(found, key=lambda grip: (grip.gap, grip.side != robot.facing), default=None)
