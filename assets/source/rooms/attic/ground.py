"""What can be stood on in the attic: boards over chimney stone, trunks, cases and boxes."""

from random import Random

from assets.source.rooms.fittings import book, burrow, cog, crate, dial, plank, slab
from assets.source.rooms.lights import candle
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    DARK,
    FLAME,
    OAK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WARM,
    WOOD,
    YELLOW,
    bar,
    both,
    crescent,
    darker,
    each,
    glow,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.svg import circle, line, mix, outline, path, rect

SLATE, MORTAR, PINE, CARD = "#8490c0", "#464272", "#f4dcb0", "#e0b078"


def stone(x: float, y: float, width: float, tone: str) -> str:
    return (
        rect(x + 1.5, y + 1.5, width - 3, 25, darker(tone, 0.2), 5)
        + rect(x + 1.5, y + 1.5, width - 3, 21.5, tone, 5)
        + rect(x + 6, y + 3.5, width - 14, 2, paler(tone, 0.22), 1)
    )


def masonry(chance: Random) -> str:
    """Two courses. Stones that cross the tile's border are alike; those within it vary."""

    def tone() -> str:
        return mix(SLATE, chance.choice(("#b494b8", "#5c68a0", "#a4b4d8")), chance.random() * 0.8)

    split = chance.choice((56, 56, 56, 22, 34))
    svg = rect(0, 0, 56, 56, MORTAR) + stone(0, 0, split, tone())
    if split < 56:
        svg += stone(split, 0, 56 - split, tone())
    left = chance.uniform(12, 44)
    right = left + 22 if left < 24 else left
    svg += stone(-30, 28, left + 30, SLATE) + stone(right, 28, 60, SLATE)
    if right > left:
        svg += stone(left, 28, 22, tone())
    if split == 56 and chance.random() < 0.25:
        svg += line(f"M{chance.uniform(14, 40)} 3l-4 7l5 4l-3 6", MORTAR, 1.5)
    return svg


def floorboard(chance: Random) -> str:
    svg = rect(0, 0, 56, 33, DARK, opacity=0.35) + rect(-4, -4, 64, 29, PINE, **outline(3))
    svg += rect(0, 18, 56, 5.5, "#cfa47c") + rect(0, 4, 56, 4, "#fff6e0")
    x = chance.uniform(14, 42)
    if chance.random() < 0.3:
        return (
            svg
            + rect(x - 1, 4, 2.5, 20, OAK)
            + circle(x - 7, 13, 2, MORTAR)
            + circle(x + 7, 13, 2, MORTAR)
        )
    return svg + line(
        f"M{x - 11} {chance.uniform(11, 15)}q11 -2 {chance.uniform(12, 22)} 0", "#d8b488", 1.6
    )


def joist(chance: Random) -> str:
    svg = rect(0, 0, 56, 56, MORTAR) + rect(0, 3, 56, 50, "#e09858") + rect(0, 3, 56, 4, "#ffc888")
    for y in (16, 28, 38):
        start = chance.uniform(3, 24)
        svg += line(f"M{start} {y}q14 {chance.uniform(-4, 4)} {chance.uniform(12, 29)} 0", OAK, 2)
    peg = circle(28, 27, 5, MORTAR) + circle(27, 26, 3, STEEL) if chance.random() < 0.3 else ""
    return svg + rect(0, 45, 56, 8, OAK) + peg


def shelf(chance: Random, left: bool, right: bool) -> Drawing:
    """A yardstick on brass brackets."""
    x = 0 if left == right else 4 if left else -4
    bracket = [path(f"M{x - 7} 16h14V38a7 7 0 0 1 -14 0Z", COPPER)] if left or right else []
    ticks = each(
        range(-14 if left else -28, 15 if right else 29, 7),
        lambda u: rect(u - 0.8, 4, 1.6, 5 if u % 28 else 10, OAK),
    )
    return [*bracket, plank(left, right, "#ffe08c"), marks(ticks)]


GROUND = Ground(
    masonry, floorboard, 25, PINE, rim="#c4ccf0", deep="#26204a", band=joist, shelf=shelf
)


def trunk(width: int, height: int, colour: str) -> Drawing:
    x, lid = width / 2, height * 0.32
    corners = f"M{x - 30} 4h18q8 0 8 8v18ZM{x - 30} {height - 4}h18q8 0 8 -8v-18Z"
    return [
        slab(width, height, colour, 10),
        marks(bar(lid, width - 8, 4, DARK)),
        both(rect(x * 0.5 - 8, 4, 16, height - 8, WOOD, 2)),
        both(path(corners, YELLOW)),
        bar(lid - 12, 26, 32, YELLOW, 6),
        marks(circle(0, lid + 3, 4, DARK)),
    ]


