"""An image that is put together from others."""

from collections.abc import Callable

import pygame

from game.view.canvas import pixels
from game.view.canvas.base import Canvas
from game.view.canvas.image import Image
from game.view.canvas.software import SurfaceCanvas


class Painted(Image):
    """Whatever `paint` draws on a clear canvas of this size. It is called once for each scale."""

    def __init__(self, size: tuple[float, float], paint: Callable[[Canvas], object]) -> None:
        super().__init__((0, 0, *size))
        self._paint = paint

    def render(self, scale: float) -> pygame.Surface:
        surface = pixels.blank(self.size_at(scale))
        self._paint(SurfaceCanvas(surface, scale, self.size))
        return surface
