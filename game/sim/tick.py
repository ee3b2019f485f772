"""A mutable copy of a world, which lives for one tick.

The rules read better, and run faster, assigning to fields than building a tuple at each stage.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import TYPE_CHECKING

from game.sim.channels import NEVER_ON, Channel
from game.sim.level import Level
from game.sim.units import UNIT, Box, touches
from game.sim.world import Event, Player, World

if TYPE_CHECKING:
    from game.sim.player.robot import Robot

new_tuple = tuple.__new__
"""Builds a NamedTuple at twice the speed of calling it."""

SIGHT_X = 1500 * UNIT
SIGHT_Y = 1000 * UNIT
"""Further than this from every robot is off the stage. What moves by its state waits there."""


class Tick:
    """A `World` during the tick of this `number`, with the level and the events so far."""

    __slots__ = (
        "awake", "channels", "checkpoint", "checkpoint_kit", "events", "finished", "gone", "level",
        "number", "robots", "states", "strays", "trodden",
    )  # fmt: skip

    robots: Sequence["Robot"]

    def __init__(self, level: Level, world: World) -> None:
        self.level = level
        self.events: tuple[Event, ...] = ()
        (
            ended, _, self.gone, self.states, self.awake, self.checkpoint, self.finished,
            self.channels, self.strays, self.checkpoint_kit, self.trodden,
        ) = world  # fmt: skip
        self.number = ended + 1

    def freeze(self, players: tuple[Player, ...]) -> World:
        self.robots = ()  # They refer back to the tick, and a circle would wait for the collector.
        return new_tuple(
            World,
            (
                self.number, players, self.gone, self.states, self.awake, self.checkpoint,
                self.finished, self.channels, self.strays, self.checkpoint_kit, self.trodden,
            ),
        )  # fmt: skip

    def later(self, ticks: int) -> World:
        """The toys as they will be after so many ticks, if only the clocks run."""
        number = self.number + ticks
        return World(number, (), self.gone, self.states, channels=self.channels, strays=self.strays)

    def tell(self, kind: str, toy: int, player: int = 0, amount: int = 0) -> None:
        """Report an event at a toy."""
        x, y = self.level.toys[toy].box_in(self, toy).centre
        self.events += (Event(kind, player, x, y, toy, amount),)

    def clock(self, channel: str | None = None) -> int:
        """This tick's number or, given a channel, the ticks for which that has been on."""
        return self.channels.get(channel, NEVER_ON).clock(self.number) if channel else self.number

    def power(self, channel: str) -> None:
        """Turn a channel on or off as its toys say, from the next tick: in `react` or `reset`."""
        linked = self.level.on_channel[channel]
        on = any(self.level.toys[index].is_powering(self, index) for index in linked)
        if on != self.channels.get(channel, NEVER_ON).on:
            for index in linked:
                self.level.toys[index].before_turn(self, index)
            changed = Channel(on, self.number, self.clock(channel))
            self.channels = self.channels.changed(channel, changed)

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
        """Whether any robot is within `margin` of `box`, or a toy has roamed into it."""
        robots = (touches(robot.x, robot.y, box, margin) for robot in self.robots)
        return any(robots) or bool(self.roamers_in(box))

    def has_robot_in(self, box: Box) -> bool:
        """Whether a robot that is in play overlaps `box`."""
        return any(touches(robot.x, robot.y, box) and not robot.away for robot in self.robots)

    def roamers_in(self, box: Box) -> list[int]:
        """The toys that move by their state, and overlap `box` now."""
        toys = self.level.toys
        return [
            index
            for index in (self.level.toys_about(self, box) if self.level.lively else ())
            if toys[index].roams
            and toys[index].is_there(self, index)
            and toys[index].box_in(self, index).overlaps(box)
        ]

    def strike(self, box: Box, player: int = 0, but: int | None = None) -> None:
        """Run something fast and hard into every toy in `box`, `but` one."""
        for index in self.level.toys_about(self, box):
            toy = self.level.toys[index]
            if index != but and toy.is_there(self, index) and toy.box_in(self, index).overlaps(box):
                toy.strike(self, index, player)

    def is_in_sight(self, box: Box) -> bool:
        left, top, right, bottom = box
        for robot in self.robots:
            if (
                left - SIGHT_X < robot.x < right + SIGHT_X
                and top - SIGHT_Y < robot.y < bottom + SIGHT_Y
            ):
                return True
        return False

    def is_retry(self, checkpoint: int | None) -> bool:
        """Whether a robot is back at that checkpoint, so that all done since can be done again."""
        home = self.level.spawn_point(checkpoint)
        return checkpoint == self.checkpoint and any(
            robot.safe == home and not robot.away for robot in self.robots
        )

    def reset_toys(self) -> None:
        """Tell each toy that has changed of a respawn, so a second try meets what the first did."""
        for index in sorted({*bits(self.gone), *self.states}):
            self.level.toys[index].reset(self, index)


def bits(mask: int) -> Iterator[int]:
    """The index of each bit that is set, lowest first."""
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1
