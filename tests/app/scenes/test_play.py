from itertools import pairwise

import pygame
import pytest

from game.app.destinations import BackToPlay
from game.app.menu_scene import STAGE
from game.app.scenes.maker_pause import MakerPauseScene
from game.app.scenes.pause import PauseScene
from game.app.scenes.play import CHEER_TICKS
from game.app.scenes.results import ResultsScene
from game.feels import load_feel
from game.sim.buttons import JUMP, LEFT, RIGHT
from game.sim.units import UNIT
from game.view.canvas import SurfaceCanvas
from tests.app.yard import assert_replays, enter, run_to_goal, try_out, write_yard
from tests.tiled.maps import GOAL, START, item, objects, write_map

RATES = [30, 59.94, 60, 75, 144]


def held(play):
    return play.world.players[0].held


@pytest.mark.parametrize("key", ["space", "z", "k"])
def test_a_tap_shorter_than_a_tick_jumps_once(driver, play, key):
    driver.down(key)
    driver.up(key)
    driver.wait(90)
    assert play.session.attempt.run.count("jump") == 1


def test_a_pad_runs_by_stick_or_dpad_and_jumps(driver, play):
    pad = driver.plug()
    pad.stick(1)
    pad.tap("a")
    driver.wait()
    assert held(play) == RIGHT | JUMP
    pad.down("dpleft")
    driver.wait()
    assert held(play) == LEFT


@pytest.mark.parametrize("rate", RATES)
def test_the_same_presses_on_the_same_ticks_give_the_same_world_at_any_rate(driver, yard, rate):
    def world_at(rate):
        play = enter(driver, yard)
        for tick, act, key in [
            (10, driver.down, "right"),
            (20, driver.down, "space"),
            (30, driver.up, "space"),
            (60, driver.up, "right"),
            (90, driver.up, "right"),
        ]:
            while play.world.tick < tick:
                driver.frame(1 / rate)
            act(key)
        return play.world, play.session.attempt.run.digest.total

    world, _ = at_rate = world_at(rate)
    assert at_rate == world_at(60)
    assert world.players[0].x > 500 * UNIT


@pytest.mark.slow
@pytest.mark.parametrize("rate", RATES)
def test_scrolling_is_even_at_any_rate(driver, tmp_path, rate):
    floor = item("solid", 0, 784, id=2, width=5600, height=168)
    far_goal = GOAL.replace("1500", "5500")
    play = try_out(driver, write_map(tmp_path, objects(START, floor, far_goal), width=100))
    driver.down("right")
    driver.wait(300)
    lefts = []
    for _ in range(8):
        driver.frame(1 / rate, draw=True)
        lefts.append(play.stage.camera.left)
    steps = [later - earlier for earlier, later in pairwise(lefts)]
    assert steps == pytest.approx([7.6 * 60 / rate] * len(steps), abs=1)


@pytest.mark.parametrize("rate", [60, 144])
def test_a_press_shows_in_the_first_frame_after_the_next_tick(driver, yard, rate):
    def first_frame_after_a_tick(*keys):
        driver.relaunch()
        play = enter(driver, yard)
        driver.wait(3)
        driver.down(*keys)
        while play.world.tick == 3:
            driver.frame(1 / rate)
        assert play.world.tick == 4
        return pygame.image.tobytes(driver.picture().subsurface(100, 450, 200, 380), "RGB")

    still = first_frame_after_a_tick()
    assert first_frame_after_a_tick() == still
    assert first_frame_after_a_tick("space") != still


def test_a_five_second_stall_does_not_fast_forward(driver, play):
    driver.wait()
    driver.frame(5)
    driver.wait()
    assert play.world.tick == 3


def test_time_spent_loading_a_level_is_not_played_in_it(driver, play):
    driver.frame(0.2)
    assert play.world.tick == 1
    driver.frame(0.2)
    assert play.world.tick == 13


def test_half_speed_plays_the_same_ticks_in_twice_the_time(driver, yard):
    full = enter(driver, yard)
    driver.hold("right", frames=50)
    driver.app.profile.help.speed = 50
    half = enter(driver, yard)
    driver.hold("right", frames=100)
    assert half.world == full.world


def test_losing_focus_pauses_and_releases_the_keys(driver, play):
    driver.down("right", "space")
    driver.wait(5)
    driver.lose_focus()
    assert isinstance(driver.scene, PauseScene)
    assert play.world.tick == 5
    driver.press("escape")
    assert (driver.scene, held(play)) == (play, 0)


