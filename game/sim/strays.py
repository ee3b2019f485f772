"""Files the toys that have left their places, so that those far away are never looked at."""

from itertools import product

from game.sim.table import Table
from game.sim.units import UNIT, Box, Point

_CELL_BITS = 16
"""A cell is a square whose side is 2 to this power: about twelve tiles."""
_MARGIN = 340 * UNIT
"""More than from a body's feet to anything that it could meet in a tick."""
_NOWHERE = range(0), range(0)


class Strays(Table[Point, tuple[int, ...]]):
    """The toys in or close to each cell."""

    __slots__ = ()

    def near(self, x: int, y: int) -> tuple[int, ...]:
        """Those that a body with its feet at (x, y) might meet, among others."""
        return self.get((x >> _CELL_BITS, y >> _CELL_BITS), ())

    def around(self, area: Box) -> set[int]:
        """Those in an area, among others."""
        columns, rows = _span(area)
        if len(columns) * len(rows) > len(self):
            cells = [cell for cell in self if cell[0] in columns and cell[1] in rows]
        else:
            cells = list(product(columns, rows))
        return {toy for cell in cells for toy in self.get(cell, ())}

    def refiled(self, toy: int, was: Box | None, now: Box | None) -> "Strays":
        """A copy in which a toy has moved. None stands for its own place."""
        old, new = (
            _span(was, _MARGIN) if was else _NOWHERE,
            _span(now, _MARGIN) if now else _NOWHERE,
        )
        if old == new:
            return self
        strays = Strays(self)
        for cell in product(*old):
            strays[cell] = tuple([each for each in strays[cell] if each != toy])
            if not strays[cell]:
                del strays[cell]
        for cell in product(*new):
            strays[cell] = tuple(sorted((*strays.get(cell, ()), toy)))
        return strays


def _span(box: Box, margin: int = 0) -> tuple[range, range]:
    left, top, right, bottom = box
    return (
        range(left - margin >> _CELL_BITS, (right + margin >> _CELL_BITS) + 1),
        range(top - margin >> _CELL_BITS, (bottom + margin >> _CELL_BITS) + 1),
    )
