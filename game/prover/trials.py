"""Tries moves from stances until one leads from a place to an aim."""

from collections import Counter
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

from game.prover.approach import approach, stance
from game.prover.atlas import Atlas, common_cycle
from game.prover.moves import EDGE, Range, launch_speed, moments, moves, variations
from game.prover.pilot import Act, Flight, Gate, Move, fly
from game.prover.places import FOOTINGS, Kind, Place, within
from game.sim.units import BODY_HEIGHT, TILE, UNIT
from game.sim.world import World

_QUICK_MOMENTS = 4
_THOROUGH_MOMENTS = 10
_SHORT_RUN_UP = 4 * TILE
_LONG_FALL = 5 * TILE
_MOST_WEAVES = 60
_SWERVES = (-1, 1, -2, 2, -4, 4, -7, 7)


class Trial(NamedTuple):
    """One move, flown from one world of its approach."""

    source: Place
    move: Move
    keys: int
    tick: int
    """Of the stance."""
    press: int
    """Ticks from the stance to the flight."""
    flight: Flight
    cycle: int
    """Ticks until all that moves nearby repeats."""


Judge = Callable[[Trial], bool]
"""Is shown every trial, and says whether it was the one wanted."""


def arrives(aim: Place, arrival: Place | None) -> bool:
    """Whether a flight came to what it was aimed at."""
    if aim.kind is Kind.PARCEL:
        return arrival is not None and arrival.toy == aim.toy
    return arrival is aim


