"""Who is playing: beginning, joining, leaving, and the bubble that keeps two players together."""

from collections.abc import Sequence

from game.sim.buttons import LEFT, RIGHT
from game.sim.feel import Feel
from game.sim.harm import AWAY_TICKS, footing, halt, respawn, spawn_point
from game.sim.level import Level
from game.sim.scratch import Body
from game.sim.state import AIR, FLOOR, SHELF, Away, Player, World
from game.sim.things import Goal, Key
from game.sim.toys import reset_toys
from game.sim.units import BODY_HEIGHT, UNIT, Point, length, scale

MOST_PLAYERS = 2

APART_X = 1400 * UNIT
APART_Y = 640 * UNIT
"""Further apart than this, two players would not fit the stage."""


def begin(
    level: Level,
    players: int = 1,
    checkpoint: int | None = None,
    spot: Point | None = None,
    keys: Sequence[str] = (),
) -> World:
    """The world before the first tick: at the start, a checkpoint (a thing's index) or any spot.

    `keys` names the locks whose keys have been taken already.
    """
    x, y = spot or spawn_point(level, checkpoint)
    on = footing(level, x, y, tick=0)
    safe = (x, y) if on in (FLOOR, SHELF) else spawn_point(level, checkpoint)
    party = tuple(Player(x, y, on=on, safe=safe, seat=seat) for seat in range(players))
    gone = sum(bits for lock, bits in level.key_bits.items() if lock in keys)
    return World(0, party, gone, checkpoint=checkpoint)


def join(world: World) -> World:
    """Add a player, last in `players`, who arrives in a bubble above the first."""
    host = world.players[0]
    arriving = Away(hurt=False, bubble=True, age=0)
    guest = Player(host.x, host.y - BODY_HEIGHT, away=arriving, safe=host.safe, seat=1 - host.seat)
    return world._replace(players=(host, guest))


def leave(world: World, index: int) -> World:
    """Remove one of two players."""
    return world._replace(players=world.players[:index] + world.players[index + 1 :])


def recall(level: Level, world: World) -> World:
    """Have everyone respawn at the checkpoint on the next tick, whatever their feel."""
    home, due = spawn_point(level, world.checkpoint), Away(hurt=False, bubble=False, age=AWAY_TICKS)
    return world._replace(players=tuple(p._replace(away=due, safe=home) for p in world.players))


def look_after(bodies: Sequence[Body], feels: Sequence[Feel]) -> None:
    """Bring back whoever is out of play, and keep two players within one stage of each other."""
    active = [body for body in bodies if not body.away]
    if len(active) == MOST_PLAYERS:
        if not active[0].turn.finished and (straggler := _straggler(*active)):
            float_away(straggler)
        return
    for body, feel in zip(bodies, feels, strict=True):
        if away := body.away:
            body.away = away._replace(age=min(away.age + 1, AWAY_TICKS + 1))
            if active:
                _float_to(body, body.away, active[0])
            elif away.age >= AWAY_TICKS:
                respawn(body, feel)
                reset_toys(body.turn)


def float_away(body: Body) -> None:
    """Put a player in a bubble."""
    halt(body)
    body.away = Away(hurt=False, bubble=True, age=0)
    body.tell("bubble")


def _float_to(body: Body, away: Away, partner: Body) -> None:
    """Drift to the partner. Pop once they have their feet down, or at once on a jump."""
    if not away.bubble:
        body.away = away._replace(bubble=True)
        body.tell("bubble")
    ticks_left = AWAY_TICKS + 1 - away.age
    share = (2, ticks_left + 1) if ticks_left else (1, 1)  # Quick at first, then settling.
    body.x += scale(partner.x - body.x, *share)
    body.y += scale(partner.y - body.y, *share)
    if not ticks_left and (partner.on != AIR or body.buffer):
        body.away, body.on, body.safe = None, partner.on, partner.safe
        body.shielded = True
        if body.on == AIR:
            body.vx, body.vy = partner.vx, partner.vy
        body.tell("pop")
        if away.hurt:
            body.tell("respawn")


def _straggler(first: Body, second: Body) -> Body | None:
    """If the two are too far apart, the one who has fallen behind."""
    dx, dy = second.x - first.x, second.y - first.y
    if abs(dx) <= APART_X and abs(dy) <= APART_Y:
        return None
    way = first.held & (LEFT | RIGHT)
    if abs(dx) > APART_X and way in (LEFT, RIGHT) and way == second.held & (LEFT | RIGHT):
        return first if (dx > 0) == (way == RIGHT) else second
    return max(second, first, key=_distance_to_go)


def _distance_to_go(body: Body) -> int:
    """As the crow flies to the nearest key not yet taken or, lacking one, the nearest goal."""
    turn = body.turn
    left = [thing for i, thing in enumerate(turn.level.things) if not turn.gone >> i & 1]
    keys = [thing.box.feet for thing in left if isinstance(thing, Key)]
    places = keys or [thing.box.feet for thing in left if isinstance(thing, Goal)]
    return min((length(x - body.x, y - body.y) for x, y in places), default=0)
