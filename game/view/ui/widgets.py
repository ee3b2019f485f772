"""The things a menu is made of. Each shows a picture first and a word second.

A widget keeps no setting of its own: it is given a way to read one and a way to change it.
"""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass

import pygame

from game.view.canvas import Canvas, Image, Point
from game.view.palette import CREAM, GOLD, INK, LEAF, LILAC, MUTED, NIGHT, RIM, TEAL, Colour
from game.view.ui.panels import draw_block, draw_plate, draw_well, mix
from game.view.ui.pictures import draw_picture, picture
from game.view.ui.text import draw_number, draw_text, put

LIP = 10
"""How much of a block's height is its shaded underside."""


@dataclass(eq=False)
class Widget:
    """Something that can take the focus."""

    name: str
    box: pygame.Rect
    _: KW_ONLY
    radius: int = 26
    enabled: bool = True
    sound: str = "choose"
    """The effect that pressing it plays."""
    pointed_at: bool = True
    """False for one whose screen marks the focus in a way of its own."""
    hollow: bool = False
    """True for one that lets what is behind it show, even inside the focus ring."""
    hint: str = ""
    """A sentence for whoever can read, shown while it has the focus."""

    def press(self) -> None:
        """Do what the confirm button asks."""

    def click(self) -> None:
        """Do what a click asks."""
        self.press()

    def drag(self, at: Point) -> None:
        """Follow a mouse whose button went down here."""

    def nudge(self, step: int) -> bool:
        """Take a push left (-1) or right (1), or return False to let it move the focus."""
        return False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError


