"""Released levels play, tick for tick, as they did when they were released."""

import pytest

from game.paths import find_level
from game.replay import Playback, parse_replay
from game.tiled import load_map
from tests.released.untidy import FOLDER

FILES = sorted(FOLDER.glob("*.txt"))


def test_every_level_of_the_first_release_is_recorded():
    rooms = ("playroom", "kitchen", "greenhouse", "attic")
    assert {path.stem for path in FILES} >= {f"{room}-{n}" for room in rooms for n in range(1, 6)}


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.slow] * (not path.stem.endswith("-1")))
        for path in FILES
    ],
)
def test_untidy_play_replays_exactly(path):
    """Each recording also holds its level's digest."""
    loaded = load_map(find_level(path.stem))
    scripts = [parse_replay(text, path) for text in path.read_text("utf-8").split("\n\n")]
    assert {len(script.feels) for script in scripts} == {1, 2}
    failures = [Playback(script, loaded).finish() for script in scripts]
    assert {number: found for number, found in enumerate(failures, 1) if found} == {}
