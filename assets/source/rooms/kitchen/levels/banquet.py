"""The Hungry Bin: a banquet with a bite out of everything, on a ground of watermelon."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.lights import candle
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    around,
    backcloth,
    bracketed,
    dusk,
    edging,
    frill,
    ring,
    sky,
)
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    GREEN,
    LEAF,
    OAK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    WOOD,
    YELLOW,
    bar,
    both,
    darker,
    each,
    heart,
    leaf,
    lit,
    marks,
    paler,
    polar,
    put,
)
from assets.source.rooms.vistas import above
from assets.source.svg import circle, ellipse, group, line, path, place, rect

RIND, FLESH, CHINA, WINE = "#68d078", "#f8687c", "#e8f0ff", "#1c0e30"


def flesh(chance: Random) -> str:
    pip = leaf(
        chance.uniform(18, 38), chance.uniform(26, 38), 17, chance.uniform(140, 220), DARK, 44
    )
    flecks = each(
        range(3), lambda _: circle(chance.uniform(6, 50), chance.uniform(6, 50), 3, "#ff8894")
    )
    return rect(0, 0, 56, 56, FLESH) + flecks + (pip if chance.random() < 0.35 else "")


def rind(chance: Random) -> str:
    stripes = each((8, 36), lambda x: path(f"M{x} 2h12l-5 7l4 8h-12l-3 -8Z", LEAF))
    return rect(0, 20, 56, 13, "#f4ffd8") + edging(RIND, "#40a860") + stripes


def skewer(chance: Random) -> str:
    return (
        rect(0, 25, 56, 6, WOOD)
        + circle(28, 28, 16, chance.choice((YELLOW, ORANGE, RIND)))
        + circle(23, 23, 4, CREAM)
    )


GROUND = Ground(flesh, rind, 23, RIND, "#ffc0c0", "#681c48", skewer, bracketed(CHINA, BLUE))


def crockery(x: float, foot: float, count: int, colour: str, rim: str) -> str:
    """A leaning pile of plates and bowls, with a cup on top."""
    chance, svg, y = Random(count), "", foot
    for _ in range(count):
        half, deep = chance.choice(((84, 20), (72, 22), (58, 42), (92, 18)))
        x, y = x + chance.uniform(-11, 11), y - deep
        svg += path(f"M{x - half} {y}h{2 * half}l-28 {deep}h{56 - 2 * half}Z", colour)
        svg += rect(x - half - 3, y - 2, 2 * half + 6, 7, rim, 3)
    return (
        svg
        + ring(x + 36, y - 30, 15, colour, 7)
        + path(f"M{x - 38} {y - 54}h76q0 54 -38 54t-38 -54Z", colour)
    )


def dining_room() -> Drawing:
    sprig = both(leaf(0, 0, 40, 50, "#fff")) + leaf(0, 0, 56, 0, "#fff")
    damask = "".join(
        place(sprig, x=x + y % 280 / 2, y=y)
        for x in range(-560, 561, 140)
        for y in range(0, 841, 140)
    )
    piles = (-440, 15), (-150, 9), (110, 18), (390, 12)
    return [
        sky(1120, WINE, "#2c1848", "#442460", "#54306c", "#2c1848"),
        lit(group(damask, opacity=0.04)),
        lit(*(crockery(x, 900, count, "#38205a", "#482c68") for x, count in piles)),
        lit(bar(896, 1120, 400, "#241440"), frill(-560, 890, 14, 80, 30, "#3c2860", "#342054")),
        dusk(1120, "#100820"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


@PROPS.piece(150, 760)
def fork() -> Drawing:
    tines = each((-51, -17, 17, 51), lambda x: rect(x - 10, 4, 20, 190, STEEL, 10))
    return [
        tines
        + path("M-61 160H61Q61 260 16 280L34 730Q0 780 -34 730L-16 280Q-61 260 -61 160Z", STEEL),
        marks(heart(0, 690, 16, BRASS)),
    ]


@PROPS.piece(170, 760)
def spoon() -> Drawing:
    return [
        ellipse(0, 124, 80, 120, STEEL) + path("M16 230L34 730Q0 780 -34 730L-16 230Z", STEEL),
        marks(
            ellipse(4, 128, 60, 96, darker(STEEL, 0.15)),
            line("M-36 130Q-36 70 -8 54", CREAM, 9),
            heart(0, 690, 16, BRASS),
        ),
    ]


@PROPS.piece(840, 840, "fixed")
def dinner_plate() -> Drawing:
    """Licked clean. It is dim, for the bin to be seen against."""
    return [
        lit(circle(0, 420, 416, "#584080"), circle(0, 420, 404, "#4c3474")),
        lit(around(0, 420, 360, 28, 13, "#60488c"), circle(0, 420, 312, "#402a68")),
        lit(circle(8, 430, 296, "#48306f")),
    ]


@PROPS.piece(100, 140, poke="spin", sound="pop", throws="crumbs")
def apple_core() -> Drawing:
    return [
        line("M0 30L6 8", OAK, 6) + leaf(4, 20, 34, 70, GREEN),
        path("M-38 50Q0 80 -38 116H38Q0 80 38 50Z", CREAM),
        path("M-44 54Q-36 16 0 28Q36 16 44 54ZM-44 112Q-34 146 0 136Q34 146 44 112Z", RED),
        marks(both(ellipse(8, 84, 3, 7, DARK))),
    ]


@PROPS.piece(190, 110, poke="squash", sound="squeak")
def banana_skin() -> Drawing:
    return [
        bar(2, 14, 24, OAK, 4),
        both(path("M0 18Q26 20 30 66Q44 96 92 88Q60 124 14 96Z", YELLOW)),
        path("M0 16Q34 50 4 110Q-34 60 0 16Z", paler(YELLOW, 0.25)),
    ]


@PROPS.piece(210, 90, poke="hop", sound="rattle")
def fish_bones() -> Drawing:
    ribs = each((-10, 16, 42), lambda x: line(f"M{x + 12} 12Q{x - 10} 48 {x + 12} 84", CREAM, 7))
    return [
        line("M-50 48H70", CREAM, 8) + ribs,
        path("M-36 8Q-90 14 -102 48Q-90 82 -36 88ZM62 48L102 14Q90 48 102 84Z", BLUE),
        marks(line("M-76 40q9 9 18 0", DARK, 4)),
    ]


@PROPS.piece(140, 80, "fixed", motion="bob", poke="spin", sound="rustle", throws="confetti")
def wrapper() -> Drawing:
    return [
        both(path("M26 40L66 10L58 40L66 70Z", YELLOW)),
        ellipse(0, 40, 36, 26, PINK),
        marks(line("M-18 20L-4 62M6 16L20 58", CREAM, 6)),
    ]


MIDDLE.add("washing-up", 340, 800, put([crockery(0, 500, 17, CHINA, BLUE)], 0, 0, 1.6))


@MIDDLE.piece(520, 700)
def bitten_cake() -> Drawing:
    def tier(y: int, half: int, colour: str) -> Drawing:
        mouthful = "a30 30 0 0 0 26 44a30 30 0 0 0 30 40a26 26 0 0 0 34 24"
        bitten = f"M{-half} {y}H{half - 90}{mouthful}v32H{-half}Z"
        return [
            path(bitten, colour),
            marks(
                frill(-half, y, half // 20, 40, 14, CREAM), rect(-half, y + 100, 2 * half, 12, RED)
            ),
        ]

    return [
        path("M-24 520H24L40 670L130 700H-130L-40 670Z", CHINA),
        *tier(370, 220, OAK),
        *tier(230, 160, PINK),
        *tier(90, 100, YELLOW),
        line("M-40 60Q-36 20 -10 8", GREEN, 6) + circle(-42, 68, 26, RED),
        bar(508, 510, 24, CHINA, 12),
    ]


@MIDDLE.piece(460, 760)
def candelabra() -> Drawing:
    arms = line("M-140 260Q-140 400 0 390Q140 400 140 260M0 210V720", BRASS, 22)
    cups = "".join(
        rect(x - 34, y, 68, 22, BRASS, 8) for x, y in ((-140, 250), (0, 200), (140, 250))
    )
    return [
        arms + ellipse(0, 480, 36, 50, BRASS) + path("M-110 760Q0 640 110 760Z", BRASS),
        *candle(-140, 250, 120),
        *candle(0, 200, 100),
        *candle(140, 250, 70),
        cups,
    ]


@MIDDLE.piece(420, 640)
def sundae() -> Drawing:
    return [
        place(rect(0, 0, 34, 200, WOOD, 4), x=110, y=16, turn=20),
        circle(-80, 230, 84, PINK),
        circle(80, 230, 84, GREEN),
        circle(0, 140, 86, CREAM),
        circle(0, 42, 24, RED),
        path("M-190 260H190Q160 450 22 480V590L120 640H-120L-22 590V480Q-160 450 -190 260Z", BLUE),
        marks(both(line("M110 290Q90 400 30 440", paler(BLUE), 12))),
    ]


@INLAYS.piece(168, 112, "fixed")
def bite() -> Drawing:
    teeth = each(
        range(-2, 3),
        lambda n: (
            circle(n * 28, 34 + n * n * 4, 20, DARK) + circle(n * 28, 78 - n * n * 4, 20, DARK)
        ),
    )
    return [teeth + ellipse(0, 56, 60, 26, DARK)]


INLAYS.add(
    "pips",
    112,
    112,
    [each(range(0, 360, 72), lambda a: leaf(*polar(0, 56, 50, a), 36, a + 180, DARK, 40))],
    "fixed",
)
INLAYS.add(
    "kiwi",
    112,
    112,
    [
        circle(0, 56, 52, OAK),
        marks(circle(0, 56, 46, RIND), around(0, 56, 26, 12, 3.5, DARK), circle(0, 56, 16, CREAM)),
    ],
    "fixed",
)

WALLS = backcloth(1120, dining_room()), above(WINE)
DECOR = Decor("banquet", "#24123c", "#a078b8", "#f4e4ec", WALLS, (PROPS, MIDDLE, INLAYS), GROUND)
