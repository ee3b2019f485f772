"""Who leads: whoever is getting somewhere, in any direction.

The party's way is measured as it is trodden. A new square is a little further along than the last,
and an old one keeps its depth, so running back over known ground gains nothing.
"""

from collections.abc import Sequence

from game.sim.player.robot import Robot
from game.sim.table import Table
from game.sim.tick import bits
from game.sim.units import TICKS_PER_SECOND, TILE, length
from game.sim.world import AIR, CLIMB, GLIDE, SWIM, Company, Headway, Player

PUT_DOWN_TICKS = 10 * TICKS_PER_SECOND
"""A pad that is untouched for this long has been put down."""
PAUSE_TICKS = TICKS_PER_SECOND
"""A robot that has got nowhere for this long has paused."""
STUCK_TICKS = 10 * TICKS_PER_SECOND
"""After this long it no longer leads, whatever it presses."""

_CLEAR_LEAD = 15
"""Standings that differ by less than this do not tell who leads."""

_FOLLOWERS_HANDICAP = 30
"""Whoever was last brought along must earn this before they lead."""
_OUT_OF_IT = 10**6
_STRIDE = 3 * TILE
"""Moving this far is getting somewhere. It is also the side of a square."""
_FINDERS_LEAD = 8
"""The tiles of depth with which the finder of a key sets out again."""


def has_footing(robot: Robot) -> bool:
    return robot.on != AIR or robot.mode in (CLIMB, SWIM)


def is_put_down(who: Player | Robot) -> bool:
    return who.company.idle >= PUT_DOWN_TICKS


def note_headway(robots: Sequence[Robot]) -> None:
    tick = robots[0].tick
    toys = tick.level.toys
    finders = [e.player for e in tick.events if e.toy is not None and toys[e.toy].redirects]
    if finders:
        tick.trodden = Table()
    for robot in robots:
        idle, invited, headway, haven, brought = robot.company
        if headway is None or finders:
            found = robot.index in finders
            since = headway.tick if headway and not found else tick.number
            headway = Headway(robot.x, robot.y, since, _FINDERS_LEAD * found)
        elif has_footing(robot) or robot.mode == GLIDE:
            headway = _advanced(robot, headway)
        robot.company = Company(0 if robot.held else idle + 1, invited, headway, haven, brought)


def share_headway(robot: Robot, partner: Robot) -> None:
    """A robot has been brought to a partner. It is as far along, but has not earned it."""
    own, theirs = robot.company.headway, partner.company.headway
    if own and theirs:
        robot.company = robot.company._replace(
            headway=Headway(robot.x, robot.y, own.tick, theirs.depth),
            haven=partner.company.haven,
            brought=robot.tick.number,
        )


def has_paused(robot: Robot) -> bool:
    return _ticks_still(robot) >= PAUSE_TICKS


def leader_of(robots: Sequence[Robot]) -> Robot:
    if len(robots) == 1:
        return robots[0]
    scores = _standings(robots)
    return robots[scores.index(max(scores))]


def is_in_doubt(leader: Robot, other: Robot) -> bool:
    """Whether the other may yet turn out to be the one who knows the way."""
    ahead, behind = _standings((leader, other))
    was_helped = leader.company.brought > other.company.brought
    return not _has_given_up(other) and (was_helped or ahead - behind < _CLEAR_LEAD)


def _standings(robots: Sequence[Robot]) -> list[int]:
    """A score for each, in which a tile gained along the way is worth about three."""
    anyone_moves = not all(map(has_paused, robots))
    least_helped = min(robot.company.brought for robot in robots)

    def standing(robot: Robot) -> int:
        headway = robot.company.headway
        # Height is harder to win back than to give up.
        score = 2 * (headway.depth if headway else 0) - (_to_go(robot) + robot.y // 2) // TILE
        score -= _FOLLOWERS_HANDICAP * (robot.company.brought > least_helped)
        return score - _OUT_OF_IT * (anyone_moves and _has_given_up(robot))

    return [standing(robot) for robot in robots]


def _has_given_up(robot: Robot) -> bool:
    return _ticks_still(robot) >= (PAUSE_TICKS if is_put_down(robot) else STUCK_TICKS)


def _advanced(robot: Robot, last: Headway) -> Headway:
    gone = length(robot.x - last.x, robot.y - last.y)
    if gone < _STRIDE:
        return last
    tick, square = robot.tick, (robot.x // _STRIDE, robot.y // _STRIDE)
    depth = tick.trodden.get(square)
    if depth is not None:  # Being carried to and fro by a toy is getting nowhere.
        return Headway(robot.x, robot.y, last.tick if is_put_down(robot) else tick.number, depth)
    column, row = square
    around = [(column + across, row + down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
    beside = [tick.trodden[each] + 2 * _STRIDE // TILE for each in around if each in tick.trodden]
    depth = min([last.depth + gone // TILE, *beside])
    tick.trodden = tick.trodden.changed(square, depth)
    return Headway(robot.x, robot.y, tick.number, depth)


def _ticks_still(robot: Robot) -> int:
    headway = robot.company.headway
    return robot.tick.number - headway.tick if headway else 0


def _to_go(robot: Robot) -> int:
    """As the crow flies to the nearest key not yet taken or, lacking one, the nearest goal."""
    level, gone = robot.tick.level, robot.tick.gone
    keys = [index for mask in level.key_bits.values() if not mask & gone for index in bits(mask)]
    places = [level.toys[index].box.feet for index in keys or level.goals]
    return min((length(x - robot.x, y - robot.y) for x, y in places), default=0)
