"""What the lab says about a tick, and its sentence for each aid."""

from typing import Literal, NamedTuple

from game.sim.units import UNIT
from game.words import lazy, tr, tr_count

NEAR_MISS = 20
"""A press further than this from a window was not aimed at it."""

Tone = Literal["plain", "saved", "missed"]
Happened = dict[str, int]
"""The amount of each kind of event in a tick."""

SAVES = {
    "coyote": lazy("{ticks} late, saved by coyote time"),
    "buffer": lazy("{ticks} early, saved by the buffer"),
    "grab_buffer": lazy("Grab {ticks} early, saved by the grab buffer"),
    "lend": lazy("{ticks} after the platform stopped, and it still lent its speed"),
    "lip": lazy("{units} short, lifted onto the lip by the pinch"),
    "duck": lazy("{units} too high, ducked under by the pinch"),
    "step_down": lazy("{units} down, kept on the ground by the pinch"),
    "corner": lazy("Slid {units} round the corner, saved by the narrow head"),
    "stomp_first": lazy("Not square on, but the stomp came first"),
    "graze": lazy("Brushed the art, saved by the round hazard"),
    "pickup": lazy("Not quite touching, saved by the pickup margin"),
    "magnet": lazy("Out of reach, fetched by the magnet"),
    "stretch": lazy("{units} out of range, saved by the cable’s stretch"),
    "up_buffer": lazy("Up {ticks} early, saved by the up buffer"),
    "up_coyote": lazy("Up {ticks} late, saved by up coyote time"),
    "reach": lazy("Not quite at it, saved by the catch reach"),
    "squeeze": lazy("Pushed {units} clear, saved by the squeeze"),
    "glide_hold": lazy("Let go for {ticks}, saved by the glide hold"),
    "dash_turn": lazy("The direction came {ticks} late, and still turned the dash"),
}
MISSES = {
    "coyote": (
        lazy("{ticks} too late for coyote time"),
        lazy("{ticks} too late, and coyote time is off"),
    ),
    "buffer": (
        lazy("{ticks} too early for the buffer"),
        lazy("{ticks} too early, and the buffer is off"),
    ),
    "up_buffer": (
        lazy("Up {ticks} too early for the up buffer"),
        lazy("Up {ticks} too early, and the up buffer is off"),
    ),
    "up_coyote": (
        lazy("Up {ticks} too late for up coyote time"),
        lazy("Up {ticks} too late, and up coyote time is off"),
    ),
    "glide_hold": (
        lazy("Let go {ticks} too long for the glide hold"),
        lazy("Let go {ticks} too long, and the glide hold is off"),
    ),
    "dash_turn": (
        lazy("{ticks} too late for the dash turn"),
        lazy("{ticks} too late, and the dash turn is off"),
    ),
}


class Note(NamedTuple):
    words: str
    tone: Tone
    about: str
    """The kind of event that happened or, for a miss, the one that did not."""


def in_ticks(count: int) -> str:
    """A time with its unit, for a sentence's `{ticks}`."""
    return tr_count("{count} tick", "{count} ticks", count)


def saved(aid: str, amount: int, words: str | None = None) -> Note:
    """An aid's usual sentence, or these `lazy` words, with its event's amount filled in."""
    units = tr_count("{count} unit", "{count} units", max(round(abs(amount) / UNIT), 1))
    return Note(tr(words or SAVES[aid], ticks=in_ticks(amount), units=units), "saved", aid)


def overshoot(ticks: int | None, window: int) -> int:
    """By how many ticks a press missed a window of that length, or 0 if it was no near miss."""
    return ticks - window if ticks and 0 < ticks - window <= NEAR_MISS else 0


def missed(ticks: int, aid: str, window: int, about: str) -> Note:
    """A near miss of an aid's window, which is off if it has no length."""
    when_on, when_off = MISSES[aid]
    return Note(tr(when_on if window else when_off, ticks=in_ticks(ticks)), "missed", about)


def older(ticks: int | None) -> int | None:
    return None if ticks is None else ticks + 1
