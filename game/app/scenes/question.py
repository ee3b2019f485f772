"""Asks before anything is lost."""

import pygame

from game.app.destinations import Back, Next, ToHold, ToQuestion
from game.app.menu_scene import MenuScene
from game.app.scene import PAUSED_PATIENCE
from game.app.ui import Ui
from game.view.canvas import Canvas
from game.view.palette import CORAL, MUTED
from game.view.ui.panels import dim, draw_panel
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text
from game.view.ui.widgets import Button
from game.words import tr

BOARD = pygame.Rect(426, 150, 820, 500)
"""A little high, so that yes is never under a mouse that has just asked the question."""


class QuestionScene(MenuScene):
    """Yes or no. It opens on no, so that mashing one button can never say yes."""

    opaque = False
    input_delay = 12

    def __init__(self, ui: Ui, question: ToQuestion) -> None:
        super().__init__(ui)
        self._question = question

    @property
    def patience(self) -> float:
        return PAUSED_PATIENCE

    def widgets(self) -> list[Button]:
        no = pygame.Rect(BOARD.centerx - 330, BOARD.bottom - 178, 300, 124)
        agree = self.link(Back(then=self._agree))
        return [
            Button("no", no, "back", tr("No"), self.link(self.back), sound="back"),
            Button("yes", no.move(360, 0), self._question.pictures[-1], tr("Yes"), agree, CORAL),
        ]

    def _agree(self) -> Next:
        question = self._question
        if question.hold:
            return ToHold(question.pictures[-1], question.words, question.on_yes)
        return question.on_yes()

    def on_pause(self) -> Next:
        return self.back()

    def draw_page(self, canvas: Canvas) -> None:
        dim(canvas, 0.6)
        draw_panel(canvas, BOARD)
        for n, name in enumerate(self._question.pictures):
            x = BOARD.centerx + 150 * (n - (len(self._question.pictures) - 1) / 2)
            draw_picture(canvas, name, (x, BOARD.top + 100), 132)
        draw_text(
            canvas, self._question.words, (BOARD.centerx, BOARD.top + 200), 48, outline=4, width=740
        )
        draw_text(
            canvas, self._question.detail, (BOARD.centerx, BOARD.top + 254), 28, MUTED, width=740
        )
