"""Hot and Cold: a waterworks of brass on chequered tiles, red on one side and blue on the other."""

from random import Random

from assets.source.rooms.bathroom.things import AQUA, ENAMEL, duckling, foam
from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.fittings import slab
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    around,
    bracketed,
    bricks,
    diamond,
    edging,
    face,
    ring,
    spokes,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    DARK,
    OAK,
    ORANGE,
    RED,
    STEEL,
    YELLOW,
    bar,
    both,
    each,
    glow,
    gradient,
    lit,
    marks,
    put,
)
from assets.source.rooms.plumbing import WATER, drop, gauge, handwheel, pipe
from assets.source.rooms.sky import cloud
from assets.source.svg import circle, ellipse, group, line, path, place, rect

WIDE, HIGH = 1680, 720
HOT, COLD = "#6c2038", "#1c3874"


def chequer(chance: Random) -> str:
    dark = rect(0, 0, 28, 28, "#b4b8dc") + rect(28, 28, 28, 28, "#b4b8dc")
    spot = diamond(42, 14, 9, 9, chance.choice((RED, BLUE))) if chance.random() < 0.2 else ""
    return rect(0, 0, 56, 56, "#f4f0f8") + dark + spot


def hot_and_cold(chance: Random) -> str:
    return rect(0, 10, 56, 14, RED) + rect(0, 32, 56, 14, BLUE) + rect(23, 6, 10, 44, BRASS, 3)


GROUND = Ground(
    chequer,
    lambda chance: edging("#ffcc58", "#d89838"),
    23,
    "#ffcc58",
    "#ffffff",
    "#403c78",
    hot_and_cold,
    bracketed("#ffcc58", STEEL),
)


def tiling() -> Drawing:
    stops = (0, HOT, 1), (0.12, HOT, 1), (0.42, COLD, 1), (0.62, COLD, 1), (0.92, HOT, 1)
    definition, glaze = gradient("linear", stops, x1=-840, y1=0, x2=840, y2=0)
    tiles = wrapped(WIDE, bricks(-840, 0, 14, 12, (120, 60), "#140c30", "#241440"))
    main = "M-860 520H-560q50 0 50 -50V250q0 -50 50 -50H300q50 0 50 50V470q0 50 50 50H860"
    risers = "M-120 -20V740M-60 -20V740M640 -20V740"
    return [
        lit(definition, bar(0, WIDE, HIGH, glaze), group(tiles, opacity=0.24)),
        lit(group(line(risers, "#140c30", 28), opacity=0.35)),
        lit(group(line(main, "#e0b8c8", 34), ring(640, 240, 40, "#e0b8c8", 12), opacity=0.09)),
    ]


SOLIDS, PROPS, MIDDLE = Catalogue("solid"), Catalogue("prop"), Catalogue("middle")


@SOLIDS.piece(168, 112)
def sluice_head() -> Drawing:
    bolts = both(circle(64, 22, 6, OAK), circle(64, 90, 6, OAK))
    return [slab(168, 112, BRASS), marks(bolts), *handwheel(0, 56, 42, STEEL)]


@SOLIDS.piece(196, 84)
def bucket() -> Drawing:
    return [
        path("M-88 14H88L68 78H-68Z", AQUA),
        marks(bar(50, 196, 10, BLUE)),
        bar(4, 188, 18, ENAMEL, 8),
    ]


def great_tap(spot: str) -> Drawing:
    """420 by 560, with its spout to the left."""
    return [
        line("M60 300H-90Q-160 300 -160 380", BRASS, 70),
        rect(-208, 372, 96, 34, BRASS, 12),
        rect(54, 60, 36, 110, BRASS) + rect(10, 150, 124, 390, BRASS, 30),
        circle(72, 290, 106, BRASS),
        rect(-34, 516, 212, 44, BRASS, 18),
        line("M-30 60H174", BRASS, 34) + circle(-34, 60, 30, BRASS) + circle(178, 60, 30, BRASS),
        circle(72, 54, 48, ENAMEL),
        marks(circle(72, 54, 30, spot)),
        face(72, 286, 1.7),
        drop(-160, 450, 17) + drop(-160, 516, 12),
    ]


def hot_tap() -> Drawing:
    shades = both(rect(6, -16, 56, 42, DARK, 16)) + bar(-12, 30, 8, DARK)
    return [
        glow(72, 290, 136, ORANGE, 0.5),
        *great_tap(RED),
        marks(place(shades, x=72, y=268)),
        cloud(-120, 210, 1.3, ENAMEL) + cloud(-140, 130, 0.8, ENAMEL),
    ]


