"""The settings that all profiles share."""

from functools import partial

import pygame

from game.app.saves.settings import DEAD_ZONES
from game.app.scenes.controls import ControlsScene
from game.app.scenes.menu import Sheet
from game.view.ui.palette import SKY
from game.view.ui.widgets import Button, Slider, Toggle, Widget

VOLUMES = range(0, 101, 10)

# The setting's name, its picture, its label and what it does.
SLIDERS = (
    ("music", "music", "Music", "How loud the music is.", VOLUMES),
    ("effects", "effects", "Sounds", "How loud everything else is.", VOLUMES),
    (
        "dead_zone",
        "stick",
        "Stick dead zone",
        "How far a stick must move to count. Raise it if the robot walks by itself.",
        range(DEAD_ZONES[0], DEAD_ZONES[1] + 1, 5),
    ),
)
TOGGLES = (
    ("fullscreen", "fullscreen", "Fullscreen", "Fill the whole screen."),
    ("reduced_motion", "calm", "Reduced motion", "No shaking, fewer sparkles and calmer menus."),
    ("rumble", "rumble", "Rumble", "Pads shake for bumps and bounces."),
    ("timer", "timer", "Timer", "Show the clock while you play."),
    ("ghost", "ghost", "Best-run ghost", "Race your best run of each level."),
    ("aid_counts", "counts", "Aid counts", "After a level, show how often each aid saved you."),
)
ROW, GAP = 76, 13


class OptionsScene(Sheet):
    board = pygame.Rect(236, 72, 1200, 786)
    heading = ("options", "Options")

    def widgets(self) -> list[Widget]:
        app = self.app
        line = pygame.Rect(self.board.left + 60, self.board.top + 80, self.board.width - 120, ROW)
        widgets: list[Widget] = []
        for name, icon, label, hint, stops in SLIDERS:
            read, write = partial(getattr, app.settings, name), partial(self._set, name)
            widgets.append(Slider(name, line, icon, label, stops, read, write, hint=hint))
            line = line.move(0, ROW + GAP)
        half = line.width // 2 - 12
        for n, (name, icon, label, hint) in enumerate(TOGGLES):
            left = line.right - half if n % 2 else line.left
            box = pygame.Rect(left, line.top + n // 2 * (ROW + GAP), half, ROW)
            read, write = partial(getattr, app.settings, name), partial(self._set, name)
            widgets.append(Toggle(name, box, icon, label, read, write, hint=hint))
        controls = Button(
            "controls",
            pygame.Rect(self.board.centerx - 230, line.top + 3 * (ROW + GAP) + 4, 460, 84),
            "pad",
            "Keys and buttons",
            lambda: app.scenes.push(ControlsScene(app)),
            SKY,
            hint="Choose which key or button does what.",
        )
        return [*widgets, controls, self.back_button()]

    def _set(self, name: str, value: int | bool) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()
        if name == "effects":
            self.app.sound.play("gem")
        elif (
            name == "rumble" and value and (pad := self.app.devices.pads.get(self.app.devices.last))
        ):
            pad.rumble(0.6, 0.6, 200)
