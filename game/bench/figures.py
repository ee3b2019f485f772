"""What a part of the benchmark is told, and what it reports."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

Clock = Callable[[], float]


class Setup(NamedTuple):
    """The levels to play, and whether to count the processor's time rather than the wall's."""

    levels: tuple[Path, ...]
    processor_time: bool = False

    @property
    def clock(self) -> Clock:
        return time.process_time if self.processor_time else time.perf_counter

    @property
    def frame_clock(self) -> Clock:
        """A frame does not wait for what another core gets ready, so that is not counted."""
        return time.thread_time if self.processor_time else time.perf_counter


class Figure(NamedTuple):
    """One measurement. It has no `value` if it could not be taken here, and `note` says why."""

    key: str
    what: str
    value: float | None
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def met(self) -> bool | None:
        """Whether it reaches its target, if it has both a value and a target."""
        if self.value is None:
            return None
        if self.at_most is not None:
            return self.value <= self.at_most
        return None if self.at_least is None else self.value >= self.at_least
