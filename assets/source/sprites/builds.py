"""What makes each robot itself. They are told apart by outline first, and then by colour.

The first is square, the second round, the third a triangle, and the fourth has six sides and ears.
"""

from collections.abc import Callable
from typing import NamedTuple

from assets.source.sprites.paint import (
    CREAM,
    FINE,
    GOLD,
    MINT,
    ORANGE,
    PINK,
    RED,
    SKY,
    SLATE,
    STEEL,
    ball,
    dark,
    gleam,
    halo,
    heart_shape,
    light,
    lit,
    oval,
    rivet,
    rounded,
    slab,
    star_shape,
    wire,
)
from assets.source.svg import INK, circle, line, outline, path, place

TEAL = "#38cdbd"
VIOLET = "#bb7dff"
LEMON = "#f7e04b"
SCREEN = "#1b2246"

TRIANGLE = "M-11 -69Q0 -82 11 -69Q34 -45 45 -19Q50 -3 33 -3H-33Q-50 -3 -45 -19Q-34 -45 -11 -69Z"
HEXAGON = (
    "M-22 -63H22Q28 -63 31 -58L44 -38Q47 -33 44 -28L31 -8Q28 -3 22 -3"
    "H-22Q-28 -3 -31 -8L-44 -28Q-47 -33 -44 -38L-31 -58Q-28 -63 -22 -63Z"
)


class Build(NamedTuple):
    """Heads are placed by the neck, a body by the hips, and an antenna by its root."""

    tin: str
    glow: str
    """The colour of its face."""
    head: Callable[[str], str]
    """Given a face."""
    skull: Callable[[str], str]
    """The head from behind, given its vents."""
    body: Callable[[bool], str]
    """Given whether it is seen from the front."""
    antenna: str
    boot: str
    """The path of its upper."""
    key: str = GOLD
    heart: bool = False
    """Whether its key is shaped like one."""


def square_head(face: str) -> str:
    return "".join([
        slab(-13, -69, 20, 10, GOLD, 4, 3),
        slab(34, -42, 10, 20, dark(TEAL, 0.15), 4, 3),
        slab(-39, -63, 78, 60, TEAL, 17),
        path("M-37 -44V-20Q-37 -5 -22 -5H-16Q-27 -9 -27 -22V-44Q-27 -57 -18 -61Q-37 -61 -37 -44Z",
             dark(TEAL, 0.4), opacity=0.35),
        path(rounded(-22, -55, 58, 45, 14), light(TEAL, 0.72)),
        path(rounded(-19, -52, 52, 39, 11.5), SCREEN, **outline(2.5)),
        place(face, x=7.5, y=-33),
        gleam("M-14 -41Q-14 -48 -7 -48", 2.2, 0.3),
        gleam("M-32 -49Q-30 -57 -21 -58", 3.2, 0.8),
        ball(-36, -31, 9, GOLD, 3),
        line("M-39.5 -28L-32.5 -34", dark(GOLD, 0.6), 2.2),
        rivet(-28, -12, TEAL),
    ])  # fmt: skip


def round_head(face: str) -> str:
    return "".join([
        place(slab(-6, -6, 12, 12, CREAM, 4, 3), x=-18, y=-63, turn=-22),
        place(slab(-6, -6, 12, 12, CREAM, 4, 3), x=15, y=-64, turn=18),
        lit("M0 -66C26 -66 42 -49 42 -30C42 -11 25 -2 0 -2C-25 -2 -42 -11 -42 -30"
            "C-42 -49 -26 -66 0 -66Z", ORANGE, -66, -2),
        path("M-40 -30C-40 -12 -24 -4 -4 -4C-22 -9 -31 -18 -31 -32C-31 -46 -26 -55 -17 -61"
             "C-31 -56 -40 -44 -40 -30Z", "#c2452f", opacity=0.35),
        path(oval(8, -32, 30.5, 24.5), CREAM),
        path(oval(8, -32, 27, 21), SCREEN, **outline(2.5)),
        place(face, x=8, y=-33, scale=0.96),
        gleam("M-12 -39Q-9 -46 -2 -48", 2.2, 0.3),
        gleam("M-30 -47Q-24 -57 -13 -60", 3.2, 0.8),
        ball(-36, -28, 9.5, CREAM, 3),
        circle(-36, -28, 3.6, PINK),
    ])  # fmt: skip


def square_body(front: bool) -> str:
    dial = [
        circle(7, -29, 11.5, GOLD, **outline(2.5)),
        circle(7, -29, 8.2, CREAM),
        line("M2 -32.5A6 6 0 0 1 12 -32.5", "#7ad7c9", 2.2),
        line("M7 -27.5L11 -33", RED, 2.2),
        circle(7, -27.5, 2, INK),
    ]
    return "".join([
        slab(-18, -8, 36, 14, SLATE, 6, 3.5),
        slab(-25, -47, 50, 46, TEAL, 11),
        path("M-23 -12H23Q23 -3 14 -3H-14Q-23 -3 -23 -12Z", "#ff6b6b"),
        line("M-24 -12.5H24", INK, 2.2),
        *(dial if front else []),
        rivet(-18, -18, TEAL),
        gleam("M-19 -35Q-19 -41 -13 -42", 2.8),
    ])  # fmt: skip


