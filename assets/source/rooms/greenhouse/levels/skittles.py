"""Snail Skittles: a bowling green among clipped hedges, with flowerpots for pavilions."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    arch,
    around,
    backcloth,
    bracketed,
    diamond,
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
    BRASS,
    CLAY,
    CREAM,
    DARK,
    FLAME,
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
    leaf,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.rooms.vistas import above
from assets.source.svg import circle, ellipse, group, line, path, place, rect

BOX, MAPLE, TWILIGHT = "#58b060", "#ffdc98", "#241c50"


def hedge(chance: Random) -> str:
    svg = rect(0, 0, 56, 56, BOX)
    for x, y in ((14, 16), (41, 13), (17, 42), (42, 40)):
        shade = chance.choice((darker(BOX, 0.16), paler(BOX, 0.18), "#78c858"))
        svg += place(leaf(0, 11, 22, 0, shade), x=x, y=y, turn=chance.uniform(0, 360))
    blossom = around(28, 28, 5, 5, 4, CREAM) + circle(28, 28, 3, YELLOW)
    return svg + blossom * (chance.random() < 0.12)


def alley(chance: Random) -> str:
    arrow = path("M20 8l16 5l-16 5Z", RED) * (chance.random() < 0.3)
    return edging(MAPLE, "#d89858") + arrow


def lattice(chance: Random) -> str:
    laths = line("M0 12L28 44L56 12M0 44L28 12L56 44", CREAM, 4)
    return laths + rect(0, 8, 56, 5, CREAM) + rect(0, 43, 56, 5, CREAM)


GROUND = Ground(hedge, alley, 23, MAPLE, "#c0f088", "#10403c", lattice, bracketed(MAPLE, RED))

PIN = "M0 4C22 4 20 26 13 38C38 62 28 84 20 96H-20C-28 84 -38 62 -13 38C-20 26 -22 4 0 4Z"
"""A skittle, 100 high."""


def garden() -> Drawing:
    """Yew arches and skittle-shaped trees, under a glass roof and strings of bulbs."""
    panes = each(range(-840, 840, 280), lambda x: line(arch(x + 140, 900, 280, 820), "#ffd8e8", 6))
    trees = each(
        range(-770, 840, 210),
        lambda x: place(path(PIN, "#54487c"), x=x, y=440 + x % 140, scale=3.4),
    )
    yews = "".join(
        path(f"M{x} 680h240V1000h-56V820a64 64 0 0 0 -128 0V1000h-56Z", "#2c4460")
        + circle(x, 650, 40, "#2c4460")
        for x in range(-840, 840, 240)
    )
    wires = each(range(-840, 840, 420), lambda x: line(f"M{x} 250q210 150 420 0", "#584078", 3))
    bulbs = "".join(
        circle(x + 42 * n, 258 + 3 * n * (10 - n), 7, ("#d8a070", "#c87890", "#80b090")[n % 3])
        for x in range(-840, 840, 420)
        for n in range(1, 10)
    )
    return [
        sky(1680, TWILIGHT, "#44306c", "#885080", "#d08878", "#d8a070", "#d8a070"),
        lit(group(panes, opacity=0.1), wires, bulbs, wrapped(1680, trees)),
        lit(bar(800, 1680, 400, "#3c4868"), wrapped(1680, yews), bar(940, 1680, 340, "#20384c")),
        dusk(1680, "#0c1824"),
    ]


PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")
INLAYS, SOLIDS = Catalogue("inlay"), Catalogue("solid")


def guard(lean: float) -> Drawing:
    """A cross skittle on two feet, 72 by 100: a walker's costume."""
    brows = both(line("M3 57L17 51", DARK, 4), circle(10, 64, 4.5, DARK))
    body: Drawing = [
        path(PIN, VIOLET),
        marks(bar(26, 60, 6, CREAM), bar(36, 60, 6, CREAM), ellipse(0, 68, 22, 21, CREAM)),
        marks(brows, line("M-7 80q7 -7 14 0", DARK, 3)),
    ]
    return [*put(body, lean, 2, 0.95, lean * 0.7), both(ellipse(14, 91, 12, 5, ORANGE))]


