"""What a body touches once it has moved. The kind outcome is always tested first."""

from game.sim.buttons import JUMP
from game.sim.feel import Feel
from game.sim.forgiveness import ticks_used
from game.sim.harm import hurt, note_safe_footing
from game.sim.movement import launch
from game.sim.scratch import Body
from game.sim.state import AIR, BOUNCED, FLOOR, PULLING, SHELF, Timer
from game.sim.things import Enemy, Hazard
from game.sim.toys import TOUCH
from game.sim.units import BODY_HEIGHT, UNIT, touches, touches_circle


def meet(body: Body, feel: Feel, from_y: int) -> None:
    """Settle every contact of a body whose feet began the tick at `from_y`."""
    turn = body.turn
    level, x, y = turn.level, body.x, body.y
    near = level.near(x, y)
    hazards: list[tuple[int, Hazard]] = []
    for left, top, right, bottom, index in near.touchable:
        if left < x < right and top < y < bottom and not turn.gone >> index & 1:
            thing = level.things[index]
            if isinstance(thing, Hazard):
                hazards.append((index, thing))
            else:
                TOUCH[thing.kind](body, feel, index, thing)

    if turn.finished:
        return
    if hazards or body.grazing:
        _brave(body, feel, hazards, from_y)
    if body.away:
        return
    if y > level.height + BODY_HEIGHT:
        hurt(body)
    elif feel.safe_respawn and body.on in (FLOOR, SHELF):
        note_safe_footing(body, near)


def _brave(body: Body, feel: Feel, hazards: list[tuple[int, Hazard]], from_y: int) -> None:
    """Stomp, be hurt or graze past: exactly one of them, however many hazards are touched."""
    x, y, tick = body.x, body.y, body.turn.tick
    falling = y > from_y or body.vy > 0
    stomped: list[tuple[int, Enemy]] = []
    harmed = in_art = needed_aid = False
    for index, hazard in hazards:
        box = hazard.box_at(tick)
        if not touches(x, y, box, feel.stomp_margin):
            continue
        if isinstance(hazard, Enemy) and falling:
            before = hazard.box_at(tick - 1)
            # Without the aid, only feet that come down on the very top of the art stomp it.
            square_on = from_y <= before.top
            if square_on or (feel.stomp_first and from_y < before.centre[1]):
                stomped.append((index, hazard))
                needed_aid |= not (square_on and touches(x, box.bottom, box))
        if touches(x, y, box):
            in_art = True
            radius = hazard.radius * feel.harm_scale // UNIT
            harmed |= not feel.round_hazards or touches_circle(x, y, box.centre, radius)

    was_grazing, body.grazing = body.grazing, False
    if stomped:
        _stomp(body, feel, stomped)
        if needed_aid:
            body.tell_of("stomp_first", stomped[0][0])
    elif feel.harmless or body.shielded:
        pass
    elif harmed:
        hurt(body)
    elif in_art:
        body.grazing = True
    elif was_grazing:
        body.tell("graze")


def _stomp(body: Body, feel: Feel, enemies: list[tuple[int, Enemy]]) -> None:
    turn = body.turn
    for index, enemy in enemies:
        turn.gone |= 1 << index
        if enemy.returns:
            turn.timers += (Timer(index, 0),)
        body.tell_of("stomp", index)
    if body.cable and body.cable.phase == PULLING:
        return
    body.on = AIR
    if body.held & JUMP or body.buffer:
        if not body.held & JUMP:
            body.tell("buffer", ticks_used(body.buffer, feel.buffer_ticks))
        body.buffer = 0
        launch(body, feel.jump_speed)
    else:
        launch(body, feel.bounce_speed, BOUNCED)
        body.coyote = feel.coyote_ticks + 1
