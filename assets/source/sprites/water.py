"""Water's surface and what drifts under it, and the inside of ice."""

import math
from collections.abc import Iterator
from random import Random

from assets.source.sprites.paint import WHITE, Drawing, fade, oval, star_shape
from assets.source.svg import circle, line, path, place, rect

FRAMES = 8
WAVELENGTH = 112
FOAM, SHALLOWS, ICE = "#eaffff", "#8fe9ff", "#a9e4f7"


def surface() -> str:
    """One wave, and the light under it. The water's level is at y = 0."""
    crest = f"M{-WAVELENGTH} -4" + "q28 -8 56 0t56 0" * 3
    return "".join([
        path(crest + f"V0H{-WAVELENGTH}Z", SHALLOWS, opacity=0.7),
        fade(f"M-8 0H{WAVELENGTH + 8}V52H-8Z", SHALLOWS, 0, 30, 0.3, 0),
        place(line(crest, "#2a6fc0", 3, opacity=0.7), y=-3.5),
        line(crest, FOAM, 5),
        line("M18 11h22M48 11h5M76 17h16", FOAM, 3, opacity=0.5),
    ])  # fmt: skip


def ice() -> str:
    """A square of 224 that repeats: glassy, with streaks of light and trapped air."""
    chance = Random(4)
    parts = [rect(-8, -8, 240, 240, ICE)]
    for start, width, opacity in ((20, 34, 0.3), (64, 9, 0.34), (150, 18, 0.2)):
        for x in (start, start + 224):
            parts.append(path(f"M{x} 0h{width}l-224 224h{-width}Z", WHITE, opacity=opacity))
    for x, y in ((30, 44), (128, 100), (52, 156), (160, 190), (176, 34)):
        crack = f"M{x} {y}l12 9l-3 11m3 -11l15 -2"
        parts.append(line(crack, "#6fb9e6", 2))
    for _ in range(12):
        at = chance.uniform(8, 216), chance.uniform(8, 216)
        parts.append(circle(*at, chance.uniform(1.5, 3.5), WHITE, opacity=0.6))
    return "".join(parts)


def drawings() -> Iterator[Drawing]:
    yield Drawing("water/surface", surface(), box=(0, -14, WAVELENGTH, 44))
    flow = line("M-34 0q9 -5 18 0t18 0H14M8 -9L19 0L8 9", FOAM, 3.5, opacity=0.55)
    yield Drawing("water/current", flow)
    air = line(oval(0, 0, 5, 5), FOAM, 1.8, opacity=0.6) + circle(-1.5, -1.5, 1.3, WHITE)
    yield Drawing("water/bubble", air)
    yield Drawing("plain/ice", ice(), box=(0, 0, 224, 224))
    for frame in range(FRAMES):
        age = frame / FRAMES
        drop = circle(0, 0, 7, SHALLOWS) + circle(-1.5, -2, 3, WHITE)
        yield Drawing(f"droplet/{frame}", place(drop, scale=1.1 - 0.7 * age))
        wide = 24 + 62 * (1 - (1 - age) ** 2)
        ring = line(oval(0, 0, wide, wide / 9), FOAM, 5 * (1.1 - age), opacity=1 - 0.7 * age)
        yield Drawing(f"wake/{frame}", ring)
        flake = path(star_shape(8, 3, 6), WHITE)
        size = math.sin(math.pi * (0.25 + 0.7 * age))
        yield Drawing(f"frost/{frame}", place(flake, turn=60 * age, scale=size))
