"""What is drawn round a head to say what goes on in it."""

from dataclasses import dataclass
from math import pi, sin

from pygame import Vector2

from game.view.canvas import Canvas
from game.view.easing import clamp
from game.view.story.art import art

MARK_SECONDS = 1.3
THOUGHT_SECONDS = 2.4
RISING = ("love", "song")
"""Three of each of these float away. Other marks stay put."""


@dataclass
class MarkPainter:
    """Everything that it is given is multiplied by `zoom`. Ages and times are in seconds."""

    canvas: Canvas
    zoom: float
    calm: bool

    def mark(self, name: str, crown: Vector2, age: float) -> None:
        if age >= MARK_SECONDS:
            return
        if name not in RISING:
            self._put(f"mark/{name}", crown - Vector2(0, 14), self._swell(age, MARK_SECONDS))
            return
        for n, across in enumerate((0, -52, 54)):
            along = 0.5 if self.calm else (age - 0.15 * n) / (MARK_SECONDS - 0.3)
            at = crown + Vector2(across * (0.5 + along / 2), 10 * n - 20 - 80 * along)
            self._put(f"mark/{name}", at, 1.1 - 0.15 * n, min(4 * along, 4 - 4 * along, 1))

    def thought(self, picture: str, crown: Vector2, age: float) -> None:
        if age >= THOUGHT_SECONDS:
            return
        at, image, size = crown + Vector2(56, -4), art(picture), self._swell(age, THOUGHT_SECONDS)
        self._put("mark/thought", at, size)
        fit = size * 116 / max(image.size)
        middle = Vector2(image.left + image.width / 2, image.top + image.height / 2)
        self._put(picture, at - Vector2(0, 128 * size) - middle * fit, fit)

    def tears(self, eyes: Vector2, size: float, time: float) -> None:
        for n in range(4):
            along, side = (n / 4 + (0.1 if self.calm else 1.5 * time)) % 1, 1 if n % 2 else -1
            thrown = Vector2(side * (36 + 56 * along), 130 * along * (along - 0.55))
            self._put("mark/tear", eyes + thrown * size, size, min(4 - 4 * along, 1))

    def snores(self, crown: Vector2, time: float) -> None:
        for n in range(2):
            along = (n / 2 + (0.25 if self.calm else time / 2.6)) % 1
            at = crown + Vector2(50 + 36 * along, 10 - 70 * along)
            self._put("mark/asleep", at, round(0.6 + 0.5 * along, 1), sin(pi * along))

    def _swell(self, age: float, lasts: float) -> float:
        """Up from nothing with a bounce, and down again at the end."""
        if self.calm:
            return 1
        grown = clamp(age / 0.22, 0, 1)
        return round(20 * min(grown + 0.35 * sin(pi * grown), (lasts - age) / 0.14)) / 20

    def _put(self, name: str, at: Vector2, size: float, opacity: float = 1) -> None:
        if size > 0 and opacity > 0:
            (x, y), size = at * self.zoom, size * self.zoom
            self.canvas.put(art(name), x, y, wide=size, tall=size, opacity=opacity)
