"""Small things that turn up all over the bathroom, at any size."""

from random import Random

from assets.source.rooms.model import Drawing, Part
from assets.source.rooms.patterns import around, ring
from assets.source.rooms.pen import (
    BLUE,
    CREAM,
    DARK,
    ORANGE,
    WOOD,
    YELLOW,
    bar,
    darker,
    each,
    heart,
    leaf,
    lit,
    marks,
    polar,
    put,
)
from assets.source.svg import circle, ellipse, group, line, path, polygon, rect

ENAMEL, JADE, AQUA = "#f6fbff", "#4fd0b0", "#7fe0f0"


def fish(x: float, y: float, scale: float, colour: str, turn: float = 0) -> Drawing:
    """100 long before it is scaled, swimming to the right."""
    parts: Drawing = [
        path("M-20 0L-50 -22Q-42 0 -50 22ZM-12 -18Q4 -42 22 -20Z", darker(colour, 0.12)),
        ellipse(10, 0, 39, 25, colour),
        marks(line("M-8 -17q8 17 0 34M8 -21q9 21 0 42", CREAM, 5), circle(31, -5, 4, DARK)),
    ]
    return put(parts, x, y, scale, turn)


def scallop(x: float, y: float, r: float, colour: str) -> Drawing:
    """A shell with its hinge at (x, y)."""
    tips = [polar(x, y, r * 0.82, a) for a in range(-60, 61, 24)]
    fan = polygon([(x, y), *tips], colour) + "".join(circle(*at, r * 0.2, colour) for at in tips)
    ribs = each(
        range(-48, 49, 24),
        lambda a: line(
            "M{} {}L{} {}".format(x, y, *polar(x, y, r * 0.88, a)), darker(colour), r / 24
        ),
    )
    return [rect(x - r / 4, y - r / 5, r / 2, r / 5, colour, r / 14), fan, marks(ribs)]


def starfish(x: float, y: float, r: float, colour: str) -> Drawing:
    arms = each(range(10, 360, 72), lambda a: leaf(x, y, r, a, colour, 38))
    return [arms, marks(group(around(x, y, r * 0.3, 5, r / 14, CREAM), opacity=0.8))]


def foam(x: float, y: float, width: float, height: float, seed: int) -> Drawing:
    """A heap of suds on (x, y)."""
    chance, parts = Random(seed), []
    for tier, colour in ((1, "#dfeeff"), (0.6, "#eef6ff"), (0.2, ENAMEL)):
        half, r = width / 2 * (1.1 - tier * 0.7) - height / 4, height / 3.6
        count = max(2, round(half * 1.7 / r))
        sizes = [(half * (2 * n / count - 1), r * chance.uniform(0.7, 1)) for n in range(count + 1)]
        rise = (height - 2 * r) * (tier - 0.2) / 0.8
        parts.append("".join(circle(x + u, y - rise - size, size, colour) for u, size in sizes))
    return parts


def bubble(x: float, y: float, r: float) -> Part:
    shine = f"M{x - r * 0.62} {y - r * 0.2}q{r * 0.1} {-r * 0.36} {r * 0.44} {-r * 0.44}"
    film = circle(x, y, r, AQUA, opacity=0.14) + group(ring(x, y, r, "#e6f6ff", 2), opacity=0.5)
    return lit(film, line(shine, "#ffffff", max(2, r / 8), opacity=0.6))


def duckling(x: float, y: float, scale: float, colour: str = YELLOW) -> Drawing:
    """Sitting on (x, y), 80 high before it is scaled."""
    parts: Drawing = [
        ellipse(36, -52, 13, 6, ORANGE),
        path("M-42 -44Q-20 -30 10 -40Q42 -36 34 -12Q28 0 0 0Q-44 0 -42 -44Z", colour)
        + circle(12, -58, 21, colour),
        marks(circle(19, -62, 3.4, DARK), line("M-20 -24q12 16 28 0", darker(colour, 0.2), 4)),
    ]
    return put(parts, x, y, scale)


def bottle(x: float, y: float, width: float, height: float, colour: str) -> Drawing:
    top = y - height
    return [
        rect(x - width * 0.2, top, width * 0.4, height * 0.25, CREAM, width / 12),
        rect(x - width / 2, top + height * 0.18, width, height * 0.82, colour, width * 0.28),
        marks(
            ellipse(x, y - height * 0.38, width * 0.33, height * 0.2, CREAM),
            heart(x, y - height * 0.38, width * 0.2, colour),
        ),
    ]


def towel(x: float, y: float, width: float, height: float, colour: str) -> Drawing:
    """Hanging from (x, y)."""
    left, hem = x - width / 2, y + height
    fringe = each(range(6, int(width), 12), lambda u: rect(left + u - 3, hem - 18, 6, 18, CREAM, 3))
    stripes = rect(left, hem - 46, width, 13, CREAM) + rect(left, hem - 60, width, 6, CREAM)
    return [fringe, rect(left, y, width, height - 12, colour, 10), marks(stripes)]


def toothbrush(x: float, y: float, scale: float, turn: float, colour: str) -> Drawing:
    """Standing on (x, y), 180 long before it is scaled."""
    tufts = each(range(-176, -140, 9), lambda v: rect(2, v, 22, 7, ENAMEL, 3))
    return put(
        [tufts, rect(-6, -180, 12, 90, colour, 6) + rect(-9, -110, 18, 110, colour, 9)],
        x,
        y,
        scale,
        turn,
    )


def sailing_boat(x: float, y: float, scale: float) -> Drawing:
    """Its keel on (x, y), 170 high before it is scaled."""
    parts: Drawing = [
        bar(-168, 7, 130, WOOD, 3) + path("M2 -168l30 9l-30 9Z", WOOD),
        path("M-8 -150Q-30 -100 -66 -54H-8Z", ENAMEL),
        path("M8 -142Q62 -110 62 -54H8Z", YELLOW),
        path("M-78 -44H80Q70 0 40 0H-44Q-72 -6 -78 -44Z", BLUE),
        marks(bar(-44, 170, 9, CREAM), each((-30, 0, 30), lambda u: circle(u, -19, 6, CREAM))),
    ]
    return put(parts, x, y, scale)
