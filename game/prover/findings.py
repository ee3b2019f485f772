"""What the prover found out about one level on one feel. Positions are in tiles of 56 units."""

from typing import Literal

from msgspec import Struct

FINDINGS_VERSION = 1

Spot = tuple[float, float]


class Press(Struct, frozen=True):
    """A timed press on a route."""

    button: Literal["jump", "grab", "up", "go"]
    """To "go" is to set off at the right moment, past or toward something that moves."""
    tick: int
    at: Spot
    slack: int


class Route(Struct, frozen=True):
    ticks: int
    tightest: Press | None
    """None if no press is timed, or if the route's slack was not measured."""

    @property
    def slack(self) -> int | None:
        return self.tightest.slack if self.tightest else None


class Errand(Struct, frozen=True, omit_defaults=True):
    """A checkpoint to go on from, or a star to fetch. Each kind is counted from 1."""

    number: int
    at: Spot
    route: Route | None
    """None if not found."""
    passed: int | None = None
    """For a checkpoint, the tick on which the main route reaches it."""
    keys: tuple[str, ...] = ()
    """For a checkpoint, the keys that anyone who reaches it must hold."""
    relay: int | None = None
    """For a checkpoint far from the goal, the later one, itself proved, at which its route ends."""
    hurts: bool = False
    """For a star, whether every way found to it ends in harm."""


class Trap(Struct, frozen=True):
    """A footing that leads neither to the goal nor to a respawn."""

    left: float
    right: float
    y: float
    lacking: tuple[str, ...]
    """The keys not held, if it is a trap only without them."""


class DeadEnd(Struct, frozen=True):
    """How far the search got, when it found no route."""

    footing: Spot
    """The reached footing that is nearest to the goal."""
    aim: Spot | None = None
    """What the last jump was aimed at."""
    short_by: float = 0
    locked: tuple[str, ...] = ()
    """The locks whose keys were not reached."""


class Findings(Struct, frozen=True):
    version: int
    digest: str
    """Of the level that this is true of."""
    feel: str
    route: Route | None
    """From the start to the goal."""
    checkpoints: tuple[Errand, ...]
    stars: tuple[Errand, ...]
    gems: int
    untouched_gems: tuple[Spot, ...]
    traps: tuple[Trap, ...]
    dead_end: DeadEnd | None
    above_top: Spot | None = None
    """Where a route to the goal or a star first has the whole robot above the map."""
    own_run: bool = False
    """Whether the main route is one that a person played."""

    @property
    def proved(self) -> bool:
        """Whether the goal was reached from the start and from every checkpoint."""
        return self.route is not None and all(each.route for each in self.checkpoints)

    @property
    def flawless(self) -> bool:
        """Whether it is proved, with every star and gem reached and no traps."""
        starred = all(star.route for star in self.stars)
        return self.proved and starred and not self.untouched_gems and not self.traps

    @property
    def verdict(self) -> str:
        return "proved" if self.proved else "not-found"

    @property
    def stretches(self) -> list[int]:
        """The main route's ticks from the start to a checkpoint, to the next, and to the goal."""
        if self.route is None:
            return []
        marks = sorted(each.passed for each in self.checkpoints if each.passed is not None)
        return [b - a for a, b in zip([0, *marks], [*marks, self.route.ticks], strict=True)]
