"""The four enemies, facing right and placed by the centre of their harm circle.

The three that can be stomped are round on top. The one that cannot is covered in points.
"""

import math
from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    FINE,
    GOLD,
    LEAF,
    ORANGE,
    PINK,
    PLUM,
    RED,
    Drawing,
    ball,
    blush,
    dark,
    dizzy_eye,
    eye,
    gleam,
    light,
    lit,
    oval,
    point,
    polar,
    winder,
    wire,
)
from assets.source.svg import INK, circle, ellipse, line, outline, path, place

STEPS = 16
STRIDE = 32
"""Units covered by one cycle of a walk; `game.view.creatures` picks frames by the same number."""
FLAPS = 6


def _foot(phase: float) -> tuple[float, float]:
    """A foot's offset: back along the ground for half the cycle, forward through the air after."""
    phase %= 1
    if phase < 0.5:
        return STRIDE * (0.25 - phase), 0
    return STRIDE * (phase - 0.75), -5 * math.sin(2 * math.pi * (phase - 0.5))


def _legs(hips: tuple[float, ...], floor: float, phase: float, shoe: str) -> str:
    parts = []
    for number, hip in enumerate(hips):
        x, y = _foot(phase + number / 2)
        parts.append(line(f"M{hip} {floor - 16}L{hip + x} {floor - 6 + y}", INK, 5))
        parts.append(ellipse(hip + x + 1.5, floor - 4.5 + y, 6.5, 3.6, shoe, **outline(2.5)))
    return "".join(parts)


def _eyes(spots: tuple[tuple[float, float, float], ...], dazed: bool) -> str:
    return "".join((dizzy_eye if dazed else eye)(*spot) for spot in spots)


def beetle(phase: float, dazed: bool = False) -> str:
    """The walker."""
    nod = 1.3 * math.sin(4 * math.pi * phase)
    spots = ((-21, -3, 6), (-5, -16, 6.5), (-2, 4, 5), (13, -19, 3.5))
    head = [
        wire(f"M26 -10Q25 -22 {30 + nod} -26", GOLD, 0.1, 1.6),
        wire(f"M35 -9Q37 -18 {42 + nod} -21", GOLD, 0.1, 1.6),
        ball(30 + nod, -27, 3.8, GOLD, 2.4),
        ball(42 + nod, -22, 3.8, GOLD, 2.4),
        lit(oval(26, 7, 19.5, 19), "#ffdcb8", -12, 28),
        _eyes(((22, 2, 6.6), (36, 2, 6)), dazed),
        blush(17, 14),
        line("M27 15Q31.5 19.5 36 14.5", INK, 2.4),
    ]
    return "".join([
        _legs((-21, -3, 15), 36, phase + 0.5, dark(GOLD, 0.4)),
        place(winder(GOLD, phase), x=-28, y=-9, turn=22, scale=0.62),
        path(oval(-3, 14, 30, 12.5), "#5b3f7d", **FINE),
        _legs((-25, -7, 11), 36, phase, GOLD),
        lit("M-37 14C-39 -16 -22 -32 -2 -32C20 -32 31 -16 30 14Q-4 22 -37 14Z", PLUM, -32, 22),
        *(circle(x, y, r, light(PINK, 0.55)) for x, y, r in spots),
        wire("M-37 14Q-4 22 28 14", light(PLUM, 0.55), 3, 2.4),
        gleam("M-27 -13Q-22 -24 -11 -26.5"),
        place(*head, y=nod * 0.6),
    ])  # fmt: skip


def bee(phase: float, dazed: bool = False) -> str:
    """The flyer."""
    flap = math.cos(2 * math.pi * phase)
    wing = path("M0 0C-15 -6 -16 -25 -3 -26C9 -26 9 -8 0 0Z", "#dff6ff", **FINE)
    wing += line("M-1 -5Q-5 -13 -3 -19", "#8fcdf0", 2)
    stripe = "#6a3f6e"
    return "".join([
        place(wing, x=-4, y=-14, turn=-10 - 22 * flap, scale=0.88),
        *(line(f"M{x} 24q{-2 + flap} 5 -4 8", INK, 4.5) for x in (-8, 4, 15)),
        ball(-35, 5, 6.5, CREAM, 3),
        lit(oval(1, 0, 35, 27.5), GOLD, -28, 28, 0),
        path("M-8 -26.5Q-17 0 -8 26.5L1 27.5Q-8 0 1 -27.5Z", stripe),
        path("M-25 -18.5Q-31 0 -25 18.5L-17 23.5Q-25 0 -17 -23.5Z", stripe),
        path(oval(1, 0, 35, 27.5), **outline(4)),
        gleam("M5 -21Q12 -21.5 18 -18.5"),
        line(f"M22 -21Q24 -29 {30 + flap} -30", INK, 3),
        ball(32 + flap, -30, 3.6, PINK, 2.4),
        _eyes(((13, -3, 7.2), (28, -3, 6.2)), dazed),
        blush(7, 10),
        line("M17 11Q21.5 16 26 10.5", INK, 2.4),
        place(wing, x=-12, y=-13, turn=-52 - 34 * flap),
    ])  # fmt: skip


