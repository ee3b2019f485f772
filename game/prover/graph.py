"""The places reached, the moves that join them, and how far each is from anywhere else."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush

from game.prover.moves import Move
from game.prover.pilot import Leg
from game.prover.places import PlaceKey, Places, Stance
from game.sim.tick import bits
from game.sim.units import Box, Point
from game.sim.world import AIR

_CLEARING_TICKS = 50
"""What it counts for that a toy must first be got out of the way."""
PRESS_TICKS = 16
"""What a press counts for when routes are compared, so that none is made for nothing."""


@dataclass(slots=True, eq=False)
class Place:
    """Worlds that a search counts as one. Its edges may come from different ones of them."""

    number: int
    key: PlaceKey
    first: Leg
    """The first arrival."""
    explored: bool = False
    """Whether the usual moves have been tried from it."""
    edges: list["Edge"] = field(default_factory=list)
    entrances: list["Edge"] = field(default_factory=list)

    @property
    def feet(self) -> Point:
        return self.first.world.players[0][:2]

    @property
    def grounded(self) -> bool:
        return self.first.world.players[0].grounded


@dataclass(slots=True, eq=False)
class Edge:
    """A move that has been seen to work, at least once, when played from `start`."""

    source: Place
    target: Place | None
    """None if it ends the level or hurts."""
    start: Leg
    move: Move
    end: Point
    cost: int
    """In ticks. A stage of a ride counts from its beginning, wherever in it the move was made."""
    prizes: int
    """The bits of the prizes that it takes."""
    pressed: int
    clocked: bool
    finishes: bool
    hurts: bool


Distances = dict[Place, float]


class Graph:
    """Joined edges can promise a way that no one run has, so it guides searches but is no proof."""

    def __init__(self, sorter: Places, run_speed: int) -> None:
        self._run_speed = max(run_speed, 1)
        self._level, self._into_stage = sorter.level, sorter.into_stage
        self._spent, self._holding_modes = sorter.spent, sorter.holding_modes
        self.places: dict[PlaceKey, Place] = {}
        self.endings: list[Edge] = []
        """The edges that finish the level."""
        self.prize_edges: list[Edge] = []
        self._known: set[Hashable] = set()
        self._joined: dict[Hashable, Hashable] = {}

    def place(self, key: PlaceKey, leg: Leg) -> Place:
        if key not in self.places:
            self.places[key] = Place(len(self.places), key, leg)
        return self.places[key]

    def join(self, source: Place, target: Place | None, move: Move, leg: Leg, prizes: int) -> None:
        finishes = bool(leg.world.finished)
        known = source, target, move, prizes, finishes
        if (target is source and not prizes) or known in self._known:
            return
        self._known.add(known)
        assert leg.before
        pressed = len(leg.presses)
        cost = cost_of(leg) + self._into_stage(leg.before.world, source.key.stance)
        cost -= self._into_stage(leg.world, target.key.stance) if target else 0
        if target and not leg.flew:  # Not the one lucky tick that crosses from a column's edge.
            cost = max(cost, abs(target.feet[0] - source.feet[0]) // self._run_speed)
        cost += _CLEARING_TICKS * self._cleared(leg) if leg.flew else 0
        edge = Edge(
            source, target, leg.before, move, leg.world.players[0][:2], max(cost, 1), prizes,
            pressed, leg.clocked, finishes, leg.hurt,
        )  # fmt: skip
        source.edges.append(edge)
        if prizes:
            self.prize_edges.append(edge)
        if finishes:
            self.endings.append(edge)
        if target:
            target.entrances.append(edge)
            one, other = source.key.stance, target.key.stance
            modes = {each.world.players[0].mode for each in (leg, leg.before)}
            adrift = one.via == other.via == AIR and not (leg.flew and modes & self._holding_modes)
            if adrift or not (pressed or leg.flew or self.moves(one) or self.moves(other)):
                self._joined[self.footing(one)] = self.footing(other)

    def _cleared(self, leg: Leg) -> int:
        """How many solid toys, which would have been in a leg's way, were gone before it began."""
        assert leg.before
        toys, start = self._level.toys, leg.before.world
        if not (spent := self._spent(start)):
            return 0
        (x, y), (end_x, end_y) = start.players[0][:2], leg.world.players[0][:2]
        way = Box(min(x, end_x), min(y, end_y), max(x, end_x) + 1, max(y, end_y) + 1)
        return sum(toys[index].solid and toys[index].box.overlaps(way) for index in bits(spent))

    def footing(self, stance: Stance) -> Hashable:
        """A name for all that is within a walk of a stance: a floor, one ride, or one updraught."""
        name: Hashable = stance.via if stance.via >= 0 else stance[:3]
        while (further := self._joined.get(name, name)) != name:
            self._joined[name] = self._joined.get(further, further)
            name = further
        return name

    def moves(self, stance: Stance) -> bool:
        return stance.via >= 0 and self._level.toys[stance.via].period > 1


def cost_of(leg: Leg) -> int:
    return len(leg.buttons) + PRESS_TICKS * len(leg.presses)


def distances(
    last: Iterable[Edge],
    cost: Callable[[Edge], float] = lambda edge: edge.cost,
    enough: Callable[[Place, float], bool] | None = None,
) -> tuple[Distances, dict[Place, Edge]]:
    """For each place that leads to one of the `last` edges: how far it is, and the edge to take.

    It works back from them, and stops early at a place for which `enough` is true.
    """
    queue = [(cost(edge), number, edge) for number, edge in enumerate(last)]
    heapify(queue)
    count = len(queue)
    far: Distances = {}
    ways: dict[Place, Edge] = {}
    while queue:
        distance, _, edge = heappop(queue)
        if (place := edge.source) in far:
            continue
        far[place], ways[place] = distance, edge
        if enough and enough(place, distance):
            break
        for entrance in place.entrances:
            if entrance.source not in far:
                count += 1
                heappush(queue, (distance + cost(entrance), count, entrance))
    return far, ways
