"""The toys of the shelf, each placed by its foot.

A toy is a `still` picture, which may be empty, and one that `moves`, drawn round its pivot.
"""

from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    FINE,
    GOLD,
    LEAF,
    MINT,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SKY,
    SLATE,
    STEEL,
    WHITE,
    WOOD,
    Drawing,
    ball,
    blush,
    dark,
    eye,
    gleam,
    halo,
    heart_shape,
    light,
    lit,
    oval,
    polar,
    slab,
    star_shape,
    wire,
)
from assets.source.svg import INK, circle, ellipse, line, outline, path, place, rect

Parts = tuple[list[str], list[str]]
"""What keeps still, and what moves."""


def _face(x: float, y: float, gap: float = 9) -> str:
    eyes = "".join(
        ellipse(x + dx, y, 2.6, 3.6, INK) + blush(x + dx * 1.7, y + 7) for dx in (-gap, gap)
    )
    return eyes + line(f"M{x - 5} {y + 7}q5 6 10 0", INK, 2.4)


def _star(x: float, y: float, size: float, colour: str = GOLD) -> str:
    return place(path(star_shape(size, size / 2), colour, **outline(2.4)), x=x, y=y)


def _wheel(x: float, radius: float, colour: str) -> str:
    return ball(x, -radius, radius, colour) + circle(x, -radius, radius / 3, CREAM, **outline(2.4))


def bouncy_ball() -> Parts:
    band = path("M-45 -57Q0 -36 45 -57Q48 -46 44 -34Q0 -12 -44 -34Q-48 -46 -45 -57Z", CREAM, **FINE)
    return [], [ball(0, -47, 46, RED), band, _star(0, -35, 15, SKY)]


def spinning_top() -> Parts:
    return [], [
        wire("M0 -80V-108", STEEL, 5),
        ball(0, -112, 10, RED, 3.5),
        lit("M0 0L-12 -18Q-56 -34 -56 -50Q-44 -86 0 -86Q44 -86 56 -50Q56 -34 12 -18Z", SKY, -86, 0),
        path("M-56 -52Q0 -36 56 -52L52 -39Q0 -22 -52 -39Z", GOLD, **FINE),
        *(_star(x, y, 8, CREAM) for x, y in ((-28, -62), (0, -60), (28, -62))),
    ]


def rubber_duck() -> Parts:
    return [], [
        lit("M-58 -62Q-38 -44 -16 -52Q46 -62 46 -26Q46 0 0 0Q-58 0 -58 -62Z", GOLD, -62, 4),
        lit("M40 -80Q70 -84 66 -71Q58 -58 38 -64Z", ORANGE, -84, -58, 3.5),
        ball(18, -76, 28, GOLD),
        eye(28, -82, 7),
        blush(18, -65, 6),
        lit("M-30 -34Q-8 -42 12 -32Q-4 -6 -30 -34Z", light(GOLD), -40, -14, 3),
    ]


def jack_in_the_box() -> Parts:
    box = [slab(-38, -66, 76, 66, PLUM, 7), _star(0, -33, 20), wire("M38 -34H52V-18H60", STEEL, 3)]
    return box, [
        wire("M0 6L-14 -3L14 -10L-14 -17L14 -24L0 -30", STEEL, 3),
        *(ball(x, -30, 8, RED, 3) for x in (-15, 15, 0)),
        ball(0, -53, 22, CREAM),
        _face(0, -57),
        lit("M-19 -66Q-8 -94 24 -92Q12 -82 19 -66Q0 -75 -19 -66Z", SKY, -94, -62, 3.5),
        ball(26, -91, 6, GOLD, 3),
    ]


def toy_drum() -> Parts:
    return [], [
        slab(-50, -68, 100, 64, RED, 6),
        line("M-47 -14L-31 -56L-16 -14L0 -56L16 -14L31 -56L47 -14", CREAM, 3.5),
        slab(-54, -15, 108, 15, GOLD, 7),
        slab(-54, -72, 108, 15, GOLD, 7),
        ellipse(0, -72, 52, 10, CREAM, **outline(4)),
        *(
            wire(f"M{-14 * s} -82L{46 * s} -112", WOOD, 4) + ball(-16 * s, -82, 8, SKY, 3)
            for s in (-1, 1)
        ),
    ]


def toy_train() -> Parts:
    return [], [
        lit("M24 -60L18 -92H50L44 -60Z", GOLD, -92, -56),
        slab(-22, -66, 82, 44, RED, 20),
        slab(-60, -92, 48, 70, SKY, 6),
        slab(-49, -81, 26, 24, CREAM, 6, 3),
        slab(-68, -102, 64, 13, RED, 6),
        slab(-66, -30, 134, 13, SLATE, 5),
        _face(30, -50, 8),
        _wheel(-36, 21, LEAF),
        _wheel(10, 14, LEAF),
        _wheel(44, 14, LEAF),
    ]


