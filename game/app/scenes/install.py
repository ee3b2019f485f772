"""Waits while a pack that was dropped on the window is checked and installed."""

from concurrent.futures import Executor
from math import inf
from pathlib import Path

import pygame

from game.app.destinations import Back, Next, ToPack
from game.app.menu_scene import STAGE
from game.app.scene import Scene
from game.app.ui import Ui
from game.errors import InputError
from game.packs import install
from game.view.canvas import Canvas
from game.view.palette import MUTED
from game.view.robots.portrait import draw_robot
from game.view.ui.panels import dim, draw_panel
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text
from game.words import tr

BOARD = pygame.Rect(0, 0, 720, 380).move_to(center=STAGE.center)


class InstallScene(Scene):
    opaque = False
    ducks_music = True

    def __init__(self, ui: Ui, file: Path, levels: Path, worker: Executor) -> None:
        super().__init__(ui)
        self._name = file.name
        ui.sound.release(levels)
        self._installing = worker.submit(install, file, levels)

    @property
    def patience(self) -> float:
        return inf

    def tick(self) -> Next:
        if not self._installing.done():
            return None
        try:
            pack, replaced = self._installing.result()
        except InputError as error:
            self.ui.notices.post(tr("Nothing was installed.") + f"\n{error}", topic="level")
            self.ui.sound.play("deny")
            return Back(interrupt=True)
        self.ui.notices.withdraw("level")
        if replaced:
            self.ui.notices.post(tr("Updated. Your progress is kept."), "tick", topic="level")
        self.ui.sound.play("join")
        return ToPack(pack)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        dim(canvas)
        draw_panel(canvas, BOARD)
        tick = 0 if self.ui.settings.reduced_motion else self.ui.ticks + alpha
        draw_picture(canvas, "parcel", (BOARD.centerx + 90, BOARD.top + 240), anchor="midbottom")
        feet = BOARD.centerx - 140, BOARD.top + 228
        draw_robot(canvas, 0, feet, "cheer", tick, 1, 0.95, self.ui.outfit(0))
        draw_text(canvas, tr("Unpacking..."), (BOARD.centerx, BOARD.top + 276), 46, outline=4)
        draw_text(canvas, self._name, (BOARD.centerx, BOARD.top + 328), 26, MUTED, width=640)
