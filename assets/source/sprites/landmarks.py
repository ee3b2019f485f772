"""The checkpoint's night-light and the goal's finishing arch."""

import math
from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    LEAF,
    PINK,
    SKY,
    SLATE,
    STEEL,
    WHITE,
    Drawing,
    ball,
    blush,
    dark,
    fade,
    gleam,
    lit,
    polar,
    slab,
    star_shape,
    wire,
)
from assets.source.svg import INK, circle, ellipse, line, outline, path, place, rect

WAVES = 8


def stand() -> str:
    """The night-light without its bulb, placed by its foot."""
    return "".join([
        wire("M0 -10V-104", STEEL, 5),
        lit("M-22 -2Q-22 -17 0 -17Q22 -17 22 -2Z", SKY, -17, 2, 3.5),
        gleam("M-14 -8Q-11 -12 -5 -12.5", 2.4),
        slab(-11, -116, 22, 17, GOLD, 5, 3),
        line("M-9 -110H9M-9 -105H9", dark(GOLD, 0.45), 1.6),
    ])  # fmt: skip


def bulb(awake: bool) -> str:
    """Placed by its neck."""
    shape = "M-10 0C-10 -9 -24 -12 -24 -28A24 23 0 0 1 24 -28C24 -12 10 -9 10 0Z"
    if awake:
        face = "".join(
            ellipse(x, -29, 3, 4.4, INK) + circle(x + 0.8, -31, 1.2, WHITE) for x in (-8, 8)
        )
        face += path("M-5 -21H5Q4 -14 0 -14Q-4 -14 -5 -21Z", "#a8304f", **outline(1.6))
        face += blush(-14, -21, 3.8) + blush(14, -21, 3.8)
    else:
        face = line("M-13 -27q4.5 5 9 0M4 -27q4.5 5 9 0", INK, 2.6) + circle(0, -17, 2.2, INK)
    glass = lit(shape, "#fff08a" if awake else "#a3a6d4", -52, 14, 3.5)
    return glass + gleam("M-17 -35Q-14 -43 -6 -45", 3) + face


def pennant(phase: float) -> str:
    """Placed by the top of its hoist."""
    a, b = 4 * math.sin(2 * math.pi * phase), 4 * math.cos(2 * math.pi * phase)
    shape = f"M0 0Q20 {2 + a} 44 {15 + b}Q20 {26 + a} 0 30Z"
    badge = place(path(star_shape(7, 3.4), WHITE), x=15, y=15 + a / 2)
    return lit(shape, LEAF, 0, 34, 3) + badge


def rays() -> str:
    strokes = (
        f"M{x0} {y0}L{x1} {y1}"
        for angle in range(-90, 91, 36)
        for (x0, y0), (x1, y1) in [(polar(33, angle), polar(43, angle))]
    )
    return line("".join(strokes), "#fff3b0", 4, opacity=0.9)


def pole() -> str:
    """A length of barber's pole that repeats every 28."""
    stripes = (path(f"M2 {y}l14 -10v13l-14 10Z", "#ff6f91") for y in (-4, 24, 52))
    return "".join([
        rect(2, -9, 14, 50, WHITE),
        *stripes,
        rect(11, -9, 5, 50, SLATE, opacity=0.3),
        line("M2 -9V40M16 -9V40", INK, 3.6),
    ])  # fmt: skip


def banner() -> str:
    """A length of chequered cloth that repeats every 24."""
    squares = (
        rect(12 * column, 2 + 12 * row, 12, 12, "#3a2f57" if (row + column) % 2 else WHITE)
        for row in range(3)
        for column in range(2)
    )
    frill = path("M0 38A12 10 0 0 0 24 38Z", GOLD, **outline(3))
    return "".join(squares) + frill + line("M-4 2H28M-4 38H28", INK, 4)


def balloon(colour: str) -> str:
    """Placed by the end of its string."""
    shape = "M0 -30C-14 -34 -19 -46 -19 -55A19 20 0 0 1 19 -55C19 -46 14 -34 0 -30Z"
    return "".join([
        line("M0 0Q-4 -8 0 -14T0 -28", CREAM, 2),
        path("M-4 -25L0 -32L4 -25Z", colour, **outline(2.5)),
        lit(shape, colour, -76, -26, 3),
        gleam("M-12 -57Q-11 -66 -4 -68", 3.2, 0.85),
    ])  # fmt: skip


def drawings() -> Iterator[Drawing]:
    yield Drawing("checkpoint/stand", stand())
    yield Drawing("checkpoint/asleep", bulb(awake=False))
    yield Drawing("checkpoint/awake", bulb(awake=True))
    yield Drawing("checkpoint/rays", rays())
    for frame in range(WAVES):
        yield Drawing(f"pennant/{frame}", pennant(frame / WAVES))
    yield Drawing("goal/pole", pole(), box=(0, 0, 18, 28))
    yield Drawing("goal/banner", banner(), box=(0, 0, 24, 50))
    yield Drawing("goal/knob", ball(0, 0, 12, GOLD, 3.5))
    yield Drawing("goal/foot", slab(-16, -17, 32, 15, GOLD, 5, 3.5))
    glow = fade("M-4 0H60V180H-4Z", "#ffc23d", 0, 180, 0.0, 0.8)
    yield Drawing("goal/light", glow, box=(0, 0, 56, 180))
    for number, colour in enumerate((PINK, SKY, GOLD, LEAF)):
        yield Drawing(f"balloon/{number}", balloon(colour))
