import pygame
import pytest

from game.app.input.controls import KEYBOARD
from game.app.input.keys import legend
from tests.app.listener import Listener
from tests.app.virtual_pad import VirtualPad


def test_keys_are_known_by_position_whatever_they_type(driver, listener):
    driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=pygame.K_z)
    driver.wait()
    assert listener.heard == ["+w"]


def test_a_key_repeated_by_the_system_goes_down_once(driver, listener):
    driver.down("a", "a", "a")
    driver.up("a", "a")
    driver.wait()
    assert listener.heard == ["+a", "-a"]


def test_keys_have_readable_legends(driver):
    names = ["w", "space", "lshift", "f3", "key 400"]
    assert [legend(name) for name in names] == ["w", "space", "left shift", "f3", "key 400"]


def test_a_pad_plugged_in_while_running_is_heard_once(driver, listener):
    pad = driver.plug()
    pad.tap("a")
    driver.wait()
    assert listener.heard == ["+a", "-a"]
    assert driver.app.devices.last == pad.device


def test_a_pad_with_no_known_layout_works_too(driver, listener):
    pad = driver.plug(known=False)
    pad.tap(0)
    pad.hat(2)
    pad.hat(0)
    pad.tap(11)
    pad.stick(-1)
    driver.wait()
    assert listener.heard == [
        *("+a", "-a", "+dpright", "-dpright", "+button 12", "-button 12", "+leftx-")
    ]


@pytest.mark.parametrize(
    ("dead_zone", "push", "heard"),
    [(30, 0.29, []), (30, 0.31, ["+leftx+"]), (60, 0.59, []), (60, -0.61, ["+leftx-"])],
)
def test_a_stick_counts_only_beyond_its_dead_zone(driver, listener, dead_zone, push, heard):
    driver.app.settings.dead_zone = dead_zone
    driver.plug().stick(push)
    driver.wait()
    assert listener.heard == heard


def test_a_stick_trembling_on_the_edge_of_the_dead_zone_stays_held(driver, listener):
    pad = driver.plug()
    for push in (0.32, 0.28, 0.31, 0.27):
        pad.stick(push)
        driver.wait()
    assert listener.heard == ["+leftx+"]


@pytest.mark.parametrize(("y", "held"), [(0.4, {"leftx+"}), (0.7, {"leftx+", "lefty+"})])
def test_running_with_the_stick_a_little_low_is_not_down(driver, listener, y, held):
    driver.plug().stick(0.8, y)
    driver.wait()
    assert {control.name for control in driver.app.devices.held()} == held


def test_a_trigger_is_a_button(driver, listener):
    pad = driver.plug()
    pad.axis("righttrigger", 1)
    pad.axis("righttrigger", -1)
    driver.wait()
    assert listener.heard == ["+righttrigger", "-righttrigger"]


def test_pulling_the_pad_in_use_releases_only_its_own_buttons_and_interrupts(driver, listener):
    pad = driver.plug()
    driver.down("left")
    pad.down("x")
    driver.wait()
    pad.unplug()
    driver.wait()
    assert listener.heard[2:] == ["-x"]
    assert listener.life == ["enter", "interrupt"]
    assert driver.app.devices.last == KEYBOARD


def test_pulling_a_pad_that_nobody_holds_interrupts_nothing(driver, listener):
    driver.plug().unplug()
    driver.wait()
    assert listener.life == ["enter"]


def test_news_of_pads_that_are_gone_or_known_changes_nothing(driver, listener):
    pad = driver.plug()
    for index in (0, 7):
        driver.post(pygame.CONTROLLERDEVICEADDED, device_index=index)
    driver.post(pygame.JOYDEVICEREMOVED, instance_id=999)
    driver.push(pad, "a")
    assert list(driver.app.devices.pads) == [pad.device]
    assert listener.heard == ["+a", "-a"]


def test_the_second_pad_still_works_after_the_first_is_swapped_for_a_third(driver, listener):
    first, second = driver.plug(), driver.plug()
    first.unplug()
    third = driver.plug()
    driver.push(second, "a")
    driver.push(third, "a")
    assert [command.device for command in listener.commands] == [second.device, third.device]


@pytest.mark.parametrize("known", [True, False])
def test_a_stick_that_rests_off_centre_counts_only_once_it_has_been_centred(driver, known):
    pad = VirtualPad(known)
    pad.stick(0.5)
    driver.pads.append(pad)
    pygame.event.clear()
    driver.app.devices.find_pads()
    listener = Listener.opened(driver)
    for jitter in (0.03, -0.03, 0.02, 0) * 10:
        pad.stick(0.5 + jitter, jitter)
        driver.wait()
    assert (listener.heard, driver.app.devices.last) == ([], KEYBOARD)
    for x, y in ((0.5, -1), (0, 0), (1, 0)):
        pad.stick(x, y)
        driver.wait()
    assert listener.heard == ["+lefty-", "-lefty-", "+leftx+"]


def test_a_trigger_that_rests_pulled_counts_only_once_it_has_been_let_go(driver, listener):
    pad = VirtualPad()
    driver.pads.append(pad)
    for pull in (0.5, 0.53, 0.47, -1):
        pad.axis("righttrigger", pull)
        driver.wait()
    assert listener.heard == []
    pad.axis("righttrigger", 1)
    driver.wait()
    assert listener.heard == ["+righttrigger"]
