"""Explains glides and dashes. A wall jump is explained with the other jumps."""

from game.lab.explain.notes import Happened, Note, missed, older, overshoot, saved
from game.sim.buttons import JUMP, LEFT, RIGHT
from game.sim.feel import Feel
from game.sim.player.modes.dash import Dash
from game.sim.world import DASH, GLIDE, NORMAL, Player
from game.words import lazy, tr

_POPPED = lazy("{units} short, popped over by the dash pinch")


def explain_glide(
    let_go: int | None, feel: Feel, before: Player, after: Player, happened: Happened
) -> tuple[int | None, Note | None]:
    """`let_go` counts the ticks for which jump has been up since a glide."""
    note = None
    if "glide" in happened:
        note = Note(tr("Jump held while falling: a glide"), "plain", "glide")
        if over := overshoot(let_go, feel.glide_hold_ticks):
            note = missed(over, "glide_hold", feel.glide_hold_ticks, "glide")
    if after.held & JUMP or after.grounded or after.mode not in (NORMAL, GLIDE):
        return None, note
    return older(0 if let_go is None and before.mode == GLIDE else let_go), note


def explain_dash(feel: Feel, before: Player, after: Player, happened: Happened) -> Note | None:
    if DASH not in (before.mode, after.mode) or happened.keys() & {"dash_turn", "grab_buffer"}:
        return None
    if abs(happened.get("lip", 0)) > feel.pinch:
        return saved("lip", happened["lip"], _POPPED)
    if "dash" in happened:
        return Note(tr("Grab, with nothing to catch: a dash"), "plain", "dash")
    if isinstance(dash := before.gear, Dash):
        back = after.held & ~before.held & (LEFT if dash.way > 0 else RIGHT)
        if back and (late := overshoot(dash.age, feel.dash_turn_ticks)):
            return missed(late, "dash_turn", feel.dash_turn_ticks, "dash_turn")
    return None
