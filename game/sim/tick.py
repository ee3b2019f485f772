"""A mutable copy of a world, which lives for one tick.

The rules read better, and run faster, assigning to fields than building a tuple at each stage.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import TYPE_CHECKING

from game.sim.level import Level
from game.sim.units import Box, touches
from game.sim.world import Event, Player, World

if TYPE_CHECKING:
    from game.sim.player.robot import Robot

new_tuple = tuple.__new__
"""Builds a NamedTuple at twice the speed of calling it."""


class Tick:
    """A `World` during the tick of this `number`, with the level and the events so far."""

    __slots__ = (
        "awake", "checkpoint", "events", "finished", "gone", "level", "number", "robots", "states",
    )  # fmt: skip

    robots: Sequence["Robot"]

    def __init__(self, level: Level, world: World) -> None:
        self.level = level
        self.events: tuple[Event, ...] = ()
        ended, _, self.gone, self.states, self.awake, self.checkpoint, self.finished = world
        self.number = ended + 1

    def freeze(self, players: tuple[Player, ...]) -> World:
        self.robots = ()  # They refer back to the tick, and a circle would wait for the collector.
        return new_tuple(
            World,
            (
                self.number, players, self.gone, self.states, self.awake, self.checkpoint,
                self.finished,
            ),
        )  # fmt: skip

    def tell(self, kind: str, toy: int, player: int = 0, amount: int = 0) -> None:
        """Report an event at a toy."""
        x, y = self.level.toys[toy].box_at(self.number).centre
        self.events += (Event(kind, player, x, y, toy, amount),)

    def is_gone(self, toy: int) -> bool:
        return bool(self.gone >> toy & 1)

    def remove(self, toy: int) -> None:
        """Take a toy out of its place. It is neither solid nor touched until it is restored."""
        self.gone |= 1 << toy

    def restore(self, toy: int) -> None:
        self.gone &= ~(1 << toy)

    def keep(self, toy: int, state: Hashable) -> None:
        """Give a toy a state, which must be immutable, or with None take it away."""
        self.states = self.states.changed(toy, state)

    def wake(self, toy: int, state: Hashable) -> None:
        """Give a toy a state, and have it act on each tick until it sleeps."""
        self.keep(toy, state)
        if toy not in self.awake:
            self.awake += (toy,)

    def sleep(self, toy: int, state: Hashable = None) -> None:
        """Stop a toy acting, so that it costs nothing. It keeps `state`, if one is given."""
        self.keep(toy, state)
        self.awake = tuple([each for each in self.awake if each != toy])

    def is_occupied(self, box: Box, margin: int = 0) -> bool:
        """Whether any robot is within `margin` of `box`."""
        return any(touches(robot.x, robot.y, box, margin) for robot in self.robots)

    def reset_toys(self) -> None:
        """Tell each toy that has changed of a respawn, so a second try meets what the first did."""
        for index in sorted({*bits(self.gone), *self.states}):
            self.level.toys[index].reset(self, index)


def bits(mask: int) -> Iterator[int]:
    """The index of each bit that is set, lowest first."""
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1
