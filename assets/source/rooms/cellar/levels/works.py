"""Full Steam: riveted plates and copper pipes, up to a choir of whistles."""

from random import Random

from assets.source.rooms.cellar.things import IRON, fire
from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.fittings import slab
from assets.source.rooms.model import Catalogue, Drawing, Ground, Part
from assets.source.rooms.patterns import arch, around, bracketed, bricks, edging, face, ring, spokes
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    DARK,
    GREEN,
    PINK,
    RED,
    STEEL,
    bar,
    both,
    darker,
    each,
    lit,
    marks,
    paler,
)
from assets.source.rooms.plumbing import gauge, handwheel, pipe
from assets.source.svg import circle, ellipse, line, path, place, rect

PLATE, STRIPE = "#50b8a0", "#ffd84c"


def plating(chance: Random) -> str:
    colour = chance.choice((PLATE, PLATE, "#48ac9c", "#5cc0a4"))
    rivets = "".join(circle(x, y, 2.8, "#c8f4dc") for x in (9, 47) for y in (9, 47))
    slots = each((21, 27, 33), lambda y: rect(17, y, 22, 3, "#287068", 1.5))
    plate = rect(0, 0, 56, 56, "#287068") + rect(1.5, 1.5, 53, 53, colour, 5)
    return plate + rivets + (slots if chance.random() < 0.15 else "")


def tread(chance: Random) -> str:
    studs = each((7, 21, 35, 49), lambda x: line(f"M{x - 3} 14l6 -4", "#d89850", 2.5))
    return edging("#ffd8a0", "#e8a860") + studs


def steam_main(chance: Random) -> str:
    collar = rect(20, 9, 16, 38, BRASS, 4) if chance.random() < 0.35 else ""
    return rect(0, 14, 56, 28, COPPER) + rect(0, 18, 56, 5, paler(COPPER, 0.5)) + collar


GROUND = Ground(
    plating, tread, 23, "#ffd8a0", "#c0f8e0", "#143440", steam_main, bracketed("#ffd8a0", COPPER)
)


def pipework() -> Drawing:
    """840 square, repeating both ways."""
    svg = bar(0, 840, 840, "#38243c") + bricks(
        -420, 0, 10, 20, (84, 42), "#402840", "#482c40", "#3c2840"
    )
    runs = (
        ("M-300 -20V200q0 50 50 50h60q50 0 50 50V520q0 50 -50 50h-60q-50 0 -50 50V860", 44),
        ("M250 -20V860", 70),
        ("M-440 720H-60q40 0 40 -40V140q0 -40 40 -40H100q40 0 40 40V680q0 40 40 40H440", 24),
    )
    for d, bore in runs:
        svg += line(d, "#2c1c34", bore + 10) + line(d, "#603844", bore)
        svg += place(line(d, "#74484c", bore / 5), x=-bore / 5)
    svg += each((120, 400, 680), lambda y: rect(204, y - 60, 92, 26, "#74484c", 8))
    svg += each((80, 740), lambda y: rect(-330, y, 60, 20, "#74484c", 6))
    return [lit(svg)]


PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")
INLAYS, SOLIDS = Catalogue("inlay"), Catalogue("solid")


