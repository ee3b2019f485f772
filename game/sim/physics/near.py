"""What is near a body of one size, worked out once for each patch of the level."""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from game.sim.feel import MAX_MAGNET, MAX_NUDGE
from game.sim.physics.space import MOST_PATCHES, PATCH_BITS, Space, patch_box
from game.sim.physics.zones import Ground, ShelfZone, SlopeZone, Zone
from game.sim.slope import Part, Slope
from game.sim.toy import Toy
from game.sim.units import MAX_STEP, TILE, UNIT, Box, Point
from game.sim.world import AIR, FLOOR, SHELF, Now

_REACH = MAX_STEP + MAX_NUDGE * UNIT + TILE // 4
"""More than a body can be moved and nudged along one axis in a tick."""
_FAR_OFF = 4 * TILE
_DEEP = 4 * TILE
"""Water is no different below this."""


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


class Wet(NamedTuple):
    """The water at a point."""

    depth: int
    flow: Point


@dataclass(frozen=True, slots=True)
class Near:
    """All that could matter to a body whose feet are in one patch, besides toys that stray in."""

    solids: tuple[Zone, ...]
    shelves: tuple[ShelfZone, ...]
    slopes: tuple[SlopeZone, ...]
    sloped_shelves: tuple[SlopeZone, ...]
    vanishing: tuple[Zone, ...]
    """Solids that may be gone."""
    moving: tuple[Timetable, ...]
    """Shelves that are toys."""
    resting: tuple[Zone, ...]
    """The places of solids that roam. Each is there unless it has a state."""
    shifting: tuple[int, ...]
    """Other solid toys and shelves, which must be asked where they are."""
    winds: tuple[tuple[Zone, Toy], ...]
    waters: tuple[int, ...]
    touchable: tuple[Zone, ...]
    """Where each toy might be touched at some tick, under the most generous feel."""
    toys: tuple[int, ...]
    eventful: bool
    """Whether anything shifts, or can be swum in or climbed."""
    plain: bool
    """Whether there is no slope, and nothing resting or shifting."""

    def solids_now(self, gone: int) -> tuple[Zone, ...]:
        return self.solids + tuple([each for each in self.vanishing if not gone >> each[4] & 1])

    def shelves_now(self, tick: int) -> tuple[ShelfZone, ...]:
        return self.shelves + tuple([each[tick % each.period] for each in self.moving])

    def wind_at(self, x: int, y: int, now: Now | None = None) -> tuple[int, int, int]:
        """The sum of the sideways winds at feet there, and the strongest upward and downward.

        Without `now`, every fan counts as running.
        """
        across = up = down = 0
        for (left, top, right, bottom, _), fan in self.winds:
            if left < x < right and top < y < bottom and (now is None or fan.is_running(now)):
                dx, dy = fan.wind
                across += dx
                up, down = max(up, -dy), max(down, dy)
        return across, up, down

    def footing(self, x: int, y: int, tick: int, gone: int = 0) -> int:
        """What feet placed at (x, y) are on, of all that is square and does not shift."""
        return _footing(Ground(self.solids_now(gone), self.shelves_now(tick)), x, y)


