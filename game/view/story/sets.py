"""Draws what lies behind a scene, out of the pictures that its room's levels are made of."""

from math import pi, sin
from pathlib import Path

import pygame

from game.paths import TILESETS
from game.view.camera import SIZE
from game.view.canvas import Bitmap, Canvas, Image, pixels
from game.view.story.art import art
from game.view.story.script import Set
from game.view.ui.pictures import painting

WALL_FOOT = 760
FLOOR = 830
"""Where feet stand, indoors."""
SKIRTING = 935
"""How far down a room's wall picture its floor begins."""
BULBS = 15
DARK, WARM = (14, 10, 52), (34, 20, 2)


class SetPainter:
    def __init__(self, where: Set) -> None:
        self._where = where
        folder = TILESETS / where.room
        self._wall = (
            Bitmap(pixels.without_alpha(pygame.image.load(folder / "wall.png")))
            if where.room
            else None
        )
        self._pieces = [
            (_load(folder / "backdrop" / f"{name}.png"), x, y) for name, x, y in where.pieces
        ]

    def draw(self, canvas: Canvas, lit: float) -> None:
        """`lit` runs from 0, in the dark, to 1, with every bulb alight."""
        if self._wall:
            for left in range(0, SIZE[0], round(self._wall.width)):
                canvas.put_within(self._wall, left, WALL_FOOT - SKIRTING)
            canvas.put(art(f"floor/{self._where.floor}"), 0, WALL_FOOT)
            for image, x, y in self._pieces:
                canvas.put(image, x - image.width / 2, y - image.height)
        else:
            canvas.put(
                painting(self._where.sky), SIZE[0], 0, mirrored=True
            )  # its moon is by the chimney
            canvas.put(art("roof"), 0, 0)
        if lit < 1:
            canvas.fill((*DARK, round(135 * (1 - lit))))
        if self._wall:
            if lit:
                canvas.fill([round(part * lit) for part in WARM], blend="add")
            _draw_garland(canvas, lit)


def _load(file: Path) -> Image:
    return Bitmap(pixels.premultiplied(pygame.image.load(file)))


def _draw_garland(canvas: Canvas, lit: float) -> None:
    """Its bulbs come on one by one."""

    def hanging(along: float) -> tuple[float, float]:
        return SIZE[0] * along, 6 + 62 * abs(sin(3 * pi * along))

    canvas.lines("#2a1f3d", [hanging(n / 60) for n in range(61)], 4)
    for n in range(BULBS):
        along = (n + 0.5) / BULBS
        canvas.put(art(f"bulb/{n % 3}/{'on' if along < lit else 'off'}"), *hanging(along))
