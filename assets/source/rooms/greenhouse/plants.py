"""Leaves, flowers and pots, from which the greenhouse's plants are grown."""

from math import sin

from assets.source.rooms.model import Drawing
from assets.source.rooms.pen import (
    CLAY,
    CREAM,
    LEAF,
    bar,
    both,
    darker,
    fade,
    glow,
    leaf,
    lit,
    marks,
    paler,
    polar,
)
from assets.source.svg import circle, line, path, place, rect

LIME = "#8fd06a"


def veined(
    x: float, y: float, length: float, turn: float, colour: str, girth: float = 40
) -> Drawing:
    """A leaf growing from (x, y)."""
    veins = both(line("M0 -6V-86M0 -20l17 -16M0 -40l17 -15M0 -58l11 -12", paler(colour, 0.3), 1.8))
    return [
        leaf(x, y, length, turn, colour, girth),
        marks(place(veins, x=x, y=y, turn=turn, scale=length / 100)),
    ]


def frond(x: float, y: float, length: float, turn: float, colour: str) -> str:
    """A fern's frond, which droops further the way it leans."""
    svg = ""
    for n in range(11):
        heading, size = turn * (1 + n / 9), length * 0.24 * sin(0.7 + n * 0.215)
        u, v = polar(x, y, length / 11, heading)
        svg += line(f"M{x} {y}L{u} {v}", colour, 2 + length / 120)
        svg += leaf(u, v, size, heading - 62, colour, 26) + leaf(
            u, v, size, heading + 62, colour, 26
        )
        x, y = u, v
    return svg


def bloom(x: float, y: float, r: float, petals: str, eye: str, count: int = 8) -> Drawing:
    ring = "".join(
        leaf(x, y, r, n * 360 / count, petals, min(300 / count + 4, 46)) for n in range(count)
    )
    return [ring, circle(x, y, r * 0.32, eye)]


def stem(x: float, y: float, foot: float, width: float = 6) -> str:
    """From the middle of the picture at height `foot`, up to (x, y)."""
    return line(f"M{x / 5} {foot}Q{x / 4} {(y + foot) / 2} {x} {y}", LEAF, width)


def pot(y: float, width: float, height: float, colour: str = CLAY) -> Drawing:
    half = width / 2
    return [
        path(f"M{6 - half} {y + 6}H{half - 6}L{half * 0.7} {y + height}H{-half * 0.7}Z", colour),
        bar(y, width, height * 0.26, paler(colour, 0.12), 6),
    ]


def vine(x: float, top: float, length: int, colour: str) -> str:
    """A strand of ivy that winds once in every 200 units."""
    points = [(x + 12 * sin(down * 0.0314), top + down) for down in range(0, length + 1, 25)]
    strand = line("M" + "L".join(f"{u} {v}" for u, v in points), colour, 4)
    return strand + "".join(
        leaf(u, v, 36, 125 if n % 2 else -125, colour, 52) for n, (u, v) in enumerate(points)
    )


def toadstool(x: float, y: float, r: float, colour: str) -> Drawing:
    """A glowing toadstool that stands on (x, y)."""
    top = y - r * 1.2
    return [
        glow(x, top - r / 4, r * 2.2, colour, 0.5),
        rect(x - r / 5, top, r * 0.4, r * 1.3, CREAM, r / 6),
        lit(
            fade(
                f"M{x - r} {top}a{r} {r * 0.85} 0 0 1 {2 * r} 0q{-r} {r / 3} {-2 * r} 0Z",
                top - r,
                top + r / 5,
                (0, darker(colour, 0.2), 1),
                (1, paler(colour, 0.3), 1),
            )
        ),
        lit(
            *(
                circle(x + u * r, top - v * r, r * 0.12, paler(colour, 0.75))
                for u, v in ((-0.5, 0.25), (0, 0.55), (0.45, 0.22))
            )
        ),
    ]
