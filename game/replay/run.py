"""A level being played: the world so far, who is in it, and a tally of what has happened."""

from collections import Counter
from collections.abc import Sequence
from copy import copy, deepcopy
from typing import Self

from game.replay.trace import TraceDigest
from game.sim import party
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.step import step
from game.sim.tow import begin_tow
from game.sim.units import Point
from game.sim.world import Event


class Run:
    """Begins at the level's start, at a `checkpoint` (a toy's index), or with feet at `spot`.

    `keys` names the locks whose keys are held from the beginning.
    """

    def __init__(
        self,
        level: Level,
        feels: Sequence[Feel],
        *,
        checkpoint: int | None = None,
        spot: Point | None = None,
        keys: Sequence[str] = (),
    ) -> None:
        self.level = level
        self.feels = tuple(feels)
        self.world = party.begin(level, len(self.feels), checkpoint, spot, keys)
        self.events: tuple[Event, ...] = ()
        """Those of the last tick."""
        self.ticks = 0
        """Unlike the world's own count, this goes on through a restart."""
        self.finished: int | None = None
        """The value of `ticks` when the goal was reached."""
        self.digest = TraceDigest()
        self._counts: Counter[tuple[str, int]] = Counter()

    def step(self, buttons: Sequence[int]) -> tuple[Event, ...]:
        """Play one tick with each player's held buttons."""
        self.world, self.events = step(self.level, self.feels, self.world, buttons)
        self.ticks += 1
        self.digest.add(self.world, self.events)
        for event in self.events:
            self._counts[event.kind, event.player] += 1
        if self.world.finished and self.finished is None:
            self.finished = self.ticks
        return self.events

    def copy(self) -> Self:
        """A run that goes on from here without affecting this one."""
        twin = copy(self)
        twin.digest, twin._counts = deepcopy(self.digest), self._counts.copy()
        return twin

    def count(self, kind: str, player: int | None = None) -> int:
        """How often an event has happened, to one player or to anyone."""
        players = range(party.MOST_PLAYERS) if player is None else [player]
        return sum(self._counts[kind, each] for each in players)

    def retune(self, feels: Sequence[Feel]) -> None:
        """Give each player a feel, from the next tick on."""
        self.feels = tuple(feels)

    def join(self, feel: Feel) -> None:
        """Add a player, who comes last."""
        self.world = party.join(self.world)
        self.feels += (feel,)

    def leave(self, player: int) -> None:
        """Remove one of several players. Those after them move up."""
        self.world = party.leave(self.world, player)
        self.feels = self.feels[:player] + self.feels[player + 1 :]

    def respawn(self) -> None:
        """Send everyone back to the checkpoint on the next tick."""
        self.world = party.recall(self.level, self.world)

    def tow(self, to: int, keys: Sequence[str] = ()) -> None:
        """Take everyone to a checkpoint or a goal (a toy's index), gaining `keys` on the way."""
        self.world = begin_tow(self.level, self.world, to, keys)
