import pygame
import pytest

from game.app.destinations import Back
from game.app.transition import TICKS
from tests.app.listener import Listener


def test_only_the_top_scene_ticks_and_hears(driver, listener):
    above = Listener(driver.app)
    driver.app.scenes.push(above)
    driver.press("space")
    driver.app.scenes.pop()
    assert (above.ticks, above.verbs, above.life) == (2, ["confirm"], ["enter", "close"])
    assert (listener.ticks, listener.verbs, listener.life) == (0, [], ["enter", "enter"])


def test_the_press_that_opens_a_scene_is_not_heard_by_it(driver, listener):
    above = Listener(driver.app)
    listener.on_command = lambda command: driver.app.scenes.push(above)
    driver.hold("space", frames=40)
    assert above.verbs == above.controls == []


def test_closing_the_last_scene_ends_the_game_even_with_input_waiting(driver, listener):
    listener.on_command = lambda command: Back()
    driver.down("escape", "space")
    driver.lose_focus()
    assert not driver.app.running


@pytest.mark.parametrize("calm", [False, True])
def test_a_transition_uncovers_a_scene_that_is_already_listening(driver, calm):
    driver.app.settings.reduced_motion = calm
    driver.app.scenes.go(Listener(driver.app, "red"))
    driver.wait(draw=True)
    driver.app.scenes.go(Listener(driver.app, "blue"))
    driver.press("space")
    assert driver.scene.verbs == ["confirm"]
    assert driver.picture().get_at((0, 0)).r > 200
    driver.wait(TICKS)
    assert driver.picture().get_at((0, 0)) == pygame.Color("blue")


def test_a_notice_shows_for_a_while_and_a_staying_one_until_withdrawn(driver, listener):
    notices = driver.app.notices
    notices.post("Passing")
    notices.post("Staying " * 500, topic="level", stay=True)
    driver.wait(20)
    assert driver.picture().get_at((836, 140)) != pygame.Color("black")
    driver.wait(800)
    assert [words[:7] for words in notices] == ["Staying"]
    notices.withdraw("level")
    assert driver.picture().get_at((836, 140)) == pygame.Color("black")
