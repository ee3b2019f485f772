"""What can be stood on in the playroom: boards under a felt trim, blocks, books and bricks."""

from random import Random

from assets.source.rooms.fittings import book, books, burrow, plank, slab
from assets.source.rooms.model import Catalogue, Drawing, Ground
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
    VIOLET,
    WOOD,
    YELLOW,
    bar,
    both,
    crescent,
    darker,
    each,
    heart,
    lit,
    marks,
    paler,
    star,
)
from assets.source.rooms.sky import cloud
from assets.source.svg import circle, ellipse, group, line, outline, path, place, rect

BOARD, SEAM, BEECH = "#c47c48", "#7c4238", "#f9d28c"


def boards(chance: Random) -> str:
    svg = ""
    for y, tone in ((0, BOARD), (28, darker(BOARD, 0.07))):
        svg += rect(0, y, 56, 28, tone) + rect(0, y + 2, 56, 2, paler(tone, 0.16))
        x, v, luck = chance.uniform(12, 44), y + chance.uniform(10, 20), chance.random()
        grain = darker(tone, 0.17)
        if luck < 0.24:
            svg += rect(x - 1, y, 2.5, 28, SEAM) + rect(x + 1.5, y, 2, 28, paler(tone, 0.16))
            svg += circle(x + 8, y + 9, 1.7, SEAM) + circle(x + 8, y + 21, 1.7, SEAM)
        elif luck < 0.3:
            svg += ellipse(x, v, 9, 4.5, "none", **outline(1.5, grain)) + ellipse(
                x, v, 3.5, 2, grain
            )
        elif luck < 0.75:
            svg += line(
                f"M{x - 10} {v}q10 {chance.uniform(-3, 3)} {chance.uniform(12, 21)} 0", grain, 1.6
            )
        svg += rect(0, y, 56, 2, SEAM)
    return svg


def felt_trim(chance: Random) -> str:
    svg = rect(0, 0, 56, 32, SEAM, opacity=0.4)
    for x, colour in ((14, "#7d8fe8"), (42, "#f0849c")):
        svg += circle(x, 29, 14, SEAM, opacity=0.4) + circle(x, 23, 14, colour, **outline(2.5))
        svg += circle(x, 30, 2.2, CREAM)
    svg += rect(-4, -4, 64, 27, BEECH, **outline(3)) + rect(0, 17, 56, 4.5, "#e3a862")
    grain = line(
        f"M{chance.uniform(4, 28)} {chance.uniform(11, 15)}h{chance.uniform(6, 24)}", "#e9b670", 1.6
    )
    return svg + rect(0, 4, 56, 4, "#fff0c8") + grain


def frieze(chance: Random) -> str:
    """A painted board with a stencil on it."""
    colour, turn = chance.choice((CREAM, YELLOW, BEECH)), chance.uniform(-20, 20)
    stencil = chance.choice(
        (
            heart(0, 1, 13, colour),
            crescent(0, 0, 11, colour),
            cloud(0, 9, 0.3, colour),
            circle(0, 0, 8, colour),
        )
    )
    edges = rect(0, 2, 56, 6, BEECH) + rect(0, 48, 56, 6, BEECH) + rect(0, 8, 56, 3, "#a83c58")
    return (
        rect(0, 0, 56, 56, SEAM)
        + rect(0, 4, 56, 48, "#dc5468")
        + edges
        + place(stencil, x=28, y=29, turn=turn)
    )


def shelf(chance: Random, left: bool, right: bool) -> Drawing:
    x = 0 if left == right else 4 if left else -4
    bracket = [path(f"M{x - 5} 16h10V44a5 5 0 0 1 -10 0Z", "#9c90dc")] if left or right else []
    grain = line(f"M{chance.uniform(-16, 0)} 12h{chance.uniform(8, 16)}", "#e3a862", 1.6)
    return [*bracket, plank(left, right, BEECH), marks(grain)]


GROUND = Ground(
    boards, felt_trim, 23, BEECH, rim="#f0b46e", deep="#542a40", band=frieze, shelf=shelf
)

LETTERS = {
    "a": "M-15 17L0 -18L15 17M-9 7H9",
    "b": "M-11 -18V18H3a9.5 9.5 0 0 0 0 -19H-11H1a8.5 8.5 0 0 0 0 -17Z",
    "c": "M13 -12A17 18 0 1 0 13 12",
    "1": "M-9 -10L2 -18V18M-9 18H12",
    "2": "M-12 -9C-10 -24 20 -20 10 -3L-12 18H13",
    "3": "M-11 -14C8 -26 22 -4 -2 -1C26 0 10 28 -12 14",
}


def block(colour: str, face: str) -> Drawing:
    return [
        slab(112, 112, colour, 10),
        marks(bar(17, 76, 76, darker(colour), 11), bar(20, 72, 72, CREAM, 9)),
        marks(
            place(face, x=1.5, y=58, scale=1.1).replace(colour, "#e6cba8"),
            place(face, y=55, scale=1.1),
        ),
    ]


