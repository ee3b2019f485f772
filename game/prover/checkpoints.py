"""Proves that there is a way on from each checkpoint, in the poorest state it was reached in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.prover.findings import Errand
from game.prover.outcome import Play
from game.prover.pilot import Leg
from game.prover.plays import play_of, route_of, tiles
from game.prover.progress import gains, lasting
from game.prover.rejoin import rejoin
from game.prover.routes import Router
from game.prover.survey import Survey
from game.sim.party import begin, recall
from game.sim.toy import Role
from game.sim.units import TICKS_PER_SECOND
from game.sim.world import World

_LONGEST_RETURN = 75 * TICKS_PER_SECOND
_RELAY = 10 * TICKS_PER_SECOND
"""From further than `_LONGEST_RETURN` before the goal, a checkpoint's route goes only to the next
one that is at least this far on. Otherwise work would grow as the square of a level's length.
So does the route from before a stretch that the search does not get through again."""


class Checkpoints:
    def __init__(self, survey: Survey, router: Router, main: Play | None) -> None:
        self._survey, self._router = survey, router
        self._level, self._pilot = survey.level, survey.pilot
        self._indices = self._level.with_role(Role.RESPAWN)
        first = survey.origin.world
        self._main = [first, *self._pilot.replay(first, bytes(main.buttons))] if main else []
        self._passed = {world.checkpoint: world.tick for world in reversed(self._main)}
        self._errands: dict[int, Errand] = {}
        self.plays: dict[str, Play] = {}

    def prove(self) -> tuple[Errand, ...]:
        """Last first, so that a route may end at a checkpoint that is already proved."""
        for index in sorted(self._indices, key=lambda index: -self._passed.get(index, 0)):
            self._errands[index] = self._errand(index)
        return tuple(self._errands[index] for index in self._indices)

    def _errand(self, index: int) -> Errand:
        """Try it in each of the poorest states that it was reached in, until one fails."""
        level, passed = self._level, self._passed.get(index)
        number, at = self._indices.index(index) + 1, tiles(*level.toys[index].box.feet)
        tries = []
        for world, lead_in in self._restarts(index):
            if (run := next(filter(None, self._attempts(Leg(world), passed)), None)) is None:
                return Errand(number, at, None, passed, gains(level, world))
            tries.append((run, gains(level, world), lead_in))
        run, keys, lead_in = tries[0]
        end = None if run.world.finished else run.world.checkpoint
        relay = None if end is None else self._indices.index(end) + 1
        play = play_of(self._pilot, run, "checkpoint" if relay else "goal")
        way_there = self._pilot.replay(self._survey.origin.world, bytes(lead_in))
        hurt = any(world.players[0].away for world in way_there)
        play = replace(play, checkpoint=number, keys=keys, lead_in=lead_in, hurt=hurt)
        self.plays[f"checkpoint-{number}"] = play
        return Errand(number, at, route_of(play), passed, keys, relay)

    def _attempts(self, start: Leg, passed: int | None) -> Iterator[Leg | None]:
        """Each way of looking for a run, best first. The main route came by on tick `passed`."""
        relay = None if passed is None else self._proved_after(passed + _RELAY)
        is_far = passed is not None and len(self._main) - passed > _LONGEST_RETURN
        is_hard = any(errand.relay for errand in self._errands.values())
        if relay is None or not (is_far or is_hard):
            yield self._router.onward(start, partial(_arrives, None))
        if passed is not None:
            if relay is not None:
                ticks = self._passed[relay] - passed
                yield self._router.onward(start, partial(_arrives, relay), ticks)
            nearest = self._proved_after(passed)
            last = len(self._main) if nearest is None else self._passed[nearest]
            stretch = self._main[passed : last + 1]
            yield rejoin(self._pilot, start, stretch, partial(_arrives, nearest))
        yield self._router.onward_anyhow(start, partial(_arrives, relay))

    def _proved_after(self, tick: int) -> int | None:
        """The first checkpoint with a way on that the main route comes to after that tick."""
        proved = (index for index, errand in self._errands.items() if errand.route)
        later = [index for index in proved if self._passed.get(index, 0) > tick]
        return min(later, key=self._passed.__getitem__, default=None)

    def _restarts(self, index: int) -> list[tuple[World, tuple[int, ...]]]:
        """The worlds to go on from, each with any buttons that must be played to bring it about."""
        level, reached = self._level, self._survey.checkpoints.get(index)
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
                restarts.append((self._pilot.step(recall(level, leg.world), 0), lead_in))
        return restarts


def _arrives(relay: int | None, leg: Leg) -> bool:
    """Whether it ends unhurt at the goal, or at the checkpoint `relay`."""
    is_relayed = relay is not None and leg.world.checkpoint == relay
    return (bool(leg.world.finished) or is_relayed) and not leg.hurt
