"""What the bosses throw, flying right and placed by the centre, and the marks that warn of it."""

from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    FINE,
    GOLD,
    LEAF,
    ORANGE,
    RED,
    SKY,
    STEEL,
    WHITE,
    WOOD,
    Drawing,
    ball,
    dark,
    gleam,
    light,
    lit,
    oval,
    point,
    polar,
    slab,
    star_shape,
    through,
    wire,
)
from assets.source.svg import INK, circle, ellipse, line, outline, path, place, rect


def _danger() -> str:
    """Whatever is thrown rides on this, which covers its harm circle."""
    points = (
        place(point(19, 9), x=x, y=y, turn=angle)
        for angle in range(18, 360, 36)
        for x, y in [polar(28, angle)]
    )
    return "".join(points) + lit(oval(0, 0, 33, 33), RED, -40, 50, 3.5)


def _cloud(lumps: tuple[tuple[float, float, float], ...], colour: str) -> str:
    edges = (circle(x, y, r + 3, INK) for x, y, r in lumps)
    return "".join(edges) + "".join(lit(oval(x, y, r, r), colour, -24, 40, 0) for x, y, r in lumps)


def things() -> dict[str, str]:
    pin = "M-34 -5Q-14 -4 -2 -11C14 -21 38 -12 38 0C38 12 14 21 -2 11Q-14 4 -34 5Z"
    apple = "M0 -15C14 -27 30 -12 23 7C18 23 7 25 0 21C-7 25 -18 23 -23 7C-30 -12 -14 -27 0 -15Z"
    lump = through([polar(r, 51 * n) for n, r in enumerate((25, 22, 26, 21, 25, 23, 26))])
    vane = "M-26 0C-14 -22 22 -20 42 0C22 20 -14 22 -26 0Z"
    drop = "M-36 0C-16 -6 -12 -22 4 -22C32 -22 32 22 4 22C-12 22 -16 6 -36 0Z"
    return {
        "ball": ball(0, 0, 24, SKY, 3) + path(star_shape(17, 8), GOLD, **outline(2)),
        "pin": lit(pin, CREAM, -16, 24, 3) + line("M8 -12V12M19 -12V12", SKY, 5)
        + ball(-35, 0, 8, GOLD, 3),
        "can": slab(-19, -24, 38, 48, STEEL, 6, 3) + rect(-19, -13, 38, 27, GOLD, **FINE)
        + ball(0, 0, 8, LEAF, 2) + wire("M-16 -25L12 -36", STEEL, 3, 2.5),
        "apple": wire("M0 -14Q0 -24 5 -30", WOOD, 3, 2.2) + lit(apple, "#a5e04a", -22, 34, 3)
        + gleam("M-16 -4Q-15 -12 -9 -13") + circle(9, 6, 4, dark(WOOD, 0.6)),
        "suds": "".join(
            ball(x, y, r, "#c8f0ff", 2.6)
            for x, y, r in ((-12, -11, 13), (13, -10, 11), (-14, 11, 10), (6, 7, 18))
        ),
        "ink": lit(drop, "#5a3fd0", -22, 30, 3) + gleam("M2 -13Q13 -13 16 -4", 4.5),
        "steam": _cloud(((0, -13, 13), (-15, -2, 12), (15, -2, 12), (-8, 12, 12), (9, 12, 12)),
                        WHITE) + line("M-8 9q-6 -5 0 -10t0 -10M7 9q-6 -5 0 -10t0 -10", ORANGE, 3.4),
        "coal": lit(lump, "#54486e", -26, 26, 3)
        + line("M-15 -6L-4 -1L0 -14M-4 -1L3 9L15 4M3 9L-2 17", ORANGE, 5.5)
        + line("M-15 -6L-4 -1L0 -14M-4 -1L3 9L15 4", "#fff3a0", 2.2),
        "seed": lit("M36 0C16 -24 -26 -26 -26 0C-26 26 16 24 36 0Z", GOLD, -20, 28, 3)
        + line("M-17 -7Q2 -13 22 -2M-17 7Q2 13 22 2", dark(WOOD, 0.5), 3.4),
        "burr": lit(star_shape(28, 18, 11), LEAF, -26, 34, 3) + circle(0, 0, 11, light(LEAF))
        + "".join(circle(*polar(6, a), 2, dark(LEAF, 0.6)) for a in (0, 120, 240)),
        "spoon": wire("M-38 0H0", STEEL, 7) + lit(oval(-34, 0, 10, 7), STEEL, -7, 12, 3)
        + lit(oval(15, 0, 24, 17), STEEL, -17, 22, 3) + ellipse(16, 1, 15, 9, dark(STEEL, 0.25))
        + gleam("M8 -4Q16 -7 24 -3", 3, 1),
        "feather": lit(vane, "#4fb0ff", -16, 22, 3) + path("M20 -12Q32 -8 39 0Q32 8 20 12Z", WHITE)
        + line("M-6 0l-7 -10M8 0l-7 -12M-6 0l-7 10M8 0l-7 12", dark(SKY, 0.5), 2)
        + wire("M-40 0H22", WHITE, 2.5, 1.8),
    }  # fmt: skip


def target() -> str:
    """Where a shot will land or rise, placed on the ground."""
    return "".join([
        ellipse(0, 0, 52, 14, RED, **outline(3.5)),
        line(oval(0, 0, 35, 7.5), WHITE, 3.5),
        *(place(point(tall, 8), x=x, y=3) for x, tall in ((-22, 18), (22, 18), (0, 27))),
    ])  # fmt: skip


def drawings() -> Iterator[Drawing]:
    for look, svg in things().items():
        yield Drawing(f"shot/{look}", _danger() + svg)
    yield Drawing("target", target())
