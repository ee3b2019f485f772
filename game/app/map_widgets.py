"""What the map is made of: a card for each level, and a button for each room."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.app.campaign import LevelEntry
from game.app.menu_scene import STAGE
from game.app.saves.profile import MEDALS, Progress
from game.app.thumbnails import WIDTH, counts, thumbnail
from game.view.canvas import Canvas
from game.view.palette import CREAM, GOLD, INK, NIGHT, PANEL, WELL
from game.view.ui.menu import Menu
from game.view.ui.meters import draw_meter
from game.view.ui.panels import draw_block, draw_plate, draw_well
from game.view.ui.pictures import draw_picture
from game.view.ui.text import put
from game.view.ui.widgets import Button, Widget

CARD = pygame.Rect(0, 0, WIDTH + 22, 236)
_ROWS = 566, 212
_WIDEST_STEP = 290


def card_box(place: int, among: int) -> pygame.Rect:
    """The trail zigzags across a room, so that right is always onward."""
    step = min((STAGE.width - 72 - CARD.width) / max(among - 1, 1), _WIDEST_STEP)
    x = STAGE.centerx + step * (place - (among - 1) / 2)
    return CARD.move_to(centerx=x, top=_ROWS[place % 2])


@dataclass(eq=False, kw_only=True)
class LevelButton(Button):
    """A level's thumbnail, over its stars, gems and medal."""

    entry: LevelEntry
    progress: Progress
    to_open: tuple[str, int, int] | None = None
    """For one that waits for a number of things: their picture, those won, and those needed."""
    news: bool = False
    on_nudge: Callable[[int], bool]

    def nudge(self, step: int) -> bool:
        return self.on_nudge(step)

    def draw_surround(self, canvas: Canvas) -> None:
        """A special level's. It goes under the ring that shows the focus, so it is drawn first."""
        if self.entry.special:
            draw_picture(canvas, f"{self.entry.special}-surround", self.box.center)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box, entry = self.box, self.entry
        colour = GOLD if self.progress.finished else CREAM if self.enabled else PANEL
        draw_block(canvas, box, colour, self.radius, 8)
        window = pygame.Rect(box.left + 11, box.top + 13, WIDTH, WIDTH * 9 // 16)
        draw_plate(canvas, window.inflate(6, 6), 17, (INK, 0, 0, 0), (NIGHT, 3, 3, 3))
        if art := thumbnail(entry.key):
            put(canvas, art, window.center)
        elif self.enabled:
            draw_picture(canvas, self.picture, window.center, 96)
        tray = pygame.Rect(window.left, window.bottom + 7, window.width, 38)
        if self.enabled:
            self._draw_finds(canvas, tray)
        else:
            draw_well(canvas, window, 14, NIGHT + "a8")
            draw_picture(canvas, "lock", window.center, 76)
            if self.to_open:
                draw_meter(canvas, tray.inflate(-50, 0), *self.to_open)
            else:
                self._draw_finds(canvas, tray)
        if entry.special:
            draw_picture(canvas, entry.special, (box.left + 26, box.top + 10), 100)
        if self.news:
            draw_picture(canvas, "news", box.move(-8, 6).topright, 56)

    def _draw_finds(self, canvas: Canvas, tray: pygame.Rect) -> None:
        """There is a hollow for each star and medal that is still to be won."""
        won, held = self.progress, counts(self.entry.key)
        draw_well(canvas, tray, 19, WELL)
        for star in range(held.stars):
            name = "star" if star in won.stars else "star-empty"
            draw_picture(canvas, name, (tray.left + 22 + 35 * star, tray.centery - 1), 38)
        gems = pygame.Rect(tray.left + 122, tray.top + 4, 116, 30)
        draw_meter(canvas, gems, "gem", won.gems, held.gems)
        prize = "skip" if won.skipped else f"medal-{MEDALS[won.medal]}"
        draw_picture(canvas, prize, (tray.right - 25, tray.centery - 1), 50 if won.medal else 36)


@dataclass(eq=False)
class RoomButton(Button):
    """A room of the painted house, which is its own picture."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        pass


@dataclass(eq=False, kw_only=True)
class DoorButton(Button):
    """The way to the room before or after."""

    way: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_block(canvas, self.box, self.colour, self.radius)
        x, y, side = self.box.centerx, self.box.centery - 5, 1 if self.way == "right" else -1
        draw_picture(canvas, self.picture, (x - 26 * side, y), 66 if focused else 58)
        draw_picture(canvas, self.way, (x + 36 * side, y), 46)


class MapMenu(Menu):
    """Inside a room, sideways from a button is the next in its row, and never a level."""

    def neighbour(self, start: Widget, dx: int, dy: int) -> Widget | None:
        if not dx or any(isinstance(widget, RoomButton) for widget in self.widgets):
            return super().neighbour(start, dx, dy)
        in_line = [widget for widget in self.widgets if widget.box.top == start.box.top]
        return Menu(in_line, self._play).neighbour(start, dx, dy)
