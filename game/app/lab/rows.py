"""A control for one key of a feel, made from nothing but its declaration."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.feels import show_value
from game.lab.tuning import is_on, nudged, share_of, switched, value_at, with_key, without
from game.sim.feel import TUNABLES, Feel, Measure
from game.view.canvas import Canvas, Point
from game.view.palette import CREAM, GOLD, INK, LEAF, MUTED, NIGHT, RIM, TEAL
from game.view.ui.panels import draw_block, draw_plate, draw_well
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_number, draw_text
from game.view.ui.widgets import Row
from game.words import tr


@dataclass(eq=False)
class KeyRow(Row):
    """A switch if the key is an aid, and a slider if it is a number. Its `name` is the key."""

    read: Callable[[], Feel]
    write: Callable[[Feel], object]
    base: Callable[[], Feel]
    """The feel that tuning began from."""

    def __post_init__(self) -> None:
        tunable = TUNABLES[self.name]
        self.is_aid = tunable.off is not None
        self._slides = tunable.measure is not Measure.SWITCH
        self._sliding = False
        self._last_on = self.base()

    @property
    def track(self) -> pygame.Rect:
        return pygame.Rect(self.box.right - 212, self.box.centery - 7, 136, 14)

    @property
    def switch(self) -> pygame.Rect:
        return pygame.Rect(self.box.left + 10, self.box.centery - 13, 52, 26)

    def press(self) -> None:
        """Switch an aid, or put any other number back as it was."""
        feel, key = self.read(), self.name
        if not self.is_aid:
            self.write(with_key(feel, key, getattr(self.base(), key)))
            return
        self.write(switched(feel, key, self._last_on))
        if without(feel, (key,)) != feel:
            self._last_on = feel

    def nudge(self, step: int) -> bool:
        self.write(nudged(self.read(), self.name, step))
        return True

    def take_hold(self, at: Point) -> None:
        """The mouse button has gone down. Only a drag that begins on the slider moves it."""
        self._sliding = self._slides and self.track.inflate(28, self.box.height).collidepoint(at)

    def click(self) -> None:
        if self.is_aid and not self._sliding:
            self.press()

    def drag(self, at: Point) -> None:
        if self._sliding:
            value = value_at(self.name, (at[0] - self.track.left) / self.track.width)
            self.write(with_key(self.read(), self.name, value))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box, feel = self.box, self.read()
        on = not self.is_aid or is_on(feel, self.name)
        draw_well(canvas, box, self.radius)
        if self.is_aid:
            self._draw_switch(canvas, on)
        left = self.switch.right + 12 if self.is_aid else box.left + 16
        room, ink = self.track.left - 14 - left, CREAM if on else MUTED
        draw_text(canvas, self.label, (left, box.centery), 21, ink, "midleft", width=room)
        changed = getattr(feel, self.name) != getattr(self.base(), self.name)
        at = (box.right - 12, box.centery)
        ink = GOLD if changed else ink
        if self._slides:
            draw_number(canvas, show_value(feel, self.name), at, 20, ink, "midright")
            self._draw_slider(canvas, feel, on, focused)
        else:
            draw_text(canvas, tr("on") if on else tr("off"), at, 20, ink, "midright")

    def _draw_switch(self, canvas: Canvas, on: bool) -> None:
        slot = self.switch
        draw_plate(canvas, slot, 13, (INK, 0, 0, 0), (LEAF if on else NIGHT, 3, 3, 3))
        knob = pygame.Rect(slot.right - 29 if on else slot.left - 3, slot.top - 4, 32, 34)
        draw_block(canvas, knob, CREAM if on else RIM, 16, 3)
        if on:
            draw_picture(canvas, "tick", (knob.centerx, knob.centery - 1), 20)

    def _draw_slider(self, canvas: Canvas, feel: Feel, on: bool, focused: bool) -> None:
        track = self.track
        filled, was = (
            round(track.width * share_of(self.name, getattr(each, self.name)))
            for each in (feel, self.base())
        )
        draw_plate(canvas, track, 7, (INK, 0, 0, 0), (NIGHT, 2, 2, 2))
        paint = (TEAL if on else RIM, 2, 2, 2)
        draw_plate(canvas, (track.topleft, (filled, 14)), 7, (INK, 0, 0, 0), paint)
        canvas.fill(MUTED, (track.left + was - 1, track.bottom + 2, 3, 7))
        knob = (track.left + filled - 11, track.centery - 16, 22, 33)
        draw_block(canvas, knob, GOLD if focused else CREAM, 9, 4)
