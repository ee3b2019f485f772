import pytest

from game.app.scenes.lab import LabScene


@pytest.fixture
def lab(driver):
    scene = LabScene(driver.app)
    driver.app.scenes.go(scene)
    driver.wait(2)
    return scene
