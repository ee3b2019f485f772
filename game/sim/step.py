"""One tick. Live play, replays, ghosts, the lab and the prover all come through here."""

from collections.abc import Sequence

from game.sim.buttons import RESTART
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.party import begin
from game.sim.physics.near import Near
from game.sim.physics.space import PATCH_BITS
from game.sim.player.cable import work_cable
from game.sim.player.contacts import touch_toys
from game.sim.player.footing import note_safe_footing
from game.sim.player.modes import MOVES, choose_mode, normal
from game.sim.player.modes.away import bubble, hurt
from game.sim.player.pressure import yield_to_solids
from game.sim.player.robot import Robot
from game.sim.player.windows import count_restart, count_windows
from game.sim.roaming import ROUSE_TICKS, rouse_toys
from game.sim.tick import Tick
from game.sim.together import carrying
from game.sim.together.bubbles import keep_together
from game.sim.tow import tow
from game.sim.units import BODY_HEIGHT
from game.sim.world import FLOOR, HOIST, PULLED, RIDE, SHELF, Event, World


def step(
    level: Level, feels: Sequence[Feel], world: World, buttons: Sequence[int]
) -> tuple[World, tuple[Event, ...]]:
    """The world one tick later, and what happened, given each player's feel and held buttons."""
    tick = Tick(level, world)
    players = world.players
    alone = len(players) == 1
    if alone:  # The prover's case, which is worth a tenth of a tick.
        tick.robots = robots = [Robot(tick, 0, players[0])]
    else:
        tick.robots = robots = [Robot(tick, *each) for each in enumerate(players)]

    if level.lively and tick.number % ROUSE_TICKS == 1:
        rouse_toys(tick)
    for index in tick.awake:
        level.toys[index].act(tick, index)

    if not alone:  # An offer of shoulders is seen at once, from every seat.
        for robot in robots:
            robot.held = buttons[robot.index]

    patches, lowest, strays = level.robot_patches, level.height + BODY_HEIGHT, tick.strays
    for robot in robots:
        feel = feels[robot.index]
        held = 0 if tick.finished else buttons[robot.index]
        pressed = held & ~players[robot.index].held
        robot.held = held
        count_windows(robot, feel, pressed)

        if (held & RESTART or robot.restart) and count_restart(robot, feel):
            robot.tell("restart")
            if alone:
                return _start_again(robot), tick.events
            if not robot.away and any(each is not robot and not each.away for each in robots):
                bubble(robot)  # One player cannot throw away the others' progress.
        from_y = robot.y
        if robot.away or (tick.finished and from_y > lowest):
            continue

        if held:
            robot.shielded = False
        near = patches[robot.x >> PATCH_BITS, from_y >> PATCH_BITS]
        busy = robot.grab_buffer or robot.cable or robot.kit or robot.passed
        if near.eventful or strays or busy or robot.carrier is not None:
            if robot.mode != RIDE or carrying.gets_off(robot, feel, pressed):
                _move_among_toys(robot, feels, near, pressed)
            if robot.away or robot.mode == RIDE:
                continue
        else:
            MOVES[robot.mode](robot, feel, near, pressed)

        near = patches[robot.x >> PATCH_BITS, robot.y >> PATCH_BITS]
        if near.touchable or robot.grazing or strays:
            touch_toys(robot, feel, near, from_y)
        if robot.away or tick.finished:
            continue
        if robot.y > lowest:
            hurt(robot)
        elif feel.safe_respawn and robot.on in (FLOOR, SHELF):
            note_safe_footing(robot, near)

    if not alone:
        carrying.carry(robots, feels, players)
    for index in tick.awake:
        level.toys[index].react(tick, index)

    if alone and not robot.away:
        return tick.freeze((robot.freeze(),)), tick.events
    if (away := robots[0].away) and away.tow:
        tow(robots, feels, away.tow)
    else:
        keep_together(robots, feels)
    return tick.freeze(tuple([robot.freeze() for robot in robots])), tick.events


def _move_among_toys(robot: Robot, feels: Sequence[Feel], near: Near, pressed: int) -> None:
    """The move, after all that can push the robot or change its mode."""
    patches, feel = robot.tick.level.robot_patches, feels[robot.index]
    if patches.is_pressed(robot.tick, robot.x, robot.y):
        yield_to_solids(robot, feel)
        if robot.away:
            return
        near = patches.near(robot.x, robot.y)
    if robot.mode == HOIST:
        carrying.hoist(robot, feel, near)
        return
    was_pulled = robot.mode == PULLED
    if robot.cable or robot.grab_buffer:
        work_cable(robot, feel)
        if robot.grab_buffer and carrying.grab_shoulders(robot, feels):
            return
    choose_mode(robot, feel, near, pressed)
    just_latched = robot.mode == PULLED and not was_pulled
    (normal.move if just_latched else MOVES[robot.mode])(robot, feel, near, pressed)


def _start_again(robot: Robot) -> World:
    """The level as it began. The buttons still held count as held, not as fresh presses."""
    world = begin(robot.tick.level)
    player = world.players[0]._replace(held=robot.held, restart=robot.restart, seat=robot.seat)
    return world._replace(players=(player,))
