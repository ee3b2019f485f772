"""The parts of a level that are not ground, so that water can be poured round it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple
from weakref import proxy

from pygame import Rect
from pygame.typing import ColorLike

from game.sim.level import Level
from game.sim.slope import Slope
from game.sim.units import UNIT, Box
from game.view.canvas import Canvas, Point
from game.view.moment import rect_of
from game.view.scenery.slopes import as_slope

SQUARE = 448
"""It is worked out in squares of this size, as they are first seen."""
WEDGE = 112
"""The widest wedge. Software fills a box much faster than any other shape."""
_SQUARES_KEPT = 512


class Gap(NamedTuple):
    """A box, all of which is open or, beside a slope, only what is inside `corners`."""

    box: Rect
    corners: tuple[Point, ...] = ()


class OpenSpace:
    """It does not keep its level alive, so it can be remembered by that."""

    def __init__(self, level: Level) -> None:
        self._level = proxy(level)
        self._square = lru_cache(_SQUARES_KEPT)(self._work_out)

    def gaps(self, area: Rect) -> list[Gap]:
        columns = range(area.left // SQUARE, (area.right - 1) // SQUARE + 1)
        rows = range(area.top // SQUARE, (area.bottom - 1) // SQUARE + 1)
        squares = product(columns, rows) if area else ()
        return [gap for at in squares for gap in self._square(*at) if gap.box.colliderect(area)]

    def fill(self, canvas: Canvas, colour: ColorLike, area: Rect) -> None:
        """Paint what is open of an area, no pixel twice, so the colour may be see-through."""
        for box, corners in self.gaps(area.clip(canvas.view)):
            if corners:
                with canvas.clipped(box.clip(area)):
                    canvas.polygon(colour, corners)
            else:
                canvas.fill(colour, box.clip(area))

    def _work_out(self, column: int, row: int) -> list[Gap]:
        side = SQUARE * UNIT
        square = Box(0, 0, side, side).moved(column * side, row * side)
        slopes = self._level.slopes_in(square)
        ground = [*map(as_slope, self._level.solids_in(square)), *slopes]
        sides = {x for part in ground for x in part[:2] if square.left < x < square.right}
        sides.update(range(square.left, square.right, WEDGE * UNIT) if slopes else ())
        return [
            gap
            for left, right in pairwise(sorted({square.left, *sides, square.right}))
            for space in _between(ground, square._replace(left=left, right=right))
            for gap in _cut(space, square)
            if gap.box
        ]


def _between(ground: list[Slope], strip: Box) -> Iterator[Slope]:
    """The spaces down a strip, within which no piece of ground begins or ends."""
    left, top, right, bottom = strip
    ceiling = top, top
    spans = (
        ((part.top_at(left), part.top_at(right)), (part.bottom_at(left), part.bottom_at(right)))
        for part in ground
        if part.left <= left and right <= part.right
    )
    for floor, under in sorted(spans, key=lambda span: sum(span[0])):
        if floor[0] > ceiling[0] or floor[1] > ceiling[1]:
            yield Slope(left, right, *ceiling, *floor)
        ceiling = max(ceiling[0], under[0]), max(ceiling[1], under[1])
    yield Slope(left, right, *ceiling, bottom, bottom)


def _cut(space: Slope, square: Box) -> Iterator[Gap]:
    """A space as a plain box, with a wedge above and below it where the ground slants."""
    left, right, *heights = space
    ceiling, floor = max(heights[:2]), min(heights[2:])
    corners = tuple((x / UNIT, y / UNIT) for x, y in space.corners)
    bands = [(space.top, ceiling, corners), (ceiling, floor, ()), (floor, space.bottom, corners)]
    for top, bottom, shape in bands if ceiling <= floor else [(space.top, space.bottom, corners)]:
        top, bottom = max(top, square.top), min(bottom, square.bottom)
        if top < bottom:
            yield Gap(rect_of(Box(left, top, right, bottom)), shape)
