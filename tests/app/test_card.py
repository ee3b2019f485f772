"""The game on a graphics card, and when that card lets it down."""

import pygame
import pytest
from pygame._sdl2 import sdl2, video

from game.app.destinations import ToHouse
from game.view.canvas.card import CardCanvas
from tests.app.driver import Driver
from tests.app.yard import enter
from tests.card import opengl, unlike


@pytest.fixture
def driver(tmp_path):
    with opengl():
        driver = Driver(tmp_path / "home")
        driver.app.window.resize((640, 360))
        assert driver.app.window.on_card
        yield driver
        driver.close()


def show(driver, frames=1):
    for _ in range(frames):
        driver.frame(draw=True)
        driver.app.window.present()


def break_card(monkeypatch, method, times):
    """Make the card's canvas fail in one of its methods, so many times."""
    sound, failures = getattr(CardCanvas, method), iter(range(times))

    def failing(*args, **more):
        if next(failures, None) is not None:
            raise sdl2.error("the device was lost")
        return sound(*args, **more)

    monkeypatch.setattr(CardCanvas, method, failing)


@pytest.mark.parametrize("reset", [pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET])
def test_after_a_reset_everything_goes_up_again_and_looks_the_same(driver, play, reset):
    before, canvas = driver.picture(), driver.app.window.canvas
    driver.post(reset)
    driver.frame(0)
    assert driver.app.window.on_card
    assert driver.app.window.canvas is not canvas
    assert unlike(before, driver.picture(), 0) == 0


@pytest.mark.slow
@pytest.mark.parametrize("method", ["begin", "put", "put_each", "work"])
@pytest.mark.parametrize(("times", "on_card"), [(1, True), (1000, False)])
def test_a_card_that_fails_once_is_restarted_and_one_that_keeps_failing_is_left(
    driver, play, monkeypatch, method, times, on_card
):
    before = driver.picture()
    break_card(monkeypatch, method, times)
    assert unlike(before, driver.picture(), 48) < 0.002
    assert driver.app.window.on_card == on_card
    driver.down("right")
    show(driver, 10)
    assert play.world.players[0].vx > 0


def test_a_card_that_is_gone_for_good_gives_way_to_software(driver, play, monkeypatch):
    def no_card(*args, **more):
        raise sdl2.error("no renderer")

    before = driver.picture()
    monkeypatch.setattr(video, "Renderer", no_card)
    driver.post(pygame.RENDER_DEVICE_RESET)
    show(driver)
    assert not driver.app.window.on_card
    assert unlike(before, driver.picture(), 48) < 0.005


@pytest.mark.parametrize("method", ["snapshot", "ring"])
def test_a_failure_during_a_transition_costs_only_the_transition(driver, play, monkeypatch, method):
    show(driver)
    break_card(monkeypatch, method, 1000)
    driver.app.go(ToHouse())
    show(driver, 2)
    halfway = driver.picture()
    driver.wait(30)
    assert unlike(halfway, driver.picture()) < 0.05


def test_a_mistake_in_drawing_is_not_taken_for_the_cards_and_hidden(driver, play, monkeypatch):
    monkeypatch.setattr(play, "draw", lambda canvas, alpha: pygame.Surface((-1, -1)))
    with pytest.raises(pygame.error, match="Invalid resolution"):
        driver.app.draw()


def test_a_window_is_drawn_for_its_new_size_once_the_resizing_stops(driver, play):
    window = driver.app.window
    for width in range(700, 900, 40):
        window._window.size = width, 600
        show(driver)
        assert window.read().size == (640, 360)
    show(driver, 8)
    assert window.read().size == (860, 484)


@pytest.mark.slow
def test_nothing_large_goes_up_while_a_level_is_played(driver):
    app = driver.app
    enter(driver, app.campaign.levels[0].path)
    app.draw()
    textures = app.window.canvas.textures
    while app.window.canvas.work():
        pass
    driver.down("right")
    sent = []
    for frame in range(70):
        (driver.up if frame % 2 else driver.down)("space")
        driver.wait(10)
        sent.append(-textures.uploaded)
        app.draw()
        sent[-1] += textures.uploaded
    assert driver.scene.stage.camera.left > 3000
    assert max(sent) < 0.1 * 640 * 360
    assert sorted(sent)[len(sent) // 2] == 0
