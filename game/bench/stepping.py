"""How fast the simulation runs: by itself, beside Arcade, on a long level, and in a crowd."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from statistics import median

from game.bench.arcade_runner import ArcadeRunner
from game.bench.figures import Figure, Setup
from game.bench.running_track import LAP, MARGIN, STRIDE, crowd, running_track
from game.bench.sketch import sketch
from game.bench.timing import in_turns, ratio
from game.feels import load_feel
from game.sim.buttons import JUMP, LEFT, RIGHT
from game.sim.party import begin
from game.sim.step import step
from game.sim.toy import Toy
from game.sim.units import TILE

ROUNDS = 30
TICKS = 100 * STRIDE
_CROWD_TICKS = 5 * STRIDE
_ARCADE_SHARE = 10
"""Arcade runs this many times fewer ticks, so that its turns last about as long as ours."""


class Runner:
    """One player who runs from end to end and back, making a full jump at every stride."""

    def __init__(self, rows: list[str], crowd: Sequence[Toy] = ()) -> None:
        """In a crowd, the runner cannot be hurt, and keeps to the first lap."""
        self.level = sketch("\n".join(f"{row[:-1]}#" for row in rows), *crowd)
        self.world = begin(self.level)
        self._feels = (replace(load_feel("standard"), harmless=bool(crowd)),)
        self._east = (LAP * TILE if crowd else self.level.width) - MARGIN * TILE
        self._way = RIGHT

    def run(self, ticks: int) -> None:
        level, feels, world, way = self.level, self._feels, self.world, self._way
        west, east = MARGIN * TILE, self._east
        for tick in range(ticks):
            x = world.players[0].x
            if not west < x < east:
                way = RIGHT if x <= west else LEFT
            world, _ = step(level, feels, world, (way | JUMP if tick % STRIDE < 30 else way,))
        self.world, self._way = world, way


def measure(setup: Setup) -> list[Figure]:
    tracks = running_track(), running_track(furnished=True), running_track(10, furnished=True)
    works = [partial(Runner(rows).run, TICKS) for rows in tracks]
    rival = ArcadeRunner(running_track()) if find_spec("arcade") else None
    if rival:
        works.append(partial(rival.run, TICKS // _ARCADE_SHARE))
    bare, furnished, long, *theirs = in_turns(setup.clock, ROUNDS, *works)
    crowds = (Runner(running_track(10), crowd(laps)) for laps in (1, 10))
    near, far = in_turns(setup.clock, ROUNDS, *(partial(each.run, _CROWD_TICKS) for each in crowds))
    crowded = _CROWD_TICKS * len(near) / sum(near)
    lead, note = None, "Arcade is not installed"
    if rival:
        lead = ratio(theirs[0], bare) * _ARCADE_SHARE
        note = f"Arcade {rival.version}: {TICKS / _ARCADE_SHARE / median(theirs[0]):,.0f} a second"
    return [
        Figure("step", "step, running and jumping", TICKS / median(bare), "ticks/s"),
        Figure("step_vs_arcade", "step against Arcade", lead, "×", at_least=15, note=note),
        Figure("step_among_things", "step among things", TICKS / median(furnished), "ticks/s"),
        Figure("step_long", "a tick, ten times the level", ratio(long, furnished), "×", 1.2),
        Figure("step_crowd", "step among 200 crates and enemies", crowded, "ticks/s"),
        Figure("step_crowd_far", "a tick, with 1,800 more far away", ratio(far, near), "×", 1.2),
    ]
