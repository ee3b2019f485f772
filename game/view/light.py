"""Lamplight: how it falls on a robot, and how it cuts through a dark level."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from pygame import Color, Rect

from game.view.canvas import Canvas, Image, Svg
from game.view.canvas.base import Tint
from game.view.easing import smooth

NIGHT = 34, 30, 66
"""What white is in full darkness. Shapes still show, so that nobody walks blind."""
LARGEST = 1000
"""No light reaches further than this, in units."""
_LIFT, _STAIN = 0.15, 0.34
"""How much of a light's colour is added to a robot right under it, and how much multiplies it."""


class Light(NamedTuple):
    """In units."""

    x: float
    y: float
    colour: Tint
    radius: float
    strength: float = 1


def light_at(lights: Iterable[Light], x: float, y: float) -> tuple[Tint, float]:
    """The mixed colour of the lights that reach a point, and their strength there, up to 1."""
    red = green = blue = total = 0.0
    for light in lights:
        if (near := 1 - hypot(light.x - x, light.y - y) / light.radius) > 0:
            share = light.strength * smooth(1.6 * near)
            red += light.colour[0] * share
            green += light.colour[1] * share
            blue += light.colour[2] * share
            total += share
    if not total:
        return (0, 0, 0), 0
    return (round(red / total), round(green / total), round(blue / total)), min(total, 1)


@contextmanager
def lit_by(lights: Sequence[Light], canvas: Canvas, box: Rect) -> Iterator[None]:
    """What is drawn in `box` inside this `with` takes the light that falls on the box's middle."""
    colour, strength = light_at(lights, *box.center)
    if strength < 0.03:
        yield
        return
    stain = Color("white").lerp(colour, _STAIN * strength)
    richer = [channel * channel // 255 for channel in colour]  # Pale light would grey the ink.
    lift = Color("black").lerp(richer, _LIFT * strength)
    with canvas.group(box, tint=(stain.r, stain.g, stain.b), glow=(lift.r, lift.g, lift.b)):
        yield


class Darkness:
    """A level's dark. Its pools of light are large pictures, so they go when the level does."""

    def __init__(self) -> None:
        self._pool = lru_cache(maxsize=16)(_pool)

    def draw(self, canvas: Canvas, darkness: float, lights: Iterable[Light]) -> None:
        """Darken all that is in view, except where these lights fall. Later ones lie on top."""
        with canvas.shaded(Color("white").lerp(NIGHT, darkness)):
            for x, y, colour, radius, strength in lights:
                pool = self._pool(colour, max(round(min(radius, LARGEST) / 10), 1) * 10)
                canvas.put(pool, x, y, opacity=round(strength * 8) / 8)


def _pool(colour: Tint, radius: int) -> Image:
    """Paler than its light, since what it multiplies is only ever darkened."""
    red, green, blue, _ = Color(colour).lerp("white", 0.45)
    stops = "".join(
        f'<stop offset="{n / 10}" stop-color="#{red:02x}{green:02x}{blue:02x}" '
        f'stop-opacity="{smooth(1.2 * (1 - n / 10)):.3f}"/>'
        for n in range(11)
    )
    fill = f'id="pool" gradientUnits="userSpaceOnUse" cx="0" cy="0" fx="0" fy="0" r="{radius}"'
    shapes = f"<defs><radialGradient {fill}>{stops}</radialGradient></defs>"
    shapes += f'<circle r="{radius}" fill="url(#pool)"/>'
    pool = Svg(shapes, (-radius, -radius, 2 * radius, 2 * radius))
    pool.restless = True
    return pool
