"""Any replay or feel file either loads or gets an `InputError`."""

import shutil
from collections import Counter

import pytest

from game.errors import InputError
from game.feels import feel_toml, load_feel
from game.replay import open_replay
from tests.fuzz import damaged
from tests.sim.build import REPLAYS, floor, level, playback

REPLAY = b"""leeway-replay 1
level chasm.tmx
from 300 700
feel gentle sharp
set pinch 10 | 12
3 right | left jump
expect player 2 y < 784
leave 1
respawn
join "standard"
repeat 2
2 grab until player 2 land
expect x == 3 +- 1
end
digest 00000000 abcde
"""


def run_replay(file):
    run = open_replay(file)
    while not run.done and run.ticks < 20:
        run.advance()


def run_feel(file):
    run = playback(level(floor()), "10 right jump")
    run.retune([load_feel(file)])
    run.finish()


@pytest.mark.parametrize("count", [300, pytest.param(6000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("use", [run_replay, run_feel])
def test_damage_never_gives_a_traceback(tmp_path, use, count):
    shutil.copy(REPLAYS / "chasm.tmx", tmp_path)
    sample = REPLAY if use is run_replay else feel_toml(load_feel("gentle")).encode()
    file, outcomes = tmp_path / "damaged.txt", Counter()
    for seed in range(count):
        file.write_bytes(damaged(sample, seed))
        try:
            use(file)
            outcomes["loaded"] += 1
        except InputError:
            outcomes["refused"] += 1
    assert min(outcomes["loaded"], outcomes["refused"]) > 0