SOLIDS.add("skittle", 72, 100, guard(0), frames=[guard(2), guard(0), guard(-2)], frame_ms=220)


def pin(colour: str) -> Drawing:
    return [path(PIN, CREAM), marks(bar(27, 60, 5, colour), bar(36, 60, 5, colour))]


for name, stripe in (("red", RED), ("blue", BLUE)):
    PROPS.add(
        f"{name}-pin",
        90,
        130,
        [*put(pin(stripe), 0, 0, 1.35), face(0, 90, 0.55)],
        poke="pop",
        sound="tock",
        throws="confetti",
    )


def whorl(x: float, y: float, r: float, colour: str) -> str:
    d = "M0 0a8 8 0 0 1 16 0a20 20 0 0 1 -40 0a32 32 0 0 1 64 0a44 44 0 0 1 -80 24"
    return place(line(d, colour, 6), x=x, y=y, scale=r / 56)


def snail(shell: str, skin: str) -> Drawing:
    """200 by 150."""
    return [
        line("M62 56L52 16M76 56L88 18", skin, 7)
        + circle(52, 13, 9, skin)
        + circle(88, 15, 9, skin),
        path("M-96 148Q-60 116 36 116V76a32 32 0 0 1 62 0Q100 148 56 148Z", skin),
        circle(-22, 78, 58, shell),
        marks(whorl(-24, 76, 54, paler(shell, 0.5))),
        face(68, 80, 0.5),
    ]


@MIDDLE.piece(700, 660)
def topiary_snail() -> Drawing:
    chance = Random(1)
    blooms = (
        around(chance.uniform(-240, 80), chance.uniform(140, 420), 8, 5, 6, PINK) for _ in range(14)
    )
    return [
        bar(500, 40, 80, OAK),
        *put(snail(LEAF, GREEN), 0, 0, 3.4),
        marks(*blooms),
        path("M-170 570H170L140 660H-140Z", CLAY) + bar(550, 380, 36, CLAY, 10),
    ]


@MIDDLE.piece(260, 620)
def topiary_pin() -> Drawing:
    return [
        bar(420, 24, 100, OAK),
        place(path(PIN, GREEN), scale=4.4, y=10),
        marks(
            each(range(-60, 61, 24), lambda x: circle(x, 150, 11, RED) + circle(x, 184, 11, RED))
        ),
        path("M-80 510H80L60 620H-60Z", CLAY) + bar(490, 190, 34, CLAY, 10),
    ]


@MIDDLE.piece(760, 620)
def grandstand() -> Drawing:
    """Snails watch from two benches under an awning."""
    parts: Drawing = [bar(150, 680, 470, darker(VIOLET, 0.5))]
    shells = PINK, BLUE, YELLOW, RED, GREEN, ORANGE, VIOLET
    for row, y in enumerate((350, 510)):
        for n in range(4 - row):
            fan = put(snail(shells[row * 4 + n], CREAM), n * 160 - 240 + row * 80, y - 108, 0.72)
            parts = [*parts, *fan]
        parts = [*parts, bar(y, 690, 26, WOOD)]
    return [
        *parts,
        both(rect(326, 140, 22, 480, CREAM)),
        path("M-372 150L0 10L372 150Z", RED),
        marks(both(path("M0 10L62 150H186Z", CREAM))),
        frill(-372, 146, 12, 62, 16, RED, CREAM),
    ]


