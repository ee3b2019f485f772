"""The hats, facing right and placed by the middle of the brim. None hides the shape of a head."""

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
    light,
    lit,
    oval,
    slab,
    star_shape,
    wire,
)
from assets.source.svg import INK, circle, ellipse, line, outline, path, place, rect

FELT = "#4b4478"
LEATHER = "#c07a45"


def _star(x: float, y: float, size: float) -> str:
    return place(path(star_shape(size, size / 2), GOLD), x=x, y=y)


def party() -> list[str]:
    cone = "M-20 0L0 -50L20 0Q0 7 -20 0Z"
    return [
        lit(cone, PINK, -50, 8, 0),
        path("M-16 -10L12 -20L9 -28L-13 -19ZM-8 -30L6 -35L4 -41L-5 -38Z", GOLD),
        path(cone, **outline(3.5)),
        *(ball(x, 1 - abs(x) / 9, 5, CREAM, 2.5) for x in (-18, 18, -9, 9, 0)),
        ball(0, -51, 7, SKY, 3),
    ]


def bow() -> list[str]:
    loop = "M0 -11Q-14 -34 -29 -28Q-36 -12 -28 3Q-12 5 0 -11Z"
    half = lit(loop, RED, -30, 6, 3.5) + line("M-7 -12L-17 -17M-7 -9L-16 -5", dark(RED, 0.6), 2)
    half += circle(-24, -21, 2.6, WHITE) + circle(-26, -9, 2.6, WHITE)
    return [half, f'<g transform="scale(-1 1)">{half}</g>', slab(-7, -19, 14, 17, RED, 6, 3)]


def paper_boat() -> list[str]:
    return [
        lit("M-24 -10L0 -42L24 -10Z", WHITE, -42, 0, 3.5),
        line("M0 -38V-14M-13 -19h8M-9 -25h5M5 -19h9M5 -25h4", "#8f94bd", 2),
        lit("M-38 -18Q0 -8 38 -18L25 3H-25Z", "#eef1ff", -18, 8, 3.5),
        line("M-22 -5q5 -5 11 0t11 0t11 0t11 0", SKY, 2.6),
    ]


def sprout() -> list[str]:
    petals = (place(lit(oval(0, -10, 5.5, 7), WHITE, -18, 2, 2.4), turn=60 * n) for n in range(6))
    return [
        wire("M0 -20Q-4 -32 4 -44", LEAF, 3, 2.2),
        lit("M-1 -27Q-8 -42 -22 -35Q-15 -22 -1 -27Z", LEAF, -40, -20, 2.6),
        place(*petals, ball(0, 0, 6, GOLD, 2.4), x=6, y=-48),
        lit("M-17 -16H17L13 3H-13Z", "#e07f55", -16, 6, 3.5),
        slab(-20, -23, 40, 10, "#ef9a68", 3, 3.2),
    ]


def bobble() -> list[str]:
    return [
        ball(0, -38, 10, CREAM, 3),
        lit("M-26 -4Q-26 -33 0 -33Q26 -33 26 -4Z", RED, -33, 4, 3.5),
        line("M-19 -15l6 -6l6.5 6l6.5 -6l6.5 6l6.5 -6l6 6", CREAM, 2.8),
        slab(-29, -9, 58, 13, CREAM, 6, 3.2),
        line("".join(f"M{x} -5v5" for x in range(-21, 22, 7)), dark(CREAM, 0.35), 2),
    ]


def teacup() -> list[str]:
    return [
        line("M-7 -38q-5 -6 0 -11t0 -10M6 -38q-5 -6 0 -11", WHITE, 3, opacity=0.75),
        wire("M-19 -25Q-35 -27 -32 -16Q-29 -9 -16 -11", WHITE, 3, 2.6),
        lit("M-21 -31H21Q22 -3 0 -3Q-22 -3 -21 -31Z", WHITE, -31, 2, 3.5),
        ellipse(0, -31, 21, 4.5, LEATHER, **FINE),
        *(circle(x, y, 3.2, SKY) for x, y in ((-11, -19), (0, -14), (11, -19))),
        lit("M-29 -5H29Q24 4 12 4H-12Q-24 4 -29 -5Z", SKY, -5, 6, 3.2),
    ]


def chef() -> list[str]:
    puff = "M-19 -10V-22C-40 -26 -32 -52 -14 -46C-10 -60 12 -60 15 -46C34 -52 40 -26 19 -22V-10Z"
    return [
        lit(puff, WHITE, -56, 4, 3.5),
        line("M-9 -16Q-9 -26 -12 -31M0 -16V-33M9 -16Q9 -26 12 -31", "#b9b6dc", 2.2),
        slab(-22, -12, 44, 15, WHITE, 4, 3.2),
    ]