def chevrons(y: float, width: int) -> Part:
    stripes = each(
        range(-width // 2 - 14, width // 2, 42),
        lambda x: path(f"M{x} {y + 30}l22 -30h20l-22 30Z", DARK),
    )
    return marks(bar(y, width, 30, STRIPE), stripes)


@SOLIDS.piece(168, 280)
def stamp() -> Drawing:
    """A piston that comes down, puffing out its cheeks."""
    return [
        slab(168, 280, RED, 10),
        chevrons(240, 168),
        each((4, 44), lambda y: bar(y, 160, 24, STEEL, 6)),
        circle(0, 154, 62, CREAM),
        face(0, 154, 1.15),
    ]


@SOLIDS.piece(224, 112)
def ram() -> Drawing:
    """A piston to ride on."""
    return [
        slab(224, 112, BLUE, 10),
        bar(4, 216, 22, CREAM, 6),
        marks(both(circle(88, 48, 6, CREAM), circle(88, 88, 6, CREAM))),
        face(0, 64, 1.05),
    ]


PROPS.add("rod", 40, 56, [lit(bar(0, 26, 56, "#686880"), rect(-8, 0, 6, 56, "#9090a4"))], "stacks")
PROPS.add("gland", 110, 44, [bar(2, 70, 30, BRASS, 6), bar(26, 106, 18, COPPER, 5)])


def singer(height: float, colour: str) -> Drawing:
    """A whistle in full voice, 130 across."""
    return [
        *pipe(f"M0 {height}V200", COPPER, 34, (0, height - 12, 0), (0, 232, 0)),
        circle(0, 18, 15, colour) + bar(26, 116, 180, colour, 44),
        face(0, 100, 1.05, awake=False),
        marks(ellipse(0, 134, 20, 27, DARK), ellipse(0, 148, 12, 9, RED), bar(176, 120, 9, CREAM)),
    ]


for note, (name, colour) in enumerate(
    (("bass", BRASS), ("tenor", BLUE), ("alto", PINK), ("treble", GREEN))
):
    height = 500 - 70 * note
    PROPS.add(
        name,
        130,
        height,
        singer(height, colour),
        poke="squash",
        poke_size=0.5,
        sound="note",
        note=1 + 2 * note,
        throws="steam",
    )


@MIDDLE.piece(720, 560, "fixed", light="#ff9a50", light_at="230,420")
def engine() -> Drawing:
    """A beam engine. Its flywheel turns about (200, 380)."""
    return [
        path("M20 560L50 90H90L120 560Z", IRON),
        line("M-130 60V220M250 110L220 380", STEEL, 16),
        line("M-140 56L260 110", RED, 36) + circle(70, 84, 34, RED),
        circle(70, 84, 14, BRASS),
        *pipe("M-230 280H-290q-30 0 -30 -30V120", COPPER, 30, (-320, 124, 0)),
        path(arch(-130, 540, 260, 360), COPPER),
        marks(rect(-260, 356, 260, 16, BRASS)),
        face(-130, 284, 1.8),
        lit(path(arch(-130, 510, 130, 116), "#48202c")),
        fire(-130, 508, 1.1, 1),
        bar(526, 700, 34, IRON, 8),
    ]


MIDDLE.add(
    "flywheel",
    300,
    300,
    [spokes(0, 150, 130, 6, GREEN, 20), ring(0, 150, 130, GREEN, 34), circle(0, 150, 32, BRASS)],
    "fixed",
    motion="spin",
    motion_seconds=4,
)


@MIDDLE.piece(560, 460, "fixed")
def dials() -> Drawing:
    return [
        *pipe(
            "M-190 450V180M0 450V120M190 450V220M-260 360H260",
            COPPER,
            30,
            (-96, 360, 90),
            (96, 360, 90),
            (-190, 440, 0),
            (0, 440, 0),
            (190, 440, 0),
        ),
        *gauge(-190, 170, 76, -50),
        *gauge(0, 104, 100, 96),
        *gauge(190, 210, 66, 20),
        *handwheel(0, 360, 62, RED),
    ]


@MIDDLE.piece(400, 520, "fixed")
def hot_tank() -> Drawing:
    """Tucked up in a quilted jacket."""
    quilting = each(
        range(-360, 200, 70), lambda x: line(f"M{x} 200l300 300M{-x} 200l-300 300", darker(RED), 4)
    )
    return [
        *pipe("M0 60V12M-100 480V510M100 480V510", COPPER, 34),
        bar(200, 340, 280, RED, 40),
        marks(quilting),
        path(arch(0, 230, 310, 190), COPPER),
        face(0, 146, 1.9, awake=False),
        bar(206, 356, 44, CREAM, 22),
    ]


@PROPS.piece(
    130, 130, "fixed", motion="rise", motion_size=200, poke="pop", sound="puff", throws="steam"
)
def puff() -> Drawing:
    return [around(0, 66, 32, 6, 27, CREAM) + circle(0, 66, 34, CREAM), face(0, 68, 0.7)]


@PROPS.piece(150, 130, poke="hop", sound="toot", throws="steam")
def kettle() -> Drawing:
    return [
        line("M-36 60C-40 -10 40 -10 36 60", IRON, 8),
        line("M40 100Q62 96 66 62", COPPER, 14) + path("M-54 130Q-60 44 0 44T54 130Z", COPPER),
        circle(0, 40, 8, BRASS),
        face(0, 92, 0.7),
    ]


INLAYS.add("dial", 70, 70, gauge(0, 35, 33, 40), "fixed")
INLAYS.add("stopcock", 70, 70, handwheel(0, 35, 33, RED), "fixed")

DECOR = Decor(
    "works",
    "#281830",
    "#d09888",
    "#fff0e4",
    [Wall("wallpaper", 840, 840, pipework())],
    (PROPS, MIDDLE, INLAYS, SOLIDS),
    GROUND,
    hilly=True,
)