def round_body(front: bool) -> str:
    heart = circle(6, -26, 11.5, CREAM, **outline(2.5))
    heart += place(path(heart_shape(6.6), RED), x=6, y=-25.5)
    return "".join([
        lit("M-13 -47H13C22 -44 29 -20 30 -4Q0 8 -30 -4C-29 -20 -22 -44 -13 -47Z", ORANGE, -47, 4),
        path("M-30 -11Q0 -1 30 -11L32 -2Q0 11 -32 -2Z", CREAM, **FINE),
        *(circle(x, y, 1.9, PINK) for x, y in ((-20, -3.4), (-7, -1), (7, -1), (20, -3.4))),
        heart if front else "",
        gleam("M-19 -28Q-17 -38 -12 -42", 2.8),
    ])  # fmt: skip


def triangle_head(face: str) -> str:
    screen = "M-3 -51Q7 -57 16 -50Q28 -38 33 -23Q36 -12 25 -12H-11Q-22 -12 -19 -23Q-14 -39 -3 -51Z"
    return "".join([
        lit(TRIANGLE, VIOLET, -76, -3),
        path("M-9 -68Q-32 -44 -43 -18Q-47 -5 -33 -5H-24Q-35 -8 -32 -20Q-25 -46 -9 -68Z",
             dark(VIOLET, 0.5), opacity=0.35),
        path("M-12.5 -65Q0 -83 12.5 -65Q0 -61 -12.5 -65Z", MINT, **FINE),
        path(screen, light(VIOLET, 0.75), **outline(8, light(VIOLET, 0.75))),
        path(screen, SCREEN, **outline(2.5)),
        place(face, x=7, y=-30, scale=0.9),
        gleam("M-9 -36Q-5 -44 0 -48", 2.2, 0.3),
        gleam("M-27 -42Q-22 -51 -15 -58", 3.2, 0.8),
        ball(-36, -21, 8.5, MINT, 3),
        circle(-36, -21, 2.8, dark(MINT, 0.6)),
    ])  # fmt: skip


def hexagon_head(face: str) -> str:
    screen = "M-9 -50H23L33 -33L23 -16H-9L-18 -33Z"
    return "".join([
        lit(HEXAGON, LEMON, -63, -3),
        path("M-22 -61Q-27 -61 -30 -56L-43 -36V-30L-30 -10Q-27 -5 -22 -5H-15L-32 -33L-15 -61Z",
             "#c9772a", opacity=0.35),
        *(path(screen, c, **outline(w, c)) for c, w in ((CREAM, 14), (INK, 8), (SCREEN, 4))),
        place(face, x=7.5, y=-34, scale=0.96),
        gleam("M-12 -38L-7 -47H-2", 2.2, 0.3),
        gleam("M-32 -47L-26 -57H-19", 3.2, 0.8),
        ball(-38, -31, 9, SKY, 3),
        line("M-42 -31H-34M-38 -35V-27", dark(SKY, 0.6), 2.2),
        rivet(-24, -11, LEMON),
    ])  # fmt: skip


def rocket_body(front: bool) -> str:
    star = circle(6, -29, 11.5, CREAM, **outline(2.5))
    star += place(path(star_shape(7.6, 3.6), GOLD, **outline(1.6)), x=6, y=-28.6)
    return "".join([
        lit("M-14 -22L-30 -2Q-32 4 -25 4H25Q32 4 30 -2L14 -22Z", MINT, -22, 6, 3.5),
        lit("M-19 -47H19Q28 -47 26 -37L19 -4Q17 3 10 3H-10Q-17 3 -19 -4L-26 -37Q-28 -47 -19 -47Z",
            VIOLET, -47, 3),
        path("M-20.3 -13H20.3L19 -6H-19Z", CREAM, **outline(2.2)),
        star if front else "",
        gleam("M-19 -32L-20 -39Q-19 -42 -14 -42", 2.8),
    ])  # fmt: skip


def drum_body(front: bool) -> str:
    bolt = circle(6, -27, 11.5, CREAM, **outline(2.5))
    bolt += path("M8.5 -35L1 -25.5H5.5L3.5 -19L11.5 -29H6.8Z", SKY, **outline(1.5))
    return "".join([
        lit("M-20 -46Q-33 -22 -21 1H21Q33 -22 20 -46Z", LEMON, -46, 1),
        line("M-22 -9L-15 -17L-8 -9L-1 -17L6 -9L13 -17L21 -9", "#e08a2e", 2.4),
        slab(-23, -49, 46, 8, SKY, 4, 3),
        slab(-25, -7, 50, 11, SKY, 5, 3),
        bolt if front else "",
        gleam("M-21 -25Q-21 -32 -18 -37", 2.8),
    ])  # fmt: skip


