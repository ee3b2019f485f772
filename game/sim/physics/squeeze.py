"""What a moving solid does to a body: carries it, or pushes it out of the way."""

from collections.abc import Callable, Collection
from functools import partial

from game.sim.feel import Feel
from game.sim.physics.body import Body
from game.sim.physics.near import Patches
from game.sim.physics.slopes import travel
from game.sim.physics.zones import Ground
from game.sim.units import MAX_STEP, Point, limit
from game.sim.world import Now

GroundAt = Callable[[int, int], Ground]
"""What is solid near feet at a point."""

_ROUNDING = 2
_WAYS = ((0, -1), (-1, 0), (1, 0), (0, 1))


def ride(body: Body, feel: Feel, patches: Patches, now: Now, but: Collection[int] = ()) -> None:
    """Go with the solid toy underfoot, as far as all else allows."""
    if body.on >= 0 and (toy := patches.space.toys[body.on]).solid and toy.shifts:
        shove(
            body,
            feel,
            partial(patches.ground, now, but=(*but, body.on)),
            *toy.velocity(now, body.on),
        )


def give_way(
    body: Body,
    feel: Feel,
    patches: Patches,
    now: Now,
    spare: int,
    way: int,
    but: Collection[int] = (),
) -> int | None:
    """Get out of whatever has moved into the body, by up to `spare` more than that has moved.

    Return how much of `spare` it took, or None if the body is crushed. `way` settles a tie between
    left and right.
    """
    ground_at = partial(patches.ground, now, but=but)
    owners = _pushers(ground_at(body.x, body.y), body.x, body.y)
    if not owners:
        return 0
    moves = [patches.space.toys[each].velocity(now, each) for each in owners if each >= 0]
    pushed = max((abs(dx) + abs(dy) for dx, dy in moves), default=0) + _ROUNDING
    length = _squeeze(body, feel, ground_at, owners, pushed + spare, way)
    return length and max(length - pushed, 0)


def shove(body: Body, feel: Feel, ground_at: GroundAt, dx: int, dy: int) -> None:
    """Move a body by any distance that the ground allows, and change nothing else of it."""
    body.x, body.y = _shoved(body, feel, ground_at, dx, dy)


def _pushers(ground: Ground, x: int, y: int) -> set[int]:
    """The owners of whatever feet at (x, y) are inside."""
    zones = ground.columns(x)
    return {own for left, top, right, bottom, own in zones if left < x < right and top < y < bottom}


def _squeeze(
    body: Body, feel: Feel, ground_at: GroundAt, owners: set[int], reach: int, way: int
) -> int | None:
    """Move by the shortest way out, and return its length; None if there is none within `reach`."""
    x, y = body.x, body.y
    inner, others = (partial(_only, ground_at, owners, wanted) for wanted in (True, False))
    lengths = {each: _way_out(inner, x, y, each, reach) for each in _WAYS}
    if not way and lengths[-1, 0] == lengths[1, 0]:
        lengths[-1, 0] = lengths[1, 0] = reach + 1
    for (dx, dy), length in sorted(lengths.items(), key=lambda e: (e[1], e[0][1], -e[0][0] * way)):
        if length <= reach:
            end = _shoved(body, feel, others, dx * length, dy * length)
            if ground_at(*end).fits(*end):
                body.x, body.y = end
                return length
    return None


def _only(ground_at: GroundAt, owners: set[int], wanted: bool, x: int, y: int) -> Ground:
    solids, _, slopes, _ = ground_at(x, y)
    return Ground(
        tuple([zone for zone in solids if (zone[4] in owners) == wanted]),
        (),
        tuple([zone for zone in slopes if (zone.owner in owners) == wanted]),
    )


def _way_out(ground_at: GroundAt, from_x: int, from_y: int, way: Point, reach: int) -> int:
    """How far it is to the outside in one direction, or anything over `reach` if it is further."""
    x, y, (dx, dy) = from_x, from_y, way
    while (length := abs(x - from_x) + abs(y - from_y)) <= reach:
        ground = ground_at(x, y)
        zones = ground.solids if dx else ground.columns(x)
        side = 1 + dx if dx else 2 + dy
        exits = [z[side] for z in zones if z[0] < x < z[2] and z[1] < y < z[3]]
        exits += [zone.side_at(y, dx) for zone in ground.slopes if dx and zone.holds(x, y)]
        if not exits:
            break
        furthest = max(exits) if dx + dy > 0 else min(exits)
        x, y = (furthest, y) if dx else (x, furthest)
    return length


def _shoved(body: Body, feel: Feel, ground_at: GroundAt, dx: int, dy: int) -> Point:
    probe = Body(2 * body.half_width, body.x, body.y)
    while dx or dy:
        step_x, step_y = limit(dx, MAX_STEP), limit(dy, MAX_STEP)
        travel(probe, feel, ground_at(probe.x, probe.y), step_x, step_y)
        dx, dy = dx - step_x, dy - step_y
    return probe.x, probe.y
