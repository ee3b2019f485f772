"""Finds where a robot can stand: the tops of toys, less wherever it would not fit or stay."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import isqrt

from game.prover.places import Kind, Place, Span
from game.prover.rig import Rig
from game.sim.feel import Feel
from game.sim.toy import Toy
from game.sim.toys.conveyor import Conveyor
from game.sim.toys.crumble import Crumble
from game.sim.toys.door import Door
from game.sim.toys.fan import Fan
from game.sim.toys.goal import Goal
from game.sim.toys.pickup import Pickup
from game.sim.toys.sign import Sign
from game.sim.toys.spring import Spring
from game.sim.track import STILL
from game.sim.units import BODY_HEIGHT, HALF_HEIGHT, HALF_WIDTH, UNIT, Box, body_box
from game.sim.world import Player, World

_NARROWEST = 4 * UNIT
_SHORTEST_RIDE = 12
_RIDE_GRAIN = 3
"""A ride is tested once in this many ticks."""


def fixed_footings(rig: Rig) -> Iterator[Place]:
    """Every stretch of ground, and of crumbling blocks."""
    level = rig.level
    firm = [toy.box for toy in level.toys if isinstance(toy, Conveyor | Door)]
    solids, shelves = _tops([*level.solids, *firm]), _tops(level.shelves)
    ground = {y: _merged(solids[y] + shelves[y]) for y in sorted({*solids, *shelves})}
    for y, spans in ground.items():
        for left, right in _standable(rig, y, spans):
            open_parts = _without(_clipped(shelves[y], left, right), solids[y])
            solid = bool(_clipped(solids[y], left, right))
            yield Place(Kind.GROUND, left, right, y, solid=solid, shelves=tuple(open_parts))
    crumbles = _tops(toy.box for toy in level.toys if isinstance(toy, Crumble))
    for y, spans in sorted(crumbles.items()):
        for left, right in _standable(rig, y, _without(spans, ground.get(y, []))):
            yield Place(Kind.CRUMBLE, left, right, y, solid=True, shelves=((left, right),))


def rides(rig: Rig) -> Iterator[Place]:
    """Every platform, cut wherever its journey would hurt a rider or scrape one off."""
    toys = rig.level.toys
    passing = sum(1 << i for i, toy in enumerate(toys) if _comes_and_goes(toy))
    for index, toy in enumerate(toys):
        if toy.shelf:
            left, right = toy.box.left - HALF_WIDTH, toy.box.right + HALF_WIDTH
            for spell in _spells(rig, index, passing):
                shelves = ((left, right),)
                top = toy.box.top
                yield Place(
                    Kind.RIDE, left, right, top, index, toy.track, shelves=shelves, spell=spell
                )


def _comes_and_goes(toy: Toy) -> bool:
    return isinstance(toy, Door) or (bool(toy.harm_radius) and toy.track is not STILL)


def _spells(rig: Rig, index: int, gone: int) -> list[Span | None]:
    """The runs of ticks for which a rider can stand in the middle; None stands for all of them."""
    platform = rig.level.toys[index]
    period = platform.track.period
    if _has_a_clear_way(rig, platform):
        return [None]
    safe = []
    for tick in range(0, period, _RIDE_GRAIN):
        box = platform.box_at(tick)
        x, y = box.centre[0], box.top
        world, _ = rig.step(World(tick, (Player(x, y, on=index),), gone), 0)
        rider = world.players[0]
        carried = rider.on == index and rider.x == platform.box_at(tick + 1).centre[0]
        safe += [carried and not rig.level.solids_in(body_box(x, y))] * _RIDE_GRAIN
    del safe[period:]
    if all(safe):
        return [None]
    first = safe.index(False)
    spells: list[Span | None] = []
    for is_safe, run in groupby(range(first, first + period), lambda tick: safe[tick % period]):
        ticks = list(run)
        if is_safe and len(ticks) >= _SHORTEST_RIDE:
            spells.append((ticks[0], len(ticks)))
    return spells


def _has_a_clear_way(rig: Rig, platform: Toy) -> bool:
    """Whether a rider never comes near anything that could hurt or unseat one."""
    level = rig.level
    way = platform.track.sweep(body_box(platform.box.centre[0], platform.box.top)).grown(UNIT)
    toys = (level.toys[index] for index in level.toys_in(way))
    harmless = all(each is platform or isinstance(each, Pickup | Sign) for each in toys)
    return harmless and not level.solids_in(way) and not level.shelves_in(way)


def _tops(boxes: Iterable[Box]) -> defaultdict[int, list[Span]]:
    """At each height, the spans of feet that these boxes hold up."""
    tops: defaultdict[int, list[Span]] = defaultdict(list)
    for box in boxes:
        tops[box.top].append((box.left - HALF_WIDTH + 1, box.right + HALF_WIDTH - 1))
    for y, spans in tops.items():
        tops[y] = _merged(spans)
    return tops


def _standable(rig: Rig, y: int, spans: list[Span]) -> Iterator[Span]:
    level = rig.level
    for left, right in spans:
        bodies = Box(left - HALF_WIDTH, y - BODY_HEIGHT, right + HALF_WIDTH, y)
        cuts = [_beside(box) for box in level.solids_in(bodies)]
        for index in level.toys_in(bodies):
            if cut := _cut_by(level.toys[index], rig.feel, y):
                cuts.append(cut)
        yield from (s for s in _without([(left, right)], cuts) if s[1] - s[0] >= _NARROWEST)


def _cut_by(toy: Toy, feel: Feel, y: int) -> Span | None:
    """Where a toy that is at body height keeps feet at `y` from standing."""
    if toy.track is not STILL:
        return None
    if bool(toy.harm_radius):
        if feel.harmless:
            return None
        if not feel.round_hazards:
            return _beside(toy.box)
        x, middle = toy.box.centre
        radius = toy.radius * feel.harm_scale // UNIT
        down = max(abs(middle - y + HALF_HEIGHT) - HALF_HEIGHT, 0)
        if down >= radius:
            return None
        across = HALF_WIDTH + isqrt(radius**2 - down**2) + 1
        return x - across, x + across
    if isinstance(toy, Fan):
        return _beside(toy.extent) if toy.direction[1] else None
    if isinstance(toy, Spring):
        return _beside(toy.box) if y <= toy.box.bottom + feel.pinch else None
    return _beside(toy.box) if isinstance(toy, Conveyor | Crumble | Door | Goal) else None


def _beside(box: Box) -> Span:
    """The feet of a body that overlaps `box`."""
    return box.left - HALF_WIDTH + 1, box.right + HALF_WIDTH - 1


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for left, right in sorted(spans):
        if merged and left <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(right, merged[-1][1])
        else:
            merged.append((left, right))
    return merged


def _clipped(spans: list[Span], left: int, right: int) -> list[Span]:
    return [(max(a, left), min(b, right)) for a, b in spans if a <= right and left <= b]


def _without(spans: list[Span], cuts: list[Span]) -> list[Span]:
    """What is left of `spans`. All spans include both their ends."""
    kept, cuts = [], _merged(cuts)
    for left, right in spans:
        for start, end in _clipped(cuts, left, right):
            if left < start:
                kept.append((left, start - 1))
            left = end + 1
        if left <= right:
            kept.append((left, right))
    return kept
