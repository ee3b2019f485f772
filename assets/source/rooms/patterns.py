"""Stripes, bricks, frills and faces, for walls, grounds and whatever else needs covering."""

from collections.abc import Callable
from random import Random

from assets.source.rooms.decor import Wall
from assets.source.rooms.fittings import plank
from assets.source.rooms.model import Drawing, Part
from assets.source.rooms.pen import (
    CREAM,
    DARK,
    RED,
    both,
    box,
    darker,
    each,
    fade,
    lit,
    marks,
    paler,
    polar,
    put,
)
from assets.source.svg import circle, ellipse, group, line, outline, path, place, polygon, rect

CLOTH, SPARE = 1160, 120
"""A backcloth's height as one player sees it, and what a party's wider view adds at each end."""


def backcloth(width: int, drawing: Drawing) -> Wall:
    """A wall that repeats sideways, for a level up to 32 tiles high."""
    return Wall("wall", width, CLOTH + 2 * SPARE, put(drawing, 0, SPARE))


def sky(width: int, *colours: str) -> Part:
    """A whole backcloth, shading evenly through these colours from the top."""
    stops = [(n / (len(colours) - 1), colour, 1.0) for n, colour in enumerate(colours)]
    return lit(fade(box(-width / 2, -SPARE, width, CLOTH + 2 * SPARE), 0, CLOTH, *stops))


def dusk(width: int, colour: str) -> Part:
    """The dark at the foot of a backcloth, which makes a pit look like one."""
    top = CLOTH - 300
    foot = box(-width / 2, top, width, 300 + SPARE)
    return lit(fade(foot, top, CLOTH, (0, colour, 0), (1, colour, 1)))


def wrapped(width: float, *svg: str) -> str:
    """Shapes on a wall that repeats: what runs off one side comes back on the other."""
    return each((-width, 0, width), lambda x: place(*svg, x=x))


def frill(x: float, y: float, count: int, step: float, drop: float, *colours: str) -> str:
    """A row of round-ended flaps hanging from (x, y), in each colour by turns."""
    r = step / 2
    flap = f"h{step}v{drop}a{r} {r * 0.8} 0 0 1 {-step} 0Z"
    return "".join(
        path(f"M{x + n * step} {y}{flap}", colours[n % len(colours)]) for n in range(count)
    )


def bricks(
    x: float, y: float, columns: int, rows: int, size: tuple[float, float], *colours: str
) -> str:
    """Courses of bricks with gaps between. Every other course juts half a brick out at each end."""
    (w, h), svg = size, ""
    for row in range(rows):
        for column in range(columns + row % 2):
            colour = Random(row * 100 + column % columns).choice(colours)
            left = x + (column - row % 2 / 2) * w
            svg += rect(left + h / 20, y + (row + 0.05) * h, w - h / 10, h * 0.9, colour, h / 8)
    return svg


def gingham(x: float, y: float, columns: int, rows: int, step: float, colour: str) -> str:
    """Checks to lay over a cloth; `step` is a stripe and its gap."""
    warp = each(range(columns), lambda n: rect(x + n * step, y, step / 2, rows * step, colour))
    weft = each(range(rows), lambda n: rect(x, y + n * step, columns * step, step / 2, colour))
    return group(warp, opacity=0.45) + group(weft, opacity=0.45)


def diamond(x: float, y: float, across: float, down: float, fill: str) -> str:
    return polygon(((x, y - down), (x + across, y), (x, y + down), (x - across, y)), fill)


def around(x: float, y: float, radius: float, count: int, r: float, fill: str) -> str:
    """A ring of dots."""
    return each(range(count), lambda n: circle(*polar(x, y, radius, n * 360 / count), r, fill))


def spokes(x: float, y: float, radius: float, count: int, colour: str, width: float) -> str:
    ends = (polar(x, y, radius, n * 360 / count) for n in range(count))
    return line("".join(f"M{x} {y}L{u:.1f} {v:.1f}" for u, v in ends), colour, width)


def ring(x: float, y: float, r: float, colour: str, width: float) -> str:
    return circle(x, y, r, "none", **outline(width, colour))


def arch(x: float, y: float, width: float, height: float) -> str:
    """A round-topped opening as a path, standing on (x, y)."""
    r = width / 2
    return f"M{x - r} {y}v{r - height}a{r} {r} 0 0 1 {width} 0V{y}Z"


def face(x: float, y: float, scale: float, *, awake: bool = True) -> Part:
    """A smile with rosy cheeks, 100 across before it is scaled."""
    eyes = both(ellipse(20, -8, 6, 8, DARK)) + circle(-22, -11, 2.4, CREAM)
    eyes += circle(18, -11, 2.4, CREAM)
    if not awake:
        eyes = both(line("M11 -8q9 10 18 0", DARK, 4))
    cheeks = both(ellipse(37, 10, 11, 7, RED, opacity=0.45))
    return marks(place(eyes, cheeks, line("M-13 12q13 15 26 0", DARK, 4), x=x, y=y, scale=scale))


def edging(colour: str, shade: str) -> str:
    """The plain strip along the top of a ground tile, 23 deep."""
    strip = rect(-4, -4, 64, 27, colour, **outline(3))
    return strip + rect(0, 17, 56, 4.5, shade) + rect(0, 4, 56, 4, paler(colour, 0.6))


def bracketed(colour: str, bracket: str) -> Callable[[Random, bool, bool], Drawing]:
    """How to draw the tiles of a plain shelf."""

    def shelf(chance: Random, left: bool, right: bool) -> Drawing:
        x = 0 if left == right else 4 if left else -4
        under = [path(f"M{x - 5} 16h10V44a5 5 0 0 1 -10 0Z", bracket)] if left or right else []
        grain = line(f"M{chance.uniform(-16, 0)} 12h12", darker(colour, 0.12), 1.6)
        return [*under, plank(left, right, colour), marks(grain)]

    return shelf
