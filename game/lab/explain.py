"""Says in words why each jump came out, why each miss did not, and what every aid did."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.sim.buttons import JUMP
from game.sim.feel import Feel
from game.sim.units import UNIT
from game.sim.world import BOUNCED, Event, Player

NEAR_MISS = 20
"""A press further than this from a window was not aimed at it."""

Tone = Literal["plain", "saved", "missed"]

_SAVES = {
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
    "up_coyote": "Up {ticks} late, and it still caught",
    "reach": "Not quite there, saved by the reach",
    "squeeze": "Pushed {units} clear, rather than crushed",
    "glide_hold": "Jump let go for {ticks}, and the glide went on",
    "dash_turn": "The direction came {ticks} late, and still turned the dash",
}
_MISSES = {
    "bump": "The ceiling stopped the jump",
    "miss": "The cable came back without arriving",
}


class Note(NamedTuple):
    words: str
    tone: Tone
    about: str
    """The kind of event that happened, or "jump" for one that did not."""


class PressMemory(NamedTuple):
    """What must be remembered from tick to tick to explain a miss."""

    airborne: int | None = None
    """Ticks since the coyote window last opened, or None if something has closed it since."""
    waiting: int | None = None
    """Ticks since a press that has had no jump yet."""
    late: int = 0
    """By how many ticks that press missed coyote time, if it was a near miss."""


def explain(
    memory: PressMemory, feel: Feel, before: Player, after: Player, events: Sequence[Event]
) -> tuple[PressMemory, Note | None]:
    """The watch one tick on, and the one thing most worth saying about that tick."""
    happened = {event.kind: event.amount for event in events}
    airborne, waiting, late = memory
    airborne = 0 if before.grounded else None if airborne is None else airborne + 1
    waiting = None if waiting is None else waiting + 1
    if after.held & ~before.held & JUMP and not before.away:  # A respawn is not a landing.
        waiting, late = 0, 0

    note = None
    if "jump" in happened:
        note, airborne, waiting = _jumped(happened), None, None
    elif "stomp" in happened:
        airborne = 0 if after.rise == BOUNCED else None
        note, waiting = _jumped(happened) if "buffer" in happened else None, None
    elif waiting == 0 and airborne and 0 < airborne - feel.coyote_ticks <= NEAR_MISS:
        late = airborne - feel.coyote_ticks
        note = _too_late(late, feel)
    elif waiting is not None and (before.grounded or "hurt" in happened):
        early = waiting - feel.buffer_ticks if before.grounded else 0
        note = _unanswered(late, early if 0 < early <= NEAR_MISS else 0, feel)
        waiting = None
    thrown = after.vy < min(before.vy, 0) and not after.coyote and "jump" not in happened
    if thrown or happened.keys() & {"latch", "drop", "hurt"}:
        airborne = None
    return PressMemory(airborne, waiting, late), note or _other(happened, feel)


def count(number: float, noun: str) -> str:
    """A number of toys: "1 tick", "3 ticks"."""
    return f"{number:g} {noun}{'' if number == 1 else 's'}"


def _jumped(happened: dict[str, int]) -> Note:
    if late := happened.get("coyote"):
        return Note(f"{count(late, 'tick')} late, saved by coyote time", "saved", "coyote")
    if early := happened.get("buffer"):
        return Note(f"{count(early, 'tick')} early, saved by the buffer", "saved", "buffer")
    if "lend" in happened:
        return _saved("lend", happened["lend"])
    return Note("On the ground: this jump needed no help", "plain", "jump")


def _too_late(ticks: int, feel: Feel) -> Note:
    why = " for coyote time" if feel.coyote_ticks else ", and coyote time is off"
    return Note(f"{count(ticks, 'tick')} too late{why}", "missed", "jump")


def _unanswered(late: int, early: int, feel: Feel) -> Note | None:
    """The last word on a press that never jumped. One that was only late has had it already."""
    if late and early:
        words = f"{count(late, 'tick')} too late for the ledge, {early} too early for the landing"
    elif early:
        why = " for the buffer" if feel.buffer_ticks else ", and the buffer is off"
        words = f"{count(early, 'tick')} too early{why}"
    elif late:
        return None
    else:
        words = "Pressed in mid-air, with nothing to jump from"
    return Note(words, "missed", "jump")


def _saved(aid: str, amount: int) -> Note:
    units = count(max(round(abs(amount) / UNIT), 1), "unit")
    return Note(_SAVES[aid].format(ticks=count(amount, "tick"), units=units), "saved", aid)


def _other(happened: dict[str, int], feel: Feel) -> Note | None:
    for kind, amount in happened.items():
        if kind in _SAVES:
            return _saved(kind, amount)
    if "drop" in happened:
        stood = count(feel.drop_ticks, "tick")
        return Note(f"Down held for {stood} of standing: dropped through", "plain", "drop")
    return next((Note(_MISSES[kind], "missed", kind) for kind in happened if kind in _MISSES), None)
