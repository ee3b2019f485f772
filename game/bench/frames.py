"""What a whole frame costs in the busiest level: in software, on a card, and ten times as long."""

from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from game.bench import card
from game.bench.big_maps import write_repeated
from game.bench.figures import Clock, Figure, Setup
from game.bench.headless import HeadlessGame, headless_game
from game.bench.isolation import in_new_process
from game.bench.routes import Route, route_for
from game.bench.timing import BlitTimer, percentile, timed
from game.sim.party import MOST_PLAYERS
from game.sim.units import TICKS_PER_SECOND

GLANCE, LOOK, SHORTLIST = 60, 5, 3
"""To find the busiest level, one frame in `GLANCE` is drawn, then one in `LOOK` of the dearest."""
BATCH = 30
"""Frames between readings of the blit timer."""
CHEER = 90
"""Frames played past the goal, under the confetti."""
MEDIAN_BLITS, HIGH_BLITS = 10, 18
"""The targets for a frame: at the median, and at the 99th percentile."""
REFRESH_MS = 1000 / TICKS_PER_SECOND


def measure(setup: Setup) -> list[Figure]:
    level = in_new_process(busiest, setup) if len(setup.levels) > 1 else setup.levels[0]
    route = route_for(level)
    blit_timer = BlitTimer(setup.frame_clock)
    whole = route + [(0, 0)] * CHEER
    with headless_game() as game:
        game.enter(level)
        times = play(game, whole, setup.frame_clock, blit_timer)
    blit, middle, high = blit_timer.seconds, median(times), percentile(times, 99)
    longer = _cost_of_length(level, route, setup.frame_clock)
    note = f"{level.stem}, {len(times):,} frames, {middle * 1000:.1f} ms"
    return [
        Figure("blit", "one opaque full-stage blit", blit * 1000, "ms"),
        Figure("frame_median", "a frame, median", middle / blit, "blits", MEDIAN_BLITS, note=note),
        Figure(
            "frame_p99", "a frame, 99th percentile", high / blit, "blits", HIGH_BLITS,
            note=f"{high * 1000:.1f} ms",
        ),
        Figure("frame_worst", "the slowest frame", max(times) * 1000, "ms", REFRESH_MS),
        Figure("frame_long", "a frame, ten times the level", longer, "×", 1.2),
        *in_new_process(partial(with_four, level), setup),
        in_new_process(partial(card.measure, level, whole), setup),
    ]  # fmt: skip


def with_four(level: Path, setup: Setup) -> list[Figure]:
    """The same level with four players, in a process that has drawn none of them before."""
    route = route_for(level, MOST_PLAYERS) + [(0,) * MOST_PLAYERS] * CHEER
    blit_timer = BlitTimer(setup.frame_clock)
    with headless_game(MOST_PLAYERS) as game:
        game.enter(level)
        times = play(game, route, setup.frame_clock, blit_timer)
    return [
        Figure(key, f"a frame with four, {name}", time / blit_timer.seconds, "blits", target,
               note=f"{time * 1000:.1f} ms")
        for key, name, time, target in (
            ("frame_four_median", "median", median(times), MEDIAN_BLITS),
            ("frame_four_p99", "99th percentile", percentile(times, 99), HIGH_BLITS),
        )
    ]  # fmt: skip


def play(game: HeadlessGame, route: Route, clock: Clock, blit_timer: BlitTimer) -> list[float]:
    """The time of each frame along a route."""
    times = []
    for tick, buttons in enumerate(route):
        if tick % BATCH == 0:
            blit_timer.sample()
        game.hold(buttons)
        times.append(timed(clock, game.frame))
    return times


def busiest(setup: Setup) -> Path:
    """The level whose frames cost most on average."""
    routes = {level: route_for(level) for level in setup.levels}
    with headless_game() as game:

        def cost(level: Path, one_in: int) -> float:
            game.enter(level)
            return _sampled_cost(game, routes[level], one_in, setup.frame_clock)

        dearest = sorted(routes, key=partial(cost, one_in=GLANCE))[-SHORTLIST:]
        return max(dearest, key=partial(cost, one_in=LOOK))


def _sampled_cost(game: HeadlessGame, route: Route, one_in: int, clock: Clock) -> float:
    """The mean of some of a route's frames, in blits."""
    times, blit_timer = [], BlitTimer(clock)
    for tick, buttons in enumerate(route):
        game.hold(buttons)
        if tick % (6 * BATCH) == 0:
            blit_timer.sample()
        if tick % one_in == one_in - 1:
            times.append(timed(clock, game.frame))
        else:
            game.tick()
    return mean(times) / blit_timer.seconds


def _cost_of_length(level: Path, route: Route, clock: Clock) -> float:
    """Play the same route in a level and in the last of ten copies of it, a frame of each in turn.

    SDL has one queue of events, so each game's keys are pressed just before its own frame.
    """
    short: list[float] = []
    long: list[float] = []
    with TemporaryDirectory() as folder, headless_game() as near, headless_game() as far:
        near.enter(level)
        far.enter(write_repeated(level, Path(folder, "long.tmx"), across=10))
        games = [(near, short), (far, long)]
        for tick, buttons in enumerate(route):
            for game, times in games:
                game.hold(buttons)
                if tick % LOOK == 0:
                    times.append(timed(clock, game.frame))
                else:
                    game.tick()
            if tick % LOOK == 0:
                games.reverse()  # whichever goes second finds its robots' poses already made
    return sum(long) / sum(short)
