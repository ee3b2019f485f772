import pytest

from tests.app.driver import Driver
from tests.app.listener import Listener
from tests.app.yard import enter, write_yard


@pytest.fixture
def driver(tmp_path):
    """A freshly launched game with empty save folders and no scene open yet."""
    driver = Driver(tmp_path / "home")
    yield driver
    driver.close()


@pytest.fixture
def listener(driver):
    return Listener.opened(driver)


@pytest.fixture
def yard(tmp_path):
    return write_yard(tmp_path)


@pytest.fixture
def play(driver, yard):
    """The yard, being played from a fresh profile."""
    return enter(driver, yard)
