"""What can be stood on in the greenhouse: mossy soil, canes, pots and crates."""

from random import Random

from assets.source.rooms.fittings import burrow, crate, plank, slab
from assets.source.rooms.greenhouse.plants import LIME, bloom
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.pen import (
    BLUE,
    CLAY,
    CREAM,
    DARK,
    GREEN,
    LEAF,
    OAK,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    WOOD,
    YELLOW,
    bar,
    both,
    darker,
    each,
    heart,
    leaf,
    lit,
    marks,
    paler,
    polar,
    put,
)
from assets.source.svg import circle, ellipse, line, mix, outline, path, place, rect

SOIL, MOSS, STONE, CANE = "#a06846", "#a4dc5c", "#b8a49c", "#f0dc8c"


def soil(chance: Random) -> str:
    svg = rect(0, 0, 56, 56, SOIL)
    for _ in range(chance.randint(2, 5)):
        x, y, r = chance.uniform(6, 50), chance.uniform(5, 51), chance.uniform(1.4, 3.6)
        svg += ellipse(x, y, r * 1.4, r, chance.choice((darker(SOIL, 0.22), paler(SOIL, 0.14))))
    luck, r = chance.random(), chance.uniform(6, 15)
    x, y = chance.uniform(r + 4, 52 - r), chance.uniform(r + 3, 50 - r)
    if luck < 0.3:
        tone = mix(SOIL, STONE, chance.uniform(0.3, 0.8))
        stone = ellipse(1, 3, r, r * 0.72, darker(SOIL, 0.35)) + ellipse(0, 0, r, r * 0.7, tone)
        shine = ellipse(-r / 4, -r / 4, r / 2, r / 4, paler(tone, 0.25))
        svg += place(stone, shine, x=x, y=y, turn=chance.uniform(-25, 25))
    elif luck < 0.55:
        svg += line(f"M{x - r} {y}q{r} {r / 2} {2 * r} 0", darker(SOIL, 0.2), 2.5)
    return svg


def tuft(width: float, chance: Random) -> str:
    drop = chance.uniform(11, 22)
    return f"c0 {drop} {width} {drop} {width} 0"


def moss(chance: Random) -> str:
    first, second = chance.uniform(14, 22), chance.uniform(14, 22)
    tufts = "".join(tuft(width, chance) for width in (first, second, 56 - first - second))
    shape = f"M-18 -9V21c0 16 18 16 18 0{tufts}c0 16 18 16 18 0V-9Z"
    svg = place(path(shape, DARK, opacity=0.28), y=6) + path(shape, "#58ac4c", **outline(3))
    svg += place(path(shape, MOSS), y=-9) + rect(0, 4, 56, 4, "#dcf7a0")
    if chance.random() < 0.3:
        x, colour = chance.uniform(12, 44), chance.choice(("#ffffff", PINK))
        svg += each(range(0, 360, 72), lambda a: circle(*polar(x, 16, 4, a), 3, colour)) + circle(
            x, 16, 2.4, ORANGE
        )
    return svg


def gravel(chance: Random) -> str:
    """A seam of clay with stones in it."""
    rise, sag = chance.uniform(-2, 20), chance.uniform(38, 53)
    upper = f"M0 12C12 12 16 {rise / 2 + 6} 28 {rise / 2 + 6}S44 12 56 12"
    svg = path(f"{upper}V44C44 44 40 {sag} 28 {sag}S12 44 0 44Z", "#c88450")
    for x in chance.sample((13, 28, 43), chance.randint(1, 2)):
        y, r = chance.uniform(21, 32), chance.uniform(5, 11)
        tone = mix(STONE, chance.choice((CREAM, CLAY, "#8088a8")), 0.5)
        svg += ellipse(x, y + 2, r, r * 0.7, darker(SOIL)) + ellipse(x, y, r, r * 0.66, tone)
    return svg


def shelf(chance: Random, left: bool, right: bool) -> Drawing:
    """A bamboo cane, lashed to a stake at each end."""
    x = 0 if left == right else 4 if left else -4
    if not (left or right):
        return [
            plank(left, right, CANE),
            marks(rect(chance.uniform(-14, 10), 4, 4, 16, "#b89a48", 2)),
        ]
    return [
        path(f"M{x - 5} 16h10V44a5 5 0 0 1 -10 0Z", LIME),
        plank(left, right, CANE),
        marks(line(f"M{x - 6} 6l12 12M{x + 6} 6l-12 12", OAK, 3)),
    ]


GROUND = Ground(soil, moss, 22, MOSS, rim="#d89c66", deep="#38202c", band=gravel, shelf=shelf)


def planter(width: int, height: int, colour: str, emblem: Drawing) -> Drawing:
    half = width / 2
    body = path(f"M{6 - half} 20H{half - 6}L{half - 8} {height - 4}H{8 - half}Z", colour)
    return [body, *emblem, bar(4, width - 8, 26, paler(colour, 0.18), 6)]


