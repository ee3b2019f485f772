"""Explains each press of up that was aimed at a ladder or a warp."""

from typing import NamedTuple

from game.lab.explain.notes import Happened, Note, missed, older, overshoot, saved
from game.sim.buttons import UP
from game.sim.feel import Feel
from game.sim.world import CLIMB, WARP, Player
from game.words import lazy, tr

_USES = {
    "climb": lazy("At the ladder: this needed no help"),
    "warp": lazy("At the warp: this needed no help"),
}


class UpMemory(NamedTuple):
    gone_by: int | None = None
    """Ticks since the robot was at something that up works at."""
    waiting: int | None = None
    """Ticks since a press that has done nothing yet."""


def is_in_reach(player: Player, feel: Feel) -> bool:
    """Whether up would work on the next tick with no help from either window."""
    return player.passed is not None and player.passed.window > feel.up_coyote_ticks


def explain_up(
    memory: UpMemory, feel: Feel, before: Player, after: Player, happened: Happened
) -> tuple[UpMemory, Note | None]:
    if use := next((kind for kind in _USES if kind in happened), None):
        aid = next((aid for aid in ("up_coyote", "up_buffer", "reach") if aid in happened), None)
        plain = Note(tr(_USES[use]), "plain", use)
        return UpMemory(), saved(aid, happened[aid]) if aid else plain
    if before.mode in (CLIMB, WARP) or after.away:
        return UpMemory(), None

    pressed = after.held & ~before.held & UP
    waiting = 0 if pressed else older(memory.waiting)
    if is_in_reach(before, feel):
        early = overshoot(waiting, feel.up_buffer_ticks)
        note = missed(early, "up_buffer", feel.up_buffer_ticks, "up_buffer")
        return UpMemory(0), note if early else None
    gone_by = older(memory.gone_by)
    if pressed and (late := overshoot(gone_by, feel.up_coyote_ticks)):
        note = missed(late, "up_coyote", feel.up_coyote_ticks, "up_coyote")
        return UpMemory(gone_by), note
    return UpMemory(gone_by, waiting), None