def pinwheel() -> Parts:
    sails = (
        place(lit("M0 0V-50Q32 -44 26 -14Z", colour, -50, 4, 3.2), turn=90 * n)
        for n, colour in enumerate((RED, GOLD, SKY, LEAF))
    )
    pot = [
        wire("M0 -30V-104", CREAM, 5),
        lit("M-24 -36H24L18 0H-18Z", PLUM, -36, 2),
        _star(0, -18, 9),
    ]
    return pot, [*sails, ball(0, 0, 7, CREAM, 3)]


def rocking_horse() -> Parts:
    return [], [
        wire("M-26 -50L-40 -14M24 -50L38 -14", CREAM, 9),
        wire("M-68 -28Q0 14 68 -28", RED, 7),
        wire("M-38 -70Q-60 -74 -58 -44", PINK, 8),
        *(ball(x, y, 9, PINK, 3) for x, y in ((10, -86), (14, -102), (24, -116))),
        lit("M-26 -80H12L22 -110L28 -128L38 -114Q54 -110 68 -90"
            "Q66 -76 52 -80L42 -86L36 -56Q32 -42 18 -42H-26Q-44 -44 -44 -61"
            "Q-44 -80 -26 -80Z", CREAM, -126, -36),
        lit("M-22 -81H8V-66Q-7 -52 -22 -66Z", SKY, -81, -54, 3),
        circle(44, -101, 3, INK),
        blush(52, -90),
    ]  # fmt: skip


def xylophone() -> Parts:
    colours = enumerate((RED, ORANGE, GOLD, LEAF, SKY, PLUM))
    bars = (
        slab(-66 + 22 * n, -98 + 5 * n, 20, 88 - 8 * n, colour, 6, 3.2)
        + circle(-56 + 22 * n, -86 + 5 * n, 2.4, CREAM)
        for n, colour in colours
    )
    still = [slab(-72, -42, 144, 26, WOOD, 8), *bars, _wheel(-46, 11, SKY), _wheel(46, 11, SKY)]
    return still, [wire("M0 0L-54 -18", WOOD, 4), ball(-58, -19, 10, RED, 3.2)]


def dinosaur() -> Parts:
    plates = ((-44, -52), (-26, -68), (-6, -78), (2, -102), (14, -122))
    return [], [
        *(ball(x, y, 10, ORANGE, 3) for x, y in plates),
        lit(
            "M-72 -52Q-50 -38 -34 -58Q-18 -74 2 -72Q0 -124 34 -124Q68 -124 68 -98Q68 -80 40 -80"
            "Q46 -40 32 -22V0H10V-14H-10V0H-32V-18Q-64 -22 -72 -52Z",
            LEAF,
            -124,
            4,
        ),
        eye(36, -106, 7),
        line("M46 -91q8 4 15 -2", INK, 2.4),
        blush(30, -91),
        *(
            circle(x, y, r, dark(LEAF, 0.25))
            for x, y, r in ((-16, -48, 6), (2, -54, 4), (-2, -36, 5))
        ),
    ]


def snow_globe() -> Parts:
    flakes = (circle(*polar(16 + n * 7 % 24, n * 47 - 90), 2.4, WHITE) for n in range(14))
    return [], [
        lit(oval(0, -70, 48, 48), "#4f6fd0", -118, -22),
        place(*flakes, y=-72),
        path("M-39 -45Q0 -58 39 -45Q22 -22 0 -24Q-22 -22 -39 -45Z", WHITE),
        ball(0, -56, 15, WHITE, 2.6),
        ball(0, -78, 11, WHITE, 2.6),
        circle(-3, -80, 1.6, INK) + circle(4, -80, 1.6, INK) + path("M1 -78l11 3l-11 2Z", ORANGE),
        line("M-9 -68H9l3 9", RED, 4),
        gleam("M-36 -84Q-30 -102 -14 -107", 4),
        lit("M-34 -30H34L44 0H-44Z", RED, -30, 2),
        _star(0, -15, 9),
    ]


def rocket() -> Parts:
    return [slab(-40, -12, 80, 12, SLATE, 5)], [
        lit("M-20 -56Q-48 -40 -44 -12L-18 -26H18L44 -12Q48 -40 20 -56Z", RED, -56, -8),
        lit("M-18 -20Q-44 -92 0 -146Q44 -92 18 -20Z", WHITE, -146, -14),
        path("M-20 -113Q-13 -130 0 -146Q13 -130 20 -113Q0 -106 -20 -113Z", RED, **FINE),
        ball(0, -82, 14, SKY),
        slab(-4, -50, 8, 38, RED, 4, 3),
    ]