def seed_packet(colour: str, petals: str) -> Drawing:
    return [
        slab(112, 168, CREAM, 5),
        marks(bar(16, 80, 20, colour, 6), bar(44, 80, 104, paler(colour, 0.5), 8)),
        marks(line("M0 90V146", LEAF, 5), both(leaf(0, 142, 30, 55, LEAF))),
        *(marks(part) for part in bloom(0, 84, 32, petals, OAK) if isinstance(part, str)),
    ]


def paver(width: int, colour: str) -> Drawing:
    holes = each(
        range(28 - width // 2, width // 2, 56),
        lambda x: rect(x - 12, 20, 24, 15, darker(colour, 0.4), 7),
    )
    return [slab(width, 56, colour, 6), marks(holes)]


ZIGZAG = marks(line("M-36 74l12 -14l12 14l12 -14l12 14l12 -14l12 14", CREAM, 5))
SOLIDS = Catalogue("solid")
SOLIDS.add("pot", 112, 112, planter(112, 112, "#f08c5c", [ZIGZAG]))
SOLIDS.add("pot-small", 56, 56, planter(56, 56, "#f08c5c", []))
SOLIDS.add(
    "pot-glazed",
    168,
    168,
    planter(
        168,
        168,
        BLUE,
        [
            marks(
                each(range(0, 360, 45), lambda a: leaf(0, 96, 42, a, CREAM)),
                circle(0, 96, 12, YELLOW),
            )
        ],
    ),
)
SOLIDS.add(
    "trough",
    280,
    112,
    planter(280, 112, VIOLET, [marks(each(range(-96, 97, 48), lambda x: heart(x, 68, 15, CREAM)))]),
)
SOLIDS.add("crate", 112, 112, crate(112, 112, "#f0c078"))
SOLIDS.add("crate-large", 224, 168, crate(224, 168, "#f0c078"))
SOLIDS.add("seeds-sunflower", 112, 168, seed_packet(BLUE, YELLOW))
SOLIDS.add("seeds-poppy", 112, 168, seed_packet(YELLOW, RED))
SOLIDS.add("brick", 112, 56, paver(112, "#ec8468"))
SOLIDS.add("brick-long", 168, 56, paver(168, "#f4b078"))


@SOLIDS.piece(224, 56)
def log() -> Drawing:
    return [
        slab(224, 56, "#c8885a", 12),
        marks(line("M-90 18h50M-20 22h60M-70 36h70M20 38h34", OAK, 3)),
        rect(72, 4, 36, 48, "#f8dca8", 13),
        marks(ellipse(90, 28, 8, 13, "none", **outline(2.5, WOOD))),
    ]


@SOLIDS.piece(168, 112)
def beehive() -> Drawing:
    return [
        bar(62, 156, 46, YELLOW, 4),
        bar(22, 156, 42, YELLOW, 4),
        marks(bar(86, 56, 12, DARK, 6), bar(38, 34, 8, darker(YELLOW), 4)),
        bar(4, 160, 18, CREAM, 6),
    ]


INLAYS = Catalogue("inlay")
INLAYS.add("burrow", 168, 112, burrow(OAK, GREEN), "fixed")


@INLAYS.piece(168, 56, "fixed")
def worm() -> Drawing:
    body = "M-68 38q16 -34 34 -10t34 0t34 0t30 -8"
    return [
        lit(line(body, "#3c222c", 26)),
        line(body, PINK, 15),
        marks(line("M60 18q3 4 7 1", DARK, 2)),
    ]


@INLAYS.piece(112, 112, "fixed")
def fossil() -> Drawing:
    coil = "M2 56a6 6 0 0 0 -12 0a13 13 0 0 0 26 0a21 21 0 0 0 -42 0a30 30 0 0 0 60 2"
    return [ellipse(0, 58, 52, 46, STONE), marks(line(coil, darker(STONE, 0.5), 5))]


@INLAYS.piece(168, 112, "fixed")
def bulbs() -> Drawing:
    onion = [
        line("M0 70q-6 16 -18 22M0 70v28M0 70q8 16 18 20", CREAM, 2.5),
        leaf(0, 26, 26, 8, LIME),
        path("M0 18Q6 30 18 36C40 56 20 74 0 74S-40 56 -18 36Q-6 30 0 18Z", WOOD),
    ]
    return [*put(onion, -42, 4, turn=-8), *put(onion, 42, 20, 0.85, 10)]


@INLAYS.piece(224, 112, "fixed")
def boulders() -> Drawing:
    return [
        ellipse(-14, 50, 58, 42, STONE),
        ellipse(62, 76, 42, 29, darker(STONE, 0.15)),
        ellipse(-74, 84, 30, 21, darker(STONE, 0.1)),
    ]


@INLAYS.piece(280, 56, "fixed")
def root() -> Drawing:
    return [
        path("M-136 14Q-70 8 -20 22T136 24Q60 48 -20 34T-136 14Z", WOOD)
        + line("M-50 24q10 20 36 26M30 32q20 -20 50 -24M60 34q12 14 34 16", WOOD, 3.5)
    ]


@INLAYS.piece(168, 56, "fixed")
def buried_bone() -> Drawing:
    return put(
        [bar(-8, 100, 16, CREAM) + both(circle(52, -9, 12, CREAM), circle(52, 9, 12, CREAM))],
        0,
        28,
        turn=-6,
    )
