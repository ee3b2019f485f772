"""The Toy Train: a model railway, with felt hills under a painted sky."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.fittings import dial
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    arch,
    around,
    backcloth,
    bracketed,
    bricks,
    dusk,
    face,
    frill,
    ring,
    sky,
    spokes,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    CREAM,
    DARK,
    FLAME,
    GREEN,
    LEAF,
    OAK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WOOD,
    YELLOW,
    bar,
    both,
    darker,
    each,
    leaf,
    lit,
    marks,
    paler,
    put,
)
from assets.source.rooms.playroom import props
from assets.source.rooms.playroom.rolling_stock import STOCK
from assets.source.rooms.sky import cloud, stars
from assets.source.svg import circle, ellipse, line, outline, path, place, rect

CORK, BAIZE, IRON = "#c89868", "#b4e878", "#8898b8"


def cork(chance: Random) -> str:
    svg = rect(0, 0, 56, 56, CORK)
    for _ in range(chance.randint(1, 3)):
        x, y, r = chance.uniform(11, 45), chance.uniform(10, 46), chance.uniform(3, 9)
        svg += ellipse(x, y + 2, r, r * 0.7, darker(CORK, 0.2))
        svg += ellipse(x, y, r, r * 0.7, paler(CORK, 0.2))
    return svg


def baize(chance: Random) -> str:
    pinked = "M-7 -8V23" + "l7 0l7 10l7 -10l7 10l7 -10l7 10l7 -10l7 10l7 -10h7V-8Z"
    daisy = around(chance.uniform(10, 46), 15, 3, 5, 2, "#ffffff") * (chance.random() < 0.3)
    top = rect(0, 0, 56, 20, BAIZE) + rect(0, 4, 56, 4, "#e4ffb0")
    return path(pinked, "#70c060", **outline(3)) + top + daisy


def retaining_wall(chance: Random) -> str:
    return rect(0, 8, 56, 40, "#f0d8b0") + bricks(0, 8, 2, 2, (28, 20), "#d86850")


GROUND = Ground(
    cork, baize, 23, BAIZE, "#f0cc98", "#4c3438", retaining_wall, bracketed("#ffe8b0", RED)
)


def fir(x: float, y: float, tall: float, colour: str) -> str:
    d = "M-5 0V-14H-32L-14 -44H-24L-9 -70H-16L0 -100L16 -70H9L24 -44H14L32 -14H5V0Z"
    return place(path(d, colour), x=x, y=y, scale=tall / 100)


def landscape() -> Drawing:
    peaks = ((-620, 440), (-300, 520), (60, 400), (420, 500), (700, 540))
    mountains = "".join(path(f"M{x - 380} 860L{x} {y}L{x + 380} 860Z", "#34709c") for x, y in peaks)
    snow = "".join(
        path(f"M{x} {y}l62 66l-36 -10l-22 26l-24 -26l-42 10Z", "#6ca4c0") for x, y in peaks
    )
    hung = ((-700, 330, 2), (-220, 400, 1.5), (260, 290, 2.2), (620, 390, 1.4))
    clouds = "".join(
        line(f"M{x} -120V{y - 40}", "#3c6ca0", 2) + cloud(x, y, size, "#4c84b4")
        for x, y, size in hung
    )
    hills = "M-840 800Q-630 660 -420 780T0 790T420 770T840 800V1160H-840Z"
    piers = each(
        range(-840, 840, 120),
        lambda x: path(f"M{x} 730h120V960h-16V800a44 44 0 0 0 -88 0V960h-16Z", "#2c5880"),
    )
    chance = Random(2)
    firs = each(range(-840, 840, 56), lambda x: fir(x, 950, chance.uniform(50, 130), "#1a4c60"))
    return [
        sky(1680, "#16285c", "#214886", "#3878ac", "#58a4b8", "#58a4b8"),
        lit(stars(-830, 10, 1660, 440, 70, 5), wrapped(1680, mountains, snow), clouds),
        lit(path(hills, "#2c7484"), piers, bar(724, 1680, 10, "#3c6c94")),
        lit(wrapped(1680, firs), bar(930, 1680, 230, "#1a4c60")),
        dusk(1680, "#0a1830"),
    ]


PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")
ON_WALL, INLAYS = Catalogue("wall"), Catalogue("inlay")


@PROPS.piece(760, 600)
def station() -> Drawing:
    panes = (-250, -140, 140, 250)
    return [
        bar(300, 640, 300, "#f0b880"),
        path("M-360 310L-290 190H290L360 310Z", RED),
        marks(each((220, 250, 280), lambda y: bar(y, 720, 4, darker(RED)))),
        bar(130, 170, 470, CREAM),
        path("M-116 140L0 8L116 140Z", BLUE),
        *dial(0, 220, 62, BLUE),
        each(panes, lambda x: path(arch(x, 540, 80, 130), CREAM)),
        lit(each(panes, lambda x: path(arch(x, 532, 62, 114), "#e8b468"))),
        each(panes, lambda x: line(f"M{x} 420V532M{x - 30} 470h60", CREAM, 5)),
        lit(path(arch(0, 600, 100, 180), "#c88850")),
        both(rect(330, 370, 12, 230, GREEN)),
        frill(-368, 336, 16, 46, 26, GREEN, CREAM),
    ]


@PROPS.piece(224, 224, "fixed")
def trestle() -> Drawing:
    """It joins copies of itself, side by side or one under another."""
    return [
        line("M-112 0L112 224M112 0L-112 224", darker(OAK, 0.4), 7),
        both(rect(104, -9, 16, 242, darker(OAK, 0.25))),
    ]


@PROPS.piece(224, 26, "fixed")
def track() -> Drawing:
    return [
        each(range(-98, 112, 28), lambda x: rect(x - 9, 7, 18, 15, WOOD, 3)),
        bar(0, 260, 8, STEEL),
    ]


@PROPS.piece(700, 800)
def big_wheel() -> Drawing:
    """Its cars go round the rim, whose middle is 350 down."""
    return [
        spokes(0, 350, 308, 16, CREAM, 5) + ring(0, 350, 190, PINK, 8),
        ring(0, 350, 308, RED, 18),
        lit(around(0, 350, 308, 32, 5, FLAME)),
        both(line("M0 350L190 796", BLUE, 24)),
    ]


PROPS.add(
    "hub",
    150,
    150,
    [around(0, 75, 52, 10, 20, ORANGE), circle(0, 75, 50, YELLOW), face(0, 75, 0.8)],
    "fixed",
    motion="sway",
    motion_size=14,
    light="#ffd98c",
)


def signal(turn: float, lamp: str) -> Drawing:
    arm: Drawing = [rect(-10, -11, 84, 22, RED, 5), marks(rect(48, -11, 10, 22, CREAM))]
    return [
        bar(50, 12, 190, CREAM, 4) + bar(226, 40, 14, CREAM, 4),
        *put(arm, 0, 76, turn=turn),
        circle(0, 120, 18, IRON),
        lit(circle(0, 120, 11, lamp)),
    ]


PROPS.add(
    "signal",
    160,
    240,
    signal(0, "#ff7060"),
    frames=[signal(-48, "#90f090")],
    poke="switch",
    sound="toot",
    light="#b0ffb0",
    light_at="80,120",
)
PROPS.add("fir", 110, 160, [fir(0, 160, 156, GREEN)], poke="part", sound="rustle", throws="leaves")


@PROPS.piece(120, 90, poke="hop", sound="squeak")
def sheep() -> Drawing:
    return [
        line("M-24 60V86M14 60V86", IRON, 8),
        around(-6, 42, 24, 9, 15, CREAM) + circle(-6, 42, 24, CREAM),
        ellipse(36, 36, 19, 15, IRON) + leaf(28, 28, 22, -70, IRON),
        marks(circle(41, 33, 3, DARK)),
    ]


@MIDDLE.piece(300, 520)
def windmill() -> Drawing:
    """Its sails turn about (0, 110)."""
    return [
        path("M-50 120H50L100 520H-100Z", CREAM),
        marks(bar(330, 260, 40, RED)),
        path(arch(0, 130, 124, 70), RED),
        lit(path(arch(0, 290, 40, 60), "#d8a860")),
    ]


SAIL = rect(-4, -164, 8, 164, WOOD) + rect(4, -164, 44, 116, YELLOW, 4)
MIDDLE.add(
    "sails",
    350,
    350,
    [
        each((45, 135, 225, 315), lambda turn: place(SAIL, y=175, turn=turn)),
        circle(0, 175, 14, RED),
    ],
    "fixed",
    motion="spin",
    motion_seconds=14,
)
MIDDLE.add(
    "wood", 480, 440, [fir(-130, 440, 330, LEAF), fir(140, 440, 290, LEAF), fir(0, 440, 436, GREEN)]
)


@MIDDLE.piece(520, 400)
def village() -> Drawing:
    houses = ((-160, 190, PINK, VIOLET), (160, 210, YELLOW, BLUE), (0, 120, CREAM, RED))
    return [
        part
        for x, y, wall, roof in houses
        for part in (
            rect(x - 76, y, 152, 400 - y, wall),
            path(f"M{x - 96} {y + 6}L{x} {y - 100}L{x + 96} {y + 6}Z", roof),
            lit(*(rect(x + u, y + 36, 32, 44, "#d8a860", 5) for u in (-46, 14))),
        )
    ]


@MIDDLE.piece(240, 340, "fixed", motion="bob", motion_size=18, motion_seconds=6)
def hot_air_balloon() -> Drawing:
    return [
        both(line("M34 230L26 300", CREAM, 3)),
        path("M-34 236C-210 80 -70 4 0 4S210 80 34 236Z", RED),
        marks(
            path("M-20 236C-110 80 -50 4 0 4S110 80 20 236Z", YELLOW), ellipse(0, 120, 24, 116, RED)
        ),
        lit(leaf(0, 262, 26, 0, FLAME, 44)),
        *put(props.teddy(), 0, 264, 0.26),
        bar(298, 68, 40, WOOD, 8),
    ]


ON_WALL.add(
    "far-train",
    216,
    78,
    put(props.train(), 0, 0, 0.6),
    "fixed",
    motion="travel",
    motion_size=1500,
    motion_seconds=22,
)
INLAYS.add(
    "culvert",
    112,
    112,
    [path(arch(0, 108, 104, 100), "#d86850"), marks(path(arch(0, 108, 72, 82), DARK))],
    "fixed",
)

DECOR = Decor(
    "railway",
    "#10284c",
    "#5c9cbc",
    "#fff8f0",
    [backcloth(1680, landscape())],
    (PROPS, MIDDLE, ON_WALL, INLAYS, STOCK),
    GROUND,
)
