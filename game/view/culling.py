"""Finds the few rectangles that are in view, however many the level has."""

from collections.abc import Iterable

from pygame import Rect

from game.sim.grid import Grid
from game.sim.units import UNIT, Box

_SPARE = 256
"""The grid is asked about this much more than the view, so that it is seldom asked."""


class Culler:
    """Rectangles in units. Those near the last view are remembered, since a camera moves slowly."""

    def __init__(self, rects: Iterable[Rect]) -> None:
        self.rects = list(rects)
        self._grid = Grid(map(box_of, self.rects))
        self._searched = Rect()
        self._near: list[int] = []
        self._near_rects: list[Rect] = []

    def within(self, area: Rect) -> list[int]:
        """Like `touching`, for an area that is not the view."""
        return self._grid.within(box_of(area))

    def touching(self, view: Rect) -> list[int]:
        """The indexes of the rectangles that overlap `view`, in order."""
        if not self._searched.contains(view):
            self._searched = view.inflate(2 * _SPARE, 2 * _SPARE)
            self._near = self._grid.within(box_of(self._searched))
            self._near_rects = [self.rects[index] for index in self._near]
        near = self._near
        return [near[hit] for hit in view.collidelistall(self._near_rects)]


def box_of(rect: Rect) -> Box:
    """A rectangle in units, as the simulation counts."""
    return Box(rect.left * UNIT, rect.top * UNIT, rect.right * UNIT, rect.bottom * UNIT)