def square_skull(vents: str) -> str:
    return "".join([
        slab(-13, -69, 20, 10, GOLD, 4, 3),
        *(slab(x, -42, 10, 20, GOLD, 4, 3) for x in (-44, 34)),
        slab(-38, -63, 76, 60, TEAL, 17),
        path(rounded(-24, -51, 48, 36, 9), light(TEAL, 0.45), **outline(2.5)),
        vents,
        *(rivet(x, -12, TEAL) for x in (-27, 27)),
        gleam("M-32 -49Q-30 -57 -21 -58", 3.2, 0.8),
    ])  # fmt: skip


def round_skull(vents: str) -> str:
    stubs = ((-18, -63, -22), (15, -64, 18))
    return "".join([
        *(place(slab(-6, -6, 12, 12, CREAM, 4, 3), x=x, y=y, turn=a) for x, y, a in stubs),
        *(ball(x, -29, 8, CREAM, 3) for x in (-39, 39)),
        lit(oval(0, -34, 40, 32), ORANGE, -66, -2),
        path(oval(0, -33, 22, 18), CREAM, **outline(2.5)),
        vents,
        gleam("M-29 -47Q-23 -57 -12 -60", 3.2, 0.8),
    ])  # fmt: skip


def triangle_skull(vents: str) -> str:
    hatch = "M-8 -49Q0 -55 8 -49Q19 -37 24 -22Q26 -12 17 -12H-17Q-26 -12 -24 -22Q-19 -37 -8 -49Z"
    return "".join([
        *(ball(x, -23, 7.5, MINT, 3) for x in (-43, 43)),
        lit(TRIANGLE, VIOLET, -76, -3),
        path("M-12.5 -65Q0 -83 12.5 -65Q0 -61 -12.5 -65Z", MINT, **FINE),
        path(hatch, light(VIOLET, 0.5), **outline(2.5)),
        place(vents, y=3, scale=0.95),
        gleam("M-27 -42Q-22 -51 -15 -58", 3.2, 0.8),
    ])  # fmt: skip


def hexagon_skull(vents: str) -> str:
    return "".join([
        *(ball(x, -32, 8, SKY, 3) for x in (-44, 44)),
        lit(HEXAGON, LEMON, -63, -3),
        path("M-16 -51H16L27 -33L16 -15H-16L-27 -33Z", CREAM, **outline(2.5)),
        vents,
        gleam("M-32 -47L-26 -57H-19", 3.2, 0.8),
    ])  # fmt: skip


def _glow(colour: str, radius: float, height: float) -> str:
    return place(halo(radius * 3.2, light(colour), 0.7, 0.42, 0.12, 0), y=-height)


def bobble(length: float, radius: float, colour: str) -> str:
    stalk = wire(f"M0 3V{-length}", STEEL, 2.4, 2.2)
    return _glow(colour, radius, length) + stalk + ball(0, -length, radius, colour, 3)


def star_on_a_spring() -> str:
    spring = wire("M0 3V-1L-3 -3L3 -6L0 -9", STEEL, 1.8, 2)
    return _glow(GOLD, 6.5, 16) + spring + place(lit(star_shape(9, 4.8), GOLD, -9, 9, 3), y=-16)


def ear() -> str:
    outer = lit("M-5 5Q-12 -14 -6 -26Q0 -34 6 -26Q12 -14 5 5Z", LEMON, -30, 8, 3.5)
    return outer + path("M-1.5 -2Q-5.5 -14 -2.5 -22Q0 -25 2.5 -22Q5.5 -14 1.5 -2Z", SKY)


BUILDS = (
    Build(TEAL, "#b4fff6", square_head, square_skull, square_body, bobble(18, 6.5, GOLD),
          "M-12 -4V-15Q-12 -20 -7 -20H3Q7 -20 8 -16Q21 -16 21 -4Z"),
    Build(ORANGE, "#fff1a8", round_head, round_skull, round_body, bobble(13, 5.5, PINK),
          "M-13 -4Q-14 -21 -1 -21Q6 -21 8 -17Q22 -18 21 -4Z", heart=True),
    Build(VIOLET, "#ffd6fb", triangle_head, triangle_skull, rocket_body, star_on_a_spring(),
          "M-12 -4L-9 -18Q-8 -21 -4 -21H2Q6 -21 8 -16Q14 -12 22 -13Q24 -8 21 -4Z", MINT),
    Build(LEMON, "#c4ecff", hexagon_head, hexagon_skull, drum_body, ear(),
          "M-13 -4V-14L-8 -21H4L8 -16H16L22 -9V-4Z", SKY, heart=True),
)  # fmt: skip
