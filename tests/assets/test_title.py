import pygame
import pytest

from assets.source import title
from game.app.attract import OPENING
from tests.card import unlike


@pytest.mark.slow
def test_the_still_behind_the_title_is_how_the_first_level_begins():
    shipped = pygame.image.load(OPENING)
    assert unlike(shipped, title.picture(), 32) < 0.005, "run `python -m assets.source title`"
