"""A recording plays back exactly, and says where when it does not."""

import os
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.feels import load_feel
from game.replay import Recorder, open_replay
from game.sim.buttons import RESTART, RIGHT
from game.sim.feel import TUNABLES
from game.tiled import load_map
from tests.sim.build import REPLAYS
from tests.sim.chaos import random_buttons


@pytest.fixture
def recorder(tmp_path):
    quote = "'" if os.name == "nt" else '"'  # Windows forbids the other in a name.
    path = Path(shutil.copy(REPLAYS / "chasm.tmx", tmp_path / f"un {quote}niveau{quote} #1 é.tmx"))
    return Recorder(load_map(path).level, path, [load_feel("gentle")])


def romp(recorder, seed, ticks=100):
    hands = [random_buttons(seed + each, ticks) for each in range(len(recorder.feels))]
    for buttons in zip(*hands, strict=True):
        recorder.step(buttons)


def replayed(recorder, folder, edit=lambda text: text):
    file = folder / "out" / "run.replay"
    recorder.save(file)
    file.write_text(edit(file.read_text(encoding="utf-8")), encoding="utf-8")
    return open_replay(file)


def test_joins_leaves_feel_changes_and_restarts_replay_exactly(recorder, tmp_path):
    romp(recorder, 1)
    recorder.join(replace(load_feel("sharp"), name='my | "odd" #feel\n', gravity=50))
    romp(recorder, 2)
    recorder.retune([load_feel("literal"), replace(load_feel("gentle"), harmless=1)])
    romp(recorder, 3)
    recorder.respawn()
    recorder.leave(0)
    for _ in range(20):
        recorder.step([RESTART])
    romp(recorder, 4, ticks=45)
    recorder.join(load_feel("standard"))
    run = replayed(recorder, tmp_path)
    assert run.finish() == []
    assert (run.world, run.feels, run.ticks) == (recorder.world, recorder.feels, 365)


def test_a_recording_holds_every_feel_value_and_a_digest_each_second(recorder, tmp_path):
    romp(recorder, 1, ticks=180)
    text = recorder.text(tmp_path)
    assert re.findall(r"^set (\w+)", text, re.MULTILINE) == list(TUNABLES)
    assert len(re.findall(r"^digest ", text, re.MULTILINE)) == 3


def test_a_key_that_a_recording_lacks_has_its_first_value_whatever_the_feel_is_called(
    recorder, tmp_path
):
    run = replayed(recorder, tmp_path, lambda text: text.replace("set pinch 28\n", ""))
    assert (run.feels[0].name, run.feels[0].pinch, run.feels[0].coyote_ticks) == (
        "gentle",
        2000,
        16,
    )


def test_a_moved_start_is_where_harm_returns_and_is_recorded(recorder, tmp_path):
    level, path = recorder.level, recorder.level_path
    moved = Recorder(level, path, [load_feel("standard")], start=(60000, 72800))
    for tick in range(90):
        moved.step([RIGHT * (tick < 30)])
    assert (moved.count("respawn"), moved.world.players[0].x, level.start[0]) == (1, 60000, 31200)
    run = replayed(moved, tmp_path)
    assert (run.finish(), run.world) == ([], moved.world)


def test_a_divergence_is_named_once_by_its_tick(recorder, tmp_path):
    for tick in range(200):
        recorder.step([RIGHT * (tick >= 70)])
    run = replayed(recorder, tmp_path, lambda text: text.replace("run_speed 7.6", "run_speed 7"))
    (failure,) = run.finish()
    assert failure.tick == 75
    assert "diverges" in failure.problem


def test_moving_the_ground_is_noticed_and_redecorating_is_not(recorder, tmp_path):
    recorder.step([0])
    original = recorder.level_path.read_text()
    recorder.level_path.write_text(
        original.replace('name="level"', 'name="toys" tintcolor="#ff0000"')
    )
    assert replayed(recorder, tmp_path).finish() == []
    recorder.level_path.write_text(original.replace('x="1120"', 'x="1119"'))
    (failure,) = replayed(recorder, tmp_path).finish()
    assert "has changed since" in failure.problem
