"""What is where in a level, in any area."""

from collections.abc import Callable, Iterable

from game.sim.grid import Grid
from game.sim.slope import Part, Slope, crosses, top_over
from game.sim.toy import Toy
from game.sim.units import Box, Point
from game.sim.world import Now

PATCH_BITS = 13
"""A patch is a square whose side is 2 to this power: about a tile and a half."""
MOST_PATCHES = 20_000
FAR = 10**12
"""How high and deep the map's side walls go."""


class Space:
    """Ground and toys, filed by place. A toy is known everywhere by its index in `toys`.

    It spans (0, 0) to (`width`, `height`). Its sides are walls and its top is open.
    """

    def __init__(
        self,
        width: int,
        height: int,
        solids: Iterable[Part],
        shelves: Iterable[Part],
        toys: Iterable[Toy],
    ) -> None:
        self.width = width
        self.height = height
        self.solids, self.slopes = _sorted_out(solids)
        self.shelves, sloped = _sorted_out(shelves)
        self.sloped_shelves = tuple(each for each in sloped if not each.steep)
        self.toys = tuple(toys)
        self._walls = (Box(-FAR, -FAR, 0, FAR), Box(width, -FAR, FAR, FAR))
        self._solid_grid = Grid(self.solids)
        self._shelf_grid = Grid(self.shelves)
        self._slope_grid = Grid(each.bounds for each in self.slopes)
        self._sloped_shelf_grid = Grid(each.bounds for each in self.sloped_shelves)
        self._toy_grid = Grid(toy.extent for toy in self.toys)
        self._found: dict[tuple[object, int, int, int], list[int]] = {}

    def solids_in(self, area: Box) -> list[Box]:
        """The square, plain solids that overlap `area`, the map's side walls included."""
        walls = [wall for wall in self._walls if wall.overlaps(area)]
        return walls + [self.solids[index] for index in self._solid_grid.within(area)]

    def shelves_in(self, area: Box) -> list[Box]:
        """The level, fixed shelves that overlap `area`."""
        return [self.shelves[index] for index in self._shelf_grid.within(area)]

    def slopes_in(self, area: Box) -> list[Slope]:
        """The plain slopes whose bounds overlap `area`."""
        return [self.slopes[index] for index in self._slope_grid.within(area)]

    def sloped_shelves_in(self, area: Box) -> list[Slope]:
        return [self.sloped_shelves[index] for index in self._sloped_shelf_grid.within(area)]

    def toys_in(self, area: Box) -> list[int]:
        """The toys whose extent overlaps `area`."""
        return self._toy_grid.within(area)

    def toys_about(self, now: Now, area: Box) -> list[int]:
        """Those, and any that have strayed into it."""
        placed = self.toys_in(area)
        if not now.strays:
            return placed
        strays = now.strays.around(area)
        return sorted({*placed, *(i for i in strays if self.toys[i].box_in(now, i).overlaps(area))})

    def walls_in(self, area: Box, now: Now) -> list[Part]:
        """All that is solid in `area` now, ground and toys alike."""
        parts: list[Part] = [*self.solids_in(area), *self.slopes_in(area)]
        for index in self.toys_about(now, area):
            toy = self.toys[index]
            if toy.solid and toy.is_there(now, index):
                parts += toy.parts_in(now, index)
        return [part for part in parts if part.overlaps(area)]

    def is_in_view(self, now: Now, eye: Point, target: Point) -> bool:
        """Whether nothing solid lies between two points."""
        walls = self.walls_in(Box.between(eye, target).grown(1), now)
        return not any(crosses(eye, target, wall) for wall in walls)

    def ground_at(self, now: Now, x: int, y: int, depth: int) -> int | None:
        """The first top, of a solid or a shelf, on the way from (x, y) down by `depth`."""
        line = Box(x - 1, y - 1, x + 1, y + depth + 1)
        parts = [*self.walls_in(line, now), *self.shelves_in(line), *self.sloped_shelves_in(line)]
        for index in self.toys_in(line):
            if self.toys[index].shelf:
                parts += self.toys[index].parts_in(now, index)
        tops = (top_over(part, x, x) for part in parts if part.left <= x <= part.right)
        return min((top for top in tops if y <= top <= y + depth), default=None)

    def grabbable_near(self, x: int, y: int, reach: int) -> list[int]:
        """The grabbable toys that might ever be within `reach` of a point."""
        return self._near(self._is_grabbable, x, y, reach)

    def _is_grabbable(self, index: int) -> bool:
        return self.toys[index].grabbable

    def _near(
        self, wanted: Callable[[int], bool], x: int, y: int, reach: int, bits: int = PATCH_BITS
    ) -> list[int]:
        key = _, column, row, _ = wanted, x >> bits, y >> bits, reach
        if key not in self._found:
            if len(self._found) >= MOST_PATCHES:
                self._found.clear()
            nearby = self.toys_in(patch_box(column, row, bits).grown(reach + 1))
            self._found[key] = list(filter(wanted, nearby))
        return self._found[key]


def patch_box(column: int, row: int, bits: int = PATCH_BITS) -> Box:
    side = 1 << bits
    return Box(0, 0, side, side).moved(column * side, row * side)


def _sorted_out(parts: Iterable[Part]) -> tuple[tuple[Box, ...], tuple[Slope, ...]]:
    every = tuple(parts)
    boxes = tuple([part for part in every if not isinstance(part, Slope)])
    return boxes, tuple([part for part in every if isinstance(part, Slope)])
