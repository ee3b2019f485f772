"""How long from choosing a level to its first picture."""

import time
from functools import partial
from pathlib import Path
from statistics import median

from game.app import flow
from game.bench.figures import Figure, Setup
from game.bench.sofa import open_sofa
from game.bench.timing import timed
from game.sim.units import TICKS_PER_SECOND
from game.view.scenery.images import recent


def measure(setup: Setup) -> list[Figure]:
    """Enter each level with no scenery kept from another, then go on to the next in its room."""
    cold, onward = {}, []
    with open_sofa() as sofa:
        flow.to_title(sofa.app)
        for _ in range(TICKS_PER_SECOND):
            sofa.frame()
            time.sleep(1 / TICKS_PER_SECOND)
        for level in setup.levels:
            flow.to_house(sofa.app)
            recent.forget()
            sofa.arrive()
            cold[level] = timed(setup.clock, partial(sofa.enter, level))
            if following := _next_in_room(level, setup):
                onward.append(timed(setup.clock, partial(sofa.enter, following)))
    slowest = max(cold, key=cold.__getitem__)
    figures = [
        Figure("enter_median", "entering a level, median", median(cold.values()), "s", 0.3),
        Figure("enter_worst", "entering the slowest", cold[slowest], "s", 0.3, note=slowest.stem),
    ]
    if onward:
        figures.append(Figure("enter_next", "going on to the next", median(onward), "s", 0.3))
    return figures


def _next_in_room(level: Path, setup: Setup) -> Path | None:
    room = level.stem.partition("-")[0]
    later = setup.levels[setup.levels.index(level) + 1 :]
    return next((each for each in later if each.stem.startswith(room)), None)
