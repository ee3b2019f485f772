"""Small things that turn up all over the cellar, at any size."""

from random import Random

from assets.source.rooms.model import Drawing, Part
from assets.source.rooms.patterns import frill, ring, spokes
from assets.source.rooms.pen import (
    BRASS,
    CREAM,
    EMBERS,
    FLAME,
    OAK,
    STEEL,
    WARM,
    WOOD,
    bar,
    darker,
    each,
    fade,
    leaf,
    lit,
    marks,
    paler,
    polar,
    put,
)
from assets.source.svg import circle, ellipse, line, path, place, polygon, rect

IRON, COAL, SACKING, GLIMMER = "#8c94b8", "#686490", "#dcc088", "#a8f8c0"


def jar(x: float, y: float, width: float, height: float, colour: str) -> Drawing:
    left, top = x - width / 2, y - height
    return [
        rect(left, top + height * 0.12, width, height * 0.88, colour, width / 4),
        marks(
            ellipse(x, y - height * 0.4, width * 0.3, height * 0.18, CREAM),
            circle(x, y - height * 0.4, width * 0.13, colour),
        ),
        rect(left, top, width, height * 0.12, CREAM, width / 14)
        + frill(left, top + height * 0.1, 4, width / 4, height * 0.04, CREAM),
    ]


def cask_end(x: float, y: float, r: float) -> Drawing:
    """A barrel on its side, with its tap."""
    joints = each(
        (-0.4, 0, 0.4), lambda u: line(f"M{x + u * r} {y - r * 0.7}v{r * 1.4}", OAK, r / 30)
    )
    return [
        circle(x, y, r, OAK),
        marks(ring(x, y, r * 0.9, STEEL, r / 11)),
        circle(x, y, r * 0.78, WOOD),
        marks(joints),
        circle(x, y + r * 0.36, r * 0.12, BRASS)
        + rect(x - r * 0.06, y + r * 0.36, r * 0.12, r * 0.3, BRASS, 4),
    ]


def coals(x: float, y: float, count: int, r: float) -> Drawing:
    """A heap on (x, y), with `count` lumps along its foot."""
    chance = Random(count)
    return [
        "".join(
            polygon(
                (
                    polar(
                        x + (n - (count - row - 1) / 2) * r * 1.6,
                        y - r * (0.8 + row * 1.15),
                        r * chance.uniform(0.9, 1.2),
                        a + chance.uniform(-16, 16),
                    )
                    for a in range(0, 360, 60)
                ),
                paler(COAL, chance.uniform(0.05, 0.25)),
            )
            for n in range(start, count - row, 2)
        )
        for row in reversed(range(count))
        for start in (0, 1)
        if start < count - row
    ]


def toadstool(x: float, y: float, scale: float, turn: float, colour: str) -> Drawing:
    """A shining one that grows from (x, y), 100 high before it is scaled."""
    cap = fade(
        "M-44 -58C-42 -112 42 -112 44 -58Q0 -46 -44 -58Z",
        -100,
        -50,
        (0, colour, 1),
        (1, darker(colour, 0.35), 1),
    )
    spots = (
        circle(u, v, r, paler(colour, 0.7))
        for u, v, r in ((-20, -72, 6), (4, -86, 7), (22, -68, 5))
    )
    return put(
        [path("M-9 -60H9Q8 -20 15 0H-15Q-8 -20 -9 -60Z", CREAM), lit(cap, *spots)],
        x,
        y,
        scale,
        turn,
    )


def fire(x: float, y: float, scale: float, flicker: int) -> Part:
    """Flames on (x, y), 100 across before they are scaled."""
    chance = Random(flicker)
    tongues = (
        leaf(
            u * spread,
            0,
            chance.uniform(0.7, 1) * (tall - abs(u) * 0.6),
            chance.uniform(-9, 9),
            colour,
            30,
        )
        for colour, tall, spread in ((EMBERS, 84, 1), (WARM, 62, 0.8), (FLAME, 40, 0.55))
        for u in (-34, -17, 0, 17, 34)
    )
    return lit(place(*tongues, x=x, y=y, scale=scale))


def paint_tin(x: float, y: float, colour: str) -> Drawing:
    """84 by 80, on (x, y)."""
    run = path(
        "M-40 -74h80v14q-8 0 -8 22a6 6 0 0 1 -12 0"
        "q0 -20 -14 -20t-14 8a6 6 0 0 1 -12 0q0 -10 -20 -10Z",
        colour,
    )
    return put(
        [
            bar(-76, 80, 76, STEEL, 5),
            marks(bar(-44, 80, 32, CREAM), circle(-14, -28, 10, colour), run),
            bar(-80, 86, 9, STEEL, 4),
        ],
        x,
        y,
    )


def spanner(x: float, y: float, scale: float, turn: float = 0) -> Drawing:
    """Hanging from (x, y), 150 long before it is scaled."""
    jaw = path("M-9 150v-22h18v22A25 25 0 1 0 -9 150Z", STEEL)
    return put([ring(0, 14, 10, STEEL, 8) + bar(22, 16, 86, STEEL) + jaw], x, y, scale, turn)


def wheel(x: float, y: float, r: float) -> Drawing:
    return [spokes(x, y, r, 14, STEEL, 3), ring(x, y, r, IRON, 13), circle(x, y, 9, STEEL)]
