"""Who is playing: beginning, joining, leaving, and keeping everyone within one stage."""

from collections.abc import Sequence
from itertools import combinations, count

from game.sim.buttons import LEFT, RIGHT
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.player.modes.away import AWAY_TICKS, bubble, come_back
from game.sim.player.robot import Robot
from game.sim.tick import Tick
from game.sim.toy import Role
from game.sim.units import BODY_HEIGHT, UNIT, Point, length
from game.sim.world import AWAY, FLOOR, SHELF, UNTOUCHED, Away, Player, World

MOST_PLAYERS = 4
"""How many the game lets in. The rules themselves take any number."""

APART_X = 1400 * UNIT
APART_Y = 640 * UNIT
"""Further apart than this, players would not fit the stage."""


def begin(
    level: Level,
    players: int = 1,
    checkpoint: int | None = None,
    spot: Point | None = None,
    keys: Sequence[str] = (),
) -> World:
    """The world before the first tick: at the start, a checkpoint (a toy's index) or any spot.

    `keys` names what has been gained already: locks, attachments and channels.
    """
    home = level.spawn_point(checkpoint)
    x, y = spot or home
    on = level.robot_patches.footing(UNTOUCHED, x, y)
    player = Player(x, y, on=on, safe=(x, y) if on in (FLOOR, SHELF) else home, kit=level.kit)
    party = tuple(player._replace(seat=seat) for seat in range(players))
    world = World(-1, party, checkpoint=checkpoint)

    tick = Tick(level, world)
    tick.robots = robots = [Robot(tick, *each) for each in enumerate(party)]
    for name in keys:
        for index in level.unlockable.get(name, ()):
            level.toys[index].give(tick, index)
    for index in level.weighed:
        level.toys[index].jostle(tick, index)
    for index in tick.awake:
        level.toys[index].react(tick, index)
    tick.checkpoint_kit = robots[0].kit if robots else None
    for robot in robots:
        robot.safe_kit = robot.kit
    return tick.freeze(tuple([robot.freeze() for robot in robots]))


def join(world: World) -> World:
    """Add a player, last in `players`, who arrives in a bubble above the first."""
    host, taken = world.players[0], {player.seat for player in world.players}
    guest = Player(
        host.x,
        host.y - BODY_HEIGHT,
        mode=AWAY,
        away=Away(hurt=False, bubble=True, age=0),
        safe=host.safe,
        safe_kit=host.safe_kit,
        seat=next(seat for seat in count() if seat not in taken),
    )
    return world._replace(players=(*world.players, guest))


def leave(world: World, index: int) -> World:
    """Remove one of several players."""
    return world._replace(players=world.players[:index] + world.players[index + 1 :])


def recall(level: Level, world: World) -> World:
    """Have everyone respawn at the checkpoint on the next tick, whatever their feel."""
    home, due = level.spawn_point(world.checkpoint), Away(hurt=False, bubble=False, age=AWAY_TICKS)
    recalled = (
        player._replace(mode=AWAY, away=due, safe=home, safe_kit=world.checkpoint_kit)
        for player in world.players
    )
    return world._replace(players=tuple(recalled))


def keep_together(robots: Sequence[Robot], feels: Sequence[Feel]) -> None:
    """Bring back whoever is out of play, and bubble whoever has fallen a stage behind."""
    in_play = [robot for robot in robots if not robot.away]
    for robot, feel in zip(robots, feels, strict=True):
        if robot.away:
            come_back(robot, feel, _nearest(robot, in_play))
    if not robots[0].tick.finished:
        for first, second in combinations(in_play, 2):
            if not (first.away or second.away) and (straggler := _straggler(first, second)):
                bubble(straggler)


def _nearest(robot: Robot, others: Sequence[Robot]) -> Robot | None:
    return min(others, key=lambda each: length(each.x - robot.x, each.y - robot.y), default=None)


def _straggler(first: Robot, second: Robot) -> Robot | None:
    """If the two are too far apart, the one who has fallen behind."""
    dx, dy = second.x - first.x, second.y - first.y
    if abs(dx) <= APART_X and abs(dy) <= APART_Y:
        return None
    way = first.held & (LEFT | RIGHT)
    if abs(dx) > APART_X and way in (LEFT, RIGHT) and way == second.held & (LEFT | RIGHT):
        return first if (dx > 0) == (way == RIGHT) else second
    return max(second, first, key=_distance_to_go)


def _distance_to_go(robot: Robot) -> int:
    """As the crow flies to the nearest key not yet taken or, lacking one, the nearest goal."""
    tick = robot.tick
    left = [toy for index, toy in enumerate(tick.level.toys) if not tick.is_gone(index)]
    keys = [toy.box.feet for toy in left if toy.opens]
    places = keys or [toy.box.feet for toy in left if toy.role is Role.FINISH]
    return min((length(x - robot.x, y - robot.y) for x, y in places), default=0)
