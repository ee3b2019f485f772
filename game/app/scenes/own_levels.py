"""The tree house: the levels in the player's own folder, a page at a time."""

from dataclasses import dataclass
from functools import partial
from math import ceil

import pygame

from game.app.campaign import Campaign, LevelEntry
from game.app.destinations import ToLevel
from game.app.menu_scene import DialogScene
from game.app.saves.profile import Profile, Progress
from game.app.ui import Ui
from game.view.canvas import Canvas
from game.view.robots.portrait import draw_robot
from game.view.ui.palette import CREAM, GOLD, INK, MUTED
from game.view.ui.panels import draw_block, draw_well, mix
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text, wrapped
from game.view.ui.widgets import Button, Widget

PAGE = 8


@dataclass(eq=False, kw_only=True)
class OwnLevel(Button):
    entry: LevelEntry
    progress: Progress

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box, won = self.box, self.progress
        draw_block(canvas, box, GOLD if won.finished else CREAM, self.radius)
        y = box.centery - 5
        draw_picture(
            canvas, "tick" if won.finished else "flag", (box.left + 52, y), 62 if focused else 52
        )
        detail = self.entry.key.partition("/")[2]
        left, width = box.left + 98, box.width - 210
        draw_text(canvas, self.entry.title, (left, y - 13), 34, INK, "midleft", width=width)
        draw_text(canvas, detail, (left, y + 22), 22, mix(INK, CREAM, 0.3), "midleft", width=width)
        if won.stars:
            draw_picture(canvas, "star", (box.right - 84, y), 46)
            draw_text(canvas, str(len(won.stars)), (box.right - 56, y), 32, INK, "midleft")


class OwnLevelsScene(DialogScene):
    heading = ("room-own", "Your own levels")

    def __init__(self, ui: Ui, profile: Profile, campaign: Campaign) -> None:
        super().__init__(ui)
        self._profile, self._folder = profile, campaign.own_folder
        self._levels = campaign.own()
        keys = [entry.key for entry in self._levels]
        last = profile.last_level
        self._page = keys.index(last) // PAGE if last in keys else 0
        self._pages = ceil(len(keys) / PAGE)
        if last in keys:
            self.refresh(last)

    def widgets(self) -> list[Widget]:
        board = self.board
        widgets: list[Widget] = [
            OwnLevel(
                entry.key,
                pygame.Rect(board.left + 56 + n % 2 * 556, board.top + 92 + n // 2 * 118, 532, 100),
                "",
                "",
                self.link(ToLevel(entry)),
                entry=entry,
                progress=self._profile.progress(entry.key),
            )
            for n, entry in enumerate(self._levels[self._page * PAGE :][:PAGE])
        ]
        if self._pages > 1:
            for name, step in (("left", -1), ("right", 1)):
                box = pygame.Rect(board.centerx - 50 + 130 * step, board.top + 564, 100, 72)
                widgets.append(Button(name, box, name, "", partial(self._turn, step), radius=20))
        return [*widgets, self.back_button()]

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        self.refresh()

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        board, x = self.board, self.board.centerx
        if not self._levels:
            self._draw_invitation(canvas)
        if self._pages > 1:
            draw_text(canvas, f"{self._page + 1} / {self._pages}", (x, board.top + 596), 32)
        strip = pygame.Rect(board.left + 56, board.bottom - 100, board.width - 112, 68)
        draw_well(canvas, strip)
        draw_picture(canvas, "folder", (strip.left + 44, strip.centery), 46)
        lines = wrapped(str(self._folder), 24, strip.width - 110)[-2:]
        for n, line in enumerate(lines):
            y = strip.centery + 28 * (n - (len(lines) - 1) / 2)
            draw_text(canvas, line, (strip.left + 84, y), 24, anchor="midleft")

    def _draw_invitation(self, canvas: Canvas) -> None:
        x, top = self.board.midtop
        draw_robot(canvas, 0, (x - 110, top + 330), "wave", self.motion, 1, 1.15)
        draw_picture(canvas, "room-playroom", (x + 100, top + 340), 160, "midbottom")
        draw_text(canvas, "Room for levels of your own", (x, top + 392), 48, outline=4)
        draw_well(canvas, (x - 220, top + 446, 440, 64))
        draw_text(canvas, "leeway new castle.tmx", (x, top + 478), 32, GOLD)
        draw_text(canvas, "makes a level to open in Tiled.", (x, top + 544), 30, MUTED)
        draw_text(canvas, "Levels kept in this folder appear here:", (x, top + 612), 30, MUTED)
