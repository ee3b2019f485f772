"""The old screen giving way to the new one, which is already running underneath."""

from math import hypot, sqrt

from game.view.canvas import Canvas, Image
from game.view.palette import GOLD, INK

TICKS = 22
_RIM = 28
_BAND = 16
"""The old picture is copied in bands this high. The rim hides their steps."""


class Transition:
    """A widening circle or, for those who want less motion, a fade."""

    def __init__(self, old_picture: Image, calm: bool) -> None:
        self._old = old_picture
        self._calm = calm
        self._age = 0

    @property
    def over(self) -> bool:
        return self._age >= TICKS

    def tick(self) -> None:
        self._age += 1

    def draw(self, canvas: Canvas, alpha: float) -> None:
        done = max(self._age - 1 + alpha, 0) / TICKS
        if self._calm:
            canvas.put(self._old, 0, 0, opacity=1 - done)
            return
        x, y = middle = canvas.view.center
        radius = hypot(x, y) * done * (0.6 + 0.4 * done) + _RIM / 2
        for top in range(0, canvas.height, _BAND):
            reach = round(sqrt(max(radius**2 - (top + _BAND / 2 - y) ** 2, 0)))
            canvas.put_within(self._old, 0, 0, (0, top, max(x - reach, 0), _BAND))
            canvas.put_within(self._old, 0, 0, (x + reach, top, x, _BAND))
        canvas.ring(INK, middle, radius + _RIM / 2, _RIM)
        canvas.ring(GOLD, middle, radius + _RIM / 4, _RIM // 2)
