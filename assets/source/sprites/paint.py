"""The sprites' palette, and the few strokes that give them all one look."""

import math
from typing import NamedTuple
from zlib import crc32

from assets.source.svg import INK, circle, element, ellipse, line, mix, outline, path, rect

WHITE = "#ffffff"
CREAM = "#fff3d9"
STEEL = "#d9def2"
SLATE = "#6f7399"
GOLD = "#ffcb3d"
WOOD = "#e9a95f"
RED = "#f5364f"
PINK = "#ff8fb1"
SKY = "#55b8f0"
MINT = "#45e6cf"
LEAF = "#6fd24f"
PLUM = "#b562ea"
ORANGE = "#ff9440"

WAYS = {"up": 0, "right": 90, "down": 180, "left": -90}
"""How far to turn a drawing that points up."""

EDGE = outline(4)
FINE = outline(3)


class Drawing(NamedTuple):
    """One sprite, drawn around the point it is placed by."""

    name: str
    svg: str
    box: tuple[int, int, int, int] | None = None
    """The part to keep, for a sprite that is tiled. Otherwise the empty margin is trimmed."""


def light(colour: str, amount: float = 0.4) -> str:
    """The colour under a warm lamp."""
    return mix(colour, "#fffbe6", amount)


def dark(colour: str, amount: float = 0.3) -> str:
    """The colour in shade, which in this house is violet."""
    return mix(colour, "#4a2466", amount)


def _gradient(kind: str, stops: list[tuple[float, str, float]], **at: float) -> tuple[str, str]:
    name = f"g{crc32(repr((kind, stops, at)).encode())}"
    colours = (element("stop", offset=o, stop_color=c, stop_opacity=a) for o, c, a in stops)
    return element(kind, *colours, id=name, gradientUnits="userSpaceOnUse", **at), f"url(#{name})"


def lit(d: str, colour: str, top: float, bottom: float, edge: float = 4) -> str:
    """The outlined shape `d`, light at `top` and shaded at `bottom`."""
    stops = [(0, light(colour, 0.38), 1.0), (0.4, colour, 1), (0.7, colour, 1)]
    stops.append((1, dark(colour, 0.34), 1))
    gradient, fill = _gradient("linearGradient", stops, x1=0, y1=top, x2=0, y2=bottom)
    return gradient + path(d, fill, **(outline(edge) if edge else {}))


def fade(d: str, colour: str, top: float, bottom: float, above: float, below: float) -> str:
    """The shape `d`, its opacity running from `above` to `below`."""
    stops = [(0.0, colour, above), (1, colour, below)]
    gradient, fill = _gradient("linearGradient", stops, x1=0, y1=top, x2=0, y2=bottom)
    return gradient + path(d, fill)


def halo(radius: float, colour: str, *opacities: float) -> str:
    """A disc whose opacity passes evenly through `opacities` from the centre outward."""
    stops = [(n / (len(opacities) - 1), colour, a) for n, a in enumerate(opacities)]
    gradient, fill = _gradient("radialGradient", stops, cx=0, cy=0, r=radius)
    return gradient + circle(0, 0, radius, fill)


def oval(x: float, y: float, rx: float, ry: float) -> str:
    """The path of an ellipse."""
    return f"M{x - rx} {y}A{rx} {ry} 0 1 1 {x + rx} {y}A{rx} {ry} 0 1 1 {x - rx} {y}Z"


def rounded(x: float, y: float, w: float, h: float, r: float) -> str:
    """The path of a rounded rectangle."""
    arc, across, down = f"a{r} {r} 0 0 1", w - 2 * r, h - 2 * r
    return (
        f"M{x + r} {y}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}"
        f"h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}Z"
    )


def through(points: list[tuple[float, float]]) -> str:
    """The closed path through `points`."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def polar(radius: float, degrees: float) -> tuple[float, float]:
    """The point that far from the origin, clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star_shape(outer: float, inner: float, points: int = 5) -> str:
    """The path of a star."""
    return through([polar(inner if n % 2 else outer, n * 180 / points) for n in range(2 * points)])


