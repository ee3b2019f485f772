"""What moves about the house: smoke, stars, fireflies, and whatever floats in each lit room.

All of it is a function of the tick, and fades slowly, so that nothing flashes.
"""

from math import pi, sin

import pygame

from game.view.canvas import Canvas
from game.view.ui.house_plan import CHIMNEY
from game.view.ui.pictures import picture
from game.view.ui.text import put

_STARS = (410, 40), (500, 84), (770, 36), (1020, 50), (1270, 30), (1262, 214), (60, 190), (270, 176)
_TREE = pygame.Rect(1290, 60, 370, 300)
_FLOATING = {
    "playroom": ("star", 16),
    "kitchen": ("smoke", 22),
    "bathroom": ("bubble", 18),
    "cellar": ("light", 16),
    "greenhouse": ("light", 26),
    "attic": ("star", 14),
}
"""For each room: its mote, and how large that is."""


def draw_outdoors(canvas: Canvas, tick: float) -> None:
    for puff in range(5):
        age = (tick / 420 + puff / 5) % 1
        x, y = CHIMNEY[0] + 130 * age * age + 6 * sin(9 * age), CHIMNEY[1] - 10 - 104 * age
        _mote(canvas, "smoke", 2 * round(12 + 26 * age), x, y, 0.5 * min(8 * age, 1 - age))
    for n, (x, y) in enumerate(_STARS):
        _mote(canvas, "star", 30, x, y, 0.6 + 0.4 * sin(tick / 47 + 2.1 * n))
    for n in range(7):
        x = _TREE.centerx + _TREE.width / 2 * sin(tick / (170 + 23 * n) + 2.4 * n)
        y = _TREE.centery + _TREE.height / 2 * sin(tick / (131 + 17 * n) + 1.3 * n)
        _mote(canvas, "light", 30, x, y, 0.7 + 0.3 * sin(tick / 31 + n))


def draw_air(canvas: Canvas, room: str, box: pygame.Rect, tick: float, scale: float = 1) -> None:
    """What rises through a room that fills `box`."""
    kind, size = _FLOATING[room]
    for n in range(8):
        age = (tick / (400 + 37 * n) + 0.37 * n) % 1
        x = box.left + box.width * (0.08 + 0.12 * n + 0.03 * sin(7 * age + n))
        y = box.bottom - box.height * (0.12 + 0.76 * age)
        strength = 0.45 if kind == "smoke" else 1
        _mote(canvas, kind, round(size * scale * (1 - n % 3 / 5)), x, y, strength * sin(pi * age))


def _mote(canvas: Canvas, kind: str, size: int, x: float, y: float, opacity: float) -> None:
    put(canvas, picture(f"mote-{kind}", size), (x, y), opacity=round(opacity * 16) / 16)
