"""A level or a pack as a card with its picture, pages of such cards, and the trail between."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from pathlib import Path

import pygame

from game.app.campaign import LevelEntry
from game.app.previews import Preview, Previews
from game.app.saves.profile import MEDALS, Progress
from game.view.canvas import Canvas
from game.view.palette import CORAL, CREAM, GOLD, INK, MUTED, NIGHT, PANEL, RIM
from game.view.ui.panels import draw_block, draw_plate, draw_well, mix, plate
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text, put
from game.view.ui.widgets import Button, Widget
from game.words import tr

ACROSS, PAGE = 4, 8
SIZE = 280, 240
_WINDOW = 256, 144
_MOST_STARS = 3
_DOTS = 18


@dataclass(eq=False, kw_only=True)
class Card(Button):
    """`label` is its title, and `picture` the icon shown until there is a preview of `shows`."""

    previews: Previews
    shows: Path | None
    detail: str

    @property
    def preview(self) -> Preview | None:
        return self.previews.get(self.shows) if self.shows else None

    @property
    def fault(self) -> str:
        return ""

    @property
    def window(self) -> pygame.Rect:
        return pygame.Rect((self.box.left + 12, self.box.top + 14), _WINDOW)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box, window, preview = self.box, self.window, self.preview
        colour = CORAL if self.fault else self.colour if self.enabled else RIM
        draw_block(canvas, box, colour, self.radius)
        draw_plate(canvas, window.inflate(6, 6), 16, (INK, 0, 0, 0), (NIGHT, 3, 3, 3))
        if preview and preview.picture and not self.fault:
            put(canvas, preview.picture, window.center, opacity=1 if self.enabled else 0.3)
        elif self.enabled:
            draw_picture(canvas, "warning" if self.fault else self.picture, window.center, 84)
        if not self.enabled:
            draw_picture(canvas, "lock", window.center, 72)
        ink, width = INK if self.enabled else MUTED, window.width - 4
        draw_text(canvas, self.label, (box.centerx, window.bottom + 22), 28, ink, width=width)
        detail, faint = tr("Needs mending") if self.fault else self.detail, mix(ink, colour, 0.25)
        draw_text(canvas, detail, (box.centerx, window.bottom + 50), 19, faint, width=width)


@dataclass(eq=False, kw_only=True)
class LevelCard(Card):
    entry: LevelEntry
    progress: Progress

    @property
    def fault(self) -> str:
        return self.preview.fault if self.preview else ""

    @property
    def trouble(self) -> str:
        """What is wrong with it, in a sentence, if anything is."""
        if self.preview and self.preview.stale:
            return tr("Edited since it was proved, so it has no medals. Finish it to renew them.")
        return self.fault and tr("It cannot be played: {reason}.", reason=self.fault)

    @property
    def idea(self) -> str:
        return self.preview.idea if self.preview else ""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        won, window, preview = self.progress, self.window, self.preview
        self.colour = GOLD if won.finished else CREAM
        super().draw(canvas, focused)
        if self.fault or not self.enabled:
            return
        if won.passed:
            prize = f"medal-{MEDALS[won.medal]}" if won.medal else "tick"
            at = window.right - 22, window.top + 26
            draw_picture(canvas, prize if won.finished else "skip", at, 64 if won.medal else 52)
        if preview and preview.stale:
            draw_picture(canvas, "warning", (window.left + 26, window.bottom - 26), 38)
        if preview and preview.stars:
            self._draw_stars(canvas, preview.stars)

    def _draw_stars(self, canvas: Canvas, count: int) -> None:
        """Each of a few stars, or else how many have been found."""
        few, found = count <= _MOST_STARS, self.progress.stars
        tray = pygame.Rect(0, 0, 30 * count + 12 if few else 116, 38)
        tray.bottomright = self.window.move(-6, -6).bottomright
        draw_well(canvas, tray, 19, PANEL)
        for star in range(count if few else 1):
            name = "star" if star in found or not few else "star-empty"
            draw_picture(canvas, name, (tray.left + 21 + 30 * star, tray.centery), 32)
        if not few:
            tally = f"{sum(star < count for star in found)} / {count}"
            draw_text(canvas, tally, (tray.centerx + 16, tray.centery), 22, width=70)


class Pages:
    """Which of many cards are in view, and the buttons that turn to the others."""

    def __init__(self, count: int, first: int, on_turn: Callable[[], None]) -> None:
        """`first` is the place of a card that must be on the opening page."""
        self.page, self.count = first // PAGE, max(ceil(count / PAGE), 1)
        self._on_turn = on_turn

    @property
    def shown(self) -> slice:
        return slice(self.page * PAGE, (self.page + 1) * PAGE)

    def buttons(self, centre: tuple[int, int]) -> list[Widget]:
        def button(name: str, step: int) -> Widget:
            box = pygame.Rect(0, 0, 96, 68).move_to(center=centre).move(130 * step, 0)
            return Button(name, box, name, "", lambda: self._turn(step), radius=20)

        return [button("left", -1), button("right", 1)] if self.count > 1 else []

    def draw(self, canvas: Canvas, centre: tuple[int, int]) -> None:
        if self.count > 1:
            draw_text(canvas, f"{self.page + 1} / {self.count}", centre, 30, outline=3, width=140)

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self.count
        self._on_turn()


def previews_wanted(widgets: Sequence[Widget]) -> list[Path]:
    return [each.shows for each in widgets if isinstance(each, Card) and each.shows]


def draw_dotted_trail(canvas: Canvas, stops: Sequence[Widget], radius: int, outline: int) -> None:
    """From each level of a map to the next. It is lit as far as they are open."""
    for here, there in pairwise(stops):
        coats = (INK, 0, 0, 0), (CREAM if there.enabled else RIM, outline, outline, outline)
        dot = plate((2 * radius, 2 * radius), radius, coats)
        start = pygame.Vector2(here.box.center)
        spots = (start.lerp(there.box.center, n / _DOTS) for n in range(_DOTS))
        canvas.put_each(dot, [(x - radius, y - radius) for x, y in spots])
