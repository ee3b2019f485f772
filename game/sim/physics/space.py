"""What is where in a level: in any area, or near a body of any size."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.sim.feel import MAX_MAGNET, MAX_PINCH
from game.sim.grid import Grid
from game.sim.toy import Toy
from game.sim.units import MAX_STEP, TILE, UNIT, Box, Point
from game.sim.world import AIR, FLOOR, SHELF

Zone = tuple[int, int, int, int, int]
"""Left, top, right, bottom and owner: a box grown by a body's size. The body overlaps the box
exactly when its feet are strictly inside the zone, so testing one takes two chained comparisons.
The owner is a toy's index, or `FLOOR`. Plain tuples unpack faster than named ones."""

ShelfZone = tuple[int, int, int, int, int, int]
"""The left, right and top of a shelf as a zone, its owner, and its move this tick."""

PATCH_BITS = 13
"""A patch is a square whose side is 2 to this power: about a tile and a half."""
_MOST_PATCHES = 20_000
_REACH = MAX_STEP + MAX_PINCH * UNIT + TILE // 4
"""More than a body can be moved and nudged along one axis in a tick."""
_FAR = 10**12


class Space:
    """Ground and toys, filed by place. A toy is known everywhere by its index in `toys`.

    It spans (0, 0) to (`width`, `height`). Its sides are walls and its top is open.
    """

    def __init__(
        self,
        width: int,
        height: int,
        solids: Iterable[Box],
        shelves: Iterable[Box],
        toys: Iterable[Toy],
    ) -> None:
        self.width = width
        self.height = height
        self.solids = tuple(solids)
        self.shelves = tuple(shelves)
        self.toys = tuple(toys)
        self._walls = (Box(-_FAR, -_FAR, 0, _FAR), Box(width, -_FAR, _FAR, _FAR))
        self._solid_grid = Grid(self.solids)
        self._shelf_grid = Grid(self.shelves)
        self._toy_grid = Grid(toy.extent for toy in self.toys)
        self._patches: dict[Point, Patches] = {}
        self._grabbable: dict[tuple[int, int, int], list[int]] = {}

    def solids_in(self, area: Box) -> list[Box]:
        """The plain solids that overlap `area`, the map's side walls included."""
        walls = [wall for wall in self._walls if wall.overlaps(area)]
        return walls + [self.solids[index] for index in self._solid_grid.within(area)]

    def shelves_in(self, area: Box) -> list[Box]:
        """The fixed shelves that overlap `area`."""
        return [self.shelves[index] for index in self._shelf_grid.within(area)]

    def toys_in(self, area: Box) -> list[int]:
        """The toys that are ever in `area`."""
        return self._toy_grid.within(area)

    def walls_in(self, area: Box, gone: int = 0) -> list[Box]:
        """All that is solid in `area` now, ground and toys alike."""
        there = (self.toys[index] for index in self.toys_in(area) if not gone >> index & 1)
        return self.solids_in(area) + [toy.box for toy in there if toy.solid]

    def grabbable_near(self, x: int, y: int, reach: int) -> list[int]:
        """The grabbable toys that might ever be within `reach` of a point."""
        key = column, row, _ = x >> PATCH_BITS, y >> PATCH_BITS, reach
        if key not in self._grabbable:
            if len(self._grabbable) >= _MOST_PATCHES:
                self._grabbable.clear()
            nearby = self.toys_in(_patch(column, row).grown(reach + 1))
            self._grabbable[key] = [index for index in nearby if self.toys[index].grabbable]
        return self._grabbable[key]

    def patches(self, width: int, height: int) -> "Patches":
        """This space as a body of that size meets it."""
        if (width, height) not in self._patches:
            self._patches[width, height] = Patches(self, width, height)
        return self._patches[width, height]


class Timetable(dict[int, ShelfZone]):
    """A moving shelf's zone at each tick of its period, worked out when first asked for."""

    __slots__ = ("_half_width", "_index", "_toy", "period")

    def __init__(self, toy: Toy, index: int, half_width: int) -> None:
        self._toy, self._index, self._half_width = toy, index, half_width
        self.period = toy.track.period

    def __missing__(self, moment: int) -> ShelfZone:
        box, move = self._toy.box_at(moment), self._toy.track.velocity(moment)
        self[moment] = found = _shelf_zone(box, self._half_width, self._index, *move)
        return found


