"""Down the Pantry: painted shelves with paper lace, and jars that glow in the brown dark."""

from random import Random

from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.lights import CORD
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import arch, bracketed, edging, face, frill, gingham, ring, spokes
from assets.source.rooms.pen import (
    BLUE,
    CREAM,
    FLAME,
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
    glow,
    heart,
    leaf,
    lit,
    marks,
    paler,
)
from assets.source.svg import circle, ellipse, group, line, mix, outline, path, place, rect

PAINT, LACE = "#78bcb0", "#fffaf0"


def painted_boards(chance: Random) -> str:
    chip = ellipse(chance.uniform(10, 46), chance.uniform(10, 46), 4, 2.5, WOOD) * (
        chance.random() < 0.2
    )
    return (
        rect(0, 0, 56, 56, PAINT)
        + rect(26, 0, 3, 56, darker(PAINT))
        + rect(29, 0, 2, 56, paler(PAINT))
        + chip
    )


def lace(chance: Random) -> str:
    holes = each((14, 42), lambda x: circle(x, 31, 3.5, darker(PAINT)))
    return group(frill(0, 18, 2, 28, 11, LACE), **outline(2)) + holes + edging("#ffe8b8", "#e8c080")


def checked_paper(chance: Random) -> str:
    return (
        rect(0, 7, 56, 42, LACE) + group(gingham(0, 14, 2, 1, 28, RED)) + rect(0, 42, 56, 7, PINK)
    )


GROUND = Ground(
    painted_boards,
    lace,
    23,
    "#ffe8b8",
    "#c0f0dc",
    "#203c48",
    checked_paper,
    bracketed("#ffe8b8", PAINT),
)


def cupboard() -> Drawing:
    chance = Random(4)
    svg = each(
        range(-420, 420, 105),
        lambda x: rect(x + 2, 0, 101, 840, chance.choice(("#3c2220", "#422622"))),
    )
    for y in (260, 540, 820):
        for x in range(-360, 420, 120):
            tall, wide = chance.choice(((110, 92), (150, 84), (190, 56), (90, 100)))
            colour = mix("#42261f", chance.choice((RED, YELLOW, GREEN, ORANGE)), 0.13)
            svg += rect(x - wide / 2, y - tall, wide, tall, colour, 20)
            svg += rect(x - wide / 3, y - tall - 16, wide / 1.5, 18, "#54362c", 5)
            svg += ellipse(x, y - tall / 2, wide / 4, 16, mix(colour, CREAM, 0.07))
        svg += bar(y, 840, 16, "#4c2e24")
    return [lit(bar(0, 840, 840, "#301a1c"), svg)]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def preserve(syrup: str, cloth: str, fruit: str) -> Drawing:
    """A jar with a light behind it, 300 by 400, full of copies of the fruit."""
    spots = ((-70, 340), (10, 346), (76, 320), (-30, 272), (56, 240), (-72, 200), (6, 180))
    cover = "M-104 14Q0 -8 104 14L116 60L144 112" + "q-24 22 -48 0" * 6 + "L-116 60Z"
    return [
        bar(80, 264, 320, "#d6e6f4", 56),
        marks(bar(128, 240, 260, syrup, 46)),
        marks(*(place(fruit, x=x, y=y, turn=x + y) for x, y in spots)),
        glow(0, 260, 128, paler(syrup, 0.2), 0.6),
        marks(rect(-108, 150, 12, 170, CREAM, 6, opacity=0.6)),
        path(cover, LACE),
        marks(gingham(-150, 0, 7, 2, 46, cloth), bar(56, 240, 8, OAK)),
    ]


BERRY = heart(0, 0, 36, "#ff8878") + leaf(0, -16, 22, 30, GREEN)
LEMON = circle(0, 0, 36, FLAME) + circle(0, 0, 30, YELLOW) + spokes(0, 0, 30, 8, FLAME, 3)
GHERKIN = ellipse(0, 0, 42, 19, LEAF) + each((-20, 0, 20), lambda x: circle(x, x / 5, 3, FLAME))
MIDDLE.add("strawberries", 300, 400, preserve("#e03850", BLUE, BERRY), light="#ff9080")
MIDDLE.add("lemons", 300, 400, preserve("#f0a020", RED, LEMON), light="#ffd070")
MIDDLE.add("gherkins", 300, 400, preserve("#a8d050", ORANGE, GHERKIN), light="#d0f090")


