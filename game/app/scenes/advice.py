"""What find my feel found: each press, and the windows that would have caught them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.app.destinations import Back, Next, ToAdvice
from game.app.lab.spread import draw_spread
from game.app.menu_scene import DialogScene
from game.app.ui import Ui
from game.lab.explain import in_ticks
from game.lab.find_my_feel import BUFFER_CAP, TASKS, JumpTask, advise, caught
from game.view.canvas import Canvas
from game.view.palette import GOLD, LEAF, MUTED
from game.view.ui.text import draw_text
from game.view.ui.widgets import Button
from game.words import lazy, tr


class AdviceScene(DialogScene):
    """The twelve presses, with the windows that would have caught them."""

    heading = ("timer", lazy("Your feel"))
    input_delay = 30

    def __init__(self, ui: Ui, found: ToAdvice) -> None:
        super().__init__(ui)
        self._found = found
        self._presses = found.errors["ledge"], found.errors["landing"]
        self.advice = advise(*self._presses)

    def widgets(self) -> Sequence[Button]:
        box = pygame.Rect(self.board.centerx + 20, self.board.bottom - 186, 380, 100)
        use, again = tr("Play on with these two windows"), tr("Make twelve more jumps")
        return [
            Button("use", box, "tick", tr("Use these"), self.link(self._use), LEAF, hint=use),
            Button(
                "again",
                box.move(-420, 0),
                "restart",
                tr("Again"),
                self.link(self._again),
                hint=again,
            ),
            self.back_button(),
        ]

    def back(self) -> Next:
        return Back(scenes=2)

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        advice, feel, board = self.advice, self._found.feel, self.board
        rows: tuple[tuple[JumpTask, str, int, int], ...] = (
            ("ledge", lazy("Coyote time: {ticks}"), advice.coyote_ticks, feel.coyote_ticks),
            ("landing", lazy("Jump buffer: {ticks}"), advice.buffer_ticks, feel.buffer_ticks),
        )
        for row, (task, name, window, before) in enumerate(rows):
            box = pygame.Rect(board.left + 48, board.top + 116 + row * 200, board.width - 96, 140)
            at = (box.left + 12, box.top - 26)
            title = draw_text(canvas, tr(name, ticks=in_ticks(window)), at, 34, GOLD, "midleft")
            aside = tr("now {number}", number=before)
            if task == "landing" and advice.capped:
                capped = lazy(
                    "now {number}. It stops at {most}: any longer feels like a delayed jump"
                )
                aside = tr(capped, number=before, most=BUFFER_CAP)
            at, room = (title.right + 20, at[1] + 3), box.right - title.right - 20
            draw_text(canvas, aside, at, 24, MUTED, "midleft", width=room)
            draw_spread(canvas, box, task, self._found.errors[task], window)
        now = caught(*self._presses, feel.coyote_ticks, feel.buffer_ticks)
        words = tr(
            "These catch {caught} of your {all} presses. Your present windows catch {now}.",
            caught=advice.caught,
            all=len(TASKS),
            now=now,
        )
        draw_text(canvas, words, (board.centerx, board.top + 496), 30, width=board.width - 100)

    def _use(self) -> Next:
        feel = replace(
            self._found.feel,
            coyote_ticks=self.advice.coyote_ticks,
            buffer_ticks=self.advice.buffer_ticks,
        )
        return Back(scenes=2, then=partial(self._found.adopt, feel))

    def _again(self) -> Next:
        self._found.again()
        return Back()
