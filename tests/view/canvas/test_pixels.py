"""Scaling on the processor neither moves a picture nor darkens it, as a card does not."""

import numpy as np
import pygame
import pytest

from game.view.canvas import SurfaceCanvas, pixels
from tests.card import colours


@pytest.mark.parametrize("make", [pixels.opaque, pixels.blank])
@pytest.mark.parametrize("size", [(64, 64), (112, 112), (129, 129), (224, 224), (129, 40)])
@pytest.mark.parametrize("at", [2, 27, 52])
def test_a_dot_stays_where_it_was_in_a_resized_picture(make, size, at):
    art = make((56, 56))
    art.fill("white", (at, at, 2, 2))
    light = colours(pixels.resized(art, size))[..., 0]
    for axis, side in enumerate(size):
        weights = (light - light.min()).sum(axis=axis)
        middle = np.average(np.arange(side) + 0.5, weights=weights)
        assert middle == pytest.approx((at + 1) * side / 56, abs=0.7)


@pytest.mark.parametrize("have", [(1, 1), (1, 9), (7, 5)])
def test_an_enlarged_picture_keeps_its_colour_and_opacity_to_its_edges(have):
    art = pixels.blank(have)
    art.fill((90, 60, 30, 120))
    large = pixels.resized(art, (23, 31))
    assert pygame.image.tobytes(large, "RGBA") == bytes((90, 60, 30, 120)) * 23 * 31


@pytest.mark.parametrize("zoom", [0.6, 0.8, 0.95, 1.3])
def test_the_stage_does_not_dim_while_its_zoom_changes(zoom):
    canvas = SurfaceCanvas(pygame.Surface((200, 120), 0, 32), moving=True)
    with canvas.camera(0, 0, zoom):
        canvas.fill((40, 100, 180))
    assert colours(canvas.surface).mean(axis=(0, 1)) == pytest.approx((40, 100, 180), abs=1.5)
