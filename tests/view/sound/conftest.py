import pytest
from pygame import mixer

from game.view.sound import Sound


@pytest.fixture
def sound():
    mixer.quit()
    sound = Sound()
    yield sound
    sound.close()
    mixer.quit()
