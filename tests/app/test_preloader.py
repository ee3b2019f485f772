"""A level is got ready behind a menu, and what is played is always the file as it is now."""

import shutil
import threading
from pathlib import Path

import pytest

import game.tiled
from game.app.preloader import DWELL_TICKS, Preloader
from game.errors import InputError
from tests.sim.build import REPLAYS


@pytest.fixture
def level(tmp_path):
    return Path(shutil.copy(REPLAYS / "chasm.tmx", tmp_path))


def rested_on(level, ticks=DWELL_TICKS):
    preloader = Preloader()
    for _ in range(ticks):
        preloader.expect(level)
    preloader.worker.shutdown()  # waits for it
    return preloader


@pytest.mark.parametrize(("ticks", "ahead"), [(DWELL_TICKS - 1, False), (DWELL_TICKS, True)])
def test_a_level_that_the_cursor_rests_on_is_read_once_and_ahead(level, monkeypatch, ticks, ahead):
    load_map, in_background = game.tiled.load_map, []

    def spy(path):
        in_background.append(threading.current_thread() is not threading.main_thread())
        return load_map(path)

    monkeypatch.setattr(game.tiled, "load_map", spy)
    assert rested_on(level, ticks).load(level).path == level
    assert in_background == [ahead]


def test_another_level_can_still_be_chosen(level):
    assert rested_on(level).load(REPLAYS / "chasm.tmx").path == REPLAYS / "chasm.tmx"


def test_an_edit_made_meanwhile_is_not_missed(level):
    preloader = rested_on(level)
    level.write_text(level.read_text().replace('x="312"', 'x="99"'))
    assert preloader.load(level).level.start[0] == 9900


def test_a_broken_map_is_told_of_only_when_it_is_chosen(level):
    level.write_text("<map")
    preloader = rested_on(level)
    with pytest.raises(InputError):
        preloader.load(level)
