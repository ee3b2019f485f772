"""Who is playing: beginning, joining and leaving."""

from collections.abc import Sequence
from itertools import count

from game.sim.level import Level
from game.sim.player.modes.away import AWAY_TICKS
from game.sim.player.robot import Robot
from game.sim.table import Table
from game.sim.tick import Tick
from game.sim.units import BODY_HEIGHT, Point
from game.sim.world import ALONE, AWAY, FLOOR, NORMAL, SHELF, UNTOUCHED, Away, Player, World

MOST_PLAYERS = 4
"""How many the game lets in. The rules themselves take any number."""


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
    """Remove one of several players. Whoever rode on them drops."""
    gone = world.players[index]
    staying = (
        each._replace(mode=NORMAL, carrier=None) if each.carrier == gone.seat else each
        for each in world.players
        if each is not gone
    )
    players = tuple(staying)
    if len(players) > 1:
        return world._replace(players=players)
    return world._replace(players=(players[0]._replace(company=ALONE),), trodden=Table())


def recall(level: Level, world: World) -> World:
    """Have everyone respawn at the checkpoint on the next tick, whatever their feel."""
    home, due = level.spawn_point(world.checkpoint), Away(hurt=False, bubble=False, age=AWAY_TICKS)
    recalled = (
        player._replace(mode=AWAY, away=due, safe=home, safe_kit=world.checkpoint_kit, carrier=None)
        for player in world.players
    )
    return world._replace(players=tuple(recalled))
