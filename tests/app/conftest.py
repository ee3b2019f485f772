import pytest

from tests.app.driver import Driver
from tests.app.listener import Listener


@pytest.fixture
def driver(tmp_path):
    """A freshly launched game with empty save folders and no scene open yet."""
    driver = Driver(tmp_path / "home")
    yield driver
    driver.close()


@pytest.fixture
def listener(driver):
    return Listener.opened(driver)
