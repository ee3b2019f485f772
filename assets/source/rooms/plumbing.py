"""Pipes and what is fitted to them, for the bathroom and the cellar."""

from assets.source.rooms.model import Drawing
from assets.source.rooms.patterns import around, ring, spokes
from assets.source.rooms.pen import BRASS, CREAM, DARK, RED, darker, marks, paler, polar, put
from assets.source.svg import circle, line, path, place, rect

WATER = "#a8e6ff"


def pipe(d: str, colour: str, bore: float, *joints: tuple[float, float, float]) -> Drawing:
    """A pipe along the path `d`. Each joint is a place and a turn: 0 on an upright, else 90."""
    shine = place(line(d, paler(colour, 0.5), bore / 6), x=-bore / 5, y=-bore / 5)
    collar = rect(-bore * 0.7, -bore * 0.25, bore * 1.4, bore / 2, darker(colour, 0.12), bore / 7)
    collars = "".join(place(collar, x=x, y=y, turn=turn) for x, y, turn in joints)
    return [line(d, colour, bore), marks(shine), *([collars] if joints else [])]


def handwheel(x: float, y: float, r: float, colour: str) -> Drawing:
    rim = ring(x, y, r * 0.8, colour, r * 0.22) + around(x, y, r * 0.84, 6, r * 0.15, colour)
    return [spokes(x, y, r * 0.8, 6, colour, r * 0.13), rim, circle(x, y, r * 0.22, BRASS)]


def gauge(x: float, y: float, r: float, reading: float) -> Drawing:
    """Its needle is `reading` degrees from straight up."""
    ticks = (circle(*polar(x, y, r * 0.6, a), r * 0.06, DARK) for a in range(-120, 61, 30))
    danger = "M{} {}L{} {}".format(*polar(x, y, r * 0.62, 85), *polar(x, y, r * 0.62, 122))
    needle = "M{} {}L{} {}".format(x, y, *polar(x, y, r * 0.58, reading))
    face = circle(x, y, r * 0.8, CREAM), *ticks, line(danger, RED, r * 0.16)
    return [
        circle(x, y, r, BRASS),
        marks(*face, line(needle, DARK, r * 0.09), circle(x, y, r * 0.13, DARK)),
    ]


def drop(x: float, y: float, r: float) -> str:
    return place(path("M0 -18Q10 -4 10 2A10 10 0 0 1 -10 2Q-10 -4 0 -18Z", WATER), x=x, y=y,
                 scale=r / 10)  # fmt: skip


def tap(x: float, y: float, scale: float, colour: str, spot: str) -> Drawing:
    """A pillar tap standing on (x, y), 150 high before it is scaled, with its spout to the left."""
    parts: Drawing = [
        line("M0 -74H-44Q-70 -74 -70 -46", colour, 26),
        rect(-87, -46, 34, 13, colour, 5),
        rect(-7, -132, 14, 40, colour) + rect(-17, -96, 34, 90, colour, 8),
        circle(0, -76, 25, colour),
        rect(-32, -16, 64, 16, colour, 7),
        line("M-32 -132H32", colour, 12) + circle(-34, -132, 11, colour)
        + circle(34, -132, 11, colour),
        circle(0, -134, 15, CREAM),
        marks(circle(0, -134, 8, spot)),
    ]  # fmt: skip
    return put(parts, x, y, scale)
