"""Checks the places where a player appears: that a body fits there, and can stand in safety."""

from game.sim.level import Level
from game.sim.slope import Part, top_over
from game.sim.toy import Toy
from game.sim.units import HALF_WIDTH, TILE, UNIT, Box, Point, body_box, touches_circle
from game.sim.world import UNTOUCHED

NO_GROUND = "there is no fixed ground under it"
MOST_LIFT = TILE
_SHELF_LIFT = TILE // 2
_REFUGE_TILES = 14
_MOST_SAMPLES = 600


def settle(level: Level, x: int, y: int) -> Point | None:
    """Feet moved the least way up or aside that frees the body, or None if it is well buried."""
    near = body_box(x, y).grown(MOST_LIFT)
    solids = level.walls_in(near, UNTOUCHED)[:250]
    ups = {y} | {top for part in solids if y - MOST_LIFT <= (top := _top_under(part, x)) < y}
    sides = {x} | {
        edge for box in solids for edge in (box.left - HALF_WIDTH, box.right + HALF_WIDTH)
    }
    spots = [(side, up) for side in sides if abs(side - x) <= HALF_WIDTH for up in ups]
    spots.sort(key=lambda spot: (abs(spot[0] - x) + y - spot[1], spot))
    spot = next((each for each in spots[:100] if not _is_buried(solids, *each)), None)
    if spot is None or _is_buried(solids, spot[0], spot[1] + 1):
        return spot
    x, y = spot
    feet = Box(x - HALF_WIDTH, y - _SHELF_LIFT, x + HALF_WIDTH, y + 1)
    tops = [box.top for box in level.shelves_in(feet) if box.top >= y - _SHELF_LIFT]
    sloped = (_top_under(each, x) for each in level.sloped_shelves_in(feet))
    top = max(tops + [each for each in sloped if y - MOST_LIFT <= each <= y], default=y)
    return spot if _is_buried(solids, x, top) else (x, top)


def _is_buried(solids: list[Part], x: int, y: int) -> bool:
    body = body_box(x, y)
    return any(part.overlaps(body) for part in solids)


def _top_under(part: Part, x: int) -> int:
    return top_over(part, x - HALF_WIDTH, x + HALF_WIDTH)


def refuge(level: Level, x: int, y: int) -> Point | None:
    """The nearest safe place to either side, trying first the side that the start is on."""
    back = TILE if level.start[0] > x else -TILE
    for side in (x + way * tiles for tiles in range(2, _REFUGE_TILES) for way in (back, -back)):
        if 0 < side < level.width and (feet := settle(level, side, y)) and not danger(level, *feet):
            return feet
    return None


def danger(level: Level, x: int, y: int) -> str | None:
    """Why a player who appears here and does nothing is not safe, if they are not."""
    below = Box(x - HALF_WIDTH, y, x + HALF_WIDTH, max(level.height, y) + 1)
    parts: list[Part] = [*level.solids_in(below), *level.shelves_in(below)]
    parts += level.slopes_in(below) + level.sloped_shelves_in(below)
    bearing = [toy for index in level.toys_in(below) if (toy := level.toys[index]).merges]
    parts += [part for toy in bearing for part in toy.parts if part.overlaps(below)]
    tops = [top for part in parts if (top := _top_under(part, x)) >= y]
    tops += [y for toy in bearing if toy.liquid and toy.box.top < y]
    if not tops:
        return NO_GROUND
    floor = min(tops)
    for index in level.toys_in(body_box(x, y)._replace(bottom=floor + UNIT))[:50]:
        if _disturbs(toy := level.toys[index], x, y, floor):
            whose = f" (object {toy.object_id})" if toy.object_id else ""
            return f"the {toy.name}{whose} can reach a player there"
    return None


def _disturbs(toy: Toy, x: int, y: int, floor: int) -> bool:
    if not toy.harm_radius:
        return toy.disturbs and toy.extent.top < floor
    if toy.roams:
        return True
    period = toy.track.period
    centres = (toy.box_at(tick).centre for tick in range(0, period, period // _MOST_SAMPLES + 1))
    return any(
        touches_circle(x, min(max(cy, y), floor), (cx, cy), toy.radius) for cx, cy in centres
    )