def roly_poly() -> Parts:
    navy = "#4a5096"
    return [], [
        *(
            place(lit(oval(0, 0, 10, 26), navy, -26, 26), x=44 * s, y=-52, turn=-24 * s)
            for s in (-1, 1)
        ),
        lit("M0 -122Q32 -122 34 -86Q62 -2 0 0Q-62 -2 -34 -86Q-32 -122 0 -122Z", navy, -122, 4),
        path("M0 -98Q-26 -116 -24 -82Q-48 -10 0 -9Q48 -10 24 -82Q26 -116 0 -98Z", WHITE),
        *(ellipse(x, -90, 3, 4, INK) + blush(x * 1.5, -79) for x in (-11, 11)),
        lit("M-8 -83H8L0 -72Z", ORANGE, -84, -70, 2.4),
        path("M0 -58l-15 -8v16l30 -16v16Z", RED, **outline(2.4)),
    ]


def sailing_boat() -> Parts:
    return [slab(-34, -12, 68, 12, WOOD, 5)], [
        wire("M0 -30V-128", WOOD, 4),
        lit("M-6 -120Q-18 -70 -52 -48H-6Z", CREAM, -120, -40),
        lit("M6 -116Q50 -92 56 -48H6Z", SKY, -116, -40),
        path("M2 -136l24 7l-24 8Z", RED, **FINE),
        lit("M-66 -38H68Q54 0 30 0H-34Q-58 0 -66 -38Z", RED, -38, 4),
        *(circle(x, -21, 6, CREAM, **FINE) for x in (-26, 0, 26)),
        _star(26, -70, 10),
    ]


def music_box() -> Parts:
    box = [slab(-52, -48, 104, 48, PINK, 8), slab(-57, -56, 114, 13, GOLD, 6)]
    box.append(place(path(heart_shape(11), CREAM, **FINE), y=-22))
    return box, [
        wire("M0 0V-30M2 -26L20 -18L4 -12", CREAM, 4),
        wire("M-6 -54Q-30 -66 -16 -90M6 -54Q30 -66 16 -90", CREAM, 4),
        lit("M-8 -58H8L6 -42L32 -32Q0 -18 -32 -32L-6 -42Z", PLUM, -58, -20, 3.2),
        *(ball(x, -86, 7, CREAM, 3) for x in (-9, 9)),
        ball(0, -72, 14, CREAM, 3.2),
        place(_face(0, 0), y=-75, scale=0.6),
    ]


def flying_saucer() -> Parts:
    return [slab(-30, -10, 60, 10, SLATE, 5), wire("M0 -10V-30", STEEL, 5)], [
        lit("M-34 -56Q-34 -108 0 -108Q34 -108 34 -56Z", light(SKY, 0.6), -108, -40),
        wire("M-7 -84L-12 -95M7 -84L12 -95", LEAF, 2, 2),
        ball(0, -70, 18, LEAF, 3),
        eye(0, -73, 8, 0),
        lit(oval(0, -44, 68, 18), PLUM, -62, -24),
        *(ball(x, -42 - abs(x) / 12, 6, GOLD, 2.6) for x in (-46, -23, 0, 23, 46)),
    ]


def big_wheel() -> Parts:
    colours = enumerate((RED, GOLD, LEAF, SKY, PLUM, PINK))
    stand = [wire("M-34 -6L0 -84L34 -6", STEEL, 6), slab(-50, -12, 100, 12, RED, 5)]
    return stand, [
        *(place(wire("M0 -52V52", CREAM, 2.4, 2), turn=60 * n) for n in range(3)),
        wire(oval(0, 0, 52, 52), CREAM, 4),
        *(ball(*polar(52, 60 * n), 13, colour, 3.2) for n, colour in colours),
        _star(0, 0, 15),
    ]


def golden_robot() -> Parts:
    return [slab(-46, -22, 92, 22, PLUM, 6), _star(0, -11, 8)], [
        place(halo(84, GOLD, 0.55, 0.3, 0.08, 0), y=-66),
        wire("M-10 -28V-6M10 -28V-6M-20 -52L-42 -76M20 -52L42 -76", GOLD, 8),
        *(slab(x, -10, 22, 10, GOLD, 4, 3) for x in (-24, 2)),
        slab(-23, -62, 46, 38, GOLD, 9),
        place(path(heart_shape(8), RED, **outline(2)), y=-42),
        wire("M0 -106V-118", STEEL, 2.4, 2.2),
        ball(0, -121, 6, MINT, 3),
        slab(-31, -108, 62, 47, GOLD, 14),
        rect(-22, -100, 44, 31, CREAM, 9, **outline(2.4)),
        _face(0, -88),
    ]


def drawings() -> Iterator[Drawing]:
    for toy in (
        *(bouncy_ball, spinning_top, rubber_duck, jack_in_the_box, toy_drum, toy_train),
        *(pinwheel, rocking_horse, xylophone, dinosaur, snow_globe, rocket),
        *(roly_poly, sailing_boat, music_box, flying_saucer, big_wheel, golden_robot),
    ):
        for part, shapes in zip(("still", "moves"), toy(), strict=True):
            yield Drawing(f"toy/{toy.__name__.replace('_', '-')}/{part}", "".join(shapes))
