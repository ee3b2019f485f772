"""Biscuit Bridge: chocolate banks, a river of milk, and a bridge with gingerbread towers."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.kitchen import props
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    arch,
    around,
    backcloth,
    bracketed,
    dusk,
    edging,
    frill,
    sky,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    BRIGHTS,
    GREEN,
    OAK,
    PINK,
    RED,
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
)
from assets.source.rooms.sky import cloud, stars
from assets.source.svg import circle, group, line, outline, path, place, rect

CHOCOLATE, MILK, GINGER = "#9c5c3c", "#fff4dc", "#e09850"


def squares(chance: Random) -> str:
    bevel = path("M4 52V4H52L44 12H12V44Z", paler(CHOCOLATE, 0.2))
    nut = leaf(22, 36, 22, 40, "#e8b878") * (chance.random() < 0.12)
    slab = rect(0, 0, 56, 56, darker(CHOCOLATE, 0.45)) + rect(
        4, 4, 48, 48, darker(CHOCOLATE, 0.2), 3
    )
    return slab + bevel + rect(12, 12, 32, 32, CHOCOLATE, 2) + nut


def piping(chance: Random) -> str:
    return group(frill(0, 18, 2, 28, 6, "#98e0c0"), **outline(2.5)) + edging(MILK, "#f0d0a0")


def caramel(chance: Random) -> str:
    ripple = line("M-28 28q14 -12 28 0t28 0t28 0t28 0", MILK, 5)
    return rect(0, 4, 56, 48, "#f0a848") + ripple


GROUND = Ground(squares, piping, 23, MILK, "#d89868", "#38182c", caramel, bracketed(MILK, PINK))


def pudding(x: float, top: float, colour: str) -> str:
    """A hill with cream and a cherry on it."""
    hill = path(f"M{x - 300} 900Q{x - 190} {top} {x} {top}T{x + 300} 900Z", colour)
    cream = (
        f"M{x - 130} {top + 56}Q{x} {top - 66} {x + 130} {top + 56}"
        + "q-10 50 -36 10q-24 -24 -29 -10" * 4
    )
    return hill + path(cream + "Z", "#8c84cc") + circle(x, top - 22, 22, "#9864ac")


def milk_valley() -> Drawing:
    hills = (
        (-620, 520, "#6058ac"),
        (200, 480, "#7058a8"),
        (-220, 600, "#5864b0"),
        (620, 590, "#645ab4"),
    )
    chance = Random(6)
    ripples = each(
        range(40),
        lambda n: rect(
            n * 42 - 840, chance.uniform(846, 1040), chance.uniform(40, 130), 6, "#a8a0dc", 3
        ),
    )
    floss = "".join(
        cloud(x, y, size, "#6c58b0")
        for x, y, size in ((-640, 330, 2), (-120, 400, 1.4), (640, 360, 2.2))
    )
    return [
        sky(1680, "#201c60", "#3c3890", "#6860b8", "#a080c8", "#a080c8"),
        lit(stars(-830, 10, 1660, 440, 70, 9), floss),
        lit(wrapped(1680, *(pudding(*hill) for hill in hills))),
        lit(bar(826, 1680, 454, "#8c84c8"), wrapped(1680, ripples)),
        dusk(1680, "#181440"),
    ]


PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")
ON_WALL, INLAYS = Catalogue("wall"), Catalogue("inlay")


@ON_WALL.piece(360, 360, "fixed")
def biscuit_moon() -> Drawing:
    return [
        glow(0, 180, 178, "#d8c0f0", 0.6),
        lit(around(0, 180, 70, 16, 16, "#b8a4d4"), circle(0, 180, 72, "#b8a4d4")),
        lit(around(0, 180, 54, 10, 4, "#9884c0"), heart(0, 184, 34, "#b878b0")),
    ]


@PROPS.piece(300, 600)
def tower() -> Drawing:
    """The way goes through its arch, and its cables hang from 220 down."""
    body = "M-104 600V190H104V600H66V470a66 66 0 0 0 -132 0V600Z"
    return [
        path(body, GINGER),
        marks(
            line("M-76 596V470a76 76 0 0 1 152 0V596", MILK, 7),
            line("M-100 362" + "q12.5 20 25 0" * 8, MILK, 6),
        ),
        path(arch(0, 336, 76, 104), MILK),
        lit(path(arch(0, 328, 58, 88), "#f0b868")),
        both(rect(96, 170, 26, 430, MILK, 10)),
        marks(both(each(range(200, 600, 44), lambda y: line(f"M101 {y}l16 -14", RED, 11)))),
        path("M-136 196L0 34L136 196Z", PINK),
        marks(circle(0, 110, 12, YELLOW), both(circle(36, 156, 12, BLUE))),
        frill(-140, 186, 7, 40, 10, MILK),
        circle(0, 26, 23, RED),
    ]


@PROPS.piece(1000, 380, "fixed")
def cable() -> Drawing:
    """Strawberry lace, hung with sweets."""
    points = [(x, 260 - x * x / 1000) for x in range(-420, 421, 84)]
    return [
        line("".join(f"M{x} {y}V378" for x, y in points), darker(PINK, 0.2), 3),
        line("M-492 18Q0 502 492 18", RED, 13),
        lit(*(circle(x, y, 11, ("#ffd890", "#ffb0c8")[n % 2]) for n, (x, y) in enumerate(points))),
    ]


def swirl(y: float, r: float, colour: str) -> Drawing:
    arms = each(
        range(0, 360, 72),
        lambda turn: place(
            path("M0 0Q-10 -70 50 -86L80 -60Q20 -60 0 0Z", MILK), y=y, turn=turn, scale=r / 100
        ),
    )
    return [circle(0, y, r, colour), marks(arms)]


PROPS.add(
    "lollipop",
    100,
    190,
    [bar(80, 9, 110, MILK, 4), *swirl(48, 46, RED)],
    motion="sway",
    motion_size=2,
    poke="swing",
    sound="boing",
    throws="sparkles",
)
MIDDLE.add(
    "lollipop-trees",
    420,
    560,
    [
        rect(-98, 200, 16, 360, MILK),
        rect(102, 320, 16, 240, MILK),
        *put(swirl(112, 110, RED), -90, 0),
        *put(swirl(90, 88, GREEN), 110, 170),
    ],
)


@MIDDLE.piece(560, 540)
def cottage() -> Drawing:
    sweets = [(x, 70 + abs(x) * 0.93) for x in range(-220, 221, 55)]
    return [
        rect(110, 60, 56, 150, PINK, 8),
        path("M-210 540V260L0 80L210 260V540Z", GINGER),
        both(rect(82, 320, 96, 96, MILK, 12)) + path(arch(0, 540, 116, 190), MILK),
        lit(both(rect(92, 330, 76, 76, "#e0a860", 8)), heart(0, 226, 42, "#e0a860")),
        marks(path(arch(0, 540, 94, 178), RED)),
        line("M-250 300L0 66L250 300", MILK, 50),
        "".join(circle(x, y, 15, BRIGHTS[n % 7]) for n, (x, y) in enumerate(sweets)),
    ]


@MIDDLE.piece(
    220, 190, "fixed", motion="bob", motion_size=10, poke="hop", poke_when="near", sound="toot"
)
def teacup_boat() -> Drawing:
    return [
        bar(4, 6, 110, OAK) + path("M6 6Q70 50 66 92H6Z", MILK),
        *put(props.gingerbread_man(), -26, 44, 0.45),
        *put(props.cup(RED), 0, 96, 1.1),
    ]


INLAYS.add(
    "almonds", 168, 56, [each((-56, -8, 40), lambda x: leaf(x, 44, 44, 44, "#f0c890"))], "fixed"
)
INLAYS.add("peppermint", 112, 112, swirl(56, 46, RED), "fixed")

DECOR = Decor(
    "biscuits",
    "#28246c",
    "#a08cd0",
    "#fff0ec",
    [backcloth(1680, milk_valley())],
    (PROPS, MIDDLE, ON_WALL, INLAYS),
    GROUND,
)
