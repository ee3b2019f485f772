"""Rebinding: a table with a row for each action and two slots for each device."""

from dataclasses import dataclass
from functools import partial

import pygame

from game.app.destinations import Next, ToQuestion, ToRebind
from game.app.input.bindings import ACTIONS, SLOTS, Scheme
from game.app.input.prompts import ACTION_LABELS, control_picture
from game.app.menu_scene import DialogScene
from game.app.ui import Ui
from game.view.canvas import Canvas
from game.view.palette import CORAL, MUTED, RIM
from game.view.ui.panels import draw_well
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text, put
from game.view.ui.widgets import Button, Choice, Widget
from game.words import lazy, tr

PAGES: dict[str, tuple[tuple[str, ...], tuple[Scheme, ...]]] = {
    "moves": (ACTIONS["left"], ("left", "right", "pad")),
    "others": (ACTIONS["shared"], ("shared", "pad")),
}
"""Each page's rows and columns."""
COLUMNS = {
    "left": ("keyboard", lazy("Left half")),
    "right": ("keyboard", lazy("Right half")),
    "shared": ("keyboard", lazy("Keyboard")),
    "pad": ("pad", lazy("Pads")),
}
NAMES, COLUMN, SLOT = 304, 356, 160
"""The widths of the actions' names, of a column, and of a slot."""
TABLE_HEIGHT = 490
HINT = lazy("Press to change. Arrows, Enter and Esc, or a pad's own buttons, always work in menus.")


@dataclass(eq=False, kw_only=True)
class BindingSlot(Button):
    """One control of one action, or room for one."""

    scheme: Scheme
    control: str | None

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_well(canvas, self.box, self.radius)
        if self.control is None:
            draw_text(canvas, "+", self.box.center, 34, MUTED if focused else RIM)
        else:
            height = 60 if self.scheme == "pad" else 52
            put(canvas, control_picture(self.scheme, self.control, height), self.box.center)


class ControlsScene(DialogScene):
    board = pygame.Rect(106, 70, 1460, 786)
    heading = ("pad", lazy("Keys and buttons"))

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._page = "moves"

    def widgets(self) -> list[Widget]:
        actions, schemes = PAGES[self._page]
        widgets: list[Widget] = [
            self._slot(scheme, action, slot, self._cell(row, column).move((SLOT + 8) * slot, 0))
            for row, action in enumerate(actions)
            for column, scheme in enumerate(schemes)
            for slot in range(SLOTS)
            if action in ACTIONS[scheme]
        ]
        box = pygame.Rect(self.board.left + 50, self.board.bottom - 160, 300, 80)
        for page, icon, label in (
            ("moves", "jump", tr("Moves")),
            ("others", "pause", tr("Others")),
        ):
            turn = partial(self._turn_to, page)
            widgets.append(Choice(page, box, icon, label, turn, chosen=page == self._page))
            box = box.move(324, 0)
        box = pygame.Rect(self.board.right - 386, box.top, 328, 80)
        hint = tr("Put every key and button back as it came. It asks first.")
        reset = Button(
            "reset", box, "restart", tr("Defaults"), self.link(self._ask_to_reset), CORAL, hint=hint
        )
        return [*widgets, reset, self.back_button()]

    def _cell(self, row: int, column: int) -> pygame.Rect:
        """The first slot of a row and column. A smaller table is centred and spread out."""
        actions, schemes = PAGES[self._page]
        pitch = TABLE_HEIGHT // len(actions)
        left = self.board.centerx + (NAMES - COLUMN * len(schemes)) // 2 + 14
        top = self.board.top + 128
        return pygame.Rect(left + COLUMN * column, top + pitch * row, SLOT, pitch - 8)

    def _slot(self, scheme: Scheme, action: str, slot: int, box: pygame.Rect) -> BindingSlot:
        bound = self.ui.settings.bindings.controls(scheme, action)
        return BindingSlot(
            f"{scheme}-{action}-{slot + 1}",
            box,
            "",
            "",
            self.link(ToRebind(scheme, action, slot)),
            radius=16,
            pointed_at=False,
            hint=tr(HINT),
            scheme=scheme,
            control=bound[slot] if slot < len(bound) else None,
        )

    def _turn_to(self, page: str) -> None:
        self._page = page
        self.refresh()

    def _ask_to_reset(self) -> Next:
        words = (tr("Back to the defaults?"), tr("Every key and button you changed goes back."))
        return ToQuestion(("pad", "restart"), *words, self._reset)

    def _reset(self) -> None:
        self.ui.settings.bindings.reset("shared")
        self.ui.settings.bindings.reset("pad")
        self.refresh()

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        actions, schemes = PAGES[self._page]
        for column, scheme in enumerate(schemes):
            icon, label = COLUMNS[scheme]
            x, y = self._cell(0, column).move(0, -34).topleft
            draw_picture(canvas, icon, (x + 44, y), 58)
            draw_text(canvas, tr(label), (x + 84, y), 28, MUTED, "midleft", width=240)
        for row, action in enumerate(actions):
            icon, label = ACTION_LABELS[action]
            x, y = self._cell(row, 0).move(-NAMES, 0).midleft
            draw_picture(canvas, icon, (x + 26, y), 54)
            draw_text(canvas, tr(label), (x + 70, y), 32, anchor="midleft", width=220)
