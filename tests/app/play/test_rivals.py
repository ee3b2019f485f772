"""Racing any run, and playing with a feel from the lab."""

import pytest

from game.app.play.ghost import RivalGhost
from game.errors import InputError
from game.replay import open_replay
from game.tiled import load_map
from tests.app.scenes.menus.players import Keyboard
from tests.app.yard import assert_replays, enter, run_right, write_yard
from tests.tiled.maps import point


def test_a_rival_races_from_its_last_restart_and_starts_again_with_the_player(yard):
    text = "leeway-replay 1\nlevel playroom-1.tmx\n30 right\n18 restart\n40 right\nexpect x < 0\n"
    (file := yard.with_suffix(".replay")).write_text(text)
    rival, whole = RivalGhost(file, load_map(yard)), open_replay(file)
    whole.finish()
    assert [rival.at(tick).tick for tick in (1, 39, 2)] == [1, 39, 2]
    assert (rival.at(40), rival.at(41)) == (whole.world, None)


def test_a_run_of_another_level_or_layout_is_no_rival(yard):
    run_right(yard).save(file := yard.with_suffix(".replay"))
    other = write_yard(yard.parent, point("gem", 600, 600), name="other.tmx")
    with pytest.raises(InputError, match=r"run of playroom-1\.tmx, not of other\.tmx"):
        RivalGhost(file, load_map(other))
    with pytest.raises(InputError, match="earlier layout"):
        RivalGhost(file, load_map(other.replace(yard)))


def test_feels_saved_from_the_lab_are_picked_in_turn_and_remembered(driver, yard, monkeypatch):
    monkeypatch.setenv("LEEWAY_HOME", str(driver.home))
    (lab := driver.app.saves.folders.lab).mkdir()
    for name, text in (("lead", "gravity = 2"), ("moon", "gravity = 0.3"), ("oops", "grav")):
        (lab / f"{name}.toml").write_text(text)
    play, player = enter(driver, yard), Keyboard(driver)
    player.pause()
    player.choose("own-1", "own-1")
    driver.picture()
    player.choose("resume")
    driver.hold("space", frames=9)
    assert play.session.attempt.run.feels[0].gravity == 30
    assert_replays(play)
    driver.relaunch()
    assert enter(driver, yard).session.feel_name(0) == "moon"
    (lab / "moon.toml").unlink()
    assert enter(driver, yard).session.feel_name(0) == "gentle"
