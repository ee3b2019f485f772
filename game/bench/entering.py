"""How long from choosing a level to its first picture."""

import time
from functools import partial
from pathlib import Path
from statistics import median

from game.app import flow
from game.bench.figures import Figure, Setup
from game.bench.sofa import Sofa, open_sofa
from game.bench.timing import timed
from game.sim.units import TICKS_PER_SECOND
from game.view.scenery.images import recent


def measure(setup: Setup) -> list[Figure]:
    """Enter each level from the map with no scenery kept: at once, and after a second's rest."""
    rested, at_once = {}, []
    with open_sofa() as sofa:
        for level in setup.levels:
            _open_map(sofa)
            at_once.append(timed(setup.clock, partial(sofa.enter, level)))
            _open_map(sofa)
            _rest_on(sofa, level)
            rested[level] = timed(setup.clock, partial(sofa.enter, level))
    slowest = max(rested, key=rested.__getitem__)
    return [
        Figure("enter_median", "entering a level, median", median(rested.values()), "s", 0.3),
        Figure("enter_worst", "entering the slowest", rested[slowest], "s", 0.3, note=slowest.stem),
        Figure("enter_at_once", "with no rest on the map, median", median(at_once), "s", 0.3),
    ]


def _open_map(sofa: Sofa) -> None:
    flow.to_house(sofa.app)
    recent.forget()
    sofa.arrive()


def _rest_on(sofa: Sofa, level: Path) -> None:
    """Show the map for a second, as if its cursor were on the level."""
    began = time.perf_counter()
    for tick in range(1, TICKS_PER_SECOND + 1):
        sofa.app.lookahead.expect(level)
        sofa.app.draw()
        time.sleep(max(began + tick / TICKS_PER_SECOND - time.perf_counter(), 0))
