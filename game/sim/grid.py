"""Finds what lies in an area without looking at the rest of the level."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from game.sim.units import TILE, Box, Point

_MOST_CELLS = 300
"""A box that would fill more cells than this is listed once, and tested by every search."""


class Grid:
    """Boxes, filed by the square cells, of side `cell`, that they cover."""

    def __init__(self, boxes: Iterable[Box], cell: int = 8 * TILE) -> None:
        self._side = cell
        self._boxes = tuple(boxes)
        self._cells: dict[Point, list[int]] = defaultdict(list)
        self._huge: list[int] = []
        for index, box in enumerate(self._boxes):
            columns, rows = _span(box, cell)
            if len(columns) * len(rows) > _MOST_CELLS:
                self._huge.append(index)
            else:
                for key in product(columns, rows):
                    self._cells[key].append(index)

    def within(self, area: Box) -> list[int]:
        """The indices, in order, of the boxes that overlap `area`."""
        columns, rows = _span(area, self._side)
        found = set(self._huge)
        if len(columns) * len(rows) > len(self._cells):
            found.update(range(len(self._boxes)))
        else:
            for key in product(columns, rows):
                found.update(self._cells.get(key, ()))
        return sorted(index for index in found if self._boxes[index].overlaps(area))


def _span(box: Box, side: int) -> tuple[range, range]:
    return (
        range(box.left // side, box.right // side + 1),
        range(box.top // side, box.bottom // side + 1),
    )