def test_losing_the_pad_pauses_and_any_device_carries_on(driver, play):
    pad = driver.plug()
    pad.stick(1)
    driver.wait(5)
    pad.unplug()
    driver.wait()
    assert isinstance(driver.scene, PauseScene)
    driver.press("escape")
    assert held(play) == 0
    driver.hold("space")
    assert (play.session.players, held(play)) == (1, JUMP)


def test_a_makers_level_pauses_without_a_menu_and_any_move_plays_on(driver, yard):
    play = try_out(driver, yard)
    driver.lose_focus()
    driver.press("lalt")
    assert isinstance(driver.scene, MakerPauseScene)
    driver.picture()
    driver.hold("right")
    assert held(play) == RIGHT


def test_the_press_that_closes_a_menu_never_jumps_but_a_held_direction_runs(driver, play):
    driver.down("right")
    driver.press("escape")
    driver.hold("space", frames=30)
    assert (driver.scene, held(play), play.session.attempt.run.count("jump")) == (play, RIGHT, 0)
    driver.press("space")
    assert play.session.attempt.run.count("jump") == 1


def test_the_goal_is_cheered_and_can_be_paused_before_the_results(driver, play):
    run_to_goal(driver, play)
    driver.press("p")
    assert isinstance(driver.scene, PauseScene)
    driver.press("escape")
    driver.wait_for(ResultsScene, within=CHEER_TICKS)
    assert_replays(play)


def test_no_harm_can_be_switched_on_mid_level_and_is_recorded(driver, play):
    driver.hold("left", frames=40)
    assert play.session.attempt.run.count("hurt") == 1
    driver.press("escape")
    driver.app.profile.help.no_harm = True
    driver.press("escape")
    driver.hold("left", frames=120)
    assert play.session.attempt.run.count("hurt") == 1
    assert_replays(play)


def test_going_back_to_the_checkpoint_keeps_the_timer_and_is_recorded(driver, play):
    driver.hold("right", frames=110)
    driver.press("escape")
    play.session.back_to_checkpoint()
    driver.app.go(BackToPlay())
    driver.wait()
    assert (play.world.players[0].x, play.world.tick) == (700 * UNIT, 111)
    assert_replays(play)


@pytest.mark.parametrize("open_level", [enter, try_out])
def test_holding_restart_begins_the_level_again_once(driver, yard, open_level):
    play = open_level(driver, yard)
    driver.hold("right", frames=100)
    driver.hold("r", frames=18 + 50)
    assert (play.world.tick, play.world.checkpoint) == (50, None)
    assert_replays(play)


def test_a_given_feel_lasts_until_another_is_picked(driver, yard):
    play = try_out(driver, yard, feel=load_feel("literal"))
    play.session.add_player()
    play.session.choose_feel(1, "gentle")
    assert [feel.name for feel in play.session.attempt.run.feels] == ["literal", "gentle"]


def test_one_key_shows_and_hides_the_overlay(driver, play):
    driver.press("f3")
    assert play.stage.show_overlay
    driver.press("f3")
    assert not play.stage.show_overlay


def test_dropping_a_map_on_the_window_plays_it(driver, play, tmp_path):
    driver.drop(write_yard(tmp_path, name="château 1.tmx"))
    assert (driver.scene.session.loaded.title, driver.scene.session.entry) == ("château 1", None)


@pytest.mark.parametrize("name", ["half.tmx", "photo.png", "missing.tmx", "."])
def test_dropping_something_else_says_why_and_the_game_goes_on(driver, play, tmp_path, name):
    (tmp_path / "half.tmx").write_text("<map><layer")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n")
    driver.drop(tmp_path / name)
    (notice,) = driver.app.notices
    assert driver.scene is play
    assert str(tmp_path / name) in notice


@pytest.mark.parametrize("told", [["A pad was unplugged."], [f"{n} long " * 200 for n in range(3)]])
def test_notices_are_shown_clear_of_the_pause_menus_top_row(driver, play, told):
    driver.app.settings.reduced_motion = True
    driver.press("escape")
    driver.wait(30)
    row = driver.scene.menu["resume"].box.union(driver.scene.menu["map"].box)

    def seen():
        canvas = SurfaceCanvas(pygame.Surface(STAGE.size, 0, 32))
        driver.app.paint(canvas)
        return [pygame.image.tobytes(canvas.surface.subsurface(box), "RGB") for box in (row, STAGE)]

    row_before, stage_before = seen()
    for words in told:
        driver.app.notices.post(words)
    driver.wait(20)
    row_after, stage_after = seen()
    assert row_after == row_before and stage_after != stage_before
