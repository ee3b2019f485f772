"""Lamplight: how it falls on a robot, and how it cuts through a dark level."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from math import hypot
from typing import NamedTuple

from pygame import Color, Rect

from game.view.canvas import Bitmap, Canvas, Image, Svg
from game.view.canvas.base import Tint
from game.view.easing import smooth

NIGHT = 34, 30, 66
"""What white is in full darkness. Shapes still show, so that nobody walks blind."""
LARGEST = 1000
"""No light reaches further than this, in units."""
_POOL_RADIUS = 128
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


def draw_darkness(canvas: Canvas, darkness: float, lights: Iterable[Light]) -> None:
    """Darken all that is in view, except where these lights fall. Later ones lie on top."""
    pool = _pool()
    with canvas.shaded(Color("white").lerp(NIGHT, darkness)):
        for x, y, colour, radius, strength in lights:
            size = max(round(min(radius, LARGEST) / 10), 1) * 10 / _POOL_RADIUS
            opacity = round(strength * 8) / 8
            canvas.put(pool, x, y, wide=size, tall=size, tint=_paled(colour), opacity=opacity)


@lru_cache(maxsize=256)
def _paled(colour: Tint) -> Tint:
    """A pool is paler than its light, since what it multiplies is only ever darkened."""
    red, green, blue, _ = Color(colour).lerp("white", 0.45)
    return red, green, blue


@cache
def _pool() -> Image:
    """One white pool, stretched and tinted, does for any number of lamps."""
    radius = _POOL_RADIUS
    stops = "".join(
        f'<stop offset="{n / 10}" stop-color="#ffffff" '
        f'stop-opacity="{smooth(1.2 * (1 - n / 10)):.3f}"/>'
        for n in range(11)
    )
    fill = f'id="pool" gradientUnits="userSpaceOnUse" cx="0" cy="0" fx="0" fy="0" r="{radius}"'
    shapes = f"<defs><radialGradient {fill}>{stops}</radialGradient></defs>"
    shapes += f'<circle r="{radius}" fill="url(#pool)"/>'
    extent = -radius, -radius, 2 * radius, 2 * radius
    pool = Bitmap(Svg(shapes, extent).render(1), extent)
    pool.restless = True
    return pool
