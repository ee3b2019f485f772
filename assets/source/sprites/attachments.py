"""What a robot can wear, and the stand that it is fitted from."""

import math
from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    LEAF,
    PINK,
    PLUM,
    SKY,
    SLATE,
    STEEL,
    WHITE,
    Drawing,
    ball,
    dark,
    fade,
    gleam,
    light,
    lit,
    oval,
    rivet,
    slab,
    winder,
    wire,
)
from assets.source.svg import INK, ellipse, line, outline, path, place, rect

FRAMES = 8
IRON = "#ff5f6d"


def magnet(shade: float = 0) -> str:
    """A horseshoe in place of a hand, with its poles to the right."""
    shape = "M17 -16H3A16 16 0 0 0 3 16H17V6H3A6 6 0 0 1 3 -6H17Z"
    return "".join([
        lit(shape, dark(IRON, shade), -16, 20, 3),
        *(rect(13, y, 9, 10, dark(STEEL, shade), 1.5, **outline(3)) for y in (-16, 6)),
        gleam("M-7 -5Q-4 -11 4 -11.5", 2.2, 0.7 - shade),
    ])  # fmt: skip


def cap() -> str:
    """The propeller's beanie, placed by the middle of its brim."""
    return "".join([
        wire("M0 -16V-29", STEEL, 3, 2.2),
        lit("M-25 2Q-24 -19 0 -19Q24 -19 25 2Z", GOLD, -19, 8, 0),
        path("M-25 2Q-24 -19 0 -19Q-11 -13 -10 2Z", PINK),
        path("M25 2Q24 -19 0 -19Q11 -13 10 2Z", SKY),
        path("M-25 2Q-24 -19 0 -19Q24 -19 25 2Z", **outline(3.2)),
        slab(-28, -2, 56, 7, LEAF, 3.5, 3),
    ])  # fmt: skip


def rotor(turn: float, whirling: bool = False) -> str:
    """Placed by its hub, `turn` of the way through half a turn."""
    span = (62 if whirling else 38) * max(abs(math.cos(math.pi * turn)), 0.22)
    colours = (PINK, SKY) if turn < 0.5 else (SKY, PINK)
    blades = (
        lit(oval(side * span / 2, 0, span / 2, 5.5), colour, -6, 8, 2.8)
        for side, colour in zip((-1, 1), colours, strict=True)
    )
    disc = ellipse(0, 0, 66, 9, WHITE, opacity=0.3) + line(
        "M-60 6Q0 19 60 6", WHITE, 2.4, opacity=0.7
    )
    return (disc if whirling else "") + "".join(blades) + ball(0, -1, 5, GOLD, 2.5)


def big_key(turn: float, wound: bool) -> str:
    """The winder: a drum and a great key, sticking out to the left. Spent, it is dull and small."""
    metal, drum = ("#ff8ad0", GOLD) if wound else (light(SLATE, 0.15), SLATE)
    bolt = path("M-3 -10L-11 2H-6L-8 10L0 -2H-5Z", WHITE if wound else INK, **outline(1.4))
    key = place(winder(metal, turn), x=-12, scale=1.45 if wound else 1.1)
    return key + slab(-16, -17, 22, 34, drum, 7, 3.2) + bolt


def stand() -> str:
    """Placed by its foot."""
    return "".join([
        fade("M-24 -30L-42 -112H42L24 -30Z", "#fff0b8", -112, -30, 0, 0.55),
        lit("M-16 -24H16L22 -8H-22Z", STEEL, -24, 0, 3),
        slab(-36, -11, 72, 9.5, PLUM, 4, 3.5),
        slab(-30, -33, 60, 11, GOLD, 5, 3.5),
        *(rivet(x, -27.5, GOLD) for x in (-20, 0, 20)),
    ])  # fmt: skip


def displayed(kind: str, turn: float = 0) -> str:
    """An attachment by itself, placed by its centre."""
    if kind == "magnets":
        sparks = line("M-19 -34l-4 -6M19 -34l4 -6M0 -30v-8", CREAM, 2.6) if turn < 0.5 else ""
        return place(magnet(), y=8, turn=-90, scale=1.6) + sparks
    if kind == "propeller":
        return place(cap(), place(rotor(turn), y=-30), y=18)
    return place(big_key(turn, wound=True), x=1, y=24, turn=90, scale=0.92)


def drawings() -> Iterator[Drawing]:
    yield Drawing("kit/stand", stand())
    yield Drawing("worn/magnet/near", magnet())
    yield Drawing("worn/magnet/far", magnet(0.22))
    yield Drawing("worn/cap", cap())
    yield Drawing("worn/key/behind", place(displayed("winder"), y=-8, scale=0.8))
    for frame in range(FRAMES):
        turn = frame / FRAMES
        yield Drawing(f"worn/rotor/idle/{frame}", rotor(turn))
        yield Drawing(f"worn/rotor/whirling/{frame}", rotor(turn, whirling=True))
        yield Drawing(f"worn/key/wound/{frame}", big_key(turn, wound=True))
        for kind in ("magnets", "propeller", "winder"):
            yield Drawing(f"kit/{kind}/{frame}", displayed(kind, turn))
    yield Drawing("worn/key/spent", big_key(0, wound=False))
