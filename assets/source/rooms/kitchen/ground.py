"""What can be stood on in the kitchen: iced cake, sugar lumps, tins and biscuits."""

from random import Random

from assets.source.rooms.fittings import book, burrow, plank, slab
from assets.source.rooms.model import Catalogue, Drawing, Ground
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
    YELLOW,
    bar,
    both,
    darker,
    each,
    heart,
    leaf,
    marks,
    paler,
    polar,
    put,
)
from assets.source.svg import circle, ellipse, line, outline, path, place, rect

SPONGE, ICING, ICING_SHADE, COCOA = "#e3a052", "#ffe4ec", "#f7a9c4", "#74402e"


def sponge(chance: Random) -> str:
    svg = rect(0, 0, 56, 56, SPONGE)
    for _ in range(chance.randint(3, 7)):
        x, y, r = chance.uniform(5, 51), chance.uniform(5, 51), chance.uniform(1.2, 3.8)
        svg += ellipse(x, y + 1, r * 1.2, r, paler(SPONGE, 0.25)) + ellipse(
            x, y, r * 1.2, r, darker(SPONGE, 0.17)
        )
    luck = chance.random()
    if luck < 0.2:
        treat = path("M-8 -6L5 -8L9 4L-3 8L-9 3Z", COCOA, **outline(3, COCOA)) + line(
            "M-6 -4L3 -6", "#a8683f", 2
        )
    elif luck < 0.3:
        treat = circle(0, 0, 8, "#c8485a") + circle(-2.5, -2.5, 2.2, PINK)
    elif luck < 0.4:
        treat = leaf(0, 10, 20, 0, paler(SPONGE, 0.5))
    else:
        return svg
    x, y = chance.uniform(13, 43), chance.uniform(13, 43)
    return svg + place(treat, x=x, y=y, turn=chance.uniform(0, 360), scale=chance.uniform(0.7, 1))


def icing(chance: Random) -> str:
    x, half, length = chance.uniform(19, 37), chance.uniform(5, 8), chance.choice((0, 0, 3, 7, 12))
    if length:
        drip = (
            f"H{x - half - 7}q7 0 7 7v{length}a{half} {half} 0 0 0 {2 * half} 0v{-length}q0 -7 7 -7"
        )
    else:
        drip = f"H0C12 23 14 {x / 3 + 21} {x} {x / 3 + 21}S44 23 56 23"
    shape = f"M-8 -8V23{drip}H64V-8Z"
    svg = place(path(shape, COCOA, opacity=0.35), y=6) + path(shape, ICING_SHADE, **outline(3))
    svg += place(path(shape, ICING), y=-6) + rect(0, 4, 56, 4, "#ffffff")
    for u in (chance.uniform(6, 22), chance.uniform(32, 50)):
        sprinkle = rect(-4, -1.5, 8, 3.4, chance.choice((RED, BLUE, YELLOW, VIOLET)), 1.7)
        svg += place(sprinkle, x=u, y=chance.uniform(10, 15), turn=chance.uniform(-50, 50))
    return svg


def jam_and_cream(chance: Random) -> str:
    def layer(top: float, bottom: float, colour: str) -> str:
        rise, sag = chance.uniform(-7, 5), chance.uniform(-3, 11)
        upper = f"M0 {top}C12 {top} 16 {top + rise} 28 {top + rise}S44 {top} 56 {top}"
        lower = f"V{bottom}C44 {bottom} 40 {bottom + sag} 28 {bottom + sag}S12 {bottom} 0 {bottom}Z"
        return path(upper + lower, colour)

    return layer(26, 42, "#e83c5c") + layer(13, 29, "#fff0b8")


def shelf(chance: Random, left: bool, right: bool) -> Drawing:
    """A wafer on a striped straw."""
    x = 0 if left == right else 4 if left else -4
    straw: Drawing = [
        rect(x - 5, 16, 10, 33, CREAM, 5),
        marks(line(f"M{x - 3} 32l6 -4M{x - 3} 43l6 -4", RED, 4)),
    ]
    lattice = each(
        range(-14 if left else -28, 15 if right else 29, 14),
        lambda u: rect(u - 4, 8, 8, 7, "#e8b468", 2),
    )
    return [*(straw if left or right else []), plank(left, right, "#ffe3a4"), marks(lattice)]


GROUND = Ground(
    sponge, icing, 23, ICING, rim="#ffd488", deep="#64302e", band=jam_and_cream, shelf=shelf
)


