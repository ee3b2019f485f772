"""Which worlds a search counts as the same: coarsely as a place, and finely as a cell."""

from bisect import bisect
from collections.abc import Hashable
from math import lcm
from typing import NamedTuple

from game.prover.progress import Progress, changed, lasting, mask, nearby
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.tick import bits
from game.sim.toy import Matters
from game.sim.track import Track
from game.sim.units import BODY_HEIGHT, BODY_WIDTH, HALF_WIDTH, TILE, Box, Point, length
from game.sim.world import AIR, FLOOR, World

COLUMN = BODY_WIDTH
"""Two robots in one column cannot have a wall between them."""
BEAT = 24
"""Moments this many ticks apart are told apart."""
REACH = 8 * TILE
"""About as far as one move goes."""
LONGEST_CYCLE = 2400
"""Toys that take longer than this to repeat together are watched for the longest one's period."""
_BEYOND_REACH = 6 * TILE
"""A change counts from this much further, since a toy may have been sent on ahead."""
_PATCH_BITS = 13
_RISES = (-1500, -600, 600)
"""Vertical speeds that divide a high throw from a low one, a hover and a fall."""


class Stance(NamedTuple):
    """Where a robot is, and on what."""

    via: int
    """The toy that it stands on or was just thrown by, or else `FLOOR` or `AIR`."""
    column: int
    row: int
    """On a toy that moves, the column counts from the toy, and the row is a stage of its track."""
    manner: Hashable = None
    """For a robot that is not on its feet, its mode, how it is rising, and which way if flung."""


class PlaceKey(NamedTuple):
    stance: Stance
    progress: Progress


class Clocks(dict[Point, int]):
    """For each patch, the ticks in which whatever could reach a robot within `margin` repeats."""

    def __init__(self, level: Level, margin: int, cable: int = 0) -> None:
        """A toy that can be grabbed counts from `cable` further."""
        self._level, self._margin, self._cable = level, margin, cable

    def at(self, x: int, y: int) -> int:
        return self[x >> _PATCH_BITS, y >> _PATCH_BITS]

    def __missing__(self, patch: Point) -> int:
        (x, y), side = (each << _PATCH_BITS for each in patch), 1 << _PATCH_BITS
        area = Box(x - HALF_WIDTH, y - BODY_HEIGHT, x + side + HALF_WIDTH, y + side)
        area = area.grown(self._margin)
        toys = (self._level.toys[index] for index in self._level.toys_in(area.grown(self._cable)))
        periods = [toy.period for toy in toys if toy.grabbable or toy.extent.overlaps(area)]
        cycle = lcm(*periods)
        self[patch] = found = cycle if cycle <= LONGEST_CYCLE else max(periods)
        return found


