"""Counting Sheep: a patchwork quilt in a lilac dream, where a ewe sleeps in the moon."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    around,
    backcloth,
    bracketed,
    dusk,
    edging,
    face,
    frill,
    ring,
    sky,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    CREAM,
    DARK,
    FLAME,
    OAK,
    PINK,
    YELLOW,
    bar,
    crescent,
    darker,
    each,
    glow,
    heart,
    leaf,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.rooms.sky import stars
from assets.source.rooms.vistas import above, billow
from assets.source.svg import circle, ellipse, group, line, outline, path, rect

WOOL, MUZZLE, THREAD = "#fff4f0", "#8a6a9c", "#ffe8f0"
PATCHES = "#d878a8", "#8c80dc", "#58a8c8", "#c880c8"


def patchwork(chance: Random) -> str:
    colour = chance.choice(PATCHES)
    motif = chance.choice((heart(28, 28, 10, paler(colour, 0.3)), "", "", ""))
    stitches = line("M9 9H47V47H9Z", paler(colour), 1.6, stroke_dasharray="4 5")
    return rect(0, 0, 56, 56, "#7460b8") + rect(2, 2, 52, 52, colour, 8) + stitches + motif


def lace(chance: Random) -> str:
    return group(frill(0, 18, 4, 14, 5, THREAD), **outline(2)) + edging(WOOL, "#f0c0d8")


def ribbon(chance: Random) -> str:
    return rect(0, 16, 56, 24, PINK) + circle(28, 28, 5, WOOL)


GROUND = Ground(patchwork, lace, 23, WOOL, "#ffd8ec", "#382868", ribbon, bracketed(WOOL, PINK))


def dream() -> Drawing:
    far = each((-420, 0, 400), lambda x: billow(x, 790, 520, "#5c4498", "#8860b0", int(x)))
    near = each((-230, 290), lambda x: billow(x, 960, 700, "#3c2c78", "#6848a0", int(x)))
    return [
        sky(1120, "#1c164c", "#2c2064", "#483488", "#80509c", "#3c2c78"),
        lit(stars(-550, -100, 1100, 760, 110, 3)),
        lit(wrapped(1120, far), bar(770, 1120, 520, "#5c4498")),
        lit(wrapped(1120, near), bar(940, 1120, 350, "#3c2c78")),
        dusk(1120, "#181038"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def sheep(legs: str = "", *, awake: bool = False) -> Drawing:
    """300 by 200, facing right."""
    curls = each((-80, -30, -56), lambda x: line(f"M{x} {150 + x * 0.8}q14 14 26 0", "#d8c0e0", 5))
    return [
        line(legs or "M-60 160h40M30 160h40", MUZZLE, 20),
        around(-48, 96, 56, 9, 30, WOOL)
        + around(10, 96, 56, 9, 30, WOOL)
        + circle(-20, 96, 70, WOOL),
        marks(curls),
        leaf(60, 66, 56, -110, MUZZLE) + leaf(100, 66, 46, 100, MUZZLE),
        ellipse(80, 90, 44, 48, "#f4c8c0"),
        face(80, 98, 0.8, awake=awake),
        each((56, 80, 104), lambda x: circle(x, 42 + abs(x - 80) / 3, 19, WOOL)),
    ]


@MIDDLE.piece(640, 660, "fixed", motion="bob", motion_seconds=6)
def moon_sheep() -> Drawing:
    return [
        glow(0, 330, 320, FLAME, 0.4),
        lit(crescent(0, 330, 280, "#d8b078")),
        marks(
            each((250, 370, 480), lambda y: circle(-226 + (y - 300) ** 2 / 400, y, 16, "#b88860"))
        ),
        *put(sheep(), 50, 260, 1.3),
        path("M104 318Q150 190 262 268Q220 262 204 326Z", BLUE),
        circle(266, 276, 17, WOOL),
        lit(line("M170 190h26l-26 28h26M224 110h38l-38 40h38", "#b8a0e0", 7)),
    ]


@MIDDLE.piece(300, 230, "fixed", motion="bob", motion_size=26, motion_seconds=3.5)
def leaping_sheep() -> Drawing:
    return put(sheep("M-70 150l-44 36M-46 160l-36 40M30 156l50 30M52 144l56 18", awake=True), 0, 6)


@MIDDLE.piece(440, 380, "fixed")
def cloud_bed() -> Drawing:
    return [
        rect(-160, 20, 24, 260, OAK, 12) + rect(136, 110, 24, 170, OAK, 12),
        ellipse(-90, 150, 52, 30, WOOL),
        *put(sheep(), -130, 66, 0.7),
        path("M-140 240V180Q-40 130 40 150T140 170V240Z", PINK),
        marks(each((-90, -20, 50, 110), lambda x: star(x, 200, 15, CREAM))),
        billow(0, 370, 420, "#d8c8f0", WOOL, 2),
    ]


@MIDDLE.piece(260, 400, "fixed", motion="bob", motion_seconds=5)
def balloon_lamb() -> Drawing:
    return [
        line("M-60 130L-10 290L56 140M0 100L-10 290", THREAD, 3),
        ellipse(-66, 100, 46, 56, PINK),
        ellipse(62, 106, 46, 56, BLUE),
        ellipse(0, 64, 48, 58, YELLOW),
        *put(sheep("M-60 160v50M30 160v50"), 0, 266, 0.58),
    ]


def sewing_button(colour: str) -> Drawing:
    """112 square."""
    holes = around(0, 56, 14, 4, 5, DARK)
    cross = line("M0 42V70M-14 56H14", THREAD, 4)
    return [circle(0, 56, 48, colour), marks(ring(0, 56, 36, darker(colour), 4), holes, cross)]


PROPS.add("lamb", 110, 70, put(sheep(), 0, 2, 0.36), poke="hop", sound="squeak", throws="feathers")
PROPS.add(
    "snore",
    64,
    64,
    [lit(line("M-24 36h16l-16 20h16M2 8h22l-22 28h22", "#9080d0", 5))],
    "fixed",
    motion="bob",
    poke="pop",
    sound="puff",
    throws="feathers",
)
INLAYS.add("button", 112, 112, sewing_button(YELLOW), "fixed")
INLAYS.add("patch", 112, 112, [bar(4, 104, 104, BLUE, 14), *put(sheep(), 2, 24, 0.34)], "fixed")

DECOR = Decor(
    "sheep",
    "#281c5c",
    "#c0a0e0",
    "#f4e8ff",
    [backcloth(1120, dream()), above("#1c164c")],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
)
