"""The cellar's back wall, and what is fixed to it."""

from random import Random

from assets.source.rooms.cellar.things import GLIMMER, IRON, SACKING, coals, spanner, wheel
from assets.source.rooms.fittings import cog, floor, wash
from assets.source.rooms.lights import CORD
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.patterns import arch, spokes, wrapped
from assets.source.rooms.pen import (
    CLAY,
    COPPER,
    CREAM,
    DARK,
    MOON,
    OAK,
    RED,
    STEEL,
    WARM,
    WOOD,
    YELLOW,
    bar,
    beam,
    both,
    crescent,
    darker,
    each,
    glow,
    leaf,
    lit,
    marks,
)
from assets.source.rooms.plumbing import gauge, handwheel, pipe
from assets.source.rooms.sky import night, stars
from assets.source.svg import circle, ellipse, line, mix, outline, path, polygon, rect


def course(row: int) -> str:
    """A row of rough stones, which comes round to its own beginning."""
    chance = Random(row)
    widths = [80, 96, 112, 128, 144]
    chance.shuffle(widths)
    x, y, svg = chance.uniform(-330, -230), row * 70, ""
    for width in widths:
        stone = mix("#22322e", "#2a3a32", chance.random())
        svg += rect(x + 3, y + 3, width - 6, 64, stone, chance.uniform(16, 28))
        svg += line(f"M{x + 16} {y + 20}q4 -9 16 -9h{width / 4}", mix(stone, "#88b098", 0.1), 4)
        if chance.random() < 0.2:
            svg += "".join(
                circle(x + width - u, y + v, r, "#2c4830")
                for u, v, r in ((24, 54, 11), (42, 58, 8), (16, 40, 6))
            )
        x += width
    return wrapped(560, svg)


WALLPAPER: Drawing = [lit(bar(0, 560, 560, "#1c2a28"), *(course(row) for row in range(8)))]
WALL_FOOT: Drawing = [
    wash("#a89858", 0.22),
    *pipe("M-600 760H600", COPPER, 34, *((x, 760, 90) for x in range(-420, 560, 280))),
    *pipe(
        "M-600 820H-200q30 0 30 30v10q0 30 30 30H140q30 0 30 -30v-10q0 -30 30 -30H600",
        IRON,
        20,
        (-400, 820, 90),
        (400, 820, 90),
    ),
    *floor("#807860"),
]

ON_WALL = Catalogue("wall")


@ON_WALL.piece(560, 680, "fixed", light=MOON, light_at="280,130")
def area_window() -> Drawing:
    """High in the wall, at the level of the lawn."""
    pane = "M-170 220V110Q0 -50 170 110V220Z"
    grass = each(
        range(-156, 160, 13),
        lambda x: leaf(x, 224, 40 + x * 7 % 34, x * 5 % 30 - 15, "#1c3c48", 16),
    )
    return [
        night(pane, 30, 220),
        lit(stars(-120, 80, 240, 70, 12, 3), crescent(42, 96, 26, "#f8f2d4"), grass),
        line("M-85 52V220M0 32V220M85 52V220", IRON, 11),
        line(pane, SACKING, 28),
        bar(218, 410, 30, SACKING, 8),
        beam("M-160 250H160L250 670H-190Z", 250, 670, MOON, 0.2),
    ]


@ON_WALL.piece(360, 460, "fixed")
def coal_hatch() -> Drawing:
    return [
        path(arch(0, 250, 280, 246), CLAY),
        marks(spokes(0, 150, 200, 14, OAK, 5)),
        lit(path(arch(0, 250, 196, 204), "#18161c")),
        *coals(0, 256, 4, 26),
        path("M-110 244H110L170 440H-170Z", IRON),
        marks(both(line("M96 250L150 440", STEEL, 12))),
        *coals(-40, 350, 1, 22),
        *coals(50, 420, 2, 20),
    ]


@ON_WALL.piece(480, 320, "fixed")
def tool_board() -> Drawing:
    holes = "".join(circle(x, y, 3, OAK) for x in range(-210, 211, 30) for y in range(26, 310, 30))
    saw = polygon(
        [
            (120, 100),
            (196, 100),
            *((196 - n * 2 - n % 2 * 10, 108 + n * 10) for n in range(19)),
            (120, 288),
        ],
        STEEL,
    )
    return [
        bar(2, 472, 316, darker(WOOD, 0.35), 12),
        marks(holes),
        *spanner(-184, 40, 1.5),
        *spanner(-116, 40, 1.1),
        rect(-44, 60, 20, 210, YELLOW, 8),
        rect(-80, 40, 96, 44, STEEL, 9),
        rect(52, 120, 9, 120, STEEL),
        rect(40, 40, 32, 90, RED, 13),
        saw,
        rect(122, 40, 70, 60, "none", 16, **outline(20, RED)),
    ]


@ON_WALL.piece(260, 420, "fixed", light=GLIMMER, light_radius=140)
def fuse_box() -> Drawing:
    lamps = ((-66, GLIMMER), (0, WARM), (66, GLIMMER))
    return [
        line("M-60 120V8M0 120V50Q0 20 40 20H116M50 340q0 70 -70 60t-90 10", CORD, 10),
        bar(100, 240, 250, IRON, 16),
        marks(bar(190, 200, 130, DARK, 8)),
        each((-72, -24, 24, 72), lambda x: rect(x - 14, 204 + x % 96 * 0.5, 28, 62, CREAM, 6)),
        *(glow(x, 146, 44, colour, 0.6) for x, colour in lamps),
        lit(*(circle(x, 146, 12, colour) for x, colour in lamps)),
    ]


@ON_WALL.piece(400, 400, "fixed", light="#ffd98c", light_radius=420)
def bulkhead_lamp() -> Drawing:
    return [
        glow(0, 200, 200, WARM, 0.8),
        bar(152, 150, 96, IRON, 48),
        lit(bar(166, 122, 68, "#ffe2a4", 34)),
        line("M-66 200H66M-26 162V238M26 162V238", OAK, 6),
    ]


@ON_WALL.piece(600, 380, "fixed")
def old_bicycle() -> Drawing:
    return [
        *wheel(-176, 256, 110),
        *wheel(176, 256, 110),
        line("M-176 256L-80 100H120L-20 256ZM-20 256L-92 66M176 256L108 50", RED, 15),
        line("M108 50q-6 -30 -56 -22", STEEL, 12) + ellipse(-96, 58, 44, 14, WOOD),
        *cog(-20, 256, 32, STEEL),
        path("M132 60h96l-14 66h-68Z", WOOD),
    ]


ON_WALL.add(
    "wall-pipes",
    420,
    420,
    [
        *pipe(
            "M-170 26V170q0 40 40 40H130q40 0 40 40V394",
            COPPER,
            34,
            (-170, 20, 0),
            (170, 400, 0),
            (-90, 210, 90),
        ),
        *pipe("M70 190V120", COPPER, 16),
        *gauge(70, 90, 54, 50),
        *handwheel(-20, 210, 56, RED),
    ],
    "fixed",
)
