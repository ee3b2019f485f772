"""What a robot touches once it has moved. The kind outcome is always tested first."""

from game.sim.buttons import JUMP
from game.sim.feel import Feel
from game.sim.physics.near import Near
from game.sim.player.modes.away import hurt
from game.sim.player.robot import Robot
from game.sim.player.windows import ticks_used
from game.sim.units import UNIT, touches, touches_circle
from game.sim.world import BOUNCED, PULLED


def touch_toys(robot: Robot, feel: Feel, near: Near, from_y: int) -> None:
    """Settle every contact of a robot whose feet began the tick at `from_y`."""
    tick, x, y = robot.tick, robot.x, robot.y
    hazards, zones = [], near.touchable
    if tick.strays and (strays := tick.strays.near(x, y)):
        here = [(x - 1, y - 1, x + 1, y + 1, index) for index in strays]
        zones = (*[zone for zone in zones if zone[4] not in strays], *here)
    for left, top, right, bottom, index in zones:
        if left < x < right and top < y < bottom and not tick.gone >> index & 1:
            toy = tick.level.toys[index]
            toy.touch(robot, feel, index)
            if toy.harm_radius:
                hazards.append(index)
    if (hazards or robot.grazing) and not tick.finished:
        _resolve_hazards(robot, feel, hazards, from_y)


def _resolve_hazards(robot: Robot, feel: Feel, hazards: list[int], from_y: int) -> None:
    """Stomp, be hurt or graze past: exactly one of them, however many hazards are touched."""
    x, y, tick = robot.x, robot.y, robot.tick
    falling = y > from_y or robot.vy > 0
    stomped = []
    harmed = in_art = needed_aid = False
    for index in hazards:
        hazard = tick.level.toys[index]
        box = hazard.box_in(tick, index)
        if not (touches(x, y, box, feel.stomp_margin) and hazard.is_there(tick, index)):
            continue
        if hazard.stompable and falling:
            before = box.moved(0, -hazard.velocity(tick, index)[1])
            # Without the aid, only feet that come down on the very top of the art stomp it.
            square_on = from_y <= before.top
            if square_on or (feel.stomp_first and from_y < before.centre[1]):
                stomped.append(index)
                needed_aid |= not (square_on and touches(x, box.bottom, box))
        if touches(x, y, box) and hazard.harms(tick, index):
            in_art = True
            radius = hazard.radius * feel.harm_scale // UNIT
            harmed |= not feel.round_hazards or touches_circle(x, y, box.centre, radius)

    was_grazing, robot.grazing = robot.grazing, False
    if stomped:
        _stomp(robot, feel, stomped)
        if needed_aid:
            robot.tell_of("stomp_first", stomped[0])
    elif feel.harmless or robot.shielded:
        pass
    elif harmed:
        hurt(robot)
    elif in_art:
        robot.grazing = True
    elif was_grazing:
        robot.tell("graze")


def _stomp(robot: Robot, feel: Feel, enemies: list[int]) -> None:
    for index in enemies:
        robot.tell_of("stomp", index)
        robot.tick.level.toys[index].stomp(robot.tick, index)
    robot.rewind()
    if robot.mode == PULLED:
        return
    if robot.held & JUMP or robot.buffer:
        if not robot.held & JUMP:
            robot.tell("buffer", ticks_used(robot.buffer, feel.buffer_ticks))
        robot.buffer = 0
        robot.throw(feel.jump_speed)
    else:
        robot.throw(feel.bounce_speed, BOUNCED)
        robot.coyote = feel.coyote_ticks + 1
