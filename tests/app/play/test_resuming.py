"""What is still held after a pause goes on."""

import pytest

from game.sim.buttons import JUMP, LEFT, RIGHT
from tests.app.yard import enter


def pause_and_resume(driver, pad):
    driver.push(pad, "start")
    driver.wait(10)
    driver.push(pad, "start")


def test_a_held_jump_goes_as_high_through_a_pause(driver, yard):
    pad, heights = driver.plug(), []
    for paused in (False, True):
        play = enter(driver, yard)
        pad.down("a")
        driver.wait(4)
        if paused:
            pause_and_resume(driver, pad)
        heights.append(min(driver.wait() or play.world.players[0].y for _ in range(40)))
        pad.up("a")
    assert heights[0] == heights[1]


@pytest.mark.parametrize(("ways", "wins"), [(("left", "right"), RIGHT), (("right", "left"), LEFT)])
def test_of_two_held_directions_the_later_still_wins(driver, play, ways, wins):
    pad = driver.plug()
    for way in ways:
        pad.down(f"dp{way}")
    pause_and_resume(driver, pad)
    assert play.world.players[0].held == wins


@pytest.mark.parametrize("trouble", ["focus", "unplugged"])
def test_a_pad_goes_on_holding_through_trouble_elsewhere(driver, play, trouble):
    pad, other = driver.plug(), driver.plug()
    pad.stick(1)
    driver.push(other, "a")
    driver.wait(6)
    pad.down("a")
    driver.wait()
    driver.lose_focus() if trouble == "focus" else other.unplug()
    driver.wait(10)
    assert driver.scene is not play
    driver.push(pad, "start")
    assert (driver.scene, play.world.players[0].held) == (play, RIGHT | JUMP)
