"""Where in a level a run begins, and finding that place again once the level is edited."""

from typing import NamedTuple

from game.sim.level import Level
from game.sim.player.footing import fits
from game.sim.units import Point
from game.sim.world import World
from game.tiled.footing import settle


class Spawn(NamedTuple):
    spot: Point | None = None
    """Where the feet are. Lacking one: the checkpoint, or else the start."""
    checkpoint: int | None = None
    keys: tuple[str, ...] = ()
    """What has been gained already: locks, an attachment and channels."""
    start: Point | None = None
    """Where a maker has asked to begin. Harm and restarts return there, not to the map's start."""


START = Spawn()


def plays_alike(level: Level, other: Level) -> bool:
    """Whether a run in one can go on in the other: only the scenery differs."""
    return level.digest == other.digest and level.toys == other.toys


def matching_spawn(level: Level, old_level: Level, world: World, start: Point | None) -> Spawn:
    """As much of a world in the old level as still makes sense in the new."""
    checkpoint = None
    if world.checkpoint is not None:
        reached = old_level.toys[world.checkpoint].object_id
        same = (n for n in level.indices("checkpoint") if level.toys[n].object_id == reached)
        checkpoint = next(same, None)
    keys = [
        name
        for name in level.unlockable
        if any(old_level.toys[n].is_given(world, n) for n in old_level.unlockable.get(name, ()))
    ]
    return Spawn(_spot(level, world), checkpoint, tuple(keys), start and settle(level, *start))


def _spot(level: Level, world: World) -> Point | None:
    """Where a player is, unless all are out of play, deeply built over or off the map."""
    for player in world.players:
        x, y = player.x, player.y
        if not player.away and 0 < x < level.width and y <= level.height:
            spot = (x, y) if fits(level, x, y) else settle(level, x, y)
            if spot and fits(level, *spot):
                return spot
    return None
