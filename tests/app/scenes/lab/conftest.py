import pytest

from game.app.destinations import ToLab


@pytest.fixture
def lab(driver):
    driver.app.go(ToLab())
    driver.wait(2)
    return driver.scene
