"""What `expect` and `until` may ask, and how it is judged."""

import operator
from collections.abc import Callable
from decimal import Decimal

from game.replay.run import Run
from game.replay.script import Awaited, Expect
from game.replay.trace import FIELDS, fields
from game.sim.channels import CHANNELS
from game.sim.events import AIDS, EVENTS
from game.sim.units import UNIT
from game.sim.world import CLIMB, DASH, GLIDE, KITS, PUSH, RIDE, SWIM, WALL

HAPPENINGS = (*EVENTS, *AIDS)
_MODES = {
    "climbing": CLIMB, "swimming": SWIM, "pushing": PUSH, "sliding": WALL, "gliding": GLIDE,
    "dashing": DASH, "riding": RIDE,
}  # fmt: skip
FLAGS = ("grounded", *_MODES, *KITS, *CHANNELS)
"""The subjects that are true or false."""
SUBJECTS = (*FIELDS, "tick", *FLAGS[1:], *HAPPENINGS)

COMPARISONS: dict[str, Callable[[Decimal, Decimal], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def holds(condition: Expect | Awaited, run: Run) -> bool:
    """Whether it is true as the last tick ends."""
    if isinstance(condition, Awaited):
        return any(
            event.kind == condition.kind and condition.player in (None, event.player)
            for event in run.events
        )
    value = actual(condition, run)
    if abs(value - condition.value) <= condition.margin:
        value = condition.value
    return COMPARISONS[condition.comparison](value, condition.value)


def actual(expect: Expect, run: Run) -> Decimal:
    """The present value of what it asks about."""
    if expect.subject == "tick":
        return Decimal(run.ticks)
    if expect.subject in HAPPENINGS:
        return Decimal(run.count(expect.subject, expect.player))
    if expect.subject in CHANNELS:
        return Decimal(run.world.is_on(expect.subject))
    player = run.world.players[expect.player or 0]
    if expect.subject not in FIELDS:
        return Decimal(expect.subject == player.kit or _MODES.get(expect.subject) == player.mode)
    value = fields(player)[FIELDS.index(expect.subject)]
    return Decimal(value) / (1 if expect.subject == "grounded" else UNIT)


def disappointment(condition: Expect | Awaited, run: Run, deadline: int | None = None) -> str:
    """What was expected, perhaps by a `deadline` in ticks, and what was found instead."""
    who = "" if condition.player is None else f"player {condition.player + 1} "
    when = "" if deadline is None else f" within {deadline} tick{'s' * (deadline != 1)}"
    if isinstance(condition, Awaited):
        return f"expected {who}{condition.kind}{when}, but it did not come"

    def show(number: Decimal) -> str:
        return str(bool(number)).lower() if condition.subject in FLAGS else f"{number:f}"

    margin = f" +- {condition.margin:f}" if condition.margin else ""
    wanted = f"{who}{condition.subject} {condition.comparison} {show(condition.value)}{margin}"
    return f"expected {wanted}{when}, but it was {show(actual(condition, run))}"
