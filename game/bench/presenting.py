"""What a machine with no graphics card pays, on top of each frame, to show it."""

from statistics import median

from game.bench.figures import Figure, Setup
from game.bench.sofa import open_sofa
from game.bench.timing import Yardstick, in_turns

FULL_HD = 1920, 1080
ROUNDS = 100


def measure(setup: Setup) -> list[Figure]:
    yardstick = Yardstick(setup.clock)
    with open_sofa() as sofa:
        window = sofa.app.window
        window.resize(FULL_HD)
        sofa.enter(setup.levels[0])
        times, _ = in_turns(setup.clock, ROUNDS, window.present, yardstick.sample)
    note = f"{median(times) / yardstick.seconds:.1f} blits"
    what = "presenting in software at 1080p"
    return [Figure("present_1080p", what, median(times) * 1000, "ms", note=note)]