def brick(studs: int, colour: str) -> Drawing:
    """A building brick, seen from its studded side."""
    xs = range(28 - studs * 28, studs * 28, 56)
    return [
        slab(studs * 56, 56, colour, 5),
        marks(each(xs, lambda x: circle(x + 1.5, 29, 14, darker(colour, 0.35)))),
        marks(each(xs, lambda x: circle(x - 1, 25, 13, paler(colour, 0.18)))),
        marks(each(xs, lambda x: line(f"M{x - 9} 24a8 8 0 0 1 8 -7", CREAM, 3))),
    ]


SOLIDS = Catalogue("solid")
for (letter, strokes), paint in zip(
    LETTERS.items(), (RED, BLUE, YELLOW, GREEN, VIOLET, PINK), strict=True
):
    SOLIDS.add(f"block-{letter}", 112, 112, block(paint, line(strokes, darker(paint, 0.15), 9)))
SOLIDS.add("block-heart", 112, 112, block(ORANGE, heart(0, 1, 25, RED)))
SOLIDS.add("book-red", 224, 56, book(4, RED))
SOLIDS.add("book-green", 280, 56, book(5, GREEN))
SOLIDS.add("book-violet", 224, 56, book(4, VIOLET, pages=True))
SOLIDS.add("book-yellow", 168, 56, book(3, YELLOW))
SOLIDS.add("book-blue", 168, 56, book(3, BLUE, pages=True))
SOLIDS.add("brick-red", 112, 56, brick(2, RED))
SOLIDS.add("brick-blue", 168, 56, brick(3, BLUE))
SOLIDS.add("brick-yellow", 56, 56, brick(1, YELLOW))


@SOLIDS.piece(56, 56)
def die() -> Drawing:
    pips = both(circle(11, 16, 4.5, DARK), circle(11, 38, 4.5, DARK)) + circle(0, 27, 4.5, RED)
    return [slab(56, 56, CREAM), marks(pips)]


@SOLIDS.piece(56, 112)
def domino() -> Drawing:
    pips = ((-10, 19), (0, 30), (10, 41), (-10, 70), (10, 70), (-10, 92), (10, 92))
    return [
        slab(56, 112, CREAM),
        marks(bar(54, 36, 3, DARK, 1), *(circle(x, y, 4.5, DARK) for x, y in pips)),
    ]


@SOLIDS.piece(168, 112)
def drum() -> Drawing:
    return [
        bar(10, 152, 92, RED),
        marks(line("M-72 24l24 64l24 -64l24 64l24 -64l24 64l24 -64", CREAM, 5)),
        bar(4, 160, 18, YELLOW, 7) + bar(90, 160, 18, YELLOW, 7),
        marks(each(range(-60, 61, 24), lambda x: circle(x, 13, 3, OAK) + circle(x, 99, 3, OAK))),
    ]


@SOLIDS.piece(224, 168)
def toy_chest() -> Drawing:
    return [
        bar(20, 208, 144, BLUE, 6),
        marks(bar(62, 172, 80, darker(BLUE, 0.3), 12), cloud(-30, 128, 0.9, CREAM)),
        marks(crescent(48, 96, 22, YELLOW), circle(8, 78, 3, CREAM), circle(-66, 78, 3, CREAM)),
        bar(4, 216, 38, RED, 8) + bar(150, 216, 14, RED, 5),
        bar(30, 26, 24, YELLOW, 6),
    ]


INLAYS = Catalogue("inlay")


def drawer(width: int, colour: str) -> Drawing:
    return [
        lit(bar(4, width - 8, 104, "#4a2438", 10)),
        bar(9, width - 18, 94, colour, 7),
        marks(bar(22, width - 48, 66, darker(colour, 0.2), 6)),
        both(circle(width / 5, 54, 12, BRASS)),
    ]


INLAYS.add("drawer", 224, 112, drawer(224, BOARD), "fixed")
INLAYS.add("burrow", 168, 112, burrow(WOOD, BLUE), "fixed")


@INLAYS.piece(224, 112, "fixed")
def cubby() -> Drawing:
    return [
        bar(2, 216, 108, WOOD, 10),
        lit(bar(12, 196, 88, "#3c1f34", 5)),
        *books(-94, 100, 136, 78, 3),
        circle(68, 76, 24, RED),
        marks(star(68, 76, 14, CREAM)),
    ]


@INLAYS.piece(168, 56, "fixed")
def crayon_train() -> Drawing:
    wheels = each((-56, -30, 16, 52), lambda x: circle(x, 45, 6, "none", **outline(3, CREAM)))
    return [
        lit(
            group(
                line("M-68 36V20h48V36ZM-20 32H2M2 36V8H26V20H50V10H60V20h8V36Z", CREAM, 3),
                wheels,
                opacity=0.3,
            )
        )
    ]


@INLAYS.piece(112, 56, "fixed")
def stickers() -> Drawing:
    return [heart(-28, 28, 20, PINK), crescent(22, 26, 18, YELLOW)]


@INLAYS.piece(112, 56, "fixed")
def vent() -> Drawing:
    return [
        bar(6, 104, 44, BRASS, 8),
        marks(each(range(-36, 37, 12), lambda x: rect(x - 3, 15, 6, 26, DARK, 3))),
    ]
