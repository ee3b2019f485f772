"""Proves one level on one feel."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.prover.atlas import Atlas
from game.prover.dead_end import fall_short
from game.prover.driver import Driver
from game.prover.findings import (
    FINDINGS_VERSION,
    DeadEnd,
    Errand,
    Findings,
    Press,
    Route,
    Spot,
    Trap,
)
from game.prover.gleaning import Gleaner
from game.prover.graph import Node
from game.prover.places import Place
from game.prover.planner import Planner, fetches, finishes
from game.prover.rig import Rig
from game.prover.routes import Router
from game.prover.slack import UNTIMED, Gauge
from game.prover.survey import Survey
from game.prover.trail import Trail
from game.prover.traps import reached, stuck, visited
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.party import begin
from game.sim.units import HALF_WIDTH, TICKS_PER_SECOND, TILE, Point
from game.sim.world import World

_LONGEST_RETURN = 75 * TICKS_PER_SECOND
_RELAY = 10 * TICKS_PER_SECOND
"""From further than `_LONGEST_RETURN` before the goal, a checkpoint's route goes only to the next
one that is at least this far on. Otherwise work would grow as the square of a level's length."""


class Jump(NamedTuple):
    """A press on a route, for the picture."""

    button: str
    tick: int
    until: int
    slack: int | None


@dataclass(frozen=True)
class Play:
    """A route as it was played. Item i of `path` is where the feet were after i ticks."""

    buttons: list[int]
    path: list[Point]
    jumps: list[Jump]
    ends_with: str | None
    """The event that it exists to show, if any."""
    checkpoint: int | None = None
    """Where it begins, counting from 1."""
    keys: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outcome:
    findings: Findings
    plays: dict[str, Play] = field(repr=False)
    """The main route is called ""; others are "checkpoint-1", "star-1" and "furthest"."""
    steps: int
    """The effort: how many ticks were simulated."""


def prove(level: Level, feel: Feel) -> Outcome:
    """Search the level. The same level and feel always give the same outcome."""
    return _Prover(level, feel).prove()


