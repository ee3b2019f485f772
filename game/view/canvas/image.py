"""What a canvas draws: a picture with a size in units, whose pixels are made to suit the screen."""

from abc import ABC, abstractmethod
from functools import lru_cache
from itertools import count
from math import ceil, log2
from typing import Any

import pygame
from pygame import Surface

from game.view.canvas import pixels
from game.view.canvas.pixels import Size

Extent = tuple[float, float, float, float]
"""Left, top, width and height in units, from the point by which an image is placed."""

_SIZES_KEPT = 3
_MOST_DETAIL = 2048
"""No side is made longer than this only so that it can be turned or stretched more sharply."""
_LEAST_SHOWN = 0.6
"""Pixels shown smaller than this are halved first, or a card would skip some and they'd shimmer."""

_keys = count()


class Image(ABC):
    """A picture that never changes. Make it once and keep it: canvases cache what it renders."""

    square = False
    """Whether its pixels stay square when it is enlarged, as pixel art's should."""
    threaded = False
    """Whether any thread may render it."""
    restless = False
    """Whether it goes through one pose after another, for as long as it is in view."""

    def __init__(self, extent: Extent) -> None:
        self.left, self.top, self.width, self.height = extent
        self.key = next(_keys)
        """Names it in a cache without keeping it alive."""
        self.source: object = self.key
        """Equal for images whose pixels are the same, at the same size."""
        self.rasters: dict[float, Surface] = {}
        """What `raster` has made, by scale."""

    @abstractmethod
    def render(self, scale: float) -> Surface:
        """Its pixels at `scale` to a unit, premultiplied or opaque. They number `size_at` that."""

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def get_rect(self, **where: Any) -> pygame.Rect:
        """A rectangle of its size, placed by any of a Rect's attributes."""
        box = pygame.Rect((0, 0), self.size)
        return box.move_to(**where) if where else box

    def size_at(self, scale: float) -> Size:
        return pixels.size_of(self.width, self.height, scale)

    def draft(self, scale: float) -> "Image | None":
        """If it is too slow to render at this scale during a frame, what to show meanwhile."""
        return None

    def raster(self, scale: float) -> Surface:
        """Like `render`, but remembered. Do not draw on it."""
        if (made := self.rasters.get(scale)) is None:
            made = self.render(scale)
            self.rasters = dict([*self.rasters.items(), (scale, made)][-_SIZES_KEPT:])
        return made

    def detail(self, scale: float, stretch: float) -> float:
        """The scale to render at, to be turned or stretched: up to twice as fine as it is shown."""
        finer = scale * fineness_for(stretch)
        return min(finer, max(scale, _MOST_DETAIL / max(self.width, self.height, 1)))

    def texture_size(self, scale: float) -> Size:
        """How many pixels a card needs of it, to show it at `scale`."""
        return self.size_at(scale)

    def texture_pixels(self, scale: float) -> Surface:
        return self.render(scale)

    def stretched(self, size: Size, scale: float) -> Surface:
        """Its pixels at any size, from a rendering at `scale`."""
        return pixels.resized(self.raster(scale), size)


class Bitmap(Image):
    """An image made of pixels, which are premultiplied or opaque. By default each is a unit."""

    threaded = True

    def __init__(self, art: Surface, extent: Extent | None = None, square: bool = False) -> None:
        super().__init__(extent or (0, 0, *art.size))
        self.art = self.source = art
        self.square = square

    def render(self, scale: float) -> Surface:
        return pixels.resized(self.art, self.size_at(scale), self.square)

    def texture_size(self, scale: float) -> Size:
        """A card enlarges pixels itself."""
        width, height = self.art.size
        share = halved(1, scale * max(self.width / width, self.height / height))
        return pixels.size_of(width, height, share)

    def texture_pixels(self, scale: float) -> Surface:
        return pixels.resized(self.art, self.texture_size(scale))

    def stretched(self, size: Size, scale: float) -> Surface:
        return pixels.resized(self.art, size, self.square)


@lru_cache(maxsize=256)
def fineness_for(stretch: float) -> float:
    """The least power of two that is comfortably more than `stretch`."""
    return 2.0 ** ceil(log2(max(stretch, 1 / 8) * 1.1))


def halved(have: float, shown: float) -> float:
    """The scale `have`, halved until it is not too fine to be shown smoothly at `shown`."""
    while 0 < shown < _LEAST_SHOWN * have:
        have /= 2
    return have
