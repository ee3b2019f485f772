import pygame
import pytest

from game.view.ui import panels
from game.view.ui.palette import DUSK


@pytest.mark.parametrize("height", [20, 139, 140, 141, 187, 188, 189, 700])
def test_a_plate_drawn_in_bands_is_the_whole_plate_to_the_pixel(height):
    coats = (("#20104070", 0, 14, 0), ("#ffeecc", 5, 5, 17))
    banded, whole = (pygame.Surface((320, 720), depth=32) for _ in range(2))
    panels.draw_plate(banded, (7, 9, 300, height), 27, *coats)
    whole.blit(panels.plate((300, height), 27, coats), (7, 9))
    assert banded.get_buffer().raw == whole.get_buffer().raw


@pytest.mark.parametrize(("amount", "shade"), [(0, "white"), (1, DUSK)])
def test_dimming_covers_every_pixel_alike(amount, shade):
    surface = pygame.Surface((40, 101), depth=32)
    surface.fill("white")
    panels.dim(surface, amount)
    assert {surface.get_at((39, y)).hex for y in range(101)} == {pygame.Color(shade).hex}
