"""What lies under a robot: for its shadow, its teetering and the camera."""

from typing import NamedTuple

from game.sim.level import Level
from game.sim.units import HALF_WIDTH, STAGE_HEIGHT, UNIT, Box
from game.sim.world import FLOOR, Player, World


class Floor(NamedTuple):
    """A stretch of level ground, in units."""

    top: float
    left: float
    right: float

    def bears(self, player: Player) -> bool:
        """Whether the player stands on fixed ground, with their whole width on this stretch."""
        reach = HALF_WIDTH / UNIT
        within = self.left + reach <= player.x / UNIT <= self.right - reach
        return player.on == FLOOR and player.y / UNIT == self.top and within


def floor_under(level: Level, world: World, player: Player) -> Floor | None:
    """What the player stands on or would drop onto, if that is within a stage's height."""
    x, y = player.x, player.y
    shaft = Box(x - HALF_WIDTH, y, x + HALF_WIDTH, y + (1 if player.grounded else STAGE_HEIGHT))
    boxes = level.solids_in(shaft) + level.shelves_in(shaft)
    for index in level.toys_in(shaft):
        toy = level.toys[index]
        if (toy.solid or toy.shelf) and not world.is_gone(index):
            boxes.append(toy.box_at(world.tick))
    below = [box for box in boxes if box.top >= y and box.overlaps(shaft)]
    if not below:
        return None
    top = min(box.top for box in below)
    level_with = [box for box in below if box.top == top]
    left, right = min(box.left for box in level_with), max(box.right for box in level_with)
    return Floor(top / UNIT, left / UNIT, right / UNIT)


def carried(level: Level, player: Player, tick: int) -> int:
    """How far, in hundredths, the surface under the player moves sideways during `tick`."""
    if player.on < 0:
        return 0
    toy = level.toys[player.on]
    return toy.surface_speed + toy.track.velocity(tick)[0]
