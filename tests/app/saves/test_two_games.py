"""Two copies of the game on one profile keep each other's progress."""

import errno
import os
import random
import signal
import sys
import time

import filelock  # noqa: F401 (once, rather than in each process that is forked)
import pytest

from game.app.destinations import ToTitle
from game.app.saves.folders import Folders
from game.app.saves.profile import Profile, Progress, Record
from game.app.saves.save_file import SaveFile
from game.app.saves.saves import Saves


@pytest.fixture
def launch(tmp_path):
    return lambda: Saves(Folders(tmp_path, tmp_path), pytest.fail)


def test_entering_a_level_in_one_wipes_nothing_from_the_other(launch):
    one, other = launch(), launch()
    one.profile.visit("playroom-1").finished = True
    one.profile.bought.add("hat/party")
    one.save()
    other.profile.last_level = "playroom-2"
    other.profile.visit("playroom-2").skipped = True
    other.save()
    assert launch().profile == other.profile
    assert (other.profile.levels.keys(), other.profile.bought) == (
        {"playroom-1", "playroom-2"},
        {"hat/party"},
    )


def test_both_runs_of_one_level_count(launch):
    one, other = launch(), launch()
    one.profile.levels["a"] = Progress(
        True, False, {0}, {"7"}, 30, 5, {"sharp": Record(90, 1, "x")}
    )
    other.profile.levels["a"] = Progress(
        False, True, {2}, {"9"}, 12, 0, {"sharp": Record(99, 3, "x")}
    )
    for _ in range(2):
        one.save(retry=True)
        other.save(retry=True)
    both = Progress(True, False, {0, 2}, {"7", "9"}, 30, 17, {"sharp": Record(90, 3, "x")})
    assert launch().profile.levels == {"a": both}


def test_each_keeps_the_options_that_it_changed_and_plays_on_with_its_own(launch):
    one, other = launch(), launch()
    one.settings.music, one.settings.profile = 10, 2
    one.save()
    other.settings.effects = 20
    other.save()
    settings = launch().settings
    assert (settings.music, settings.effects, settings.profile) == (10, 20, 2)
    assert other.settings.profile == 0


def test_erasing_in_one_leaves_only_what_the_other_has_done_since(launch):
    first = launch()
    first.profile.visit("old").finished = True
    first.save()
    one, other = launch(), launch()
    other.profile.visit("new").finished = True
    other.save()
    one.erase(0)
    assert launch().profile.levels.keys() == {"new"}


def test_the_quit_question_says_that_all_is_saved_only_when_it_is(driver, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left")

    driver.app.go(ToTitle())
    driver.app.profile.visit("playroom-1").finished = True
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", refuse)
        assert "will be lost" in driver.scene.back().detail
    assert driver.scene.back().detail == "Everything is saved."


def save_for_ever(path, name, pipe):
    store = SaveFile(path, Profile, sys.exit)
    while True:
        store.value.visit(name).gems += 1
        store.value.visit("shared").more_gems += 1
        store.save()
        os.write(pipe, b"%d " % store.value.progress(name).gems)
        time.sleep(0.001)


def start_saving(path, name):
    """The process, and the pipe on which it confirms each save."""
    ours, theirs = os.pipe()
    if (child := os.fork()) == 0:
        try:
            save_for_ever(path, name, theirs)
        finally:
            os._exit(1)
    os.close(theirs)
    return child, os.fdopen(ours, "rb", buffering=0)


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
def test_two_that_save_at_once_and_are_killed_1000_times_lose_nothing_earlier(tmp_path):
    path, chance, cut_short = tmp_path / "profile.json", random.Random(1000), 0
    for _ in range(500):
        games = {name: start_saving(path, name) for name in ("one", "other")}
        said = {name: pipe.read(1) for name, (_, pipe) in games.items() if name == "one"}
        for name, (child, pipe) in chance.sample(list(games.items()), 2):
            time.sleep(chance.uniform(0, 0.004))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            with pipe:
                said[name] = said.get(name, b"") + pipe.read()
        cut_short += any(tmp_path.glob("*.part"))
        profile = SaveFile(path, Profile, pytest.fail).value
        for name, words in said.items():
            for confirmed in map(int, words.split()[-1:]):
                assert profile.progress(name).gems in (confirmed, confirmed + 1)
        assert profile.progress("shared").all_gems == sum(profile.progress(n).gems for n in games)
    assert cut_short > 0
    assert profile.progress("other").gems > 100
    assert len(list(tmp_path.iterdir())) <= 5
