"""The vocabulary of room drawings: finishes, light, arrangement and a paintbox."""

from collections.abc import Callable, Iterable
from math import cos, radians, sin
from zlib import crc32

from assets.source.rooms.model import Drawing, Finish, Part
from assets.source.svg import circle, element, group, mix, path, place, polygon, rect

RED, PINK, ORANGE, YELLOW = "#ee5f62", "#f79ab8", "#f39a4a", "#f8c944"
GREEN, LEAF, BLUE, VIOLET = "#5dbb72", "#3f9a5c", "#52aee0", "#957be6"
CREAM, WOOD, OAK, DARK = "#fff1d6", "#e2a662", "#a9683f", "#2b2140"
STEEL, BRASS, COPPER, CLAY = "#b9c6dc", "#e6b450", "#e08a52", "#dd7c55"
WARM, FLAME, MOON = "#ffb95e", "#ffe9ae", "#cfe0ff"
EMBERS = "#ff6a40"
BRIGHTS = (RED, YELLOW, BLUE, GREEN, VIOLET, PINK, ORANGE)


def darker(colour: str, amount: float = 0.25) -> str:
    return mix(colour, "#3a1c48", amount)


def paler(colour: str, amount: float = 0.35) -> str:
    return mix(colour, "#fff8e8", amount)


def marks(*svg: str) -> Part:
    return Part("".join(svg), Finish.MARK)


def lit(*svg: str) -> Part:
    return Part("".join(svg), Finish.LIT)


def both(*svg: str) -> str:
    """The shapes and their mirror images."""
    return "".join(svg) + group(*svg, transform="scale(-1 1)")


def each(values: Iterable[float], draw: Callable[[float], str]) -> str:
    """One shape for each value, together as a single form."""
    return "".join(draw(value) for value in values)


def bar(y: float, width: float, height: float, fill: str, r: float = 0) -> str:
    """A rectangle centred from left to right."""
    return rect(-width / 2, y, width, height, fill, r)


def put(drawing: Drawing, x: float, y: float, scale: float = 1, turn: float = 0) -> list[Part]:
    """Another drawing, with the middle of its top at (x, y)."""
    parts = (part if isinstance(part, Part) else Part(part, Finish.FORM) for part in drawing)
    return [Part(place(svg, x=x, y=y, scale=scale, turn=turn), finish) for svg, finish in parts]


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    """The point `radius` from (x, y), clockwise from straight up."""
    return x + radius * sin(radians(degrees)), y - radius * cos(radians(degrees))


def star(x: float, y: float, r: float, fill: str, turn: float = 0) -> str:
    return polygon((polar(x, y, r / (1 + n % 2), turn + 36 * n) for n in range(10)), fill)


def heart(x: float, y: float, r: float, fill: str) -> str:
    d = "M0 9C-16 -2 -7 -14 0 -5C7 -14 16 -2 0 9Z"
    return place(path(d, fill), x=x, y=y, scale=r / 10)


def crescent(x: float, y: float, r: float, fill: str) -> str:
    d = "M2 -10A10 10 0 1 0 9 5A8.5 8.5 0 0 1 2 -10Z"
    return place(path(d, fill), x=x, y=y, scale=r / 10)


def leaf(x: float, y: float, length: float, turn: float, fill: str, girth: float = 34) -> str:
    """A leaf growing from (x, y), straight up before it is turned."""
    d = f"M0 0C{-girth} -18 {-girth} -66 0 -100C{girth} -66 {girth} -18 0 0Z"
    return place(path(d, fill), x=x, y=y, turn=turn, scale=length / 100)


Stop = tuple[float, str, float]
"""A place along a gradient, with its colour and opacity."""


def gradient(kind: str, stops: Iterable[Stop], **where: float) -> tuple[str, str]:
    """A gradient's definition, and the fill that uses it."""
    body = "".join(element("stop", offset=at, stop_color=c, stop_opacity=a) for at, c, a in stops)
    name = f"g{crc32((body + repr(where)).encode())}"
    shape = element(f"{kind}Gradient", body, id=name, gradientUnits="userSpaceOnUse", **where)
    return element("defs", shape), f"url(#{name})"


def fade(d: str, top: float, bottom: float, *stops: Stop) -> str:
    """The path `d`, changing colour from `top` to `bottom`."""
    definition, fill = gradient("linear", stops, x1=0, y1=top, x2=0, y2=bottom)
    return definition + path(d, fill)


def box(x: float, y: float, w: float, h: float) -> str:
    """A rectangle as a path."""
    return f"M{x} {y}h{w}v{h}h{-w}Z"


def glow(x: float, y: float, r: float, colour: str = WARM, strength: float = 0.5) -> Part:
    """A halo. Lamplight reddens as it fades, or it would turn a blue wall grey."""
    edge = EMBERS if colour == WARM else colour
    stops = [(n / 8, mix(colour, edge, n / 8), strength * (1 - n / 8) ** 2) for n in range(9)]
    definition, fill = gradient("radial", stops, cx=x, cy=y, r=r, fx=x, fy=y)
    return lit(definition, circle(x, y, r, fill))


def beam(d: str, top: float, bottom: float, colour: str = WARM, strength: float = 0.3) -> Part:
    """A shaft of light that dies away downward."""
    stops = (0, colour, strength), (0.5, colour, strength * 0.42), (1, colour, 0)
    return Part(fade(d, top, bottom, *stops), Finish.BEAM)