def sugar(side: int) -> Drawing:
    chance, reach = Random(side), side / 2 - 12
    grains = (
        rect(
            chance.uniform(-reach, reach - 3),
            side / 2 + chance.uniform(-reach, reach - 3),
            4,
            4,
            "#d4d2ec",
            1,
        )
        for _ in range(side * side // 260)
    )
    return [slab(side, side, "#fbf8ff"), marks(*grains)]


def fruit(x: float, y: float, r: float, colour: str) -> str:
    return (
        leaf(x, y - r + 3, r, 50, LEAF, 44)
        + circle(x, y, r, colour)
        + circle(x - r / 3, y - r / 3, r / 5, CREAM)
    )


def fish(colour: str) -> str:
    return path("M-40 0Q-10 -22 24 -4L42 -14V14L24 4Q-10 22 -40 0Z", colour) + circle(
        -24, -2, 2.6, DARK
    )


def tin(width: int, height: int, colour: str, emblem: str) -> Drawing:
    return [
        bar(8, width - 12, height - 16, colour),
        marks(
            ellipse(0, height / 2, width * 0.32, min(38, height * 0.27), CREAM),
            place(emblem, y=height / 2),
        ),
        marks(rect(14 - width / 2, 12, 5, height - 24, CREAM, opacity=0.4)),
        bar(4, width - 8, 11, STEEL, 5) + bar(height - 15, width - 8, 11, STEEL, 5),
    ]


def biscuit(width: int, crumb: str, filling: str) -> Drawing:
    holes = each(
        range(22 - width // 2, width // 2 - 10, 21),
        lambda x: circle(x, 11, 2, darker(crumb)) + circle(x, 44, 2, darker(crumb)),
    )
    return [
        bar(16, width - 14, 24, filling, 10),
        bar(4, width - 8, 15, crumb, 6) + bar(37, width - 8, 15, crumb, 6),
        marks(holes),
    ]


SOLIDS = Catalogue("solid")
SOLIDS.add("sugar-lump", 56, 56, sugar(56))
SOLIDS.add("sugar-cube", 112, 112, sugar(112))
SOLIDS.add("tin-tomatoes", 112, 168, tin(112, 168, RED, fruit(0, 5, 21, RED)))
SOLIDS.add(
    "tin-peas", 112, 112, tin(112, 112, GREEN, each((-17, 0, 17), lambda x: fruit(x, 2, 9, GREEN)))
)
SOLIDS.add("tin-sardines", 168, 112, tin(168, 112, BLUE, fish(darker(BLUE, 0.15))))
SOLIDS.add(
    "tin-biscuits",
    224,
    168,
    tin(224, 168, VIOLET, heart(0, 2, 30, RED) + both(heart(46, 2, 13, PINK))),
)
SOLIDS.add("custard-cream", 168, 56, biscuit(168, "#f3c274", CREAM))
SOLIDS.add("bourbon", 224, 56, biscuit(224, "#b87850", "#f0cfa8"))
SOLIDS.add("pink-wafer", 112, 56, biscuit(112, PINK, CREAM))
SOLIDS.add("cookbook", 280, 56, book(5, RED))


@SOLIDS.piece(168, 112)
def cheese() -> Drawing:
    holes = ((-48, 36, 14), (-10, 72, 18), (40, 40, 16), (54, 82, 9), (-54, 82, 8), (2, 26, 7))
    return [
        slab(168, 112, "#ffd95e", 10),
        marks(
            *(
                circle(x, y, r, "#d99a34") + circle(x + r / 6, y + r / 6, r * 0.76, "#efb840")
                for x, y, r in holes
            )
        ),
    ]


@SOLIDS.piece(112, 112)
def battenberg() -> Drawing:
    squares = ((-40, 15, PINK), (1, 15, "#ffe9a0"), (-40, 56, "#ffe9a0"), (1, 56, PINK))
    return [
        slab(112, 112, CREAM, 11),
        marks(bar(13, 84, 84, "#e08a52", 6), *(rect(x, y, 39, 39, c, 4) for x, y, c in squares)),
    ]


@SOLIDS.piece(168, 224)
def cereal_box() -> Drawing:
    hoops = ((-34, 128), (-10, 120), (14, 126), (36, 128), (2, 104))
    return [
        slab(168, 224, YELLOW, 6),
        marks(
            bar(22, 128, 48, RED, 14),
            each((-36, 0, 36), lambda x: circle(x, 46, 10, "none", **outline(7, CREAM))),
        ),
        marks(*(circle(x, y, 8, "none", **outline(7, OAK)) for x, y in hoops)),
        path("M-56 140H56Q54 186 22 194H-22Q-54 186 -56 140Z", BLUE),
    ]


INLAYS = Catalogue("inlay")
INLAYS.add("burrow", 168, 112, burrow(COCOA, RED), "fixed")


@INLAYS.piece(224, 112, "fixed")
def chocolate_chunks() -> Drawing:
    chunk = [bar(0, 64, 64, COCOA, 8), bar(10, 44, 44, paler(COCOA, 0.12), 5)]
    return [*put(chunk, -56, 20, turn=16), *put(chunk, 50, 44, 0.8, -24)]


@INLAYS.piece(112, 112, "fixed")
def strawberry() -> Drawing:
    seeds = ((-20, 48), (0, 54), (20, 46), (-12, 70), (12, 70), (0, 88))
    return [
        path("M0 106C-60 70 -50 14 0 24C50 14 60 70 0 106Z", RED),
        marks(*(ellipse(x, y, 2.2, 3.6, FLAME) for x, y in seeds)),
        each((-100, -40, 30, 100), lambda turn: leaf(0, 26, 27, turn, GREEN)),
    ]


@INLAYS.piece(112, 112, "fixed")
def orange_slice() -> Drawing:
    pith = each(
        range(0, 360, 45), lambda a: line("M0 56L{} {}".format(*polar(0, 56, 38, a)), CREAM, 3)
    )
    return [
        circle(0, 56, 48, ORANGE),
        marks(circle(0, 56, 41, CREAM), circle(0, 56, 37, YELLOW), pith),
    ]


@INLAYS.piece(168, 56, "fixed")
def sweets() -> Drawing:
    return [
        ellipse(-54, 32, 20, 15, BLUE),
        ellipse(-4, 20, 18, 14, PINK),
        ellipse(48, 36, 21, 15, GREEN),
    ]


@INLAYS.piece(224, 56, "fixed")
def lost_spoon() -> Drawing:
    return [
        line("M-96 36L40 28", STEEL, 11) + ellipse(66, 27, 38, 22, STEEL),
        marks(ellipse(68, 28, 28, 14, darker(STEEL))),
    ]
