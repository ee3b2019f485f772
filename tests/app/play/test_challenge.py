"""Nothing comes between a fall in a challenge and the next try."""

import pytest

from game.app.play.guidance import TICKS_BEFORE_OFFER
from game.sim.player.modes.away import AWAY_TICKS
from tests.app.yard import enter, store_proofs, write_yard
from tests.tiled.maps import point, write_level

both_kinds = pytest.mark.parametrize("name", ["playroom-1", "playroom-challenge"])


def fall(driver, play, key):
    """Run until hurt, and return how many ticks it then takes to be back."""
    driver.down(key)
    while not play.world.players[0].away:
        driver.wait()
    driver.up(key)
    hurt_at = play.world.tick
    while play.world.players[0].away:
        driver.wait()
    return play.world.tick - hurt_at


@pytest.mark.slow
@both_kinds
def test_help_waits_to_be_asked_for_however_many_the_falls(driver, tmp_path, name):
    store_proofs(path := write_yard(tmp_path, name=f"{name}.tmx"))
    driver.app.profile.feels[0] = "standard"
    play = enter(driver, path)
    assert max(fall(driver, play, "left") for _ in range(20)) <= AWAY_TICKS + 1
    driver.wait(TICKS_BEFORE_OFFER)
    guidance = play.session.guidance
    assert bool(guidance.offers) == bool(guidance.way) == (name == "playroom-1")
    assert guidance.can_tow
    assert guidance.show()


@pytest.mark.slow
@both_kinds
def test_the_camera_is_back_as_soon_as_the_robot_is(driver, tmp_path, name):
    driver.app.profile.feels[0] = "standard"
    play = enter(
        driver, write_level(tmp_path, point("spikes", 1100, 784, id=20), name=f"{name}.tmx")
    )
    at_first = play.stage.camera.corner()
    fall(driver, play, "right")
    assert (play.stage.camera.corner() == at_first) == (name == "playroom-challenge")


def test_holding_restart_begins_a_whole_new_run_at_once_and_only_once(driver, tmp_path):
    play = enter(driver, write_yard(tmp_path, name="playroom-challenge.tmx"))
    start, first = play.world, play.session.attempt
    driver.hold("right", frames=90)
    assert play.world.checkpoint != start.checkpoint
    driver.hold("r", frames=40)
    assert driver.scene is play
    assert play.session.attempt is not first
    assert play.session.attempt.whole
    assert play.world.tick == 40 - first.run.feels[0].restart_ticks
    assert (play.world.checkpoint, play.world.players[0].x) == (
        start.checkpoint,
        start.players[0].x,
    )
