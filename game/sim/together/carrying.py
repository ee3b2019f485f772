"""One robot on another's shoulders. It takes both: one holds up, and the other comes or waits."""

from collections.abc import Iterator, Sequence

from game.sim.buttons import DOWN, UP
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.physics.near import Near
from game.sim.player.cable import is_cable_free, work_cable
from game.sim.player.modes import normal
from game.sim.player.modes.away import bubble
from game.sim.player.robot import Robot
from game.sim.player.windows import ticks_used
from game.sim.together.leader import has_footing, share_headway
from game.sim.units import (
    BODY_HEIGHT,
    BODY_WIDTH,
    HALF_HEIGHT,
    TILE,
    UNIT,
    Point,
    body_box,
    length,
    touches,
    toward,
)
from game.sim.world import (
    AIR,
    BOUNCED,
    CLIMB,
    DROPPING,
    HOIST,
    NORMAL,
    PULLED,
    RIDE,
    WARP,
    Now,
    Player,
)

SHOULDERS = BODY_HEIGHT
"""How far a rider's feet are above its carrier's, where there is room."""
BOARD_TICKS = 30
"""How long a robot stands idle beside offered shoulders before it boards."""
_DUCK = 7 * UNIT
"""A rider ducks under a ceiling in steps of this."""
_CLOSE_ENOUGH = 2 * TILE
"""A hoist that a wall stops this near still ends aboard."""


def offers(who: Player | Robot, feel: Feel) -> bool:
    """Whether it holds up, and has no other use for that."""
    busy = who.away or who.mode in (CLIMB, WARP, PULLED, HOIST)
    return bool(feel.carrying and who.held & UP and not busy)


def shoulders_for(
    level: Level, now: Now, party: Sequence[Player | Robot], feels: Sequence[Feel], index: int
) -> int | None:
    """The player to whose shoulders a grab would hoist this one: the nearest in range and sight."""
    who, found = party[index], []
    if who.away or who.carrier is not None:
        return None
    for other in _offered(party, feels, index):
        each = party[other]
        distance = length(each.x - who.x, each.y - who.y)
        if distance <= feels[index].cable_range and _sees(level, now, who, each):
            found.append((distance, other))
    return min(found)[1] if found else None


def grab_shoulders(robot: Robot, feels: Sequence[Feel]) -> bool:
    """Spend a grab that found no toy on a partner, and say whether there was one."""
    tick = robot.tick
    if len(tick.robots) == 1 or not is_cable_free(robot):
        return False
    other = shoulders_for(tick.level, tick, tick.robots, feels, robot.index)
    if other is None:
        return False
    robot.tell("grab")
    if early := ticks_used(robot.grab_buffer, feels[robot.index].grab_buffer_ticks):
        robot.tell("grab_buffer", early)
    robot.halt()
    robot.mode, robot.carrier, robot.grab_buffer = HOIST, tick.robots[other].seat, 0
    return True


def gets_off(robot: Robot, feel: Feel, pressed: int) -> bool:
    """A rider's turn: it may look about, or leave by a jump or by the cable."""
    robot.facing = normal.held_way(robot, pressed) or _carrier_of(robot).facing
    if robot.buffer:
        robot.mode, robot.rise, robot.coyote = NORMAL, BOUNCED, feel.coyote_ticks + 1
    elif robot.cable or robot.grab_buffer:
        work_cable(robot, feel)
    if robot.mode != RIDE:
        robot.carrier = None
    return robot.mode != RIDE


def carry(robots: Sequence[Robot], feels: Sequence[Feel], before: Sequence[Player]) -> None:
    """Once all have moved: take on new riders, and keep each on its carrier, lowest first."""
    for robot in robots:
        if robot.mode not in (RIDE, HOIST):
            robot.carrier = None
    if any(robot.held & UP or robot.company.invited for robot in robots):
        for robot in robots:
            _accept_offer(robot, feels, before)
    for bottom in [robot for robot in robots if robot.mode != RIDE]:
        carrier = bottom
        while rider := rider_on(carrier):
            _ride(rider, feels[rider.index], carrier, feels[carrier.index])
            carrier = rider


def _offered(party: Sequence[Player | Robot], feels: Sequence[Feel], index: int) -> Iterator[int]:
    """Those who offer this player their shoulders. One who has a rider cannot board."""
    seat = party[index].seat
    if feels[index].carrying and all(each.carrier != seat for each in party):
        yield from (n for n, each in enumerate(party) if n != index and offers(each, feels[n]))


