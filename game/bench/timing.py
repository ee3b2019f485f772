"""Times toys side by side, so that whatever else the machine is doing slows them alike."""

from collections.abc import Callable, Sequence
from math import ceil
from statistics import median

import pygame

from game.bench.figures import Clock
from game.view.camera import SIZE


def timed(clock: Clock, work: Callable[[], object]) -> float:
    """The seconds that `work` takes."""
    began = clock()
    work()
    return clock() - began


def in_turns(clock: Clock, rounds: int, *works: Callable[[], object]) -> list[list[float]]:
    """Run each piece of work once a round, and return each one's times."""
    table = [[timed(clock, work) for work in works] for _ in range(rounds)]
    return [list(column) for column in zip(*table, strict=True)]


def ratio(times: Sequence[float], others: Sequence[float]) -> float:
    """The median ratio between times that were taken in the same round."""
    return median(time / other for time, other in zip(times, others, strict=True))


def percentile(times: Sequence[float], percent: float) -> float:
    """The least time that so many in a hundred are within."""
    return sorted(times)[max(ceil(len(times) * percent / 100) - 1, 0)]


class BlitTimer:
    """The unit of drawing: one plain opaque blit of the whole stage, at its fastest.

    SDL copies aligned and unaligned rows by different routines, and which is faster depends on
    the machine. Both are tried, each with its pixels already in the processor's caches.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._picture, self._stage = (pygame.Surface(SIZE, depth=32) for _ in range(2))
        self._picture.fill("orange")
        self._times: dict[int, list[float]] = {0: [], 1: []}

    def sample(self) -> None:
        """Take one more reading. Call it between the toys that it is to be compared with."""
        for left, times in self._times.items():
            self._stage.blit(self._picture, (left, 0))
            began = self._clock()
            self._stage.blit(self._picture, (left, 0))
            times.append(self._clock() - began)

    @property
    def seconds(self) -> float:
        return min(median(times) for times in self._times.values())
