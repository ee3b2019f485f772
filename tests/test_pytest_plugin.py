"""The plugin, in a project that is not this one."""

import shutil
import subprocess
import sys

from game.paths import LEVELS
from tests.sim.build import REPLAYS


def test_replays_are_tests_and_a_failure_shows_its_line_tick_and_values(tmp_path):
    shutil.copy(REPLAYS / "chasm.tmx", tmp_path)
    head = "leeway-replay 1\nlevel chasm.tmx\n"
    (tmp_path / "good.replay").write_text(head + "5 right\nexpect x > 312\n")
    (tmp_path / "wrong.REPLAY").write_text(head + "5 right\nexpect x < 312\n")
    (tmp_path / "typo.replay").write_text(head + "5 rihgt\n")
    program = f"import sys, pytest; sys.path.insert(0, {str(LEVELS.parent)!r}); pytest.main()"
    options = ["-p", "no:leeway", "-p", "game.pytest_plugin", "-m", "replay", "--strict-markers"]
    done = subprocess.run(
        [sys.executable, "-c", program, *options], cwd=tmp_path, capture_output=True, text=True
    )
    for told in (
        "2 failed, 1 passed",
        "wrong.REPLAY:4: tick 5: expected x < 312, but it was 335.6",
        ">    4  expect x < 312",
        "player 1, in units: x 335.6, y 728.0, vx 7.6, vy 0.0, grounded true",
        'typo.replay:3: there is no button "rihgt"',
    ):
        assert told in done.stdout
