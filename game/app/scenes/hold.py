"""Stands between small hands and what is for grown-ups."""

import pygame

from game.app.destinations import Back, Destination, Next, ToHold
from game.app.input.controls import Command, Control, Pointer
from game.app.scene import Scene
from game.app.ui import Ui
from game.view.canvas import Canvas
from game.view.palette import GOLD, INK, NIGHT
from game.view.ui.panels import dim, draw_panel, draw_plate
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text, put
from game.words import catalogue, lazy, spoken

HOLD_TICKS = 90
WAIT_TICKS = 240
"""With no hold under way, it closes after this long, so that mashing is never stuck here."""
BOARD = pygame.Rect(476, 240, 720, 440)
KEEP_HOLDING = lazy("Grown-ups: keep holding")


class HoldScene(Scene):
    """Confirm, or the mouse on the board, must stay down until the bar is full.

    The press that opened it counts. Letting go empties the bar, and any other command closes it.
    """

    opaque = False

    def __init__(self, ui: Ui, hold: ToHold) -> None:
        super().__init__(ui)
        self._hold = hold
        self._pressed = next(reversed(ui.devices.held()), None)
        """The control that went down last."""
        self._holding = self._pressed is not None
        self._held_for = self._age = 0

    def on_control(self, control: Control) -> Destination | bool:
        if control.down:
            self._pressed = control
        if control._replace(down=True) == self._pressed:
            self._begin(holding=False)
        return False

    def on_command(self, command: Command) -> Next:
        if command.verb != "confirm":
            return self._close()
        self._begin(holding=True)
        return None

    def on_pointer(self, pointer: Pointer) -> Next:
        if pointer.kind == "press" and not BOARD.collidepoint(pointer.at):
            return self._close()
        if pointer.kind in ("press", "release"):
            self._begin(holding=pointer.kind == "press")
        return None

    def on_interrupt(self) -> Next:
        return Back()

    def tick(self) -> Next:
        self._age += 1
        self._held_for += self._holding
        if self._held_for == HOLD_TICKS:
            self.ui.sound.play("choose")
            return Back(then=self._hold.then)
        return self._close() if self._age > WAIT_TICKS and not self._holding else None

    def _begin(self, holding: bool) -> None:
        self._holding, self._held_for = holding, 0

    def _close(self) -> Back:
        self.ui.sound.play("back")
        return Back()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        dim(canvas, 0.6)
        draw_panel(canvas, BOARD)
        x, top = BOARD.midtop
        draw_picture(canvas, self._hold.picture, (x, top + 100), 132)
        draw_picture(canvas, "lock", (x + 70, top + 136), 64)
        draw_text(canvas, self._hold.words, (x, top + 206), 46, outline=4, width=640)
        bar = pygame.Rect(x - 280, top + 258, 560, 40)
        draw_plate(canvas, bar, 20, (INK, 0, 0, 0), (NIGHT, 4, 4, 4))
        if self._held_for:
            with canvas.clipped((*bar.topleft, bar.width * self._held_for / HOLD_TICKS, 40)):
                draw_plate(canvas, bar, 20, (INK, 0, 0, 0), (GOLD, 4, 4, 4))
        prompt, y = self.ui.prompt("confirm"), top + 358
        at, room = (x - prompt.width / 2 - 8, y), round(640 - prompt.width)
        ask = catalogue(self._hold.language or spoken()).gettext(KEEP_HOLDING)
        words = draw_text(canvas, ask, at, 32, width=room)
        put(canvas, prompt, (words.right + 16, y), "midleft")