@MIDDLE.piece(340, 380)
def flour_sack() -> Drawing:
    ears = each((190, 216, 242), lambda y: both(leaf(0, y + 20, 44, 40, OAK)))
    return [
        ellipse(0, 62, 100, 54, LACE),
        path("M-116 80H116Q176 260 150 380H-150Q-176 260 -116 80Z", "#e0c090"),
        bar(64, 264, 44, "#f0d8b0", 22),
        marks(ring(0, 236, 84, BLUE, 9), ears, leaf(0, 206, 44, 0, OAK), bar(200, 5, 100, OAK)),
    ]


@MIDDLE.piece(720, 520, light="#ffd98c", light_radius=400)
def cheese_house() -> Drawing:
    """Its front door is at (-110, 520)."""
    cheese, panes = "#ffd050", ((90, 270, 52), (210, 400, 42), (50, 430, 30), (220, 220, 28))
    wedge = "M-340 520V370L250 90Q340 130 340 200V520Z"
    holes = ((-250, 450, 26), (-60, 290, 22), (290, 310, 20), (140, 496, 18))
    return [
        rect(170, 20, 50, 130, STEEL, 6) + rect(160, 8, 70, 22, STEEL, 8),
        path(wedge, cheese),
        lit(path(wedge, cheese, opacity=0.4)),
        marks(*(circle(x, y, r, darker(cheese, 0.22)) for x, y, r in holes)),
        line("M-340 366L250 86Q326 110 342 180", RED, 28),
        "".join(circle(x, y, r + 9, OAK) for x, y, r in panes)
        + path(arch(-110, 520, 140, 166), OAK),
        lit(
            *(circle(x, y, r, "#ffe4a0") for x, y, r in panes),
            path(arch(-110, 520, 116, 152), "#502828"),
        ),
        "".join(spokes(x, y, r, 4, OAK, 6) for x, y, r in panes),
        glow(90, 270, 130),
        glow(210, 400, 110),
    ]


@PROPS.piece(100, 110, motion="breathe", poke="duck", sound="squeak")
def peeping_mouse() -> Drawing:
    fur = "#d8cce0"
    return [
        both(circle(27, 24, 21, fur)),
        marks(both(circle(27, 24, 13, PINK))),
        ellipse(0, 104, 28, 34, fur) + ellipse(0, 56, 31, 27, fur),
        face(0, 58, 0.55),
        marks(circle(0, 60, 4.5, RED)),
    ]


@PROPS.piece(130, 230, "hangs", motion="sway", poke="swing", sound="rustle", throws="leaves")
def herbs() -> Drawing:
    sprigs = (
        (-22, 130, 196),
        (22, 130, 164),
        (-14, 160, 190),
        (14, 160, 170),
        (0, 100, 204),
        (0, 100, 156),
        (0, 120, 180),
    )
    return [
        bar(0, 4, 110, CORD),
        *(leaf(x, y, 66, turn, (GREEN, LEAF)[n % 2], 26) for n, (x, y, turn) in enumerate(sprigs)),
        both(path("M0 98l22 -12v24Z", RED)),
    ]


@PROPS.piece(90, 300, "hangs", motion="sway", poke="swing", sound="rattle")
def chillies() -> Drawing:
    pod = "M-9 0Q-16 44 10 66Q6 34 9 0Z"
    return [
        bar(0, 4, 240, CORD),
        *(
            place(path(pod, (RED, ORANGE, RED)[n % 3]), y=60 + n * 24, turn=30 - n % 2 * 56)
            for n in range(8)
        ),
    ]


INLAYS.add(
    "stencil",
    112,
    112,
    [each(range(0, 360, 60), lambda turn: leaf(0, 56, 44, turn, LACE)), circle(0, 56, 10, YELLOW)],
    "fixed",
)

DECOR = Decor(
    "pantry",
    "#301a1c",
    "#b88450",
    "#fff0d8",
    [Wall("wall", 840, 840, cupboard())],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
)
