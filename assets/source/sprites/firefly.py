"""The firefly, facing right and placed by its middle. It has no points, and is no enemy's shape."""

import math
from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    SKY,
    WHITE,
    Drawing,
    ball,
    blush,
    dark,
    gleam,
    halo,
    lit,
    oval,
    star_shape,
)
from assets.source.svg import INK, circle, ellipse, line, outline, path, place

FLAPS = 6
LANTERN = "#eaff6b"
COAT = "#4fa8e8"
FACE = "#ffe2bd"


def _wing(turn: float, size: float, colour: str) -> str:
    blade = path("M0 0C-15 -10 -15 -37 0 -38C14 -37 13 -10 0 0Z", colour, **outline(2.6))
    return place(blade, line("M0 -7V-26", SKY, 1.8, opacity=0.7), x=1, y=-7, turn=turn, scale=size)


def firefly(phase: float = 0, waving: bool = False) -> str:
    beat = math.cos(2 * math.pi * phase)
    arm = f"M8 6Q18 20 {33 + beat} {17 - 2 * beat}" if waving else "M8 6Q13 12 11 19"
    return "".join([
        _wing(-14 + 16 * beat, 0.88, "#c9e6fb"),
        line("M-1 9Q0 16 -4 21", INK, 3.2),
        place(
            lit(oval(0, 0, 20, 16), LANTERN, -16, 34, 3),
            ellipse(-4, 1, 11, 8.5, "#ffffe8"),
            line("M9 -13Q4 0 9 13", dark(LANTERN, 0.25), 2.2),
            gleam("M-13 -6Q-10 -10 -5 -11", 2.6, 0.9),
            x=-19, y=9, turn=-24,
        ),
        line(arm, INK, 3.2),
        ball(33 + beat, 17 - 2 * beat, 4, CREAM, 2.2) if waving else "",
        lit(oval(2, 1, 12, 12), COAT, -11, 13, 3),
        _wing(-46 + 24 * beat, 1, "#f2faff"),
        line(f"M15 -20Q13 -32 {7 + beat} -35M24 -21Q27 -32 {34 + beat} -34", INK, 2.6),
        circle(7 + beat, -36, 3.8, LANTERN, **outline(2.2)),
        circle(35 + beat, -35, 3.8, LANTERN, **outline(2.2)),
        lit(oval(20, -7, 16, 15), FACE, -22, 16, 3),
        path("M4.6 -4A16 15 0 0 1 30 -19Q14 -20 9 -3Z", COAT, **outline(2.2)),
        *(ellipse(x, -8.5, 2.9, 4.2, INK) + circle(x + 0.8, -10, 1.2, WHITE) for x in (20, 29)),
        blush(14, 0, 3.2),
        line("M21 0.5Q25 4.5 29 0", INK, 2.2),
    ])  # fmt: skip


def drawings() -> Iterator[Drawing]:
    for frame in range(FLAPS):
        yield Drawing(f"firefly/fly/{frame}", place(firefly(frame / FLAPS), scale=1.15))
        yield Drawing(f"firefly/wave/{frame}", place(firefly(frame / FLAPS, True), scale=1.15))
    yield Drawing("firefly/glow", halo(92, LANTERN, 0.7, 0.42, 0.18, 0.06, 0))
    spark = path(star_shape(9, 3.6, 4), LANTERN, **outline(1.6)) + circle(0, 0, 2.2, WHITE)
    yield Drawing("firefly/mote", halo(20, LANTERN, 0.6, 0.25, 0) + spark)
