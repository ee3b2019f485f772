"""The checkpoints and the goal, in the order that a stored route comes to them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.prover.progress import gains
from game.replay import Playback
from game.sim.toy import Role
from game.sim.world import World


class Stop(NamedTuple):
    toy: int
    keys: tuple[str, ...]
    """What the route had gained by then, in the order that it did."""
    world: World


def stops_along(route: Playback) -> Iterator[Stop]:
    """The route is played only as far as is asked for."""
    level = route.level
    keys: tuple[str, ...] = ()
    while not (route.done or route.world.finished):
        for event in route.advance():
            if event.toy is None:
                continue
            toy = level.toys[event.toy]
            if toy.gives:
                held = gains(level, route.world)
                keys = tuple(dict.fromkeys(name for name in (*keys, *held) if name in held))
            elif toy.role in (Role.RESPAWN, Role.FINISH):
                yield Stop(event.toy, keys, route.world)
