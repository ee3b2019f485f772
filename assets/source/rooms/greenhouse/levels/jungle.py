"""A Thorn in the Lip: the hothouse at midnight, where the flytrap's family grows among brambles."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    arch,
    around,
    backcloth,
    bracketed,
    dusk,
    edging,
    face,
    sky,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    CLAY,
    CREAM,
    DARK,
    GREEN,
    LEAF,
    OAK,
    ORANGE,
    VIOLET,
    YELLOW,
    bar,
    both,
    darker,
    each,
    leaf,
    lit,
    marks,
    paler,
    polar,
    put,
)
from assets.source.rooms.sky import stars
from assets.source.rooms.vistas import above
from assets.source.svg import circle, ellipse, group, line, outline, path, place, rect

MOSS, POT, LIP, DARKNESS = "#a8e060", "#e08458", "#f85888", "#100c30"


def terracotta(chance: Random) -> str:
    x, y = chance.uniform(12, 30), chance.uniform(12, 30)
    crack = line(f"M{x:.0f} {y:.0f}l8 6l-3 7l9 5", "#b05848", 2) if chance.random() < 0.2 else ""
    return (
        rect(0, 0, 56, 56, POT)
        + rect(0, 12, 56, 5, "#e89468")
        + rect(0, 40, 56, 3, "#d47850")
        + crack
    )


def moss(chance: Random) -> str:
    leaves = each(
        (14, 42),
        lambda x: leaf(x, 14, chance.uniform(22, 36), 180 + chance.uniform(-12, 12), GREEN, 44),
    )
    return group(leaves, **outline(7)) + edging(MOSS, "#70c058")


def teeth(chance: Random) -> str:
    return rect(0, 10, 56, 36, "#884058") + path("M0 46L14 16L28 46L42 16L56 46Z", CREAM)


GROUND = Ground(terracotta, moss, 23, MOSS, "#ffc8a0", "#482038", teeth, bracketed(MOSS, LEAF))


def frond(x: float, y: float, length: float, turn: float, colour: str) -> str:
    blades = each(
        range(1, 10),
        lambda n: both(leaf(0, -n * 10, 34 - abs(n - 4) * 3.4, 62 - n * 3, colour, 20)),
    )
    return place(line("M0 0V-96", colour, 2), blades, x=x, y=y, turn=turn, scale=length / 100)


def thicket(y: float, colour: str, seed: int) -> str:
    chance = Random(seed)
    fronds = each(
        range(-560, 560, 112),
        lambda x: frond(x, y + 40, chance.uniform(190, 340), chance.uniform(-35, 35), colour),
    )
    return wrapped(1120, fronds) + bar(y, 1120, 500, colour)


def palm_house() -> Drawing:
    def bay(x: float) -> str:
        ribs = arch(x, 1100, 560, 980) + arch(x, 1100, 280, 840)
        fan = "".join(
            "M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*polar(x, 400, 140, a), *polar(x, 400, 280, a))
            for a in range(-90, 91, 30)
        )
        return line(ribs + fan, "#443c88", 9)

    return [
        sky(1120, DARKNESS, "#201858", "#382878", "#504090", "#201858"),
        lit(stars(-550, 0, 1100, 640, 70, 6)),
        lit(each((-280, 280), bay)),
        lit(thicket(860, "#2c2c6c", 1), thicket(980, "#1c2450", 2)),
        dusk(1120, "#0c0c24"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def seedling(gape: int) -> Drawing:
    """A young flytrap, 140 by 200."""
    jaw = (
        path("M0 0L8 9L16 0L24 9L32 0L40 9L48 0L56 9L62 0Z", CREAM)
        + path("M-8 0Q-6 -36 28 -36T66 0Z", GREEN)
        + rect(-6, -6, 72, 7, LIP, 3)
    )
    return [
        line("M0 160Q20 120 -14 100T-20 66", LEAF, 9) + both(leaf(0, 152, 54, 60, GREEN)),
        place(group(jaw, transform="scale(1 -0.7)"), x=-20, y=68, turn=gape / 2),
        place(jaw, circle(14, -22, 8, CREAM), circle(16, -22, 4, DARK), x=-20, y=64, turn=-gape),
        path("M-32 160H32L24 200H-24Z", CLAY) + bar(148, 76, 16, CLAY, 4),
    ]


PROPS.add(
    "seedling",
    140,
    200,
    seedling(30),
    frames=[seedling(14), seedling(0), seedling(18)],
    frame_ms=70,
    poke="play",
    sound="tock",
    throws="hearts",
)


@PROPS.piece(200, 110, poke="hop", sound="clink", throws="dust")
def broken_pot() -> Drawing:
    return [
        path("M-96 110Q-40 70 20 110Z", OAK),
        path("M-20 30L6 52L24 22L44 46L70 14L84 20L68 110H-4Z", CLAY),
        path("M-84 96L-60 62L-36 98Z", CLAY),
        leaf(30, 44, 42, -10, GREEN),
    ]


@PROPS.piece(130, 280, poke="part", throws="petals")
def thistle() -> Drawing:
    """As tall as the ledges, for burrs to leap from."""
    return [
        line("M0 280V60", LEAF, 8) + frond(0, 270, 84, 30, LEAF) + frond(0, 200, 76, -32, LEAF),
        each(range(-45, 46, 15), lambda turn: leaf(0, 52, 50, turn, VIOLET, 16)),
        ellipse(0, 62, 24, 22, GREEN),
    ]


def bloom(y: float, r: float, colour: str) -> Drawing:
    return [
        each(range(0, 360, 72), lambda turn: leaf(0, y, r, turn, colour, 62)),
        each(range(36, 396, 72), lambda turn: leaf(0, y, r * 0.62, turn, paler(colour), 50)),
        circle(0, y, r * 0.26, YELLOW),
    ]


PROPS.add(
    "orchid",
    130,
    210,
    [line("M0 210Q-20 140 0 70", LEAF, 7) + both(leaf(0, 208, 70, 44, GREEN)), *bloom(64, 62, LIP)],
    poke="part",
    sound="chime",
    throws="petals",
)
MIDDLE.add(
    "great-bloom",
    460,
    800,
    [
        line("M0 800Q-70 500 0 240", LEAF, 26),
        leaf(-24, 640, 240, 56, GREEN) + leaf(-30, 720, 220, -52, GREEN),
        *bloom(226, 220, LIP),
        face(0, 228, 0.9),
    ],
)
MIDDLE.add(
    "tree-fern",
    640,
    800,
    [
        path("M-24 300H24L44 800H-44Z", OAK),
        marks(each(range(340, 800, 44), lambda y: line(f"M-44 {y}l44 20l44 -20", darker(OAK), 6))),
        each((-100, -66, -32, 0, 32, 66, 100), lambda turn: frond(0, 320, 280, turn, GREEN)),
    ],
)


@MIDDLE.piece(440, 700)
def pitchers() -> Drawing:
    def pitcher(colour: str) -> Drawing:
        return [
            leaf(-44, 110, 130, 50, colour, 44),
            path(
                "M-60 120H60Q30 200 52 340Q56 480 12 700H-12Q-56 480 -52 340Q-30 200 -60 120Z",
                colour,
            ),
            ellipse(0, 122, 64, 20, LIP),
            marks(ellipse(0, 122, 46, 10, DARK)),
            face(0, 290, 0.85, awake=False),
        ]

    return [
        *put(pitcher(YELLOW), -150, 220, 0.7, -12),
        *put(pitcher(ORANGE), 150, 150, 0.8, 10),
        *put(pitcher(GREEN), 0, 0),
    ]


@PROPS.piece(448, 170, "hangs")
def bramble() -> Drawing:
    thorns = each(
        range(-180, 181, 60), lambda x: leaf(x, 92 - x * x / 640, 34, 180 + x / 8, CREAM, 22)
    )
    leaves = each(
        range(-150, 151, 60), lambda x: leaf(x, 94 - x * x / 640, 66, 160 - x / 4, LEAF, 44)
    )
    return [
        thorns,
        leaves,
        line("M-224 14Q0 174 224 14", GREEN, 14),
        around(0, 116, 11, 6, 9, VIOLET) + circle(0, 116, 9, VIOLET),
    ]


INLAYS.add("relief", 112, 112, bloom(58, 54, CREAM), "fixed")
INLAYS.add("fern-print", 112, 168, [frond(-6, 160, 130, 4, CREAM)], "fixed")
INLAYS.add(
    "trap-tile",
    168,
    168,
    [
        bar(4, 160, 160, BLUE, 16),
        marks(bar(16, 136, 136, CREAM, 10)),
        *put(seedling(30), 0, 18, 0.64),
    ],
    "fixed",
)

WALLS = backcloth(1120, palm_house()), above(DARKNESS)
DECOR = Decor("jungle", "#181448", "#7888b8", "#e8e8ec", WALLS, (PROPS, MIDDLE, INLAYS), GROUND)
