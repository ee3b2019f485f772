"""The windows of time within which a press counts, and the holds that must outlast one."""

from game.sim.buttons import DOWN, GRAB, JUMP, RESTART
from game.sim.feel import Feel
from game.sim.scratch import Body
from game.sim.state import AIR, DROPPING, SHELF
from game.sim.things import Platform


def count_windows(body: Body, feel: Feel, pressed: int) -> None:
    """Open or count down each window. The tick that opens one is free, so its length follows."""
    if body.on != AIR:
        body.coyote = feel.coyote_ticks + 1
    elif body.coyote:
        body.coyote -= 1

    if pressed & JUMP:
        body.buffer = feel.buffer_ticks + 1
    elif body.buffer:
        body.buffer -= 1

    if pressed & GRAB:
        body.grab_buffer = feel.grab_buffer_ticks + 1
    elif body.grab_buffer:
        body.grab_buffer -= 1


def ticks_used(window: int, length: int) -> int:
    """How long ago a window that is still open was opened."""
    return max(length + 1 - window, 0)


def count_drop(body: Body, feel: Feel) -> bool:
    """Count down being held on the ground, and say whether a drop through a shelf begins now."""
    if not body.held & DOWN:
        body.drop = 0
    elif body.on != AIR:
        body.drop = min(body.drop + 1, feel.drop_ticks)
        if body.drop == feel.drop_ticks and _on_shelf(body):
            body.drop = DROPPING
            body.coyote = 0
            return True
    elif body.drop != DROPPING:
        body.drop = 0
    return False


def count_restart(body: Body, feel: Feel) -> bool:
    """Count restart being held, and say whether it fires now. A long hold fires only once."""
    body.restart = body.restart + 1 if body.held & RESTART else 0
    return body.restart == feel.restart_ticks


def _on_shelf(body: Body) -> bool:
    on = body.on
    return on == SHELF or (on >= 0 and isinstance(body.turn.level.things[on], Platform))
