"""The first level as it begins, which stands behind the title while that level is loading."""

import pygame

from assets.source.svg import save
from game.app.attract import OPENING, stage_of
from game.paths import shipped_levels
from game.view.canvas import SurfaceCanvas
from game.view.stage import SIZE


def picture() -> pygame.Surface:
    staged = stage_of(shipped_levels()[0])
    assert staged, "the first level has no proof"
    surface = pygame.Surface(SIZE, 0, 32)
    staged[0].draw(SurfaceCanvas(surface))
    return surface


def build() -> None:
    save(picture(), OPENING)
