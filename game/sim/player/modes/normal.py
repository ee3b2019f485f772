"""Running, falling and jumping, and being carried by toys and wind."""

from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT
from game.sim.feel import Feel
from game.sim.physics.near import Near
from game.sim.physics.slopes import downhill_pull
from game.sim.physics.sweep import solid_under
from game.sim.player.robot import Robot
from game.sim.player.windows import count_drop, spend_buffer
from game.sim.units import UNIT, Point, limit, scale, sign
from game.sim.world import AIR, BOUNCED, JUMPED, THROWN, LentSpeed

_EITHER_WAY = LEFT | RIGHT
_WAYS = {0: 0, LEFT: -1, RIGHT: 1}
_UPDRAUGHT = 80
"""Upward speed gained each tick in a rising wind, once gravity is cancelled."""
_APEX_SPEED = 4 * UNIT
"""A jump is at its top while it rises or falls more slowly than this."""


def move(robot: Robot, feel: Feel, near: Near, pressed: int, max_fall: int = 0) -> None:
    """One tick of free movement, in the order that it happens, with any slower `max_fall`."""
    way = run(robot, feel, pressed)

    gravity, max_fall = feel.gravity, max_fall or feel.max_fall
    if robot.vy > 0:
        gravity = gravity * feel.fall_gravity_scale // UNIT
    if feel.apex_gravity_scale != UNIT and _is_at_apex(robot):
        gravity = max(gravity * feel.apex_gravity_scale // UNIT, 1)
    vy = robot.vy + gravity
    robot.vy = vy if vy < max_fall else max_fall

    carry_x = carry_y = 0
    if robot.on >= 0 or robot.lent:
        carry_x, carry_y = _ride(robot, feel)
    wind = down = 0
    if near.winds:
        wind, down = _blow(robot, near, gravity)

    dropped = False
    if robot.buffer and robot.coyote:
        jump(robot, feel)
        carry_x = carry_y = 0
    elif robot.drop or robot.held & DOWN:
        dropped = count_drop(robot, feel)
    if robot.rise == JUMPED and not robot.held & JUMP and robot.vy < -feel.cut_speed:
        robot.vy = -feel.cut_speed

    dx = robot.vx + robot.drift + carry_x + wind
    if (carry_x or wind) and _holds_on(robot, near, dx, way * feel.run_speed):
        dx = 0
    # Press down on a sinking platform; a rising one catches the feet by itself.
    robot.move(feel, near, dx, robot.vy + down + (carry_y if carry_y > 0 else 0))
    if dropped and robot.on == AIR:
        robot.tell("drop")


def held_way(robot: Robot, pressed: int = 0) -> int:
    """The way that is held: -1, 0 or 1. Of both, the later press wins, and goes on winning."""
    ways = robot.held & _EITHER_WAY
    if ways == _EITHER_WAY:
        ways = pressed & _EITHER_WAY
        return _WAYS.get(ways) or robot.facing
    return _WAYS[ways]


def run(robot: Robot, feel: Feel, pressed: int) -> int:
    """Speed up or slow down, and return the way that the robot steers."""
    ways = robot.held & _EITHER_WAY
    way = held_way(robot, pressed) if ways == _EITHER_WAY else _WAYS[ways]
    if robot.veer:
        way = _veer(robot, way)

    if robot.on >= 0 and robot.tick.level.toys[robot.on].slippery:
        _skate(robot, feel, way)
    elif way:
        robot.facing = way
        speed = robot.vx * way + feel.run_accel
        robot.vx = way * (speed if speed < feel.run_speed else feel.run_speed)
        if robot.drift * way < 0:  # Steering against a platform's push wears it away.
            robot.drift += limit(-robot.drift, feel.run_accel)
    elif robot.vx:
        robot.vx = scale(robot.vx, feel.friction, UNIT)
        if abs(robot.vx) < feel.stop_speed:
            robot.vx = 0
    return way


def jump(robot: Robot, feel: Feel) -> None:
    """Spend both windows on a jump, which takes any lent speed with it."""
    coyote, lent = robot.coyote, robot.lent
    robot.launch(feel.jump_speed, THROWN if robot.rise == BOUNCED else JUMPED)
    robot.tell("jump")
    spend_buffer(robot, feel, coyote)
    if lent:
        robot.drift = lent.vx
        robot.vy += min(lent.vy, 0)
        if lent.age and (lent.vx or lent.vy < 0):
            robot.tell("lend", lent.age)


def _is_at_apex(robot: Robot) -> bool:
    return robot.rise == JUMPED and bool(robot.held & JUMP) and abs(robot.vy) < _APEX_SPEED


def _veer(robot: Robot, held: int) -> int:
    """The way that a wall jump or a spring steers, whatever is held, until the robot lands."""
    way = sign(robot.veer) if robot.on == AIR else 0
    robot.veer = way and robot.veer - way
    return way or held


def _skate(robot: Robot, feel: Feel, way: int) -> None:
    """On ice, gain and lose speed slowly, and slide down any slope."""
    pull = downhill_pull(robot.ground(), robot.x, robot.y, feel.gravity)
    if way:
        robot.facing = way
        robot.vx += way * max(feel.run_accel * feel.ice_grip // UNIT, 1)
    elif robot.vx * pull <= 0:
        robot.vx = scale(robot.vx, feel.ice_friction, UNIT)
        if abs(robot.vx) < feel.stop_speed:
            robot.vx = 0
    robot.vx = limit(robot.vx + pull, feel.run_speed)


def _ride(robot: Robot, feel: Feel) -> Point:
    """How far the toy underfoot carries the robot, which is also the speed that it can lend."""
    dx = dy = 0
    carry = 0, 0
    if robot.on >= 0:
        toy = robot.tick.level.toys[robot.on]
        (dx, dy), flow = toy.velocity(robot.tick, robot.on), toy.flow(robot.tick)
        dx += flow
        carry = (flow, 0) if toy.solid else (dx, dy)  # A solid has moved its rider already.
    if dx or dy:
        robot.lent = LentSpeed(dx, dy, 0)
    elif lent := robot.lent:
        older = LentSpeed(lent.vx, lent.vy, lent.age + 1)
        robot.lent = older if lent.age < feel.lend_ticks else None
    return carry


def _holds_on(robot: Robot, near: Near, dx: int, own_speed: int) -> bool:
    """Whether a belt or wind that outruns the robot is pushing it to where it would come back from.

    It then stays at the end, rather than judder to and fro across it.
    """
    if (own_speed + _push(robot, near, robot.x, robot.on)) * dx <= 0 or own_speed * dx > 0:
        return False
    x, onto = robot.x + dx, robot.on
    if onto >= 0 and robot.tick.level.toys[onto].solid:
        onto = solid_under(robot.ground().columns(x), x, robot.y, robot.half_width)
    beyond = _push(robot, near, x, onto)
    return (own_speed + beyond) * dx < 0 and (robot.vx + robot.drift + beyond) * dx < 0


def _push(robot: Robot, near: Near, x: int, on: int) -> int:
    """The sideways speed that the robot would be given at `x`, standing on `on`."""
    slide = robot.tick.level.toys[on].flow(robot.tick) if on >= 0 else 0
    return slide + near.wind_at(x, robot.y, robot.tick)[0] if near.winds else slide


def _blow(robot: Robot, near: Near, gravity: int) -> Point:
    """Lift the robot in any updraught, and return how far the wind carries it across and down."""
    across, lift, down = near.wind_at(robot.x, robot.y, robot.tick)
    if lift and robot.vy > -lift:
        braking = max(robot.vy, 0) // 8  # A fall is cushioned, so that it stops within the wind.
        robot.vy = max(robot.vy - gravity - _UPDRAUGHT - braking, -lift)
        robot.rise = THROWN
    return across, down
