"""What stands about the cellar, close enough to poke."""

from assets.source.rooms.cellar.things import (
    GLIMMER,
    IRON,
    SACKING,
    coals,
    fire,
    jar,
    paint_tin,
    spanner,
    toadstool,
)
from assets.source.rooms.lights import CORD, lantern
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.patterns import arch, around, face
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CLAY,
    COPPER,
    CREAM,
    DARK,
    FLAME,
    GREEN,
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
    darker,
    each,
    glow,
    leaf,
    lit,
    marks,
    paler,
    put,
)
from assets.source.rooms.plumbing import drop, gauge, handwheel, pipe
from assets.source.svg import circle, ellipse, line, outline, path, rect

PROPS = Catalogue("prop")
for name, width, height, colour in (
    ("red", 76, 104, RED),
    ("green", 64, 140, GREEN),
    ("yellow", 88, 84, YELLOW),
):
    PROPS.add(
        f"jar-{name}",
        width + 4,
        height,
        jar(0, height, width, height - 2, colour),
        poke="hop",
        poke_size=0.5,
        sound="chime",
    )
PROPS.add(
    "paint-tins",
    190,
    162,
    [*paint_tin(-46, 162, BLUE), *paint_tin(46, 162, RED), *paint_tin(4, 82, YELLOW)],
    poke="squash",
    poke_size=0.5,
    sound="clank",
    throws="confetti",
)
PROPS.add(
    "coal-heap",
    240,
    150,
    coals(0, 150, 5, 24),
    poke="squash",
    poke_size=0.4,
    sound="rattle",
    throws="dust",
)
PROPS.add(
    "lantern",
    260,
    260,
    lantern(BLUE),
    poke="swing",
    poke_size=0.4,
    sound="clink",
    light="#ffd98c",
    light_radius=380,
    light_at="130,180",
)
for name, colour in (("glowing-toadstools", "#7ce0a0"), ("violet-toadstools", "#b498f0")):
    PROPS.add(
        name,
        220,
        190,
        [
            glow(0, 104, 104, colour, 0.5),
            *toadstool(-44, 192, 0.7, -16, colour),
            *toadstool(46, 192, 0.55, 18, colour),
            *toadstool(0, 190, 1.2, 3, colour),
        ],
        motion="breathe",
        poke="squash",
        sound="pluck",
        throws="sparkles",
        light=colour,
    )
PROPS.add(
    "valve",
    120,
    120,
    handwheel(0, 60, 58, RED),
    "fixed",
    poke="spin",
    sound="creak",
    throws="steam",
)
PROPS.add("pipe", 48, 224, pipe("M0 -20V244", COPPER, 26, (0, 112, 0)), "stacks")
PROPS.add("pipe-across", 224, 48, pipe("M-132 24H132", COPPER, 26, (0, 24, 90)), "fixed")
PROPS.add(
    "drip",
    24,
    36,
    [drop(0, 22, 10)],
    "fixed",
    motion="rise",
    motion_size=-300,
    motion_seconds=1.6,
    poke="pop",
    sound="drip",
)
PROPS.add("spanner", 60, 156, spanner(0, 2, 1), "hangs", poke="swing", sound="chime")


def pressure_gauge(reading: float) -> Drawing:
    return [*pipe("M0 200V100", COPPER, 20, (0, 190, 0), (0, 128, 0)), *gauge(0, 58, 56, reading)]


PROPS.add(
    "pressure-gauge",
    116,
    200,
    pressure_gauge(-90),
    frames=[pressure_gauge(a) for a in (-30, 40, 110, 95, 115, 20)],
    poke="play",
    sound="whirr",
    throws="steam",
)


def bulb(*, on: bool) -> Drawing:
    glass = circle(0, 210, 30, FLAME if on else STEEL) + bar(170, 28, 24, FLAME if on else STEEL)
    return [
        *([glow(0, 210, 100, WARM, 0.8)] if on else []),
        bar(0, 6, 150, CORD),
        lit(glass) if on else glass,
        lit(line("M-6 186l-5 26l7 -6l4 8l4 -8l7 6l-5 -26", WARM if on else OAK, 2.5)),
        bar(144, 34, 32, BRASS, 6),
        line("M16 160q28 4 28 84", CORD, 3) + circle(44, 250, 7, RED),
    ]


PROPS.add(
    "bulb",
    200,
    310,
    bulb(on=True),
    "hangs",
    motion="sway",
    poke="swing",
    sound="clink",
    light="#ffd98c",
    light_radius=420,
    light_at="100,210",
)
PROPS.add(
    "pull-light",
    200,
    310,
    bulb(on=False),
    "hangs",
    [bulb(on=True)],
    poke="switch",
    light="#ffd98c",
    light_radius=520,
    light_at="100,210",
)