@dataclass(frozen=True, slots=True)
class Near:
    """All that could matter to a body whose feet are in one patch."""

    solids: tuple[Zone, ...]
    shelves: tuple[ShelfZone, ...]
    vanishing: tuple[Zone, ...]
    """Solids that may be gone."""
    moving: tuple[Timetable, ...]
    """Shelves that are toys."""
    winds: tuple[tuple[Zone, Point], ...]
    touchable: tuple[Zone, ...]
    """Where each toy might be touched at some tick, under the most generous feel."""

    def solids_now(self, gone: int) -> tuple[Zone, ...]:
        return self.solids + tuple([each for each in self.vanishing if not gone >> each[4] & 1])

    def shelves_now(self, tick: int) -> tuple[ShelfZone, ...]:
        return self.shelves + tuple([each[tick % each.period] for each in self.moving])

    def wind_at(self, x: int, y: int) -> Point:
        """The sum of the sideways winds at feet there, and the strongest upward one."""
        across = lift = 0
        for (left, top, right, bottom, _), (dx, dy) in self.winds:
            if left < x < right and top < y < bottom:
                across += dx
                lift = max(lift, -dy)
        return across, lift

    def footing(self, x: int, y: int, tick: int, gone: int = 0) -> int:
        """What feet placed at (x, y) are on: a value for `Player.on`."""
        for left, top, right, _, owner in self.solids_now(gone):
            if top == y and left < x < right:
                return owner
        for left, right, top, owner, _, _ in self.shelves_now(tick):
            if top == y and left < x < right:
                return owner
        return AIR


class Patches(dict[Point, Near]):
    """What is near each patch, by its column and row, worked out when first asked for."""

    __slots__ = ("_half_width", "_height", "_space", "_timetables")

    def __init__(self, space: Space, width: int, height: int) -> None:
        self._space, self._half_width, self._height = space, width // 2, height
        self._timetables: dict[int, Timetable] = {}

    def near(self, x: int, y: int) -> Near:
        """What is near feet at (x, y)."""
        return self[x >> PATCH_BITS, y >> PATCH_BITS]

    def __missing__(self, patch: Point) -> Near:
        if len(self) >= _MOST_PATCHES:
            self.clear()
        space, half, feet = self._space, self._half_width, _patch(*patch)
        bodies = Box(feet.left - half, feet.top - self._height, feet.right + half, feet.bottom)
        reach = bodies.grown(_REACH)
        solids = [self._zone(box, FLOOR) for box in space.solids_in(reach)]
        shelves = [_shelf_zone(box, half, SHELF, 0, 0) for box in space.shelves_in(reach)]
        vanishing: list[Zone] = []
        moving, winds, touchable = [], [], []
        for index in space.toys_in(bodies.grown(max(_REACH, MAX_MAGNET * UNIT))):
            toy = space.toys[index]
            if toy.solid:
                (vanishing if toy.vanishes else solids).append(self._zone(toy.box, index))
            if toy.shelf:
                moving.append(self._timetables.setdefault(index, Timetable(toy, index, half)))
            if any(toy.wind):
                winds.append((self._zone(toy.extent, index), toy.wind))
            area = toy.extent.grown(toy.notices * UNIT)
            if toy.touches_robots() and area.overlaps(bodies):
                touchable.append(self._zone(area, index))
        self[patch] = near = Near(
            tuple(solids),
            tuple(shelves),
            tuple(vanishing),
            tuple(moving),
            tuple(winds),
            tuple(touchable),
        )
        return near

    def _zone(self, box: Box, owner: int) -> Zone:
        half = self._half_width
        return box.left - half, box.top, box.right + half, box.bottom + self._height, owner


def _patch(column: int, row: int) -> Box:
    side = 1 << PATCH_BITS
    return Box(0, 0, side, side).moved(column * side, row * side)


def _shelf_zone(box: Box, half_width: int, owner: int, dx: int, dy: int) -> ShelfZone:
    return box.left - half_width, box.right + half_width, box.top, owner, dx, dy
