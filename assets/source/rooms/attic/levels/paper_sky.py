"""The Last Page: a storybook left open in the attic, whose pages fold into cranes and a dragon."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    around,
    backcloth,
    bracketed,
    diamond,
    dusk,
    edging,
    ring,
    sky,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    ORANGE,
    RED,
    STEEL,
    WARM,
    YELLOW,
    bar,
    both,
    darker,
    each,
    glow,
    leaf,
    lit,
    marks,
    put,
    star,
)
from assets.source.rooms.sky import stars
from assets.source.rooms.vistas import above
from assets.source.svg import circle, line, path, polygon, rect

PAPER, PRINT, BINDING = "#f0dcb8", "#a88c78", "#e05860"


def page(chance: Random) -> str:
    def words(y: float) -> str:
        gap = chance.randint(14, 36)
        return line(f"M5 {y}H{gap}M{gap + 7} {y}H51", PRINT, 3)

    return rect(0, 0, 56, 56, "#d8c0a0") + each((9, 28, 47), words)


def cover(chance: Random) -> str:
    return edging(BINDING, "#b04058") + diamond(28, 12, 7, 4, YELLOW)


def bookmark(chance: Random) -> str:
    return rect(0, 18, 56, 20, BLUE) + diamond(28, 28, 8, 6, CREAM)


GROUND = Ground(page, cover, 23, BINDING, "#fff4dc", "#483050", bookmark, bracketed(PAPER, BINDING))


def folded_hills(y: float, step: int, colour: str, shade: str) -> str:
    def peak(x: float) -> str:
        top = y - step * Random(int(x) + step).uniform(0.5, 1)
        sunny = polygon(((x - step, y), (x, top), (x + step, y)), colour)
        return sunny + polygon(((x, top), (x + step, y), (x + step / 5, y)), shade)

    return wrapped(1120, each(range(-560, 560, step), peak)) + bar(y - 1, 1120, 500, shade)


def inky_dawn() -> Drawing:
    joins = line(
        "M-470 260l90 -70l100 40l60 -90M120 330l70 -110l120 20l40 90l-110 50Z", "#585088", 2
    )
    return [
        sky(1120, "#101434", "#1c2450", "#403868", "#985868", "#403868"),
        lit(stars(-550, -100, 1100, 620, 90, 9), joins),
        lit(
            folded_hills(860, 280, "#5c406c", "#483460"),
            folded_hills(980, 160, "#382c58", "#28204c"),
        ),
        dusk(1120, "#100c28"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def folds(colour: str, *facets: str) -> Drawing:
    """Facets of one sheet, back to front, in shade and light by turns."""
    return [path(d, colour if n % 2 else darker(colour, 0.2)) for n, d in enumerate(facets)]


def crane(colour: str) -> Drawing:
    """280 by 190."""
    return folds(
        colour,
        "M-10 130L50 6L60 140Z",
        "M-136 60L-20 140L-10 184Z",
        "M20 184L104 60L136 92L110 84L60 170Z",
        "M-50 150L10 116L66 160L10 186Z",
        "M-30 140L-70 4L40 150Z",
    )


@MIDDLE.piece(720, 740, "fixed")
def story_dragon() -> Drawing:
    leaves = "M0 690Q120 600 310 640L280 570Q110 540 0 640Z"
    lines = line("M60 622Q150 574 260 592M70 640Q160 598 272 614", PRINT, 4)
    return [
        glow(0, 400, 330, WARM, 0.45),
        both(path("M0 730Q130 650 340 676L316 620L0 670Z", BINDING)),
        both(path(leaves, PAPER)),
        marks(both(lines)),
        *folds(ORANGE, "M0 340L-40 30L-150 130L-110 200Z", "M0 360L-40 30L70 300Z"),
        *folds(
            RED,
            "M0 640L-130 520L-70 480Z",
            "M-130 520L-90 370L10 440Z",
            "M-90 370L60 290L110 400L10 440Z",
            "M60 290L130 160L180 200L110 400Z",
            "M150 130L100 50L190 110Z",
            "M120 160L180 96L330 170L300 206L180 220Z",
            "M70 400L150 470L100 470L40 420Z",
        ),
        *folds(
            YELLOW, "M-20 370L-340 160L-280 290L-200 300L-160 380Z", "M-20 370L-190 90L-340 160Z"
        ),
        marks(
            circle(206, 150, 15, CREAM),
            circle(210, 151, 8, DARK),
            line("M230 190q30 12 60 -2", DARK, 4),
        ),
    ]


MIDDLE.add(
    "great-crane", 280, 190, crane(PAPER), "fixed", motion="bob", motion_size=22, motion_seconds=4
)


@MIDDLE.piece(340, 680)
def quill() -> Drawing:
    barbs = each(range(5), lambda n: line(f"M{30 + n * 16} {380 - n * 64}l70 -26", STEEL, 4))
    return [
        leaf(10, 450, 450, 15, CREAM, 20),
        marks(barbs),
        line("M-10 530L100 110", BRASS, 7),
        bar(490, 90, 50, BRASS, 8),
        bar(526, 220, 154, BLUE, 40),
        marks(bar(570, 130, 70, PAPER, 8), star(0, 606, 24, BINDING)),
    ]


PROPS.add(
    "paper-boat",
    100,
    66,
    folds(PAPER, "M-26 44L0 2L26 44Z", "M-48 32L0 44L48 32L28 66H-28Z"),
    poke="hop",
    sound="rustle",
)
PROPS.add(
    "little-crane",
    84,
    58,
    put(crane(BLUE), 0, 0, 0.3),
    "fixed",
    motion="bob",
    poke="spin",
    sound="rustle",
)
INLAYS.add(
    "crane-plate", 140, 112, [bar(4, 132, 104, BLUE, 8), *put(crane(CREAM), 0, 18, 0.4)], "fixed"
)
INLAYS.add(
    "initial",
    112,
    112,
    [
        bar(4, 104, 104, BINDING, 8),
        marks(around(0, 56, 42, 12, 4, YELLOW), ring(0, 56, 24, YELLOW, 11)),
    ],
    "fixed",
)

DECOR = Decor(
    "paper-sky",
    "#201c48",
    "#d8a8b0",
    "#fff0e4",
    [backcloth(1120, inky_dawn()), above("#101434")],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
)
