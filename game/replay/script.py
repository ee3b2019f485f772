"""A replay once it has been read: a level, a party, and one instruction for each line."""

from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from game.sim.feel import Feel
from game.sim.units import TICKS_PER_SECOND, Point

REPLAY_VERSION = 1
MOST_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND


class Expect(NamedTuple):
    player: int | None
    """Counted from 0. Lacking one: the first player's fields, or everyone's events."""
    subject: str
    comparison: str
    value: Decimal
    """For `grounded`, 1 or 0."""
    margin: Decimal = Decimal(0)
    """How far from `value` still counts as equal to it."""


class Awaited(NamedTuple):
    """An event or aid, for one player or for anyone."""

    player: int | None
    kind: str


class Hold(NamedTuple):
    ticks: int
    buttons: tuple[int, ...]
    until: Expect | Awaited | None = None
    """Ends the hold early, and must come before its ticks run out."""


class Repeat(NamedTuple):
    """Begins a block, which holds at least one tick and changes neither feels nor players."""

    times: int


class End(NamedTuple):
    """Ends the innermost block."""


class Digest(NamedTuple):
    """What a recording saw since its last digest: see `trace.TraceDigest`."""

    total: str
    marks: str


class LevelDigest(NamedTuple):
    digest: str


class Retune(NamedTuple):
    feels: tuple[Feel, ...]


class Join(NamedTuple):
    feel: Feel


class Leave(NamedTuple):
    player: int


class Respawn(NamedTuple):
    """Everyone goes back to the checkpoint, as chosen from the pause menu."""


class Tow(NamedTuple):
    """Everyone is taken on, as by "take me there"."""

    kind: str
    number: int
    """Which of the level's checkpoints or goals, counted from 1."""
    keys: tuple[str, ...]


PartyChange = Join | Leave | Respawn | Tow
Instruction = Hold | Expect | Repeat | End | Digest | LevelDigest | Retune | PartyChange


@dataclass(frozen=True)
class Script:
    path: Path
    level: Path
    feels: tuple[Feel, ...]
    """One for each player present at the start."""
    checkpoint: int | None
    """Begin at this checkpoint, counting the level's checkpoints from 1."""
    spot: Point | None
    """Begin with the feet here."""
    ticks: int
    """With each `until` taken at its longest."""
    lines: list[Instruction | None]
    """Item i is line i + 1 of the file."""
    keys: tuple[str, ...] = ()
    """The locks whose keys are already held at that checkpoint."""
    start: Point | None = None
    """Where the level's start is moved to."""
    object_id: int | None = None
    """Begin with the feet at this object of the map."""
