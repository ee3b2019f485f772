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
        for index, rect in enumerate(self.rects):
            columns, rows = _span(rect)
            if len(columns) * len(rows) > _MOST_BUCKETS:
                self._everywhere.append(index)
                continue
            for bucket in product(columns, rows):
                self._buckets[bucket].append(index)

    def touching(self, view: pygame.Rect) -> list[int]:
        """The indexes of the rectangles that overlap `view`, in order."""
        near = set(self._everywhere)
        for bucket in product(*_span(view)):
            near.update(self._buckets.get(bucket, ()))
        return sorted(index for index in near if view.colliderect(self.rects[index]))
