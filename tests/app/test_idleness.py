"""The real loop, against a clock that only its own sleeping moves."""

from types import SimpleNamespace

import pygame
import pytest

from game.app import loop
from game.app.destinations import ToReplays, ToTitle
from game.app.scenes.maker_pause import MakerPauseScene
from game.app.scenes.pause import PauseScene
from game.app.scenes.play import PlayScene
from game.replay import open_replay
from tests.app.scenes.menus import toy_house
from tests.app.yard import try_out, write_yard
from tests.tiled.maps import point


class TimeUp(Exception):  # noqa: N818
    pass


@pytest.fixture
def run(driver, monkeypatch):
    """Runs the loop for so many seconds, and gives the number of frames that it drew."""
    clock = SimpleNamespace(now=0.0, end=0.0, frames=0)

    def sleep(seconds):
        clock.now += seconds
        if clock.now > clock.end:
            raise TimeUp

    def count_frame(paint, arriving):
        clock.frames += 1

    def run_for(seconds):
        clock.end, clock.frames = clock.now + seconds, 0
        with pytest.raises(TimeUp):
            loop._frames(driver.app)
        return clock.frames

    monkeypatch.setattr(loop, "time", SimpleNamespace(sleep=sleep, perf_counter=lambda: clock.now))
    monkeypatch.setattr(loop, "collect_garbage", lambda: None)
    monkeypatch.setattr(driver.app.window, "draw", count_frame)
    monkeypatch.setattr(driver.app.window, "present", lambda: None)
    return run_for


def test_a_paused_game_stops_drawing_and_the_press_that_wakes_it_counts(driver, play, run):
    driver.press("escape")
    assert run(4) == pytest.approx(180, abs=5)
    assert run(60) == 0
    driver.down("escape")
    assert run(0.1) >= 3
    assert driver.scene is play


def test_a_minimised_game_draws_nothing_whatever_is_on_it_and_comes_back_paused(driver, play, run):
    driver.post(pygame.WINDOWMINIMIZED)
    driver.app.notices.post("Something to say")
    assert run(10) <= 1
    driver.post(pygame.WINDOWRESTORED)
    assert run(1) > 50
    assert isinstance(driver.scene, PauseScene)
    assert play.world.tick == 0


@pytest.mark.slow
def test_a_level_that_is_left_for_two_minutes_pauses_itself(driver, play, run):
    run(119)
    assert driver.scene is play
    run(5)
    assert isinstance(driver.scene, PauseScene)
    assert run(60) == 0


@pytest.mark.slow
def test_a_player_who_holds_one_key_is_not_idle(driver, play, run):
    driver.down("up")
    run(125)
    assert isinstance(driver.scene, PlayScene)


def test_a_sleeping_window_is_drawn_once_when_it_is_uncovered(driver, play, run):
    driver.press("escape")
    run(4)
    driver.post(pygame.WINDOWEXPOSED)
    assert run(5) == 1


def test_a_sleeping_game_still_shows_a_map_as_it_is_saved(driver, yard, run):
    play = try_out(driver, yard)
    driver.lose_focus()
    run(10)
    assert isinstance(driver.scene, MakerPauseScene)
    assert run(1) == 0
    write_yard(yard.parent, point("gem", 300, 100))
    assert run(0.5) > 10
    assert len(play.session.loaded.level.indices("gem")) == 2
    run(15)
    assert run(1) == 0


@pytest.mark.slow
def test_a_replay_is_watched_to_its_end_with_no_input(driver, yard, run):
    path = yard.parent / "long.replay"
    path.write_text(f"leeway-replay 1\nlevel {yard.name}\nfeel standard\n9000 up\n")
    driver.app.go(ToReplays([open_replay(path)]))
    run(125)
    assert run(1) > 50


@pytest.mark.slow
def test_a_title_that_is_left_comes_to_rest_at_the_end_of_a_run(driver, tmp_path, run):
    driver.app.campaign.set_levels(toy_house.build(tmp_path))
    driver.app.go(ToTitle())
    attract = driver.scene.attract
    attract.draw(driver.app.window.canvas, 1)
    for _ in range(130):
        run(1)
        if attract.loading:
            attract.loading.result()
    assert run(10) == 0
    assert attract.playback.world.finished
    driver.point((50, 50))
    assert run(1) > 50
