"""The path of a jump, found by playing one on an empty floor."""

from functools import lru_cache
from typing import NamedTuple

from game.sim.buttons import JUMP, RIGHT
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.party import begin
from game.sim.step import step
from game.sim.units import MAX_STEP, TILE, Box, Point

LONGEST = 600
"""A jump still in the air after this many ticks is followed no further."""

_FAR = LONGEST * MAX_STEP + 4 * TILE
_FLOOR = Level(_FAR, TILE, (TILE, 0), [Box(0, 0, _FAR, TILE)])


class Arc(NamedTuple):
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
def jump_arc(feel: Feel, held_for: int = LONGEST) -> Arc:
    """The jump made by holding the button for that many ticks."""
    world = begin(_FLOOR)
    world = world._replace(players=(world.players[0]._replace(vx=feel.run_speed),))
    points = [(0, 0)]
    for tick in range(LONGEST):
        world, _ = step(_FLOOR, (feel,), world, (RIGHT | JUMP if tick < held_for else RIGHT,))
        player = world.players[0]
        points.append((player.x - TILE, player.y))
        if player.grounded:
            return Arc(tuple(points), landed=True)
    return Arc(tuple(points), landed=False)
