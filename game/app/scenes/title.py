"""The first screen: the game plays itself, and one press joins in."""

from collections.abc import Callable
from functools import partial
from math import inf, sin

import pygame

from game.app.attract import AttractMode
from game.app.campaign import Campaign
from game.app.destinations import (
    Destination,
    Next,
    Quit,
    ToHelp,
    ToHouse,
    ToLab,
    ToLanguages,
    ToLevel,
    ToOptions,
    ToProfiles,
    ToQuestion,
)
from game.app.input.controls import KEYBOARD, Control
from game.app.menu_scene import STAGE, MenuScene
from game.app.preloader import Preloader
from game.app.saves.saves import Saves
from game.app.ui import Ui
from game.view.canvas import Canvas
from game.view.palette import LEAF
from game.view.ui.pictures import draw_picture
from game.view.ui.widgets import Button, PromptButton
from game.words import tr

PLAY = pygame.Rect(STAGE.centerx - 190, 792, 380, 128)
GLOBE = pygame.Rect(STAGE.right - 148, PLAY.bottom - 120, 120, 120)
SETTLED = 30
"""Ticks until the level behind the title is being loaded, and another may follow it."""
FACE_BUTTONS = ("b", "x", "y")
"""A small child presses whichever is nearest, so these start the game as well as `a` does."""


class TitleScene(MenuScene):
    def __init__(self, ui: Ui, saves: Saves, campaign: Campaign, preloader: Preloader) -> None:
        super().__init__(ui)
        self._saves, self._campaign, self._preloader = saves, campaign, preloader
        self.attract = AttractMode(ui, campaign, saves.profile, preloader.worker)

    def widgets(self) -> list[Button]:
        ui = self.ui
        portrait = f"profile-{ui.settings.profile + 1}"
        others: tuple[tuple[str, str, str, Destination | Callable[[], Next]], ...] = (
            ("profiles", portrait, tr("Who"), ToProfiles()),
            ("help", "help", tr("Help"), ToHelp()),
            ("map", "map", tr("Map"), ToHouse()),
            ("options", "options", tr("Options"), ToOptions()),
            ("lab", "lab", tr("Feel lab"), ToLab()),
            ("quit", "quit", tr("Quit"), self.back),
        )
        prompt = partial(ui.prompt, "confirm")
        buttons: list[Button] = [
            PromptButton("play", PLAY, "play", "", self.link(self._play), LEAF, prompt=prompt)
        ]
        for place, (name, icon, label, target) in zip((-3, -2, -1, 1, 2, 3), others, strict=True):
            box = pygame.Rect(0, PLAY.bottom - 120, 132, 120)
            box.centerx = STAGE.centerx + 154 * place + (136 if place > 0 else -136)
            buttons.append(Button(name, box, icon, label, self.link(target)))
        return [*buttons, Button("languages", GLOBE, "globe", "", self.link(ToLanguages()))]

    def _play(self) -> Next:
        """Go straight into the first level not yet passed, or to the map once all are."""
        entry = self._campaign.resume(self._saves.profile)
        return ToLevel(entry, if_broken=ToHouse()) if entry else ToHouse()

    def back(self) -> Destination:
        self._saves.save(retry=True)
        if self._saves.is_saved:
            return ToQuestion(
                ("quit",), tr("Leave the game?"), tr("Everything is saved."), Quit, hold=True
            )
        lost = tr("Saving has failed, so your latest progress will be lost.")
        return ToQuestion(("quit", "warning"), tr("Leave the game?"), lost, Quit, hold=True)

    @property
    def patience(self) -> float:
        return 120 if self.attract.between_runs else inf

    def enter(self) -> None:
        self.refresh("play")
        self.ui.sound.music("title")

    def on_control(self, control: Control) -> Destination | bool:
        if control.down and control.device != KEYBOARD and control.name in FACE_BUTTONS:
            self.refresh("play")
            return self.choose() or True
        return False

    def tick(self) -> None:
        super().tick()
        self.attract.tick()
        if self.age > SETTLED and (entry := self._campaign.resume(self._saves.profile)):
            self._preloader.expect(entry.path)

    def draw_backdrop(self, canvas: Canvas, alpha: float) -> None:
        self.attract.draw(canvas, alpha)

    def draw_page(self, canvas: Canvas) -> None:
        draw_picture(canvas, "title-shade", STAGE.midbottom, anchor="midbottom")
        draw_picture(canvas, "logo", (STAGE.centerx, 186 + 5 * sin(self.motion / 40)))

    def draw_front(self, canvas: Canvas) -> None:
        """The play button is its own prompt."""
