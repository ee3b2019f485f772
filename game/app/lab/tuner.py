"""The tuner: a board with a control for every key that a feel declares."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import pygame

from game.app.feel_names import FEEL_NAMES
from game.app.lab.layout import TUNER
from game.app.lab.playground import Playground
from game.app.lab.rows import KeyRow
from game.feels import SHIPPED_FEELS, load_feel
from game.lab.tuning import label_of
from game.sim.feel import TUNABLES, Feel
from game.view.canvas import Canvas, Image, Point
from game.view.palette import CREAM, INK, LEAF, MUTED, RIM, Colour
from game.view.ui.panels import draw_block, draw_panel
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text, put, wrapped
from game.view.ui.widgets import Widget
from game.words import lazy_in, tr, tr_in

ROWS = 8
_TABS_HEIGHT = 92
_JUMP_WINDOWS = "coyote_ticks", "buffer_ticks"
_PAGES = {
    lazy_in("page", "Run"): (
        "run_speed",
        "run_accel",
        "friction",
        "stop_speed",
        "ice_grip",
        "ice_friction",
    ),
    lazy_in("page", "Jump"): (
        "jump_speed",
        "cut_speed",
        "gravity",
        "fall_gravity_scale",
        "apex_gravity_scale",
        "max_fall",
    ),
    lazy_in("page", "Forgive"): (
        *_JUMP_WINDOWS,
        "grab_buffer_ticks",
        "lend_ticks",
        "pinch",
        "head_width",
        "squeeze",
    ),
    lazy_in("page", "Touch"): (
        "stomp_first",
        "stomp_margin",
        "bounce_speed",
        "round_hazards",
        "harm_scale",
        "pickup_margin",
        "magnet_radius",
    ),
    lazy_in("page", "Cable"): (
        "cable_range",
        "cable_stretch",
        "cable_speed",
        "fling_speed",
        "grab_buffer_ticks",
    ),
    lazy_in("page", "Climb"): (
        "climb_speed",
        "catch_reach",
        "up_buffer_ticks",
        "up_coyote_ticks",
        *_JUMP_WINDOWS,
    ),
    lazy_in("page", "Swim"): ("swim_speed", "stroke_speed", "surface_reach", *_JUMP_WINDOWS),
    lazy_in("page", "Wall"): ("slide_speed", "wall_reach", "wall_push_ticks", *_JUMP_WINDOWS),
    lazy_in("page", "Glide"): ("glide_speed", "glide_hold_ticks"),
    lazy_in("page", "Dash"): ("dash_speed", "dash_pinch", "dash_turn_ticks", "grab_buffer_ticks"),
}
"""A move's page has all the keys that it obeys, so some are on several."""
_INSIDE = TUNER.inflate(-52, -48)
_PITCH = 52
_MINE = "custom"


def pages() -> list[tuple[str, list[str]]]:
    """Each heading with its keys. A declared key that no page names comes under "More"."""
    rest = [key for key in TUNABLES if not any(key in keys for keys in _PAGES.values())]
    more = [
        (lazy_in("page", "More"), rest[first : first + ROWS]) for first in range(0, len(rest), ROWS)
    ]
    return [*((heading, list(keys)) for heading, keys in _PAGES.items()), *more]


