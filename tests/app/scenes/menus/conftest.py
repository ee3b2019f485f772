import pytest

from game.app.destinations import ToTitle
from tests.app.driver import Driver
from tests.app.scenes.menus import toy_house


@pytest.fixture(scope="session")
def toy_levels(tmp_path_factory):
    return toy_house.build(tmp_path_factory.mktemp("house"))


@pytest.fixture
def game(toy_levels, tmp_path, monkeypatch):
    """A fresh game on its title screen, whose campaign is the toy house.

    It has no sound device, which saves decoding every effect for every test.
    """
    monkeypatch.setattr("game.view.sound.player._open_device", lambda: False)
    monkeypatch.setattr("game.app.app.shipped_levels", lambda: toy_levels)
    driver = Driver(tmp_path / "home")
    driver.app.go(ToTitle())
    yield driver
    driver.close()


@pytest.fixture(scope="session")
def six_rooms(tmp_path_factory):
    return toy_house.build(tmp_path_factory.mktemp("mansion"), toy_house.SIX_ROOMS)


@pytest.fixture
def long_game(game, six_rooms):
    """The same with six rooms of eight levels, each ending in a finale and a challenge."""
    game.app.campaign.set_levels(six_rooms)
    game.app.go(ToTitle())
    return game