def suitcase(width: int, colour: str) -> Drawing:
    return [
        slab(width, 56, colour, 11),
        marks(bar(19, width - 8, 3, darker(colour, 0.5)), line("M-20 28v10h40v-10", DARK, 5)),
        marks(both(rect(width / 2 - 44, 14, 16, 16, FLAME, 3))),
    ]


def carton(width: int, height: int) -> Drawing:
    x, y = 22 - width / 2, height - 22
    arrows = each((x + 4, x + 24), lambda u: line(f"M{u} {y}v-22m-6 7l6 -7l6 7", OAK, 3.5))
    label = rect(width / 2 - 52, y - 26, 36, 28, CREAM, 3) + line(
        f"M{width / 2 - 45} {y - 17}h22m-22 10h14", RED, 3
    )
    return [
        slab(width, height, CARD, 5),
        marks(
            bar(4, 26, height * 0.36, paler(CARD, 0.5)), bar(24, width - 8, 2, OAK), arrows, label
        ),
    ]


SOLIDS = Catalogue("solid")
SOLIDS.add("trunk", 224, 168, trunk(224, 168, "#5cae8c"))
SOLIDS.add("trunk-small", 168, 112, trunk(168, 112, RED))
SOLIDS.add("suitcase-blue", 224, 56, suitcase(224, BLUE))
SOLIDS.add("suitcase-tan", 168, 56, suitcase(168, ORANGE))
SOLIDS.add("box", 112, 112, carton(112, 112))
SOLIDS.add("box-large", 168, 168, carton(168, 168))
SOLIDS.add("crate", 112, 112, crate(112, 112, "#f0c890"))
SOLIDS.add("atlas", 280, 56, book(5, "#5cae8c"))
SOLIDS.add("album", 168, 56, book(3, VIOLET, pages=True))


@SOLIDS.piece(112, 112)
def hatbox() -> Drawing:
    return [
        bar(16, 100, 92, CREAM, 6),
        marks(each(range(-42, 40, 24), lambda x: rect(x, 20, 12, 88, PINK))),
        bar(4, 104, 24, PINK, 6),
    ]


@SOLIDS.piece(56, 56)
def cotton_reel() -> Drawing:
    return [
        bar(10, 40, 36, RED),
        marks(line("M-18 22H18M-18 29H18M-18 36H18", darker(RED), 2)),
        bar(4, 48, 9, PINE, 4) + bar(43, 48, 9, PINE, 4),
    ]


@SOLIDS.piece(168, 112)
def wireless() -> Drawing:
    return [
        slab(168, 112, "#d88c58", 12),
        marks(
            rect(-66, 18, 72, 74, CREAM, 10),
            each(range(28, 88, 12), lambda y: rect(-58, y, 56, 5, OAK, 2)),
        ),
        circle(42, 42, 20, FLAME),
        marks(line("M42 42l9 -11", RED, 3), circle(28, 84, 8, DARK), circle(56, 84, 8, DARK)),
    ]


INLAYS = Catalogue("inlay")
INLAYS.add("burrow", 168, 112, burrow(STEEL, PINK), "fixed")


@INLAYS.piece(336, 56, "fixed")
def pipe() -> Drawing:
    return [
        both(circle(142, 28, 23, DARK)),
        bar(16, 308, 24, COPPER, 12),
        both(rect(96, 10, 14, 36, BRASS, 4)),
        *dial(0, 28, 25, BRASS),
    ]


@INLAYS.piece(112, 112, "fixed")
def soot_door() -> Drawing:
    slots = each((-24, -8, 8, 24), lambda x: rect(x - 4, 40, 8, 42, "#e08a4e", 4))
    return [
        path("M-48 106V46a48 40 0 0 1 96 0V106Z", MORTAR),
        lit(slots),
        glow(0, 60, 54, WARM, 0.45),
    ]


@INLAYS.piece(112, 112, "fixed")
def niche() -> Drawing:
    hollow = "M-42 104V48a42 40 0 0 1 84 0V104Z"
    return [
        line(hollow, STEEL, 10),
        lit(path(hollow, "#2c1c38")),
        *put(candle(0, 0, 50), 0, 100, 0.68),
    ]


@INLAYS.piece(168, 112, "fixed")
def clockwork() -> Drawing:
    return [
        bar(4, 160, 104, STEEL, 12),
        lit(bar(12, 144, 88, "#221a3c", 7)),
        *cog(-28, 56, 38, BRASS),
        *cog(36, 64, 28, COPPER),
    ]


@INLAYS.piece(168, 56, "fixed")
def keystone() -> Drawing:
    return [
        bar(1, 164, 54, "#b4b8dc", 7),
        marks(crescent(0, 28, 17, MORTAR), both(star(44, 28, 11, MORTAR))),
    ]
