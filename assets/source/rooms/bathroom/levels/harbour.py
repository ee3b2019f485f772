"""All Aboard: toy steamers at sunset, between quays of towelling and a lighthouse."""

from random import Random

from assets.source.rooms.bathroom.things import AQUA, ENAMEL, duckling, foam, sailing_boat, towel
from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import arch, bracketed, edging, face, ring, wrapped
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    FLAME,
    GREEN,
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
    lit,
    marks,
)
from assets.source.rooms.sky import cloud, stars
from assets.source.rooms.vistas import WIDE, billow, depths, graded, walls
from assets.source.svg import circle, ellipse, group, line, path, rect

DUSK, NAVY = "#1c2454", "#3858a8"


def towelling(chance: Random) -> str:
    loops = each(
        range(4), lambda n: circle(chance.uniform(5, 51), 7 + n * 14, 2, ENAMEL, opacity=0.4)
    )
    return rect(0, 0, 56, 56, "#4c7ce0") + rect(0, 28, 56, 20, "#c8dcff") + loops


def rope(chance: Random) -> str:
    twists = each((4, 18, 32, 46), lambda x: line(f"M{x} 38l7 -20", OAK, 3))
    return rect(0, 16, 56, 24, YELLOW) + twists


GROUND = Ground(
    towelling,
    lambda chance: edging("#f4bc78", "#c88450") + rect(26, 0, 3, 21, OAK),
    23,
    "#f4bc78",
    "#e4f0ff",
    "#1c2868",
    rope,
    bracketed("#f4bc78", RED),
)


def skyline() -> str:
    """A port whose towers are bottles."""
    chance, svg = Random(5), ""
    for x in (*range(-820, -240, 62), *range(420, 840, 62)):
        top = 700 - chance.uniform(60, 190)
        svg += rect(x, top, 54, 220, "#643c68", 16) + rect(x + 16, top - 24, 22, 30, "#643c68", 4)
        svg += rect(x + chance.choice((12, 30)), top + 34, 10, 14, "#d89870", 3)
    return svg


def sunset() -> Drawing:
    clouds = (
        billow(x, y, width, "#6c4478", "#b06c80", x)
        for x, y, width in ((-560, 380, 420), (480, 300, 340), (-120, 250, 240), (760, 470, 260))
    )
    glitter = each(
        range(7),
        lambda n: rect(-30 + n % 2 * 30 + n * 9, 716 + n * 22, 220 - n * 24, 7, "#d88868", 3),
    )
    return [
        graded((0, DUSK), (260, "#443470"), (520, "#a4546c"), (700, "#e08c5c"), (1120, "#e08c5c")),
        lit(stars(-820, 20, 1640, 200, 50, 4), wrapped(WIDE, *clouds)),
        lit(circle(90, 660, 170, "#f0a868", opacity=0.4), circle(90, 660, 120, "#f4b874")),
        lit(wrapped(WIDE, skyline()), bar(700, WIDE, 420, "#443868"), glitter),
        depths(),
    ]


SOLIDS, PROPS, MIDDLE = Catalogue("solid"), Catalogue("prop"), Catalogue("middle")


def hull(colour: str) -> Drawing:
    ports = each(range(-170, 91, 65), lambda x: circle(x, 50, 15, BRASS) + circle(x, 50, 10, AQUA))
    return [
        path("M-244 14H246Q240 108 190 108H-206Q-244 100 -244 14Z", colour),
        marks(bar(84, 504, 30, ENAMEL), ports),
        face(180, 48, 0.9),
        bar(4, 496, 18, CREAM, 8),
    ]


def cabin(puff: int) -> Drawing:
    """280 by 230. It rides on a hull, which hides its lowest 40."""
    return [
        circle(-84 - puff * 7, 30 - puff * 4, 13 + puff, ENAMEL),
        path("M-84 48h56l6 90h-66Z", YELLOW),
        marks(rect(-90, 48, 70, 16, DARK), rect(-90, 78, 70, 14, RED)),
        rect(-120, 136, 150, 90, ENAMEL, 10) + rect(10, 76, 112, 150, ENAMEL, 12),
        marks(
            rect(26, 96, 80, 62, BLUE, 10), circle(-84, 166, 12, BLUE), circle(-40, 166, 12, BLUE)
        ),
        *duckling(64, 158, 0.68),
        rect(0, 64, 132, 18, RED, 8),
    ]


SOLIDS.add("red-hull", 504, 112, hull(RED))
SOLIDS.add("green-hull", 504, 112, hull(GREEN))
SOLIDS.add(
    "cabin",
    280,
    230,
    cabin(0),
    frames=[cabin(2), cabin(4)],
    frame_ms=240,
    overhang="112,218,112,0",
)


@SOLIDS.piece(336, 112)
def basket() -> Drawing:
    weave = "".join(
        rect(x + row % 2 * 20, 30 + row * 19, 24, 12, darker(WOOD), 5)
        for row in range(4)
        for x in range(-170, 160, 40)
    )
    return [
        path("M-160 14H160L148 106H-148Z", WOOD),
        marks(weave),
        *towel(-70, 14, 70, 80, PINK),
        *towel(60, 14, 56, 70, AQUA),
        bar(4, 328, 20, CREAM, 9),
    ]


