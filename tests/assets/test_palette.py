"""Pictures of 256 colours look, to the game, like those they were made from."""

import numpy as np
import pygame
import pytest

from assets.source.rooms.palette import save_small
from game.paths import LEVELS
from game.view.scenery.images import load_image


def channels(picture):
    return np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8).reshape(-1, 4).astype(int)


@pytest.mark.parametrize("name", ["attic/props/lantern", "attic/props/cord", "attic/wallpaper"])
def test_a_small_picture_is_smaller_and_keeps_its_colours_and_its_alpha(name, tmp_path):
    file, small = LEVELS / "tilesets" / f"{name}.png", tmp_path / "small.png"
    save_small(load_image(file, None), small)
    before, after = channels(load_image(file, None)), channels(load_image(small, None))
    assert np.abs(before[:, :3] * before[:, 3:] - after[:, :3] * after[:, 3:]).mean() < 255
    assert np.abs(before[:, 3] - after[:, 3]).max() < 24
    for alpha in (0, 255):
        assert ((before[:, 3] == alpha) == (after[:, 3] == alpha)).all()
    assert small.stat().st_size < max(file.stat().st_size * 0.7, 400)
