import pytest

from game.app.destinations import ToShowMe
from game.app.scenes.pause import PauseScene
from game.app.scenes.play import PlayScene
from game.app.scenes.show_me import STILL_TICKS, ShowMeScene
from game.sim.units import UNIT
from tests.app.yard import store_proofs


def fall(driver, play, times):
    driver.down("left")
    goal = play.session.attempt.run.count("respawn") + times
    while play.session.attempt.run.count("respawn") < goal:
        driver.wait()
    driver.up("left")


def test_the_ghost_offers_after_three_falls_and_the_game_waits_while_it_shows(driver, play, yard):
    store_proofs(yard)
    fall(driver, play, 2)
    driver.press("h")
    assert driver.scene is play
    fall(driver, play, 1)
    driver.picture()
    before = play.world
    driver.press("h")
    show = driver.scene
    assert isinstance(show, ShowMeScene)
    driver.picture()
    driver.wait_for(PlayScene)
    assert show.route.world.checkpoint is not None
    assert play.world == before


def test_it_shows_from_the_last_checkpoint_to_the_goal(driver, play, yard):
    store_proofs(yard)
    driver.hold("right", frames=80)
    driver.app.go(ToShowMe(play.session))
    route = driver.scene.route
    assert route.world.players[0].x == 700 * UNIT
    driver.wait_for(PlayScene)
    assert route.world.finished
    assert not play.world.finished


@pytest.mark.parametrize(("key", "then"), [("space", PlayScene), ("p", PauseScene)])
def test_it_can_be_stopped_and_that_press_is_no_jump(driver, play, yard, key, then):
    store_proofs(yard)
    driver.app.go(ToShowMe(play.session))
    driver.press("space")
    assert isinstance(driver.scene, ShowMeScene)
    driver.wait(STILL_TICKS)
    driver.hold(key, frames=5)
    assert isinstance(driver.scene, then)
    assert play.session.attempt.run.count("jump") == 0


@pytest.mark.parametrize(("proved", "wanted"), [(False, True), (True, False)])
def test_nothing_is_offered_without_a_proof_or_if_it_is_switched_off(
    driver, play, yard, proved, wanted
):
    if proved:
        store_proofs(yard)
    driver.app.profile.help.show_me = wanted
    fall(driver, play, 3)
    driver.press("h")
    assert (driver.scene, bool(play.session.guidance.route())) == (play, proved)
