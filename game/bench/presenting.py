"""What a machine with no graphics card pays, on top of each frame, to show it."""

from statistics import median

from game.bench.figures import Figure, Setup
from game.bench.headless import headless_game
from game.bench.timing import BlitTimer, in_turns

FULL_HD = 1920, 1080
ROUNDS = 100


def measure(setup: Setup) -> list[Figure]:
    blit_timer = BlitTimer(setup.clock)
    with headless_game() as game:
        window = game.app.window
        window.resize(FULL_HD)
        game.enter(setup.levels[0])
        times, _ = in_turns(setup.clock, ROUNDS, window.present, blit_timer.sample)
    note = f"{median(times) / blit_timer.seconds:.1f} blits"
    what = "presenting in software at 1080p"
    return [Figure("present_1080p", what, median(times) * 1000, "ms", note=note)]
