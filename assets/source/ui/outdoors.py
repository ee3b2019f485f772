"""The sky and the sleeping town: behind the house, behind the menus, and at daybreak."""

from math import sin
from random import Random

from assets.source.svg import (
    circle,
    document,
    ellipse,
    group,
    line,
    mix,
    path,
    place,
    rect,
)
from assets.source.ui.brush import WHITE, around, box, glow, inked, shine, slab, twinkle, wash

WIDTH, HEIGHT = 1672, 941
STAGE = box(0, 0, WIDTH, HEIGHT)
LAMPLIGHT = "#ffd58a"


def stars(count: int, depth: float, seed: int) -> str:
    """Stars that thin out towards `depth`."""
    luck = Random(seed)
    drawn = []
    for n in range(count):
        x, y = luck.uniform(0, WIDTH), luck.uniform(0, depth)
        faint = (1 - 0.8 * y / depth) * luck.uniform(0.45, 1)
        if n % 8:
            drawn.append(circle(x, y, luck.uniform(1, 2.4), "#fff3d9", opacity=faint))
        else:
            drawn.append(twinkle(x, y, luck.uniform(6, 11), "#fff3d9", faint))
    return "".join(drawn)


def moon(x: float, y: float, radius: float) -> str:
    """A full moon, fast asleep."""
    face = (
        circle(0, 0, 50, "#fbf1cf"),
        path("M18 -46.6 A50 50 0 1 1 -40 30 A54 54 0 0 0 18 -46.6 Z", "#ecdfb8"),
        circle(-20, -27, 7, "#ecdfb8"),
        circle(4, -35, 4, "#ecdfb8"),
        line("M-28 0 q8 8 16 0 M8 0 q8 8 16 0 M-8 19 q6 5 12 0", "#b39c78", 3),
        ellipse(-29, 14, 7, 4.5, "#f7c4b0"),
        ellipse(26, 14, 7, 4.5, "#f0b9a4"),
    )
    halo = glow(x, y, radius * 4.2, "#cfd6ff", 0.55)
    return halo + place(*face, x=x, y=y, turn=-10, scale=radius / 50)


def cloud(x: float, y: float, scale: float, colour: str, opacity: float) -> str:
    puffs = "M-130 0 q-4 -30 34 -30 q10 -36 52 -26 q30 -40 72 -4 q44 -8 52 30 q50 -4 50 30 Z"
    return place(path(puffs, colour, opacity=opacity), x=x, y=y, scale=scale)


def hills(y: float, colour: str, phase: float) -> str:
    crest = (
        f"{x} {y + 34 * sin(x / 230 + phase) + 14 * sin(x / 97 + 2 * phase):.1f}"
        for x in range(0, WIDTH + 16, 16)
    )
    return path(f"M0 {HEIGHT} L{' L'.join(crest)} V{HEIGHT} Z", colour)


def town(y: float, scale: float, colour: str, seed: int, awake: float = 0.3) -> str:
    """A row of houses and trees in silhouette, with that share of their windows lit."""
    luck = Random(seed)
    drawn, x = [rect(0, y - 1, WIDTH, HEIGHT - y + 1, colour)], -30.0
    while x < WIDTH:
        width, height = luck.uniform(80, 130), luck.uniform(50, 110)
        if luck.random() < 0.25:
            parts = [
                circle(30, -52, 34, colour),
                circle(52, -30, 30, colour),
                rect(0, -36, 60, 37, colour, 14),
            ]
            width = 70
        else:
            apex = f"{width / 2} {-height - width * 0.45}"
            walls = f"M0 1 V{-height} h-8 L{apex} L{width + 8} {-height} h-8 V1 Z"
            parts = [path(walls, colour), rect(width * 0.7, -height - width * 0.42, 13, 44, colour)]
            for across in (0.2, 0.62):
                pane = LAMPLIGHT if luck.random() < awake else mix(colour, WHITE, 0.07)
                parts.append(rect(width * across, 12 - height, 15, 20, pane, 3, opacity=0.85))
        drawn.append(place(*parts, x=x, y=y, scale=scale))
        x += (width + luck.uniform(4, 34)) * scale
    return "".join(drawn)


def night_sky() -> str:
    return wash(STAGE, 0, 800, "#141540", "#26286a", "#454290", "#7a5a9e") + stars(190, 640, 3)


def night() -> str:
    """The backdrop of the menus that stand alone."""
    return document(
        WIDTH,
        HEIGHT,
        night_sky(),
        moon(1480, 150, 72),
        cloud(1400, 310, 1.2, "#6b66b8", 0.5),
        cloud(220, 300, 1.5, "#5c58a8", 0.35),
        cloud(800, 520, 1.9, "#7a68b0", 0.25),
        hills(700, "#4a3f88", 1),
        town(810, 0.7, "#383273", 5),
        town(944, 1.15, "#221f52", 8),
    )


def ridge() -> str:
    """The top of our own roof."""
    tiles = []
    for row in (3, 2, 1, 0):
        y, colour = 756 + 50 * row, mix("#d9646a", "#6b3560", 0.12 + row * 0.17)
        for x in range(-40 * (row % 2) - 20, WIDTH, 80):
            tiles.append(inked(f"M{x} {y - 30} v50 q0 34 40 34 t40 -34 v-50 Z", colour, 4))
    caps = (
        slab(x, 722, 124, 40, "#f08a72", 14) + shine(f"M{x + 16} 732 h56", 5, 0.5)
        for x in range(-30, WIDTH, 120)
    )
    return "".join(tiles) + "".join(caps)


def dawn() -> str:
    """The ending's sunrise."""
    rays = []
    for n in range(-6, 7):
        (x, y), (to_x, to_y) = (around(836, 640, 1300, n / 24 + side) for side in (-0.009, 0.009))
        rays.append(path(f"M836 640 L{x:.0f} {y:.0f} L{to_x:.0f} {to_y:.0f} Z", "#fff0c0"))
    return document(
        WIDTH,
        HEIGHT,
        wash(STAGE, 0, 660, "#3b3a8c", "#8a5fae", "#f08a96", "#ffcf8a"),
        stars(70, 260, 9),
        group(*rays, opacity=0.08),
        glow(836, 600, 640, "#fff0b0", 0.95),
        circle(836, 610, 190, "#fff6d0"),
        cloud(330, 330, 1.7, "#ffc4b8", 0.55),
        cloud(1380, 400, 2, "#ffd2b4", 0.6),
        cloud(1180, 250, 1, "#f5b0c4", 0.4),
        hills(640, "#dd8f9c", 2.2),
        town(700, 0.55, "#b56f98", 2, 0.1),
        town(770, 0.85, "#84548c", 6, 0.25),
    )
