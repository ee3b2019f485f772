import json

import pygame
import pytest

from assets.source.sprites import atlas, drawings
from game.paths import ASSETS


@pytest.mark.slow
def test_the_shipped_atlas_is_what_its_source_builds():
    built, index = atlas.pack(drawings())
    shipped = pygame.image.load(ASSETS / "sprites" / "atlas.png")
    assert index == json.loads((ASSETS / "sprites" / "atlas.json").read_text(encoding="utf-8"))
    assert pygame.image.tobytes(built, "RGBA") == pygame.image.tobytes(shipped, "RGBA")
