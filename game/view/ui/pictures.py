"""The icons and paintings in assets/ui, at whatever size is wanted."""

from functools import lru_cache

import pygame

from game.paths import ASSETS
from game.view.canvas import Bitmap, Canvas, Image, Point, Refined, Svg, pixels
from game.view.ui.text import Anchor, put

FOLDER = ASSETS / "ui"


@lru_cache(maxsize=384)
def picture(name: str, height: float | None = None) -> Image:
    """The picture called `name`, that many units high.

    Most are SVG. A soft glow is only a PNG, and one that is slow to render has both.
    """
    return _load(name, height, opaque=False)


@lru_cache(maxsize=2)
def painting(name: str) -> Image:
    """An opaque picture that fills the stage."""
    return _load(name, None, opaque=True)


def has_picture(name: str) -> bool:
    return (FOLDER / f"{name}.svg").is_file()


def _load(name: str, height: float | None, opaque: bool) -> Image:
    vector, stored = FOLDER / f"{name}.svg", FOLDER / f"{name}.png"
    if not stored.is_file():
        return Svg.load(vector, height)
    art = pygame.image.load(stored)
    art = pixels.without_alpha(art) if opaque else pixels.premultiplied(art)
    height = height or art.height
    bitmap = Bitmap(art, (0, 0, round(art.width * height / art.height), height))
    return Refined(bitmap, Svg.load(vector, height, opaque)) if vector.is_file() else bitmap


class _Shadow(Image):
    def __init__(self, original: Image) -> None:
        super().__init__((0, 0, *original.size))
        self._original = original

    def render(self, scale: float) -> pygame.Surface:
        grey = pygame.transform.grayscale(self._original.render(scale))
        grey.fill(pygame.Color("#8c80e0b0").premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
        return grey


@lru_cache(maxsize=16)
def shadow(name: str, height: int) -> Image:
    """A picture with the colour gone out of it, for a prize not yet won."""
    return _Shadow(picture(name, height))


def draw_picture(
    canvas: Canvas,
    name: str,
    at: Point,
    height: float | None = None,
    anchor: Anchor = "center",
) -> pygame.Rect:
    return put(canvas, picture(name, height), at, anchor)
