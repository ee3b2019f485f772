"""What can be stood on in the cellar: flagstones on brick, barrels, logs and girders."""

from random import Random

from assets.source.rooms.cellar.things import SACKING, coals, fire, spanner
from assets.source.rooms.fittings import burrow, cog, plank, slab
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import arch, around, face, ring, spokes
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    FLAME,
    GREEN,
    OAK,
    PINK,
    STEEL,
    VIOLET,
    WOOD,
    YELLOW,
    bar,
    both,
    darker,
    each,
    fade,
    glow,
    lit,
    marks,
    paler,
)
from assets.source.rooms.plumbing import drop, gauge, pipe
from assets.source.svg import circle, ellipse, line, outline, path, place, rect

BRICK, MORTAR, FLAG, MOSS = "#e2683e", "#8c3c34", "#f6e8c4", "#a4d05c"


def brickwork(chance: Random) -> str:
    """A whole brick over two halves, which are one colour so that they join their neighbours."""
    whole = chance.choice((BRICK, "#ee7c48", "#d45838", "#f08c54", "#c85440", BRICK))
    svg = rect(0, 0, 56, 56, MORTAR)
    for x, y, colour in ((0, 0, whole), (-28, 28, BRICK), (28, 28, BRICK)):
        svg += rect(x + 2, y + 2, 52, 24, colour, 5) + rect(
            x + 6, y + 4, 44, 3, paler(colour, 0.25), 1.5
        )
    for _ in range(chance.randint(1, 4)):
        down = chance.choice((0, 28)) + chance.uniform(11, 21)
        svg += ellipse(chance.uniform(7, 49), down, chance.uniform(1.4, 3), 1.4, darker(BRICK))
    if chance.random() < 0.14:
        svg += line(f"M{chance.uniform(16, 36)} 3l5 8l-5 5l4 9", MORTAR, 2)
    return svg


def flagstone(chance: Random) -> str:
    svg = rect(0, 23, 56, 6, DARK, opacity=0.3)
    x = chance.uniform(18, 38)
    if chance.random() < 0.4:
        svg += path(
            f"M{x - 14} 20v6a5 5 0 0 0 9 2v5a5 5 0 0 0 10 0v-5a5 5 0 0 0 9 -2v-6Z",
            MOSS,
            **outline(2.5),
        )
    svg += (
        rect(-4, -4, 64, 27, FLAG, **outline(3))
        + rect(0, 17, 56, 4.5, "#d4b890")
        + rect(0, 4, 56, 3, "#fffbee")
    )
    if chance.random() < 0.5:
        return svg + line(f"M{x} 5l-2 7l2 9", "#a88868", 2.2)
    return svg + circle(x, 12, 1.6, "#d4b890") + circle(x + 7, 10, 1.1, "#d4b890")


def buried_main(chance: Random) -> str:
    svg = (
        rect(0, 13, 56, 30, "#58c8b0")
        + rect(0, 17, 56, 5, "#c4f8e0")
        + rect(0, 36, 56, 7, "#30887c")
    )
    if chance.random() < 0.4:
        svg += rect(19, 8, 18, 40, BRASS, 4) + each((16, 28, 40), lambda y: circle(28, y, 2.4, OAK))
    return svg


def shelf(chance: Random, left: bool, right: bool) -> Drawing:
    """A punched steel strip, on gussets."""
    side = -1 if right and not left else 1
    gusset = path(f"M{-12 * side} 16h{28 * side}L{-4 * side} 46h{-8 * side}Z", YELLOW)
    holes = each((-14, 0, 14), lambda x: circle(x, 12, 2.6, "#7c86b0"))
    scuff = line(f"M{chance.uniform(-16, 6)} 7h8", "#ffffff", 1.6)
    return [
        *([gusset] if left or right else []),
        plank(left, right, "#e6eefc"),
        marks(holes, scuff),
    ]


GROUND = Ground(
    brickwork, flagstone, 23, FLAG, rim="#ffc088", deep="#4c1e28", band=buried_main, shelf=shelf
)


