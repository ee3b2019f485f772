"""Says in words why each move came out, why each miss did not, and what every aid did."""

from collections.abc import Sequence
from typing import NamedTuple

from game.lab.explain.attachments import explain_dash, explain_glide
from game.lab.explain.jumps import JumpMemory, explain_jump
from game.lab.explain.notes import SAVES, Happened, Note, in_ticks, saved
from game.lab.explain.up import UpMemory, explain_up
from game.sim.feel import Feel
from game.sim.world import Event, Player
from game.words import lazy, tr

__all__ = ["Note", "PressMemory", "explain", "in_ticks"]

_MISSES = {
    "bump": lazy("The ceiling stopped the jump"),
    "miss": lazy("The cable came back without arriving"),
}


class PressMemory(NamedTuple):
    """What must be remembered from tick to tick to explain a miss."""

    jump: JumpMemory = JumpMemory()
    up: UpMemory = UpMemory()
    let_go: int | None = None
    """Ticks for which jump has been up since a glide, in the same flight."""


def explain(
    memory: PressMemory, feel: Feel, before: Player, after: Player, events: Sequence[Event]
) -> tuple[PressMemory, Note | None]:
    """The memory one tick on, and the one thing most worth saying about that tick."""
    happened = {event.kind: event.amount for event in events}
    jump, of_jump = explain_jump(memory.jump, feel, before, after, happened)
    up, of_up = explain_up(memory.up, feel, before, after, happened)
    let_go, of_glide = explain_glide(memory.let_go, feel, before, after, happened)
    of_dash = explain_dash(feel, before, after, happened)
    note = of_jump or of_up or of_glide or of_dash or _other(happened, feel)
    return PressMemory(jump, up, let_go), note


def _other(happened: Happened, feel: Feel) -> Note | None:
    for kind, amount in happened.items():
        if kind in SAVES and kind not in ("coyote", "buffer"):  # Those are told with their jump.
            return saved(kind, amount)
    if "drop" in happened:
        words = tr(
            "Down held for {ticks} of standing: dropped through", ticks=in_ticks(feel.drop_ticks)
        )
        return Note(words, "plain", "drop")
    miss = next((kind for kind in happened if kind in _MISSES), None)
    return Note(tr(_MISSES[miss]), "missed", miss) if miss else None
