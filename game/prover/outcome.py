"""All that proving a level on a feel gives: what was found, and the runs that show it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.prover.findings import Findings
from game.prover.guide import Guide
from game.sim.units import Point


class Jump(NamedTuple):
    """A press on a route, for the picture."""

    button: Literal["jump", "grab", "up", "go", "short"]
    """The last is the jump that fell short of leading on."""
    tick: int
    until: int
    slack: int | None


@dataclass(frozen=True)
class Play:
    """A route as it was played. Item i of `path` is where the feet were after i ticks."""

    buttons: list[int]
    path: list[Point]
    jumps: list[Jump]
    ends_with: str | None
    """The event that it exists to show, if any."""
    checkpoint: int | None = None
    """Where it begins, counting from 1."""
    keys: tuple[str, ...] = ()
    lead_in: tuple[int, ...] = ()
    """Buttons that play from the start to the checkpoint, if keys alone cannot set its scene."""
    hurt: bool = False
    """Whether harm comes on the way, as it may in a person's own run."""


@dataclass(frozen=True)
class Outcome:
    findings: Findings
    plays: dict[str, Play] = field(repr=False)
    """The main route is called ""; others are "checkpoint-1", "star-1", "trap-1", "furthest"."""
    guide: Guide = field(repr=False)
    steps: int
    """The effort: how many ticks were simulated."""
