"""What each harmless toy does when a body comes near, and what toys do by themselves."""

from collections.abc import Callable, Sequence
from typing import Any

from game.sim.feel import Feel
from game.sim.movement import launch
from game.sim.scratch import Body, Turn
from game.sim.state import AIR, PULLING, Chaser, Event, Timer
from game.sim.things import Checkpoint, Crumble, Door, Enemy, Goal, Pickup, Spring
from game.sim.units import HALF_HEIGHT, TILE, UNIT, length, touches, touches_circle, toward

_CHASE_SPEED = 6 * UNIT
_CHASE_ACCEL = 2 * UNIT
"""A chasing gem gains this each tick without limit, so nobody outruns it."""
_CAUGHT = TILE // 2
_DOORSTEP = TILE // 2
"""A door opens from this far, so that it never breaks a run."""


def _take(body: Body, feel: Feel, index: int, pickup: Pickup) -> None:
    turn, box = body.turn, pickup.box
    if not touches(body.x, body.y, box, max(feel.pickup_margin, feel.magnet_radius)):
        return
    if touches(body.x, body.y, box, feel.pickup_margin):
        turn.gone |= 1 << index
        body.tell_of(pickup.kind, index)
        if not touches(body.x, body.y, box):
            body.tell_of("pickup", index)
    elif pickup.kind == "gem" and touches_circle(body.x, body.y, box.centre, feel.magnet_radius):
        turn.gone |= 1 << index
        turn.chasers += (Chaser(index, body.seat, *box.centre, 0),)
        body.tell_of("magnet", index)


def _unlock(body: Body, feel: Feel, index: int, door: Door) -> None:
    turn = body.turn
    has_key = turn.gone & turn.level.key_bits.get(door.lock, 0)
    if has_key and touches(body.x, body.y, door.box, _DOORSTEP):
        turn.gone |= 1 << index
        body.tell_of("door", index)


def _bounce(body: Body, feel: Feel, index: int, spring: Spring) -> None:
    box = spring.box_at(body.turn.tick)
    pulled = body.cable and body.cable.phase == PULLING
    feet_in_it = body.y <= box.bottom + feel.pinch and touches(body.x, body.y, box)
    if feet_in_it and body.vy >= 0 and not pulled:
        body.on = AIR
        launch(body, spring.power)
        body.tell_of("spring", index)


def _crack(body: Body, feel: Feel, index: int, block: Crumble) -> None:
    turn = body.turn
    stood_on = body.y == block.box.top and touches(body.x, body.y + 1, block.box)
    if stood_on and body.on != AIR and all(timer.thing != index for timer in turn.timers):
        turn.timers += (Timer(index, 0),)
        body.tell_of("crack", index)


def _check_in(body: Body, feel: Feel, index: int, checkpoint: Checkpoint) -> None:
    area = checkpoint.extent
    feet_in_it = body.y <= area.bottom + feel.pinch and touches(body.x, body.y, area)
    if feet_in_it and body.turn.checkpoint != index:
        body.turn.checkpoint = index
        body.safe = checkpoint.box.feet
        body.tell_of("checkpoint", index)


def _finish(body: Body, feel: Feel, index: int, goal: Goal) -> None:
    turn = body.turn
    if not turn.finished and touches(body.x, body.y, goal.box_at(turn.tick)):
        turn.finished = turn.tick
        body.tell_of("goal", index)


TOUCH: dict[str, Callable[[Body, Feel, int, Any], None]] = {
    "gem": _take,
    "star": _take,
    "key": _take,
    "door": _unlock,
    "spring": _bounce,
    "crumble": _crack,
    "checkpoint": _check_in,
    "goal": _finish,
}
"""The rule for each kind. It is called for a body close by, and makes the exact test itself."""


def run_timers(turn: Turn, bodies: Sequence[Body]) -> None:
    """Crumble blocks that are due, and bring things back once nobody is in their way."""
    running = []
    for index, age in turn.timers:
        thing = turn.level.things[index]
        assert isinstance(thing, Crumble | Enemy)
        holds, room = (thing.holds, 0) if isinstance(thing, Crumble) else (0, TILE)
        due = holds + thing.returns
        if not turn.gone >> index & 1 and age + 1 >= holds:
            turn.gone |= 1 << index
            turn.tell("crumble", index)
        elif age + 1 >= due:
            box = thing.box_at(turn.tick)
            if not any(touches(body.x, body.y, box, room) for body in bodies):
                turn.gone &= ~(1 << index)
                turn.tell("return", index)
                continue
        running.append(Timer(index, min(age + 1, due)))
    turn.timers = tuple(running)


def reset_toys(turn: Turn) -> None:
    """Bring back enemies and hurry crumbled blocks, so a second try meets what the first did."""
    things = turn.level.things
    turn.gone &= ~turn.level.enemy_bits
    turn.timers = tuple(
        Timer(index, block.holds + block.returns)
        for index, _ in turn.timers
        if isinstance(block := things[index], Crumble) and turn.gone >> index & 1
    )


def chase(turn: Turn, bodies: Sequence[Body]) -> None:
    """Move each chasing gem toward its player, or the one who is left."""
    chasing = []
    for index, seat, x, y, age in turn.chasers:
        body = next((body for body in bodies if body.seat == seat), bodies[0])
        dx, dy = body.x - x, body.y - HALF_HEIGHT - y
        speed = _CHASE_SPEED + _CHASE_ACCEL * age
        if length(dx, dy) <= speed + _CAUGHT or turn.finished:
            turn.events += (Event("gem", body.index, x, y, index),)
        else:
            dx, dy = toward(dx, dy, speed)
            chasing.append(Chaser(index, seat, x + dx, y + dy, age + 1))
    turn.chasers = tuple(chasing)
