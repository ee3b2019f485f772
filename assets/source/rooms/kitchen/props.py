"""Crockery and food left out in the kitchen."""

from assets.source.rooms.lights import CORD, candle, fairy_lights, swag
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    DARK,
    GREEN,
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
    heart,
    leaf,
    marks,
    paler,
    put,
)
from assets.source.rooms.sky import cloud
from assets.source.svg import circle, ellipse, group, line, outline, path, place, rect

PROPS = Catalogue("prop")


def cup(colour: str) -> Drawing:
    """130 by 84."""
    return [
        line("M42 16C76 10 70 54 30 52", colour, 10),
        path("M-48 2H48Q48 68 14 74H-14Q-48 68 -48 2Z", colour),
        marks(bar(10, 100, 6, CREAM), heart(0, 40, 13, CREAM)),
        path("M-62 70H62Q50 84 30 84H-30Q-50 84 -62 70Z", CREAM),
    ]


def jar(colour: str, lid: str) -> Drawing:
    """110 by 140."""
    return [
        bar(26, 100, 114, "#d6e6f4", 22),
        marks(bar(50, 88, 84, colour, 16), bar(72, 56, 40, CREAM, 8), circle(0, 92, 10, colour)),
        marks(rect(-40, 48, 6, 60, CREAM, 3, opacity=0.5)),
        path("M-42 4H42L54 38q-14 8 -27 0q-14 10 -27 0q-14 10 -27 0q-14 8 -27 0Z", lid),
        marks(bar(18, 92, 4, CREAM)),
    ]


def plate(x: float, y: float, r: float, colour: str) -> Drawing:
    petals = each(range(0, 360, 60), lambda turn: leaf(x, y, r * 0.42, turn, colour))
    return [
        circle(x, y, r, CREAM),
        marks(circle(x, y, r * 0.76, "none", **outline(r * 0.14, colour)), petals),
    ]


def pan(x: float, y: float, r: float, colour: str) -> Drawing:
    """Hanging by its handle from (x, y)."""
    return [
        rect(x - 8, y, 16, 100, OAK, 8),
        circle(x, y + 90 + r, r, colour),
        marks(
            circle(x, y + 90 + r, r * 0.74, darker(colour, 0.18)),
            circle(x, y + 12, 4, DARK),
            line(f"M{x - r * 0.55} {y + 90 + r}q0 {-r / 2} {r / 2} {-r * 0.55}", paler(colour), 5),
        ),
    ]


@PROPS.piece(280, 200, poke="hop", sound="toot", throws="steam")
def teapot() -> Drawing:
    spots = ((-44, 96), (4, 84), (48, 104), (-20, 136), (28, 150), (-58, 152))
    return [
        line("M66 80C150 50 146 170 66 164", BLUE, 17),
        path(
            "M-70 170Q-118 160 -116 100Q-118 76 -136 62H-108Q-92 76 -90 100Q-86 116 -70 112Z", BLUE
        ),
        bar(184, 104, 16, CREAM, 6),
        ellipse(0, 120, 88, 72, BLUE),
        marks(*(circle(x, y, 10, CREAM) for x, y in spots)),
        circle(0, 16, 14, RED),
        path("M-50 60Q-42 26 0 26T50 60Z", CREAM),
    ]


PROPS.add("teacup", 140, 84, cup(PINK), poke="hop", sound="clink")
PROPS.add(
    "cup-stack",
    160,
    200,
    [*put(cup(BLUE), 0, 116), *put(cup(YELLOW), -4, 56, turn=-7), *put(cup(RED), 10, 6, 0.8, 8)],
)
PROPS.add("jam-jar", 110, 140, jar(RED, BLUE))
PROPS.add("honey-jar", 132, 168, put(jar(YELLOW, RED), 0, 0, 1.2))


@PROPS.piece(110, 260)
def milk_bottle() -> Drawing:
    return [
        path(
            (
                "M-24 14H24V60Q50 100 50 130V244Q50 260 34 260H-34Q-50 260 -50 244V130"
                "Q-50 100 -24 60Z"
            ),
            "#f4f4ff",
        ),
        marks(bar(150, 102, 62, BLUE), cloud(0, 197, 0.6, CREAM)),
        bar(2, 58, 18, RED, 6),
    ]


