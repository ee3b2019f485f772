"""Strokes and shapes that the menus' pictures have in common."""

from math import cos, pi, sin
from zlib import crc32

from assets.source.svg import INK, circle, element, line, outline, path, polygon, rect

WHITE = "#ffffff"
STEEL = "#c9c6e4"
WOOD = "#e3a463"
RED = "#e2485c"
EDGE = outline(5)


def inked(d: str, fill: str, width: float = 5) -> str:
    """A filled shape with an ink outline."""
    return path(d, fill, **outline(width))


def tube(d: str, colour: str, width: float, edge: float = 5) -> str:
    """A thick stroke with an ink outline."""
    return line(d, INK, width + 2 * edge) + line(d, colour, width)


def shine(d: str, width: float = 4, opacity: float = 0.7) -> str:
    return line(d, WHITE, width, opacity=opacity)


def around(x: float, y: float, radius: float, turns: float) -> tuple[float, float]:
    """The point that many turns clockwise from straight above (x, y)."""
    return x + radius * sin(2 * pi * turns), y - radius * cos(2 * pi * turns)


def burst(
    x: float, y: float, outer: float, inner: float, points: int = 5
) -> list[tuple[float, float]]:
    """The corners of a star."""
    return [around(x, y, inner if n % 2 else outer, n / points / 2) for n in range(2 * points)]


def twinkle(x: float, y: float, size: float, colour: str = WHITE, opacity: float = 1) -> str:
    return polygon(burst(x, y, size, size * 0.27, 4), colour, opacity=opacity)


def _gradient(kind: str, stops: list[tuple[float, str, float]], **where: float) -> tuple[str, str]:
    """A gradient's definition and the fill that names it."""
    name = f"g{crc32(repr((stops, where)).encode())}"
    marks = (element("stop", offset=at, stop_color=c, stop_opacity=a) for at, c, a in stops)
    return element(kind, *marks, id=name, gradientUnits="userSpaceOnUse", **where), f"url(#{name})"


def glow(x: float, y: float, radius: float, colour: str, strength: float = 0.5) -> str:
    """A soft pool of light."""
    stops = [(at / 5, colour, strength * (1 - at / 5) ** 2) for at in range(6)]
    definition, fill = _gradient("radialGradient", stops, cx=x, cy=y, r=radius)
    return definition + circle(x, y, radius, fill)


def lit(d: str, x: float, y: float, radius: float, colour: str, strength: float) -> str:
    """A pool of light that falls only on the shape `d`."""
    stops = [(at / 5, colour, strength * (1 - at / 5) ** 1.6) for at in range(6)]
    definition, fill = _gradient("radialGradient", stops, cx=x, cy=y, r=radius)
    return definition + path(d, fill)


def wash(d: str, top: float, bottom: float, *colours: str) -> str:
    """The shape `d`, shading evenly through the colours from `top` to `bottom`."""
    stops = [(n / (len(colours) - 1), colour, 1.0) for n, colour in enumerate(colours)]
    definition, fill = _gradient("linearGradient", stops, x1=0, y1=top, x2=0, y2=bottom)
    return definition + path(d, fill)


def beam(d: str, top: float, bottom: float, colour: str, strength: float) -> str:
    """Light that fills the shape `d` at `top` and has faded out by `bottom`."""
    stops = [(0.0, colour, strength), (1.0, colour, 0.0)]
    definition, fill = _gradient("linearGradient", stops, x1=0, y1=top, x2=0, y2=bottom)
    return definition + path(d, fill)


def box(x: float, y: float, width: float, height: float) -> str:
    """A rectangle as a path."""
    return f"M{x} {y} h{width} v{height} h{-width} Z"


def slab(x: float, y: float, width: float, height: float, fill: str, r: float = 6) -> str:
    """A rounded rectangle with an ink outline."""
    return rect(x, y, width, height, fill, r, **EDGE)


def disc(x: float, y: float, radius: float, fill: str) -> str:
    """A circle with an ink outline."""
    return circle(x, y, radius, fill, **EDGE)
