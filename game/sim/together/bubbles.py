"""Bubbles: who is sent after whom, and where they are set down."""

from collections.abc import Sequence
from itertools import combinations

from game.sim.feel import Feel
from game.sim.player.footing import appear, is_sure_footing
from game.sim.player.modes.away import AWAY_TICKS, bubble, grow_older, respawn, respawn_point
from game.sim.player.robot import Robot
from game.sim.together.carrying import rider_on
from game.sim.together.leader import (
    has_footing,
    has_paused,
    is_in_doubt,
    is_put_down,
    leader_of,
    note_headway,
    share_headway,
)
from game.sim.units import (
    HALF_WIDTH,
    TILE,
    UNIT,
    Box,
    Point,
    body_box,
    length,
    scale,
)
from game.sim.world import AIR, CLIMB, FLOOR, GLIDE, NORMAL, PULLED, RIDE, SHELF, SWIM

APART_X = 1400 * UNIT
APART_Y = 640 * UNIT
"""Further apart than this, one player is sent after the other."""
FURTHEST_X = 2000 * UNIT
FURTHEST_Y = 950 * UNIT
"""Or than this, while neither clearly leads. The camera can still show both."""

_SHORT_DROP = 6 * TILE
"""A robot with ground this near below it is only jumping."""
_HAZARD_ROOM = TILE // 2
_PATIENCE = AWAY_TICKS + 120
"""At this age, a bubble settles for the last safe ground that its partner stood on."""
_HAVEN_RANGE = 11 * TILE


def keep_together(robots: Sequence[Robot], feels: Sequence[Feel]) -> None:
    """Bring back whoever is out of play, and bubble whoever has fallen a stage behind."""
    on_foot = [robot for robot in robots if not robot.away and robot.mode != RIDE]
    if len(robots) > 1:
        note_headway(robots)
        for robot in on_foot:
            _note_haven(robot)
    stranded = any(each.away and each.away.bubble and not each.away.hurt for each in robots)
    for robot, feel in zip(robots, feels, strict=True):
        if robot.away:
            _come_back(robot, feel, on_foot, stranded)
    if not robots[0].tick.finished:
        for pair in combinations(on_foot, 2):
            straggler = _straggler(*pair)
            while straggler:
                bubble(straggler)
                straggler = rider_on(straggler)


def _note_haven(robot: Robot) -> None:
    feet = robot.x, robot.y
    fixed = robot.on in (FLOOR, SHELF) and feet != robot.company.haven
    if fixed and is_sure_footing(robot, robot.tick.level.robot_patches.near(*feet)):
        robot.company = robot.company._replace(haven=feet)


def _straggler(first: Robot, second: Robot) -> Robot | None:
    """Whichever of the two must be sent after the other, if either must."""
    across, down = abs(second.x - first.x), abs(second.y - first.y)
    if first.away or second.away or (across <= APART_X and down <= APART_Y):
        return None
    leader = leader_of((first, second))
    other = second if leader is first else first
    if other.y > leader.y and _is_lost(other):
        return other
    if _is_falling(leader):
        return None
    in_sight = across <= FURTHEST_X and down <= FURTHEST_Y
    if has_paused(leader) and not has_paused(other):
        return None  # It may be a wait for a lift, or a pad put down. Time will tell.
    return None if in_sight and is_in_doubt(leader, other) else other


def _come_back(robot: Robot, feel: Feel, partners: Sequence[Robot], stranded: bool) -> None:
    """One tick of floating to a partner or, lacking one, of waiting to be back.

    If anyone is `stranded`, unhurt in a bubble, they are set down first, and the hurt join them.
    """
    due = grow_older(robot)
    if partner := _partner_for(robot, feel, partners):
        _float_to(robot, partner)
    elif due:
        assert robot.away
        havens = [each.company.haven for each in robot.tick.robots if each.company.haven]
        if havens and stranded:  # One's fall sends nobody else back.
            if not robot.away.hurt:
                appear(robot, min(havens, key=lambda haven: _distance(robot, haven)))
                robot.tell("pop")
        else:
            respawn(robot, feel)


