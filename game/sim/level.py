"""A level as the rules see it: ground and things, and what is near any point."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from game.sim.feel import MAX_MAGNET, MAX_MARGIN, MAX_PINCH
from game.sim.grid import Grid
from game.sim.state import FLOOR, SHELF
from game.sim.things import (
    Conveyor,
    Crumble,
    Door,
    Enemy,
    Fan,
    Key,
    Platform,
    Ring,
    Sign,
    Thing,
)
from game.sim.units import BODY_HEIGHT, HALF_WIDTH, MAX_STEP, TILE, UNIT, Box, Point

Zone = tuple[int, int, int, int, int]
"""Left, top, right, bottom and owner. A body overlaps the box that a zone was made from exactly
when its feet are strictly inside the zone, so testing one takes two chained comparisons.
The owner is a thing's index, or `FLOOR`. Plain tuples unpack faster than named ones."""

Ledge = tuple[int, int, int, int, int, int]
"""The left, right and top of a shelf as a zone, its owner, and its move this tick."""

_PATCH_BITS = 13
_MOST_PATCHES = 20_000
_REACH = MAX_STEP + MAX_PINCH * UNIT + TILE // 4
"""More than a body can be moved and nudged along one axis in a tick."""
_FAR = 10**12


class Timetable(dict[int, Ledge]):
    """A platform's ledge at each tick of its period, worked out when first asked for."""

    __slots__ = ("_index", "_platform", "period")

    def __init__(self, platform: Platform, index: int) -> None:
        self._platform = platform
        self._index = index
        self.period = platform.track.period

    def __missing__(self, moment: int) -> Ledge:
        box, move = self._platform.box_at(moment), self._platform.track.velocity(moment)
        self[moment] = found = ledge(box, self._index, *move)
        return found


class Near(NamedTuple):
    """All that could matter to a body whose feet are in one small patch of the level."""

    solids: tuple[Zone, ...]
    shelves: tuple[Ledge, ...]
    blocks: tuple[Zone, ...]
    """Solids that can go away: doors and crumbling blocks."""
    platforms: tuple[Timetable, ...]
    fans: tuple[Fan, ...]
    touchable: tuple[Zone, ...]
    """Where each thing might be touched at some tick, under the most generous feel."""


class Level:
    """Everything about a level that never changes. Lengths are in hundredths of a unit.

    The map spans (0, 0) to (`width`, `height`). Its sides are walls and its top is open.
    A thing is known everywhere by its index in `things`.
    """

    def __init__(
        self,
        width: int,
        height: int,
        start: Point,
        solids: Iterable[Box] = (),
        shelves: Iterable[Box] = (),
        things: Iterable[Thing] = (),
    ) -> None:
        self.width = width
        self.height = height
        self.start = start
        self.solids = tuple(solids)
        self.shelves = tuple(shelves)
        self.things = tuple(things)
        self._walls = (Box(-_FAR, -_FAR, 0, _FAR), Box(width, -_FAR, _FAR, _FAR))
        self._solid_grid = Grid(self.solids)
        self._shelf_grid = Grid(self.shelves)
        self._thing_grid = Grid(thing.extent for thing in self.things)
        self._patches: dict[Point, Near] = {}
        self._timetables: dict[int, Timetable] = {}

    def starting_at(self, start: Point) -> "Level":
        """This level with its start moved, to try out one part of it. The digest is kept."""
        twin = copy(self)
        twin.start, twin.digest = start, self.digest
        return twin

    def solids_in(self, area: Box) -> list[Box]:
        """The plain solids that overlap `area`, the map's side walls included."""
        walls = [wall for wall in self._walls if wall.overlaps(area)]
        return walls + [self.solids[index] for index in self._solid_grid.within(area)]

    def shelves_in(self, area: Box) -> list[Box]:
        """The fixed shelves that overlap `area`."""
        return [self.shelves[index] for index in self._shelf_grid.within(area)]

    def things_in(self, area: Box) -> list[int]:
        """The things that are ever in `area`."""
        return self._thing_grid.within(area)

    def indices(self, kind: str) -> list[int]:
        """The things of one kind."""
        return [index for index, thing in enumerate(self.things) if thing.kind == kind]

    def near(self, x: int, y: int) -> Near:
        """What is near feet at (x, y). Each patch is worked out when first asked for."""
        patch = (x >> _PATCH_BITS, y >> _PATCH_BITS)
        near = self._patches.get(patch)
        if near is None:
            if len(self._patches) >= _MOST_PATCHES:
                self._patches.clear()
            near = self._patches[patch] = self._survey(*patch)
        return near

    @cached_property
    def enemy_bits(self) -> int:
        """The bits of `World.gone` that stand for stomped enemies."""
        return sum(1 << i for i, thing in enumerate(self.things) if isinstance(thing, Enemy))

    @cached_property
    def key_bits(self) -> dict[str, int]:
        """For each lock, the bits of `World.gone` that stand for its keys."""
        bits: dict[str, int] = {}
        for index, thing in enumerate(self.things):
            if isinstance(thing, Key):
                bits[thing.lock] = bits.get(thing.lock, 0) | 1 << index
        return bits

    @cached_property
    def digest(self) -> str:
        """A fingerprint of all that affects play. Redecorating does not change it."""
        facts = [self.width, self.height, self.start, _plain(self.solids), _plain(self.shelves)]
        facts += [thing.facts() for thing in self.things if not isinstance(thing, Sign)]
        return sha256(repr(facts).encode()).hexdigest()[:16]

    def _survey(self, column: int, row: int) -> Near:
        x, y, side = column << _PATCH_BITS, row << _PATCH_BITS, 1 << _PATCH_BITS
        bodies = Box(x - HALF_WIDTH, y - BODY_HEIGHT, x + side + HALF_WIDTH, y + side)
        reach = bodies.grown(_REACH)
        solids = [zone(box, FLOOR) for box in self.solids_in(reach)]
        shelves = [ledge(box, SHELF, 0, 0) for box in self.shelves_in(reach)]
        blocks, platforms, fans, touchable = [], [], [], []
        for index in self.things_in(bodies.grown(max(_REACH, MAX_MAGNET * UNIT))):
            match thing := self.things[index]:
                case Conveyor():
                    solids.append(zone(thing.box, index))
                case Platform():
                    platforms.append(self._timetables.setdefault(index, Timetable(thing, index)))
                case Fan():
                    fans.append(thing)
                case Ring() | Sign():
                    pass
                case _:
                    if isinstance(thing, Door | Crumble):
                        blocks.append(zone(thing.box, index))
                    margin = MAX_MAGNET if thing.kind == "gem" else MAX_MARGIN
                    if (area := thing.extent.grown(margin * UNIT)).overlaps(bodies):
                        touchable.append(zone(area, index))
        return Near(
            tuple(solids),
            tuple(shelves),
            tuple(blocks),
            tuple(platforms),
            tuple(fans),
            tuple(touchable),
        )


def zone(box: Box, owner: int) -> Zone:
    return box.left - HALF_WIDTH, box.top, box.right + HALF_WIDTH, box.bottom + BODY_HEIGHT, owner


def ledge(box: Box, owner: int, dx: int, dy: int) -> Ledge:
    return box.left - HALF_WIDTH, box.right + HALF_WIDTH, box.top, owner, dx, dy


def _plain(boxes: Iterable[Box]) -> list[tuple[int, ...]]:
    return sorted(map(tuple, boxes))
