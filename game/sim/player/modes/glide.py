"""With the propeller: sinking slowly. Its `gear` is the ticks since jump was let go."""

from game.sim.buttons import JUMP
from game.sim.feel import Feel
from game.sim.physics.near import Near
from game.sim.player.modes import normal
from game.sim.player.modes.forecast import lands_in_time
from game.sim.player.robot import Robot
from game.sim.world import AIR, GLIDE, NORMAL


def choose(robot: Robot, feel: Feel, pressed: int) -> None:
    if robot.mode not in (NORMAL, GLIDE):
        robot.gear = None
        return
    was_gliding, let_go = robot.mode == GLIDE, robot.gear if isinstance(robot.gear, int) else 0
    held = robot.held & JUMP
    wanted = held or (was_gliding and let_go < feel.glide_hold_ticks)
    if not wanted or robot.on != AIR or robot.vy <= 0 or _is_jump_due(robot, feel):
        robot.mode, robot.gear = NORMAL, None
        return
    robot.mode, robot.gear = GLIDE, None if held else let_go + 1
    if not was_gliding:
        robot.tell("glide")
    elif held and let_go:
        robot.tell("glide_hold", let_go)


def move(robot: Robot, feel: Feel, near: Near, pressed: int) -> None:
    normal.move(robot, feel, near, pressed, feel.glide_speed)
    if robot.on != AIR:
        robot.mode = NORMAL


def _is_jump_due(robot: Robot, feel: Feel) -> bool:
    """Whether a press is about to be a jump, which a glide would slow until it was too late."""
    return bool(robot.buffer and (robot.coyote or lands_in_time(robot, feel, feel.max_fall)))
