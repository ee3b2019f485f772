"""A canvas that draws nothing, but measures each piece of text against what it is drawn on."""

from contextlib import nullcontext
from itertools import combinations
from typing import NamedTuple

import pygame

from game.view.camera import SIZE
from game.view.canvas import Painted
from game.view.ui import text

STAGE = pygame.FRect((0, 0), SIZE)
EDGE = 2
"""The least room between words and the side of their plate."""


class Line(NamedTuple):
    words: str
    box: pygame.FRect
    """Of the letters' bodies, without the air above and below them."""
    place: pygame.FRect
    """The last plate that was laid under its middle, or else the whole stage."""


class Ruler:
    """Whoever uses it must send each plate to `lay`."""

    scale = 1

    def __init__(self, size=SIZE, corner=(0, 0), parent=None):
        self.width, self.height = self.size = size
        self.view = pygame.Rect((0, 0), size)
        self._corner = pygame.Vector2(corner)
        self.written = parent.written if parent else []
        self._showing = parent._showing if parent else []
        self._plates = parent._plates if parent else []

    def __getattr__(self, name):
        """Shapes are not text, and groups and clips do not move any."""
        return lambda *given, **named: nullcontext()

    def put(self, image, x, y, *given, **named):
        box = pygame.FRect(self._corner + pygame.Vector2(x, y), image.size)
        if isinstance(image, text._Lettering):
            body = box.inflate(-2 * image._outline, 0.6 * image._size - box.height)
            under = (each for each in reversed(self._plates) if each.collidepoint(box.center))
            self.written.append(image._words)
            self._showing.append(Line(image._words, body, next(under, STAGE)))
        elif isinstance(image, Painted) and ".paint" in image._paint.__qualname__:
            inside = Ruler(image.size, box.topleft, self)
            if "_marked" in image._paint.__qualname__:  # A key cap is its own plate.
                inside.lay(inside.view)
            image._paint(inside)

    def lay(self, box):
        """A plate hides whatever was written under it."""
        box = pygame.FRect(box).move(self._corner)
        self._showing[:] = [line for line in self._showing if not box.collidepoint(line.box.center)]
        self._plates.append(box)

    def faults(self):
        worded = [line for line in self._showing if sum(map(str.isalpha, line.words)) > 1]
        for words, box, place in worded:
            place = place.clip(STAGE)
            if place and (box.left < place.left + EDGE or box.right > place.right - EDGE):
                yield f"{words!r} sticks out of its place"
        for one, other in combinations(worded, 2):
            if one.box.colliderect(other.box):
                yield f"{one.words!r} runs into {other.words!r}"
