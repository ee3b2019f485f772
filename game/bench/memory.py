"""Memory: through the whole campaign, on a huge map, and over an hour of play."""

from itertools import cycle
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from game.app.destinations import ToHouse, ToTitle
from game.bench.big_maps import write_repeated
from game.bench.figures import Figure, Setup
from game.bench.headless import HeadlessGame, headless_game
from game.bench.isolation import in_new_process
from game.bench.peak import GIB, UNKNOWN, peak_megabytes
from game.bench.routes import Route, route_for
from game.sim.units import TICKS_PER_SECOND, TILE
from game.tiled import load_map

HUGE = 2000, 300
HOUR = 3600 * TICKS_PER_SECOND
_DRAWN = 60
"""One frame in this many is drawn."""
_VISIT = 4 * TICKS_PER_SECOND


def measure(setup: Setup) -> list[Figure]:
    return [in_new_process(_campaign, setup), in_new_process(_huge_map, setup)]


def measure_hour(setup: Setup) -> list[Figure]:
    """Play the levels round and round. By half time every cache has had its fill."""
    routes = cycle([(level, route_for(level)) for level in setup.levels])
    peaks = []
    with headless_game() as game:
        for until in (HOUR // 2, HOUR):
            while game.app.ui.ticks < until:
                _visit(game, *next(routes))
            peaks.append(peak_megabytes())
    half, whole = peaks
    growth = None if half is None or whole is None else whole - half
    return [
        Figure("memory_hour", "memory after an hour of play", whole, "MB", 300, note=UNKNOWN),
        Figure("memory_growth", "growth in its second half", growth, "MB", 10, note=UNKNOWN),
    ]


def _campaign(setup: Setup) -> Figure:
    """Every level in one sitting, so that what is kept from earlier ones counts too."""
    with headless_game() as game:
        game.app.go(ToTitle())
        game.arrive()
        for level in setup.levels:
            _visit(game, level, route_for(level)[:_VISIT])
    what = "memory, every level in one sitting"
    return Figure("memory_campaign", what, peak_megabytes(), "MB", 300, note=UNKNOWN)


def _huge_map(setup: Setup) -> Figure:
    source = setup.levels[0]
    level = load_map(source).level
    columns, rows = level.width // TILE, level.height // TILE
    across, down = ceil(HUGE[0] / columns), ceil(HUGE[1] / rows)
    with TemporaryDirectory() as folder, headless_game() as game:
        huge = write_repeated(source, Path(folder, "huge.tmx"), across, down)
        _visit(game, huge, route_for(source))
    note = UNKNOWN or f"{columns * across}×{rows * down} tiles, from {source.stem}"
    return Figure("memory_huge", "memory on a huge map", peak_megabytes(), "MB", GIB, note=note)


def _visit(game: HeadlessGame, level: Path, route: Route) -> None:
    game.app.go(ToHouse())
    game.arrive()
    game.enter(level)
    for tick, buttons in enumerate(route):
        game.hold(buttons)
        game.tick()
        if tick % _DRAWN == 0:
            game.app.draw()