@dataclass(eq=False)
class Button(Widget):
    """A toy block with a picture. A wide one has its word beside the picture, others below."""

    picture: str
    label: str
    action: Callable[[], object]
    colour: Colour = LILAC

    def press(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box = self.box
        draw_block(canvas, box, self.colour if self.enabled else RIM, self.radius, LIP)
        face = pygame.Rect(box.topleft, (box.width, box.height - LIP))
        size = round(min(face.size) * (0.78 if focused else 0.68))
        ink, edge = (INK, 0) if self.colour == CREAM else (CREAM, 3)
        if not self.label:
            draw_picture(canvas, self.picture, face.center, size)
        elif box.width > 1.8 * box.height:
            draw_picture(canvas, self.picture, (face.left + face.height * 0.6, face.centery), size)
            room = round(face.width - face.height * 1.05 - 30)
            at: Point = (face.right - 30 - room / 2, face.centery)
            draw_text(
                canvas,
                self.label,
                at,
                min(round(face.height * 0.46), 44),
                ink,
                outline=edge,
                width=room,
            )
        else:
            words = min(max(face.height // 6, 24), 38)
            middle = (face.centerx, face.centery - words * 0.5)
            draw_picture(canvas, self.picture, middle, round(size * 0.88))
            at = (face.centerx, face.bottom - words * 0.85)
            room = face.width - min(face.width // 7, 26)
            draw_text(canvas, self.label, at, words, ink, outline=edge, width=room)


@dataclass(eq=False, kw_only=True)
class PromptButton(Button):
    """The main button of a screen. While it has the focus, it shows what to press.

    `prompt` gives the picture of that key or button, at a height.
    """

    prompt: Callable[[int], Image]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box = self.box
        draw_block(canvas, box, self.colour, self.radius, LIP)
        icon, y = picture(self.picture, round(box.height * 0.7)), box.centery - LIP // 2
        if not focused:
            put(canvas, icon, (box.centerx, y))
            return
        # A key is wider than a pad's button, so it is drawn less tall.
        prompt = self.prompt(round(box.height * 0.6))
        if prompt.width > prompt.height:
            prompt = self.prompt(round(box.height * 0.46))
        well = prompt.get_rect().inflate(18, 14)
        well.midleft = (box.centerx - (well.width + 20 + icon.width) // 2, y)
        draw_well(canvas, well, 20, mix(self.colour, NIGHT, 0.72))
        put(canvas, prompt, well.center)
        put(canvas, icon, (well.right + 20, y), "midleft")


@dataclass(eq=False)
class Choice(Button):
    """One of several pictures, of which the one in use is bright and ticked."""

    chosen: bool = False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self.colour = CREAM if self.chosen else RIM
        super().draw(canvas, focused)
        if self.chosen:
            draw_picture(canvas, "tick", (self.box.right - 16, self.box.top + 16), 52)


@dataclass(eq=False)
class Row(Widget):
    """A setting on a line of its own: picture, name, and the control at the right."""

    picture: str
    label: str

    @property
    def control_left(self) -> int:
        """Where the room for the name ends."""
        return self.box.right - 144

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box = self.box
        draw_well(canvas, box, self.radius)
        size = round(box.height * (0.82 if focused else 0.72))
        draw_picture(canvas, self.picture, (box.left + box.height * 0.58, box.centery), size)
        at = (box.left + box.height * 1.16, box.centery)
        ink, room = CREAM if focused else MUTED, round(self.control_left - 10 - at[0])
        draw_text(canvas, self.label, at, 32, ink, "midleft", width=room)


@dataclass(eq=False)
class Toggle(Row):
    """A switch. On is told by the knob's side and its tick as well as by colour."""

    read: Callable[[], bool]
    write: Callable[[bool], object]

    def press(self) -> None:
        self.write(not self.read())

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        on = self.read()
        track = pygame.Rect(self.box.right - 140, self.box.centery - 24, 112, 48)
        draw_plate(canvas, track, 24, (INK, 0, 0, 0), (LEAF if on else NIGHT, 4, 4, 4))
        knob = pygame.Rect(track.right - 56 if on else track.left - 4, track.top - 7, 60, 62)
        draw_block(canvas, knob, CREAM if on else RIM, 30, 6)
        if on:
            draw_picture(canvas, "tick", (knob.centerx, knob.centery - 3), 38)


@dataclass(eq=False)
class Slider(Row):
    """A whole number from `stops`, shown as a percentage. Pressing it steps up and round."""

    stops: Sequence[int]
    read: Callable[[], int]
    write: Callable[[int], object]
    ends: tuple[str, ...] = ()
    """Pictures for the least and the most."""

    @property
    def track(self) -> pygame.Rect:
        width = round(self.box.width * (0.28 if self.ends else 0.36))
        right = self.box.right - (230 if self.ends else 134)
        return pygame.Rect(right - width, self.box.centery - 12, width, 24)

    @property
    def control_left(self) -> int:
        return self.track.left - (102 if self.ends else 20)

    @property
    def _stop(self) -> int:
        value = self.read()
        return min(range(len(self.stops)), key=lambda n: abs(self.stops[n] - value))

    def _go_to(self, stop: int) -> None:
        value = self.stops[min(max(stop, 0), len(self.stops) - 1)]
        if value != self.read():
            self.write(value)

    def press(self) -> None:
        self._go_to((self._stop + 1) % len(self.stops))

    def nudge(self, step: int) -> bool:
        self._go_to(self._stop + step)
        return True

    def click(self) -> None:
        """The drag that came before has already moved the knob."""

    def drag(self, at: Point) -> None:
        track = self.track
        if at[0] > track.left - (110 if self.ends else 70):
            self._go_to(round((at[0] - track.left) / track.width * (len(self.stops) - 1)))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        track = self.track
        filled = track.width * self._stop // (len(self.stops) - 1)
        draw_plate(canvas, track, 12, (INK, 0, 0, 0), (NIGHT, 3, 3, 3))
        draw_plate(canvas, (track.topleft, (filled, 24)), 12, (INK, 0, 0, 0), (TEAL, 3, 3, 3))
        for name, x in zip(self.ends, (track.left - 64, track.right + 64), strict=False):
            draw_picture(canvas, name, (x, track.centery), 76)
        knob = (track.left + filled - 20, track.centery - 27, 40, 56)
        draw_block(canvas, knob, GOLD if focused else CREAM, 14, 7)
        at = (self.box.right - 22, self.box.centery)
        draw_number(canvas, f"{self.read()}%", at, 30, CREAM if focused else MUTED, "midright")
