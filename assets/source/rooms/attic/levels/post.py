"""Special Delivery: a sorting office of pigeonholes, pillar boxes and letters on the wing."""

from random import Random

from assets.source.rooms.attic.ground import GROUND
from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    GREEN,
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
    lit,
    marks,
    paler,
    put,
)
from assets.source.rooms.vistas import HALF, TALL, WIDE, depths, graded, mist, repeated, walls
from assets.source.svg import circle, line, path, place, rect

CASE, HOLE, CARD, SACK = "#286074", "#143444", "#c89860", "#d8bc8c"


def envelope(x: float, y: float, width: float, turn: float, colour: str, seal: str = RED) -> str:
    flap = line("M-47 -29L0 6L47 -29", darker(colour, 0.3), 3)
    return place(
        rect(-50, -32, 100, 64, colour, 5),
        flap,
        heart(0, 6, 10, seal),
        x=x,
        y=y,
        turn=turn,
        scale=width / 100,
    )


def pigeonholes() -> str:
    chance, svg = Random(7), ""
    for y in range(190, 760, 116):
        for x in range(-HALF, HALF, 140):
            svg += rect(x + 8, y, 124, 96, HOLE, 8) + rect(x + 52, y + 101, 36, 10, "#4c7c80", 3)
            luck, tone = chance.random(), chance.choice(("#4c7888", "#587484", "#3c6c84"))
            if luck < 0.3:
                svg += envelope(x + 70, y + 62, 86, chance.choice((-8, 0, 7)), tone, "#6c5470")
            elif luck < 0.55:
                for n in range(chance.randint(2, 5)):
                    letter = rect(0, -72, 9, 72, tone, 2)
                    svg += place(letter, x=x + 20 + n * 15, y=y + 95, turn=n * 5)
            elif luck < 0.72:
                svg += rect(x + 30, y + 42, 78, 54, "#546064", 4) + line(
                    f"M{x + 69} {y + 44}v50M{x + 32} {y + 68}h74", "#6c8488", 3
                )
    return svg


def airmail(y: float, red: str, blue: str, white: str) -> str:
    dash = f"M0 {y + 30}l20 -30h36l-20 30Z"
    return bar(y, WIDE, 30, white) + repeated(140, path(dash, red), place(path(dash, blue), x=70))


WALL: Drawing = [
    graded((0, "#183c50"), (140, "#1c4458"), (TALL, "#1c4458")),
    lit(bar(166, WIDE, 620, CASE), pigeonholes()),
    lit(repeated(560, rect(-12, 166, 24, 620, "#30708c"))),
    mist(166, 786, "#1c4c64", 0.42, 0.6),
    lit(
        airmail(136, "#8c4c60", "#306498", "#6c8c9c"), airmail(786, "#8c4c60", "#306498", "#6c8c9c")
    ),
    lit(repeated(280, rect(20, 844, 240, 200, "#183a4c", 10))),
    depths(),
]

PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def pillar_box(colour: str) -> Drawing:
    """460 by 860. Its slot is a smile."""
    return [
        bar(170, 360, 690, colour),
        marks(
            rect(110, 170, 70, 690, DARK, opacity=0.2),
            rect(-150, 220, 22, 520, CREAM, 11, opacity=0.3),
        ),
        path("M-196 160C-170 60 -70 44 0 44S170 60 196 160Z", colour) + circle(0, 34, 26, BRASS),
        bar(146, 440, 44, darker(colour, 0.12), 20),
        marks(each(range(-190, 191, 38), lambda x: circle(x, 168, 7, BRASS))),
        marks(both(line("M42 272q30 -44 60 0", DARK, 12), circle(138, 296, 22, PINK))),
        path("M-126 312H126Q120 404 0 404T-126 312Z", BRASS),
        marks(path("M-106 328H106Q96 386 0 386T-106 328Z", DARK)),
        envelope(16, 376, 120, 12, CREAM),
        bar(490, 200, 190, CREAM, 14),
        marks(
            line(
                "M-56 560C-56 640 56 640 56 570C56 520 -20 520 -20 570"
                "C-20 610 40 610 40 560M-56 560l-14 -16",
                BRASS,
                11,
            ),
            path("M30 566L28 520L78 540Z", BRASS),
        ),
        bar(750, 410, 110, darker(colour, 0.6), 16),
    ]


PROPS.add("great-pillar-box", 460, 860, pillar_box("#ff4848"))
MIDDLE.add("pillar-box", 300, 560, put(pillar_box("#ff4848"), 0, 0, 0.65))


def winged(lift: float) -> Drawing:
    """A letter, 170 by 110."""
    wing = place(
        path("M0 0C10 -26 40 -30 48 -24q-2 10 -12 10q2 10 -12 10q0 8 -24 4Z", CREAM),
        x=30,
        y=58,
        turn=-lift,
    )
    return [both(wing), envelope(0, 64, 74, 0, CREAM)]


MIDDLE.add(
    "air-letter",
    170,
    110,
    winged(24),
    "fixed",
    [winged(-6), winged(-36), winged(-6)],
    140,
    motion="travel bob",
    motion_size=1200,
    motion_seconds=9,
)