def frog(legs: float, puff: float = 0, dazed: bool = False) -> str:
    """The hopper. `legs` runs from -1 (crouched) through 0 (sitting) to 1 (leaping)."""
    leap, crouch = max(legs, 0), max(-legs, 0)
    far = dark(LEAF, 0.25)
    wide, low = 32 + 3 * crouch - 2 * leap, 4 * crouch

    def flipper(x: float, y: float, turn: float, colour: str) -> str:
        shape = "M-8 3Q-9 -4 0 -4Q12 -5 13 3Z"
        return place(path(shape, colour, **FINE), x=x, y=y, turn=turn)

    return "".join([
        wire(f"M20 20L{23 + 7 * leap} {32 - 8 * leap}", far, 5),
        flipper(24 + 4 * leap, 35 - 9 * leap, -30 * leap, dark(ORANGE, 0.2)),
        place(winder(GOLD, 0.15 + 0.3 * legs), x=-23, y=-10, turn=28, scale=0.6),
        lit(oval(21, -25 + low, 11.5, 12), LEAF, -40, 0),
        lit(oval(0, 2 + low / 2, wide, 29 + low / 2), LEAF, -28, 34),
        path(oval(9, 17 + low / 2, 18 + 2 * puff, 11 + puff), CREAM),
        lit(oval(-1, -25 + low, 12.5, 12.5), LEAF, -40, 10, 0),
        line(f"M-13.5 {-23 + low}A12.5 12.5 0 1 1 11.5 {-26 + low}", INK, 4),
        _eyes(((0, -25 + low, 7.6), (22, -25 + low, 6.8)), dazed),
        *(circle(x, y + low, r, dark(LEAF, 0.22)) for x, y, r in ((-21, -7, 3.5), (-14, 1, 2.4))),
        path("M3 -4Q15 -1 28 -6Q26 9 15 9Q6 8 3 -4Z", "#b3274d", **outline(2.5)) if leap else
        line(f"M2 {-3 + low}Q16 {8 + low} 29 {-5 + low}", INK, 2.8),
        blush(-4, -2 + low),
        wire(f"M-20 24L{-22 - 6 * leap} {32 + 2 * leap}", LEAF, 6),
        lit(oval(-21, 21 + low - 2 * leap, 13 - 3 * leap, 12), LEAF, 8, 36, 3.5),
        flipper(-19 - 10 * leap, 35 - 2 * leap, 55 * leap, ORANGE),
        wire(f"M3 23L{5 + 6 * leap} {32 - 3 * leap}", LEAF, 5),
        flipper(5 + 7 * leap, 35 - 3 * leap, -20 * leap, ORANGE),
    ])  # fmt: skip


def hedgehog(phase: float) -> str:
    """The spiky one."""
    sway = 2.5 * math.sin(2 * math.pi * phase)
    coat = RED
    tufts = ((-15, 13, -82), (-12, -3, -48), (1, -10, -12))

    def quills(radius: float, angles: range, length: float, half: float) -> str:
        return "".join(
            place(point(length, half), x=x - 4, y=y + 5, turn=angle + sway)
            for angle in angles
            for x, y in [polar(radius, angle)]
        )

    return "".join([
        _legs((-13, 17), 40, phase + 0.5, dark("#ffdcb8", 0.4)),
        _legs((-19, 11), 40, phase, "#ffdcb8"),
        quills(20, range(-110, 50, 30), 33, 13),
        lit("M-33 22C-40 -8 -24 -26 -2 -26C20 -26 30 -10 28 22Q-2 36 -33 22Z", coat, -26, 32),
        *(place(point(17, 6.5), x=x, y=y, turn=turn + sway) for x, y, turn in tufts),
        lit("M4 4Q8 -9 19 -8Q30 -7 33 5L42 10Q43 22 28 27Q4 33 4 4Z", "#ffdcb8", -10, 32, 3.5),
        ball(42, 10, 4.4, "#4b3560", 2.4),
        circle(7, -4, 5.2, "#ffdcb8", **outline(2.5)),
        circle(7, -4, 2.2, RED),
        eye(22, 6, 6.2),
        line("M14 -3.5L29 2", INK, 3.6),
        blush(13, 17),
        line("M26 21Q30 18.5 34 20", INK, 2.2),
    ])  # fmt: skip


def drawings() -> Iterator[Drawing]:
    for frame in range(STEPS):
        yield Drawing(f"walker/{frame}", beetle(frame / STEPS))
        yield Drawing(f"spiky/{frame}", hedgehog(frame / STEPS))
    for frame in range(FLAPS):
        yield Drawing(f"flyer/{frame}", bee(frame / FLAPS))
    frogs = {"sit": frog(0), "puff": frog(0, 1.5), "crouch": frog(-1), "rise": frog(1)}
    for pose, svg in (frogs | {"fall": frog(0.4)}).items():
        yield Drawing(f"hopper/{pose}", svg)
    yield Drawing("dazed/walker", beetle(0, dazed=True))
    yield Drawing("dazed/flyer", bee(0, dazed=True))
    yield Drawing("dazed/hopper", frog(0.6, dazed=True))
