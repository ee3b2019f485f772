"""Flies one move. A pilot only chooses buttons, never more than two; the rules do the rest."""

from enum import Enum, auto
from typing import NamedTuple

from game.prover.atlas import Atlas
from game.prover.places import FOOTINGS, GRABBED, Kind, Place
from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT, UP
from game.sim.player.cable import target_for
from game.sim.units import HALF_WIDTH, TILE, UNIT
from game.sim.world import AIR, SPENT, Player, World

FULL = 1000
"""A hold that lasts until the top of the jump."""
WAY = {-1: LEFT, 0: 0, 1: RIGHT}

_LONGEST_FLIGHT = 420
_NEAR_ENOUGH = 5 * UNIT
_WELL_ON = HALF_WIDTH + 12 * UNIT
_ARRIVALS = ("spring", "fling", "goal")


class Act(Enum):
    GLIDE = auto()
    """Only steer: walk, run off an edge, or go on through the air."""
    JUMP = auto()
    DROP = auto()
    """Go down through a shelf, or wait for a block to crumble."""


class Gate(NamedTuple):
    """Keep to `x` until the feet have passed `y`, going down (1) or up (-1)."""

    x: int
    y: int
    way: int


class Move(NamedTuple):
    """How to get from one place to another."""

    act: Act
    aim: Place | None
    station: int = 0
    """Where on the place left behind the move begins, measured as if that had not moved."""
    heading: int = 0
    """The direction of the run-up, or 0 for none."""
    side: int = 0
    """The side of the aim to keep to until above it, or 0 to make straight for it."""
    hold: int = FULL
    land: int | None = None
    """Where on the aim to land, if not at its nearest."""
    via: Place | None = None
    """A prize to touch first."""
    detour: tuple[int, int] = (0, 0)
    """A direction to hold first, and for how many ticks. The cable waits as well."""
    gates: tuple[Gate, ...] = ()
    """What to steer through first, on a long fall or rise."""
    grab_at: int | None = None
    """The tick on which to grab, if not as soon as the aim can be had."""


class Flight(NamedTuple):
    worlds: list[World]
    """From the one before the first button to the last. Each player's `held` gives the buttons."""
    arrival: Place | None
    grabbed: int | None
    """The index of the world from which grab was pressed."""

    @property
    def end(self) -> World:
        return self.worlds[-1]

    @property
    def hurt(self) -> bool:
        return self.worlds[-1].players[0].away is not None


def steer(me: Player, x: int) -> int:
    """The direction that brings the robot to rest at `x`."""
    ahead = x - me.x - 3 * (me.vx + me.drift)
    return RIGHT if ahead > _NEAR_ENOUGH else LEFT if ahead < -_NEAR_ENOUGH else 0


def fly(atlas: Atlas, source: Place, world: World, move: Move) -> Flight:
    """Make a move from `world`, until the robot arrives somewhere, is hurt or has missed."""
    pilot = _Pilot(atlas, source, world, move)
    worlds = [world]
    arrival = None
    if not (move.act is Act.JUMP and world.players[0].held & JUMP):
        arrival = pilot.fly(worlds)
    return Flight(worlds, arrival, pilot.grabbed)


