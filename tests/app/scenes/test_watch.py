from game.app.destinations import ToReplays
from game.app.scenes.watch import BAR, LINGER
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


def test_a_watcher_can_step_back_and_jump_to_each_failure(driver, yard):
    text = f"leeway-replay 1\nlevel {yard.name}\n" + "70 right\nexpect x < 0\n" * 2 + "20"
    yard.with_suffix(".replay").write_text(text)
    driver.app.go(ToReplays([open_replay(yard.with_suffix(".replay"))]))
    driver.wait(10)
    tenth = driver.scene.playback.world
    ticks = []
    for key in ("down", "up", "left", "right", "down", "down", "down"):
        driver.press(key)
        ticks.append(driver.scene.playback.ticks)
        assert (driver.scene.playback.world == tenth) == (ticks[-1] == 10)
    assert ticks == [70, 10, 9, 10, 70, 140, 70]
    driver.picture()
    driver.click(BAR.center)
    assert driver.scene.playback.ticks == 80
