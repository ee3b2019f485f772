"""Bumblebee Bounce: glass like a honeycomb, a meadow of giant flowers, and the bees' town."""

from math import sqrt
from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.greenhouse.plants import LIME, veined
from assets.source.rooms.model import Catalogue, Drawing, Part
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    GREEN,
    OAK,
    RED,
    WARM,
    WOOD,
    YELLOW,
    bar,
    both,
    darker,
    each,
    glow,
    heart,
    leaf,
    lit,
    marks,
    paler,
    polar,
)
from assets.source.rooms.vistas import HALF, TALL, WIDE, depths, graded, mist, repeated, walls
from assets.source.svg import circle, ellipse, line, mix, path, place, polygon, rect

WAX, HONEY, STRAW = "#5c3410", "#f0a428", "#f4d060"


def hexagon(x: float, y: float, r: float, fill: str) -> str:
    return polygon((polar(x, y, r, a) for a in range(0, 360, 60)), fill)


def comb() -> str:
    """Panes that grow brighter towards the ground, some of them full of honey."""
    chance, svg = Random(5), ""
    for row in range(8):
        for column in range(6):
            x, y = column * 140 + row % 2 * 70, row * 121
            full = chance.random() < 0.22
            tone = mix(
                "#4c2812",
                "#946018",
                min(row / 6 + chance.choice((-0.08, 0, 0.08)) + 0.1 + full * 0.2, 1),
            )
            svg += hexagon(x, y, 74, darker(tone, 0.16)) + hexagon(x + 2, y + 5, 66, tone)
            if full:
                svg += line(f"M{x - 42} {y + 2}v-22l30 -18", paler(tone, 0.25), 7)
    return repeated(HALF, svg)


def meadow(y: float, tall: float, colour: str, seed: int) -> str:
    chance, svg = Random(seed), ""
    for x in range(0, WIDE, 16):
        svg += leaf(x, y + 10, tall * chance.uniform(0.5, 1), chance.uniform(-18, 18), colour, 12)
    for x in range(0, WIDE, 210):
        u, v = x + chance.uniform(0, 120), y - tall * chance.uniform(1, 1.5)
        petals = "".join(circle(*polar(u, v, 22, a), 11, colour) for a in range(0, 360, 40))
        petals += circle(u, v, 18, colour)
        svg += line(f"M{u - 14} {y}Q{u - 14} {v + 60} {u} {v}", colour, 5) + petals
    return repeated(WIDE, svg) + bar(y, WIDE, TALL - y, colour)


WALL: Drawing = [
    graded((0, "#3c200e"), (800, "#704412"), (TALL, "#704412")),
    lit(comb()),
    mist(0, 110, "#3c200e", 1, 0),
    mist(420, 800, "#b8802c", 0, 0.7),
    lit(meadow(780, 150, "#665c20", 1)),
    lit(meadow(860, 140, "#3a4420", 2)),
    depths(),
]

PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")


def skep(x: float, foot: float, r: float, height: float, coils: int) -> Drawing:
    """A dome of coiled straw."""
    step = height / coils
    parts: list[str | Part] = []
    for n in reversed(range(coils)):
        half, y = r * sqrt(1 - (n / (coils - 0.72)) ** 2.6), foot - (n + 1) * step
        ties = "".join(
            f"M{x + half * k / 5} {y + 5}q{k * 1.6} {step / 2} 0 {step - 8}"
            for k in range(-4 + n % 2, 5, 2)
        )
        parts += [
            rect(
                x - half, y, 2 * half, step + 4, STRAW if n % 2 else darker(STRAW, 0.06), step / 2
            ),
            marks(line(ties, "#c08838", 3)),
        ]
    return parts


def doorway(x: float, foot: float, r: float) -> Drawing:
    arch = f"M{x - r} {foot}v{-r * 0.7}a{r} {r} 0 0 1 {2 * r} 0V{foot}Z"
    return [
        line(arch, OAK, r / 3),
        lit(path(arch, "#e8a848")),
        glow(x, foot - r * 0.7, r * 2, WARM, 0.5),
    ]


def port(x: float, y: float, r: float) -> Drawing:
    return [
        hexagon(x, y, r * 1.28, OAK),
        lit(hexagon(x, y, r, "#e8b050")),
        line(f"M{x} {y - r}V{y + r}M{x - r * 0.8} {y}H{x + r * 0.8}", OAK, 4),
    ]


@PROPS.piece(1000, 760, light="#ffc860", light_radius=420, light_at="500,660")
def palace() -> Drawing:
    """The queen's hive, with a crown on top and honey running down it."""
    icing = (
        "M-150 218Q-90 112 0 112T150 218v40a15 15 0 0 1 -30 0v-14"
        "a20 20 0 0 0 -40 0v66a17 17 0 0 1 -34 0v-70a22 22 0 0 0 -44 0v14"
        "a16 16 0 0 1 -32 0v-16a22 22 0 0 0 -44 0v48a16 16 0 0 1 -32 0v-44"
        "q-20 -24 -44 -24Z"
    )
    return [
        *skep(-350, 756, 140, 330, 7),
        *skep(350, 756, 140, 390, 8),
        line("M-350 430V350M350 370V290", OAK, 5),
        path("M-348 350l66 20l-66 20Z", RED) + path("M352 290l66 20l-66 20Z", BLUE),
        *port(-370, 600, 28),
        *port(370, 560, 28),
        *skep(0, 756, 290, 630, 11),
        path(icing, HONEY),
        path("M-62 122L-80 36L-36 72L0 16L36 72L80 36L62 122Z", YELLOW),
        circle(0, 16, 11, RED) + both(circle(80, 36, 10, RED)) + heart(0, 94, 16, RED),
        *port(0, 400, 44),
        *port(-150, 510, 34),
        *port(150, 510, 34),
        *doorway(0, 756, 78),
    ]


