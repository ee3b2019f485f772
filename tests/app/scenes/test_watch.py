from game.app.destinations import ToReplays
from game.app.scenes.watch import LINGER
from game.replay import open_replay
from tests.app.yard import run_right


def watching(driver, yard, count):
    run_right(yard).save(yard.with_suffix(".replay"))
    playbacks = [open_replay(yard.with_suffix(".replay")) for _ in range(count)]
    driver.app.go(ToReplays(playbacks))
    return playbacks


def test_replays_are_shown_in_turn_and_then_the_game_ends(driver, yard):
    first, second = watching(driver, yard, 2)
    driver.wait(first.script.ticks)
    driver.picture()
    assert (first.done, second.ticks) == (True, 0)
    driver.wait(second.script.ticks + 2 * (LINGER + 1))
    assert second.world.finished
    assert not driver.app.running


def test_a_replay_can_be_paused_and_stepped(driver, yard):
    (playback,) = watching(driver, yard, 1)
    driver.wait(10)
    driver.press("space", "right", "right")
    driver.wait(10)
    driver.picture()
    assert playback.ticks == 12
