"""Where a robot could stand, whether or not it can get there."""

from functools import lru_cache

from game.prover.graph import Graph
from game.prover.places import COLUMN
from game.sim.level import Level
from game.sim.player.footing import fits
from game.sim.units import TILE, Point


def unreached(level: Level, graph: Graph) -> list[Point]:
    """Points along the fixed ground near which the robot has not stood."""
    feet = [place.feet for place in graph.places.values() if place.grounded]
    stood = {(x // COLUMN + beside, y // TILE) for x, y in feet for beside in (-1, 0, 1)}
    return [(x, y) for x, y in _tops(level) if (x // COLUMN, y // TILE) not in stood]


@lru_cache(maxsize=1)
def _tops(level: Level) -> list[Point]:
    """About two tiles apart, with both ends of each piece of ground, and within the map."""
    points = []
    for box in (*level.solids, *level.shelves):
        xs = [*range(box.left, box.right - TILE, 2 * TILE), box.right]
        points += [(x, box.top) for x in xs if box.top > 0 and fits(level, x, box.top)]
    return points
