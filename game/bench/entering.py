"""How long from choosing a level to its first picture."""

import time
from functools import partial
from statistics import median

from game.app import flow
from game.bench.figures import Figure, Setup
from game.bench.sofa import open_sofa
from game.bench.timing import timed
from game.sim.units import TICKS_PER_SECOND
from game.view.scenery.images import recent


def measure(setup: Setup) -> list[Figure]:
    """Each level is entered from the map of the house, with no scenery left from another."""
    times = {}
    with open_sofa() as sofa:
        flow.to_title(sofa.app)
        for _ in range(TICKS_PER_SECOND):
            sofa.frame()
            time.sleep(1 / TICKS_PER_SECOND)
        for level in setup.levels:
            flow.to_house(sofa.app)
            recent.forget()
            sofa.arrive()
            times[level] = timed(setup.clock, partial(sofa.enter, level))
    slowest = max(times, key=times.__getitem__)
    return [
        Figure("enter_median", "entering a level, median", median(times.values()), "s", 0.3),
        Figure("enter_worst", "entering the slowest", times[slowest], "s", 0.3, note=slowest.stem),
    ]
