"""The settings that all profiles share."""

from collections.abc import Callable
from functools import partial

import pygame

from game.app.destinations import ToControls
from game.app.menu_scene import DialogScene
from game.app.saves.settings import DEAD_ZONES
from game.app.ui import Ui
from game.view.palette import SKY
from game.view.ui.widgets import Button, Slider, Toggle, Widget
from game.words import lazy, tr

VOLUMES = range(0, 101, 10)

# The setting's name, its picture, its label and what it does.
SLIDERS = (
    ("music", "music", lazy("Music"), lazy("How loud the music is."), VOLUMES),
    ("effects", "effects", lazy("Sounds"), lazy("How loud everything else is."), VOLUMES),
    (
        "dead_zone",
        "stick",
        lazy("Stick dead zone"),
        lazy("How far a stick must move to count. Raise it if the robot walks by itself."),
        range(DEAD_ZONES[0], DEAD_ZONES[1] + 1, 5),
    ),
)
TOGGLES = (
    ("fullscreen", "fullscreen", lazy("Fullscreen"), lazy("Fill the whole screen.")),
    (
        "reduced_motion",
        "calm",
        lazy("Reduced motion"),
        lazy("No shaking, fewer sparkles and calmer menus."),
    ),
    ("rumble", "rumble", lazy("Rumble"), lazy("Pads shake for bumps and bounces.")),
    ("timer", "timer", lazy("Timer"), lazy("Show the clock while you play.")),
    ("ghost", "ghost", lazy("Best-run ghost"), lazy("Race your best run of each level.")),
    (
        "aid_counts",
        "counts",
        lazy("Aid counts"),
        lazy("After a level, show how often each aid saved you."),
    ),
)
ROW, GAP = 76, 13


class OptionsScene(DialogScene):
    board = pygame.Rect(236, 72, 1200, 786)
    heading = ("options", lazy("Options"))

    def __init__(self, ui: Ui, apply_settings: Callable[[], None]) -> None:
        super().__init__(ui)
        self._apply_settings = apply_settings

    def widgets(self) -> list[Widget]:
        ui = self.ui
        line = pygame.Rect(self.board.left + 60, self.board.top + 80, self.board.width - 120, ROW)
        widgets: list[Widget] = []
        for name, icon, label, hint, stops in SLIDERS:
            read, write = partial(getattr, ui.settings, name), partial(self._set, name)
            widgets.append(Slider(name, line, icon, tr(label), stops, read, write, hint=tr(hint)))
            line = line.move(0, ROW + GAP)
        half = line.width // 2 - 12
        for n, (name, icon, label, hint) in enumerate(TOGGLES):
            left = line.right - half if n % 2 else line.left
            box = pygame.Rect(left, line.top + n // 2 * (ROW + GAP), half, ROW)
            read, write = partial(getattr, ui.settings, name), partial(self._set, name)
            widgets.append(Toggle(name, box, icon, tr(label), read, write, hint=tr(hint)))
        controls = Button(
            "controls",
            pygame.Rect(self.board.centerx - 230, line.top + 3 * (ROW + GAP) + 4, 460, 84),
            "pad",
            tr("Keys and buttons"),
            self.link(ToControls()),
            SKY,
            hint=tr("Choose which key or button does what."),
        )
        return [*widgets, controls, self.back_button()]

    def _set(self, name: str, value: int | bool) -> None:
        setattr(self.ui.settings, name, value)
        self._apply_settings()
        if name == "effects":
            self.ui.sound.play("gem")
        elif name == "rumble" and value and (pad := self.ui.devices.pads.get(self.ui.devices.last)):
            pad.rumble(0.6, 0.6, 200)
