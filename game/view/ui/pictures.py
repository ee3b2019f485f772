"""The icons and paintings in assets/ui, at whatever size is wanted."""

from functools import cache, lru_cache

import pygame

from game.paths import ASSETS
from game.view.ui.text import Anchor, Point, put

FOLDER = ASSETS / "ui"
PICTURED_FEELS = ("gentle", "standard", "sharp", "literal")
"""Any other feel is shown as `feel-custom`."""


@cache
def _stored(name: str) -> pygame.Surface:
    # The stage's own channel order blits several times faster than the file's.
    return pygame.image.load(FOLDER / f"{name}.png").convert(
        pygame.Surface((1, 1), pygame.SRCALPHA)
    )


@lru_cache(maxsize=384)
def picture(name: str, height: int | None = None) -> pygame.Surface:
    """The picture called `name`, that many pixels high. Do not draw on it."""
    stored = _stored(name)
    if height is None or height == stored.height:
        return stored
    width = round(stored.width * height / stored.height)
    return pygame.transform.smoothscale(stored, (width, height))


@lru_cache(maxsize=16)
def shadow(name: str, height: int) -> pygame.Surface:
    """A picture with the colour gone out of it, for a prize not yet won."""
    faded = pygame.transform.grayscale(picture(name, height))
    faded.fill("#8c80e0b0", special_flags=pygame.BLEND_RGBA_MULT)
    return faded


@lru_cache(maxsize=2)
def painting(name: str) -> pygame.Surface:
    """An opaque picture that fills the stage. Do not draw on it."""
    return pygame.image.load(FOLDER / f"{name}.png").convert(pygame.Surface((1, 1), depth=32))


def draw_picture(
    surface: pygame.Surface,
    name: str,
    at: Point,
    height: int | None = None,
    anchor: Anchor = "center",
) -> pygame.Rect:
    return put(surface, picture(name, height), at, anchor)
