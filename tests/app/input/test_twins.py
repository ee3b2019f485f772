"""One pad that the system shows twice, and two that only seem to be."""

from random import Random

import pytest

from game.app.scenes.pause import PauseScene
from game.sim.buttons import JUMP, RIGHT


def push_both(driver, pads, button, lag=0):
    for change in ("down", "up"):
        for pad in pads:
            getattr(pad, change)(button)
            driver.wait(lag)
        driver.wait(3)


@pytest.mark.parametrize("lag", [0, 1, 3])
def test_twins_move_a_menu_one_step_whichever_speaks_first(driver, listener, lag):
    pads, luck = [driver.plug(), driver.plug()], Random(lag)
    ways = luck.choices(["left", "right", "up", "down"], k=20)
    for way in ways:
        push_both(driver, luck.sample(pads, 2), f"dp{way}", lag)
    assert listener.verbs == ways
    assert len({command.device for command in listener.commands}) == 1


def test_a_twin_does_not_join_is_not_invited_and_does_not_undo_a_pause(driver, play):
    pads = driver.plug(), driver.plug()
    for button in ("a", "a", "start"):
        push_both(driver, pads, button)
    assert (play.session.players, driver.app.ui.spare_pads) == (1, [])
    assert isinstance(driver.scene, PauseScene)


def test_twins_whose_sticks_have_different_dead_zones_stay_one(driver, listener):
    first, twin = driver.plug(), driver.plug()
    push_both(driver, (first, twin), "a")
    twin.stick(0.35)
    driver.wait(40)
    for pad in (first, twin):
        pad.stick(1)
    driver.wait()
    assert listener.heard == ["+a", "-a", "+leftx+"]


def test_two_people_whose_pads_are_both_shown_twice_are_two_players(driver, play):
    pads = [driver.plug() for _ in range(4)]
    for pair in (pads[::2], pads[1::2]) * 2:
        push_both(driver, pair, "a")
    assert [seat.device for seat in driver.app.seats] == [pads[0].device, pads[1].device]


@pytest.mark.parametrize("tapped", [False, True])
def test_two_people_who_begin_together_are_told_apart_by_the_next_button(driver, play, tapped):
    first, second = driver.plug(), driver.plug()
    push_both(driver, (first, second), "a")
    (second.tap if tapped else second.down)("a")
    driver.wait(6)
    second.up("a")
    driver.wait(6)
    for pad in (first, second):
        pad.down("a")
        pad.down("dpright")
    driver.wait()
    assert [player.held for player in play.world.players] == [JUMP | RIGHT] * 2


def test_two_people_who_begin_by_steering_alike_are_told_apart_by_their_sticks(driver, listener):
    first, second = driver.plug(), driver.plug()
    first.stick(1)
    second.stick(1)
    driver.wait()
    second.stick(-1)
    driver.wait(20)
    held = [(control.device, control.name) for control in driver.app.devices.held()]
    assert held == [(first.device, "leftx+"), (second.device, "leftx-")]


def test_a_twin_carries_on_when_its_original_goes(driver, listener):
    first, twin = driver.plug(), driver.plug()
    push_both(driver, (first, twin), "a")
    first.unplug()
    driver.push(twin, "a")
    assert [command.device for command in listener.commands] == [first.device, twin.device]
