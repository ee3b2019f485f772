"""Fridge Magnets: up a coral door, through the lit shelves behind it, and into the freezer."""

from random import Random

from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.fittings import slab
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    around,
    bracketed,
    edging,
    face,
    frill,
    ring,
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
    glow,
    heart,
    leaf,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.rooms.vistas import graded
from assets.source.svg import circle, ellipse, line, path, place, rect

MINT, CHROME, SNOW, NAVY = "#70d098", "#e4ecf4", "#f0faff", "#384878"


def enamel(chance: Random) -> str:
    rivet = circle(28, 29, 4.5, darker(MINT, 0.2)) + circle(28, 27, 4, paler(MINT, 0.6))
    sheen = rect(0, 12, 56, 2, paler(MINT, 0.16)) + rect(0, 42, 56, 2, darker(MINT, 0.07))
    return rect(0, 0, 56, 56, MINT) + sheen + rivet * (chance.random() < 0.3)


def chrome(chance: Random) -> str:
    return edging(CHROME, "#98a8c4") + circle(28, 12, 2.6, "#8898b8")


def grille(chance: Random) -> str:
    slots = each((5, 19, 33, 47), lambda x: rect(x, 17, 5, 22, NAVY, 2))
    return rect(0, 10, 56, 36, CHROME) + slots


GROUND = Ground(enamel, chrome, 23, CHROME, "#d0ffdc", "#185858", grille, bracketed(CHROME, RED))


def racks() -> Drawing:
    """The back of the fridge, 840 square: two wire shelves of jars and bottles."""
    ribs = each(range(-420, 420, 60), lambda x: rect(x + 10, 0, 40, 840, "#3a5868"))
    chance, stock = Random(3), ""
    for y in (380, 800):
        for x in range(-350, 420, 140):
            colour, tall = (
                chance.choice(("#5c6478", "#487470", "#687068")),
                chance.randint(110, 190),
            )
            neck = chance.choice((34, 84))
            jar = bar(-tall, 100, tall, colour, 22) + bar(-tall - 2000 / neck, neck, 70, colour, 8)
            label = bar(-tall * 0.7, 72, tall * 0.45, paler(colour, 0.1), 10)
            stock += place(jar, label, x=x, y=y)
        stock += bar(y, 840, 10, "#648898") + bar(y + 26, 840, 6, "#547888")
        stock += "".join(rect(x, y, 5, 30, "#547888") for x in range(-410, 420, 30))
    return [lit(bar(0, 840, 840, "#34505f"), ribs, stock)]


def door() -> Drawing:
    """560 by 2240, with the shine of its paint and the ghosts of old stickers."""
    shine = rect(-200, 0, 70, 2240, "#ffffff", opacity=0.045)
    shine += rect(-110, 0, 18, 2240, "#ffffff", opacity=0.045)
    stickers = "".join(
        (star, heart)[n % 2](n * 210 % 460 - 230, 70 + n * 140, 20, "#a85468") for n in range(16)
    )
    return [graded((0, "#9c4058"), (2240, "#742c50"), width=560, height=2240), lit(shine, stickers)]


def snowflake(x: float, y: float, r: float, colour: str) -> str:
    arm = line("M0 0V-50M-13 -42L0 -29L13 -42", colour, 6)
    return each(range(0, 360, 60), lambda turn: place(arm, x=x, y=y, turn=turn, scale=r / 50))


def frost() -> Drawing:
    """The freezer's back, 560 by 3220, with a snowdrift behind each of its floors."""
    chance = Random(6)
    flakes = "".join(
        snowflake(n * 215 % 480 - 240, 60 + n * 105, chance.uniform(14, 36), "#4868c0")
        for n in range(30)
    )
    drifts = "".join(
        path(f"M-280 {y - up}q140 {-swell} 280 0t280 0V{y + 90}H-280Z", colour)
        for y in (1120, 2128, 3136)
        for up, swell, colour in ((230, 110, "#3c5cb0"), (120, -80, "#4c74c4"))
    )
    shades = (0, "#40308c"), (1100, "#283c90"), (3220, "#203878")
    return [graded(*shades, width=560, height=3220), lit(wrapped(560, flakes), drifts)]


PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")
INLAYS, SOLIDS = Catalogue("inlay"), Catalogue("solid")

LETTERS = {
    "u": (RED, "M-34 44V92a34 34 0 0 0 68 0V44"),
    "p": (BLUE, "M-26 126V44H4a25 25 0 0 1 0 52H-26"),
    "m": (VIOLET, "M-40 126V44L0 98L40 44V126"),
    "y": (ORANGE, "M-34 44L0 88L34 44M0 88V126"),
}
for letter, (plastic, strokes) in LETTERS.items():
    tile = [slab(168, 168, plastic, 16), line(strokes, CREAM, 22)]
    SOLIDS.add(f"letter-{letter}", 168, 168, tile, "fixed")
SOLIDS.add(
    "letter-heart", 168, 168, [slab(168, 168, PINK, 16), marks(heart(0, 86, 58, RED))], "fixed"
)


def cow(y: float, scale: float) -> list[str]:
    head = both(leaf(34, -22, 40, 70, CREAM), leaf(20, -36, 26, 14, YELLOW))
    head += ellipse(0, 0, 42, 46, CREAM) + ellipse(-20, -18, 18, 20, STEEL)
    muzzle = ellipse(0, 26, 38, 24, PINK) + both(circle(13, 26, 4, DARK), circle(17, -10, 5, DARK))
    return [place(head, y=y, scale=scale), place(muzzle, y=y, scale=scale)]


@SOLIDS.piece(224, 560)
def milk() -> Drawing:
    return [
        slab(224, 560, CREAM),
        marks(bar(4, 216, 70, BLUE), frill(-108, 70, 4, 54, 14, BLUE), bar(430, 216, 126, GREEN)),
        marks(circle(0, 280, 94, BLUE), *cow(282, 1.3)),
        marks(each((-60, 0, 60), lambda x: around(x, 490, 13, 5, 9, CREAM))),
    ]


@SOLIDS.piece(224, 168, "fixed")
def butter() -> Drawing:
    return [
        slab(224, 168, YELLOW),
        marks(both(rect(78, 4, 12, 160, RED)), ellipse(0, 84, 66, 60, BLUE), *cow(86, 0.8)),
    ]


def horseshoe(colour: str) -> Drawing:
    """100 square."""
    return [line("M-28 84V46a28 28 0 0 1 56 0V84", colour, 26), marks(bar(72, 100, 28, CHROME))]


def note(sketch: str) -> Drawing:
    """A crayon drawing under a magnet, 280 by 330."""
    return [bar(26, 256, 296, CREAM, 4), marks(sketch), circle(0, 28, 22, RED)]


SKETCHES = {
    "robot": line("M-44 90h88v70h-88ZM-32 172h64v70h-64ZM0 90V68", BLUE, 9)
    + both(line("M18 244V290M34 190L84 150M20 116v6", BLUE, 9))
    + line("M-16 140q16 12 32 0", RED, 7)
    + heart(0, 206, 16, RED),
    "house": line("M-80 280V180H50V280M-30 280V226h32V280", VIOLET, 9)
    + line("M-98 184L-15 110L68 184Z", RED, 9)
    + spokes(82, 92, 36, 9, ORANGE, 6)
    + circle(82, 92, 19, YELLOW)
    + line("M-112 292l30 -8l30 10l40 -10l40 10l40 -10l40 8", GREEN, 9),
    "cat": ring(0, 180, 70, ORANGE, 10)
    + both(line("M20 112L64 76L64 150M44 196L108 184M44 208L104 224", ORANGE, 8))
    + both(circle(26, 166, 8, GREEN), line("M0 198q10 24 26 10", RED, 6)),
}
for subject, sketch in SKETCHES.items():
    PROPS.add(f"{subject}-drawing", 280, 330, note(sketch), "hangs", poke="swing", sound="rustle")

