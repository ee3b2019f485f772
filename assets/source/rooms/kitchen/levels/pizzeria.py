"""Pizza Cutters: floors of pizza, a wall of olive-green brick, and the oven's fire."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.lights import bunting
from assets.source.rooms.model import Catalogue, Drawing, Ground, Part
from assets.source.rooms.patterns import (
    arch,
    around,
    backcloth,
    bracketed,
    bricks,
    dusk,
    edging,
    face,
    gingham,
    ring,
    sky,
    spokes,
)
from assets.source.rooms.pen import (
    CLAY,
    COPPER,
    CREAM,
    DARK,
    FLAME,
    GREEN,
    LEAF,
    RED,
    WARM,
    WOOD,
    bar,
    both,
    darker,
    each,
    fade,
    glow,
    leaf,
    lit,
    marks,
    polar,
    put,
)
from assets.source.svg import circle, ellipse, line, path, place, rect

CHEESE, CRUST, TOMATO = "#f8c450", "#ffdca0", "#e04838"
TOPPINGS = (
    circle(0, 0, 15, TOMATO) + around(0, 0, 8, 4, 2.2, "#f89878"),
    ring(0, 0, 7, "#504038", 6),
    leaf(0, 14, 28, 0, LEAF, 40),
    path("M-13 2a13 12 0 0 1 26 0h-8v11h-10v-11Z", CREAM),
)


def topping(chance: Random) -> str:
    toasted = ellipse(chance.uniform(12, 44), chance.uniform(10, 46), 9, 5, "#eca840")
    piece = chance.choice((*TOPPINGS, TOPPINGS[0], "", "", ""))
    x, y = chance.uniform(17, 39), chance.uniform(17, 39)
    return (
        rect(0, 0, 56, 56, CHEESE) + toasted + place(piece, x=x, y=y, turn=chance.uniform(0, 360))
    )


def crust(chance: Random) -> str:
    sauce = path(f"M0 18V30Q14 30 28 {chance.uniform(32, 40)}Q42 30 56 30V18Z", TOMATO)
    blister = ellipse(chance.uniform(12, 44), 13, chance.uniform(3, 8), 2.4, "#e0a868")
    return sauce + edging(CRUST, "#e8b070") + blister


def melt(chance: Random) -> str:
    sag = chance.uniform(-8, 8)
    return line(f"M-9 28H0C14 28 14 {28 + sag} 28 {28 + sag}S42 28 56 28h9", TOMATO, 18)


GROUND = Ground(topping, crust, 23, CRUST, "#ffe490", "#88401c", melt, bracketed(CRUST, LEAF))


def vaults() -> Drawing:
    wall = bricks(-560, -120, 10, 28, (112, 50), "#2c3c20", "#304224", "#28381e", "#384224")
    bottle = path("M-22 0V-90Q-8 -110 -7 -150H7Q8 -110 22 -90V0Z", "#3c3820")
    parts: list[str | Part] = [sky(1120, "#202e1c", "#202e1c"), lit(wall)]
    for x in (-280, 280):
        bottles = "".join(place(bottle, x=x + u, y=800) for u in range(-120, 121, 60))
        niche = fade(arch(x, 800, 340, 420), 380, 800, (0, "#1c2014", 1), (1, "#6c4820", 1))
        parts.append(lit(line(arch(x, 800, 370, 436), "#504428", 30), niche, bottles))
    cloth = bar(840, 1120, 440, "#504430") + gingham(-560, 840, 14, 6, 80, "#6c2c24")
    return [*parts, lit(cloth), dusk(1120, "#10140c")]


PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")


def pie(y: float, r: float) -> Drawing:
    """A pizza, seen from above."""
    inner = (
        place(TOPPINGS[n % 3 + 1], x=u, y=v, turn=n * 50, scale=r / 150)
        for n in range(9)
        for u, v in [polar(0, y, r * (0.3 + n % 2 * 0.14), n * 40)]
    )
    outer = (
        place(TOPPINGS[0], x=u, y=v, scale=r / 115)
        for n in range(8)
        for u, v in [polar(0, y, r * 0.62, n * 45 + 22)]
    )
    return [
        circle(0, y, r, "#e8a860"),
        marks(
            circle(0, y, r * 0.88, TOMATO),
            circle(0, y, r * 0.74, CHEESE),
            around(0, y, r * 0.72, 19, r * 0.11, CHEESE),
        ),
        marks(*inner, *outer, spokes(0, y, r, 8, "#b86838", 3)),
    ]


PROPS.add("pizza", 440, 440, pie(220, 216), "fixed")


@PROPS.piece(680, 620, light="#ffa050", light_at="340,480", light_radius=460)
def oven() -> Drawing:
    """Its fire stands at (0, 540)."""
    stones = each(
        range(-80, 81, 20), lambda turn: place(rect(-27, -206, 54, 52, CREAM, 6), y=480, turn=turn)
    )
    return [
        bar(30, 120, 170, CLAY) + bar(10, 156, 36, CREAM, 8),
        path("M-330 620V500C-330 40 330 40 330 500V620Z", darker(CLAY)),
        marks(bricks(-360, 50, 9, 15, (80, 38), CLAY, RED, COPPER, CLAY)),
        lit(fade(arch(0, 570, 316, 248), 320, 570, (0, "#401820", 1), (1, "#e06830", 1))),
        stones + both(rect(156, 476, 52, 94, CREAM, 6)),
        glow(0, 490, 130, WARM, 0.7),
        lit(line("M-90 556L70 540M-60 538L96 558", "#58282c", 22)),
    ]


@PROPS.piece(
    220,
    180,
    motion="breathe",
    motion_size=9,
    motion_seconds=1.3,
    poke="stay",
    sound="puff",
    throws="sparkles",
)
def fire() -> Drawing:
    tongues = ((-52, 110, -16), (52, 120, 14), (0, 170, 0))
    return [
        lit(*(leaf(x, 178, tall * size, turn, colour, 42) for x, tall, turn in tongues))
        for size, colour in ((1, "#f88838"), (0.7, WARM), (0.4, FLAME))
    ]


@MIDDLE.piece(420, 440)
def chef() -> Drawing:
    """A pepper mill in a hat, who tosses a pizza over (140, 150)."""
    return [
        line("M60 300Q140 290 140 190M-60 300q-80 30 -20 80", CREAM, 34)
        + circle(140, 176, 22, WOOD),
        path("M-60 250H60L100 440H-100Z", CREAM),
        marks(each((310, 350, 390), lambda y: both(circle(22, y, 7, DARK)))),
        path("M-56 246H56L0 300Z", RED),
        circle(0, 190, 68, WOOD),
        face(0, 184, 1.1, awake=False),
        both(path("M0 196Q30 180 44 204Q60 206 66 190Q66 228 26 220Q8 216 0 206Z", DARK)),
        bar(80, 112, 64, CREAM, 6) + both(circle(46, 62, 40, CREAM)) + circle(0, 46, 44, CREAM),
    ]


MIDDLE.add(
    "dough",
    170,
    60,
    [ellipse(0, 30, 80, 22, CRUST), marks(ellipse(0, 27, 62, 13, TOMATO))],
    "fixed",
    motion="bob sway",
    motion_size=34,
    motion_seconds=1.6,
)
PROPS.add("flags", 560, 150, bunting((GREEN, CREAM, RED)), "fixed")


@PROPS.piece(130, 170, poke="part", sound="rustle", throws="leaves")
def basil() -> Drawing:
    leaves = ((-4, 122, -64), (4, 122, 64), (-2, 92, -44), (2, 92, 44), (0, 66, 0))
    return [
        bar(60, 5, 70, LEAF),
        *(leaf(x, y, 62, turn, GREEN, 42) for x, y, turn in leaves),
        path("M-30 126H30L22 170H-22Z", CLAY),
    ]


@PROPS.piece(110, 130, poke="squash", sound="boing", throws="dust")
def mushrooms() -> Drawing:
    one = [bar(40, 26, 60, CREAM, 10), path("M-42 50C-42 -12 42 -12 42 50Z", "#e0b890")]
    return [*put(one, -10, 30), *put(one, 28, 72, 0.58, 8)]


@PROPS.piece(90, 250, "hangs", motion="sway", poke="swing", sound="rattle")
def garlic() -> Drawing:
    bulb = "M0 -32Q4 -20 16 -14C36 6 18 22 0 22S-36 6 -16 -14Q-4 -20 0 -32Z"
    return [
        bar(0, 5, 200, WOOD),
        *(
            place(path(bulb, CREAM), x=x, y=y, turn=-x)
            for x, y in ((-15, 100), (15, 138), (-15, 178), (10, 220))
        ),
    ]


DECOR = Decor(
    "pizzeria",
    "#20240f",
    "#a08c50",
    "#fff0dc",
    [backcloth(1120, vaults())],
    (PROPS, MIDDLE),
    GROUND,
)
