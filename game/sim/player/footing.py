"""The places where a robot can begin, and come back to after harm."""

from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.physics.near import Near
from game.sim.physics.squeeze import give_way
from game.sim.player.robot import Robot
from game.sim.roaming import rouse_toys
from game.sim.units import HALF_WIDTH, TILE, UNIT, Point, body_box
from game.sim.world import FLOOR, UNTOUCHED

ESCAPE = 8 * TILE
"""How far a robot that cannot be hurt is moved, to get it out of a solid."""
_PLAIN = Feel()
_SURE_FOOT = 24 * UNIT
"""A safe footing has ground this far to each side of the middle of the feet."""


def fits(level: Level, x: int, y: int) -> bool:
    """Whether a level could begin with feet at (x, y): in no solid, and not far out of the map."""
    inside = 0 < x < level.width and -level.height <= y <= 2 * level.height
    return inside and level.robot_patches.ground(UNTOUCHED, x, y).fits(x, y)


def appear(robot: Robot, feet: Point) -> None:
    """Stand a robot somewhere else, shielded, and have whatever has come there make room."""
    tick, patches = robot.tick, robot.tick.level.robot_patches
    robot.halt()
    robot.x, robot.y = feet
    robot.shielded = True
    for index in tick.level.toys_about(tick, body_box(*feet)):
        tick.level.toys[index].make_way(tick, index)
    give_way(robot, _PLAIN, patches, tick, ESCAPE, robot.facing)
    robot.on = patches.footing(tick, robot.x, robot.y)
    if tick.level.lively:
        rouse_toys(tick)


def note_safe_footing(robot: Robot, near: Near) -> None:
    if is_sure_footing(robot, near):
        robot.safe, robot.safe_kit = (robot.x, robot.y), robot.kit


def is_sure_footing(robot: Robot, near: Near) -> bool:
    """Whether a robot on fixed ground is well on it, where nothing ever reaches."""
    x, y = robot.x, robot.y
    toys = robot.tick.level.toys
    for left, top, right, bottom, index in near.touchable:
        if left < x < right and top < y < bottom:
            toy = toys[index]
            if toy.harm_radius or (toy.disturbs and not toy.solid):
                return False
    if near.winds and any(near.wind_at(x, y)):
        return False
    for index in near.shifting:
        if toys[index].solid and toys[index].extent.overlaps(body_box(x, y)):
            return False
    ground = [
        (left, right) for left, top, right, _, owner in near.solids if top == y and owner == FLOOR
    ]
    if near.shelves:
        ground += [(left, right) for left, right, top, _, _, _ in near.shelves if top == y]
    heel = toe = False
    for left, right in ground:
        heel = heel or left + HALF_WIDTH <= x - _SURE_FOOT <= right - HALF_WIDTH
        toe = toe or left + HALF_WIDTH <= x + _SURE_FOOT <= right - HALF_WIDTH
    return heel and toe
