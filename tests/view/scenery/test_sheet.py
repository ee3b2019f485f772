import random

import pygame
import pytest

from game.paths import shipped_levels
from game.tiled import load_map
from game.view.scenery.layers import prepare
from game.view.scenery.sheet import Sheet
from game.view.scenery.sprites import Sprites

BACKGROUND = 18, 120, 40, 255


@pytest.fixture(scope="module")
def wall():
    """The first level's wallpaper and what hangs on it."""
    scenery = load_map(shipped_levels()[0]).scenery
    layers = scenery.behind[:2]
    return layers[0], prepare(layers, scenery.document, 1, Sprites(1, packed=False))


def drawn_apart(drawings, size, x, y):
    surface, nowhere = pygame.Surface(size, depth=32), pygame.Vector2()
    surface.fill(BACKGROUND)
    left, top = drawings[0].origin(nowhere, nowhere)
    for drawing in drawings:
        dx, dy = drawing.origin(nowhere, nowhere)
        drawing.draw(surface, x + dx - left, y + dy - top, 0)
    return surface


def test_a_sheet_looks_like_its_layers_wherever_it_is_scrolled_and_at_any_size(wall):
    first, drawings = wall
    sheet, rng, x, y, edges = Sheet(first, drawings, 1, BACKGROUND), random.Random(1), 0, 0, 0
    for size in [(500, 300)] * 200 + [(333, 401)] * 50:
        reach = rng.choice([3, 30, 30, 90, 400])
        x, y = x + rng.randint(-reach, reach), max(-1000, min(200, y + rng.randint(-reach, reach)))
        surface, apart = pygame.Surface(size, depth=32), drawn_apart(drawings, size, x, y)
        sheet.draw(surface, x, y, 0)
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(apart, "RGB")
        edges += apart.get_at((0, 0)) == BACKGROUND
    assert edges, "the walk never left the wallpaper"


def test_a_sheet_paints_each_column_once_and_nothing_for_a_shake(wall, monkeypatch):
    sheet, surface = Sheet(*wall, 1, BACKGROUND), pygame.Surface((500, 300), depth=32)
    sheet.draw(surface, 0, 0, 0)
    painted = []
    monkeypatch.setattr(sheet, "_paint", lambda area, x, y: painted.append(area.width))
    for x in (-4, 4, 0):
        sheet.draw(surface, x, x, 0)
    assert not painted
    for x in range(0, -1000, -2):
        sheet.draw(surface, x, 0, 0)
    assert 950 < sum(painted) <= 1000
