"""Things that play a note."""

from assets.source.rooms.lights import CORD
from assets.source.rooms.model import Catalogue, Drawing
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
    STEEL,
    VIOLET,
    WOOD,
    YELLOW,
    bar,
    both,
    darker,
    each,
    marks,
    paler,
    put,
    star,
)
from assets.source.svg import circle, ellipse, line, path, rect

PROPS = Catalogue("prop")

RAINBOW = (RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET, PINK, RED)
PENTATONIC = (1, 2, 3, 5, 6, 8)
GLINT = "#ffffff"


def key(colour: str, sharp: bool) -> Drawing:
    """56 by 84, so that a row of them can be painted on a tile layer."""
    black: Drawing = [rect(5, 0, 22, 42, DARK, 5), marks(line("M11 7V31", "#6a5c90", 3))]
    return [
        bar(2, 52, 90, CREAM, 7),
        marks(bar(74, 52, 12, darker(CREAM, 0.18)), circle(0, 58, 9, colour)),
        *(black if sharp else []),
    ]


for step, colour in enumerate(RAINBOW, 1):
    drawing = key(colour, step not in (3, 7))
    PROPS.add(f"piano-key-{step}", 56, 84, drawing, poke="press", note=step, throws="notes")
PROPS.add("piano-key", 56, 84, key(BLUE, False), poke="press", throws="notes")


def tube(colour: str, top: float, length: float, girth: float = 22) -> Drawing:
    return [
        bar(0, 3, top + 6, CORD),
        bar(top, girth, length, colour, girth / 2.4),
        marks(
            line(f"M{-girth / 5} {top + 24}v{length - 40}", GLINT, girth / 7, opacity=0.45),
            circle(0, top + 11, girth / 7, DARK),
        ),
    ]


for number, step in enumerate(PENTATONIC):
    length = 170 - 16 * number
    PROPS.add(
        f"chime-{step}",
        40,
        100 + length,
        [*tube(RAINBOW[number], 96, length), circle(0, 7, 7, BRASS)],
        "hangs",
        motion="sway",
        motion_size=1.5,
        poke="swing",
        sound="chime",
        note=step,
        throws="notes",
    )


def bottle(colour: str, full: float) -> Drawing:
    """56 by 130. The fuller it is, the lower it sounds."""
    shape = (
        "M-8 8H8V36C8 48 23 48 23 66V121Q23 130 14 130H-14Q-23 130 -23 121V66C-23 48 -8 48 -8 36Z"
    )
    surface = 128 - 66 * full
    return [
        path(shape, "#b5dbe6"),
        marks(bar(surface, 50, 80, colour), bar(surface, 50, 4, paler(colour))),
        marks(line("M-14 68V116", GLINT, 4, opacity=0.5), circle(8, 116, 3, paler(colour))),
        bar(2, 22, 11, "#d4edf2", 5),
    ]


for colour, full, step in ((RED, 1, 1), (YELLOW, 0.65, 3), (GREEN, 0.35, 5)):
    PROPS.add(
        f"bottle-{step}",
        56,
        130,
        bottle(colour, full),
        poke="swing",
        poke_size=0.4,
        sound="chime",
        note=step,
        throws="notes",
    )


@PROPS.piece(
    110, 230, "hangs", motion="sway", motion_size=1.5, poke="swing", sound="bell", throws="notes"
)
def bell() -> Drawing:
    skirt = "M-48 206C-28 190 -38 128 0 128S28 190 48 206Z"
    return [
        bar(0, 4, 126, CORD),
        circle(0, 7, 7, BRASS),
        circle(0, 214, 12, darker(BRASS)),
        path(skirt, BRASS),
        marks(
            line("M-30 184Q0 192 30 184", darker(BRASS, 0.2), 3),
            line("M-12 144Q-19 152 -21 172", GLINT, 4, opacity=0.55),
        ),
        bar(200, 102, 11, paler(BRASS, 0.15), 5),
        both(path("M0 124C14 100 36 106 31 124C28 136 12 132 0 124Z", RED)),
        circle(0, 124, 8, RED),
    ]


@PROPS.piece(
    130,
    290,
    "hangs",
    motion="sway",
    motion_size=2.5,
    poke="swing",
    sound="chime",
    note=12,
    throws="sparkles",
)
def wind_chime() -> Drawing:
    tubes = ((-44, 70, BLUE), (-22, 104, STEEL), (22, 120, STEEL), (44, 84, PINK))
    return [
        line("M0 4V56M-46 96L0 56L46 96M0 100V250", CORD, 3),
        circle(0, 7, 7, BRASS),
        *(
            part
            for x, length, colour in tubes
            for part in put(tube(colour, 20, length, 14), x, 100)
        ),
        bar(92, 116, 14, WOOD, 7),
        ellipse(0, 176, 13, 6, WOOD),
        star(0, 264, 23, YELLOW),
    ]


@PROPS.piece(120, 100, poke="squash", sound="drum", throws="notes")
def drum() -> Drawing:
    return [
        line("M-34 8L16 34", WOOD, 5) + line("M40 6L-8 34", WOOD, 5),
        circle(-37, 9, 8, CREAM) + circle(42, 9, 8, CREAM),
        bar(38, 100, 58, RED, 6),
        marks(line("M-50 44L-33 90L-17 44L0 90L17 44L33 90L50 44", CREAM, 4)),
        bar(32, 110, 14, BLUE, 6),
        bar(87, 110, 13, BLUE, 6),
        marks(
            each((-34, 0, 34), lambda x: circle(x, 93, 2.5, YELLOW) + circle(x, 39, 2.5, YELLOW))
        ),
    ]


def harp(twang: float) -> Drawing:
    strings = ((-26, 30, 140), (-10, 38, 124), (6, 48, 104), (22, 48, 82))
    bowed = (f"M{x} {a}Q{x + twang} {(a + b) / 2} {x} {b}" for x, a, b in strings)
    return [
        line("".join(bowed), CREAM, 2.2),
        line("M-34 152L44 52", OAK, 15),
        line("M-42 20C-14 4 2 58 44 44", WOOD, 13),
        line("M-43 22V152", BRASS, 10),
        circle(-43, 15, 11, BRASS),
        rect(-55, 152, 70, 18, OAK, 6),
    ]


TWANGS = [harp(bow) for bow in (12, -10, 8, -6, 4, -2)]
PROPS.add(
    "harp",
    116,
    170,
    harp(0),
    frames=TWANGS,
    frame_ms=70,
    poke="play",
    sound="pluck",
    throws="notes",
)


@PROPS.piece(
    56, 230, "hangs", motion="sway", motion_size=1.5, poke="swing", sound="clink", throws="sparkles"
)
def spoon() -> Drawing:
    return [
        bar(0, 3, 84, CORD),
        circle(0, 7, 7, BRASS),
        path("M-10 86Q0 64 10 86L4 170H-4Z", STEEL) + ellipse(0, 194, 23, 32, STEEL),
        marks(ellipse(1, 195, 16, 24, darker(STEEL, 0.16)), circle(0, 85, 3, DARK)),
        marks(line("M-9 182Q-13 194 -8 206", GLINT, 4, opacity=0.7)),
    ]