@MIDDLE.piece(560, 520)
def sacks() -> Drawing:
    sack: Drawing = [
        envelope(-36, 44, 110, -56, CREAM),
        envelope(40, 40, 110, 40, PINK),
        path(
            "M-90 56Q0 90 90 56L70 116C170 200 170 380 120 420H-120C-170 380 -170 200 -70 116Z",
            SACK,
        ),
        marks(bar(250, 340, 22, RED), bar(284, 340, 12, BLUE)),
        line("M-72 116Q0 136 72 116l20 60", OAK, 10),
    ]
    return [*put(sack, -100, 40, 1.14), *put(sack, 140, 190, 0.8)]


def stamp(colour: str, picture: str) -> Drawing:
    """200 by 240."""
    teeth = each(
        range(-84, 85, 24), lambda x: circle(x, 14, 9, CREAM) + circle(x, 226, 9, CREAM)
    ) + both(each(range(24, 220, 24), lambda y: circle(86, y, 9, CREAM)))
    return [teeth + bar(14, 172, 212, CREAM), marks(bar(30, 140, 180, colour), picture)]


MIDDLE.add("stamp-heart", 200, 240, stamp(RED, heart(0, 124, 50, CREAM)), "fixed")
MIDDLE.add(
    "stamp-boat",
    200,
    240,
    stamp(GREEN, path("M-50 150H50L30 180H-30ZM4 140V56L52 140ZM-6 140V80L-42 140Z", CREAM)),
    "fixed",
)


INLAYS.add(
    "franked-stamp",
    168,
    112,
    [
        *put(stamp(BLUE, heart(0, 124, 50, CREAM)), -30, 6, 0.42, 4),
        line(
            "M0 36q14 -12 26 0t26 0t26 0M0 56q14 -12 26 0t26 0t26 0M0 76q14 -12 26 0t26 0t26 0",
            DARK,
            4,
        ),
    ],
    "fixed",
)
INLAYS.add(
    "this-way-up",
    112,
    112,
    [both(path("M24 14L46 46H32V82H16V46H2Z", RED)) + bar(90, 88, 10, RED)],
    "fixed",
)


@PROPS.piece(100, 150, "hangs", motion="sway", poke="swing", sound="rustle", throws="hearts")
def pegged_letter() -> Drawing:
    return [bar(0, 3, 70, CREAM), envelope(0, 110, 92, -5, CREAM), bar(62, 10, 32, WOOD, 3)]


@PROPS.piece(90, 70, poke="squash", sound="bell", throws="notes")
def counter_bell() -> Drawing:
    return [
        bar(6, 6, 20, STEEL) + bar(2, 20, 7, STEEL, 3),
        path("M-36 58a36 38 0 0 1 72 0Z", YELLOW),
        bar(57, 86, 13, OAK, 5),
    ]


@PROPS.piece(150, 150, motion="breathe", poke="hop", sound="chirp", throws="feathers")
def pigeon() -> Drawing:
    grey = "#b8bce0"
    return [
        line("M-6 124v23h-12M14 124v23h-12", ORANGE, 5),
        path(
            "M-44 46a25 25 0 0 1 50 0C10 66 40 76 72 74C64 116 34 132 0 132C-44 132 -52 90 -44 46Z",
            grey,
        ),
        marks(path("M-50 66Q-20 80 12 62l10 10Q-20 98 -50 80Z", GREEN), circle(-28, 44, 4, DARK)),
        path("M-6 90Q26 80 54 88C40 122 0 120 -6 90Z", darker(grey, 0.2)),
        envelope(-52, 68, 38, -14, CREAM) + path("M-42 44l-18 8l18 6Z", ORANGE),
        path("M-42 30L-46 8H6L2 30Z", BLUE) + rect(-58, 27, 60, 7, darker(BLUE), 3),
    ]


def cardboard(chance: Random) -> str:
    """Cut across, to show its flutes."""
    svg = rect(0, 0, 56, 56, CARD)
    for y in (0, 28):
        svg += rect(0, y, 56, 3, paler(CARD, 0.25)) + line(
            f"M-14 {y + 15}q7 -18 14 0" + "t14 0" * 5, darker(CARD, 0.16), 2.5
        )
    if chance.random() < 0.12:
        label = rect(-15, -12, 30, 24, CREAM, 2) + rect(
            -11, -8, 22, 16, chance.choice((RED, BLUE, GREEN))
        )
        svg += place(label, x=28, y=28, turn=chance.uniform(-25, 25))
    return svg


def tape(chance: Random) -> str:
    dash = "M2 42l8 -28h18l-8 28Z"
    return (
        cardboard(chance)
        + rect(0, 10, 56, 36, CREAM)
        + path(dash, RED)
        + place(path(dash, BLUE), x=27)
    )


PARCELS = GROUND._replace(body=cardboard, rim="#f8e0b0", deep="#50302c", band=tape)

DECOR = Decor(
    "post",
    "#122c3c",
    "#5c8494",
    "#e8e0e0",
    walls(WALL, "#183c50"),
    (PROPS, MIDDLE, INLAYS),
    PARCELS,
)
