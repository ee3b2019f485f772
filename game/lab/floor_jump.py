"""A feel's jump, measured on an empty floor."""

from functools import lru_cache
from typing import NamedTuple

from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.party import begin
from game.sim.units import MAX_STEP, TILE, Box, Point
from game.view.arcs import play_jump

LONGEST = 600
"""A jump still in the air after this many ticks is followed no further."""

_FAR = LONGEST * MAX_STEP + 4 * TILE
_FLOOR = Level(_FAR, TILE, (TILE, 0), [Box(0, 0, _FAR, TILE)])


class FloorJump(NamedTuple):
    """A jump at top speed, in hundredths of a unit."""

    points: tuple[Point, ...]
    """The feet at take-off, which is (0, 0), and after each tick."""
    landed: bool

    @property
    def height(self) -> int:
        return -min(y for _, y in self.points)

    @property
    def reach(self) -> int:
        return self.points[-1][0]

    @property
    def ticks(self) -> int:
        return len(self.points) - 1


@lru_cache(maxsize=8)
def floor_jump(feel: Feel, held_for: int = LONGEST) -> FloorJump:
    """The jump made by holding the button for that many ticks."""
    world = begin(_FLOOR)
    path, landed = play_jump(_FLOOR, feel, world, world.players[0], 1, held_for, LONGEST)
    return FloorJump(tuple((x - TILE, y) for x, y in path), landed)
