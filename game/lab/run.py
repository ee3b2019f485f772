"""One stretch of play in the lab, which can be stepped through in both directions."""

from collections import deque
from typing import NamedTuple

from game.lab.explain import Note, PressMemory, explain
from game.lab.ghost import LiteralGhost, follow
from game.lab.tuning import without
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.party import begin
from game.sim.step import step
from game.sim.units import TICKS_PER_SECOND
from game.sim.world import Event, Player, World

REMEMBERED = 60 * TICKS_PER_SECOND
"""How many ticks can be stepped back through."""


class Snapshot(NamedTuple):
    """All that the lab knows at the end of a tick."""

    world: World
    feel: Feel
    events: tuple[Event, ...] = ()
    began_grounded: bool = True
    memory: PressMemory = PressMemory()
    ghost: LiteralGhost = LiteralGhost()
    note: Note | None = None
    """What this tick gave cause to say."""
    latest: Note | None = None
    """The last thing said, on this tick or before it."""
    rested: int = 1
    """For how many ticks the player has stood still with nothing held."""

    @property
    def player(self) -> Player:
        return self.world.players[0]


class LabRun:
    """One player's game from the start or a checkpoint. Change `feel` at any time."""

    def __init__(self, level: Level, feel: Feel, checkpoint: int | None) -> None:
        self.level = level
        self.feel = feel
        self.checkpoint = checkpoint
        self.snapshots = deque([Snapshot(begin(level, 1, checkpoint), feel)], REMEMBERED + 1)
        self.presses: list[int] = []
        """The buttons of every tick so far."""
        self.feels: list[Feel] = []
        """The feel of every tick so far."""
        self.undone: list[int] = []
        """The buttons of the ticks stepped back over, the next one last."""
        self._literal = feel, without(feel)

    @property
    def now(self) -> Snapshot:
        return self.snapshots[-1]

    def play(self, buttons: int) -> Snapshot:
        """Play a new tick. Whatever was stepped back over is forgotten."""
        self.undone.clear()
        return self._advance(buttons)

    def forward(self, buttons: int) -> Snapshot:
        """Play the next tick stepped back over, or lacking one these buttons.

        It is played with today's feel, so the same presses can be tried with other numbers.
        """
        return self._advance(self.undone.pop() if self.undone else buttons)

    def back(self) -> bool:
        """Undo a tick, and say whether there was one to undo."""
        if len(self.snapshots) == 1:
            return False
        self.snapshots.pop()
        self.feels.pop()
        self.undone.append(self.presses.pop())
        return True

    def _advance(self, buttons: int) -> Snapshot:
        last, feel = self.now, self.feel
        if self._literal[0] is not feel:
            self._literal = feel, without(feel)
        world, events = step(self.level, (feel,), last.world, (buttons,))
        before, after = last.player, world.players[0]
        memory, note = explain(last.memory, feel, before, after, events)
        ghost = follow(last.ghost, self.level, self._literal[1], last.world, world)
        resting = before.grounded and after == before and not after.held
        snapshot = Snapshot(
            world, feel, events, before.grounded, memory, ghost, note, note or last.latest,
            last.rested + 1 if resting else 0,
        )  # fmt: skip
        self.snapshots.append(snapshot)
        self.presses.append(buttons)
        self.feels.append(feel)
        return snapshot