def toadstool() -> list[str]:
    spots = ((-19, -13, 5.5), (-3, -24, 6), (15, -16, 7), (-3, -8, 3.5), (27, -6, 3))
    return [
        lit("M-35 -3Q-31 -35 0 -35Q31 -35 35 -3Q35 4 0 4Q-35 4 -35 -3Z", RED, -35, 8, 3.5),
        *(ellipse(x, y, r, r * 0.8, CREAM) for x, y, r in spots),
    ]


def cowboy() -> list[str]:
    return [
        lit(
            "M-21 -4L-17 -31Q-14 -39 -6 -35Q0 -31 6 -35Q14 -39 17 -31L21 -4Z", LEATHER, -38, 4, 3.5
        ),
        path("M-20 -15H20L21 -6H-21Z", RED, **outline(2.2)),
        lit(
            "M-42 -17Q-30 -6 0 -7Q30 -6 42 -17Q44 4 0 4Q-44 4 -42 -17Z",
            light(LEATHER, 0.15),
            -16,
            8,
            3.5,
        ),
        _star(4, -23, 6.5),
    ]


def duckling() -> list[str]:
    return [
        lit("M-27 -25Q-18 -17 -8 -21Q20 -26 21 -10Q21 4 0 4Q-28 4 -27 -25Z", GOLD, -25, 8, 3.5),
        lit("M19 -34Q34 -36 33 -30Q29 -23 18 -26Z", ORANGE, -36, -22, 2.8),
        ball(9, -32, 13, GOLD, 3.5),
        circle(14, -35, 2.6, INK),
        blush(9, -27, 3.4),
        line("M-14 -12Q-6 0 5 -10", dark(GOLD, 0.55), 2.6),
    ]


def miner() -> list[str]:
    return [
        place(halo(34, "#fff3b0", 0.9, 0.4, 0.1, 0), x=26, y=-17),
        lit("M-26 -2Q-27 -31 0 -31Q27 -31 26 -2Z", GOLD, -31, 6, 3.5),
        line("M-6 -28Q-13 -18 -12 -6", dark(GOLD, 0.45), 2.6),
        slab(-30, -5, 68, 8, GOLD, 4, 3),
        slab(12, -27, 13, 19, STEEL, 4, 3),
        ellipse(26, -17.5, 5.5, 10.5, "#fffbe0", **FINE),
    ]


def pirate() -> list[str]:
    shape = "M-40 -2Q-38 -17 -26 -19Q-19 -40 0 -40Q19 -40 26 -19Q38 -17 40 -2Q0 8 -40 -2Z"
    return [
        lit(shape, FELT, -40, 8, 3.5),
        line("M-34 -6Q0 2 34 -6", GOLD, 2.6),
        line("M-11 -10L11 -19M11 -10L-11 -19", CREAM, 3),
        circle(0, -24, 8, CREAM, **outline(1.6)),
        *(circle(x, -25, 2, INK) for x in (-3, 3)),
        line("M-2.5 -20.5q2.5 2 5 0", INK, 1.2),
    ]


def cupcake() -> list[str]:
    icing = "M-25 -16Q-31 -27 -19 -31Q-19 -43 0 -44Q19 -43 19 -31Q31 -27 25 -16Q0 -10 -25 -16Z"
    sprinkles = (
        ("M-16 -23l5 2", SKY),
        ("M-5 -35l5 -2", WHITE),
        ("M2 -22l5 -3", GOLD),
        ("M14 -25l4 3", WHITE),
    )
    return [
        lit("M-23 -17H23L18 3H-18Z", SKY, -17, 6, 3.5),
        line("M-12 -11L-10 0M0 -11V0M12 -11L10 0", dark(SKY, 0.5), 2),
        lit(icing, PINK, -44, -8, 3.5),
        *(line(d, colour, 2.6) for d, colour in sprinkles),
        line("M1 -53q1 -8 8 -10", INK, 2.4),
        ball(0, -48, 7, RED, 3),
    ]


def top_hat() -> list[str]:
    return [
        lit("M-18 -3L-22 -45Q0 -52 22 -45L18 -3Z", FELT, -50, 4, 3.5),
        path("M-19.3 -17H19.3L18 -4H-18Z", RED, **outline(2.4)),
        rect(2, -16, 11, 11, "none", 2, **outline(2.4, GOLD)),
        lit("M-34 -8Q0 -1 34 -8Q35 4 0 4Q-35 4 -34 -8Z", FELT, -8, 8, 3.5),
        gleam("M-14 -41L-12 -24", 3, 0.4),
    ]


