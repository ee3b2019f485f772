"""Proves one level on one feel."""

from dataclasses import replace

from game.prover.dead_end import fall_short
from game.prover.findings import FINDINGS_VERSION, DeadEnd, Errand, Findings, Route, Spot, Trap
from game.prover.graph import distances
from game.prover.guide import Bearing, Guide, make_guide
from game.prover.legs import cut_into_legs
from game.prover.outcome import Jump, Outcome, Play
from game.prover.pilot import Leg, Pilot
from game.prover.plays import play_of, route_of, tiles
from game.prover.progress import gains, lasting
from game.prover.routes import Router
from game.prover.survey import Survey
from game.prover.traps import find_traps
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.party import begin, recall
from game.sim.toy import Role
from game.sim.units import TICKS_PER_SECOND, TILE
from game.sim.world import World

_LONGEST_RETURN = 75 * TICKS_PER_SECOND
_RELAY = 10 * TICKS_PER_SECOND
"""From further than `_LONGEST_RETURN` before the goal, a checkpoint's route goes only to the next
one that is at least this far on. Otherwise work would grow as the square of a level's length.
So does the route from before a stretch that the search does not get through again."""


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
        findings = Findings(
            version=FINDINGS_VERSION,
            digest=level.digest,
            feel=self.feel.name,
            route=route,
            checkpoints=self._checkpoints(main),
            stars=tuple(stars),
            gems=len(level.with_role(Role.TRINKET)),
            untouched_gems=tuple(map(self._spot_of, untouched)),
            traps=traps,
            dead_end=dead_end,
            above_top=self._above_top(),
            own_run=self.own_run is not None,
        )
        return Outcome(findings, self.plays, self._guide(), self.pilot.steps)

    def _star(self, number: int, index: int, main: Leg | None) -> Errand:
        if (seen := self.survey.fetched.get(index)) is None:
            return Errand(number, self._spot_of(index), None)
        safely = self.router.to_prize(main or self.survey.origin, index, seen)
        name = self.level.toys[index].name
        route = self._keep(f"{name}-{number}", safely or seen, name)
        return Errand(number, self._spot_of(index), route, hurts=not safely)

    def _checkpoints(self, main: Leg | None) -> tuple[Errand, ...]:
        """Last first, so that a route may end at a checkpoint that is already proved."""
        checkpoints = self.level.with_role(Role.RESPAWN)
        passed: dict[int | None, int] = {}
        if main:
            for world in self.pilot.replay(self.survey.origin.world, bytes(self.plays[""].buttons)):
                passed.setdefault(world.checkpoint, world.tick)
        errands: dict[int, Errand] = {}
        for index in sorted(checkpoints, key=lambda index: -passed.get(index, 0)):
            tick = passed.get(index)
            ends: list[int | None] = [None]
            if main and tick is not None:
                later = [i for i in errands if errands[i].route and passed[i] > tick + _RELAY][-1:]
                is_far = main.world.tick - tick > _LONGEST_RETURN
                is_hard = any(errand.relay for errand in errands.values())
                ends = [*later] if later and (is_far or is_hard) else [None, *later]
            errands[index] = self._checkpoint(checkpoints, index, ends, tick)
        return tuple(errands[index] for index in checkpoints)

    def _checkpoint(
        self, checkpoints: list[int], index: int, ends: list[int | None], passed: int | None
    ) -> Errand:
        """Try it in each of the poorest states that it was reached in, until one fails.

        `ends` are the checkpoints at which its route may end, best first. None is the goal.
        """
        number, at = checkpoints.index(index) + 1, tiles(*self.level.toys[index].box.feet)
        tries = []
        for world, lead_in in self._restarts(index):
            runs = (self.router.onward(Leg(world), end, dogged=end == ends[-1]) for end in ends)
            if (run := next(filter(None, runs), None)) is None:
                return Errand(number, at, None, passed, gains(self.level, world))
            tries.append((run, gains(self.level, world), lead_in))
        run, keys, lead_in = tries[0]
        relay = ends[-1]
        relayed = None if run.world.finished or relay is None else checkpoints.index(relay) + 1
        play = play_of(self.pilot, run, "checkpoint" if relayed else "goal")
        way_there = self.pilot.replay(self.survey.origin.world, bytes(lead_in))
        hurt = any(world.players[0].away for world in way_there)
        play = replace(play, checkpoint=number, keys=keys, lead_in=lead_in, hurt=hurt)
        self.plays[f"checkpoint-{number}"] = play
        return Errand(number, at, route_of(play), passed, keys, relayed)

    def _restarts(self, index: int) -> list[tuple[World, tuple[int, ...]]]:
        """The worlds to go on from, each with any buttons that must be played to bring it about."""
        level, reached = self.level, self.survey.checkpoints.get(index)
        if not reached:
            return [(begin(level, 1, index, keys=tuple(level.unlockable)), ())]
        restarts: list[tuple[World, tuple[int, ...]]] = []
        for progress, leg in reached.items():
            if any(other < progress for other in reached):
                continue
            world = begin(level, 1, index, keys=gains(level, leg.world))
            if lasting(level, world) == progress:
                restarts.append((world, ()))
            else:
                lead_in = tuple(b"".join(each.buttons for each in leg.history()))
                restarts.append((self.pilot.step(recall(level, leg.world), 0), lead_in))
        return restarts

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
