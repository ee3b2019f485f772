"""The cable: choosing a target, reaching it, and being pulled there."""

from game.sim.buttons import DOWN, UP
from game.sim.collision import move
from game.sim.feel import Feel
from game.sim.forgiveness import ticks_used
from game.sim.level import Level, Near
from game.sim.movement import launch
from game.sim.scratch import Body
from game.sim.state import AIR, DROPPING, PULLING, REACHING, SPENT, Cable, Player, World
from game.sim.things import Crumble, Door, Parcel, Ring, Thing
from game.sim.units import HALF_HEIGHT, TILE, Box, Point, clamp, crosses, length, toward

_SPENT_TICKS = 36
_LONGEST_THROW = 40
_LONGEST_PULL = 150
_CLOSE_ENOUGH = 2 * TILE
"""A pull that a wall stops this near a ring still ends in a fling."""
_BEHIND = 3 * TILE
"""A target behind the player counts as this much further away."""


def anchor(thing: Thing, tick: int) -> Point:
    """Where the cable holds a ring or parcel."""
    box = thing.box_at(tick)
    return (box.centre[0], box.top) if isinstance(thing, Parcel) else box.centre


def thrown_length(cable: Cable, feel: Feel) -> int:
    """How much of a reaching cable is out."""
    return 2 * feel.cable_speed * cable.age


def target_for(level: Level, feel: Feel, world: World, player: Player) -> int | None:
    """The ring or parcel that this player would grab by pressing now."""
    if player.away or world.finished or (player.cable and player.cable.phase != SPENT):
        return None
    return _choose(level, feel, player, world.tick, world.gone)


def work_cable(body: Body, feel: Feel, near: Near) -> bool:
    """Throw, extend or pull the cable. Say whether it took over the body's movement this tick."""
    if body.grab_buffer and (body.cable is None or body.cable.phase == SPENT):
        _throw(body, feel)
    if body.cable is None:
        return False
    target, phase, age = body.cable
    body.cable = cable = Cable(target, phase, age + 1)
    if phase == PULLING:
        _pull(body, feel, near, cable)
    elif phase == REACHING:
        _reach(body, feel, cable)
    elif age >= _SPENT_TICKS:
        body.cable = None
    return phase == PULLING


def _choose(level: Level, feel: Feel, who: Player | Body, tick: int, gone: int) -> int | None:
    """The nearest target in range and in sight, favouring those ahead and those steered toward."""
    chest = (who.x, who.y - HALF_HEIGHT)
    around = Box(*chest, *chest).grown(feel.cable_range + 1)
    steer = bool(who.held & DOWN) - bool(who.held & UP)
    nearby = level.things_in(around)
    ranked = []
    for index in nearby:
        thing = level.things[index]
        if not isinstance(thing, Ring | Parcel):
            continue
        if index == who.on or (who.cable and index == who.cable.target):
            continue
        hold = anchor(thing, tick)
        dx, dy = hold[0] - chest[0], hold[1] - chest[1]
        if (distance := length(dx, dy)) <= feel.cable_range:
            behind = dx * who.facing < -TILE // 2
            rank = (bool(steer) and dy * steer <= 0, distance + behind * _BEHIND - dy * steer)
            ranked.append((rank, index, hold))
    if not ranked:
        return None
    walls = level.solids_in(around) + [
        level.things[index].box
        for index in nearby
        if isinstance(level.things[index], Door | Crumble) and not gone >> index & 1
    ]
    for _, index, hold in sorted(ranked):
        if not any(crosses(chest, hold, wall) for wall in walls):
            return index
    return None


def _throw(body: Body, feel: Feel) -> None:
    turn = body.turn
    target = _choose(turn.level, feel, body, turn.tick - 1, turn.gone)
    if target is None:
        return
    body.tell_of("grab", target)
    if early := ticks_used(body.grab_buffer, feel.grab_buffer_ticks):
        body.tell_of("grab_buffer", target, early)
    body.grab_buffer = 0
    body.cable = Cable(target, REACHING, 0)


def _reach(body: Body, feel: Feel, cable: Cable) -> None:
    x, y = anchor(body.turn.level.things[cable.target], body.turn.tick - 1)
    distance = length(x - body.x, y - body.y + HALF_HEIGHT)
    out = thrown_length(cable, feel)
    stretched = distance > feel.cable_range
    if stretched and not feel.cable_stretch:
        if out >= feel.cable_range:
            body.cable = None
            body.tell_of("miss", cable.target)
    elif out >= distance or cable.age >= _LONGEST_THROW:
        body.cable = Cable(cable.target, PULLING, 0)
        body.tell_of("latch", cable.target)
        if stretched:
            body.tell_of("stretch", cable.target, distance - feel.cable_range)


def _pull(body: Body, feel: Feel, near: Near, cable: Cable) -> None:
    thing = body.turn.level.things[cable.target]
    x, y = anchor(thing, body.turn.tick)
    if isinstance(thing, Ring):
        y += HALF_HEIGHT
    from_x, from_y, last_vx = body.x, body.y, body.vx
    dx, dy = toward(x - from_x, y - from_y, feel.cable_speed)

    launch(body, -dy)
    body.vx, body.drift = dx, 0
    body.drop = DROPPING  # The pull passes through shelves.
    move(body, feel, near, dx, dy)
    body.drop = 0

    left_to_go = length(x - body.x, y - body.y)
    stuck = length(body.x - from_x, body.y - from_y) < feel.cable_speed // 8
    if left_to_go and not stuck and cable.age < _LONGEST_PULL:
        return
    body.cable = None
    body.vx = clamp(last_vx, feel.run_speed)
    if isinstance(thing, Ring) and left_to_go <= _CLOSE_ENOUGH:
        body.cable = Cable(cable.target, SPENT, 0)
        body.on = AIR
        launch(body, feel.fling_speed)
        body.tell_of("fling", cable.target)
    elif left_to_go:
        body.vx = body.vy = 0
        body.tell_of("miss", cable.target)
    else:
        body.on = cable.target
        body.vx = body.vy = 0
        body.tell("land", max(dy, 0))
