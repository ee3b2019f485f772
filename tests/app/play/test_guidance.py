"""The firefly and "take me there", as a player meets them."""

import pytest

from game.app.play.guidance import TICKS_BEFORE_FIREFLY, TICKS_BEFORE_OFFER
from game.app.scenes.results import ResultsScene
from game.errors import InputError
from game.prover.own_run import own_run
from game.prover.store import folder_of
from game.replay import open_replay
from game.sim.units import UNIT
from game.view.firefly import PATIENCE
from tests.app.scenes.menus.players import Keyboard
from tests.app.scenes.test_show_me import fall
from tests.app.yard import assert_replays, enter, run_to_goal, store_proofs, write_yard
from tests.tiled.maps import item, point

pytestmark = pytest.mark.slow


@pytest.fixture
def play(driver, yard):
    store_proofs(yard)
    return enter(driver, yard)


def locked_yard(folder):
    """The key is behind the start, and a door as high as the sky is before the checkpoint."""
    door = item("door", 560, -900, id=31, width=56, height=1684)
    path = write_yard(folder, point("key", 130, 500, id=30), door)
    store_proofs(path)
    return path


def land(driver, play):
    driver.wait(2)
    for _ in range(900):
        if not play.world.players[0].away:
            return
        driver.wait()
    raise AssertionError("the tow never ended")


def test_the_firefly_comes_with_a_call_leads_on_and_goes_at_the_next_checkpoint(driver, play):
    firefly, calls = play.stage.firefly, 0
    driver.wait(TICKS_BEFORE_FIREFLY - 20)
    assert not firefly.shown
    for _ in range(120):
        driver.wait()
        calls += play.stage.sounds.count("firefly")
    assert (firefly.shown, calls) == (1, 1)
    assert firefly.at.x > play.world.players[0].x / UNIT + 250
    driver.hold("right", frames=100)
    assert not firefly.shown


@pytest.mark.parametrize("guide_kept", [True, False])
def test_it_leads_back_to_a_key(driver, tmp_path, guide_kept):
    path = locked_yard(tmp_path)
    if not guide_kept:
        (folder_of(path) / "standard-guide.json").unlink()
    play = enter(driver, path)
    driver.hold("right", frames=TICKS_BEFORE_FIREFLY + 120)
    assert play.stage.firefly.at.x < play.world.players[0].x / UNIT - 100


@pytest.mark.parametrize("calm", [False, True])
def test_it_flies_the_way_again_unless_motion_is_reduced(driver, play, calm):
    play.stage.calm = calm
    driver.wait(TICKS_BEFORE_FIREFLY + 120)
    places = [driver.wait() or play.stage.firefly.at.x for _ in range(2 * PATIENCE)]
    assert (max(places) - min(places) < 1) == calm
    driver.picture()


def test_after_three_falls_one_press_tows_to_the_checkpoint_and_it_replays(driver, play, yard):
    pad, run = driver.plug(), play.session.attempt.run
    fall(driver, play, 2)
    driver.press("g")
    assert not run.count("tow")
    fall(driver, play, 1)
    assert play.session.guidance.offers == ["show", "tow"]
    driver.push(pad, "leftshoulder", "rightshoulder")
    driver.picture()
    land(driver, play)
    assert (play.world.players[0].x, run.count("tow")) == (700 * UNIT, 1)
    assert play.session.guidance.offers == []
    run_to_goal(driver, play)
    assert_replays(play)
    run.save(yard.with_suffix(".replay"))
    with pytest.raises(InputError, match="take me there"):
        own_run(open_replay(yard.with_suffix(".replay")))


def test_a_towed_run_keeps_its_stars_but_sets_no_time_and_the_next_one_does(driver, play):
    Keyboard(driver).pause()
    Keyboard(driver).choose("help", "tow")
    assert driver.scene is play
    land(driver, play)
    run_to_goal(driver, play)
    result = driver.wait_for(ResultsScene).result
    driver.picture()
    progress = driver.app.profile.progress("playroom-1")
    assert (progress.finished, len(progress.stars), progress.records) == (True, 1, {})
    assert (result.medal, result.towed) == (0, True)
    again = enter(driver, play.session.loaded.path)
    run_to_goal(driver, again)
    assert progress.medal


def test_stuck_without_falling_it_fetches_the_key_and_at_last_goes_to_the_goal(driver, tmp_path):
    play = enter(driver, locked_yard(tmp_path))
    run = play.session.attempt.run
    for reached in ("checkpoint", "goal"):
        driver.wait(TICKS_BEFORE_OFFER + 20)
        driver.press("g")
        land(driver, play)
        assert (run.count("key"), run.count(reached)) == (1, 1)
    assert_replays(play)


def test_one_players_falls_do_not_offer_to_tow_a_partner(driver, play):
    driver.press("2")
    play.session.attempt.recent_falls = 3
    driver.wait()
    assert play.session.guidance.offers == ["show"]
    driver.wait(TICKS_BEFORE_FIREFLY + 20)
    assert play.session.guidance.offers == ["show", "tow"]


@pytest.mark.parametrize("off", ["firefly", "take_me_there"])
def test_each_can_be_turned_off(driver, play, off):
    player = Keyboard(driver)
    player.pause()
    player.choose("help", off, "back", "resume")
    driver.wait(TICKS_BEFORE_OFFER + 20)
    assert bool(play.stage.firefly.shown) == (off != "firefly")
    driver.press("g")
    assert play.session.attempt.run.count("tow") == (off != "take_me_there")


def test_a_level_with_no_proof_has_neither(driver, yard):
    play = enter(driver, yard)
    driver.wait(TICKS_BEFORE_OFFER + 20)
    assert (play.stage.firefly.shown, play.session.guidance.offers) == (0, [])
