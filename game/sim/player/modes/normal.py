"""Running, falling and jumping, and being carried by toys and wind."""

from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT
from game.sim.feel import Feel
from game.sim.physics.space import Near
from game.sim.physics.sweep import solid_under
from game.sim.player.robot import Robot
from game.sim.player.windows import count_drop, ticks_used
from game.sim.units import UNIT, Point, limit, scale
from game.sim.world import AIR, BOUNCED, JUMPED, THROWN, LentSpeed

_EITHER_WAY = LEFT | RIGHT
_UPDRAUGHT = 80
"""Upward speed gained each tick in a rising wind, once gravity is cancelled."""


def move(robot: Robot, feel: Feel, near: Near, pressed: int) -> None:
    """One tick of free movement, in the order that it happens."""
    way = run(robot, feel, pressed)

    gravity = feel.gravity
    if robot.vy > 0:
        gravity = gravity * feel.fall_gravity_scale // UNIT
    vy = robot.vy + gravity
    robot.vy = vy if vy < feel.max_fall else feel.max_fall

    carry_x = carry_y = 0
    if robot.on >= 0 or robot.lent:
        carry_x, carry_y = _ride(robot, feel)
    wind = _blow(robot, near, gravity) if near.winds else 0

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
    robot.move(feel, near, dx, robot.vy + carry_y if carry_y > 0 else robot.vy)
    if dropped and robot.on == AIR:
        robot.tell("drop")


def run(robot: Robot, feel: Feel, pressed: int) -> int:
    """Speed up or slow down, and return the way that is held: -1, 0 or 1."""
    ways = robot.held & _EITHER_WAY
    if ways == _EITHER_WAY:
        ways = pressed & _EITHER_WAY  # The later press wins, and goes on winning.
        way = 1 if ways == RIGHT else -1 if ways == LEFT else robot.facing
    else:
        way = 1 if ways == RIGHT else -1 if ways else 0

    if way:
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
    late = ticks_used(robot.coyote, feel.coyote_ticks)
    early = ticks_used(robot.buffer, feel.buffer_ticks)
    lent = robot.lent
    robot.buffer = 0
    robot.launch(feel.jump_speed, THROWN if robot.rise == BOUNCED else JUMPED)
    robot.tell("jump")
    if late:
        robot.tell("coyote", late)
    if early:
        robot.tell("buffer", early)
    if lent:
        robot.drift = lent.vx
        robot.vy += min(lent.vy, 0)
        if lent.age and (lent.vx or lent.vy < 0):
            robot.tell("lend", lent.age)


def _ride(robot: Robot, feel: Feel) -> Point:
    """How far the toy underfoot carries the robot, which is also the speed that it can lend."""
    dx = dy = 0
    if robot.on >= 0:
        toy = robot.tick.level.toys[robot.on]
        dx, dy = toy.track.velocity(robot.tick.number)
        dx += toy.surface_speed
    if dx or dy:
        robot.lent = LentSpeed(dx, dy, 0)
    elif lent := robot.lent:
        older = LentSpeed(lent.vx, lent.vy, lent.age + 1)
        robot.lent = older if lent.age < feel.lend_ticks else None
    return dx, dy


def _holds_on(robot: Robot, near: Near, dx: int, own_speed: int) -> bool:
    """Whether a belt or wind that outruns the robot is pushing it to where it would come back from.

    It then stays at the end, rather than judder to and fro across it.
    """
    if (own_speed + _push(robot, near, robot.x, robot.on)) * dx <= 0 or own_speed * dx > 0:
        return False
    x, onto = robot.x + dx, robot.on
    if onto >= 0 and robot.tick.level.toys[onto].solid:
        onto = solid_under(near.solids_now(robot.tick.gone), x, robot.y, robot.half_width)
    beyond = _push(robot, near, x, onto)
    return (own_speed + beyond) * dx < 0 and (robot.vx + robot.drift + beyond) * dx < 0


def _push(robot: Robot, near: Near, x: int, on: int) -> int:
    """The sideways speed that the robot would be given at `x`, standing on `on`."""
    slide = robot.tick.level.toys[on].surface_speed if on >= 0 else 0
    return slide + near.wind_at(x, robot.y)[0] if near.winds else slide


def _blow(robot: Robot, near: Near, gravity: int) -> int:
    """Lift the robot in any updraught, and return how far the wind carries it sideways."""
    across, lift = near.wind_at(robot.x, robot.y)
    if lift and robot.vy > -lift:
        braking = max(robot.vy, 0) // 8  # A fall is cushioned, so that it stops within the wind.
        robot.vy = max(robot.vy - gravity - _UPDRAUGHT - braking, -lift)
        robot.rise = THROWN
    return across
