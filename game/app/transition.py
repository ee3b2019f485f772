"""The old screen giving way to the new one, which is already running underneath."""

from math import hypot

import pygame

from game.view.ui.palette import GOLD, INK

TICKS = 22
_HOLE = "#ff00fe"
_RINGS = ((INK, 26), (GOLD, 20), (INK, 6), (_HOLE, 0))


class Transition:
    """A widening circle or, for those who want less motion, a fade."""

    def __init__(self, old_picture: pygame.Surface, calm: bool) -> None:
        self._old = old_picture.copy()
        self._calm = calm
        self._age = 0
        if not calm:
            self._old.set_colorkey(_HOLE)

    @property
    def over(self) -> bool:
        return self._age >= TICKS

    def tick(self) -> None:
        self._age += 1

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        done = max(self._age - 1 + alpha, 0) / TICKS
        if self._calm:
            self._old.set_alpha(round(255 * (1 - done)))
        else:
            middle = self._old.get_rect().center
            radius = hypot(*middle) * done * (0.6 + 0.4 * done)
            for colour, wider in _RINGS:
                pygame.draw.circle(self._old, colour, middle, radius + wider)
        surface.blit(self._old)
