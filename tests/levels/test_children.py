"""With help accepted, a simulated child finishes every level on gentle."""

import pytest

from game.app.play.guidance import TICKS_BEFORE_FIREFLY
from game.app.play.lookout import Lookout
from game.paths import shipped_levels
from game.prover.store import stored_guide, stored_route
from game.tiled import load_map
from tests.app.yard import assert_run_replays
from tests.levels.children import HELPS, PATIENCE, play

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("path", shipped_levels(), ids=lambda path: path.stem)
def test_every_child_finishes_and_the_recording_replays(path):
    loaded = load_map(path)
    runs = [play(loaded, seed, HELPS["both"], 2 * PATIENCE) for seed in range(3)]
    assert [seed for seed, run in enumerate(runs) if not run.finished] == []
    assert_run_replays(max(runs, key=lambda run: run.count("tow")), loaded)


@pytest.mark.parametrize("path", shipped_levels(), ids=lambda path: path.stem)
def test_somebody_who_knows_the_way_is_left_alone(path):
    loaded = load_map(path)
    route = stored_route(loaded, "gentle")
    lookout = Lookout(loaded.level, stored_guide(loaded, "gentle"))
    while not route.finished:
        route.advance()
        lookout.tick(route.world)
        assert lookout.stalled < TICKS_BEFORE_FIREFLY, f"at tick {route.ticks}"