MAGNETS: dict[str, Drawing] = {
    "horseshoe": horseshoe(BLUE),
    "flower": [around(0, 50, 28, 6, 19, CREAM), circle(0, 50, 22, YELLOW), face(0, 50, 0.36)],
    "star": [star(0, 54, 48, YELLOW), face(0, 54, 0.38)],
    "fish": [
        path("M14 50L48 24V76Z", ORANGE) + ellipse(-10, 50, 38, 28, ORANGE),
        marks(circle(-26, 44, 5, DARK), line("M2 30q12 20 0 40", CREAM, 7)),
    ],
}
for shape, magnet in MAGNETS.items():
    PROPS.add(f"{shape}-magnet", 100, 100, magnet, "fixed", poke="spin", sound="clink")


@PROPS.piece(130, 130, poke="squash", sound="squeak")
def tomato() -> Drawing:
    stalk = each((-80, -30, 30, 80), lambda turn: leaf(0, 34, 34, turn, GREEN))
    return [ellipse(0, 78, 60, 50, RED), stalk, face(0, 82, 0.8)]


@PROPS.piece(280, 130, poke="hop", sound="chirp")
def eggs() -> Drawing:
    places = (-86, 0, 86)
    return [
        each(places, lambda x: ellipse(x, 58, 38, 52, CREAM)),
        *(face(x, 52, 0.55, awake=x == 0) for x in places),
        frill(-129, 84, 3, 86, 10, BLUE),
    ]


@PROPS.piece(260, 100, poke="hop", sound="pluck")
def peas() -> Drawing:
    places = (-66, 0, 66)
    return [
        each(places, lambda x: circle(x, 42, 33, paler(GREEN, 0.2))),
        *(face(x, 38, 0.5) for x in places),
        path("M-126 36Q0 92 126 36Q90 98 0 98T-126 36Z", LEAF),
    ]


@MIDDLE.piece(520, 640)
def vegetables() -> Drawing:
    florets = around(-110, 290, 84, 8, 56, GREEN) + circle(-110, 290, 90, GREEN)
    return [
        each((-24, 0, 24), lambda turn: leaf(130, 190, 180, turn, GREEN, 20)),
        path("M50 220Q130 130 210 220L140 636H120Z", ORANGE),
        face(130, 260, 1.1),
        path("M-170 360H-50L-66 640H-154Z", paler(GREEN, 0.4)),
        florets,
        face(-110, 300, 1.5, awake=False),
    ]


@MIDDLE.piece(620, 340)
def melon() -> Drawing:
    pips = each((-210, -140, 140, 210), lambda x: leaf(x, 220 - abs(x) / 2, 34, -x / 6, DARK))
    return [
        path("M-304 30a304 304 0 0 0 608 0Z", GREEN),
        marks(path("M-278 30a278 278 0 0 0 556 0Z", CREAM)),
        marks(path("M-260 30a260 260 0 0 0 520 0Z", RED), pips),
        face(0, 140, 1.9),
    ]


@MIDDLE.piece(460, 680)
def sauces() -> Drawing:
    parts: Drawing = []
    for x, y, colour in ((-110, 0, RED), (110, 130, YELLOW)):
        bottle: Drawing = [
            path("M-8 4H8L30 100H-30Z", CREAM) + bar(90, 110, 50, CREAM, 10),
            bar(134, 190, 546 - y, colour, 50),
            marks(ellipse(0, 300, 76, 90, CREAM)),
            face(0, 300, 1.2),
        ]
        parts = [*parts, *put(bottle, x, y)]
    return parts


