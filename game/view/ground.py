"""What lies under a body: for its feet, its shadow, its teetering and the camera."""

import math
from typing import NamedTuple

from game.sim.level import Level
from game.sim.slope import Part, Slope, top_over
from game.sim.units import HALF_WIDTH, STAGE_HEIGHT, UNIT, Box
from game.sim.world import FLOOR, Player, World
from game.view.easing import clamp, lerp

STEP = 6
"""The units between the heights of a sloping floor."""
SPARE = 8 * UNIT
"""A sloping floor is followed this far past a body's sides, where a foot may be."""


class Floor(NamedTuple):
    """A stretch of ground, in units."""

    top: float
    """Where a body rests on it. On a slope, that is by its uphill corner."""
    left: float
    right: float
    heights: tuple[float, ...] = ()
    """If it is not level: every `STEP` from the left."""

    def bears(self, player: Player) -> bool:
        """Whether the player stands on fixed, level ground, with their whole width on this."""
        reach = HALF_WIDTH / UNIT
        within = self.left + reach <= player.x / UNIT <= self.right - reach
        return player.on == FLOOR and player.y / UNIT == self.top and within and not self.heights

    def drop(self, x: float) -> float:
        """How far below `top` it is at `x`, or at its nearer end."""
        if not self.heights:
            return 0
        last = len(self.heights) - 1
        before, share = divmod(clamp((x - self.left) / STEP, 0, last), 1)
        ends = self.heights[int(before)], self.heights[min(int(before) + 1, last)]
        return lerp(*ends, share) - self.top

    def tilt(self, x: float, reach: float = 12) -> float:
        """Its angle round `x`, in degrees clockwise."""
        return math.degrees(math.atan2(self.drop(x + reach) - self.drop(x - reach), 2 * reach))


def floor_under(level: Level, world: World, player: Player) -> Floor | None:
    """What the player stands on or would drop onto, if that is within a stage's height."""
    depth = 1 if player.grounded else STAGE_HEIGHT
    return floor_below(level, world, player.x, player.y, HALF_WIDTH, depth)


def floor_below(level: Level, world: World, x: int, y: int, half: int, depth: int) -> Floor | None:
    """The first ground within `depth` of a body's base, which reaches `half` each way from x."""
    left, right = x - half, x + half
    parts = _ground_in(level, world, Box(left, y - 1, right, y + depth + 1))
    below = [(top, part) for part in parts if (top := top_over(part, left, right)) >= y]
    if not below:
        return None
    top = min(top for top, _ in below)
    bearing = [part for height, part in below if height == top]
    if level.slopes or level.sloped_shelves or any(isinstance(each, Slope) for each in parts):
        around = Box(left, top, right, top + 2 * half).grown(SPARE + UNIT)
        nearby = _ground_in(level, world, around)
        if any(isinstance(part, Slope) for part in nearby):
            return _followed(nearby, bearing[0], top, left, right)
    ends = min(part.left for part in bearing), max(part.right for part in bearing)
    return Floor(top / UNIT, ends[0] / UNIT, ends[1] / UNIT)


def _ground_in(level: Level, world: World, area: Box) -> list[Part]:
    parts: list[Part] = [*level.solids_in(area), *level.shelves_in(area)]
    parts += (*level.slopes_in(area), *level.sloped_shelves_in(area))
    for index in level.toys_about(world, area):
        toy = level.toys[index]
        if (toy.solid or toy.shelf) and toy.is_there(world, index):
            parts += toy.parts_in(world, index)
    return [part for part in parts if part.left < area.right and area.left < part.right]


def _followed(parts: list[Part], bearing: Part, top: int, left: int, right: int) -> Floor:
    """The surface each way from where it bears the body, as far as it is unbroken floor."""
    ends = max(bearing.left, left), min(bearing.right, right)
    start, step = min(ends, key=lambda x: top_over(bearing, x, x)), STEP * UNIT
    sides = []
    for places in (
        range(start - step, left - SPARE - step, -step),
        range(start + step, right + SPARE + step, step),
    ):
        heights = [top]
        for x in places:
            tops = (top_over(part, x, x) for part in parts if part.left <= x <= part.right)
            if not (joined := [y for y in tops if abs(y - heights[-1]) <= step + 2 * UNIT]):
                break
            heights.append(min(joined))
        sides.append([height / UNIT for height in heights])
    before, after = sides
    first, last = start / UNIT - STEP * (len(before) - 1), start / UNIT + STEP * (len(after) - 1)
    return Floor(top / UNIT, first, last, (*before[:0:-1], *after))


def carried(level: Level, player: Player, world: World) -> int:
    """How far, in hundredths, what the player was on moved sideways in making `world`."""
    if player.on < 0:
        return 0
    toy = level.toys[player.on]
    return toy.flow(world) + toy.velocity(world, player.on)[0]


def water_level(level: Level, world: World, x: int, y: int) -> float | None:
    """The surface of the water that a point is in, in units; None if it is dry."""
    wet = level.robot_patches.water(world, x, y)
    return None if wet is None else (y - wet.depth) / UNIT
