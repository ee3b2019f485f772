"""Asks before anything is lost."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from game.app.scenes.menu import MenuScene
from game.view.ui.palette import CORAL, MUTED
from game.view.ui.panels import dim, draw_panel
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text
from game.view.ui.widgets import Button

if TYPE_CHECKING:
    from game.app.app import App

BOARD = pygame.Rect(426, 150, 820, 500)
"""A little high, so that yes is never under a mouse that has just asked the question."""


class QuestionScene(MenuScene):
    """Yes or no. It opens on no, so that mashing one button can never say yes.

    The last of `pictures` is the deed, and stands on the button that does it.
    """

    opaque = False
    deaf_for = 12

    def __init__(
        self,
        app: App,
        pictures: tuple[str, ...],
        words: str,
        detail: str,
        deed: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self._pictures, self._words, self._detail, self._deed = pictures, words, detail, deed

    def widgets(self) -> list[Button]:
        no = pygame.Rect(BOARD.centerx - 330, BOARD.bottom - 178, 300, 124)
        return [
            Button("no", no, "back", "No", self.back, sound="back"),
            Button("yes", no.move(360, 0), self._pictures[-1], "Yes", self._agree, CORAL),
        ]

    def _agree(self) -> None:
        self.app.scenes.pop()
        self._deed()

    def on_pause(self) -> None:
        self.back()

    def draw_page(self, surface: pygame.Surface) -> None:
        dim(surface, 0.6)
        draw_panel(surface, BOARD)
        for n, name in enumerate(self._pictures):
            x = BOARD.centerx + 150 * (n - (len(self._pictures) - 1) / 2)
            draw_picture(surface, name, (x, BOARD.top + 100), 132)
        draw_text(surface, self._words, (BOARD.centerx, BOARD.top + 200), 48, outline=4)
        draw_text(surface, self._detail, (BOARD.centerx, BOARD.top + 254), 28, MUTED, width=740)