def heart_shape(size: float) -> str:
    """The path of a heart about `2 * size` across."""
    s = size
    return (
        f"M0 {s}C{-1.9 * s} {-0.2 * s} {-0.7 * s} {-1.5 * s} 0 {-0.45 * s}"
        f"C{0.7 * s} {-1.5 * s} {1.9 * s} {-0.2 * s} 0 {s}Z"
    )


def slab(x: float, y: float, w: float, h: float, colour: str, r: float, edge: float = 4) -> str:
    """A lit, rounded block."""
    return lit(rounded(x, y, w, h, r), colour, y, y + h, edge)


def ball(x: float, y: float, r: float, colour: str, edge: float = 4) -> str:
    """A lit ball with a spot of shine."""
    shine = ellipse(x - r * 0.32, y - r * 0.38, r * 0.26, r * 0.2, WHITE, opacity=0.8)
    return lit(oval(x, y, r, r), colour, y - r, y + r, edge) + shine


def gleam(d: str, width: float = 3.5, opacity: float = 0.7) -> str:
    """A streak of reflected light."""
    return line(d, WHITE, width, opacity=opacity)


def wire(d: str, colour: str, width: float, edge: float = 3) -> str:
    """An outlined stroke."""
    return line(d, INK, width + 2 * edge) + line(d, colour, width)


def rivet(x: float, y: float, colour: str) -> str:
    return circle(x, y + 0.6, 2.1, dark(colour, 0.55)) + circle(x, y, 1.5, light(colour, 0.7))


def eye(x: float, y: float, r: float, look: float = 0.25) -> str:
    """A toy's round eye, looking to the right."""
    return (
        ellipse(x, y, r, r * 1.12, WHITE, **outline(2.5))
        + ellipse(x + r * look, y + r * 0.08, r * 0.56, r * 0.68, INK)
        + circle(x + r * (look + 0.16), y - r * 0.22, r * 0.22, WHITE)
    )


def dizzy_eye(x: float, y: float, r: float) -> str:
    spiral = f"M{x} {y}a1.4 1.4 0 0 1 2.8 0a3.2 3.2 0 0 1 -6.4 0a4.2 4.2 0 0 1 5 -4"
    return ellipse(x, y, r, r * 1.1, WHITE, **outline(2.5)) + line(spiral, INK, 1.7)


def blush(x: float, y: float, r: float = 4.5) -> str:
    return ellipse(x, y, r, r * 0.66, "#ff6f91", opacity=0.75)


def point(length: float, half: float) -> str:
    """The sign of danger: a white steel point standing on the origin, shaded down one side."""
    shape = f"M{-half} 0L0 {-length}L{half} 0Z"
    return (
        path(shape, WHITE)
        + path(f"M{half * 0.1} 0L0 {-length}L{half} 0Z", "#aab2d6")
        + path(shape, **FINE)
    )


def winder(colour: str, turn: float, heart: bool = False) -> str:
    """A wind-up key sticking out to the left, `turn` of the way through half a turn."""
    spread = max(abs(math.cos(math.pi * turn)) ** 0.6, 0.25)
    shaft, half = wire("M2 0H-14", dark(colour, 0.2), 4.5, 2.5), 11 * spread
    if heart:
        h = 1.6 * half + 1
        shape = (
            f"M-7 0C-12 {h * 0.5} -18 {h} -26 {h}C-38 {h} -39 {h * 0.2} -30 0"
            f"C-39 {-h * 0.2} -38 {-h} -26 {-h}C-18 {-h} -12 {-h * 0.5} -7 0Z"
        )
        hole = ellipse(-20, 0, 3.2, 3.6 * spread, INK) if spread > 0.4 else ""
        return shaft + lit(shape, colour, -h, h + 4, 3) + hole
    if spread < 0.3:
        return shaft + slab(-28, -4.5, 18, 9, colour, 4.5, 3)
    wings = ""
    for y in (-half, half):
        tall = 2 + 8.5 * spread
        wings += lit(oval(-19, y, 9, tall), colour, y - tall, y + tall, 3)
        wings += ellipse(-19, y * 1.12, 3.2, 3.6 * spread, INK) if spread > 0.4 else ""
    return shaft + wings + rect(-23, -3, 9, 6, colour, 3)
