"""The cable: choosing a target and reaching it. The pull that follows is a mode."""

from game.sim.buttons import DOWN, UP
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.player.robot import Robot
from game.sim.player.windows import ticks_used
from game.sim.units import HALF_HEIGHT, TILE, Point, length
from game.sim.world import PULLED, PULLING, REACHING, SPENT, WARP, Cable, Now, Player, World

_SPENT_TICKS = 36
_LONGEST_THROW = 40
_BEHIND = 3 * TILE
"""A target behind the player counts as this much further away."""


def thrown_length(cable: Cable, feel: Feel) -> int:
    """How much of a reaching cable is out."""
    return 2 * feel.cable_speed * cable.age


def target_for(level: Level, feel: Feel, world: World, player: Player) -> int | None:
    """The toy that this player would grab by pressing now."""
    if player.away or world.finished or (player.cable and player.cable.phase != SPENT):
        return None
    return choose_target(level, feel, player, (player.x, player.y), world)


def is_cable_free(robot: Robot) -> bool:
    return (robot.cable is None or robot.cable.phase == SPENT) and robot.mode != WARP


def work_cable(robot: Robot, feel: Feel) -> None:
    """Throw, extend or reel in the cable. If it catches, the pull begins on the next tick."""
    if robot.grab_buffer and is_cable_free(robot):
        _throw(robot, feel)
    if robot.cable is None:
        return
    target, phase, age = robot.cable
    robot.cable = cable = Cable(target, phase, age + 1)
    if phase == REACHING:
        _reach(robot, feel, cable)
    elif phase == SPENT and age >= _SPENT_TICKS:
        robot.cable = None


def choose_target(
    level: Level, feel: Feel, who: Player | Robot, feet: Point, now: Now
) -> int | None:
    """The nearest target in range and in sight, favouring those ahead and those steered toward."""
    chest = (feet[0], feet[1] - HALF_HEIGHT)
    steer = bool(who.held & DOWN) - bool(who.held & UP)
    ranked = []
    for index in level.grabbable_near(*chest, feel.cable_range):
        toy, held = level.toys[index], who.cable and index == who.cable.target
        if held or index == who.on or not toy.is_there(now, index):
            continue
        hold = toy.anchor(toy.time(now))
        dx, dy = hold[0] - chest[0], hold[1] - chest[1]
        if (distance := length(dx, dy)) <= feel.cable_range:
            behind = dx * who.facing < -TILE // 2
            rank = (bool(steer) and dy * steer <= 0, distance + behind * _BEHIND - dy * steer)
            ranked.append((rank, index, hold))
    for _, index, hold in sorted(ranked):
        if level.is_in_view(now, chest, hold):
            return index
    return None


def _throw(robot: Robot, feel: Feel) -> None:
    tick = robot.tick
    target = choose_target(tick.level, feel, robot, (robot.x, robot.y), tick.later(-1))
    if target is None:
        return
    robot.tell_of("grab", target)
    if early := ticks_used(robot.grab_buffer, feel.grab_buffer_ticks):
        robot.tell_of("grab_buffer", target, early)
    robot.grab_buffer = 0
    robot.cable = Cable(target, REACHING, 0)


def _reach(robot: Robot, feel: Feel, cable: Cable) -> None:
    toy = robot.tick.level.toys[cable.target]
    x, y = toy.anchor(toy.time_before(robot.tick))
    distance = length(x - robot.x, y - robot.y + HALF_HEIGHT)
    out = thrown_length(cable, feel)
    stretched = distance > feel.cable_range
    if stretched and not feel.cable_stretch:
        if out >= feel.cable_range:
            robot.cable = None
            robot.tell_of("miss", cable.target)
    elif out >= distance or cable.age >= _LONGEST_THROW:
        robot.mode, robot.cable = PULLED, Cable(cable.target, PULLING, 0)
        robot.tell_of("latch", cable.target)
        if stretched:
            robot.tell_of("stretch", cable.target, distance - feel.cable_range)
