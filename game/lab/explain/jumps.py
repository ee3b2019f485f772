"""Explains each press of jump: from the ground, a ladder, the water's surface or a wall."""

from typing import NamedTuple

from game.lab.explain.notes import Happened, Note, in_ticks, missed, older, overshoot, saved
from game.sim.buttons import JUMP
from game.sim.feel import Feel
from game.sim.player.modes.wall import Grip
from game.sim.world import BOUNCED, CLIMB, DASH, GLIDE, SWIM, WARP, Player
from game.words import lazy, tr

_PLACES = {
    CLIMB: lazy("On the ladder: this jump needed no help"),
    SWIM: lazy("At the surface: this jump needed no help"),
}
_OFF_THE_WALL = lazy("{units} from the wall, saved by the wall reach")
_UNDER_THE_SURFACE = lazy("{units} too deep, saved by the surface reach")


class JumpMemory(NamedTuple):
    airborne: int | None = None
    """Ticks since the coyote window last opened, or None if something has closed it since."""
    waiting: int | None = None
    """Ticks since a press that has had no jump yet."""
    late: int = 0
    """By how many ticks that press missed coyote time, if it was a near miss."""
    stroked: bool = False
    """Whether that press made a stroke, and so was not wasted."""


def is_at_surface(player: Player, feel: Feel) -> bool:
    return player.mode == SWIM and player.coyote > feel.coyote_ticks


def is_at_wall(player: Player, feel: Feel) -> bool:
    return isinstance(player.gear, Grip) and player.gear.window > feel.coyote_ticks


def explain_jump(
    memory: JumpMemory, feel: Feel, before: Player, after: Player, happened: Happened
) -> tuple[JumpMemory, Note | None]:
    airborne, waiting, late, stroked = memory
    footing = _had_footing(feel, before, after)
    airborne = 0 if footing else older(airborne)
    waiting = waiting if before.mode == DASH else older(waiting)  # A dash holds the buffer open.
    if after.held & ~before.held & JUMP and not before.away:  # A respawn is not a landing.
        waiting, late, stroked = 0, 0, False

    note = None
    if "jump" in happened or "wall_jump" in happened:
        note, airborne, waiting = _jumped(happened, before), None, None
    elif "stomp" in happened:
        airborne = 0 if after.rise == BOUNCED else None
        note, waiting = _jumped(happened, before) if "buffer" in happened else None, None
    elif "stroke" in happened:
        note, stroked = Note(tr("Under water, jump is a stroke"), "plain", "stroke"), True
        waiting = waiting if after.buffer or after.vy < 0 else None
    elif after.mode in (GLIDE, WARP):
        waiting = None
    elif waiting == 0 and not late and (late := overshoot(airborne, feel.coyote_ticks)):
        note = missed(late, "coyote", feel.coyote_ticks, "jump")
    elif waiting is not None and ("hurt" in happened or (footing and not after.buffer)):
        early = overshoot(waiting, feel.buffer_ticks) if footing else 0
        note = _unanswered(late, early, feel) if early or not stroked else None
        waiting = None
    thrown = after.vy < min(before.vy, 0) and not after.coyote and "jump" not in happened
    if thrown or happened.keys() & {"latch", "drop", "hurt"}:
        airborne = None
    return JumpMemory(airborne, waiting, late, stroked), note


def _had_footing(feel: Feel, before: Player, after: Player) -> bool:
    """Whether there was anything to jump from on this tick."""
    if after.mode == SWIM:
        return is_at_surface(after, feel)
    return before.grounded or CLIMB in (before.mode, after.mode) or is_at_wall(after, feel)


def _jumped(happened: Happened, before: Player) -> Note:
    for aid in ("coyote", "buffer", "lend"):
        if aid in happened:
            return saved(aid, happened[aid])
    off_wall = "wall_jump" in happened
    if distance := happened.get("reach"):
        return saved("reach", distance, _OFF_THE_WALL if off_wall else _UNDER_THE_SURFACE)
    if off_wall:
        return Note(tr("On the wall: this jump needed no help"), "plain", "wall_jump")
    words = _PLACES.get(before.mode, lazy("On the ground: this jump needed no help"))
    return Note(tr(words), "plain", "jump")


def _unanswered(late: int, early: int, feel: Feel) -> Note | None:
    """The last word on a press that never jumped. One that was only late has had it already."""
    if late and early:
        words = tr(
            "{ticks} too late for the ledge, {early} too early for the landing",
            ticks=in_ticks(late),
            early=early,
        )
        return Note(words, "missed", "jump")
    if early:
        return missed(early, "buffer", feel.buffer_ticks, "jump")
    return (
        None
        if late
        else Note(tr("Pressed in mid-air, with nothing to jump from"), "missed", "jump")
    )
