"""The old screen giving way to the new one, which is already running underneath."""

from math import hypot, sqrt

import pygame

from game.view.ui.palette import GOLD, INK
from game.view.ui.panels import lay_over

TICKS = 22
_RIM = 28
_BAND = 16
"""The old picture is copied in bands this high. The rim hides their steps."""


class Transition:
    """A widening circle or, for those who want less motion, a fade."""

    def __init__(self, old_picture: pygame.Surface, calm: bool) -> None:
        self._old = old_picture.copy()
        self._calm = calm
        self._age = 0

    @property
    def over(self) -> bool:
        return self._age >= TICKS

    def tick(self) -> None:
        self._age += 1

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        done = max(self._age - 1 + alpha, 0) / TICKS
        if self._calm:
            lay_over(surface, self._old, 1 - done)
            return
        x, y = middle = self._old.get_rect().center
        radius = hypot(x, y) * done * (0.6 + 0.4 * done) + _RIM / 2
        for top in range(0, self._old.height, _BAND):
            reach = round(sqrt(max(radius**2 - (top + _BAND / 2 - y) ** 2, 0)))
            surface.blit(self._old, (0, top), (0, top, max(x - reach, 0), _BAND))
            surface.blit(self._old, (x + reach, top), (x + reach, top, x, _BAND))
        pygame.draw.circle(surface, INK, middle, radius + _RIM / 2, _RIM)
        pygame.draw.circle(surface, GOLD, middle, radius + _RIM / 4, _RIM // 2)
