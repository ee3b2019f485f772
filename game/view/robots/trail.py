"""What a robot leaves in the air behind it, if it wears a trail."""

from collections import deque
from math import ceil, hypot, sin
from typing import NamedTuple

from game.view.canvas import Canvas, Point
from game.view.sprites import reward

SHAPES = 3
"""Each trail has this many pictures, which take turns."""
LIFE = 36
_LEAP = 120
"""A robot that moves further than this in a tick has been put there, and leaves nothing."""


class Habit(NamedTuple):
    gap: float = 34
    """The distance from one mote to the next."""
    rise: float = 0
    """In units a tick."""
    spin: float = 0
    """In degrees a tick."""
    scatter: float = 26


HABITS = {
    "bubbles": Habit(rise=1.1),
    "leaves": Habit(rise=-0.6, spin=5),
    "hearts": Habit(38, rise=0.7),
    "snow": Habit(30, rise=-0.5, spin=3),
    "notes": Habit(46, rise=0.9),
    "flowers": Habit(36, spin=4),
    "sweets": Habit(42, rise=-0.8, spin=7),
    "butterflies": Habit(52, rise=1.4, scatter=36),
    "stardust": Habit(20, spin=6, scatter=34),
    "rainbow": Habit(7, scatter=0),
}


class _Mote(NamedTuple):
    number: int
    born: int
    x: float
    y: float


class Trail:
    """With reduced motion there are half as many motes, and they fade where they were left."""

    def __init__(self, name: str, size: float = 1) -> None:
        self.name = name
        self._size = size
        self.motes: deque[_Mote] = deque(maxlen=48)
        self._habit = HABITS[name]
        self._now = self._count = 0
        self._last: Point | None = None
        self._calm = False

    def tick(self, at: Point, calm: bool) -> None:
        """The middle of the robot is now here."""
        self._now, self._calm = self._now + 1, calm
        while self.motes and self._now - self.motes[0].born >= LIFE:
            self.motes.popleft()
        x, y = self._last or at
        gap = self._size * self._habit.gap * (2 if calm and self._habit.scatter else 1)
        distance = hypot(at[0] - x, at[1] - y)
        if distance > _LEAP + gap:
            x, y, distance = *at, 0
        dx, dy = (at[0] - x) / (distance or 1), (at[1] - y) / (distance or 1)
        for _ in range(int(distance / gap)):
            x, y, self._count = x + dx * gap, y + dy * gap, self._count + 1
            aside = self._size * self._habit.scatter * sin(self._count * 2.4)
            self.motes.append(_Mote(self._count, self._now, x, y + aside))
        self._last = x, y

    def draw(self, canvas: Canvas, alpha: float) -> None:
        """Sizes and turns go in steps, so that software has few poses to make and keep."""
        habit, scale = self._habit, self._size
        for number, born, x, y in self.motes:
            image, age = reward(f"trail/{self.name}/{number % SHAPES}"), self._now - born + alpha
            left = min(ceil(12 * (1 - age / LIFE)) / 6, 1)
            if self._calm:
                canvas.put(image, x, y, wide=scale, tall=scale, opacity=left)
            elif left > 0:
                turn = round(habit.spin * (age + 9 * number) / 30) * 30 % 360
                size = scale * left
                canvas.put(image, x, y - habit.rise * age, turn, wide=size, tall=size)