def pot_house(colour: str) -> Drawing:
    """An upturned flowerpot, 340 by 480, with room for a warp's door."""
    return [
        line("M0 130V60", GREEN, 9) + both(leaf(0, 118, 60, 60, GREEN)),
        around(0, 48, 28, 8, 16, CREAM) + circle(0, 48, 22, YELLOW),
        path("M-110 126H110L150 430H-150Z", colour),
        marks(each(range(-96, 97, 48), lambda x: diamond(x, 166, 20, 18, CREAM))),
        bar(420, 332, 60, paler(colour, 0.15), 12),
        lit(path(arch(0, 480, 136, 214), darker(colour, 0.6)), circle(0, 226, 23, FLAME)),
        ring(0, 226, 25, OAK, 7),
    ]


for name, glaze in (("clay", CLAY), ("blue", BLUE), ("pink", PINK), ("yellow", YELLOW)):
    PROPS.add(f"{name}-house", 340, 480, pot_house(glaze), poke="stay", throws="petals")


@PROPS.piece(480, 600, poke="stay", sound="bell", throws="confetti")
def trophy() -> Drawing:
    return [
        both(line("M130 200C250 170 240 330 90 360", BRASS, 24)),
        *put(snail(PINK, CREAM), 0, 10, 1.15),
        bar(380, 50, 130, BRASS) + ellipse(0, 500, 100, 26, BRASS),
        path("M-150 170H150Q150 410 0 410T-150 170Z", YELLOW),
        bar(156, 330, 30, BRASS, 14),
        marks(star(0, 286, 70, RED)),
        bar(506, 300, 94, OAK, 10),
        marks(bar(530, 170, 44, BRASS, 8)),
    ]


@PROPS.piece(280, 330, poke="swing", sound="tock")
def scoreboard() -> Drawing:
    rack = "".join(
        place(path(PIN, CREAM), x=(n - row / 2) * 46, y=160 - row * 40, scale=0.38)
        for row in range(4)
        for n in range(row + 1)
    )
    return [
        both(line("M80 200L110 326", WOOD, 14)),
        bar(10, 264, 214, WOOD, 12),
        marks(bar(26, 232, 182, "#284848", 6), rack),
        marks(both(star(82, 172, 16, YELLOW))),
    ]


@PROPS.piece(130, 100, poke="duck", sound="squeak")
def lettuce() -> Drawing:
    return [
        around(0, 54, 32, 7, 21, LEAF) + ellipse(0, 76, 60, 24, LEAF),
        circle(0, 60, 37, paler(GREEN, 0.3)),
        face(0, 60, 0.55),
    ]


@PROPS.piece(110, 250, poke="swing", sound="rustle")
def pennant() -> Drawing:
    return [
        path("M-40 16L52 52L-40 92Z", RED),
        marks(whorl(-14, 53, 18, CREAM)),
        rect(-48, 8, 9, 242, CREAM, 4) + circle(-44, 10, 9, YELLOW),
    ]


INLAYS.add(
    "rosette",
    112,
    168,
    [
        both(path("M4 70L16 160L28 140L46 148L30 66Z", BLUE)),
        around(0, 56, 38, 12, 13, RED),
        circle(0, 56, 34, YELLOW),
        marks(whorl(0, 56, 28, OAK)),
    ],
    "fixed",
)
INLAYS.add(
    "snail-hole",
    168,
    112,
    [lit(path(arch(0, 108, 156, 104), "#102c2c")), *put(snail(ORANGE, CREAM), 0, 26, 0.54)],
    "fixed",
)
INLAYS.add(
    "roses",
    168,
    112,
    [
        part
        for x, y in ((-48, 66), (6, 38), (50, 74))
        for part in (around(x, y, 16, 6, 14, PINK), marks(whorl(x, y, 20, RED)))
    ],
    "fixed",
)

DECOR = Decor(
    "skittles",
    "#28284c",
    "#d0b0a8",
    "#fff8ec",
    [backcloth(1680, garden()), above(TWILIGHT)],
    (PROPS, MIDDLE, INLAYS, SOLIDS),
    GROUND,
    hilly=True,
)
