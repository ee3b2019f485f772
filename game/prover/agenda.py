"""The order in which new places are explored: the least familiar first."""

from collections.abc import Hashable
from enum import IntEnum
from heapq import heappop, heappush

from game.prover.graph import Place
from game.prover.progress import Progress


class News(IntEnum):
    """What is new about a place."""

    STANCE = 0
    """The robot has never been here."""
    STAGE = 1
    """It has, but not with this much opened or worn."""
    CHANGE = 2
    """It has, but not with one of the toys nearby as it is now."""
    MIXTURE = 3
    """Only how those toys are combined. There can be no end of these."""


class Agenda:
    def __init__(self) -> None:
        self._seen: set[Hashable] = set()
        self._heap: list[tuple[News, int, Place]] = []
        self.news: dict[Place, News] = {}
        self.stages: dict[Place, Hashable] = {}
        """What a place shares with those that differ from it only in the toys nearby."""

    def add(self, place: Place, changes: Progress) -> None:
        """`changes` is the part of its progress that matters only nearby."""
        stance, progress = place.key
        staged = stance, progress - changes
        pairs = {(staged, each) for each in changes or [None]}
        if stance not in self._seen:
            news = News.STANCE
        elif staged not in self._seen:
            news = News.STAGE
        else:
            news = News.MIXTURE if pairs <= self._seen else News.CHANGE
        self._seen |= {stance, staged, *pairs}
        self.news[place], self.stages[place] = news, staged
        heappush(self._heap, (news, place.number, place))

    def has(self, most: News) -> bool:
        """Whether a place is left that is no more familiar than `most`."""
        while self._heap and self._heap[0][2].explored:
            heappop(self._heap)
        return bool(self._heap) and self._heap[0][0] <= most

    def pop(self) -> Place:
        return heappop(self._heap)[2]