def stove(flicker: int) -> Drawing:
    mouth = arch(0, 226, 84, 84)
    return [
        *pipe("M0 100V12", IRON, 36, (0, 14, 0)),
        both(line("M40 240l16 32", IRON, 16)),
        ellipse(0, 176, 78, 78, IRON),
        bar(88, 128, 20, IRON, 8),
        lit(path(mouth, "#58242c")),
        fire(0, 224, 0.8, flicker),
        line(mouth, BRASS, 8),
    ]


PROPS.add(
    "stove",
    160,
    280,
    stove(0),
    frames=[stove(n) for n in (1, 2, 3)],
    frame_ms=160,
    poke="stay",
    sound="puff",
    throws="sparkles",
    light="#ff9a50",
    light_radius=360,
    light_at="80,190",
)


def molehill(out: float) -> Drawing:
    """A worm lives in it."""
    top = 118 - 88 * out
    worm: Drawing = [
        line(f"M0 130Q-14 {top + 30} 2 {top}", PINK, 22) + circle(2, top, 21, PINK),
        face(2, top, 0.38),
    ]
    crumbs = each((-48, -20, 10, 40), lambda x: circle(x, 130 + x % 7 * 2, 5, OAK))
    return [*(worm if out else []), path("M-80 150Q-50 88 0 88T80 150Z", CLAY), marks(crumbs)]


PROPS.add(
    "molehill",
    164,
    150,
    molehill(1),
    frames=[molehill(n) for n in (0.7, 0.35, 0)],
    frame_ms=50,
    poke="hide",
    throws="crumbs",
)


def sleeping_bat(wake: float) -> Drawing:
    wing = path(
        f"M10 26Q{40 + 50 * wake} {40 - 20 * wake} {30 + 56 * wake} {92 + 10 * wake}"
        f"q{-16 * wake} -18 {-28 * wake} 0q{-12 * wake} -14 {-20 - 28 * wake} -6Z",
        darker(VIOLET, 0.1),
    )
    return [
        both(line("M8 3V28", CREAM, 5)),
        ellipse(0, 62, 26, 40, VIOLET),
        both(wing),
        both(leaf(14, 116, 32, 160, VIOLET, 44)) + circle(0, 102, 27, VIOLET),
        *put([face(0, 0, 0.48, awake=wake > 0)], 0, 102, turn=180),
    ]


PROPS.add(
    "sleeping-bat",
    180,
    150,
    sleeping_bat(0),
    "hangs",
    [sleeping_bat(0.5), sleeping_bat(1)],
    motion="sway",
    poke="hide",
)


def peering(open_by: float) -> Drawing:
    eyes = both(ellipse(14, 56, 9, 1 + 10 * open_by, FLAME), ellipse(12, 57, 4, 6 * open_by, DARK))
    return [
        line(arch(0, 100, 96, 88), SACKING, 14),
        lit(path(arch(0, 100, 88, 84), "#1c1420"), eyes if open_by else ""),
    ]


PROPS.add(
    "eyes-in-a-hole",
    116,
    100,
    peering(1),
    frames=[peering(0.4), peering(0)],
    poke="hide",
    light="#ffe9ae",
    light_radius=90,
)


@PROPS.piece(190, 170, poke="swing", poke_size=0.4, sound="clank", throws="dust")
def coal_scuttle() -> Drawing:
    return [
        line("M-46 90C-50 -12 60 -12 52 90", BRASS, 7),
        *coals(-8, 108, 3, 22),
        path("M-90 62Q-30 100 62 84Q66 150 30 154L46 170H-46L-30 154Q-60 140 -90 62Z", COPPER),
        marks(around(0, 124, 13, 6, 4, BRASS)),
    ]


@PROPS.piece(190, 180, poke="squash", sound="drum", throws="crumbs")
def sack_of_potatoes() -> Drawing:
    return [
        ellipse(-34, 36, 26, 20, WOOD),
        ellipse(14, 34, 27, 21, WOOD),
        ellipse(-10, 20, 24, 18, paler(WOOD)),
        path("M-66 50H46Q78 170 44 180H-64Q-98 170 -66 50Z", SACKING),
        rect(-76, 42, 132, 24, paler(SACKING), 12),
        face(-10, 114, 0.9, awake=False),
        ellipse(68, 163, 24, 17, WOOD),
    ]


