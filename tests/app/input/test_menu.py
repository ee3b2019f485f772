import pygame

from game.app.input.controls import Pointer
from game.app.input.menu import FIRST_REPEAT, NEXT_REPEAT
from tests.app.listener import Listener


def test_a_held_direction_steps_once_then_repeats(driver, listener):
    driver.down("down")
    driver.wait(FIRST_REPEAT - 1)
    assert listener.verbs == ["down"]
    driver.wait(1 + 2 * NEXT_REPEAT)
    driver.up("down")
    driver.wait(60)
    assert [command.repeat for command in listener.commands] == [False, True, True, True]


def test_confirm_never_repeats(driver, listener):
    driver.hold("space", frames=120)
    assert listener.verbs == ["confirm"]


def test_a_slanting_flick_that_springs_past_the_middle_is_one_step(driver, listener):
    pad = driver.plug()
    for place in [(0.45, 0.6), (0.65, 0.9), (0.2, 0.3), (-0.1, -0.45), (0, 0)]:
        pad.stick(*place)
        driver.wait()
    driver.wait(60)
    assert listener.verbs == ["down"]


def test_two_flicks_are_two_steps(driver, listener):
    pad = driver.plug()
    for x in (1, 0, -1, 0):
        pad.stick(x)
        driver.wait(6)
    assert listener.verbs == ["right", "left"]


def test_a_direction_held_on_one_screen_does_not_steer_the_next(driver, listener):
    driver.down("down")
    driver.wait()
    second = Listener.opened(driver)
    driver.wait(60)
    assert second.verbs == []


def test_bound_keys_work_in_menus(driver, listener):
    driver.press("w", "z", "k", "p")
    assert listener.verbs == ["up", "confirm", "confirm", "pause"]


def test_the_menu_controls_keep_their_meaning_however_they_are_bound(driver, listener):
    bindings = driver.app.settings.bindings
    assert bindings.bind("right", "up", "down")
    assert bindings.bind("shared", "fullscreen", "return")
    assert bindings.bind("pad", "left", "a")
    driver.press("down", "return", "escape")
    driver.push(driver.plug(), "a", "b", "start")
    assert listener.verbs == ["down", "confirm", "back", "confirm", "back", "pause"]


def test_the_mouse_points_clicks_and_goes_back(driver, listener):
    driver.app.window.resize((836, 671))  # half size, under a bar 100 high
    driver.post(pygame.MOUSEMOTION, pos=(50, 200), buttons=(0, 0, 0))
    driver.click((100, 200))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=pygame.BUTTON_RIGHT)
    driver.wait()
    assert listener.pointers == [
        Pointer(kind, (100, 200)) for kind in ("move", "move", "press", "release")
    ]
    assert listener.verbs == ["back"]


def test_a_scene_that_captures_a_key_keeps_it_from_the_menus(driver, listener):
    listener.on_control = lambda control: True
    driver.press("space", "f11")
    assert listener.verbs == []
    assert not driver.app.settings.fullscreen
