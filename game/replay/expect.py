"""What an `expect` line may ask, and how it is judged."""

import operator
from collections.abc import Callable
from decimal import Decimal

from game.replay.run import Run
from game.replay.script import Expect
from game.replay.trace import FIELDS, fields
from game.sim.events import AIDS, EVENTS
from game.sim.units import UNIT

SUBJECTS = (*FIELDS, *EVENTS, *AIDS)

COMPARISONS: dict[str, Callable[[Decimal, Decimal], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def judge(expect: Expect, run: Run) -> str | None:
    """What was expected and what was found instead, or None if the expectation holds."""
    player, subject, comparison, wanted = expect
    if subject in FIELDS:
        value = fields(run.world.players[player or 0])[FIELDS.index(subject)]
        actual = Decimal(value) / (1 if subject == "grounded" else UNIT)
    else:
        actual = Decimal(run.count(subject, player))
    if COMPARISONS[comparison](actual, wanted):
        return None

    def show(number: Decimal) -> str:
        return str(bool(number)).lower() if subject == "grounded" else f"{number:f}"

    who = "" if player is None else f"player {player + 1} "
    return f"expected {who}{subject} {comparison} {show(wanted)}, but it was {show(actual)}"
