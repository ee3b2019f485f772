"""How long from choosing a level to its first picture."""

import time
from functools import partial
from pathlib import Path
from statistics import median

from game.app.destinations import ToHouse
from game.bench.figures import Figure, Setup
from game.bench.headless import HeadlessGame, headless_game
from game.bench.timing import timed
from game.sim.units import TICKS_PER_SECOND
from game.view.scenery.images import recent


def measure(setup: Setup) -> list[Figure]:
    """Enter each level from the map with no scenery kept: at once, and after a second's rest."""
    rested, at_once = {}, []
    with headless_game() as game:
        for level in setup.levels:
            _open_map(game)
            at_once.append(timed(setup.clock, partial(game.enter, level)))
            _open_map(game)
            _rest_on(game, level)
            rested[level] = timed(setup.clock, partial(game.enter, level))
    slowest = max(rested, key=rested.__getitem__)
    return [
        Figure("enter_median", "entering a level, median", median(rested.values()), "s", 0.3),
        Figure("enter_worst", "entering the slowest", rested[slowest], "s", 0.3, note=slowest.stem),
        Figure("enter_at_once", "with no rest on the map, median", median(at_once), "s", 0.3),
    ]


def _open_map(game: HeadlessGame) -> None:
    game.app.go(ToHouse())
    recent.forget()
    game.arrive()


def _rest_on(game: HeadlessGame, level: Path) -> None:
    """Show the map for a second, as if its cursor were on the level."""
    began = time.perf_counter()
    for tick in range(1, TICKS_PER_SECOND + 1):
        game.app.preloader.expect(level)
        game.app.draw()
        time.sleep(max(began + tick / TICKS_PER_SECOND - time.perf_counter(), 0))