@PROPS.piece(150, 150, poke="squash", sound="drip", throws="drops")
def honey_pot() -> Drawing:
    return [
        line("M10 60L50 10", WOOD, 8) + circle(52, 10, 8, WOOD),
        path("M-36 56H36C74 80 66 132 40 150H-40C-66 132 -74 80 -36 56Z", BLUE),
        marks(hexagon(0, 114, 22, CREAM), hexagon(0, 114, 13, HONEY)),
        path(
            "M-44 52q44 -14 88 0v22a8 8 0 0 1 -16 0q-10 -10 -20 0q-12 -8 -22 0v12"
            "a9 9 0 0 1 -18 0v-14q-12 0 -12 -20Z",
            HONEY,
        ),
    ]


@PROPS.piece(150, 200, motion="sway", poke="part", sound="chime", throws="sparkles")
def bluebells() -> Drawing:
    bell = "M0 0C-16 0 -13 20 -21 30l12 -3l9 7l9 -7l12 3C13 20 16 0 0 0Z"
    return [
        leaf(-20, 200, 110, -22, GREEN, 14) + leaf(-16, 200, 96, 26, GREEN, 14),
        line("M-18 200C-40 60 -10 0 48 24", LIME, 5),
        *(
            place(path(bell, "#8ca0ff"), x=x, y=y, turn=turn)
            for x, y, turn in ((48, 24, -12), (12, 26, -6), (-20, 58, 44), (-22, 94, -44))
        ),
    ]


@PROPS.piece(
    150,
    190,
    "hangs",
    motion="sway",
    poke="swing",
    sound="drip",
    throws="drops",
    light="#ffc860",
    light_at="75,100",
)
def comb_lamp() -> Drawing:
    cells = ((0, 46), (-21, 82), (21, 82), (-42, 118), (0, 118), (42, 118), (21, 154))
    return [
        bar(0, 4, 30, BRASS),
        "".join(hexagon(x, y, 28, WOOD) for x, y in cells),
        lit(*(hexagon(x, y, 18, "#ffd070" if n % 2 else HONEY) for n, (x, y) in enumerate(cells))),
    ]


@MIDDLE.piece(340, 760)
def hive_on_a_post() -> Drawing:
    return [
        bar(280, 34, 480, OAK) + both(line("M0 400L96 290", OAK, 16)),
        *skep(0, 272, 130, 250, 7),
        path("M-150 272H150Q0 326 -150 272Z", WOOD),
        *doorway(0, 270, 34),
        *port(0, 130, 18),
    ]


def head(x: float, y: float, r: float, petals: str, eye: str, count: int) -> Drawing:
    """Its petals are round, since points mean danger."""

    def ring(reach: float, turn: float, colour: str) -> str:
        petal = ellipse(0, -reach * 0.58, reach * 1.9 / count, reach * 0.42, colour)
        return each(range(count), lambda n: place(petal, x=x, y=y, turn=(n + turn) * 360 / count))

    eyes = both(line("M8 -6q7 8 14 0", WAX, 3.5))
    smile = place(eyes, line("M-9 12q9 9 18 0", WAX, 3.5), x=x, y=y, scale=r / 130)
    return [
        lit(ring(r, 0.5, mix(petals, "#70304c", 0.35)), ring(r * 0.92, 0, petals)),
        lit(ring(r * 0.56, 0, paler(petals, 0.16))),
        lit(circle(x + 2, y + 4, r * 0.31, darker(eye, 0.25)), circle(x, y, r * 0.3, eye), smile),
    ]


def giant_flower(petals: str, eye: str, count: int) -> Drawing:
    """It dozes in the hive's light, which keeps its colours from the haze."""
    stems = "M0 840Q-70 500 -50 170M10 840Q90 640 150 450"
    return [
        lit(line(stems, "#34481c", 22), line(stems, "#62883c", 13)),
        *veined(-24, 700, 240, -52, GREEN),
        *veined(10, 800, 230, 56, GREEN),
        *head(-50, 170, 156, petals, eye, count),
        *head(150, 450, 96, petals, eye, count),
    ]


MIDDLE.add("poppies", 520, 840, giant_flower("#c05468", "#d8a058", 5))
MIDDLE.add("ox-eyes", 520, 840, giant_flower("#ccb4a8", "#d89838", 12))
MIDDLE.add(
    "honey-drop",
    30,
    44,
    [
        lit(
            path("M0 2C8 18 13 22 13 29a13 13 0 0 1 -26 0C-13 22 -8 18 0 2Z", "#d8942c"),
            ellipse(-5, 29, 3, 5, "#f0c468"),
        )
    ],
    "fixed",
    motion="rise",
    motion_size=-520,
    motion_seconds=5,
)


@MIDDLE.piece(420, 420, "hangs")
def wild_comb() -> Drawing:
    """Honey drips from the middle of its lower edge."""
    cells = [
        (column * 62 - (6 - row) * 31 + 31, row * 54 + 60)
        for row in range(6)
        for column in range(6 - row)
    ]
    return [
        path(
            "M-200 0H200C210 180 90 330 14 372v28a14 14 0 0 1 -28 0V372C-90 330 -210 180 -200 0Z",
            STRAW,
        ),
        marks(*(hexagon(x, y, 29, OAK) for x, y in cells)),
        lit(*(hexagon(x, y, 29, "#b87824") for x, y in cells[1::3])),
    ]


DECOR = Decor("hives", "#30200c", "#b08828", "#f4e4b8", walls(WALL, "#3c200e"), (PROPS, MIDDLE))