@PROPS.piece(440, 440, "hangs", poke="swing", sound="clink", light="#fff0b0", light_radius=420)
def fridge_light() -> Drawing:
    return [
        glow(0, 220, 216, FLAME, 0.7),
        bar(0, 150, 40, CHROME, 10) + bar(30, 84, 90, STEEL, 8),
        lit(circle(0, 220, 92, FLAME), bar(112, 76, 50, FLAME, 10)),
        face(0, 226, 1.4),
    ]


@PROPS.piece(150, 180, poke="hop", sound="quack", throws="sparkles")
def penguin() -> Drawing:
    return [
        both(ellipse(24, 171, 22, 8, ORANGE), leaf(44, 84, 60, 152, NAVY)),
        ellipse(0, 104, 52, 68, NAVY),
        marks(ellipse(0, 126, 36, 44, SNOW), both(circle(16, 74, 19, SNOW))),
        marks(both(circle(15, 72, 5, DARK)), path("M-11 82H11L0 96Z", ORANGE)),
        path("M-38 54Q0 -4 38 54Z", RED) + circle(0, 18, 12, SNOW),
    ]


@PROPS.piece(100, 240, poke="swing", sound="chime", throws="drops")
def lolly() -> Drawing:
    return [
        bar(160, 18, 80, WOOD, 8),
        path("M-42 176V48a42 42 0 0 1 84 0V176Z", RED),
        marks(bar(66, 90, 56, YELLOW), bar(122, 90, 60, GREEN)),
        face(0, 92, 0.6),
    ]


@PROPS.piece(280, 130, "hangs", poke="stay", sound="chime", throws="sparkles")
def icicles() -> Drawing:
    lengths = (60, 110, 76, 126, 54, 96, 66)
    return [
        "".join(path(f"M{n * 38 - 133} -6h38l-19 {long}Z", SNOW) for n, long in enumerate(lengths))
    ]


@PROPS.piece(380, 520, poke="squash", sound="puff", throws="sparkles")
def snowman() -> Drawing:
    return [
        both(line("M90 290L174 220M146 244l34 8", OAK, 10)),
        ellipse(0, 400, 140, 120, SNOW),
        circle(0, 220, 92, SNOW),
        face(0, 216, 1.4),
        path("M-4 212L66 226L-4 234Z", ORANGE),
        line("M-70 296Q0 330 70 296M44 312l14 76", RED, 28),
        marks(each((380, 424, 468), lambda y: circle(0, y, 12, GREEN))),
        path("M-62 150L0 6L62 150Z", WOOD),
    ]


@PROPS.piece(620, 760)
def sundae() -> Drawing:
    parts: Drawing = [place(rect(-26, -260, 52, 260, WOOD, 6), x=110, y=300, turn=26)]
    for x, y, colour in ((0, 220, PINK), (-130, 370, paler(GREEN)), (130, 370, CREAM)):
        parts = [*parts, circle(x, y, 128, colour), face(x, y - 6, 1.5, awake=x <= 0)]
    return [
        *parts,
        line("M0 50q6 -34 36 -42", LEAF, 7) + circle(0, 72, 36, RED),
        bar(600, 60, 140, BLUE) + bar(724, 280, 36, BLUE, 16),
        path("M-296 430H296Q270 640 0 640T-296 430Z", BLUE),
        frill(-296, 426, 8, 74, 8, SNOW),
    ]


INLAYS.add("badge", 112, 56, [bar(8, 104, 40, CHROME, 20), marks(star(0, 29, 16, RED))], "fixed")
INLAYS.add(
    "thermostat",
    112,
    112,
    [circle(0, 56, 50, CHROME), marks(circle(0, 56, 40, BLUE), snowflake(0, 56, 30, SNOW))],
    "fixed",
)

DECOR = Decor(
    "fridge",
    "#243858",
    "#b0d0e0",
    "#ffffff",
    [
        Wall("racks", 840, 840, racks()),
        Wall("door", 560, 2240, door()),
        Wall("frost", 560, 3220, frost()),
    ],
    (PROPS, MIDDLE, INLAYS, SOLIDS),
    GROUND,
)
