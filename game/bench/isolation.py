"""Runs a measurement in a process of its own, so that it inherits no warm cache and no garbage."""

import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

from game.bench.figures import Setup
from game.processes import end_with_parent

Result = TypeVar("Result")

HEADLESS_ENV = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "LEEWAY_PRESENT": "software",
}
"""With these in its environment, the game needs no display and makes no sound."""


def in_new_process(work: Callable[[Setup], Result], setup: Setup) -> Result:
    with ProcessPoolExecutor(1, get_context("spawn"), _start_worker) as pool:
        return pool.submit(work, setup).result()


def _start_worker() -> None:
    end_with_parent()
    os.environ.update(HEADLESS_ENV)
