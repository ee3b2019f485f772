"""Being hurt, and coming back somewhere safe. There are no lives."""

from game.sim.feel import Feel
from game.sim.level import Level, Near
from game.sim.scratch import Body
from game.sim.state import AIR, FLOOR, THROWN, Away
from game.sim.things import Hazard, Spring
from game.sim.units import HALF_WIDTH, UNIT, Point, touches

AWAY_TICKS = 24
"""From harm to the respawn, and the length of a bubble's journey."""
_SURE_FOOT = 24 * UNIT
"""A safe footing has ground this far to each side of the middle of the feet."""


def hurt(body: Body) -> None:
    """Take the body out of play."""
    body.tell("hurt")
    halt(body)
    body.away = Away(hurt=True, bubble=False, age=0)


def halt(body: Body) -> None:
    """Stop all motion and close the coyote window. A buffered press is kept."""
    body.vx = body.vy = body.drift = body.coyote = body.lifted = body.drop = 0
    body.on, body.rise = AIR, THROWN
    body.loan = body.cable = None
    body.grazing = False


def respawn(body: Body, feel: Feel) -> None:
    """Put the body back at the checkpoint or, if its feel says so, its last safe footing."""
    level = body.turn.level
    if not feel.safe_respawn:
        body.safe = spawn_point(level, body.turn.checkpoint)
    halt(body)
    body.x, body.y = body.safe
    body.on = footing(level, body.x, body.y, body.turn.tick, body.turn.gone)
    body.away = None
    body.shielded = True
    body.tell("respawn")


def spawn_point(level: Level, checkpoint: int | None) -> Point:
    return level.start if checkpoint is None else level.things[checkpoint].box.feet


def footing(level: Level, x: int, y: int, tick: int, gone: int = 0) -> int:
    """What feet placed at (x, y) are on: a value for `Player.on`."""
    near = level.near(x, y)
    for left, top, right, _, owner in near.solids + near.blocks:
        if top == y and left < x < right and not (owner >= 0 and gone >> owner & 1):
            return owner
    ledges = near.shelves + tuple(each[tick % each.period] for each in near.platforms)
    for left, right, top, owner, _, _ in ledges:
        if top == y and left < x < right:
            return owner
    return AIR


def fits(level: Level, x: int, y: int) -> bool:
    """Whether a level could begin with feet at (x, y): in no solid, and not far out of the map."""
    near = level.near(x, y)
    return (
        -level.height <= y <= 2 * level.height
        and not any(
            left < x < right and top < y < bottom
            for left, top, right, bottom, _ in near.solids + near.blocks
        )
        and 0 < x < level.width
    )


def note_safe_footing(body: Body, near: Near) -> None:
    """Remember where the body stands, if it is well on fixed ground that nothing ever reaches."""
    x, y = body.x, body.y
    things = body.turn.level.things
    for left, top, right, bottom, index in near.touchable:
        if left < x < right and top < y < bottom and isinstance(things[index], Hazard | Spring):
            return
    if near.fans and any(touches(x, y, fan.extent) for fan in near.fans):
        return
    ground = [
        (left, right) for left, top, right, _, owner in near.solids if top == y and owner == FLOOR
    ]
    ground += [(left, right) for left, right, top, *_ in near.shelves if top == y]
    heel = toe = False
    for left, right in ground:
        heel = heel or left + HALF_WIDTH <= x - _SURE_FOOT <= right - HALF_WIDTH
        toe = toe or left + HALF_WIDTH <= x + _SURE_FOOT <= right - HALF_WIDTH
    if heel and toe:
        body.safe = (x, y)