@PROPS.piece(190, 140, poke="squash", sound="click", throws="drops")
def oil_can() -> Drawing:
    return [
        line("M24 84C92 50 90 130 40 122", BRASS, 9),
        line("M-10 80Q-40 30 -86 8", BRASS, 9),
        path("M-50 140Q-50 76 0 70Q50 76 50 140Z", RED),
        bar(58, 30, 16, BRASS, 5),
        marks(circle(0, 112, 17, CREAM), drop(0, 115, 7)),
    ]


@PROPS.piece(110, 230, poke="squash", sound="toot", throws="steam")
def steam_whistle() -> Drawing:
    return [
        *pipe("M0 230V110", COPPER, 20, (0, 220, 0)),
        line("M0 150l42 -22", IRON, 7) + circle(44, 127, 9, RED),
        bar(18, 52, 104, BRASS, 18) + circle(0, 12, 10, BRASS),
        marks(path("M-16 100a16 20 0 0 1 32 0Z", DARK)),
    ]


@PROPS.piece(130, 300, poke="swing", poke_size=0.5, sound="rustle", throws="dust")
def broom() -> Drawing:
    straws = each(range(-3, 4), lambda n: line(f"M{n * 6} 220L{n * 16} 300", OAK, 2.5))
    return [
        bar(2, 14, 210, WOOD, 7),
        path("M-20 190H20Q44 240 60 300H-60Q-44 240 -20 190Z", YELLOW),
        marks(straws),
        bar(206, 60, 13, RED, 5),
    ]


@PROPS.piece(170, 150, poke="hop", poke_size=0.6, sound="squeak")
def wellingtons() -> Drawing:
    boot: Drawing = [
        path("M-28 8H24V96Q70 100 70 136H-28Z", GREEN),
        rect(-32, 0, 60, 16, YELLOW, 6),
        rect(-30, 134, 102, 12, OAK, 4),
    ]
    return [*put(boot, -48, 4), *put(boot, 8, 4)]


@PROPS.piece(
    170,
    170,
    poke="squash",
    poke_size=0.6,
    sound="note",
    throws="notes",
    light="#ffd98c",
    light_radius=120,
)
def wireless() -> Drawing:
    return [
        path(arch(0, 170, 160, 166), WOOD),
        marks(
            path(arch(0, 104, 116, 80), OAK),
            each((-36, -12, 12, 36), lambda x: line(f"M{x / 3} 104L{x * 1.3} 24", WOOD, 8)),
        ),
        lit(bar(120, 56, 26, "#ffd98c", 8), bar(122, 3, 22, RED)),
        both(circle(52, 134, 13, CREAM)),
    ]


@PROPS.piece(120, 280, "hangs", motion="sway", poke="swing", sound="rustle", throws="leaves")
def onions() -> Drawing:
    onion = path("M0 0Q4 14 18 22C44 44 22 66 0 66S-44 44 -18 22Q-4 14 0 0Z", ORANGE)
    bulbs = (
        put([onion, marks(both(line("M2 14Q22 44 6 64", OAK, 2)))], 0, y, turn=26 - 52 * (n % 2))
        for n, y in enumerate(range(210, 50, -32))
    )
    return [line("M0 3V220", SACKING, 7), *(part for each_one in bulbs for part in each_one)]


@PROPS.piece(80, 300, "hangs", motion="sway", motion_size=3, poke="swing", sound="clank")
def chain() -> Drawing:
    links = each(
        range(0, 200, 44), lambda y: rect(-10, y + 3, 20, 32, "none", 10, **outline(6, STEEL))
    )
    return [
        links,
        each(range(27, 210, 44), lambda y: bar(y, 7, 28, STEEL, 3)),
        line("M0 226v16C44 256 24 294 -2 292Q-26 290 -26 266", BRASS, 12),
    ]


@PROPS.piece(
    240,
    240,
    "hangs",
    motion="sway glow",
    motion_size=2,
    poke="swing",
    sound="chime",
    throws="sparkles",
    light=GLIMMER,
)
def glow_worms() -> Drawing:
    ends = ((-76, 110), (-40, 170), (0, 90), (36, 196), (76, 134))
    threads = (
        line(f"M{x} 0V{y}", GLIMMER, 1.5, opacity=0.4)
        + "".join(circle(x, v, 2.4, GLIMMER, opacity=0.6) for v in range(y - 26, 0, -26))
        for x, y in ends
    )
    return [
        *(glow(x, y, 40, GLIMMER, 0.6) for x, y in ends),
        lit(*threads, *(ellipse(x, y, 6, 9, GLIMMER) for x, y in ends)),
    ]
