"""The sweep among slopes. Up to 45 degrees is followed as floor, and steeper is slid down.

Sideways, a slope's height changes under the body, so that move has its own rules here. Vertically,
each slope is a plain zone, and the moves of `sweep` serve.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.sim.feel import Feel
from game.sim.physics.body import Body
from game.sim.physics.sweep import catch, fall, is_clear, rise, step_down, still_to_rise, sweep
from game.sim.physics.zones import Face, Ground, SlopeZone
from game.sim.units import MAX_STEP, limit
from game.sim.world import AIR


class Foothold(NamedTuple):
    """Where a sideways move takes the feet."""

    y: int
    nudge: int = 0
    """How much of the change in height was over a lip (negative) or under an overhang."""


def travel(body: Body, feel: Feel, ground: Ground, dx: int, dy: int) -> None:
    """Move by as much of (dx, dy) as any ground allows, and find what is underfoot."""
    dx, dy = limit(dx, MAX_STEP), limit(dy, MAX_STEP)
    if ground.slopes or ground.sloped_shelves:
        ground = _within_reach(ground, body, abs(dx) + abs(dy) + feel.pinch + body.half_width)
    if not (ground.slopes or ground.sloped_shelves):
        return sweep(body, feel, ground.solids, ground.shelves, dx, dy)

    from_x, was_y, was_on, speed = body.x, body.y, body.on, body.vy
    dy = _cross(body, feel, ground, dx, dy)
    from_y = body.y
    body.on = AIR
    if dy < 0:
        _go_up(body, feel, ground, dy)
        catch(body, 0, ground.columns(body.x), ground.shelves_at(body.x), from_x, from_y)
    else:
        body.lifted = 0
        _go_down(body, feel, ground, dy, from_x)

    if body.on == AIR:
        if was_on == AIR or dy <= 0:
            return None
        x, y, lowest = body.x, body.y, from_y + feel.pinch
        left_slope = bool(ground.slopes_under(from_x, was_y))
        if not _follow_down(body, ground, lowest + _steepest_climb(dx), left_slope):
            slope_below = any(
                z.left < x < z.right and y <= z.top.at(x) <= lowest for z in ground.slopes
            )
            if (
                was_on > AIR
                or slope_below
                or not step_down(body, ground.solids, ground.shelves, lowest)
            ):
                return None
    elif was_on == AIR:
        body.tell("land", speed)
    body.vy = body.drift = body.lifted = 0
    return None


def downhill_pull(ground: Ground, x: int, y: int, gravity: int) -> int:
    """The sideways speed that a body resting at (x, y) gains each tick, if it cannot grip."""
    faces = [zone.top for zone in ground.slopes_under(x, y)]
    slanting = [face for face in faces if (x - face.x) * face.way >= 0 and not face.steep]
    return limit(sum(f.way * (gravity * f.rise // f.run // 5) for f in slanting), gravity // 5)


def _within_reach(ground: Ground, body: Body, reach: int) -> Ground:
    x, y = body.x, body.y

    def close(zones: tuple[SlopeZone, ...]) -> tuple[SlopeZone, ...]:
        return tuple([
            zone for zone in zones
            if zone.left - reach < x < zone.right + reach
            and zone.top.y - reach <= y <= zone.bottom.y + reach
        ])  # fmt: skip

    return Ground(ground.solids, ground.shelves, close(ground.slopes), close(ground.sloped_shelves))


def _steepest_climb(dx: int) -> int:
    return abs(dx) * 51 // 50 + 2


def _furthest(most: int, works: Callable[[int], bool]) -> int:
    """The greatest distance that works, short of `most`, which does not."""
    good, bad = 0, most if most > 1 and works(1) else 1
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if works(middle) else (good, middle)
    return good


def _cross(body: Body, feel: Feel, ground: Ground, dx: int, dy: int) -> int:
    """Move sideways as far as there is a foothold. Return what is left of the vertical move."""
    way, from_x = 1 if dx > 0 else -1, body.x
    hold = _foothold(body, feel, ground, from_x + dx)
    if hold is None and dx:
        far = _furthest(abs(dx), lambda d: bool(_foothold(body, feel, ground, from_x + way * d)))
        dx, body.vx, body.drift = way * far, 0, 0
        hold = _foothold(body, feel, ground, from_x + dx)
    if hold is None:
        return dy
    lift = body.y - hold.y
    body.x, body.y = from_x + dx, hold.y
    if hold.nudge:
        body.tell("lip" if hold.nudge < 0 else "duck", hold.nudge)
    if lift < 0:
        body.vy = max(body.vy, 0)
        return max(dy, 0)
    if dy < 0 and lift + hold.nudge >= -dy:
        body.vy = 0
        return 0  # The floor rose faster than the jump.
    if dy < 0:
        body.lifted += lift
    return dy


def _foothold(body: Body, feel: Feel, ground: Ground, x: int) -> Foothold | None:
    """Where the feet would be if the body went sideways to `x`, or None if it cannot."""
    from_x, y = body.x, _up_the_floor(body, ground, x)
    low, high = min(from_x, x), max(from_x, x)
    boxes = [z for z in ground.solids if z[1] < y < z[3] and z[0] < high and low < z[2]]
    slopes = [zone for zone in ground.slopes if zone.holds(x, y)]
    if not (boxes or slopes):
        return Foothold(y)

    def is_free(at: int) -> bool:
        return ground.fits(x, at) and is_clear(ground.solids, stop, x, at, at)

    edges = [zone[0] if x > from_x else zone[2] for zone in boxes]
    stop = min(max(min(edges, key=lambda e: abs(e - from_x), default=x), low), high)
    top = min([zone[1] for zone in boxes] + [zone.top.at(x) for zone in slopes])
    lip = max([y - zone[1] for zone in boxes] + [y - _met(z.top, from_x, x) for z in slopes])
    if lip + body.lifted <= feel.pinch and is_free(top) and not _is_on_wall(ground, x, top):
        return Foothold(top, -max(lip, 0))

    if any(zone.bottom.is_wall(x) for zone in slopes) or y < body.y:
        return None
    bottom = max([zone[3] for zone in boxes] + [zone.bottom.at(x) for zone in slopes])
    overhang = max([z[3] - y for z in boxes] + [_met(z.bottom, from_x, x) - y for z in slopes])
    shelves = ground.shelves_at(x)
    if (
        (overhang <= 0 or overhang + still_to_rise(body, feel) <= feel.pinch)
        and is_free(bottom)
        and not any(left < x < right and y <= top < bottom for left, right, top, *_ in shelves)
    ):
        return Foothold(bottom, max(overhang, 0))
    return None


def _met(face: Face, from_x: int, x: int) -> int:
    """The height at which a body meets a face: where it came from, if it can follow the face."""
    return face.at(x if face.steep else from_x)


def _up_the_floor(body: Body, ground: Ground, x: int) -> int:
    """The height to which the floors that the feet are above carry them, on the way to `x`."""
    every = ground.slopes + ground.sloped_shelves
    floors = [zone for zone in every if zone.left < x < zone.right and not zone.top.steep]
    y = body.y
    for top, before in sorted(
        ((z.top.at(x), z.top.at(body.x + z.move[0]) - z.move[1]) for z in floors), reverse=True
    ):
        if top < y <= before:
            y = top
    return y


def _is_on_wall(ground: Ground, x: int, y: int) -> bool:
    """Whether feet at (x, y) touch a steep slope, and nothing that they could stand on."""
    under = ground.slopes_under(x, y)
    return (
        bool(under)
        and all(zone.top.is_wall(x) for zone in under)
        and not any(top == y and left < x < right for left, top, right, _, _ in ground.solids)
    )


def _go_up(body: Body, feel: Feel, ground: Ground, dy: int) -> None:
    x, y = body.x, body.y
    goal = min(y + dy + body.lifted, y)
    above = [z.bottom for z in ground.slopes if z.left < x < z.right and goal < z.bottom.at(x) <= y]
    face = max(above, key=lambda each: (each.at(x), not each.is_wall(x)), default=None)
    if face and face.is_wall(x) and (clear := _beside(ground, face, x, goal)) is not None:
        body.x, body.y, body.lifted = clear, goal, max(body.lifted + dy, 0)
    else:
        rise(body, feel, ground.columns(x), dy, ground)


def _go_down(body: Body, feel: Feel, ground: Ground, dy: int, from_x: int) -> None:
    x, from_y, columns = body.x, body.y, ground.columns(body.x)
    fall(body, columns, dy)
    owner, sliding = body.on, _is_on_wall(ground, x, body.y)
    if sliding:
        body.on = AIR
    catch(body, feel.pinch, columns, ground.shelves_at(x), from_x, from_y)
    if not sliding or body.on != AIR:
        return
    y, walls = body.y, [zone.top for zone in ground.slopes_under(x, body.y)]
    face, drop = walls[0], from_y + dy - y
    clear = _beside(ground, face, x, y + drop) if len({f.way for f in walls}) == 1 else None
    if clear is None:  # Whatever stops the slide can be stood on, so nothing is a trap.
        if len({each.way for each in walls}) == 1:
            drop = _furthest(drop, lambda d: _beside(ground, face, x, y + d) is not None)
            body.x, body.y = _beside(ground, face, x, y + drop) or x, y + drop
        fall(body, ground.columns(body.x), 0)
        body.on = owner if body.on == AIR else body.on
    else:
        body.x, body.y = clear, y + drop
    catch(body, 0, ground.columns(body.x), ground.shelves_at(body.x), body.x, y)


def _beside(ground: Ground, face: Face, x: int, y: int) -> int | None:
    """Where feet that slide along a steep face, and any that continue it, are at `y`."""
    for _ in ground.slopes:
        faces = [z.top if face.sign > 0 else z.bottom for z in ground.slopes if z.holds(x, y)]
        exits = [f.clear_at(y) for f in faces if f.is_wall(x) and f.way == face.way]
        if not exits:
            break
        x = face.way * max(face.way * each for each in exits)
    return x if ground.fits(x, y) else None


def _follow_down(body: Body, ground: Ground, lowest: int, left_slope: bool) -> bool:
    """Keep the feet on a floor that falls away, as long as a slope is on one side of the step."""
    x, probe = body.x, Body(2 * body.half_width, body.x, body.y)
    columns = ground.columns(x)
    fall(probe, columns, max(lowest - body.y, 0))
    catch(probe, 0, columns, ground.shelves_at(x), x, body.y)
    if probe.on == AIR or _is_on_wall(ground, x, probe.y):
        return False
    if not (left_slope or ground.slopes_under(x, probe.y)):
        return False
    body.y, body.on = probe.y, probe.on
    return True
