"""What an aid is worth: how far it widens a window, and how often it saves a simulated player."""

from functools import cache, partial
from itertools import groupby
from random import Random
from typing import NamedTuple

from game.lab.trials import TRIALS, AidTrial
from game.lab.tuning import without
from game.sim.feel import Feel
from game.sim.units import UNIT

TRIES = 2000
SEED = 1
SPREAD = 5.0
"""The standard deviation of the simulated player's timing, in ticks."""


class Worth(NamedTuple):
    """One aid's trial. Windows and the spread are in `unit`; successes are shares of the tries."""

    aid: str
    title: str
    task: str
    unit: str
    window_on: int
    window_off: int
    success_on: float
    success_off: float
    spread: float


def measure_all(feel: Feel, spread: float = SPREAD, seed: int = SEED) -> list[Worth]:
    return [measure(trial, feel, spread, seed) for trial in TRIALS]


def measure(trial: AidTrial, feel: Feel, spread: float = SPREAD, seed: int = SEED) -> Worth:
    """Play a trial with `feel`, and with its one aid off, making the same errors in both.

    The simulated player aims at the middle of the window without the aid. That is the best aim
    for a player who has none, so the aid's gain is never overstated.
    """
    on, off = (cache(partial(trial.attempt, each)) for each in (feel, without(feel, trial.keys)))
    window_on, window_off = (
        widest([choice for choice in trial.choices if works(choice)]) for works in (on, off)
    )
    target = window_off or window_on or trial.choices
    aim = (target[0] + target[-1]) / 2
    if trial.unit == "units":
        spread *= feel.run_speed / UNIT  # As far out as a runner who is that many ticks out.
    errors = Random(f"{seed} {trial.aid}")
    tries = [round(errors.gauss(aim, spread)) for _ in range(TRIES)]
    success_on, success_off = (
        sum(choice in trial.choices and works(choice) for choice in tries) / TRIES
        for works in (on, off)
    )
    return Worth(
        trial.aid, trial.title, trial.task, trial.unit, len(window_on), len(window_off),
        success_on, success_off, round(spread, 2),
    )  # fmt: skip


def widest(choices: list[int]) -> range:
    """The longest run of consecutive numbers among some that are in order."""
    runs = groupby(enumerate(choices), lambda pair: pair[1] - pair[0])
    longest = max(([choice for _, choice in run] for _, run in runs), key=len, default=[])
    return range(longest[0], longest[-1] + 1) if longest else range(0)
