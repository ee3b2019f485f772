import pygame
import pytest

from assets.source.story.cameos import write_cast
from game.paths import TILESETS


@pytest.mark.slow
def test_the_cast_in_levels_is_what_the_puppets_draw(tmp_path):
    write_cast(tmp_path)
    assert (tmp_path / "cast.tsx").read_bytes() == (TILESETS / "cast.tsx").read_bytes()
    for file in (tmp_path / "cast").iterdir():
        built, shipped = (pygame.image.load(each) for each in (file, TILESETS / "cast" / file.name))
        assert pygame.mask.from_surface(built).count() == pytest.approx(
            pygame.mask.from_surface(shipped).count(), abs=30
        ), file.name
