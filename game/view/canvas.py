"""A surface seen through the camera: draws sprites at places in the level."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame.typing import RectLike

from game.view.sprites import Sprite

LARGEST_KEPT = 80_000
"""A patched picture of up to this many pixels is made once and remembered."""


class Canvas:
    """`surface`, showing the part of the level whose top-left corner is (left, top) in units."""

    def __init__(self, surface: pygame.Surface, left: int = 0, top: int = 0) -> None:
        self.surface = surface
        self.left = left
        self.top = top
        self.view = surface.get_rect(topleft=(left, top))

    def at(self, x: float, y: float) -> tuple[int, int]:
        """The pixel that shows a point of the level."""
        return round(x) - self.left, round(y) - self.top

    def put(self, sprite: Sprite, x: float, y: float) -> None:
        """Draw a sprite with its origin at (x, y)."""
        corner = round(x) - self.left - sprite.x, round(y) - self.top - sprite.y
        self.surface.blit(sprite.image, corner)

    def put_each(self, sprite: Sprite, places: Iterable[tuple[float, float]]) -> None:
        """Like `put` at each of many places, but quicker."""
        image, left, top = sprite.image, self.left + sprite.x, self.top + sprite.y
        self.surface.fblits([(image, (round(x) - left, round(y) - top)) for x, y in places])

    def put_within(self, sprite: Sprite, x: float, y: float, box: RectLike) -> None:
        """Like `put`, but only the part that lies in `box`."""
        whole = sprite.image.get_rect(topleft=(round(x) - sprite.x, round(y) - sprite.y))
        if part := whole.clip(box):
            self.surface.blit(sprite.image, self.at(*part.topleft), part.move(-whole.x, -whole.y))

    def tile(self, image: pygame.Surface, box: pygame.Rect, slide: int = 0) -> None:
        """Fill `box` with copies of `image`, slid rightward. Only what is in view costs time."""
        shown = box.clip(self.view)
        if not shown:
            return
        first_x = shown.x - (shown.x - box.x - slide) % image.width
        first_y = shown.y - (shown.y - box.y) % image.height
        before = self.surface.get_clip()
        self.surface.set_clip(shown.move(-self.left, -self.top).clip(before))
        self.surface.fblits(
            (image, (x - self.left, y - self.top))
            for x in range(first_x, shown.right, image.width)
            for y in range(first_y, shown.bottom, image.height)
        )
        self.surface.set_clip(before)

    def patch(self, image: pygame.Surface, box: pygame.Rect, across: int, down: int) -> None:
        """Fit `image` to `box`: its borders keep their size and what lies between them repeats."""
        if 0 < box.width * box.height <= LARGEST_KEPT:
            self.surface.blit(_patched(image, box.size, across, down), self.at(*box.topleft))
        else:
            self.patch_afresh(image, box, across, down)

    def patch_afresh(self, image: pygame.Surface, box: pygame.Rect, across: int, down: int) -> None:
        """Like `patch`, piece by piece. However big the box, only what is in view costs time."""
        for source_x, source_width, x, width in _thirds(image.width, box.width, across):
            for source_y, source_height, y, height in _thirds(image.height, box.height, down):
                piece = image.subsurface(source_x, source_y, source_width, source_height)
                self.tile(piece, pygame.Rect(box.x + x, box.y + y, width, height))


@lru_cache(maxsize=64)
def _patched(
    image: pygame.Surface, size: tuple[int, int], across: int, down: int
) -> pygame.Surface:
    sheet = Canvas(pygame.Surface(size, pygame.SRCALPHA))
    sheet.patch_afresh(image, sheet.view, across, down)
    return sheet.surface


def _thirds(source: int, target: int, border: int) -> list[tuple[int, int, int, int]]:
    """Start and length in the source, then in the target, of each border and of the middle."""
    end = min(border, target // 2)
    spans = [
        (0, end, 0, end),
        (border, source - 2 * border, end, target - 2 * end),
        (source - end, end, target - end, end),
    ]
    return [span for span in spans if span[3] > 0]
