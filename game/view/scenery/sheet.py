"""The backmost layers, kept as one picture that is scrolled rather than drawn again."""

from collections.abc import Sequence

import pygame

from game.tiled.document import Colour, Layer
from game.view.scenery.layers import Drawing
from game.view.scenery.stack import Stack, around

MARGIN = 49, 96
"""How much larger than the view a sheet is.

A copy is fastest when it reads and writes memory straight through: on some processors nearly three
times as fast as from chunks, or from a picture with much longer rows. The odd width keeps the rows
unaligned, since SDL copies aligned ones past the cache, where the next layer needs them.
"""


class Sheet(Drawing):
    """Shows its layers, and the background colour behind them, with one plain copy."""

    def __init__(
        self, first: Layer, drawings: Sequence[Drawing], scale: float, background: Colour
    ) -> None:
        super().__init__(first, scale)
        self._stack = Stack(first, drawings, scale)
        self._background = background[:3]
        self._picture = pygame.Surface((0, 0))
        self._held = pygame.Rect()
        """The part of the layers that is in the picture."""

    def hides(self, view: pygame.Rect, x: int, y: int) -> pygame.Rect:
        return view

    def draw(self, surface: pygame.Surface, x: int, y: int, tick: int) -> None:
        view = surface.get_rect(topleft=(-x, -y))
        if self._picture.size != (size := view.inflate(MARGIN).size):
            self._picture, self._held = pygame.Surface(size, 0, 32), pygame.Rect()
        if not self._held.contains(view):
            self._move_to(view)
        surface.blit(self._picture, (x + self._held.x, y + self._held.y))

    def _move_to(self, view: pygame.Rect) -> None:
        """Put most of the margin ahead of the view, and paint only what that uncovers."""
        was, picture = self._held, self._picture
        held = self._held = picture.get_rect(
            x=_start(was.left, was.right, view.left, view.right, MARGIN[0]),
            y=_start(was.top, was.bottom, view.top, view.bottom, MARGIN[1]),
        )
        if kept := held.clip(was):
            picture.scroll(was.x - held.x, was.y - held.y)
        for area in around(kept, held):
            self._paint(area.move(-held.x, -held.y), -held.x, -held.y)

    def _paint(self, area: pygame.Rect, x: int, y: int) -> None:
        self._picture.set_clip(area)
        for gap in around(self._stack.hides(area, x, y), area):
            self._picture.fill(self._background, gap)
        self._stack.draw(self._picture, x, y, 0)
        self._picture.set_clip(None)


def _start(low: int, high: int, view_low: int, view_high: int, margin: int) -> int:
    """Where a sheet from `low` to `high` should now begin. A little is left behind, for shakes."""
    if view_high > high:
        return view_low - margin // 8
    return view_low - margin + margin // 8 if view_low < low else low
