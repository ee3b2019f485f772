"""What the lab says about a tick, and its sentence for each aid."""

from typing import Literal, NamedTuple

from game.sim.units import UNIT

NEAR_MISS = 20
"""A press further than this from a window was not aimed at it."""

Tone = Literal["plain", "saved", "missed"]
Happened = dict[str, int]
"""The amount of each kind of event in a tick."""

SAVES = {
    "coyote": "{ticks} late, saved by coyote time",
    "buffer": "{ticks} early, saved by the buffer",
    "grab_buffer": "Grab {ticks} early, saved by the grab buffer",
    "lend": "{ticks} after the platform stopped, and it still lent its speed",
    "lip": "{units} short, lifted onto the lip by the pinch",
    "duck": "{units} too high, ducked under by the pinch",
    "step_down": "{units} down, kept on the ground by the pinch",
    "corner": "Slid {units} round the corner, saved by the narrow head",
    "stomp_first": "Not square on, but the stomp came first",
    "graze": "Brushed the art, saved by the round hazard",
    "pickup": "Not quite touching, saved by the pickup margin",
    "magnet": "Out of reach, fetched by the magnet",
    "stretch": "{units} out of range, saved by the cable’s stretch",
    "up_buffer": "Up {ticks} early, saved by the up buffer",
    "up_coyote": "Up {ticks} late, saved by up coyote time",
    "reach": "Not quite at it, saved by the catch reach",
    "squeeze": "Pushed {units} clear, saved by the squeeze",
    "glide_hold": "Let go for {ticks}, saved by the glide hold",
    "dash_turn": "The direction came {ticks} late, and still turned the dash",
}


class Note(NamedTuple):
    words: str
    tone: Tone
    about: str
    """The kind of event that happened or, for a miss, the one that did not."""


def count(number: float, noun: str) -> str:
    """A number of things: "1 tick", "3 ticks"."""
    return f"{number:g} {noun}{'' if number == 1 else 's'}"


def saved(aid: str, amount: int, words: str | None = None) -> Note:
    """An aid's usual sentence, or these words, with its event's amount filled in."""
    units = count(max(round(abs(amount) / UNIT), 1), "unit")
    return Note(
        (words or SAVES[aid]).format(ticks=count(amount, "tick"), units=units), "saved", aid
    )


def overshoot(ticks: int | None, window: int) -> int:
    """By how many ticks a press missed a window of that length, or 0 if it was no near miss."""
    return ticks - window if ticks and 0 < ticks - window <= NEAR_MISS else 0


def missed(ticks: int, how: str, aid: str, window: int, about: str, what: str = "") -> Note:
    """A near miss, such as "Up 2 ticks too early for the up buffer"."""
    why = f" for {aid}" if window else f", and {aid} is off"
    return Note(f"{what} {count(ticks, 'tick')} too {how}{why}".lstrip(), "missed", about)


def older(ticks: int | None) -> int | None:
    return None if ticks is None else ticks + 1
