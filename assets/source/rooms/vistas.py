"""Skies, hills and clouds for a wall that repeats sideways."""

from math import pi, sin
from random import Random

from assets.source.rooms.decor import Wall
from assets.source.rooms.model import Drawing, Part
from assets.source.rooms.pen import bar, box, fade, lit
from assets.source.svg import circle, mix, place, polygon, rect

WIDE, TALL = 1680, 1120
"""The size of such a wall."""
HALF = WIDE // 2
PIT = "#120c28"


def above(colour: str) -> Wall:
    """A plain square, to repeat over a wall's top when the camera zooms out."""
    return Wall("above", 280, 280, [lit(bar(0, 280, 280, colour))])


def walls(drawing: Drawing, top: str) -> list[Wall]:
    """A wall whose upper edge is of the colour `top`, and what goes above it."""
    return [Wall("wall", WIDE, TALL, drawing), above(top)]


def graded(*stops: tuple[float, str], width: int = WIDE, height: int = TALL) -> Part:
    """The whole picture, in colours that are each given with how far down they lie."""
    shades = ((y / height, colour, 1) for y, colour in stops)
    return lit(fade(box(-width / 2, 0, width, height), 0, height, *shades))


def mist(top: float, bottom: float, colour: str, start: float, end: float) -> Part:
    """A band right across the wall, whose opacity goes from `start` to `end`."""
    band = box(-HALF, top, WIDE, bottom - top)
    return lit(fade(band, top, bottom, (0, colour, start), (1, colour, end)))


def depths() -> Part:
    """The dark at the foot of a wall, which makes a pit look like one."""
    return mist(830, TALL, PIT, 0, 1)


def repeated(step: int, *svg: str) -> str:
    """Copies right across the wall. Its ends join if `step` divides its width."""
    return "".join(place(*svg, x=x) for x in range(-HALF - step, HALF + step + 1, step))


def ridge(x: float, y: float, swell: float, waves: int) -> float:
    """The height at `x` of the `hills` with these measurements."""
    turn = 2 * pi * x / WIDE
    return y + swell * (sin(turn * waves + y) + 0.4 * sin(turn * (2 * waves + 1) + 2 * y))


def hills(y: float, swell: float, waves: int, colour: str) -> str:
    crest = [(x, ridge(x, y, swell, waves)) for x in range(-HALF, HALF + 1, 12)]
    return polygon([*crest, (HALF, TALL), (-HALF, TALL)], colour)


def billow(x: float, y: float, width: float, colour: str, light: str, seed: int) -> str:
    """A heaped cloud, lit from above, with the middle of its flat base at (x, y)."""
    chance, heaps = Random(seed), []
    for along in (-0.02, 0.16, -0.2, 0.3, -0.33, 0.41, -0.42):
        r = width * (0.19 - 0.3 * abs(along)) * chance.uniform(0.9, 1.12)
        heaps.append((x + along * width, y - r - width * 0.06 * (1 - abs(along) * 2.4), r))
    base = rect(x - width * 0.44, y - width * 0.1, width * 0.88, width * 0.1, colour, width * 0.04)
    rims = "".join(circle(u, v, r, light) for u, v, r in heaps)
    middle = mix(light, colour, 0.6)
    halves = "".join(circle(u + r * 0.03, v + r * 0.07, r * 0.94, middle) for u, v, r in heaps)
    shades = "".join(circle(u + r * 0.06, v + r * 0.2, r * 0.8, colour) for u, v, r in heaps)
    return rims + halves + shades + base