def cold_tap() -> Drawing:
    icicles = each((-130, -96, -62), lambda x: path(f"M{x - 12} 330h24L{x} {330 - x / 2}Z", WATER))
    scarf = "M-4 384Q72 420 148 384M120 400q24 50 10 96"
    return [
        icicles,
        *great_tap(BLUE),
        line(scarf, BLUE, 38),
        marks(line(scarf, ENAMEL, 20, stroke_dasharray="0.1 40")),
        line("M-24 270Q72 110 168 270", ENAMEL, 10),
        circle(-28, 284, 34, AQUA) + circle(172, 284, 34, AQUA),
    ]


PROPS.add("hot-tap", 420, 560, hot_tap(), poke="stay", sound="puff", throws="steam")
PROPS.add("cold-tap", 420, 560, cold_tap(), poke="stay", sound="chime", throws="drops")


@PROPS.piece(400, 300, poke="stay", sound="quack", throws="bubbles")
def just_right() -> Drawing:
    return [
        *duckling(0, 170, 2),
        *foam(0, 190, 340, 70, 3),
        both(circle(120, 282, 18, BRASS)),
        path("M-180 170H180Q170 276 90 276H-90Q-170 276 -180 170Z", ENAMEL),
        bar(158, 392, 24, ENAMEL, 12),
    ]


@PROPS.piece(640, 640, "fixed")
def mill_race() -> Drawing:
    """What the buckets go round."""
    return [
        spokes(0, 320, 306, 12, COPPER, 10),
        ring(0, 320, 306, COPPER, 18) + ring(0, 320, 200, COPPER, 10),
        marks(around(0, 320, 306, 24, 5, CREAM)),
        circle(0, 320, 70, BRASS),
        face(0, 318, 1.2),
    ]


@PROPS.piece(90, 250, poke="squash", sound="note", throws="steam")
def thermometer() -> Drawing:
    ticks = each(range(30, 160, 22), lambda y: rect(8, y, 12, 4, DARK))
    return [
        bar(2, 54, 210, ENAMEL, 27) + circle(0, 208, 41, ENAMEL),
        marks(bar(70, 14, 130, RED, 7), circle(0, 208, 31, RED), ticks),
        face(0, 206, 0.55),
    ]


@PROPS.piece(130, 190, poke="squash", sound="purr", throws="hearts")
def hot_water_bottle() -> Drawing:
    return [
        bar(4, 56, 18, CREAM, 6) + bar(16, 34, 40, CREAM),
        bar(46, 120, 144, AQUA, 34),
        marks(each((146, 162), lambda y: bar(y, 120, 7, CREAM))),
        face(0, 100, 0.9, awake=False),
    ]


@PROPS.piece(110, 240, poke="squash", sound="toot", throws="steam")
def whistle() -> Drawing:
    return [
        bar(110, 22, 130, COPPER) + bar(226, 64, 14, COPPER, 5),
        bar(14, 56, 110, BRASS, 20),
        marks(path("M-16 76H16L0 50Z", DARK)),
        *gauge(0, 170, 34, 40),
    ]


@MIDDLE.piece(620, 720)
def pipe_organ() -> Drawing:
    tops = [(n * 80, 40 + abs(n) * 80) for n in range(-3, 4)]
    return [
        "".join(rect(x - 30, y, 60, 720 - y, (BRASS, COPPER)[x // 80 % 2], 14) for x, y in tops),
        marks(*(path(f"M{x - 16} {y + 110}h32l-16 -34Z", DARK) for x, y in tops)),
        bar(470, 600, 250, STEEL, 40),
        *gauge(0, 500, 84, 20),
        *handwheel(-190, 540, 66, RED),
        *handwheel(190, 540, 66, BLUE),
    ]


@MIDDLE.piece(520, 760)
def geyser() -> Drawing:
    flames = each((-50, 0, 50), lambda x: ellipse(x, 570, 16, 32, YELLOW))
    return [
        *pipe("M-220 760V300q0 -50 50 -50H170q50 0 50 -50V30", STEEL, 36, (220, 40, 0)),
        *put([bar(0, 300, 650, COPPER, 130)], 0, 110),
        marks(bar(220, 300, 20, BRASS), bar(470, 300, 20, BRASS), bar(524, 180, 90, DARK, 30)),
        face(0, 350, 2.2),
        glow(0, 570, 150),
        lit(group(flames, opacity=0.7)),
    ]


DECOR = Decor(
    "taps",
    "#302050",
    "#9c84b4",
    "#fff4ec",
    [Wall("wallpaper", WIDE, HIGH, tiling())],
    (SOLIDS, PROPS, MIDDLE),
    GROUND,
    hilly=True,
)
