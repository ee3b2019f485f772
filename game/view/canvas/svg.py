"""Vector art, which is rasterised for the size that it is shown at."""

import re
from io import BytesIO
from pathlib import Path
from typing import Self

import pygame

from game.view.canvas import pixels
from game.view.canvas.image import Bitmap, Extent, Image

_DOCUMENT = re.compile(r'<svg[^>]* viewBox="([^"]*)"[^>]*>(.*)</svg>', re.DOTALL)
_SHARP_ENOUGH = 1.05


class Svg(Image):
    """SVG elements drawn round the point by which they are placed, and cut off at `extent`."""

    threaded = True

    def __init__(self, elements: str, extent: Extent, opaque: bool = False) -> None:
        super().__init__(extent)
        self._elements = elements
        self._view_box = " ".join(map(str, extent))
        self._opaque = opaque

    @classmethod
    def load(cls, file: Path, height: float | None = None, opaque: bool = False) -> Self:
        """One of the game's own files, whose `viewBox` is its extent, at any `height`."""
        document = _DOCUMENT.search(file.read_text(encoding="utf-8"))
        assert document, f"{file} has no viewBox"
        left, top, wide, tall = map(int, document[1].split())
        image = cls(document[2], (left, top, wide, tall), opaque)
        if height is not None:
            image.left, image.top = left * height / tall, top * height / tall
            image.width, image.height = round(wide * height / tall), height
        return image

    def render(self, scale: float) -> pygame.Surface:
        width, height = self.size_at(scale)
        frame = f'width="{width}" height="{height}" viewBox="{self._view_box}"'
        document = f'<svg {frame} preserveAspectRatio="none">{self._elements}</svg>'
        art = pygame.image.load(BytesIO(document.encode()), "art.svg")
        return pixels.without_alpha(art) if self._opaque else pixels.premultiplied(art)


class Refined(Image):
    """Vector art that is slow to render, and a bitmap of it that does wherever it is not enlarged.

    Where it is, the bitmap is the draft.
    """

    threaded = True

    def __init__(self, bitmap: Bitmap, svg: Svg) -> None:
        super().__init__((bitmap.left, bitmap.top, *bitmap.size))
        self._bitmap, self._svg = bitmap, svg

    def draft(self, scale: float) -> Image | None:
        return (
            self._bitmap if scale * self.height > _SHARP_ENOUGH * self._bitmap.art.height else None
        )

    def render(self, scale: float) -> pygame.Surface:
        if self.draft(scale) is None:
            return self._bitmap.render(scale)
        return pixels.resized(self._svg.render(scale), self.size_at(scale))
