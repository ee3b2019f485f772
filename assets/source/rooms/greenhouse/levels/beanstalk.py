"""The Beanstalk: it bursts through the roof, and climbs past the clouds to a giant's castle."""

from math import pi, sin

from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.greenhouse.plants import LIME, veined
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BRASS,
    CREAM,
    DARK,
    FLAME,
    GREEN,
    LEAF,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    WARM,
    WOOD,
    YELLOW,
    bar,
    both,
    darker,
    each,
    lit,
    marks,
    paler,
    polar,
    put,
)
from assets.source.rooms.sky import stars
from assets.source.rooms.vistas import above, billow, graded
from assets.source.svg import circle, ellipse, group, line, path, place, rect

HEIGHT, TURN = 2560, 840
"""Of the sky, and of one twist of the stalk."""
IRON, STALK = "#143c4c", "#58c060"

SKY: Drawing = [
    graded(
        (0, "#2c2c80"),
        (700, "#3c54b0"),
        (1500, "#2868a8"),
        (2100, "#287c88"),
        (HEIGHT, "#3c9478"),
        width=560,
        height=HEIGHT,
    ),
    lit(group(stars(-270, 10, 540, 1900, 70, 6), opacity=0.6)),
]

PROPS, MIDDLE, FAR = Catalogue("prop"), Catalogue("middle"), Catalogue("far")


def strand(phase: float, start: int, end: int) -> str:
    points = (f"{74 * sin(2 * pi * (y / TURN + phase)):.1f} {y}" for y in range(start, end + 1, 10))
    return "M" + "L".join(points)


def tendril(x: float, y: float, r: float, way: int, width: float) -> str:
    """A shoot that leaves (x, y) sideways and curls up."""
    coil = (polar(r * 1.5, -r, r * (1 - n / 46), 180 - n * 15) for n in range(38))
    d = "M0 0" + "".join(f"L{u:.1f} {v:.1f}" for u, v in coil)
    return group(line(d, LIME, width), transform=f"translate({x} {y}) scale({way} 1)")


def pod(x: float, y: float, length: float, turn: float) -> Drawing:
    peas = each((26, 43, 60, 76), lambda v: circle(0, v, 8.5, "#d8f490"))
    shell: Drawing = [
        path("M0 0C-26 20 -22 76 4 100C22 70 24 20 0 0Z", LIME),
        marks(ellipse(0, 51, 11, 38, LEAF), peas),
    ]
    return put(shell, x, y, length / 100, turn)


@PROPS.piece(760, TURN, "stacks")
def stalk() -> Drawing:
    def stem(phase: float, colour: str, start: int = -80, end: int = TURN + 80) -> Drawing:
        d = strand(phase, start, end)
        return [line(d, colour, 92), marks(place(line(d, paler(colour, 0.22), 10), x=-20))]

    return [
        *veined(-70, 330, 320, -52, LEAF, 52),
        *veined(70, 740, 320, 52, LEAF, 52),
        tendril(80, 250, 66, 1, 12),
        tendril(-80, 690, 58, -1, 12),
        *stem(0.5, darker(STALK, 0.25)),
        *stem(0, STALK),
        *pod(120, 290, 170, -16),
        *pod(-130, 360, 140, 14),
    ]


@PROPS.piece(760, 620)
def stalk_tip() -> Drawing:
    """It stands on a stalk."""
    return [
        *veined(-40, 500, 250, -56, LEAF, 52),
        *veined(50, 400, 210, 50, GREEN, 52),
        path(
            "M-52 620C-20 560 40 500 30 420C20 340 -30 320 -20 250L2 254"
            "C0 310 110 340 112 440C112 520 76 570 52 620Z",
            darker(STALK, 0.25),
        ),
        path(
            "M-52 620C-80 570 -116 500 -104 410C-90 300 10 270 20 170L38 172"
            "C44 290 -30 330 -30 420C-30 500 20 560 52 620Z",
            STALK,
        ),
        place(tendril(0, 0, 56, 1, 17), x=29, y=176, turn=-80),
    ]


PROPS.add(
    "pod",
    90,
    190,
    [bar(0, 5, 44, LEAF), *pod(0, 36, 150, 0)],
    "hangs",
    motion="sway",
    poke="swing",
    sound="pluck",
    throws="leaves",
)


@PROPS.piece(130, 170, motion="sway", poke="squash", sound="boing", throws="leaves")
def sprout() -> Drawing:
    return [
        line("M0 160Q-14 110 0 70", LIME, 8),
        *veined(0, 74, 70, -56, GREEN, 50),
        *veined(0, 74, 76, 44, LIME, 50),
        path("M-34 170C-50 140 -20 128 0 142C20 128 50 140 34 170Z", PINK),
    ]