@dataclass(eq=False)
class Chip(Widget):
    """A small block with a word, and perhaps a picture. The `chosen` one is bright and larger."""

    picture: str
    label: str
    action: Callable[[], object]
    chosen: Callable[[], bool] = bool
    colour: Colour = RIM

    def press(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        chosen = self.chosen()
        box = self.box.inflate(0, 6) if chosen else self.box
        draw_block(canvas, box, CREAM if chosen else self.colour, self.radius, 5)
        ink = INK if chosen or self.colour != RIM else CREAM
        if self.picture:
            draw_picture(canvas, self.picture, (box.centerx, self.box.top + 26), 38)
        y, size = (self.box.bottom - 19, 15) if self.picture else (box.centery - 2, 20)
        draw_text(canvas, self.label, (box.centerx, y), size, ink, width=box.width - 10)


@dataclass(eq=False)
class Tabs(Widget):
    """The pages' headings, in two rows but as one control: left and right turn the page."""

    labels: list[str]
    read: Callable[[], int]
    write: Callable[[int], object]

    def press(self) -> None:
        self.nudge(1)

    def nudge(self, step: int) -> bool:
        self.write((self.read() + step) % len(self.labels))
        return True

    def click(self) -> None:
        """The page was turned when the button went down."""

    def drag(self, at: Point) -> None:
        self.write(min(range(len(self.labels)), key=lambda page: _distance(self.tab(page), at)))

    def tab(self, page: int) -> pygame.Rect:
        """Where a page's heading lies. Each row fills the width."""
        above = len(self.labels) // 2
        row, column = (0, page) if page < above else (1, page - above)
        width = self.box.width / (len(self.labels) - above if row else above)
        height = self.box.height // 2
        return pygame.Rect(
            self.box.left + column * width, self.box.top + row * height, width + 1, height
        )

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_block(canvas, self.box, RIM, self.radius, 5)
        for page, label in enumerate(self.labels):
            tab = self.tab(page)
            if chosen := page == self.read():
                draw_block(canvas, tab, CREAM, self.radius, 5)
            at = tab.move(0, -2).center
            draw_text(canvas, label, at, 19, INK if chosen else CREAM, width=tab.width - 6)


def _distance(box: pygame.Rect, at: Point) -> float:
    return pygame.Vector2(at).distance_to(pygame.Rect(at, (0, 0)).clamp(box).topleft)


class Tuner:
    """Changes the feel of the playground's run. `turned` is called when its widgets change."""

    def __init__(
        self, playground: Playground, turned: Callable[[], object], save: Callable[[], object]
    ) -> None:
        self.base = playground.run.feel
        """The shipped feel, or the file, that the present numbers were tuned from."""
        self.mine = None if self.base.name in SHIPPED_FEELS else self.base
        """The player's own numbers, which are kept while a shipped feel is tried."""
        self._mine_from = self.base
        self._playground = playground
        self._turned = turned
        self._save = save
        self._pages = pages()
        self._page = 0
        self._rows = {key: self._row(key) for key in TUNABLES}

    @property
    def feel(self) -> Feel:
        return self._playground.run.feel

    def tune(self, feel: Feel) -> None:
        """Play on with numbers of the player's own."""
        if feel != self.feel:
            self.mine, self._mine_from = replace(feel, name=_MINE), self.base
            self._playground.run.feel = self.mine

    def turn_to(self, key: str) -> None:
        """Open the page that first holds a key."""
        self._page = next(page for page, (_, keys) in enumerate(self._pages) if key in keys)

    def widgets(self) -> list[Widget]:
        box = pygame.Rect(_INSIDE.topleft, (_INSIDE.width, _TABS_HEIGHT))
        labels = [tr(heading) for heading, _ in self._pages]
        tabs = Tabs(
            "pages", box, labels, lambda: self._page, self._turn,
            radius=16, pointed_at=False, hint=tr("Left and right turn the page"),
        )  # fmt: skip
        rows = [self._rows[key] for key in self._pages[self._page][1]]
        for place, row in enumerate(rows):
            row.box.top = box.bottom + 16 + place * _PITCH
        return [tabs, *rows, *self._chips()]

    def draw(self, canvas: Canvas, focus: Widget | None, prompt: Image | None) -> None:
        """Draw the board, with the hint of the widget in `focus` and the control that works it."""
        draw_panel(canvas, TUNER, 32)
        if focus is None:
            return
        left, middle = _INSIDE.left + 4, _INSIDE.bottom - 116
        if prompt:
            action = tr("press")
            if isinstance(focus, KeyRow):
                action = tr("switch") if focus.is_aid else tr("reset")
            put(canvas, prompt, (left + 26, middle - 8))
            draw_text(canvas, action, (left + 26, middle + 19), 15, width=72)
            left += 68
        lines = wrapped(focus.hint, 19, _INSIDE.right - left)
        for n, line in enumerate(lines):
            y = middle + 23 * (n - (len(lines) - 1) / 2)
            draw_text(canvas, line, (left, y), 19, MUTED, "midleft")

    def _turn(self, page: int) -> None:
        self._page = page
        self._turned()

    def _row(self, key: str) -> KeyRow:
        box = pygame.Rect(_INSIDE.topleft, (_INSIDE.width, 44))
        label = tr_in("feel key", label_of(key))
        hint = f"{tr(TUNABLES[key].about)} ({key})"
        return KeyRow(
            key, box, "", label, lambda: self.feel, self.tune, lambda: self.base,
            radius=14, pointed_at=False, sound="move", hint=hint,
        )  # fmt: skip

    def _chips(self) -> list[Widget]:
        names = (*SHIPPED_FEELS, _MINE)
        pitch = (_INSIDE.width + 6) // (len(names) + 1)
        box = pygame.Rect(_INSIDE.left, _INSIDE.bottom - 74, pitch - 6, 72)
        try_it = tr("Try this feel. Your own numbers are kept")
        chip = partial(Chip, radius=16, pointed_at=False)
        chips: list[Widget] = [
            chip(
                name, box.move(n * pitch, 0), f"feel-{name}",
                tr("Mine") if name == _MINE else tr(FEEL_NAMES[name]),
                partial(self._choose, name), partial(self._is_chosen, name),
                hint=tr("Your own numbers") if name == _MINE else try_it,
            )
            for n, name in enumerate(names)
        ]  # fmt: skip
        hint = tr("Save these numbers as a feel file")
        last = box.move(len(names) * pitch, 0)
        return [*chips, chip("save", last, "save", tr("Save"), self._save, colour=LEAF, hint=hint)]

    def _is_chosen(self, name: str) -> bool:
        return self.feel is self.mine if name == _MINE else self.feel is load_feel(name)

    def _choose(self, name: str) -> None:
        if name != _MINE:
            self.base = self._playground.run.feel = load_feel(name)
        elif self.mine:
            self.base, self._playground.run.feel = self._mine_from, self.mine