def _partner_for(robot: Robot, feel: Feel, partners: Sequence[Robot]) -> Robot | None:
    """The leader or, after harm, the nearest. Nobody is taken back to a pad that is put down."""
    assert robot.away
    if not partners:
        return None
    if not robot.away.hurt:
        return leader_of(partners)
    nearest = min(
        partners, key=lambda each: (is_put_down(each), _distance(robot, (each.x, each.y)))
    )
    if robot.away.bubble or not is_put_down(nearest) or is_put_down(robot):
        return nearest
    own_way_back = _distance(robot, respawn_point(robot, feel))
    return None if own_way_back < _distance(robot, (nearest.x, nearest.y)) else nearest


def _float_to(robot: Robot, partner: Robot) -> None:
    """Drift to the partner. Pop where it is safe, once they have a footing or on a jump."""
    away = robot.away
    assert away
    if not away.bubble:
        robot.away = away._replace(bubble=True)
        robot.tell("bubble")
    dx, dy = partner.x - robot.x, partner.y - robot.y
    if (ticks_left := AWAY_TICKS + 1 - away.age) > 0:  # Quick at first, then settling.
        robot.x += scale(dx, 2, ticks_left + 1)
        robot.y += scale(dy, 2, ticks_left + 1)
        return
    robot.x, robot.y = partner.x, partner.y
    haven = partner.company.haven
    if (has_footing(partner) or robot.buffer) and _is_safe(partner):
        _pop_beside(robot, partner)
    elif away.age >= _PATIENCE and haven and _distance(robot, haven) <= _HAVEN_RANGE:
        appear(robot, haven)
    else:
        return
    robot.safe, robot.safe_kit = partner.safe, partner.safe_kit
    robot.wear(partner.kit)
    share_headway(robot, partner)
    robot.tell("pop")
    if away.hurt:
        robot.tell("respawn")


def _pop_beside(robot: Robot, partner: Robot) -> None:
    robot.mode, robot.away = partner.mode if partner.mode in (CLIMB, SWIM) else NORMAL, None
    robot.on, robot.ladder, robot.shielded = partner.on, partner.ladder, True
    if robot.on == AIR:
        robot.vx, robot.vy = partner.vx, partner.vy


def _is_falling(robot: Robot) -> bool:
    return robot.vy > 0 and robot.mode != PULLED and _landing(robot, _SHORT_DROP) is None


def _is_lost(robot: Robot) -> bool:
    """Whether it is falling, with nothing at all below. A glide is going somewhere."""
    falls = _is_falling(robot) and robot.mode != GLIDE
    return falls and _landing(robot, robot.tick.level.height - robot.y) is None


def _landing(robot: Robot, drop: int) -> int | None:
    """The height of the ground or water that it is on, or at most `drop` above."""
    if has_footing(robot):
        return robot.y
    tick, level = robot.tick, robot.tick.level
    edges = robot.x - HALF_WIDTH + 1, robot.x + HALF_WIDTH - 1
    tops = [level.ground_at(tick, x, robot.y, drop) for x in edges]
    below = Box(edges[0], robot.y, edges[1], robot.y + drop)
    pools = [level.toys[i].box_in(tick, i) for i in level.toys_in(below) if level.toys[i].liquid]
    tops += [max(pool.top, robot.y) for pool in pools if pool.overlaps(below)]
    return min((top for top in tops if top is not None), default=None)


def _is_safe(partner: Robot) -> bool:
    """Whether a robot let go here would come to rest on firm ground, clear of hazards."""
    y = _landing(partner, _SHORT_DROP)
    if y is None:
        return False
    tick, x = partner.tick, partner.x
    way_down = body_box(x, partner.y).stretched(0, y - partner.y + 1)
    room = way_down.grown(_HAZARD_ROOM)
    for index in tick.level.toys_about(tick, room):
        toy = tick.level.toys[index]
        if toy.is_there(tick, index):
            box = toy.box_in(tick, index)
            gives_way = toy.disturbs and (toy.vanishes or toy.surface_speed)
            if (toy.harm_radius and box.overlaps(room)) or (gives_way and box.overlaps(way_down)):
                return False
    return True


def _distance(robot: Robot, place: Point) -> int:
    return length(place[0] - robot.x, place[1] - robot.y)
