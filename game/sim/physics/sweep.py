"""Moves a body of any size: sideways, then vertically, with the nudges that its feel allows.

Each axis is swept, so nothing is thin enough to pass through. Solids arrive as zones (see
`zones`), which shrinks the body to the point between its feet. `slopes` builds on this.
"""

from game.sim.feel import Feel
from game.sim.physics.body import Body
from game.sim.physics.zones import Ground, Shelves, Solids
from game.sim.units import MAX_STEP, limit
from game.sim.world import AIR, FLOOR, SHELF


def sweep(body: Body, feel: Feel, solids: Solids, shelves: Shelves, dx: int, dy: int) -> None:
    """Move by (dx, dy), or as much of it as the level allows, and find what is underfoot."""
    if not (-MAX_STEP <= dx <= MAX_STEP and -MAX_STEP <= dy <= MAX_STEP):
        dx, dy = limit(dx, MAX_STEP), limit(dy, MAX_STEP)

    from_x, was_on = body.x, body.on
    if dx:
        body.x = x = from_x + dx
        y = body.y
        low, high = (from_x, x) if dx > 0 else (x, from_x)
        for left, top, right, bottom, _ in solids:
            if top < y < bottom and left < high and low < right:
                if _meet_wall(body, feel, solids, shelves, from_x):
                    dy = max(dy, 0)
                break

    from_y, speed = body.y, body.vy
    body.on = AIR
    if dy < 0:
        rise(body, feel, solids, dy)
    else:
        body.lifted = 0
        fall(body, solids, dy)
    if shelves:
        catch(body, feel.pinch if dy >= 0 else 0, solids, shelves, from_x, from_y)

    if body.on == AIR:
        if not (was_on < AIR and dy > 0 and step_down(body, solids, shelves, from_y + feel.pinch)):
            return
    elif was_on == AIR:
        body.tell("land", speed)
    body.vy = body.drift = body.lifted = 0


def is_clear(solids: Solids, x0: int, x1: int, y0: int, y1: int) -> bool:
    """Whether a body fits with its feet anywhere from (x0, y0) to (x1, y1)."""
    x0, x1, y0, y1 = min(x0, x1), max(x0, x1), min(y0, y1), max(y0, y1)
    return not any(
        left < x1 and x0 < right and top < y1 and y0 < bottom
        for left, top, right, bottom, _ in solids
    )


def solid_under(solids: Solids, x: int, y: int, half_width: int) -> int:
    """Which of the solids a body with its feet at (x, y) would be standing on, or `AIR`."""
    body = Body(2 * half_width, x, y)
    fall(body, solids, 0)
    return body.on


def still_to_rise(body: Body, feel: Feel) -> int:
    """A head on its way up past an overhang is not ducked, or every jump beside one would die."""
    return body.vy * body.vy // (2 * feel.gravity) if body.vy < 0 else 0


def _meet_wall(body: Body, feel: Feel, solids: Solids, shelves: Shelves, from_x: int) -> bool:
    """Go over a lip or under an overhang, or else stop at the wall. Say whether the body ducked."""
    stop = goal = body.x
    y = body.y
    low, high = sorted((from_x, goal))
    lip = overhang = 0
    for left, top, right, bottom, _ in solids:
        if top < y < bottom and left < high and low < right:
            stop = min(stop, left) if goal > from_x else max(stop, right)
            lip = max(lip, y - top)
            overhang = max(overhang, bottom - y)

    if lip + body.lifted <= feel.pinch and is_clear(solids, stop, goal, y - lip, y - lip):
        body.y -= lip
        if body.vy < 0:
            body.lifted += lip
        body.tell("lip", -lip)
        return False

    if (
        overhang + still_to_rise(body, feel) <= feel.pinch
        and is_clear(solids, stop, goal, y + overhang, y + overhang)
        and not any(
            left < goal < right and y <= top < y + overhang for left, right, top, *_ in shelves
        )
    ):
        body.y += overhang
        body.vy = max(body.vy, 0)
        body.tell("duck", overhang)
        return True

    body.x = stop
    body.vx = body.drift = 0
    return False


def rise(body: Body, feel: Feel, solids: Solids, dy: int, sloping: Ground | None = None) -> None:
    """Go up. If some of the solids stand for slopes, a slide aside must also fit `sloping`."""
    if body.lifted:
        repaid = min(body.lifted, -dy)
        body.lifted -= repaid
        dy += repaid
    x, y = body.x, body.y
    stop = goal = y + dy
    for left, _, right, bottom, _ in solids:
        if left < x < right and stop < bottom <= y:
            stop = bottom
    if stop == goal:
        body.y = goal
    elif (slide := _way_round(body, feel, solids, stop, goal)) and (
        sloping is None or sloping.fits(x + slide, goal)
    ):
        body.x += slide
        body.y = goal
        body.tell("corner", slide)
    else:
        body.y = stop
        body.vy = 0
        body.tell("bump")


def _way_round(body: Body, feel: Feel, solids: Solids, stop: int, goal: int) -> int:
    """The slide that lets a rise go on from `stop` to `goal` past a corner, or 0 if none does."""
    x, half = body.x, body.half_width
    above = [
        (left, right)
        for left, top, right, bottom, _ in solids
        if left < x < right and top < stop and goal < bottom
    ]
    shoulder = half - feel.head_width // 2
    for slide in (min(left for left, _ in above) - x, max(right for _, right in above) - x):
        if (
            abs(slide) <= min(shoulder, half - 1)
            and is_clear(solids, x, x + slide, stop, stop)
            and is_clear(solids, x + slide, x + slide, goal, stop)
        ):
            return slide
    return 0


def fall(body: Body, solids: Solids, dy: int) -> None:
    x, y, half = body.x, body.y, body.half_width
    stop = y + dy
    for left, top, right, _, owner in solids:
        if y <= top <= stop and left < x < right:
            # Between two at one height, the one under the middle of the feet decides.
            if top < stop or body.on == AIR or left + half < x < right - half:
                body.on = owner
            stop = top
    body.y = stop


def catch(body: Body, pinch: int, solids: Solids, shelves: Shelves, x0: int, y0: int) -> None:
    """Land on the highest shelf that the feet crossed from above, or entered just below its lip."""
    x, half, lip = body.x, body.half_width, 0
    for left, right, top, owner, dx, dy in shelves:
        if not (top <= body.y and left < x < right):
            continue
        from_above = y0 <= top - dy
        if not from_above and (y0 - top > pinch or left - dx < x0 < right - dx):
            continue
        if top == body.y:
            under_middle = left + half < x < right - half
            if body.vy < 0 or (body.on != AIR and not (owner >= 0 and under_middle)):
                continue
        elif top < y0 and not is_clear(solids, x, x, top, body.y):
            continue  # Rather than crush a body against a ceiling, a platform leaves it behind.
        body.y, body.on = top, owner
        lip = 0 if from_above else y0 - top
    if lip > 0:
        body.tell("lip", -lip)


def step_down(body: Body, solids: Solids, shelves: Shelves, lowest: int) -> bool:
    """Keep feet that have just left fixed ground on any that is no lower than `lowest`.

    Otherwise a run down small steps is a flight, in which a press outlasts both windows.
    """
    x, y = body.x, body.y
    tops = [(top, owner) for left, top, right, _, owner in solids if left < x < right]
    tops += [(top, owner) for left, right, top, owner, _, _ in shelves if left < x < right]
    top, owner = min((each for each in tops if each[0] >= y), default=(y, AIR))
    if top > lowest or owner not in (FLOOR, SHELF):
        return False
    body.y, body.on = top, owner
    body.tell("step_down", top - y)
    return True
