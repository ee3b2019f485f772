"""Finds the few rectangles near the camera, however many the level has."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

import pygame

_SIDE = 512
_MOST_BUCKETS = 256
"""A rectangle that would be in more buckets than this is simply always considered."""


def _span(rect: pygame.Rect) -> tuple[range, range]:
    return (
        range(rect.left // _SIDE, rect.right // _SIDE + 1),
        range(rect.top // _SIDE, rect.bottom // _SIDE + 1),
    )


class Buckets:
    """Rectangles sorted into a coarse grid."""

    def __init__(self, rects: Iterable[pygame.Rect]) -> None:
        self.rects = list(rects)
        self._everywhere: list[int] = []
        self._buckets: dict[tuple[int, int], list[int]] = defaultdict(list)
        self._span: tuple[range, range] | None = None
        self._near: list[int] = []
        self._near_rects: list[pygame.Rect] = []
        for index, rect in enumerate(self.rects):
            columns, rows = _span(rect)
            if len(columns) * len(rows) > _MOST_BUCKETS:
                self._everywhere.append(index)
                continue
            for bucket in product(columns, rows):
                self._buckets[bucket].append(index)

    def touching(self, view: pygame.Rect) -> list[int]:
        """The indexes of the rectangles that overlap `view`, in order.

        Those near the last view are remembered, since a camera is slow to leave its buckets.
        """
        if (span := _span(view)) != self._span:
            near = set(self._everywhere)
            for bucket in product(*span):
                near.update(self._buckets.get(bucket, ()))
            self._span, self._near = span, sorted(near)
            self._near_rects = [self.rects[index] for index in self._near]
        return [self._near[hit] for hit in view.collidelistall(self._near_rects)]