@SOLIDS.piece(224, 56)
def peg_raft() -> Drawing:
    return [
        path("M-106 30H106V50H20L-106 40Z", ORANGE),
        bar(4, 216, 22, YELLOW, 8),
        circle(0, 30, 13, STEEL),
    ]


@PROPS.piece(
    480, 780, poke="stay", sound="toot", throws="sparkles", light="#ffe0a0", light_at="240,170"
)
def lighthouse() -> Drawing:
    """Its tower is a stack of toilet rolls."""
    rolls = [
        bar(250 + n * 132, 170 + n * 22, 134, (ENAMEL, RED)[n % 2], 16) for n in range(3, -1, -1)
    ]
    return [
        lit(group(both(path("M0 170L236 100V240Z", FLAME)), opacity=0.2)),
        *rolls,
        marks(path(arch(0, 780, 80, 110), NAVY), circle(0, 446, 22, NAVY)),
        face(0, 316, 1.4),
        glow(0, 170, 160, strength=0.9),
        lit(bar(120, 110, 110, FLAME, 10)),
        both(rect(48, 116, 12, 120, NAVY)) + bar(228, 220, 24, NAVY, 8),
        path("M-84 122Q0 10 84 122Z", RED) + circle(0, 58, 14, BRASS),
    ]


@PROPS.piece(110, 130, poke="hop", sound="chirp", throws="feathers")
def gull() -> Drawing:
    return [
        bar(84, 44, 46, OAK, 6) + bar(76, 62, 16, OAK, 7),
        path("M32 22l22 7l-22 7Z", ORANGE),
        path("M-50 36Q-10 46 6 34Q40 44 26 66Q0 86 -50 36Z", ENAMEL) + circle(16, 26, 19, ENAMEL),
        marks(circle(22, 22, 3.5, DARK), path("M-40 42Q-10 46 6 50Q-6 74 -40 42Z", STEEL)),
    ]


@PROPS.piece(110, 200, motion="sway", motion_size=7, poke="swing", sound="bell", throws="notes")
def bell_buoy() -> Drawing:
    return [
        both(line("M8 24L36 160", STEEL, 7)) + circle(0, 18, 14, YELLOW),
        path("M-20 118Q-18 70 0 70T20 118Z", BRASS),
        path("M-52 152H52Q48 198 0 198T-52 152Z", GREEN),
        marks(bar(164, 110, 10, ENAMEL)),
    ]


@PROPS.piece(140, 170, poke="swing", sound="clank")
def anchor() -> Drawing:
    flukes = line("M-56 112Q-46 162 0 162T56 112M0 36V160M-30 60H30", STEEL, 14)
    return [flukes + ring(0, 20, 14, STEEL, 8) + both(path("M42 122L62 92L68 128Z", STEEL))]


@PROPS.piece(616, 170, "fixed", poke="stay", sound="rustle", throws="feathers")
def washing() -> Drawing:
    pegged = (-210, 30, PINK), (-105, 47, YELLOW), (0, 52, AQUA), (105, 47, RED), (210, 30, GREEN)
    towels = (part for x, y, colour in pegged for part in towel(x, y, 72, 112, colour))
    return [line("M-304 6Q0 100 304 6", CREAM, 4), *towels]


@PROPS.piece(130, 340, "fixed")
def tunnel_mouth() -> Drawing:
    """The boats come and go through its curtain, to the right of an arch of stone."""
    strips = each(range(4), lambda n: rect(-6 + n * 17, 30, 14, 290, CREAM if n % 2 else RED, 7))
    stones = each(range(7), lambda n: rect(-60, 4 + n * 48, 52 + n % 2 * 8, 44, STEEL, 8))
    return [strips, stones, rect(-62, 2, 126, 34, BRASS, 10)]


@MIDDLE.piece(860, 520)
def liner() -> Drawing:
    ports = each(range(-320, 321, 58), lambda x: circle(x, 360, 10, "#ffd898"))
    funnels = each((-190, -40, 110), lambda x: path(f"M{x} 100h76l10 130h-90Z", RED))
    return [
        each((-190, -40, 110), lambda x: cloud(x, 80, 0.9, ENAMEL)),
        funnels,
        marks(bar(100, 600, 26, DARK)),
        bar(210, 520, 60, ENAMEL, 16) + bar(256, 660, 70, ENAMEL, 16),
        path("M-400 316H424L350 520H-360Z", NAVY),
        lit(ports, each(range(-290, 291, 48), lambda x: rect(x - 10, 276, 20, 16, "#e8b888", 4))),
    ]


@MIDDLE.piece(520, 680)
def crane() -> Drawing:
    lattice = "M-180 680V120M-100 680V120" + "M-180 660" + "l80 -60l-80 -60" * 4
    return [
        line(lattice + "M-240 130H230L-140 24Z", YELLOW, 14),
        line("M170 130V300", CREAM, 5),
        rect(-200, 130, 130, 100, RED, 16),
        marks(circle(-130, 178, 26, AQUA)),
        *duckling(176, 410, 1.7),
        ellipse(164, 356, 10, 58, CREAM),
    ]


MIDDLE.add("yacht", 400, 460, [*sailing_boat(0, 410, 2.3), *foam(0, 460, 400, 90, 1)])

DECOR = Decor(
    "harbour",
    "#38305c",
    "#e8a898",
    "#fff0e0",
    walls(sunset(), DUSK),
    (SOLIDS, PROPS, MIDDLE),
    GROUND,
)
