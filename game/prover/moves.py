"""Guesses which moves might lead from one place to another, and in what order to try them.

Nothing here decides that a move works: a bad guess costs only time.
"""

from collections.abc import Iterator

from game.prover.atlas import Atlas, common_cycle
from game.prover.pilot import Act, Move
from game.prover.places import FOOTINGS, GRABBED, Kind, Place, apart, sign, within
from game.sim.toys.spring import Spring
from game.sim.units import HALF_WIDTH, TILE, UNIT, Box
from game.sim.world import World

EDGE = 14 * UNIT
"""A station is at least this far from the end of its footing."""
_SLOP = TILE // 2
_LONGEST_WINDOW = 56
_LONGEST_RUN_UP = 64
"""Both are in ticks."""


class Range:
    """Says whether an aim is roughly within range, going by arcs flown in empty space."""

    def __init__(self, atlas: Atlas, source: Place, aim: Place) -> None:
        self.rig = atlas.rig
        self.aim = aim
        self.pace = self.rig.feel.run_speed + atlas.breeze(between(source, aim).grown(4 * TILE))
        self.lip = self.rig.feel.pinch * (aim.kind in FOOTINGS) + 2 * UNIT

    def allows(self, x: int, y: int, tick: int, speed: int, lent: int = 0) -> bool:
        """Whether a body thrown up at `speed` from (x, y) might arrive."""
        aim, pace = self.aim, self.pace + lent
        if not aim.moves:
            ticks = self.rig.airtime(speed, aim.y + self.lip - y)
            return ticks > 0 and max(aim.left - x, x - aim.right) <= ticks * pace + _SLOP
        ys, _ = self.rig.arc(speed)
        lag = 18 if aim.kind in GRABBED else 6  # From coming in range to arriving.
        for ticks in range(1, min(len(ys), 110), 7):
            left, right, level = aim.at(tick + ticks)
            near = max(left - x, x - right) <= (ticks + 6) * pace
            if near and y + ys[ticks] <= level + self.lip and aim.lasts_at(tick + ticks + lag):
                return True
        return False

    def allows_from(self, world: World, act: Act) -> bool:
        me = world.players[0]
        speed, lent = -me.vy, abs(me.drift)
        if act is Act.JUMP:
            vx, vy, _ = me.lent or (0, 0, 0)
            speed, lent = self.rig.jump_speed - min(vy, 0), abs(vx)
        return not me.away and self.allows(me.x, me.y, world.tick, speed, lent)

    def presses(self, worlds: list[World], act: Act, *, every: int = 0) -> list[int]:
        """Which worlds of an approach to fly from, likeliest first: a few, or one in `every`."""
        indices = range(len(worlds))[:: -2 if self.aim.moves else -1][::-1]
        hopeful = [i for i in indices if self.allows_from(worlds[i], act)]
        if not hopeful:
            return []
        if act is Act.JUMP:
            hopeful = [i for i in hopeful if i > hopeful[-1] - _LONGEST_WINDOW]
        shares = (50, 80, 100, 25) if act is Act.JUMP else (0, 50, 75, 100)
        picks = [hopeful[(len(hopeful) - 1) * share // 100] for share in shares]
        return list(dict.fromkeys(picks + (hopeful[::-every] if every else [])))


def between(source: Place, aim: Place) -> Box:
    """The aim, the part of the source nearest to it, and what lies between."""
    here, there = source.extent, aim.extent
    left = min(max(here.left, there.left), min(here.right, there.right))
    right = max(max(here.left, there.left), min(here.right, there.right))
    return Box(left, min(here.top, there.top), right, max(here.bottom, there.bottom))


def launch_speed(atlas: Atlas, source: Place) -> int:
    """The most upward speed with which the robot can leave a place."""
    rig = atlas.rig
    if source.kind is Kind.RING:
        return rig.feel.fling_speed
    if source.kind is Kind.ORIGIN:
        return rig.jump_speed
    toy = None if source.toy is None else atlas.level.toys[source.toy]
    if isinstance(toy, Spring):
        return toy.power
    return rig.jump_speed + (source.fastest_rise if source.kind is Kind.RIDE else 0)


def standing_room(atlas: Atlas, source: Place) -> Box:
    """Where the robot can be as it leaves a place. For a ring, that is far less than its range."""
    box = source.extent
    return box.grown(-atlas.rig.feel.cable_range) if source.kind is Kind.RING else box


def might_reach(atlas: Atlas, source: Place, aim: Place) -> bool:
    """Whether an aim could be in range at any moment."""
    rig, here, there = atlas.rig, standing_room(atlas, source), aim.extent
    drop = there.bottom + rig.feel.pinch + TILE // 2 - here.top
    ticks = rig.airtime(launch_speed(atlas, source), drop)
    gap = max(there.left - here.right, here.left - there.right)
    lent = 6 * UNIT * (source.moves or bool(atlas.level.toys_in(here.grown(UNIT))))
    pace = Range(atlas, source, aim).pace + lent
    return ticks > 0 and gap <= (ticks + rig.feel.coyote_ticks) * pace + TILE


def moments(source: Place, aim: Place, cycle: int) -> list[int]:
    """Ticks at which to set off, spread over a cycle. Those that bring the two nearest lead."""
    cycle = common_cycle([cycle, source.track.period, aim.track.period])
    count = min(max(cycle // 14, 1), 64)
    ticks = [cycle + cycle * i // count for i in sorted(range(count), key=lambda i: i * 0.618 % 1)]
    if source.spell and source.kind is not Kind.RIDE:
        first, lasts = source.spell
        laps = range(1, min(cycle // source.track.period, 8) + 1)
        shares = (50, 85, 15)
        ticks = [n * source.track.period + first + lasts * s // 100 for s in shares for n in laps]
    elif source.spell:
        first, lasts = source.spell
        ticks[:0] = [cycle + first + lasts - early for early in (14, 24, 6) if early < lasts]

    def distance(tick: int) -> int:
        left, right, y = source.at(tick)
        there = aim.at(tick + 24)
        return apart(Box(left, y, right, y), Box(there[0], there[2], there[1], there[2])) // TILE

    def is_untimely(tick: int) -> bool:
        return not aim.lasts_at(tick + 36)

    ticks = [tick for tick in ticks if source.lasts_at(tick)]
    return sorted(ticks, key=lambda tick: (is_untimely(tick), distance(tick)))


def moves(atlas: Atlas, source: Place, aim: Place, tick: int, *, thorough: bool) -> Iterator[Move]:
    """The ways to set off at about `tick`, with those that need no timing first."""
    left, right, y = aim.at(tick + 24)
    dx, dy = source.track.at(tick)
    seen = _Seen(atlas, source, aim, left - dx, right - dx, y - dy)
    if source.kind in FOOTINGS:
        yield from seen.glides(tick)
        yield from seen.standing_jumps()
        yield from seen.running_jumps(thorough=thorough)
    else:
        yield from seen.from_the_air(thorough=thorough)


class _Seen:
    """An aim as seen from a source, in the source's own resting frame."""

    def __init__(self, atlas: Atlas, source: Place, aim: Place, left: int, right: int, y: int):
        self.atlas, self.source, self.aim = atlas, source, aim
        self.left, self.right, self.y = left, right, y
        self.middle = (left + right) // 2
        self.overlaps = left <= source.right + EDGE and source.left - EDGE <= right
        self.higher = y < source.y - atlas.rig.feel.pinch
        self.stood_on = aim.kind in FOOTINGS

    def glides(self, tick: int) -> Iterator[Move]:
        source, aim = self.source, self.aim
        if self.higher and not aim.moves:
            return
        top = self.y - (aim.y - aim.extent.top)
        if self.overlaps and not self.stood_on and aim.kind is not Kind.ENEMY and top <= source.y:
            inset = EDGE if aim.kind in GRABBED else TILE
            for x in dict.fromkeys((self.left - TILE, self.right + TILE)):
                x = self.middle if aim.kind in (*GRABBED, Kind.PRIZE) else x
                yield Move(Act.GLIDE, aim, source.inside(x, inset))
        reach, (dx, dy) = Range(self.atlas, source, aim), source.track.at(tick)
        for heading, end in ((1, source.right), (-1, source.left)):
            if reach.allows(end + dx, source.y + dy, tick, 0):
                yield Move(Act.GLIDE, aim, source.inside(end - heading * TILE, EDGE), heading)
        if self.y > source.y and source.shelves:
            x = min(
                (within(self.middle, *shelf, HALF_WIDTH) for shelf in source.shelves),
                key=lambda x: abs(x - self.middle),
            )
            if reach.allows(x + dx, source.y + dy, tick, 0):
                yield Move(Act.DROP, aim, x)

    def standing_jumps(self) -> Iterator[Move]:
        source, aim = self.source, self.aim
        if source.moves or aim.moves:
            if max(self.left - source.right, source.left - self.right) <= TILE:
                nearest = source.inside(self.middle, HALF_WIDTH + EDGE)
                for x in dict.fromkeys((source.middle if source.spell else nearest, nearest)):
                    yield Move(Act.JUMP, aim, x, side=sign(x - self.middle) * aim.solid)
            return
        if not self.overlaps or self.y - (aim.y - aim.extent.top) >= source.y:
            return
        if not aim.solid:
            yield Move(Act.JUMP, aim, source.inside(self.middle, EDGE))
            return
        for low, high in aim.shelves if aim.kind is Kind.GROUND else ():
            if low < source.right and source.left < high:
                x = source.inside((low + high) // 2, EDGE)
                yield Move(Act.JUMP, aim, x, land=within(x, low, high, HALF_WIDTH))
        for side, end in ((-1, self.left), (1, self.right)):
            x = source.inside(end + side * EDGE, EDGE)
            if abs(x - end) <= TILE:
                yield Move(Act.JUMP, aim, x, side=side)

    def running_jumps(self, *, thorough: bool) -> Iterator[Move]:
        source, aim, rig = self.source, self.aim, self.atlas.rig
        ticks = rig.airtime(rig.jump_speed, self.y + rig.feel.pinch - source.y)
        reach, longest = (t * rig.feel.run_speed + 3 * TILE // 2 for t in (ticks, _LONGEST_RUN_UP))
        ways = ((1, source.left, source.right, self.left, self.right),
                (-1, source.right, source.left, self.right, self.left))  # fmt: skip
        for heading, back, end, near, far in ways:
            if aim.kind in GRABBED:
                near = far = self.middle
            beneath = self.y >= source.y and (self.stood_on or aim.extent.top > source.y)
            if (far - end if beneath else near - back) * heading > 0:
                if beneath and (near - end) * heading < 0:
                    near = end
                brink = source.inside(near, 0)
                run_up = max(min(reach - abs(near - brink), longest), 2 * TILE)
                if aim.kind in GRABBED:
                    run_up += rig.feel.cable_range
                x = source.inside(brink - heading * run_up, EDGE)
                yield Move(Act.JUMP, aim, x, heading, side=-heading * aim.solid)
            elif thorough and (beneath or abs(far - end) < 6 * TILE):
                x = source.inside(end - heading * 3 * TILE, EDGE)
                yield Move(Act.JUMP, aim, x, heading, side=heading * (aim.solid and self.higher))

    def from_the_air(self, *, thorough: bool) -> Iterator[Move]:
        source, aim = self.source, self.aim
        nearest = within(source.middle, self.left, self.right, 0)
        heading = sign(nearest - source.middle) or sign(self.middle - source.middle)
        x = source.inside(nearest, HALF_WIDTH + EDGE)
        if source.kind is Kind.ENEMY:
            x = source.middle + heading * HALF_WIDTH
        sides = [0]
        if aim.solid and (self.y < source.y or source.kind is Kind.RING):
            under = self.left < source.middle < self.right
            sides = [-heading or 1, *([heading or -1, 0] if under else [])]
        for side in sides:
            yield Move(Act.GLIDE, aim, x, heading, side)
        if thorough and source.kind in (Kind.SPRING, Kind.ENEMY, Kind.WIND):
            for end in (source.left, source.right):
                for side in sides:
                    yield Move(Act.GLIDE, aim, source.inside(end, EDGE), 0, side)
        if source.world and source.world.players[0].grounded:
            yield Move(Act.JUMP, aim, x)


def variations(move: Move, *, thorough: bool) -> Iterator[Move]:
    """Other ways to fly a move, for when the plain one meets something."""
    aim = move.aim
    assert aim is not None
    if move.act is Act.JUMP:
        yield from (move._replace(hold=hold) for hold in ((1, 4, 8, 13) if thorough else (2, 9)))
    if move.act is not Act.JUMP or thorough:
        yield move._replace(detour=(0, 14))
    if aim.kind in GRABBED:
        yield move._replace(detour=(move.heading, 24))
    if thorough:
        if move.side:
            yield move._replace(side=0)
        if aim.kind in FOOTINGS:
            yield from (move._replace(land=x) for x in (aim.left, aim.right))
        for detour in ((0, 28), (-1, 14), (1, 14), (-1, 30), (1, 30), (0, 48)):
            yield move._replace(detour=detour, side=0)