class _Pilot:
    def __init__(self, atlas: Atlas, source: Place, world: World, move: Move) -> None:
        self.atlas = atlas
        self.feel = atlas.rig.feel
        self.source = source
        self.move = move
        self.via = move.via
        me = world.players[0]
        self.start_y = me.y
        self.left = source.kind not in FOOTINGS
        """Whether the robot has been off the place it set out from."""
        self.running_off = move.act is Act.GLIDE and bool(move.heading) and not self.left
        self.dropping = move.act is Act.DROP
        self.holding = move.act is Act.JUMP
        self.jumped: int | None = None
        self.grabbed: int | None = None
        self.side = move.side
        self.gates = move.gates
        self.land = 0
        self.lowest: int | None = None
        """Feet that fall below this have missed."""
        if aim := move.aim:
            self.land = _landing(aim, move.land, aim.middle if aim.kind is Kind.ENEMY else me.x)
            if not move.via:
                self.lowest = aim.extent.bottom + self.feel.pinch + TILE // 2

    def fly(self, worlds: list[World]) -> Place | None:
        atlas, source, move, aim = self.atlas, self.source, self.move, self.move.aim
        world = worlds[0]
        idle = 0
        for age in range(_LONGEST_FLIGHT):
            before = world.players[0]
            world, events = atlas.rig.step(world, self._buttons(world, before, age))
            worlds.append(world)
            me = world.players[0]
            if self.via and world.is_gone(self.via.toy or 0):
                self.via = None
            if aim and aim.kind is Kind.PRIZE and world.is_gone(aim.toy or 0):
                return aim
            if me.away:
                return None
            for kind, _, _, _, toy, _ in events:
                if kind == "jump":
                    self.jumped = age
                elif toy is not None and (
                    kind in _ARRIVALS or (kind == "stomp" and aim and aim.toy == toy)
                ):
                    return atlas.place_of(toy, world.tick)
            if move.act is Act.JUMP and self.jumped is None:
                if age >= self.feel.buffer_ticks:
                    return None
                continue
            if me.cable and me.cable.phase != SPENT:
                continue

            idle = idle + 1 if me.x == before.x and (me.on != AIR or me.vy >= 0) else 0
            if atlas.has_wind and (wind := atlas.wind_at(me, aim or source)):
                self.left = True
                if wind is not source and not self.via and aim in (wind, None):
                    return wind
                if idle > 4 and age > 30 and me.vy < 2 * self.feel.gravity:
                    return None  # Hovering, and going nowhere.
            elif me.on == AIR:
                self.left = True
                if self.lowest is not None and me.y > self.lowest and me.vy > 0:
                    return None
            else:
                place = atlas.underfoot(world)
                fetched = move.via and not self.via
                if place and (self.left or fetched or place is not source):
                    return place
                if idle > 8 and not (world.awake or me.drop):
                    return None
        return None

    def _buttons(self, world: World, me: Player, age: int) -> int:
        move = self.move
        if self.dropping:
            if me.on != AIR:
                return DOWN if self.source.kind is not Kind.CRUMBLE else self._stay(me)
            self.dropping = False
        if self.holding and self.jumped is not None:
            self.holding = me.vy < 0 and age - self.jumped < move.hold
        jump = JUMP if self.holding else 0
        way = self._way(world, me, age)
        aim = move.aim
        if aim is None or self.via:
            return way | jump
        if aim.kind is Kind.ENEMY:  # However short the jump, the bounce is the full one.
            bouncing = me.on == AIR and me.vy >= 0 and not me.coyote
            return way | (JUMP if bouncing else jump)
        if aim.kind in GRABBED and self.grabbed is None:
            choice = self._choice(world, me, aim) if age >= move.detour[1] else None
            if age == move.grab_at or (move.grab_at is None and choice is not None):
                self.grabbed = age
                self.holding = self.holding and not choice
                return GRAB | (choice or jump or way)
        return way | jump

    def _stay(self, me: Player) -> int:
        return steer(me, self.move.station)

    def _way(self, world: World, me: Player, age: int) -> int:
        move = self.move
        if self.running_off:
            if me.on != AIR or me.y - self.start_y <= self.feel.pinch:
                return WAY[move.heading]
            self.running_off = False
        if age < move.detour[1]:
            return WAY[move.detour[0]]
        while self.gates and (me.y - self.gates[0].y) * self.gates[0].way > 0:
            self.gates = self.gates[1:]
        if self.gates:
            return steer(me, self.gates[0].x)
        if self.via:
            return steer(me, self.via.middle + self.via.shift(world.tick))
        aim = move.aim
        if aim is None:
            return WAY[move.heading] if move.land is None else steer(me, move.land)
        left, right, y = aim.at(world.tick + 4)
        if self.side:
            if me.y + min(3 * me.vy, 0) > y + self.feel.pinch:
                return steer(me, left - _NEAR_ENOUGH if self.side < 0 else right + _NEAR_ENOUGH)
            self.side = 0
        return steer(me, self.land + left - aim.left)

    def _choice(self, world: World, me: Player, aim: Place) -> int | None:
        """What to hold with grab so that it picks the aim: nothing, up or down. None if none do."""
        left, right, y = aim.at(world.tick)
        if not (left <= me.x <= right and me.y <= y) or me.held & GRAB:
            return None
        for choice in (0, UP, DOWN):
            found = target_for(self.atlas.level, self.feel, world, me._replace(held=choice))
            if found == aim.toy:
                return choice
            if found is None:
                break
        return None


def _landing(aim: Place, wish: int | None, x: int) -> int:
    if aim.kind in (*GRABBED, Kind.PRIZE) or (aim.moves and wish is None):
        return aim.middle
    return aim.inside(x if wish is None else wish, _WELL_ON)
