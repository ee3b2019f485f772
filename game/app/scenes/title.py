"""The first screen: the game plays itself, and one press joins in."""

from __future__ import annotations

from functools import partial
from math import sin
from typing import TYPE_CHECKING

import pygame

from game.app import flow
from game.app.input.controls import KEYBOARD, Control
from game.app.scenes.attract import Attract
from game.app.scenes.help import HelpScene
from game.app.scenes.menu import STAGE, MenuScene
from game.app.scenes.options import OptionsScene
from game.app.scenes.profiles import ProfilesScene
from game.app.scenes.question import QuestionScene
from game.view.ui.palette import LEAF
from game.view.ui.pictures import draw_picture
from game.view.ui.widgets import Button, PromptButton

if TYPE_CHECKING:
    from game.app.app import App

PLAY = pygame.Rect(STAGE.centerx - 190, 792, 380, 128)
SETTLED = 30
"""Ticks until the level behind the title has loaded, and another may."""
FACE_BUTTONS = ("b", "x", "y")
"""A small child presses whichever is nearest, so these start the game as well as `a` does."""


class TitleScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.attract = Attract(app)

    def widgets(self) -> list[Button]:
        app, push = self.app, self.app.scenes.push
        portrait = f"profile-{app.settings.profile + 1}"
        others = (
            ("profiles", portrait, "Who", lambda: push(ProfilesScene(app))),
            ("help", "help", "Help", lambda: push(HelpScene(app))),
            ("map", "map", "Map", lambda: flow.to_house(app)),
            ("options", "options", "Options", lambda: push(OptionsScene(app))),
            ("lab", "lab", "Feel lab", self._open_lab),
            ("quit", "quit", "Quit", self.back),
        )
        prompt = partial(app.prompt, "confirm")
        buttons: list[Button] = [
            PromptButton("play", PLAY, "play", "", self._play, LEAF, prompt=prompt)
        ]
        for place, (name, icon, label, action) in zip((-3, -2, -1, 1, 2, 3), others, strict=True):
            box = pygame.Rect(0, PLAY.bottom - 120, 132, 120)
            box.centerx = STAGE.centerx + 154 * place + (136 if place > 0 else -136)
            buttons.append(Button(name, box, icon, label, action))
        return buttons

    def _play(self) -> None:
        """Go straight into the first level not yet passed, or to the map once all are."""
        entry = self.app.campaign.resume(self.app.profile)
        if entry is None or not flow.to_level(self.app, entry):
            flow.to_house(self.app)

    def _open_lab(self) -> None:
        from game.app.scenes.lab import LabScene  # not at launch: it is large and seldom wanted

        self.app.scenes.go(LabScene(self.app))

    def back(self) -> None:
        words = ("Leave the game?", "Everything is saved.")
        self.app.scenes.push(QuestionScene(self.app, ("quit",), *words, self.app.quit))

    def enter(self) -> None:
        self.refresh("play")
        self.app.sound.music("title")

    def on_control(self, control: Control) -> bool:
        starts = control.down and control.device != KEYBOARD and control.name in FACE_BUTTONS
        if starts:
            self.refresh("play")
            self.menu.choose()
        return starts

    def tick(self) -> None:
        super().tick()
        self.attract.tick()
        if self.age > SETTLED and (entry := self.app.campaign.resume(self.app.profile)):
            self.app.lookahead.expect(entry.path)

    def draw_backdrop(self, surface: pygame.Surface, alpha: float) -> None:
        self.attract.draw(surface, alpha)

    def draw_page(self, surface: pygame.Surface) -> None:
        draw_picture(surface, "title-shade", STAGE.midbottom, anchor="midbottom")
        draw_picture(surface, "logo", (STAGE.centerx, 186 + 5 * sin(self.motion / 40)))

    def draw_front(self, surface: pygame.Surface) -> None:
        """The play button is its own prompt."""
