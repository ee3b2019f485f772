"""Running, falling and jumping, and being carried by platforms and wind."""

from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT
from game.sim.collision import move
from game.sim.feel import Feel
from game.sim.forgiveness import count_drop, ticks_used
from game.sim.level import Near
from game.sim.scratch import Body
from game.sim.state import AIR, BOUNCED, JUMPED, THROWN, Loan
from game.sim.things import Conveyor, Fan
from game.sim.units import UNIT, Point, clamp, scale, touches

_EITHER_WAY = LEFT | RIGHT
_UPDRAUGHT = 80
"""Upward speed gained each tick in a fan's wind, once gravity is cancelled."""


def travel(body: Body, feel: Feel, near: Near, pressed: int) -> None:
    """One tick of free movement, in the order that it happens."""
    _run(body, feel, pressed)

    gravity = feel.gravity
    if body.vy > 0:
        gravity = gravity * feel.fall_gravity_scale // UNIT
    vy = body.vy + gravity
    body.vy = vy if vy < feel.max_fall else feel.max_fall

    carry_x = carry_y = 0
    if body.on >= 0 or body.loan:
        carry_x, carry_y = _ride(body, feel)
    wind = _blow(body, near.fans, gravity) if near.fans else 0

    dropped = False
    if body.buffer and body.coyote:
        _jump(body, feel)
        carry_x = carry_y = 0
    elif body.drop or body.held & DOWN:
        dropped = count_drop(body, feel)
    if body.rise == JUMPED and not body.held & JUMP and body.vy < -feel.cut_speed:
        body.vy = -feel.cut_speed

    # Press down on a sinking platform; a rising one catches the feet by itself.
    dy = body.vy + carry_y if carry_y > 0 else body.vy
    move(body, feel, near, body.vx + body.drift + carry_x + wind, dy)
    if dropped and body.on == AIR:
        body.tell("drop")


def launch(body: Body, speed: int, rise: int = THROWN) -> None:
    """Send the body upward at `speed`, closing the coyote window."""
    body.vy = -speed
    body.rise = rise
    body.coyote = body.lifted = body.drop = 0
    body.loan = None


def _run(body: Body, feel: Feel, pressed: int) -> None:
    ways = body.held & _EITHER_WAY
    if ways == _EITHER_WAY:
        ways = pressed & _EITHER_WAY  # The later press wins, and goes on winning.
        way = 1 if ways == RIGHT else -1 if ways == LEFT else body.facing
    else:
        way = 1 if ways == RIGHT else -1 if ways else 0

    if way:
        body.facing = way
        speed = body.vx * way + feel.run_accel
        body.vx = way * (speed if speed < feel.run_speed else feel.run_speed)
        if body.drift * way < 0:  # Steering against a platform's push wears it away.
            body.drift += clamp(-body.drift, feel.run_accel)
    elif body.vx:
        body.vx = scale(body.vx, feel.friction, UNIT)
        if abs(body.vx) < feel.stop_speed:
            body.vx = 0


def _ride(body: Body, feel: Feel) -> Point:
    """How far the thing underfoot carries the body, which is also the speed it can lend."""
    dx = dy = 0
    if body.on >= 0:
        thing = body.turn.level.things[body.on]
        if isinstance(thing, Conveyor):
            dx = thing.speed
        else:
            dx, dy = thing.track.velocity(body.turn.tick)
    if dx or dy:
        body.loan = Loan(dx, dy, 0)
    elif loan := body.loan:
        body.loan = Loan(loan.vx, loan.vy, loan.age + 1) if loan.age < feel.lend_ticks else None
    return dx, dy


def _blow(body: Body, fans: tuple[Fan, ...], gravity: int) -> int:
    """Lift the body in any updraught, and return how far the wind carries it sideways."""
    across = lift = 0
    for fan in fans:
        if touches(body.x, body.y, fan.extent):
            dx, dy = fan.direction
            across += dx * fan.power
            lift = max(lift, -dy * fan.power)
    if lift and body.vy > -lift:
        braking = max(body.vy, 0) // 8  # A fall is cushioned, so that it stops within the wind.
        body.vy = max(body.vy - gravity - _UPDRAUGHT - braking, -lift)
        body.rise = THROWN
    return across


def _jump(body: Body, feel: Feel) -> None:
    late = ticks_used(body.coyote, feel.coyote_ticks)
    early = ticks_used(body.buffer, feel.buffer_ticks)
    loan = body.loan
    body.buffer = 0
    launch(body, feel.jump_speed, THROWN if body.rise == BOUNCED else JUMPED)
    body.tell("jump")
    if late:
        body.tell("coyote", late)
    if early:
        body.tell("buffer", early)
    if loan:
        body.drift = loan.vx
        body.vy += min(loan.vy, 0)
        if loan.age and (loan.vx or loan.vy < 0):
            body.tell("lend", loan.age)