class Places:
    """Sorts the worlds of one level."""

    def __init__(self, level: Level, feel: Feel, first: World) -> None:
        self.level = level
        self.usual_mode = first.players[0].mode
        self.holding_modes: set[str] = set()
        """Those seen to hold a robot up though it presses nothing, as water does."""
        self._as_it_began = {first.progress, first.players[0].progress}
        self.clocks_touching = Clocks(level, TILE // 2)
        self.clocks_in_grasp = Clocks(level, TILE // 2, feel.cable_range)
        self.clocks_in_reach = Clocks(level, REACH)
        self.masks = {matters: mask(level, matters) for matters in Matters}
        self._stage_ticks = {
            index: _stage_ticks(toy.track) for index, toy in enumerate(level.toys) if toy.period > 1
        }

    def stance(self, world: World, thrown_by: int = AIR) -> Stance:
        me = world.players[0]
        via = thrown_by if me.on == AIR else max(me.on, FLOOR)
        manner: Hashable = None
        if me.on == AIR:
            manner = me.mode, me.mode not in self.holding_modes and bisect(_RISES, me.vy)
            if via >= 0 and self.level.toys[via].grabbable:
                manner = manner, me.vx + me.drift > 0
        if via >= 0 and (toy := self.level.toys[via]).track.period > 1:
            across = (me.x - toy.box_in(world, via).centre[0] + TILE) // (2 * TILE)
            stage = toy.time(world) % toy.track.period // self._stage_ticks[via]
            return Stance(via, across if me.grounded else 0, stage, manner)
        if via == AIR:
            rows = 2 if me.mode in self.holding_modes else 3
            return Stance(via, me.x // (2 * COLUMN), me.y // (rows * TILE), manner)
        return Stance(via, me.x // COLUMN, me.y // TILE, manner)

    def into_stage(self, world: World, stance: Stance) -> int:
        """For a robot on a toy that moves, the ticks since that stage of its track began."""
        if stance.via < 0 or (period := self.level.toys[stance.via].track.period) == 1:
            return 0
        return self.level.toys[stance.via].time(world) % period % self._stage_ticks[stance.via]

    def key(self, world: World, thrown_by: int = AIR) -> PlaceKey:
        progress = lasting(self.level, world)
        progress |= {world.progress, world.players[0].progress} - self._as_it_began
        return PlaceKey(self.stance(world, thrown_by), progress | self.changes(world))

    def changes(self, world: World) -> Progress:
        """The part of its progress that matters only nearby."""
        if not self.masks[Matters.NEARBY]:
            return frozenset()
        return nearby(self.level, world, in_reach(world).grown(_BEYOND_REACH))

    def is_beside_a_change(self, world: World) -> bool:
        """Whether a short jump would meet a toy that matters nearby, and is not as it began."""
        me, toys = world.players[0], self.level.toys
        area = Box.centred(me.x, me.y - BODY_HEIGHT, 6 * TILE, 10 * TILE)
        indices = changed(self.level, world, Matters.NEARBY)
        return any(toys[index].box_in(world, index).overlaps(area) for index in indices)

    def is_unfolding(self, world: World) -> bool:
        """Whether a toy that may open a way is on the move by itself."""
        these, toys = self.masks[Matters.NEARBY], self.level.toys
        return any(these >> index & 1 and toys[index].roams for index in world.awake)

    def cell(self, world: World, grain: int) -> Hashable:
        """What tells apart two worlds in one place, with time counted in steps of `grain` ticks."""
        me = world.players[0]
        phase = world.tick % self.clocks_in_reach.at(me.x, me.y) // grain
        way = (me.vx > 300) - (me.vx < -300)
        return phase, way, self.spent(world), self.roused(world)

    def roused(self, world: World) -> tuple[Hashable, ...]:
        """What each toy is up to that moves by itself, and is only in the way."""
        these, toys = self.masks[Matters.BRIEFLY], self.level.toys
        indices = (index for index in world.awake if these >> index & 1 and toys[index].roams)
        return tuple(toys[index].progress(world, index) for index in indices)

    def restless(self, world: World) -> int:
        """The tick, for as long as a toy that matters is acting by itself; otherwise 0."""
        never = self.masks[Matters.NEVER]
        return world.tick if any(not never >> index & 1 for index in world.awake) else 0

    def spent(self, world: World) -> int:
        """The bits of the toys in reach that are gone, but might be back."""
        if not (gone := world.gone & self.masks[Matters.BRIEFLY]):
            return 0
        area = in_reach(world)
        return sum(1 << i for i in bits(gone) if self.level.toys[i].extent.overlaps(area))


def in_reach(world: World) -> Box:
    """What one move might come to."""
    me = world.players[0]
    return Box.centred(me.x, me.y, 2 * REACH, 2 * REACH)


def _stage_ticks(track: Track) -> int:
    """About how long the track takes to go two tiles."""
    speed = max(length(*track.velocity(tick)) for tick in range(0, track.period, 7))
    return min(max(2 * TILE // max(speed, 1), BEAT), 2 * BEAT + BEAT // 2)
