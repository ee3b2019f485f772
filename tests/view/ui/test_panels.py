import numpy as np
import pygame
import pytest

from game.view.canvas import SurfaceCanvas
from game.view.palette import DUSK
from game.view.ui import panels
from tests.card import colours


@pytest.mark.parametrize("height", [20, 213, 214, 215, 341, 342, 343, 700])
def test_a_patched_plate_is_the_whole_plate(easel_of, height):
    coats = (("#20104070", 0, 14, 0), ("#ffeecc", 5, 5, 17))
    easel = easel_of((620, 720))
    patched = easel.frame(lambda c: panels.draw_plate(c, (7, 9, 600, height), 24, *coats), "teal")
    whole = easel.frame(lambda c: c.put(panels.plate((600, height), 24, coats), 7, 9), "teal")
    assert np.abs(colours(patched) - colours(whole)).max() <= 2


def test_a_see_through_coat_replaces_the_one_below():
    pixels = panels.plate((60, 60), 9, (("#ff0000", 0, 0, 0), ("#0000ff80", 4, 4, 4))).raster(1)
    assert (pixels.get_at((2, 30)), pixels.get_at((30, 30)).r) == ((255, 0, 0, 255), 0)


@pytest.mark.parametrize(("amount", "shade"), [(0, "white"), (1, DUSK)])
def test_dimming_covers_every_pixel_alike(amount, shade):
    surface = pygame.Surface((40, 101), depth=32)
    surface.fill("white")
    panels.dim(SurfaceCanvas(surface), amount)
    assert {surface.get_at((39, y)).hex for y in range(101)} == {pygame.Color(shade).hex}
