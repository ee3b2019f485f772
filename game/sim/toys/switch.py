"""The switch, or pressure plate. Its state, while it is down, is `Pressed`."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.sim.channels import CHANNELS
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.player.robot import Robot
from game.sim.properties import choice, flag, number
from game.sim.tick import Tick
from game.sim.toy import Matters, Mistake, Toy
from game.sim.units import TICKS_PER_SECOND, UNIT, Box, touches
from game.sim.world import World

_PLATE = 112 * UNIT, 16 * UNIT
_COUNTDOWN = range(30, 3 * TICKS_PER_SECOND + 1, 30)
"""The ticks left at which a timed switch is heard."""


class Pressed(NamedTuple):
    left: int
    """Ticks until it comes up, once nothing is on it."""
    checkpoint: int | None
    """The one that had been reached when it went down."""


@dataclass(frozen=True)
class Switch(Toy):
    name = "switch"
    about = "Turns its channel on"
    size = 80, 56
    stands = True
    matters = Matters.NEARBY
    events = (
        ("switch", "a switch went down"),
        ("switch_off", "a switch came up"),
        ("countdown", "a switch is about to come up, or a gate to shut"),
    )

    channel: str = choice(tuple(CHANNELS), "the colour and shape that it shares")
    lasts: int = number(
        0, 0, 600, "how long it stays on; 0 is for good", scale=TICKS_PER_SECOND, name="seconds"
    )
    plate: bool = flag("on only while a player or a crate is on it, and for `seconds` after")

    @classmethod
    def usual_box(cls, x: int, y: int, **settings: Hashable) -> Box:
        return Box.standing(x, y, *_PLATE) if settings.get("plate") else super().usual_box(x, y)

    @property
    def powers(self) -> str:
        return self.channel

    @property
    def gives(self) -> str | None:
        return None if self.plate or self.lasts else self.channel

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        if touches(robot.x, robot.y, self.box, 0 if self.plate else feel.pickup_margin):
            self._press(robot.tick, index, robot.index)

    def strike(self, tick: Tick, index: int, player: int = 0) -> None:
        if not self.plate:
            self._press(tick, index, player)

    def jostle(self, tick: Tick, index: int) -> None:
        if self._has_crate(tick):
            self._press(tick, index)
        elif index in tick.states and not self.gives:
            tick.wake(index, tick.states[index])

    def give(self, tick: Tick, index: int) -> None:
        tick.wake(index, Pressed(0, None))

    def react(self, tick: Tick, index: int) -> None:
        state = tick.states[index]
        if self.gives or self._has_crate(tick):
            tick.sleep(index, state._replace(left=self.lasts))
        elif tick.has_robot_in(self.box):
            tick.keep(index, state._replace(left=self.lasts))
        elif state.left > 1:
            tick.keep(index, state._replace(left=state.left - 1))
            if state.left - 1 in _COUNTDOWN:
                tick.tell("countdown", index)
        else:
            tick.sleep(index)
            tick.tell("switch_off", index)
        tick.power(self.channel)

    def reset(self, tick: Tick, index: int) -> None:
        """One that is on for good stays on, unless that would shut the players out of a retry."""
        toys, linked = tick.level.toys, tick.level.on_channel[self.channel]
        shuts = any(toys[each].shut_by for each in linked)
        if self.gives and shuts and tick.is_retry(tick.states[index].checkpoint):
            tick.sleep(index)
            tick.power(self.channel)
            self.jostle(tick, index)

    def is_given(self, world: World, index: int) -> bool:
        return index in world.states

    def progress(self, world: World, index: int) -> Hashable:
        state = world.states.get(index)
        return index, state and (state.left // TICKS_PER_SECOND).bit_length()

    def mistakes(self, level: Level) -> Sequence[Mistake]:
        if not all(level.toys[each].powers for each in level.on_channel[self.channel]):
            return []
        mend = f'Add a gate, or a machine, whose channel is "{self.channel}".'
        return [Mistake("this switch works nothing", mend)]

    def _press(self, tick: Tick, index: int, player: int = 0) -> None:
        if index not in tick.states:
            tick.wake(index, Pressed(self.lasts, tick.checkpoint))
            tick.tell("switch", index, player)
        elif not self.gives:
            tick.wake(index, tick.states[index]._replace(left=self.lasts))

    def _has_crate(self, tick: Tick) -> bool:
        return any(tick.level.toys[each].solid for each in tick.roamers_in(self.box))
