"""The order in which new places are explored: the least familiar first."""

from collections.abc import Hashable
from enum import IntEnum
from heapq import heappop, heappush

from game.prover.graph import Place
from game.prover.places import Stance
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
    """New ground is taken in turn. Old ground is taken newest first, as the way on is likeliest
    to be where the robot has only just got to."""

    def __init__(self) -> None:
        self._seen: set[Hashable] = set()
        self._found: dict[Stance, int] = {}
        """The number of the first place at each stance."""
        self._heaps: list[list[tuple[int, int, int, Place]]] = [[] for _ in News]
        self.news: dict[Place, News] = {}
        self.stages: dict[Place, Hashable] = {}
        """What a place shares with those that differ from it only in the toys nearby."""

    def add(self, place: Place, changes: Progress) -> None:
        """`changes` is the part of its progress that matters only nearby."""
        stance, progress = place.key
        staged = stance, progress - changes
        pairs = {(staged, each) for each in changes or [None]}
        if stance not in self._found:
            news = News.STANCE
        elif staged not in self._seen:
            news = News.STAGE
        else:
            news = News.MIXTURE if pairs <= self._seen else News.CHANGE
        self._seen |= {staged, *pairs}
        self.news[place], self.stages[place] = news, staged
        found = self._found.setdefault(stance, place.number)
        turn = {News.STANCE: 0, News.MIXTURE: 2}.get(news, 1)
        heappush(self._heaps[news], (turn, -found if turn else 0, place.number, place))

    def first(self, most: News) -> Place | None:
        """The next place to explore, of those that are no more familiar than `most`."""
        heaps = self._heaps[: most + 1]
        for heap in heaps:
            while heap and heap[0][-1].explored:
                heappop(heap)
        heads = [heap[0] for heap in heaps if heap]
        return min(heads)[-1] if heads else None
