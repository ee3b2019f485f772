"""What has happened in a world that opens or shuts ways, in the toys' own words."""

from collections.abc import Hashable
from functools import lru_cache

from game.sim.level import Level
from game.sim.tick import bits
from game.sim.toy import Matters, Toy
from game.sim.units import Box
from game.sim.world import World

Progress = frozenset[Hashable]


def lasting(level: Level, world: World) -> Progress:
    """The progress that matters everywhere, and outlasts a respawn."""
    return _changes(level, world, Matters.EVERYWHERE).union(gains(level, world))


def gains(level: Level, world: World) -> tuple[str, ...]:
    """As much of that as has a name, which a run can begin with."""
    return tuple(
        name
        for name, givers in level.unlockable.items()
        if any(level.toys[index].is_given(world, index) for index in givers)
    )


def nearby(level: Level, world: World, area: Box) -> Progress:
    """The progress that matters only close to its toy, of the toys in an area."""
    return _changes(level, world, Matters.NEARBY, area)


@lru_cache(maxsize=2 * len(Matters))
def mask(level: Level, matters: Matters) -> int:
    """The bits of the toys that matter so."""
    return sum(1 << index for index, toy in enumerate(level.toys) if toy.matters is matters)


def is_within(toy: Toy, world: World, index: int, area: Box) -> bool:
    return toy.extent.overlaps(area) or (toy.roams and toy.box_in(world, index).overlaps(area))


def changed(level: Level, world: World, matters: Matters) -> set[int]:
    """The toys that matter so, and are gone or have a state."""
    if not (these := mask(level, matters)):
        return set()
    return {*bits(world.gone & these), *(index for index in world.states if these >> index & 1)}


def _changes(level: Level, world: World, matters: Matters, area: Box | None = None) -> Progress:
    indices = changed(level, world, matters)
    if area:
        indices = {index for index in indices if is_within(level.toys[index], world, index, area)}
    return frozenset([level.toys[index].progress(world, index) for index in indices]) - {None}