def viking() -> list[str]:
    horn = lit("M-20 -8Q-44 -12 -38 -40Q-35 -44 -33 -39Q-31 -24 -16 -22Z", CREAM, -42, -2, 3.2)
    return [
        horn,
        f'<g transform="scale(-1 1)">{horn}</g>',
        lit("M-25 -2Q-25 -31 0 -31Q25 -31 25 -2Z", STEEL, -31, 4, 3.5),
        slab(-4, -33, 9, 30, WOOD, 3, 2.6),
        slab(-28, -7, 56, 10, WOOD, 4, 3),
        *(circle(x, -2, 1.8, INK) for x in (-19, -9, 1, 11, 20)),
    ]


def frog() -> list[str]:
    return [
        *(ball(x, -27, 11, LEAF, 3.2) for x in (-12, 16)),
        lit("M-29 -2Q-30 -28 1 -28Q31 -28 30 -2Q0 8 -29 -2Z", LEAF, -28, 8, 3.5),
        *(eye(x, -28, 6.5) for x in (-12, 16)),
        line("M-10 -12Q3 -2 16 -12", INK, 2.6),
        blush(-18, -10),
        blush(23, -10, 3.6),
    ]


def wizard() -> list[str]:
    blue = "#5560d8"
    return [
        lit(
            "M-21 -3Q-12 -26 -11 -44Q-20 -46 -29 -40Q-22 -64 -2 -59Q10 -52 21 -3Z",
            blue,
            -62,
            6,
            3.5,
        ),
        lit(oval(0, -2, 36, 6.5), blue, -9, 8, 3.2),
        _star(4, -21, 8),
        _star(-2, -42, 5),
        circle(-10, -14, 2, CREAM),
        ball(-30, -38, 4.5, GOLD, 2.4),
    ]


def nest() -> list[str]:
    return [
        lit(oval(-14, -20, 8, 11), MINT, -31, -6, 2.8),
        lit("M17 -31l10 3l-10 4Z", GOLD, -32, -22, 2.2),
        line("M5 -38l-3 -7M8 -38l2 -8", INK, 2.2),
        ball(6, -26, 13, SKY, 3),
        circle(11, -29, 2.4, INK),
        lit("M-30 -17Q0 -10 30 -17Q28 4 0 4Q-28 4 -30 -17Z", LEATHER, -17, 8, 3.5),
        line("M-24 -10L-4 -3M-10 -10L14 -2M6 -10L24 -8M-18 -2L-8 -6", light(WOOD), 2),
        wire("M26 -14l10 -6M-27 -12l-9 -3", WOOD, 1.6, 1.6),
    ]


def unicorn() -> list[str]:
    mane = zip((-26, -19, -9), (-3, -12, -16), (SKY, PLUM, PINK), strict=True)
    horn = lit("M-9 0L-1.5 -46Q0 -49 1.5 -46L9 0Z", GOLD, -48, 6, 3.2)
    horn += line("M-7 -8L6 -15M-5 -20L4 -26M-3 -31L2 -35", dark(GOLD, 0.5), 2)
    return [
        *(ball(x, y, 10, colour, 3) for x, y, colour in mane),
        place(horn, x=9, y=-4, turn=14),
        slab(-22, -7, 48, 10, WHITE, 5, 3),
        *(ball(x, -4, 5.5, colour, 2.4) for x, colour in ((-3, PINK), (9, MINT), (21, PINK))),
    ]


def crown() -> list[str]:
    return [
        lit("M-21 -10Q-22 -35 0 -35Q22 -35 21 -10Z", RED, -35, 0, 3.2),
        lit("M-24 0L-30 -32L-14 -17L0 -40L14 -17L30 -32L24 0Z", GOLD, -40, 6, 3.5),
        *(ball(x, y, 4.6, CREAM, 2.4) for x, y in ((-30, -34), (0, -42), (30, -34))),
        path("M0 -25l5 7l-5 7l-5 -7Z", MINT, **outline(2)),
        slab(-28, -7, 56, 11, WHITE, 5.5, 3),
        *(ellipse(x, -1.5, 1.5, 2.4, INK) for x in (-17, -6, 6, 17)),
    ]


def drawings() -> Iterator[Drawing]:
    for hat in (
        *(party, bow, paper_boat, sprout, bobble, teacup, chef, toadstool, cowboy, duckling),
        *(miner, pirate, cupcake, top_hat, viking, frog, wizard, nest, unicorn, crown),
    ):
        yield Drawing(f"hat/{hat.__name__.replace('_', '-')}", "".join(hat()))
