"""What can be picked up, placed by its centre, and the doors that keys open."""

import math
from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    MINT,
    WHITE,
    Drawing,
    blush,
    dark,
    gleam,
    light,
    lit,
    oval,
    rivet,
    rounded,
    star_shape,
    through,
)
from assets.source.svg import INK, circle, ellipse, line, mix, outline, path, place, rect

GEM_FRAMES = 12
LOCKS = {"gold": GOLD, "silver": "#cfdaf5", "copper": "#f0824f"}


def gem(turn: float) -> str:
    """A six-sided brilliant, `turn` of the way from one facet to the next."""
    edge = through([(-11, -16), (11, -16), (20.5, -5), (0, 18), (-20.5, -5)])
    parts = [path(edge, MINT)]
    for facet in range(-2, 2):
        start, end = (max(-90, min(90, 60 * (facet + turn + n))) for n in (0, 1))
        a, b = math.sin(math.radians(start)), math.sin(math.radians(end))
        facing = (start + end) / 2
        shine = max(0.0, 1 - abs(facing + 25) / 75)
        crown = [(11 * a, -16.0), (11 * b, -16), (20.5 * b, -5), (20.5 * a, -5)]
        parts.append(path(through(crown), mix("#39d3cf", WHITE, 0.15 + 0.8 * shine)))
        below = through([(20.5 * a, -5), (20.5 * b, -5), (0, 18)])
        parts.append(path(below, mix("#1592b0", "#7dffe4", shine)))
    return "".join(parts) + path(edge, **outline(3.5))


def star(blink: bool = False) -> str:
    shape = star_shape(27, 15.5)
    eyes = "".join(
        line(f"M{x - 3} -1q3 -4 6 0", INK, 2.4)
        if blink
        else ellipse(x, -2, 2.8, 4, INK) + circle(x + 0.8, -3.6, 1.1, WHITE)
        for x in (-7, 7)
    )
    return place(
        path(shape, INK, **outline(14)),
        path(shape, "#f5a623", **outline(7, "#f5a623")),
        place(path(shape, "#ffdf4d", **outline(5, "#ffdf4d")), y=-1.2, scale=0.94),
        gleam("M-6 -15L-1 -24M-22 -8.5L-13 -10", 3, 0.85),
        eyes,
        blush(-12, 4.5, 3.6),
        blush(12, 4.5, 3.6),
        path("M-4 4.5H4Q3.5 10 0 10Q-3.5 10 -4 4.5Z", "#a8304f", **outline(1.6)),
        y=2,
    )


def emblem(lock: str, size: float) -> str:
    """The path that tells a lock from the others without colour: disc, square or triangle."""
    if lock == "gold":
        return oval(0, 0, size, size)
    if lock == "silver":
        return rounded(-size * 0.92, -size * 0.92, size * 1.84, size * 1.84, size * 0.16)
    return through([(0, -size * 1.15), (size * 1.15, size * 0.8), (-size * 1.15, size * 0.8)])


def key(lock: str) -> str:
    metal = LOCKS[lock]
    return "".join([
        lit("M-5.5 -4H5.5V10H18V17H12V20H18V27H5.5Q0 30 -5.5 27Z", metal, -10, 34, 3.5),
        place(lit(emblem(lock, 15.5), metal, -15, 18, 3.5), y=-10.5),
        place(path(emblem(lock, 5.4), dark(metal, 0.75), **outline(2)), y=-10),
        gleam("M-1.5 10V22", 2, 0.8),
    ])  # fmt: skip


def door(lock: str) -> str:
    """A 56 by 88 gate: 16 of frame above and below a middle that repeats."""
    metal, wood = LOCKS[lock], "#8a5aa6"
    return "".join([
        rect(2, 2, 52, 84, metal, 7, **outline(4)),
        rect(5, 5, 3, 78, light(metal, 0.6), 1.5),
        rect(48, 5, 4, 78, dark(metal, 0.25), 1.5),
        rect(11, 12, 34, 64, wood, 3, **outline(2.5)),
        *(rect(x, 13, 2, 62, dark(wood, 0.55)) for x in (21, 33)),
        *(rect(x, 13, 2, 62, light(wood, 0.2)) for x in (13, 23, 35)),
        rect(11, 39, 34, 10, metal, 0, **outline(2.5)),
        rivet(22, 43.5, metal),
        rivet(34, 43.5, metal),
    ])  # fmt: skip


def padlock(lock: str) -> str:
    metal = LOCKS[lock]
    return "".join([
        line("M-10 -10V-24A10 10 0 0 1 10 -24V-10", INK, 11),
        line("M-10 -10V-24A10 10 0 0 1 10 -24V-10", CREAM, 5),
        lit(emblem(lock, 22), metal, -22, 24),
        path(emblem(lock, 16.5), **outline(2, light(metal, 0.65))),
        circle(0, -1, 4.6, INK),
        path("M-2 0L-3.5 11H3.5L2 0Z", INK),
    ])  # fmt: skip


def drawings() -> Iterator[Drawing]:
    for frame in range(GEM_FRAMES):
        yield Drawing(f"gem/{frame}", gem(frame / GEM_FRAMES))
    yield Drawing("star/awake", star())
    yield Drawing("star/blink", star(blink=True))
    empty = star_shape(27, 15.5)
    hollow = path(empty, INK, **outline(13, "#9a8fc4")) + path(empty, INK, **outline(6))
    yield Drawing("star/empty", place(hollow, y=2))
    for lock in LOCKS:
        yield Drawing(f"key/{lock}", key(lock))
        yield Drawing(f"door/{lock}", door(lock), box=(0, 0, 56, 88))
        yield Drawing(f"padlock/{lock}", padlock(lock))
