"""The lab's buttons: the tools in the dock, and the row of stations."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import pygame

from game.app.lab.layout import STRIP, TOOLS
from game.app.lab.playground import Playground
from game.lab.stations import Station
from game.view.canvas import Canvas, Image, Painted
from game.view.palette import CREAM, GOLD, INK, LILAC, RIM
from game.view.ui.panels import draw_block
from game.view.ui.pictures import draw_picture, picture
from game.view.ui.text import draw_text, put
from game.view.ui.widgets import Widget
from game.words import lazy, tr, tr_in

IN_A_ROW = 10
_ROW_BUTTON = 86
_PITCH = (STRIP.width - _ROW_BUTTON) // IN_A_ROW
_COLUMNS, _GAP = 5, 8

HINTS = {
    # Each tool's name, in the order they are laid out, and what it does.
    "back": lazy("Step back a tick. Hold to rewind"),
    "pause": lazy("Stop and start time"),
    "forward": lazy(
        "Step on a tick. After a rewind, your presses are played with the feel as it is now"
    ),
    "slow": lazy("Full, half or quarter speed"),
    "restart": lazy("Begin this station again"),
    "tune": lazy("Switch aids and slide numbers while you play"),
    "ghost": lazy("A ghost plays your presses with every aid off"),
    "fit": lazy("Twelve jumps, to find the windows that suit you"),
    "test": lazy("Write what just happened as a replay test"),
    "leave": lazy("Leave the lab"),
}


@dataclass(eq=False)
class Tool(Widget):
    """A small block with a picture, a word and its shortcut. One that is `lit` is in use."""

    face: Callable[[], tuple[str, str, bool]]
    """Its picture, its word and whether it is lit, as they are now."""
    action: Callable[[], object]
    prompt: Callable[[int], Image | None]

    def press(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box, (icon, label, lit) = self.box, self.face()
        draw_block(canvas, box, GOLD if lit else RIM, self.radius, 5)
        parts = [part for part in (_icon(icon), self.prompt(26)) if part]
        x = box.centerx - (sum(part.width + 6 for part in parts) - 6) / 2
        for part in parts:
            x = put(canvas, part, (x, box.top + 23), "midleft").right + 6
        ink = INK if lit else CREAM
        draw_text(canvas, label, (box.centerx, box.bottom - 19), 17, ink, width=box.width - 18)


@cache
def _icon(name: str) -> Image:
    if name == "skip-back":
        skip = picture("skip", 32)
        return Painted(skip.size, lambda canvas: canvas.put(skip, skip.width, 0, mirrored=True))
    return picture(name, 32)


def tool_box(name: str) -> pygame.Rect:
    row, column = divmod(list(HINTS).index(name), _COLUMNS)
    width, height = (TOOLS.width + _GAP) // _COLUMNS, (TOOLS.height + _GAP) // 2
    corner = TOOLS.left + column * width, TOOLS.top + row * height
    return pygame.Rect(corner, (width - _GAP, height - _GAP))


def tool_face(name: str, playground: Playground, tuning: bool) -> tuple[str, str, bool]:
    speed = (
        tr("{percent}% speed", percent=100 // playground.slowing)
        if playground.slowing > 1
        else tr_in("tool", "Slow")
    )
    return {
        "back": ("skip-back", tr_in("tool", "Back"), False),
        "pause": ("play", tr_in("tool", "Play"), True)
        if playground.paused
        else ("pause", tr_in("tool", "Pause"), False),
        "forward": ("skip", tr_in("tool", "Step"), False),
        "slow": ("snail", speed, playground.slowing > 1),
        "restart": ("restart", tr_in("tool", "Again"), False),
        "tune": ("feel-custom", tr_in("tool", "Tune"), tuning),
        "ghost": (
            "ghost",
            tr("Ghost on") if playground.show_ghost else tr("Ghost off"),
            playground.show_ghost,
        ),
        "fit": ("timer", tr("Find my feel"), False),
        "test": ("save", tr("Write test"), False),
        "leave": ("quit", tr_in("tool", "Leave"), False),
    }[name]


@dataclass(eq=False)
class StationButton(Widget):
    """A station's number. The present one is bright, and one whose aid was seen is ticked."""

    number: int
    playground: Playground

    def press(self) -> None:
        self.playground.go_to(self.number)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        here = self.playground.station == self.number
        box = self.box if here else self.box.inflate(-10, -10)
        draw_block(canvas, box, CREAM if here else LILAC, self.radius, 6)
        draw_text(canvas, str(self.number + 1), box.move(0, -3).center, 30 if here else 23, INK)
        if self.number in self.playground.seen:
            draw_picture(canvas, "tick", (box.right - 5, box.top + 6), 32)


@dataclass(eq=False)
class RowButton(Widget):
    """Leads to the first station of another row, and shows the numbers there."""

    numbers: range
    playground: Playground

    def press(self) -> None:
        self.playground.go_to(self.numbers[0])

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box = self.box.inflate(-4, -10)
        draw_block(canvas, box, GOLD, self.radius, 6)
        words = f"{self.numbers[0] + 1}–{self.numbers[-1] + 1}"
        draw_text(canvas, words, box.move(0, -3).center, 21, INK, width=box.width - 12)


def station_buttons(playground: Playground) -> list[Widget]:
    """Those of the stations that share the row with the present one, and one for the next row."""
    numbers, first = range(len(playground.stations)), playground.station // IN_A_ROW * IN_A_ROW
    boxes = (
        pygame.Rect(STRIP.left + place * _PITCH, STRIP.top, STRIP.height, STRIP.height)
        for place in range(IN_A_ROW)
    )
    button = partial(StationButton, radius=18, pointed_at=False)
    buttons: list[Widget] = [
        button(f"station-{n + 1}", box, n, playground, hint=_hint(playground.stations[n]))
        for n, box in zip(numbers[first:], boxes, strict=False)
    ]
    if len(numbers) > IN_A_ROW:
        following = (numbers[first + IN_A_ROW :] or numbers)[:IN_A_ROW]
        box = pygame.Rect(STRIP.left + IN_A_ROW * _PITCH, STRIP.top, _ROW_BUTTON, STRIP.height)
        hint = tr("More stations")
        buttons.append(
            RowButton("more", box, following, playground, radius=18, pointed_at=False, hint=hint)
        )
    return buttons


def _hint(station: Station) -> str:
    return f"{tr(station.name)}: {tr(station.aid)}" if station.aid else station.name