def barrel(width: int, height: int) -> Drawing:
    staves = each(
        range(28 - width // 2, width // 2, 28),
        lambda x: line(f"M{x * 0.9} 6Q{x * 1.15} {height / 2} {x * 0.9} {height - 6}", OAK, 2.5),
    )
    hoops = (height * 0.17, height * 0.83 - 13)
    return [
        slab(width, height, WOOD, 12),
        marks(staves, circle(0, height / 2, 7, OAK)),
        each(hoops, lambda y: bar(y, width - 8, 13, STEEL, 3)),
    ]


def drum(colour: str) -> Drawing:
    return [
        slab(112, 168, colour),
        marks(circle(0, 84, 22, CREAM), drop(0, 88, 9), ring(0, 84, 22, DARK, 2)),
        each((4, 44, 114, 154), lambda y: bar(y, 104, 10, paler(colour), 4)),
    ]


def logs(columns: int, rows: int) -> Drawing:
    ends = [(56 * c + 28 - 28 * columns, 56 * r + 28) for c in range(columns) for r in range(rows)]
    rings = (ring(x + 1, y, r, "#d09858", 2) for x, y in ends for r in (4, 12))
    return [
        slab(56 * columns, 56 * rows, OAK),
        "".join(circle(x, y, 21, "#f8d8a0") for x, y in ends),
        marks(*rings),
    ]


def girder(width: int) -> Drawing:
    rivets = each(range(28 - width // 2, width // 2, 28), lambda x: circle(x, 28, 4, FLAME))
    return [
        slab(width, 56, "#e8a030", 5),
        marks(rivets),
        each((4, 42), lambda y: bar(y, width - 8, 10, YELLOW, 3)),
    ]


def block(width: int) -> Drawing:
    hollows = each(
        range(28 - width // 2, width // 2, 56), lambda x: rect(x - 14, 16, 28, 24, "#6c6890", 6)
    )
    return [slab(width, 56, "#d4d4e4", 6), marks(hollows)]


SOLIDS = Catalogue("solid")
SOLIDS.add("barrel", 112, 168, barrel(112, 168), poke="stay", poke_when="land", sound="drum")
SOLIDS.add("keg", 112, 112, barrel(112, 112), poke="stay", poke_when="land", sound="tock")
SOLIDS.add("vat", 224, 224, barrel(224, 224))
for name, colour in (("blue", BLUE), ("green", GREEN)):
    SOLIDS.add(f"drum-{name}", 112, 168, drum(colour), poke="stay", poke_when="land", sound="clank")
SOLIDS.add("logs", 224, 112, logs(4, 2))
SOLIDS.add("logs-few", 112, 112, logs(2, 2))
SOLIDS.add("girder", 280, 56, girder(280))
SOLIDS.add("girder-short", 168, 56, girder(168))
SOLIDS.add("block", 56, 56, block(56))
SOLIDS.add("block-long", 112, 56, block(112))


@SOLIDS.piece(168, 112, poke="stay", poke_when="land", sound="rattle")
def toolbox() -> Drawing:
    return [
        slab(168, 112, BLUE),
        bar(4, 160, 32, paler(BLUE, 0.2), 8),
        both(rect(44, 24, 16, 26, BRASS, 4)),
        *spanner(-52, 78, 0.7, -90),
    ]


@SOLIDS.piece(168, 168)
def safe() -> Drawing:
    return [
        slab(168, 168, GREEN, 10),
        bar(22, 124, 124, paler(GREEN, 0.2), 8),
        each((40, 106), lambda y: rect(-70, y, 14, 24, BRASS, 4)),
        circle(-6, 84, 30, CREAM),
        marks(around(-6, 84, 22, 10, 2.2, DARK)),
        circle(-6, 84, 10, BRASS),
        rect(38, 66, 10, 38, BRASS, 5),
    ]


def grate(flicker: int) -> Drawing:
    mouth = arch(0, 122, 132, 108)
    return [
        lit(fade(mouth, 14, 122, (0, "#3a1820", 1), (1, "#a84830", 1))),
        fire(0, 120, 0.95, flicker),
        each((-40, -13, 13, 40), lambda x: rect(x - 4, 22 + abs(x) / 4, 8, 100 - abs(x) / 4, DARK)),
        line(mouth, STEEL, 13),
    ]


def crystal(x: float, height: float, turn: float, colour: str) -> str:
    shard = f"M-13 0V{16 - height}L0 {-height}L13 {16 - height}V0Z"
    facet = f"M0 0V{-height}L13 {16 - height}V0Z"
    return place(path(shard, colour), path(facet, darker(colour, 0.25)), x=x, y=112, turn=turn)


INLAYS = Catalogue("inlay")
INLAYS.add("burrow", 168, 112, burrow(FLAG, GREEN), "fixed", light="#ffd98c", light_radius=130)
INLAYS.add(
    "grate",
    168,
    132,
    grate(0),
    "fixed",
    [grate(n) for n in (1, 2, 3)],
    170,
    light="#ff9a50",
    light_radius=220,
)
INLAYS.add(
    "buried-pipe",
    336,
    112,
    [
        *pipe("M-150 30H-50Q-20 30 -20 56T10 82H150", STEEL, 28, (-150, 30, 90), (150, 82, 90)),
        *gauge(80, 40, 34, 40),
    ],
    "fixed",
)
INLAYS.add("cog", 112, 112, cog(0, 56, 54, BRASS), "fixed", motion="spin")
INLAYS.add("coal-seam", 224, 112, [*coals(-50, 100, 3, 22), *coals(62, 84, 2, 20)], "fixed")


@INLAYS.piece(168, 140, "fixed", motion="glow", motion_size=20, light="#c0a0ff", light_radius=160)
def crystals() -> Drawing:
    shards = ((-26, 54, -32), (26, 62, 30), (0, 84, -3))
    return [
        lit(ellipse(0, 74, 78, 58, "#381828")),
        glow(0, 76, 62, VIOLET, 0.7),
        lit(*(crystal(*shard, "#a080d8") for shard in shards)),
        ellipse(0, 120, 50, 13, STEEL),
    ]


@INLAYS.piece(112, 112, "fixed")
def ammonite() -> Drawing:
    coil = "M0 56a7 7 0 0 1 14 0a16 16 0 0 1 -32 0a26 26 0 0 1 52 0a38 38 0 0 1 -72 14"
    return [circle(0, 56, 50, FLAG), marks(spokes(0, 56, 50, 18, SACKING, 3), line(coil, OAK, 4))]


@INLAYS.piece(168, 112, "fixed")
def treasure() -> Drawing:
    return [
        place(bar(0, 128, 34, WOOD, 15), y=10, turn=-9),
        each(range(-44, 45, 22), lambda x: circle(x, 56, 15, YELLOW)),
        bar(56, 132, 52, WOOD, 6),
        marks(both(rect(38, 56, 12, 52, STEEL)), circle(0, 76, 9, DARK)),
    ]


@INLAYS.piece(168, 70, "fixed", motion="drift", motion_size=10, poke="hop")
def worm() -> Drawing:
    return [
        line("M-68 48q16 -34 34 -10t36 0t40 -6", PINK, 18) + circle(52, 30, 20, PINK),
        face(53, 29, 0.36),
    ]