@PROPS.piece(240, 170)
def fruit_bowl() -> Drawing:
    return [
        path("M10 60Q70 70 96 6Q124 90 30 104Z", YELLOW),
        leaf(-14, 22, 30, 50, GREEN) + circle(-14, 52, 36, GREEN),
        circle(-64, 78, 36, RED),
        circle(34, 84, 34, ORANGE),
        bar(152, 90, 18, BLUE, 6),
        path("M-114 92H114Q100 158 0 158T-114 92Z", CREAM),
        marks(line("M-88 114q22 18 44 0t44 0t44 0t44 0", BLUE, 7)),
    ]


@PROPS.piece(130, 170, poke="squash", sound="pop", throws="crumbs")
def cupcake() -> Drawing:
    return [
        path("M-50 100H50L38 170H-38Z", BLUE),
        marks(
            each((-30, -10, 10, 30), lambda x: line(f"M{x} 104L{x * 0.76} 168", darker(BLUE), 4))
        ),
        bar(76, 122, 36, PINK, 18),
        bar(52, 92, 34, PINK, 17),
        bar(32, 56, 30, PINK, 15),
        circle(2, 20, 15, RED),
    ]


@PROPS.piece(100, 140, poke="swing", sound="chirp")
def boiled_egg() -> Drawing:
    return [
        path("M-36 66C-40 -14 40 -14 36 66Z", "#f8dcb8"),
        marks(both(line("M8 40q6 6 12 0", DARK, 3))),
        path(
            "M-42 60H42Q42 104 10 112Q12 128 32 132V140H-32V132Q-12 128 -10 112Q-42 104 -42 60Z",
            RED,
        ),
        marks(each((-22, 0, 22), lambda x: circle(x, 80, 6, CREAM))),
    ]


@PROPS.piece(150, 130, poke="hop", sound="rattle", throws="dust")
def salt_and_pepper() -> Drawing:
    def shaker(colour: str) -> Drawing:
        return [
            path("M-20 30H20L32 120Q32 130 22 130H-22Q-32 130 -32 120Z", colour),
            path("M-24 36V24a24 22 0 0 1 48 0V36Z", STEEL),
            marks(each((-10, 0, 10), lambda x: circle(x, 16, 2.2, DARK))),
        ]

    return [*put(shaker(CREAM), -38, 0), *put(shaker(OAK), 38, 13, 0.9)]


@PROPS.piece(190, 300, poke="swing", sound="clank")
def utensil_pot() -> Drawing:
    whisk = each((8, 20, 30), lambda r: ellipse(0, 54, r, 50, "none", **outline(3.5, STEEL)))
    return [
        *put([bar(60, 13, 180, WOOD, 6) + ellipse(0, 40, 26, 38, WOOD)], -58, 26, turn=-12),
        *put(
            [
                bar(60, 13, 180, RED, 6) + bar(0, 52, 70, RED, 10),
                marks(both(rect(6, 12, 6, 42, DARK, 3))),
            ],
            60,
            36,
            turn=12,
        ),
        whisk + bar(100, 14, 100, STEEL, 6),
        bar(176, 124, 124, CREAM, 16),
        marks(each((200, 230, 260), lambda y: bar(y, 126, 15, BLUE))),
    ]


@PROPS.piece(250, 200)
def toaster() -> Drawing:
    return [
        path("M-62 80V36C-84 -4 84 -4 62 36V80Z", WOOD),
        marks(path("M-50 70V34C-64 8 64 8 50 34V70Z", CREAM, opacity=0.7)),
        both(rect(56, 184, 30, 16, DARK, 5)) + rect(100, 104, 24, 13, CREAM, 5),
        bar(62, 212, 128, RED, 38),
        bar(166, 216, 22, STEEL, 8),
        marks(each((96, 112, 128), lambda y: rect(-74, y, 84, 6, CREAM, 3))),
        circle(56, 116, 19, CREAM),
    ]


@PROPS.piece(220, 100)
def loaf() -> Drawing:
    return [
        path("M-96 88C-110 -16 110 -16 96 88Z", WOOD),
        marks(each((-48, -4, 40), lambda x: leaf(x - 8, 60, 44, 26, CREAM, 20))),
        bar(86, 216, 14, OAK, 6),
    ]


