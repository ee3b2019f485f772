"""Proves one level on one feel."""

from dataclasses import replace

from game.prover.checkpoints import Checkpoints
from game.prover.dead_end import fall_short
from game.prover.findings import FINDINGS_VERSION, DeadEnd, Errand, Findings, Route, Spot, Trap
from game.prover.graph import distances
from game.prover.guide import Bearing, Guide, make_guide
from game.prover.legs import cut_into_legs
from game.prover.outcome import Jump, Outcome, Play
from game.prover.pilot import Leg, Pilot
from game.prover.plays import play_of, route_of, tiles
from game.prover.routes import Router
from game.prover.survey import Survey
from game.prover.traps import find_traps
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.toy import Role
from game.sim.units import TILE


def prove(level: Level, feel: Feel, own_run: bytes = b"") -> Outcome:
    """Search the level. The same level and feel always give the same outcome.

    `own_run` is the buttons of a run to the goal, to be the main route in place of a found one.
    """
    return _Prover(level, feel, own_run).prove()


class _Prover:
    def __init__(self, level: Level, feel: Feel, own_run: bytes) -> None:
        self.level, self.feel = level, feel
        self.pilot = Pilot(level, feel)
        self.survey = Survey(self.pilot)
        self.own_run = cut_into_legs(self.pilot, self.survey.origin, own_run) if own_run else None
        self.survey.explore(self.own_run)
        self.router = Router(self.survey.explorer)
        self.plays: dict[str, Play] = {}

    def prove(self) -> Outcome:
        level, survey = self.level, self.survey
        main = survey.finish and (self.router.to_goal(survey.origin) or survey.finish)
        main = self.own_run or main  # The plan just made still guides the other routes.
        route = self._keep("", main, "goal") if main else None
        dead_end = None if main else self._dead_end()
        stars = [self._star(n, i, main) for n, i in enumerate(level.with_role(Role.PRIZE), 1)]
        untouched = survey.untouched()
        traps = self._traps() if main else ()
        checkpoints = Checkpoints(survey, self.router, self.plays.get(""))
        findings = Findings(
            version=FINDINGS_VERSION,
            digest=level.digest,
            feel=self.feel.name,
            route=route,
            checkpoints=checkpoints.prove(),
            stars=tuple(stars),
            gems=len(level.with_role(Role.TRINKET)),
            untouched_gems=tuple(map(self._spot_of, untouched)),
            traps=traps,
            dead_end=dead_end,
            above_top=self._above_top(),
            own_run=self.own_run is not None,
        )
        return Outcome(findings, self.plays | checkpoints.plays, self._guide(), self.pilot.steps)

    def _star(self, number: int, index: int, main: Leg | None) -> Errand:
        if (seen := self.survey.fetched.get(index)) is None:
            return Errand(number, self._spot_of(index), None)
        safely = self.router.to_prize(main or self.survey.origin, index, seen)
        name = self.level.toys[index].name
        route = self._keep(f"{name}-{number}", safely or seen, name)
        return Errand(number, self._spot_of(index), route, hurts=not safely)

    def _traps(self) -> tuple[Trap, ...]:
        traps = []
        for number, (way_in, feet, lacking) in enumerate(find_traps(self.survey), 1):
            self.plays[f"trap-{number}"] = play_of(self.pilot, way_in, None)
            (left, y), (right, _) = tiles(*feet[0]), tiles(*feet[-1])
            locks = tuple(lock for lock in self.level.key_bits if lock in lacking)
            traps.append(Trap(left, right, y, locks))
        return tuple(traps)

    def _above_top(self) -> Spot | None:
        paths = (play.path for play in self.plays.values() if play.ends_with)
        return next((tiles(x, y) for path in paths for x, y in path if y <= 0), None)

    def _dead_end(self) -> DeadEnd:
        footing, run, aim, short_by = fall_short(self.survey, self.router)
        self.plays["furthest"] = play = play_of(self.pilot, run, None)
        if aim and run.presses:
            pressed = run.world.tick - len(run.buttons) + run.presses[0][0]
            play.jumps.append(Jump("short", pressed, run.world.tick, 0))
        held = {each for key in self.survey.graph.places for each in key.progress}
        locked = tuple(lock for lock in self.level.key_bits if lock not in held)
        return DeadEnd(tiles(*footing), aim and tiles(*aim), round(short_by / TILE, 1), locked)

    def _guide(self) -> Guide:
        far, ways = distances(
            self.survey.graph.endings, self.router.planner.cost(self.router.plan.slack)
        )
        numbers = {place: number for number, place in enumerate(far)}
        bearings: list[Bearing] = []
        for place, edge in ways.items():  # The nearest to the goal come first.
            onward = numbers[edge.target] if edge.target else None
            ticks = edge.cost + (0 if onward is None else bearings[onward].ticks)
            bearings.append(Bearing(place.first.world, ticks, onward))
        return make_guide(self.level, bearings)

    def _keep(self, name: str, run: Leg, ends_with: str) -> Route:
        play = replace(play_of(self.pilot, run, ends_with), jumps=self.router.measure(run))
        play = replace(play, hurt=any(leg.hurt for leg in run.history()))
        self.plays[name] = play
        return route_of(play)

    def _spot_of(self, index: int) -> Spot:
        return tiles(*self.level.toys[index].box.centre)
