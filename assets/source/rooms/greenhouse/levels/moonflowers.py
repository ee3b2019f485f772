"""Moonflowers: the garden that opens only at midnight, and the great green moth that visits it."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    arch,
    backcloth,
    bracketed,
    dusk,
    edging,
    face,
    sky,
    wrapped,
)
from assets.source.rooms.pen import (
    CREAM,
    GREEN,
    LEAF,
    MOON,
    PINK,
    VIOLET,
    YELLOW,
    bar,
    both,
    crescent,
    darker,
    each,
    glow,
    leaf,
    lit,
    marks,
    put,
)
from assets.source.rooms.sky import stars
from assets.source.rooms.vistas import above
from assets.source.svg import circle, ellipse, group, line, outline, path, place, rect

PEAT, MOSS, PETAL, WING = "#8c5c88", "#98e8a0", "#f4f0ff", "#a8f0c0"


def peat(chance: Random) -> str:
    x, y = chance.uniform(14, 42), chance.uniform(14, 42)
    root = line(f"M{x - 9:.1f} {y - 8:.1f}q14 2 8 10t10 8", "#a878a0", 3)
    seed = chance.choice((root, root, ellipse(x, y, 9, 6, "#784c7c"), circle(x, y, 3, WING)))
    return rect(0, 0, 56, 56, PEAT) + seed


def clover(chance: Random) -> str:
    leaves = each((10, 28, 46), lambda x: leaf(x, 14, chance.uniform(20, 28), 180, GREEN, 44))
    return group(leaves, **outline(7)) + edging(MOSS, GREEN)


def vine(chance: Random) -> str:
    return line("M0 28q14 -12 28 0t28 0", GREEN, 5) + leaf(28, 28, 18, 30, MOSS)


GROUND = Ground(peat, clover, 23, MOSS, "#e8c0e0", "#281c44", vine, bracketed(MOSS, GREEN))


def thicket(y: float, seed: int, colour: str, bud: str) -> str:
    """Curling stems right across the wall, each with a bud."""
    chance = Random(seed)

    def stem(x: float) -> str:
        curl = line("M0 0C-20 -140 -30 -300 40 -300q44 6 36 50", colour, 8) + leaf(
            76, -256, 50, 180, bud, 46
        )
        leaves = leaf(-8, -70, 100, 50, colour) + leaf(-14, -130, 90, -50, colour)
        return place(
            curl, leaves, x=x, y=y, scale=chance.uniform(0.6, 1.25), turn=chance.uniform(-9, 9)
        )

    return wrapped(1120, each(range(-560, 560, 160), stem)) + bar(y - 10, 1120, 500, colour)


def midnight() -> Drawing:
    panes = each(range(-420, 560, 280), lambda x: line(arch(x, 1200, 280, 1080), "#14485c", 8))
    return [
        sky(1120, "#061c2c", "#082c3c", "#0c4450", "#186060", "#082c3c"),
        lit(stars(-550, -100, 1100, 700, 90, 6), panes),
        lit(thicket(830, 1, "#0e4048", "#38887c"), thicket(980, 2, "#082c38", "#28686c")),
        dusk(1120, "#041420"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def bloom(y: float, r: float, colour: str) -> Drawing:
    return [
        each(range(30, 390, 60), lambda a: leaf(0, y, r * 0.9, a, darker(colour, 0.15), 40)),
        each(range(0, 360, 60), lambda a: leaf(0, y, r, a, colour, 40)),
        circle(0, y, r * 0.3, YELLOW),
        face(0, y, r / 220, awake=False),
    ]


def moth() -> Drawing:
    """680 by 600."""
    hind = "M10 230Q210 240 190 360Q130 420 150 590Q60 500 10 330Z"
    fore = "M10 180Q170 50 330 70Q310 290 10 280Z"
    feelers = both(leaf(14, 116, 100, 30, YELLOW, 20))
    return [
        both(path(hind, darker(WING, 0.1))),
        marks(both(circle(116, 336, 26, PINK), circle(116, 336, 12, CREAM))),
        both(path(fore, WING)),
        marks(both(line("M10 180Q170 50 330 70", VIOLET, 24), crescent(190, 170, 42, CREAM))),
        feelers,
        ellipse(0, 270, 40, 110, PETAL),
        circle(0, 156, 54, PETAL),
        face(0, 162, 0.9),
    ]


MIDDLE.add(
    "luna-moth",
    680,
    640,
    [glow(0, 300, 300, WING, 0.3), *moth()],
    "fixed",
    motion="bob",
    motion_size=18,
    motion_seconds=5,
)


@MIDDLE.piece(340, 720)
def moonflower() -> Drawing:
    return [
        glow(0, 168, 166, MOON, 0.6),
        line("M0 200Q40 440 0 720", LEAF, 16),
        leaf(18, 520, 160, 55, GREEN) + leaf(16, 440, 150, -60, GREEN),
        *bloom(168, 140, PETAL),
    ]


@MIDDLE.piece(340, 640)
def lantern_lily() -> Drawing:
    bell = path("M-40 70Q-44 0 0 0T40 70l-20 -10l-20 14l-20 -14Z", "#c89870")
    return [
        line("M0 640V140Q0 20 70 30q30 6 30 50M0 300Q-20 170 -70 180q-30 6 -30 40", LEAF, 12),
        leaf(0, 600, 220, 30, GREEN, 20) + leaf(0, 600, 200, -32, GREEN, 20),
        glow(100, 130, 68),
        glow(-100, 270, 68),
        lit(place(bell, x=100, y=76), place(bell, x=-100, y=216)),
    ]


PROPS.add(
    "night-bloom",
    84,
    120,
    [line("M0 50V120", LEAF, 6), *bloom(42, 40, PETAL)],
    poke="part",
    sound="chime",
    throws="petals",
)
PROPS.add(
    "petal",
    60,
    60,
    [leaf(-18, 48, 54, 45, VIOLET, 44)],
    "fixed",
    motion="bob",
    poke="spin",
    sound="rustle",
    throws="petals",
)
INLAYS.add("pressed-flower", 112, 112, bloom(56, 52, PETAL), "fixed")
INLAYS.add("pressed-moth", 140, 124, put(moth(), 0, 0, 0.2), "fixed")

DECOR = Decor(
    "moonflowers",
    "#082838",
    "#98d8c8",
    "#e8fff4",
    [backcloth(1120, midnight()), above("#061c2c")],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
)
