"""The wheels of a toy that is drawn with its maker's tile, which turn as it travels."""

from collections.abc import Iterator
from math import degrees
from typing import NamedTuple

from game.errors import InputError
from game.tiled.document import Tile
from game.tiled.geometry import Area
from game.tiled.problems import quoted
from game.view.canvas import Canvas
from game.view.sprites import sprite

_RADIUS = 30
"""Of the wheel that the sprite fits."""
_STEP, _REPEAT = 10, 90
"""Degrees between poses, and until the spokes look the same again."""


class Wheel(NamedTuple):
    """In units, from the top left of the toy's box."""

    x: float
    y: float
    radius: float

    def draw(self, canvas: Canvas, left: float, top: float, rolled: float) -> None:
        turn = round(degrees(rolled / self.radius) / _STEP) * _STEP % _REPEAT
        size = self.radius / _RADIUS
        canvas.put(sprite("spokes"), left + self.x, top + self.y, turn, wide=size, tall=size)


def wheels_of(tile: Tile, picture: Area) -> Iterator[Wheel]:
    """One for each point of class `wheel` on a tile that is drawn at `picture`.

    One with no radius is only a point, as it was in maps made before wheels turned.
    """
    width, height = tile.size
    for hub in tile.colliders:
        if hub.shape == "point" and hub.kind.lower() == "wheel" and "radius" in hub.properties:
            typed = hub.properties["radius"]
            try:
                radius = float(typed)
            except ValueError:
                radius = 0
            if not 1 <= radius <= height:
                mend = "Give it a radius in pixels, from 1 to the height of its tile."
                raise InputError(tile.where, f"a wheel's radius cannot be {quoted(typed)}", mend)
            x, y = tile.flips.apply(hub.x / width, hub.y / height)
            at = picture.left + x * picture.width, picture.top + y * picture.height
            yield Wheel(*at, max(radius * picture.height / height, 1))