@PROPS.piece(150, 220, poke="squash", poke_size=0.4, sound="pluck", throws="notes")
def harp() -> Drawing:
    return [
        each(range(4), lambda n: line(f"M{-30 + n * 20} {36 + n * 8}V{190 - n * 32}", CREAM, 2.5)),
        line("M-52 210V24C-20 0 10 70 60 52L-40 206", YELLOW, 15),
        circle(-52, 18, 14, YELLOW) + rect(-70, 204, 76, 16, BRASS, 6),
    ]


@PROPS.piece(190, 190, motion="breathe", poke="hop", sound="quack", throws="feathers")
def goose() -> Drawing:
    return [
        path("M-50 34L-84 46L-50 56Z", ORANGE),
        path(
            "M-56 44a24 24 0 0 1 48 -4C-6 70 -26 90 -10 104C20 96 50 104 76 84"
            "C86 150 40 172 0 172C-70 172 -66 110 -42 70Q-56 62 -56 44Z",
            "#ffffff",
        ),
        path("M-6 122Q30 112 56 114C48 156 0 156 -6 122Z", CREAM),
        marks(circle(-38, 38, 4, DARK)),
        path("M-70 160H76Q60 190 40 190H-36Q-58 190 -70 160Z", WOOD),
        lit(ellipse(64, 166, 18, 23, "#f0c040"), ellipse(58, 158, 5, 8, FLAME)),
    ]


def tower(x: float, top: float, width: float, roof: str) -> Drawing:
    half = width / 2
    return [
        rect(x - half, top, width, 600 - top, "#e8e0ff"),
        line(f"M{x} {top - width * 1.2}v-40", CREAM, 3)
        + path(f"M{x} {top - width * 1.2 - 40}l40 11l-40 11Z", YELLOW),
        path(
            f"M{x - half - 14} {top + 4}"
            f"Q{x - half / 3} {top - half} {x} {top - width * 1.3}"
            f"Q{x + half / 3} {top - half} {x + half + 14} {top + 4}Z",
            roof,
        ),
        lit(rect(x - 11, top + 34, 22, 42, FLAME, 11), rect(x - 8, top + 120, 16, 30, WARM, 8)),
    ]


@PROPS.piece(900, 720, "fixed")
def castle() -> Drawing:
    battlements = each(range(-220, 200, 48), lambda x: rect(x + 10, 410, 28, 30, "#d0c4f4"))
    return [
        *tower(-116, 280, 76, VIOLET),
        *tower(124, 250, 76, VIOLET),
        *tower(0, 196, 116, RED),
        battlements + bar(434, 460, 170, "#d0c4f4"),
        *tower(-240, 380, 90, RED),
        *tower(240, 380, 90, RED),
        lit(
            path("M-46 600V520a46 46 0 0 1 92 0V600Z", "#f0b860"),
            both(rect(110, 480, 22, 38, FLAME, 11)),
        ),
        lit(
            billow(-220, 690, 440, "#7c88d4", "#b4bcf0", 1),
            billow(230, 690, 420, "#7c88d4", "#b4bcf0", 2),
        ),
        lit(billow(0, 716, 420, "#8894dc", "#c0c8f4", 3)),
    ]


MIDDLE.add(
    "cloud",
    640,
    280,
    [lit(billow(0, 276, 620, "#4c78c0", "#80a4dc", 7))],
    "fixed",
    motion="drift",
    motion_size=60,
    motion_seconds=16,
)
FAR.add(
    "far-cloud",
    420,
    190,
    [lit(billow(0, 186, 400, "#3c68b4", "#5c88cc", 8))],
    "fixed",
    motion="drift",
    motion_size=50,
    motion_seconds=22,
)


@FAR.piece(1200, 1500)
def glasshouse() -> Drawing:
    """The left half of the dome, broken at the top where the stalk went through."""
    outline = (
        "M-596 1500V900C-596 480 -200 200 250 150L330 250L280 300L420 380L380 450L600 520V1500Z"
    )
    ribs = (
        "M-300 1500V900C-300 560 0 280 290 200M0 1500V900C0 620 160 420 330 326"
        "M300 1500V900C300 700 370 560 450 472"
    )
    rings = "M-596 900H600M-596 1200H600M-520 620Q0 700 600 700M-270 350Q50 440 380 450"
    curls = each(
        (-448, -150, 150, 450), lambda x: line(f"M{x - 148} 1080a148 148 0 0 1 296 0", IRON, 7)
    )
    return [
        lit(path(outline, "#58c8a0", opacity=0.2)),
        lit(
            line("M-596 1500V900C-596 480 -200 200 250 150", IRON, 16),
            line(ribs + rings, IRON, 10),
            curls,
        ),
        lit(
            line("M250 150L330 250L280 300L420 380L380 450L600 520", "#78c8c0", 4),
            rect(595, 700, 5, 800, IRON),
        ),
    ]


DECOR = Decor(
    "beanstalk",
    "#10284c",
    "#68a0c0",
    "#e0ecf4",
    [Wall("sky", 560, HEIGHT, SKY), above("#2c2c80")],
    (PROPS, MIDDLE, FAR),
)