class Patches(dict[Point, Near]):
    """What is near each patch, by its column and row, worked out when first asked for."""

    __slots__ = ("_half_width", "_height", "_timetables", "space")

    def __init__(self, space: Space, width: int, height: int) -> None:
        self.space, self._half_width, self._height = space, width // 2, height
        self._timetables: dict[int, Timetable] = {}

    def near(self, x: int, y: int) -> Near:
        """What is near feet at (x, y)."""
        return self[x >> PATCH_BITS, y >> PATCH_BITS]

    def toys(self, now: Now, x: int, y: int) -> tuple[int, ...]:
        """The toys that may be near feet at (x, y), in order."""
        placed, strays = self.near(x, y).toys, now.strays.near(x, y)
        return tuple(sorted({*placed, *strays})) if strays else placed

    def ground(self, now: Now, x: int, y: int, but: Container[int] = ()) -> Ground:
        """What is solid near feet at (x, y) just now, `but` some toys that shift or roam."""
        near, toys, states = self.near(x, y), self.space.toys, now.states
        solids = near.solids_now(now.gone) if near.vanishing else near.solids
        if near.resting:
            solids += tuple([z for z in near.resting if z[4] not in states and z[4] not in but])
        for index in now.strays.near(x, y):
            if toys[index].solid and index not in but and toys[index].is_there(now, index):
                solids += (self._zone(toys[index].box_in(now, index), index),)
        shelves = near.shelves_now(now.clock()) if near.moving else near.shelves
        ground = Ground(solids, shelves, near.slopes, near.sloped_shelves)
        for index in near.shifting:
            toy = toys[index]
            if index not in but and toy.is_there(now, index):
                move = (0, 0) if toy.solid else toy.velocity(now, index)
                for part in toy.parts_in(now, index):
                    if part.left - _FAR_OFF < x < part.right + _FAR_OFF:
                        ground = self._added(ground, part, index, toy.solid, move)
        return ground

    def is_pressed(self, now: Now, x: int, y: int) -> bool:
        """Whether any solid that moves may be near feet at (x, y)."""
        toys = self.space.toys
        return bool(self.near(x, y).shifting) or any(toys[n].solid for n in now.strays.near(x, y))

    def footing(self, now: Now, x: int, y: int) -> int:
        """What feet placed at (x, y) are on: a value for `Player.on`."""
        return _footing(self.ground(now, x, y), x, y)

    def water(self, now: Now, x: int, y: int) -> Wet | None:
        """The water at a point within a body, if any. Pools that meet share the higher surface."""
        toys, surface, flow = self.space.toys, y, None
        pools = [(toys[index].box_in(now, index), index) for index in self.near(x, y).waters]
        for box, index in sorted(pools, key=lambda pool: -pool[0].top):
            if box.left <= x <= box.right and box.top <= surface <= box.bottom:
                dx, dy = toys[index].velocity(now, index)
                surface, flow = box.top, flow or (dx + toys[index].flow(now), dy)
        return flow and Wet(min(y - surface, _DEEP), flow)

    def __missing__(self, patch: Point) -> Near:
        if len(self) >= MOST_PATCHES:
            self.clear()
        space, half, feet = self.space, self._half_width, patch_box(*patch)
        bodies = Box(feet.left - half, feet.top - self._height, feet.right + half, feet.bottom)
        reach = bodies.grown(_REACH)
        fixed = Ground(
            tuple([self._zone(box, FLOOR) for box in space.solids_in(reach)]),
            tuple([_shelf_zone(box, half, SHELF, 0, 0) for box in space.shelves_in(reach)]),
            tuple([SlopeZone(each, half, self._height, FLOOR) for each in space.slopes_in(reach)]),
            tuple([SlopeZone(each, half, 0, SHELF) for each in space.sloped_shelves_in(reach)]),
        )
        indices = space.toys_in(bodies.grown(max(_DEEP, MAX_MAGNET * UNIT)))
        vanishing, moving, resting, shifting, winds, touchable = [], [], [], [], [], []
        for index in indices:
            toy = space.toys[index]
            if toy.solid and toy.roams:
                resting += [self._zone(toy.box, index)] * toy.box.overlaps(reach)
            elif (toy.solid or toy.shelf) and toy.extent.overlaps(reach):
                if toy.shifts:
                    shifting.append(index)
                elif toy.shelf:
                    moving.append(self._timetables.setdefault(index, Timetable(toy, index, half)))
                elif toy.vanishes:
                    vanishing.append(self._zone(toy.box, index))
                else:
                    for part in toy.parts:
                        if part.overlaps(reach):
                            fixed = self._added(fixed, part, index, solid=True)
            if any(toy.wind):
                winds.append((self._zone(toy.extent, index), toy))
            area = toy.extent.grown(toy.notices * UNIT)
            if toy.touches_robots() and area.overlaps(bodies):
                touchable.append(self._zone(area, index))
        waters = tuple([index for index in indices if space.toys[index].liquid])
        self[patch] = near = Near(
            *fixed,
            tuple(vanishing),
            tuple(moving),
            tuple(resting),
            tuple(shifting),
            tuple(winds),
            waters,
            tuple(touchable),
            tuple(indices),
            bool(shifting or waters) or any(space.toys[index].climbable for index in indices),
            not (fixed.slopes or fixed.sloped_shelves or resting or shifting),
        )
        return near

    def _added(
        self, ground: Ground, part: Part, owner: int, solid: bool, move: Point = (0, 0)
    ) -> Ground:
        solids, shelves, slopes, sloped_shelves = ground
        half = self._half_width
        if isinstance(part, Slope) and solid:
            slopes += (SlopeZone(part, half, self._height, owner),)
        elif isinstance(part, Slope):
            sloped_shelves += (SlopeZone(part, half, 0, owner, move),)
        elif solid:
            solids += (self._zone(part, owner),)
        else:
            shelves += (_shelf_zone(part, half, owner, *move),)
        return Ground(solids, shelves, slopes, sloped_shelves)

    def _zone(self, box: Box, owner: int) -> Zone:
        half = self._half_width
        return box.left - half, box.top, box.right + half, box.bottom + self._height, owner


def _shelf_zone(box: Box, half_width: int, owner: int, dx: int, dy: int) -> ShelfZone:
    return box.left - half_width, box.right + half_width, box.top, owner, dx, dy


def _footing(ground: Ground, x: int, y: int) -> int:
    for left, top, right, _, owner in ground.columns(x):
        if top == y and left < x < right:
            return owner
    for left, right, top, owner, _, _ in ground.shelves_at(x):
        if top == y and left < x < right:
            return owner
    return AIR
