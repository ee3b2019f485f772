"""Lamps, candles and whatever else is strung across a room."""

from collections.abc import Sequence

from assets.source.rooms.model import Drawing, Part
from assets.source.rooms.pen import (
    BRASS,
    CREAM,
    FLAME,
    WARM,
    bar,
    beam,
    both,
    box,
    each,
    fade,
    glow,
    leaf,
    lit,
    marks,
    paler,
    put,
)
from assets.source.svg import circle, ellipse, line, path, rect

CORD = "#b8aec8"


def swag(width: float, sag: float, count: int) -> tuple[str, list[tuple[float, float]]]:
    """A string hung between two nails, and evenly spaced points along it."""
    half = width / 2
    string = line(f"M{-half} 10Q0 {10 + 2 * sag} {half} 10", CORD, 4) + both(
        circle(half, 10, 7, BRASS)
    )
    along = [(n + 0.5) / count * 2 - 1 for n in range(count)]
    return string, [(t * half, 10 + sag * (1 - t * t)) for t in along]


def fairy_lights(colours: Sequence[str]) -> Drawing:
    """620 by 170."""
    string, points = swag(570, 78, 7)
    parts: list[str | Part] = [string]
    for n, (x, y) in enumerate(points):
        colour = colours[n % len(colours)]
        parts += [
            glow(x, y + 20, 60, colour, 0.6),
            rect(x - 5, y, 10, 11, CORD, 2),
            lit(ellipse(x, y + 21, 9, 12, colour), ellipse(x, y + 20, 4.5, 7, paler(colour, 0.8))),
        ]
    return parts


def bunting(colours: Sequence[str]) -> Drawing:
    """560 by 150."""
    string, points = swag(540, 64, 8)
    flags = [
        put(
            [path("M-28 0H28L0 66Z", colours[n % len(colours)]), marks(circle(0, 21, 8, CREAM))],
            x,
            y,
            turn=-x / 10.5,
        )
        for n, (x, y) in enumerate(points)
    ]
    return [*(part for flag in flags for part in flag), string]


def pendant(colour: str) -> Drawing:
    """A hanging lamp and its cone of light, 520 by 640."""
    return [
        beam("M-84 236H84L240 636H-240Z", 230, 636, WARM, 0.44),
        glow(0, 240, 230, WARM, 0.55),
        bar(0, 6, 150, CORD),
        lit(circle(0, 236, 27, FLAME)),
        bar(124, 34, 36, BRASS, 8),
        path("M-98 232C-92 170 -44 150 0 150S92 170 98 232Z", colour),
        glow(0, 240, 130, WARM, 0.5),
        lit(bar(228, 204, 9, "#ffd98c", 4)),
    ]


def sconce(colour: str) -> Drawing:
    """A wall lamp in its pool of light, 440 by 440."""
    return [
        glow(0, 220, 220, WARM, 0.8),
        ellipse(0, 300, 20, 34, colour),
        bar(240, 10, 60, colour, 5),
        lit(fade("M-34 166H34L58 246H-58Z", 166, 246, (0, "#e89a62", 1), (1, "#ffe6ae", 1))),
        lit(each(range(-52, 53, 13), lambda x: circle(x, 246, 7, "#ffe6ae"))),
    ]


def candle(x: float, y: float, height: float) -> Drawing:
    """A lit candle whose foot is at (x, y)."""
    top = y - height
    return [
        glow(x, top - 16, 78, WARM, 0.7),
        rect(x - 11, top, 22, height, CREAM, 4),
        lit(fade(box(x - 11, top, 22, height), top, y, (0, FLAME, 0.8), (1, WARM, 0))),
        lit(leaf(x, top - 2, 32, 3, WARM, 40), leaf(x, top - 3, 20, 3, "#fffbe8", 36)),
    ]


def lantern(colour: str) -> Drawing:
    """A storm lantern, 260 by 260, standing on its bottom edge."""
    return [
        glow(0, 150, 110, WARM, 0.75),
        line("M-24 100C-36 44 36 44 24 100", colour, 6),
        lit(fade("M-34 120H34L42 236H-42Z", 120, 236, (0, "#ffdf98", 1), (1, "#e8944e", 1))),
        glow(0, 180, 60, "#fffbe8", 0.9),
        lit(bar(198, 20, 38, CREAM, 3), leaf(0, 196, 38, 0, "#ffffff", 38)),
        both(line("M-35 120L-43 236", colour, 7)),
        path("M-50 124L-16 88H16L50 124Z", colour),
        bar(234, 104, 26, colour, 7),
    ]
