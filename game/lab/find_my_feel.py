"""Find my feel: a dozen timed presses, and the windows that would have caught them."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from statistics import NormalDist, fmean, pstdev
from typing import Literal, NamedTuple

from game.sim.buttons import JUMP, RIGHT
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.party import begin
from game.sim.step import step
from game.sim.world import Event

JumpTask = Literal["ledge", "landing"]
TimingErrors = dict[JumpTask, list[int]]
"""For each press at each task, the ticks from the mark: negative if early."""

TASKS: tuple[JumpTask, ...] = ("ledge",) * 6 + ("landing",) * 6
CAUGHT = 0.95
BUFFER_CAP = 12
"""A longer buffer feels like a delayed jump."""
WILD = 24
"""A press more ticks than this from its mark was not aimed at it, and is not counted."""

_READY = 45
_HOP = 22
_WATCHED = 50
"""An attempt stands still for `_READY` ticks, and goes on for this many after its mark."""


class TimedJump:
    """The robot runs at a ledge, or hops on the spot, by itself. The player only presses jump.

    The mark is the last grounded tick before the ledge, or the landing tick. Every attempt is
    played with the standard jump and wide windows, so that any fair press gives a jump.
    """

    def __init__(self, level: Level, checkpoint: int, task: JumpTask) -> None:
        self.level = level
        self.task = task
        self.feel = replace(Feel(), coyote_ticks=WILD * (task == "ledge"), buffer_ticks=WILD)
        self.world = begin(level, 1, checkpoint)
        self.error: int | None = None
        """Ticks from the mark to the press: negative if early. None until a press counts."""
        self._was_held = True
        self.mark = self._find_mark()

    @property
    def over(self) -> bool:
        return self.world.tick >= self.mark + _WATCHED

    def tick(self, jump_held: bool) -> tuple[Event, ...]:
        tick = self.world.tick + 1
        if jump_held and not self._was_held and self.error is None:
            self.error = tick - self.mark if abs(tick - self.mark) <= WILD else None
        self._was_held = jump_held
        buttons = self._by_itself(tick) | (0 if self.error is None else JUMP)
        self.world, events = step(self.level, (self.feel,), self.world, (buttons,))
        return events

    def _by_itself(self, tick: int) -> int:
        if tick <= _READY:
            return 0
        if self.task == "ledge":
            return RIGHT
        return JUMP if tick <= _READY + _HOP else 0

    def _find_mark(self) -> int:
        world, wanted = self.world, self.task == "landing"
        while True:
            was_grounded = world.players[0].grounded
            world, _ = step(self.level, (self.feel,), world, (self._by_itself(world.tick + 1),))
            if was_grounded != world.players[0].grounded == wanted:
                return world.tick + wanted  # The landing tick follows the one that touches down.


class Advice(NamedTuple):
    coyote_ticks: int
    buffer_ticks: int
    caught: int
    """How many of the presses those windows would have caught."""
    capped: bool
    """Whether the buffer would have been longer but for `BUFFER_CAP`."""


def advise(at_ledge: Sequence[int], at_landing: Sequence[int]) -> Advice:
    """Windows for a player whose presses had these errors."""
    coyote = window_for(at_ledge)
    wanted = window_for([-error for error in at_landing])
    buffer = min(wanted, BUFFER_CAP)
    return Advice(coyote, buffer, caught(at_ledge, at_landing, coyote, buffer), wanted > buffer)


def caught(at_ledge: Sequence[int], at_landing: Sequence[int], coyote: int, buffer: int) -> int:
    """How many of these presses give a jump with those windows."""
    return sum(late <= coyote for late in at_ledge) + sum(-late <= buffer for late in at_landing)


def window_for(overshoots: Sequence[int]) -> int:
    """The shortest window that covers 95% of these, and 95% of a normal curve fitted to them.

    A handful of presses says little about the next hundred, which is what the curve is for.
    """
    seen = sorted(overshoots)[ceil(CAUGHT * len(overshoots)) - 1]
    likely = fmean(overshoots) + NormalDist().inv_cdf(CAUGHT) * pstdev(overshoots)
    return max(seen, ceil(likely), 0)