@PROPS.piece(170, 200, poke="hop", sound="squeak", throws="crumbs")
def gingerbread_man() -> Drawing:
    return [
        line("M-60 90H60M-8 110L-34 180M8 110L34 180M0 80V130", WOOD, 40) + circle(0, 42, 39, WOOD),
        marks(
            both(
                line(
                    "M8 36q6 7 12 0M0 60q10 0 16 -7M58 76l-5 9l6 9l-5 9M18 176l10 -9l9 3l9 -8",
                    CREAM,
                    4,
                )
            )
        ),
        marks(circle(0, 98, 7, RED), circle(0, 122, 7, GREEN)),
    ]


@PROPS.piece(110, 80, poke="hop", sound="pop")
def cherries() -> Drawing:
    return [
        line("M-26 40Q-16 12 6 6Q14 24 26 42", GREEN, 4) + leaf(6, 10, 36, 104, GREEN),
        circle(-28, 58, 22, RED),
        circle(26, 59, 21, RED),
    ]


@PROPS.piece(110, 24)
def crumbs() -> Drawing:
    return [circle(x, 25 - r, r, WOOD) for x, r in ((-44, 5), (-22, 11), (-2, 6), (24, 8), (46, 4))]


@PROPS.piece(
    200, 220, light="#ffd98c", light_at="100,90", poke="stay", sound="puff", throws="sparkles"
)
def candlestick() -> Drawing:
    return [
        circle(56, 192, 15, "none", **outline(6, BRASS)),
        *candle(0, 190, 84),
        bar(182, 36, 28, BRASS, 6),
        bar(204, 116, 16, BRASS, 8),
    ]


@PROPS.piece(200, 150, poke="squash", sound="boing")
def jelly() -> Drawing:
    return [
        *(rect(x - 18, 26, 36, 60, PINK, 18) for x in (-30, 30, 0)),
        *(rect(x - 24, 66, 48, 76, RED, 22) for x in (-54, 54, -19, 19)),
        circle(0, 16, 13, CREAM),
        bar(134, 192, 16, CREAM, 8),
    ]


@PROPS.piece(400, 330, "hangs", poke="swing", sound="clank")
def pan_rack() -> Drawing:
    return [
        line("M0 0V20L-170 96M0 20L170 96", CORD, 3),
        *pan(-124, 100, 54, COPPER),
        *pan(6, 100, 66, STEEL),
        *pan(128, 100, 44, COPPER),
        bar(90, 384, 14, BRASS, 7),
    ]


@PROPS.piece(130, 330, "hangs", motion="sway", poke="swing", sound="rustle")
def onions() -> Drawing:
    bulb = "M0 -42Q6 -28 20 -20C50 6 24 30 0 30S-50 6 -20 -20Q-6 -28 0 -42Z"
    spots = (
        (-22, 130, WOOD),
        (24, 164, VIOLET),
        (-24, 210, CREAM),
        (22, 246, WOOD),
        (-6, 294, VIOLET),
    )
    return [bar(0, 5, 260, CORD), *(place(path(bulb, c), x=x, y=y, turn=-x) for x, y, c in spots)]


def towel(colour: str) -> Drawing:
    warp = each((-44, -8, 28), lambda x: rect(x, 0, 16, 150, colour))
    weft = each((24, 60, 96, 130), lambda y: bar(y, 108, 14, colour))
    return [
        bar(0, 108, 150, "#b4b4d4", 6),
        marks(group(warp, opacity=0.6), group(weft, opacity=0.6)),
        both(rect(32, -10, 9, 26, WOOD, 3)),
    ]


@PROPS.piece(560, 220, "fixed")
def tea_towels() -> Drawing:
    string, points = swag(540, 44, 3)
    pegged = zip(points, (RED, BLUE, ORANGE), strict=True)
    return [string, *(part for (x, y), c in pegged for part in put(towel(c), x, y, turn=-x / 30))]


PROPS.add("fairy-lights", 620, 170, fairy_lights(("#ffd166", "#ffab66")), "fixed")
PROPS.add("cord", 8, 224, [bar(0, 4, 224, CORD)], "stacks")
