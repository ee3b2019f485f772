"""A set of widgets and the one among them that has the focus."""

from collections.abc import Callable, Sequence
from math import sin

import pygame

from game.view.canvas import Canvas, Point
from game.view.palette import CREAM, GOLD, INK
from game.view.ui.panels import draw_plate
from game.view.ui.pictures import draw_picture
from game.view.ui.widgets import Row, Widget

HALO = 11
"""How far the focus ring stands out from its widget."""


class Menu:
    """Moves the focus by direction or by mouse, and presses what has it.

    The focus is shown by a ring, a pointer and a larger picture, never by colour alone.
    `play` is given the name of each sound effect due.
    """

    def __init__(self, widgets: Sequence[Widget], play: Callable[[str], object]) -> None:
        self.widgets = widgets
        self.focus = widgets[0]
        self._play = play
        self._gripped: Widget | None = None

    def __getitem__(self, name: str) -> Widget:
        return {widget.name: widget for widget in self.widgets}[name]

    def replace(self, widgets: Sequence[Widget], focus: str | None = None) -> None:
        """Show other widgets. The focus keeps its name if it can, or else its place."""
        name, place = focus or self.focus.name, pygame.Vector2(self.focus.box.center)
        self.widgets = widgets
        self.focus = min(widgets, key=lambda w: (w.name != name, place.distance_to(w.box.center)))

    def neighbour(self, start: Widget, dx: int, dy: int) -> Widget | None:
        """The nearest widget that way, favouring those in line with `start`."""
        here = start.box

        def distance(widget: Widget) -> tuple[float, float]:
            there = widget.box
            gap_x = max(there.left - here.right, here.left - there.right, 0)
            gap_y = max(there.top - here.bottom, here.top - there.bottom, 0)
            gap = gap_x + 4 * gap_y if dx else gap_y + gap_x / 2
            return gap, pygame.Vector2(here.center).distance_to(there.center)

        def beyond(there: pygame.Rect) -> bool:
            if dx:
                return there.left >= here.right if dx > 0 else there.right <= here.left
            return there.top >= here.bottom if dy > 0 else there.bottom <= here.top

        return min((w for w in self.widgets if beyond(w.box)), key=distance, default=None)

    def move(self, dx: int, dy: int) -> None:
        """One push of a direction: it changes a slider, or else moves the focus."""
        if dx and self.focus.nudge(dx):
            self._play("move")
        else:
            self._focus_on(self.neighbour(self.focus, dx, dy))

    def choose(self) -> None:
        if self._answer():
            self.focus.press()

    def hover(self, at: Point) -> None:
        self._focus_on(self._under(at))

    def grip(self, at: Point) -> None:
        """The mouse button went down."""
        self._gripped = self._under(at)
        if self._gripped:
            self.focus = self._gripped
            self.drag(at)

    def drag(self, at: Point) -> None:
        if self._gripped:
            self._gripped.drag(at)

    def release(self, at: Point) -> None:
        """The mouse button came up: a click, if it is still on the widget where it went down."""
        gripped, self._gripped = self._gripped, None
        if gripped and gripped is self._under(at) and self._answer():
            gripped.click()

    def _answer(self) -> bool:
        self._play(self.focus.sound if self.focus.enabled else "deny")
        return self.focus.enabled

    def _under(self, at: Point) -> Widget | None:
        return next((w for w in self.widgets if w.box.inflate(8, 8).collidepoint(at)), None)

    def _focus_on(self, widget: Widget | None) -> None:
        if widget and widget is not self.focus:
            self.focus = widget
            self._play("move")

    def draw(self, canvas: Canvas, tick: float = 0, focused: bool = True) -> None:
        """Draw every widget. The pointer bobs as `tick` goes up.

        A menu that is not `focused`, because it waits for another, shows no focus.
        """
        for widget in self.widgets:
            if widget is not self.focus or not focused:
                widget.draw(canvas, False)
        if not focused:
            return
        ring = self.focus.box.inflate(2 * HALO, 2 * HALO)
        coats = [(INK, 0, 0, 0), (CREAM, 3, 3, 3), (GOLD, 7, 7, 7)]
        if self.focus.hollow:
            coats[1:] = [(GOLD, 3, 3, 3), (INK, 10, 10, 10), (CREAM + "18", 12, 12, 12)]
        draw_plate(canvas, ring, self.focus.radius + HALO, *coats)
        self.focus.draw(canvas, True)
        if self.focus.pointed_at:
            bob = 4 * sin(tick / 8)
            if isinstance(self.focus, Row):
                draw_picture(canvas, "pointer-right", (ring.left - 8 + bob, ring.centery), 46)
            else:
                draw_picture(canvas, "pointer", (ring.centerx, ring.top - 10 + bob), 46)