class Attempt:
    """All the tries at one aim from one source."""

    def __init__(
        self, atlas: Atlas, source: Place, aim: Place, keys: int, judge: Judge, *, thorough: bool
    ) -> None:
        self.atlas, self.source, self.aim, self.keys = atlas, source, aim, keys
        self.judge = judge
        self.thorough = thorough
        self.reach = Range(atlas, source, aim)
        self.cycle = common_cycle([source.track.period, aim.track.period])
        """Grows as trials meet toys that move."""

    def successes(self) -> Iterator[Trial]:
        """At most one for each way of setting off. None follows one that needs no timing."""
        tries: Counter[tuple[Act, int, int, int]] = Counter()
        most = _THOROUGH_MOMENTS if self.thorough else _QUICK_MOMENTS
        easy: set[int] = set()
        for tick in self._moments():
            for move in moves(self.atlas, self.source, self.aim, tick, thorough=self.thorough):
                fixed = not (self.aim.moves or self.source.moves)
                fixed |= move.station == self.source.middle
                way = move.act, move.heading, move.side, move.station * fixed
                timed = move.act is Act.JUMP and move.heading
                if tries[way] >= most or (timed and easy & {0, move.heading}):
                    continue
                before = self.atlas.rig.steps
                trial = self._try(move, tick, tries[way])
                tries[way] += self.atlas.rig.steps > before + 1
                if trial:
                    tries[way] = most
                    if not timed and trial.cycle == 1:
                        easy.add(move.heading)
                    yield trial
            if easy:
                return

    def exhaust(self, cycle: int) -> None:
        """Show the judge several moments and styles for each way of setting off."""
        tries: Counter[tuple[Act, int, int]] = Counter()
        ticks = moments(self.source, self.aim, cycle)
        for tick in ticks[:: max(len(ticks) // 16, 1)]:
            for move in moves(self.atlas, self.source, self.aim, tick, thorough=True):
                way = move.act, move.heading, move.side
                if tries[way] < _THOROUGH_MOMENTS // 2:
                    styles = [move] if tries[way] else [move, *variations(move, thorough=False)]
                    trials = [self._try(style, tick, tries[way] + 2) for style in styles]
                    tries[way] += any(trials)

    def _moments(self) -> Iterator[int]:
        if self.cycle == 1:
            yield 1
            if self.cycle == 1 or self.source.world:
                return
        ticks = moments(self.source, self.aim, self.cycle)
        if self.source.moves or self.aim.moves:
            speed = launch_speed(self.atlas, self.source)
            yield from (tick for tick in ticks if self._is_in_range(tick, speed))
        else:
            yield from ticks

    def _is_in_range(self, tick: int, speed: int) -> bool:
        source, feel = self.source, self.atlas.rig.feel
        left, right, y = source.at(tick)
        if source.kind is Kind.RING:
            left, right, y = left + feel.cable_range, right - feel.cable_range, y - feel.cable_range
        elif source.kind is Kind.WIND:
            y, speed = source.extent.top, 0
        late = feel.coyote_ticks * feel.run_speed
        x = within(self.aim.middle + self.aim.shift(tick + 24), left - late, right + late, 0)
        return self.reach.allows(x, y - TILE, tick, speed, 3 * UNIT * source.moves)

    def _try(self, move: Move, tick: int, tried: int) -> Trial | None:
        atlas, source = self.atlas, self.source
        if move.act is Act.JUMP and move.heading:
            move, tick = self._run_up(move, tick, short=tried % 2 == 1)
        start = stance(atlas, source, move, tick, self.keys)
        if start is None:
            if not source.moves:
                self._meet(atlas.cycle_at(move.station, source.y))
            return None
        worlds = approach(atlas, source, start, move)
        if move.act is Act.GLIDE and source.kind in FOOTINGS:
            presses = [0]
        else:
            every = 4 * (self.thorough and not tried)
            presses = self.reach.presses(worlds, move.act, every=every)
        if worlds[-1].players[0].away:
            self._meet(atlas.cycle(worlds))

        met_something = False
        styles = [move, *variations(move, thorough=self.thorough)]
        for style in styles if self.thorough and tried < 2 else styles[:3]:
            few = 4 if self.thorough else 2 if tried else 3
            for press in (
                presses if style is move and (self.thorough or not tried) else presses[:few]
            ):
                flight = fly(atlas, source, worlds[press], style)
                cycle = atlas.cycle(worlds[:press] + flight.worlds, source, self.aim)
                trial = Trial(source, style, self.keys, tick, press, flight, cycle)
                self._meet(cycle)
                if self.judge(trial):
                    return trial
                met_something |= flight.hurt or flight.arrival not in (None, source)
            if not (self.thorough or (met_something and not tried)):
                break
        if self.thorough and not tried and presses:
            return self._weave(move, tick, worlds, 0 if source.kind is Kind.WIND else presses[0])
        return None

    def _weave(self, move: Move, tick: int, worlds: list[World], press: int) -> Trial | None:
        """On a long fall or rise, steer round each toy that ends the flight, in turn."""
        atlas, source, start = self.atlas, self.source, worlds[press]
        way = -1 if source.kind is Kind.WIND else 1
        if way > 0 and self.aim.y - source.y < _LONG_FALL:
            return None
        heap: list[tuple[int, tuple[Gate, ...]]] = [(0, ())]
        passed = set()
        for _ in range(_MOST_WEAVES):
            if not heap:
                break
            _, gates = heappop(heap)
            style = move._replace(gates=gates)
            flight = fly(atlas, source, start, style)
            cycle = atlas.cycle(worlds[:press] + flight.worlds, source, self.aim)
            if self.judge(trial := Trial(source, style, self.keys, tick, press, flight, cycle)):
                return trial
            me = flight.end.players[0]
            cleared = gates[-1].y if gates else start.players[0].y
            spot = me.x // TILE, me.y // TILE
            if (me.y - cleared) * way > 0 and (self.aim.y - me.y) * way > 0 and spot not in passed:
                passed.add(spot)
                for tiles, depth in product(_SWERVES, (BODY_HEIGHT + TILE, TILE)):
                    gate = Gate(me.x + tiles * TILE, me.y + way * depth, way)
                    heappush(heap, (abs(tiles) - way * me.y // TILE, (*gates, gate)))
        return None

    def _run_up(self, move: Move, tick: int, *, short: bool) -> tuple[Move, int]:
        """Set off early enough to jump at `tick`. A short run-up may fit between patrols."""
        source = self.source
        brink = source.inside(self.aim.middle + self.aim.shift(tick) - source.shift(tick), 0)
        run_up = min(abs(brink - move.station), 10 * TILE)
        if short and run_up > _SHORT_RUN_UP and not source.moves:
            station = move.station + move.heading * (run_up - _SHORT_RUN_UP)
            move, run_up = move._replace(station=source.inside(station, EDGE)), _SHORT_RUN_UP
        early = tick - run_up * 3 // 4 // self.atlas.rig.feel.run_speed
        return move, early if early > 0 and source.lasts_at(early) else tick

    def _meet(self, cycle: int) -> None:
        self.cycle = common_cycle([self.cycle, cycle])
