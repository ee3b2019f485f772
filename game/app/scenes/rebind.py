"""Waits for the key or button that is to do something."""

from math import ceil

import pygame

from game.app.destinations import Back, Destination, Next
from game.app.input.bindings import RESERVED, Scheme
from game.app.input.controls import KEYBOARD, Control, Pointer
from game.app.input.prompts import ACTION_LABELS
from game.app.scene import Scene
from game.app.ui import Ui
from game.view.canvas import Canvas
from game.view.palette import GOLD, MUTED
from game.view.ui.panels import dim, draw_panel, draw_well
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text
from game.words import lazy, tr

PATIENCE = 300
"""It gives up after this many ticks, so nobody waits on a device they do not have."""
BOARD = pygame.Rect(456, 270, 760, 400)
_ASKS = {"pad": lazy("Press a button for {action}"), "keyboard": lazy("Press a key for {action}")}


class RebindScene(Scene):
    """Esc, Start, a click, the other kind of device, or waiting all leave the binding as it was."""

    opaque = False

    def __init__(self, ui: Ui, scheme: Scheme, action: str, slot: int) -> None:
        super().__init__(ui)
        self._scheme: Scheme = scheme
        self._action, self._slot = action, slot
        self._left = PATIENCE

    def on_control(self, control: Control) -> Destination | bool:
        if not control.down:
            return False
        right_device = (control.device != KEYBOARD) == (self._scheme == "pad")
        cancels = (
            control.name == "escape" or RESERVED.get(control.name, self._action) != self._action
        )
        if cancels or not right_device:
            return self._leave("back")
        if self.ui.settings.bindings.bind(self._scheme, self._action, control.name, self._slot):
            return self._leave("choose")
        name = tr(ACTION_LABELS[self.ui.action_of(control)][1])
        self.ui.notices.post(
            tr("{action} has no other control. Give it another one first.", action=name)
        )
        return self._leave("deny")

    def on_pointer(self, pointer: Pointer) -> Next:
        return self._leave("back") if pointer.kind == "release" else None

    def tick(self) -> Next:
        self._left -= 1
        return self._leave("back") if self._left == 0 else None

    def _leave(self, sound: str) -> Back:
        self.ui.sound.play(sound)
        return Back()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        dim(canvas, 0.6)
        draw_panel(canvas, BOARD)
        icon, name = ACTION_LABELS[self._action]
        device = "pad" if self._scheme == "pad" else "keyboard"
        x, top = BOARD.midtop
        draw_picture(canvas, device, (x - 130, top + 108), 130)
        draw_text(canvas, "=", (x, top + 104), 72, MUTED)
        draw_picture(canvas, icon, (x + 130, top + 108), 130)
        draw_text(
            canvas, tr(_ASKS[device], action=tr(name)), (x, top + 220), 44, outline=4, width=680
        )
        bar = pygame.Rect(x - 240, top + 280, 480, 18)
        draw_well(canvas, bar, 9)
        bar.width = 12 * ceil(40 * self._left / PATIENCE)
        draw_well(canvas, bar, 9, GOLD)
        draw_text(
            canvas, tr("Or wait, to leave it as it is."), (x, top + 338), 28, MUTED, width=680
        )