def _accept_offer(robot: Robot, feels: Sequence[Feel], before: Sequence[Player]) -> None:
    """Board by landing on a partner, or by standing idle beside one."""
    tick, invited = robot.tick, 0
    free = not (robot.away or robot.carrier is not None or robot.mode in (PULLED, WARP))
    for other in _offered(tick.robots, feels, robot.index) if free else ():
        partner = tick.robots[other]
        top = _top_of(partner)
        was_above = before[robot.index].y <= before[top.index].y - SHOULDERS
        lands = was_above and robot.on == AIR and robot.y >= top.y - SHOULDERS and robot.vy > 0
        beside = abs(robot.y - partner.y) <= TILE and touches(
            robot.x, robot.y, body_box(partner.x, partner.y), TILE
        )
        waits = beside and not robot.held and has_footing(robot)
        lands = lands and abs(robot.x - top.x) <= BODY_WIDTH
        if (lands or waits) and _sees(tick.level, tick, robot, partner):
            invited = robot.company.invited + 1
            if lands or invited >= BOARD_TICKS:
                _board(robot, top)
                invited = 0
                break
    robot.company = robot.company._replace(invited=invited)


def hoist(robot: Robot, feel: Feel, near: Near) -> None:
    """Be pulled toward the shoulders, through shelves but not through walls."""
    partner = _top_of(_carrier_of(robot))
    from_x, from_y, (x, y) = robot.x, robot.y, _seat_on(partner)
    if partner.away or length(x - from_x, y - from_y) > 2 * feel.cable_range + 3 * SHOULDERS:
        robot.mode, robot.carrier = NORMAL, None
        return
    dx, dy = toward(x - from_x, y - from_y, feel.cable_speed)
    robot.launch(-dy)
    robot.vx, robot.drop = dx, DROPPING
    robot.move(feel, near, dx, dy)
    robot.drop = 0
    short_by = length(x - robot.x, y - robot.y)
    stuck = length(robot.x - from_x, robot.y - from_y) < feel.cable_speed // 8
    if short_by <= feel.cable_speed or (stuck and short_by <= _CLOSE_ENOUGH):
        _board(robot, partner)
    elif stuck:
        robot.halt()
        robot.tell("miss")


def _board(robot: Robot, carrier: Robot) -> None:
    robot.halt()
    robot.mode, robot.carrier = RIDE, carrier.seat
    robot.x, robot.y = _seat_on(carrier)
    robot.tell("board")


def _ride(rider: Robot, feel: Feel, carrier: Robot, carriers_feel: Feel) -> None:
    if carrier.away:
        return bubble(rider)
    rider.x, rider.y = _seat_on(carrier)
    rider.vx, rider.vy = carrier.vx + carrier.drift, carrier.vy
    rider.shielded = False
    share_headway(rider, carrier)
    _gather(rider, feel)
    bowing = carrier.on != AIR and carrier.drop >= carriers_feel.drop_ticks
    if (bowing and carrier.held & DOWN) or not (feel.carrying and carriers_feel.carrying):
        rider.mode, rider.carrier = NORMAL, None
    return None


def _gather(rider: Robot, feel: Feel) -> None:
    """Touch what is worth having, and nothing that would hurt or unseat it."""
    tick = rider.tick
    for left, top, right, bottom, index in tick.level.robot_patches.near(
        rider.x, rider.y
    ).touchable:
        toy = tick.level.toys[index]
        within = left < rider.x < right and top < rider.y < bottom
        if within and (toy.collected or toy.role or toy.gives) and not tick.is_gone(index):
            toy.touch(rider, feel, index)


def _seat_on(carrier: Robot) -> Point:
    """The shoulders or, under a low ceiling, as near to them as a body fits."""
    tick, x = carrier.tick, carrier.x
    for y in range(carrier.y - SHOULDERS, carrier.y, _DUCK):
        if tick.level.robot_patches.ground(tick, x, y).fits(x, y):
            return x, y
    return x, carrier.y


def _carrier_of(robot: Robot) -> Robot:
    return next(each for each in robot.tick.robots if each.seat == robot.carrier)


def rider_on(robot: Robot) -> Robot | None:
    riders = (each for each in robot.tick.robots if each.mode == RIDE)
    return next((each for each in riders if each.carrier == robot.seat), None)


def _top_of(robot: Robot) -> Robot:
    """A newcomer boards the highest of a tower."""
    while rider := rider_on(robot):
        robot = rider
    return robot


def _sees(level: Level, now: Now, one: Player | Robot, other: Player | Robot) -> bool:
    return level.is_in_view(now, (one.x, one.y - HALF_HEIGHT), (other.x, other.y - HALF_HEIGHT))
