"""A route as it was really played, from a true start."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.prover.graph import Edge
from game.prover.slack import UNTIMED
from game.sim.world import World


class Mark(NamedTuple):
    """A press, and the flight that it began."""

    button: Literal["jump", "grab", "go"]
    tick: int
    """The press is made on the tick after this."""
    until: int
    slack: int
    edge: Edge
    """The edge being played, or approached."""


@dataclass(frozen=True, slots=True)
class Trail:
    """The latest worlds of a route, and the trail before them. Trails share their beginnings."""

    latest: list[World]
    marks: tuple[Mark, ...] = ()
    before: "Trail | None" = None
    slack: int = UNTIMED
    """The least of any mark so far."""

    @property
    def world(self) -> World:
        return self.latest[-1]

    def then(self, worlds: list[World], *marks: Mark) -> "Trail":
        """This trail carried on through `worlds`, the first of which is where it is now."""
        if len(worlds) == 1 and not marks:
            return self
        return Trail(worlds, marks, self, min([self.slack, *(mark.slack for mark in marks)]))

    def recent(self, ticks: int) -> list[World]:
        """Up to `ticks` worlds that came before the present one."""
        worlds: list[World] = []
        trail: Trail | None = self
        while trail and len(worlds) < ticks:
            worlds = trail.latest[-ticks - 1 : -1] + worlds
            trail = trail.before
        return worlds[-ticks:]

    def worlds(self) -> list[World]:
        """Every world from the first, so that item i is at tick i."""
        parts = self._parts()
        return parts[0].latest[:1] + [world for part in parts for world in part.latest[1:]]

    def all_marks(self) -> list[Mark]:
        return [mark for part in self._parts() for mark in part.marks]

    def _parts(self) -> list["Trail"]:
        parts = [self]
        while before := parts[-1].before:
            parts.append(before)
        return parts[::-1]
