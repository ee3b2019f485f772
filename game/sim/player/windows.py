"""The windows of time within which a press counts, and the holds that must outlast one."""

from game.sim.buttons import DOWN, GRAB, JUMP, RESTART, UP
from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.world import AIR, DROPPING, SHELF


def count_windows(robot: Robot, feel: Feel, pressed: int) -> None:
    """Open or count down each window. The tick that opens one is free, so its length follows."""
    if robot.on != AIR:
        robot.coyote = feel.coyote_ticks + 1
    elif robot.coyote:
        robot.coyote -= 1

    if not (pressed or robot.buffer or robot.grab_buffer or robot.up_buffer):
        return
    if pressed & JUMP:
        robot.buffer = feel.buffer_ticks + 1
    elif robot.buffer:
        robot.buffer -= 1

    if pressed & GRAB:
        robot.grab_buffer = feel.grab_buffer_ticks + 1
    elif robot.grab_buffer:
        robot.grab_buffer -= 1

    if pressed & UP:
        robot.up_buffer = feel.up_buffer_ticks + 1
    elif robot.up_buffer:
        robot.up_buffer -= 1


def ticks_used(window: int, length: int) -> int:
    """How long ago a window that is still open was opened."""
    return max(length + 1 - window, 0)


def spend_buffer(robot: Robot, feel: Feel, coyote: int) -> None:
    """Spend the buffer on a jump of any kind, and say how late or early its press was."""
    late, early = ticks_used(coyote, feel.coyote_ticks), ticks_used(robot.buffer, feel.buffer_ticks)
    robot.buffer = 0
    if late:
        robot.tell("coyote", late)
    if early:
        robot.tell("buffer", early)


def count_drop(robot: Robot, feel: Feel) -> bool:
    """Count down being held on the ground, and say whether a drop through a shelf begins now."""
    if not robot.held & DOWN:
        robot.drop = 0
    elif robot.on != AIR:
        robot.drop = min(robot.drop + 1, feel.drop_ticks)
        if robot.drop == feel.drop_ticks and _on_shelf(robot):
            robot.drop = DROPPING
            robot.coyote = 0
            return True
    elif robot.drop != DROPPING:
        robot.drop = 0
    return False


def count_restart(robot: Robot, feel: Feel) -> bool:
    """Count restart being held, and say whether it fires now. A long hold fires only once."""
    robot.restart = robot.restart + 1 if robot.held & RESTART else 0
    return robot.restart == feel.restart_ticks


def _on_shelf(robot: Robot) -> bool:
    on = robot.on
    return on == SHELF or (on >= 0 and robot.tick.level.toys[on].shelf)
