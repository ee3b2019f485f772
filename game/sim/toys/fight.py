"""A boss's state, and what its pieces know of it."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from game.sim.toy import Matters, Toy
from game.sim.world import Now


class Fight(NamedTuple):
    """A boss has this from the moment that it notices a robot."""

    hits: int
    """Which is also the station that it is at, or on its way to."""
    since: int
    """The tick of the last hit, or of noticing."""
    ready: int
    """The tick on which it has reached that station, and begins to attack."""


@dataclass(frozen=True)
class BossPiece(Toy):
    """Something that is there only while its boss is at one station."""

    placed = False
    matters = Matters.NEVER

    station: int = 0
    after: int = 0
    """How far its index is after its boss's."""

    def age(self, now: Now, index: int) -> int | None:
        """The ticks for which its boss has been at its station, if it is there."""
        fight = now.states.get(index - self.after) if self.after else None
        if fight is None or fight.hits != self.station or now.clock() < fight.ready:
            return None
        age: int = now.clock() - fight.ready
        return age

    def is_there(self, now: Now, index: int) -> bool:
        return self.age(now, index) is not None

    def facts(self) -> list[tuple[str, Hashable]] | None:
        return None
