"""The literal ghost: the player's own presses, played with every aid off."""

from typing import NamedTuple

from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.player.modes.wall import Grip
from game.sim.step import step
from game.sim.units import Point, scale, touches
from game.sim.world import WARP, Passed, Player, World

LEAST_APART = 45
MOST_APART = 150
"""A ghost that has parted goes its own way for between these many ticks, unless it is hurt."""
HOMING_TICKS = 24


class GhostHarm(NamedTuple):
    """Where the ghost came to harm."""

    place: Point
    fell: bool


class LiteralGhost(NamedTuple):
    """With no `world`, it is exactly where the player is, and there is nothing to show."""

    world: World | None = None
    apart: int = 0
    """Ticks since it parted from the player."""
    homing: int = 0
    """Ticks left of its flight back."""
    harm: GhostHarm | None = None
    """Set only on the tick that it is hurt."""


def follow(
    ghost: LiteralGhost, level: Level, literal: Feel, before: World, after: World
) -> LiteralGhost:
    """The ghost after the tick that took the player from `before` to `after`."""
    player = after.players[0]
    parted = None if ghost.homing else ghost.world
    world, events = step(level, (literal,), parted or _unaided(level, before), (player.held,))
    double = world.players[0]
    if _motion(double) == _motion(player) or (ghost.homing and player.grounded):
        return _fly_home(ghost, after) if ghost.homing else LiteralGhost()

    apart = ghost.apart + 1 if parted else 1
    harm = None
    if any(event.kind == "hurt" for event in events):
        harm = GhostHarm((double.x, double.y), fell=double.y > level.height)
    settled = apart >= LEAST_APART and double.grounded and player.grounded
    if settled or apart >= MOST_APART or (double.away and double.away.age > LEAST_APART // 3):
        return LiteralGhost(world, homing=HOMING_TICKS, harm=harm)
    return LiteralGhost(world, apart, harm=harm)


def _unaided(level: Level, world: World) -> World:
    """The player's world without the windows that only an aid could be holding open."""
    player = world.players[0]
    lent = player.lent if player.lent and not player.lent.age else None
    gear = None if isinstance(player.gear, Grip) else player.gear
    bare = player._replace(coyote=0, buffer=0, grab_buffer=0, up_buffer=0, lent=lent, gear=gear)
    if player.passed and player.mode != WARP:
        at_it = touches(player.x, player.y + 1, level.toys[player.passed.toy].box)
        bare = bare._replace(passed=Passed(player.passed.toy, 1) if at_it else None)
    return world._replace(players=(bare,))


def _motion(player: Player) -> tuple[object, ...]:
    return (
        player.x,
        player.y,
        player.vx,
        player.vy,
        player.mode,
        player.drift,
        player.cable,
        player.away,
    )


def _fly_home(ghost: LiteralGhost, after: World) -> LiteralGhost:
    if ghost.world is None or ghost.homing == 1:
        return LiteralGhost()
    double, player = ghost.world.players[0], after.players[0]
    x = double.x + scale(player.x - double.x, 2, ghost.homing + 1)
    y = double.y + scale(player.y - double.y, 2, ghost.homing + 1)
    return LiteralGhost(
        after._replace(players=(player._replace(x=x, y=y),)), homing=ghost.homing - 1
    )
