"""The gate. Whether it is shut follows from the clock, unless it has the state of being held open.

It is awake only to be heard, and to watch for a robot leaving it.
"""

from collections.abc import Hashable
from dataclasses import dataclass

from game.sim.channels import CHANNELS, NEVER_ON
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.player.robot import Robot
from game.sim.properties import choice, flag, number
from game.sim.tick import Tick
from game.sim.toy import Matters, Toy
from game.sim.units import TICKS_PER_SECOND, touches
from game.sim.world import Now

WARNING_TICKS = 30
"""It stays open for this long after it is told to shut."""
_HELD = "held"
_FOREVER = 10**9


@dataclass(frozen=True)
class Gate(Toy):
    name = "gate"
    about = "Solid until its channel is on"
    size = 56, 224
    stands = resizes = True
    solid = vanishes = True
    matters = Matters.NEVER
    events = (("gate_open", "a gate opened"), ("gate_shut", "a gate shut"))

    channel: str | None = choice(tuple(CHANNELS), "the colour and shape that it shares")
    open: bool = flag("it begins open, and its channel shuts it")
    blink: int = number(
        0, 0, 600, "seconds in which it shuts and opens by itself, at least 2; 0 is never",
        scale=TICKS_PER_SECOND, name="period",
    )  # fmt: skip
    phase: int = number(0, 0, 1, "how much of a period is done when the level begins", scale=100)

    def __post_init__(self) -> None:
        if self.blink:
            object.__setattr__(self, "channel", None)

    @property
    def shifts(self) -> bool:
        return True

    @property
    def period(self) -> int:
        return max(self.blink, 2 * TICKS_PER_SECOND) if self.blink else 1

    @property
    def shut_by(self) -> str | None:
        return self.channel if self.open else None

    def is_there(self, now: Now, index: int) -> bool:
        return index not in now.states and self.until_shut(now) <= 0

    def closing_in(self, now: Now, index: int) -> int | None:
        """The ticks until it shuts, during its warning; 0 while it waits for a body to leave."""
        left = self.until_shut(now)
        return None if left > WARNING_TICKS or self.is_there(now, index) else max(left, 0)

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        if touches(robot.x, robot.y, self.box):
            robot.tick.wake(index, _HELD)

    def make_way(self, tick: Tick, index: int) -> None:
        tick.wake(index, _HELD)

    def jostle(self, tick: Tick, index: int) -> None:
        if not self.is_there(tick, index):
            tick.wake(index, _HELD if tick.roamers_in(self.box) else tick.states.get(index))

    def before_turn(self, tick: Tick, index: int) -> None:
        if self.is_there(tick, index):
            tick.tell("gate_open", index)
        elif self.until_shut(tick) == _FOREVER:
            tick.tell("countdown", index)
            tick.wake(index, tick.states.get(index))

    def stirs(self, level: Level, index: int) -> bool:
        return bool(self.blink)

    def rouse(self, tick: Tick, index: int) -> None:
        if tick.is_in_sight(self.box):
            tick.wake(index, tick.states.get(index))

    def react(self, tick: Tick, index: int) -> None:
        left, was_held = self.until_shut(tick), index in tick.states
        has_robot = was_held and tick.has_robot_in(self.box)
        held = has_robot or (was_held and tick.roamers_in(self.box))
        if not held and (left == 0 or (left < 0 and was_held)):
            tick.tell("gate_shut", index)
        elif self.blink and left == WARNING_TICKS:
            tick.tell("countdown", index)
        elif self.blink and left == self.period - self.period // 2 and not was_held:
            tick.tell("gate_open", index)
        busy = tick.is_in_sight(self.box) if self.blink else 0 < left < _FOREVER
        (tick.keep if has_robot or busy else tick.sleep)(index, _HELD if held else None)

    def progress(self, world: Now, index: int) -> Hashable:
        return index, self.is_there(world, index)

    def until_shut(self, now: Now) -> int:
        """The ticks until it is due to shut or, if not above 0, less those since it was."""
        if self.channel:
            channel = now.channels.get(self.channel, NEVER_ON)
            is_open = channel.on != self.open
            return _FOREVER if is_open else channel.since + WARNING_TICKS - now.clock()
        period = self.period
        moment = (now.clock() + period * self.phase // 100 + self.open * (period // 2)) % period
        return period - moment if moment >= period // 2 else -moment
