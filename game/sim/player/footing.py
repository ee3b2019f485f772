"""The places where a robot can begin, and come back to after harm."""

from game.sim.level import Level
from game.sim.physics.space import Near
from game.sim.physics.sweep import is_clear
from game.sim.player.robot import Robot
from game.sim.units import HALF_WIDTH, UNIT, Point
from game.sim.world import FLOOR

_SURE_FOOT = 24 * UNIT
"""A safe footing has ground this far to each side of the middle of the feet."""


def spawn_point(level: Level, checkpoint: int | None) -> Point:
    return level.start if checkpoint is None else level.toys[checkpoint].box.feet


def fits(level: Level, x: int, y: int) -> bool:
    """Whether a level could begin with feet at (x, y): in no solid, and not far out of the map."""
    inside = 0 < x < level.width and -level.height <= y <= 2 * level.height
    return inside and is_clear(level.robot_patches.near(x, y).solids_now(0), x, x, y, y)


def note_safe_footing(robot: Robot, near: Near) -> None:
    """Remember where the robot stands, if it is well on fixed ground that nothing ever reaches."""
    x, y = robot.x, robot.y
    toys = robot.tick.level.toys
    for left, top, right, bottom, index in near.touchable:
        if left < x < right and top < y < bottom:
            toy = toys[index]
            if toy.harm_radius or (toy.disturbs and not toy.solid):
                return
    if near.winds and any(near.wind_at(x, y)):
        return
    ground = [
        (left, right) for left, top, right, _, owner in near.solids if top == y and owner == FLOOR
    ]
    if near.shelves:
        ground += [(left, right) for left, right, top, _, _, _ in near.shelves if top == y]
    heel = toe = False
    for left, right in ground:
        heel = heel or left + HALF_WIDTH <= x - _SURE_FOOT <= right - HALF_WIDTH
        toe = toe or left + HALF_WIDTH <= x + _SURE_FOOT <= right - HALF_WIDTH
    if heel and toe:
        robot.safe = (x, y)
