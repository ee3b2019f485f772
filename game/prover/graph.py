"""What a survey is made of: nodes, and the edges between them."""

from dataclasses import dataclass
from typing import NamedTuple

from game.prover.pilot import Move
from game.prover.places import Place


class Node(NamedTuple):
    place: Place
    keys: int
    """The bits, in `World.gone`, of the keys held."""


@dataclass(eq=False, slots=True)
class Edge:
    """A move that was seen to work. See `Trial` for most of its fields."""

    source: Place
    target: Place | None
    """None if the move fetches a star and then comes to harm."""
    move: Move
    keys: int
    tick: int
    press: int
    cycle: int
    take_off: int
    landing: int
    """Both are measured as if their places had not moved."""
    ticks: int
    gains: int
    """The bits of the keys collected."""

    @property
    def prize(self) -> int | None:
        return self.move.via.toy if self.move.via else None

    def leads_to(self, node: Node) -> Node | None:
        return Node(self.target, node.keys | self.gains) if self.target else None
