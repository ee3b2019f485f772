"""All the places in one level, for one feel, and which of them a robot is at."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from math import lcm

from game.prover.footings import fixed_footings, rides
from game.prover.places import Kind, Place
from game.prover.rig import Rig
from game.sim.grid import Grid
from game.sim.toys.door import Door
from game.sim.toys.enemy import Enemy
from game.sim.toys.fan import Fan
from game.sim.toys.goal import Goal
from game.sim.toys.key import Key
from game.sim.toys.parcel import Parcel
from game.sim.toys.ring import Ring
from game.sim.toys.spring import Spring
from game.sim.track import STILL
from game.sim.units import BODY_HEIGHT, HALF_HEIGHT, HALF_WIDTH, TILE, Box, body_box, length
from game.sim.world import AIR, Player, World

LONGEST_CYCLE = 2400
"""Things that take longer than this to repeat together are watched for only this long."""
_STAGE_LENGTH = 5 * TILE // 2
_SHORTEST_STAGE = 40
_MOST_STAGES = 16


class Atlas:
    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.level = rig.level
        self.places = [*fixed_footings(rig), *rides(rig), *self._toys()]
        self.goals = [place for place in self.places if place.kind is Kind.GOAL]
        self.has_wind = any(place.kind is Kind.WIND for place in self.places)
        self.of_toy: dict[int, list[Place]] = defaultdict(list)
        self._at_height: dict[int, list[Place]] = defaultdict(list)
        for place in self.places:
            if place.toy is None:
                self._at_height[place.y].append(place)
            elif place.kind is not Kind.PARCEL:
                self.of_toy[place.toy].append(place)
        self._grid = Grid(place.extent for place in self.places)
        self._side_fans = [t for t in self.level.toys if isinstance(t, Fan) and t.direction[0]]
        self._side_fan_grid = Grid(fan.extent for fan in self._side_fans)
        self._moving = [toy for toy in self.level.toys if toy.track is not STILL]
        self._moving_grid = Grid(toy.extent for toy in self._moving)

    def places_in(self, area: Box) -> list[Place]:
        return [self.places[index] for index in self._grid.within(area)]

    def underfoot(self, world: World) -> Place | None:
        """The footing that the robot stands on."""
        me = world.players[0]
        if me.on == AIR:
            return None
        if me.on in self.of_toy:
            return self.place_of(me.on, world.tick)
        return self.footing_at(me.x, me.y)

    def place_of(self, toy: int, tick: int) -> Place | None:
        """The place that a toy is at a tick."""
        return next((place for place in self.of_toy[toy] if place.lasts_at(tick)), None)

    def footing_at(self, x: int, y: int) -> Place | None:
        for place in self._at_height.get(y, ()):
            if place.left <= x <= place.right:
                return place
        return None

    def wind_at(self, me: Player, favourite: Place | None) -> Place | None:
        """The updraught that the robot is in: `favourite`, if that is one of several."""
        if not self.level.robot_patches.near(me.x, me.y).winds:
            return None
        here = self.places_in(Box(me.x, me.y, me.x, me.y))
        winds = [place for place in here if place.kind is Kind.WIND]
        return favourite if favourite in winds else next(iter(winds), None)

    def origin(self, world: World) -> Place:
        """The place at which play begins in this world."""
        me = world.players[0]
        return self.underfoot(world) or Place(Kind.ORIGIN, me.x, me.x, me.y, world=world)

    def prize(self, index: int) -> Place:
        """Any toy, as something to touch."""
        toy, feel = self.level.toys[index], self.rig.feel
        margin = 0 if bool(toy.harm_radius) else feel.pickup_margin
        if toy.name == "gem":
            margin = max(margin, feel.magnet_radius - toy.box.width // 2)
        return self._touching(Kind.PRIZE, index, toy.box.grown(margin))

    def is_sheltered(self, world: World) -> bool:
        """Whether the robot could wait where it is for ever."""
        place = self.underfoot(world)
        if place is None or not place.restful:
            return False
        me = world.players[0]
        area = bodies_in(place.extent) if place.moves else body_box(me.x, me.y).grown(TILE // 4)
        toys = self.level.toys
        return not any(
            bool(toys[i].harm_radius) and toys[i].track is not STILL and not world.is_gone(i)
            for i in self.level.toys_in(area)
        )

    def cycle(self, worlds: list[World], *places: Place | None) -> int:
        """Ticks until these places, and all that moves near this path, repeat. 1 if none moves."""
        xs = [world.players[0].x for world in worlds]
        ys = [world.players[0].y for world in worlds]
        periods = self._periods(Box(min(xs), min(ys), max(xs), max(ys)))
        return common_cycle(periods + [place.track.period for place in places if place])

    def cycle_at(self, x: int, y: int) -> int:
        """Ticks until all that moves near these feet repeats."""
        return common_cycle(self._periods(Box(x, y, x, y)))

    def breeze(self, area: Box) -> int:
        """The most that sideways wind could add to a run in `area`."""
        return sum(self._side_fans[index].power for index in self._side_fan_grid.within(area))

    def locks_in(self, area: Box) -> int:
        """The bits of the keys that could make a difference in `area`."""
        bits = 0
        for index in self.level.toys_in(area) if self.level.key_bits else ():
            if isinstance(toy := self.level.toys[index], Door | Key):
                bits |= self.level.key_bits.get(toy.lock, 0)
        return bits

    def keys_held(self, world: World) -> int:
        """The bits of every key to a lock that the robot can open."""
        return sum(bits for bits in self.level.key_bits.values() if bits & world.gone)

    def _periods(self, feet: Box) -> list[int]:
        area = bodies_in(feet).grown(TILE // 4)
        return [self._moving[index].track.period for index in self._moving_grid.within(area)]

    def _toys(self) -> Iterator[Place]:
        feel = self.rig.feel
        for index, toy in enumerate(self.level.toys):
            box = toy.box
            if isinstance(toy, Goal):
                yield self._touching(Kind.GOAL, index, box)
            elif isinstance(toy, Spring):
                left, right = box.left - HALF_WIDTH, box.right + HALF_WIDTH
                yield Place(Kind.SPRING, left, right, box.bottom, index, toy.track, box.top)
            elif isinstance(toy, Enemy):
                wide = box.grown(HALF_WIDTH + feel.stomp_margin)
                y = box.centre[1] if feel.stomp_first else box.top
                enemy = Place(Kind.ENEMY, wide.left, wide.right, y, index, toy.track, solid=True)
                yield from _in_stages(enemy) if toy.name == "flyer" else [enemy]
            elif isinstance(toy, Ring | Parcel):
                x, y = box.centre if isinstance(toy, Ring) else (box.centre[0], box.top)
                feet = Box(x, y, x, y).moved(0, HALF_HEIGHT).grown(feel.cable_range)
                kind = Kind.RING if isinstance(toy, Ring) else Kind.PARCEL
                hook = Place(kind, feet.left, feet.right, feet.bottom, index, toy.track, feet.top)
                yield from _in_stages(hook) if kind is Kind.RING else [hook]
            elif isinstance(toy, Fan) and toy.direction[1]:
                yield from self._winds(index, toy.extent)

    def _touching(self, kind: Kind, index: int, box: Box) -> Place:
        left, right, track = box.left, box.right, self.level.toys[index].track
        low = box.bottom + BODY_HEIGHT
        return Place(kind, left - HALF_WIDTH, right + HALF_WIDTH, low, index, track, box.top)

    def _winds(self, index: int, wind: Box) -> Iterator[Place]:
        """Wind blows through floors, so one fan can make several places."""
        x, rung = wind.centre[0], TILE // 4
        heights = range(wind.top, wind.bottom + BODY_HEIGHT + 1, rung)
        for blocked, run in groupby(heights, lambda y: bool(self.level.solids_in(body_box(x, y)))):
            if not blocked:
                ys = list(run)
                left, right = wind.left - HALF_WIDTH, wind.right + HALF_WIDTH
                yield Place(Kind.WIND, left, right, ys[-1] - 1, index, top=ys[0] + 1)


def _in_stages(place: Place) -> list[Place]:
    """A place that travels far, cut into the stages of its journey.

    A robot cannot stay on a ring or a flyer, so it must leave from about where it arrived.
    """
    track = place.track
    travelled = sum(length(*track.velocity(tick)) for tick in range(0, track.period, 4)) * 4
    stages = min(travelled // _STAGE_LENGTH, track.period // _SHORTEST_STAGE, _MOST_STAGES)
    if stages <= 2:
        return [place]
    starts = [track.period * stage // stages for stage in range(stages + 1)]
    return [replace(place, spell=(first, end - first)) for first, end in pairwise(starts)]


def bodies_in(feet: Box) -> Box:
    """All that is covered by bodies with their feet in a box."""
    return Box(feet.left - HALF_WIDTH, feet.top - BODY_HEIGHT, feet.right + HALF_WIDTH, feet.bottom)


def common_cycle(periods: list[int]) -> int:
    together = lcm(*periods)
    return together if together <= LONGEST_CYCLE else max(LONGEST_CYCLE, *periods)