class _Prover:
    def __init__(self, level: Level, feel: Feel) -> None:
        self.level, self.feel = level, feel
        self.atlas = Atlas(Rig(level, feel))
        self.survey = Survey(self.atlas)
        self.gauge = Gauge(self.atlas)
        self.planner = Planner(self.survey, self.gauge)
        self.world = begin(level)
        self.start = Node(self.atlas.origin(self.world), 0)
        self.survey.explore([self.start])
        self.checkpoints = level.indices("checkpoint")
        spawns = [self.atlas.origin(begin(level, 1, index)) for index in self.checkpoints]
        self.gleaner = Gleaner(self.survey, self.start, spawns)
        self.router = self._router(self.start, self.world, measured=True)
        self.plays: dict[str, Play] = {}

    def prove(self) -> Outcome:
        level, gleaner = self.level, self.gleaner
        gleaner.glean()
        main = self.router.most_forgiving(finishes)
        self.planner.trodden.update(self.router.plan)
        dead_end = None if main else self._dead_end()
        findings = Findings(
            version=FINDINGS_VERSION,
            digest=level.digest,
            feel=self.feel.name,
            route=self._keep("", main, "goal"),
            checkpoints=self._checkpoints(main),
            stars=tuple(self._star(n, i) for n, i in enumerate(level.indices("star"), 1)),
            gems=len(gleaner.gems),
            untouched_gems=tuple(self._spot_of(gem.toy or 0) for gem in gleaner.untouched_gems),
            traps=self._traps() if main else (),
            dead_end=dead_end,
        )
        return Outcome(findings, self.plays, self.atlas.rig.steps)

    def _router(self, start: Node, world: World, *, measured: bool) -> Router:
        driver = Driver(self.atlas, self.gauge, world, measured=measured)
        return Router(self.planner, self.gleaner, driver, start)

    def _checkpoints(self, main: Trail | None) -> tuple[Errand, ...]:
        """Last first, so that a route may end at a checkpoint that is already proved."""
        passed: dict[int | None, int] = {}
        for world in main.worlds() if main else ():
            passed.setdefault(world.checkpoint, world.tick)
        restarts = dict(zip(self.checkpoints, self.gleaner.restarts(), strict=True))
        errands: dict[int, Errand] = {}
        for index in sorted(restarts, key=lambda index: -passed.get(index, 0)):
            node, number = restarts[index], self.checkpoints.index(index) + 1
            keys, tick = self._locks(node.keys), passed.get(index)
            router = self._router(node, begin(self.level, 1, index, keys=keys), measured=False)
            trail = relay = None
            if main and tick is not None and main.world.tick - tick > _LONGEST_RETURN:
                later = [i for i in errands if errands[i].route and passed[i] > tick + _RELAY]
                trail, relay = self._relay(router, main, later[-1]) if later else (None, None)
            trail = trail or router.any_route(finishes, main.slack if main else 0)
            end = "checkpoint" if relay else "goal"
            route = self._keep(f"checkpoint-{number}", trail, end, number, keys)
            at = _tiles(*self.level.toys[index].box.feet)
            errands[index] = Errand(number, at, route, tick, keys, relay)
        return tuple(errands[index] for index in self.checkpoints)

    def _relay(self, router: Router, main: Trail, index: int) -> tuple[Trail | None, int | None]:
        """A route as far as a later checkpoint, and that checkpoint's number."""
        spawn = self.gleaner.spawns[self.checkpoints.index(index)]
        trail = router.any_route(
            lambda e: e.source is spawn and e in self.planner.trodden, main.slack
        )
        worlds = trail.worlds() if trail else []
        for world in worlds:
            if world.checkpoint == index:
                return Trail(worlds[: world.tick + 1]), self.checkpoints.index(index) + 1
        return None, None

    def _star(self, number: int, index: int) -> Errand:
        for unhurt in (True, False):
            wish = fetches(index, unhurt=unhurt)
            if trail := self.router.most_forgiving(wish):
                route = self._keep(f"star-{number}", trail, "star")
                return Errand(number, self._spot_of(index), route, hurts=not unhurt)
        return Errand(number, self._spot_of(index), None)

    def _traps(self) -> tuple[Trap, ...]:
        doomed = stuck(self.survey, self.start)
        spared = set(visited(self.survey, self.start)).difference(doomed)
        traps: dict[Place, Trap] = {}
        for place, keys in doomed:
            enough = [node.keys & ~keys for node in spared if node.place is place]
            left, right = (
                place.inside(place.left, HALF_WIDTH),
                place.inside(place.right, HALF_WIDTH),
            )
            (left_x, y), (right_x, _) = _tiles(left, place.y), _tiles(right, place.y)
            traps[place] = Trap(left_x, right_x, y, self._locks(min(enough, default=0)))
        return tuple(sorted(traps.values(), key=lambda trap: (trap.left, trap.y)))

    def _dead_end(self) -> DeadEnd:
        trail, aim, flight, short_by = fall_short(self.router, self.world)
        stood = next((w for w in trail.worlds()[::-1] if w.players[0].grounded), self.world)
        play = _play(trail.then(flight.worlds) if flight else trail, None)
        if flight:
            play.jumps.append(Jump("short", trail.world.tick, flight.end.tick, 0))
        self.plays["furthest"] = play
        held = 0
        for node in reached(self.survey, self.start):
            held |= node.keys
        x, y = play.path[stood.tick]
        aimed = _tiles(aim.inside(x, HALF_WIDTH), aim.y) if aim else None
        if aim and aim.toy is not None:
            aimed = self._spot_of(aim.toy)
        return DeadEnd(_tiles(x, y), aimed, round(short_by / TILE, 1), self._locks(~held))

    def _keep(
        self,
        name: str,
        trail: Trail | None,
        ends_with: str,
        checkpoint: int | None = None,
        keys: tuple[str, ...] = (),
    ) -> Route | None:
        if trail is None:
            return None
        self.plays[name] = play = _play(trail, ends_with, checkpoint, keys)
        marks = [mark for mark in trail.all_marks() if mark.slack < UNTIMED]
        tightest = None
        if marks:
            button, tick, _, slack, _ = min(marks, key=lambda mark: mark.slack)
            tightest = Press(button, tick + 1, _tiles(*play.path[tick]), slack)
        return Route(len(play.buttons), tightest)

    def _locks(self, keys: int) -> tuple[str, ...]:
        return tuple(lock for lock, bits in self.level.key_bits.items() if bits & keys)

    def _spot_of(self, index: int) -> Spot:
        return _tiles(*self.level.toys[index].box.centre)


def _play(
    trail: Trail, ends_with: str | None, checkpoint: int | None = None, keys: tuple[str, ...] = ()
) -> Play:
    worlds: list[World] = trail.worlds()
    robots = [world.players[0] for world in worlds]
    jumps = [
        Jump(mark.button, mark.tick, mark.until, mark.slack if mark.slack < UNTIMED else None)
        for mark in trail.all_marks()
    ]
    path = [(me.x, me.y) for me in robots]
    return Play([me.held for me in robots[1:]], path, jumps, ends_with, checkpoint, keys)


def _tiles(x: int, y: int) -> Spot:
    return round(x / TILE, 1), round(y / TILE, 1)
