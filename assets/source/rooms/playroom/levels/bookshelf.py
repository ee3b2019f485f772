"""Bookshelf Climb: inside a mahogany bookcase, among books ten times a robot's height."""

from random import Random

from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import arch, bracketed, diamond, edging, face, ring
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    FLAME,
    GREEN,
    OAK,
    PINK,
    RED,
    VIOLET,
    WARM,
    YELLOW,
    bar,
    beam,
    both,
    crescent,
    darker,
    each,
    fade,
    glow,
    heart,
    leaf,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.rooms.playroom import props
from assets.source.svg import circle, line, mix, outline, path, rect

MAHOGANY, GILT, PAPER = "#b4603c", "#f6cf6a", "#ffeec4"
CLOTHS = ("#d85050", "#3f9a7c", "#e0a040", "#5078c8", "#a860a8", "#78b058")


def grain(chance: Random) -> str:
    svg = rect(0, 0, 56, 56, MAHOGANY)
    for y in (9, 27, 45):
        bend = chance.uniform(-7, 7)
        wave = f"M0 {y}C14 {y} 14 {y + bend} 28 {y + bend}S42 {y} 56 {y}"
        svg += line(wave, darker(MAHOGANY, 0.16), 3)
    return svg


def moulding(chance: Random) -> str:
    teeth = each((3, 17, 31, 45), lambda x: rect(x, 20, 8, 12, GILT, 2, **outline(2)))
    return teeth + edging(PAPER, "#e8c080")


def small_books(chance: Random) -> str:
    svg = rect(0, 0, 56, 56, "#38182a")
    for x in (0, 14, 28, 42):
        top = chance.uniform(7, 18)
        svg += rect(x + 1, top, 12, 54 - top, paler(chance.choice(CLOTHS), 0.15), 2)
        svg += rect(x + 2, top + 5, 10, 3, PAPER)
    return svg + rect(0, 0, 56, 3, GILT) + rect(0, 52, 56, 4, GILT)


GROUND = Ground(
    grain, moulding, 23, PAPER, "#eaa060", "#4c2030", small_books, bracketed(PAPER, GILT)
)


def stacks() -> Drawing:
    """The rest of the library, far off."""
    chance, svg = Random(3), ""
    for y in (280, 560, 840):
        x = -420
        while x < 420:
            thick, tall = min(chance.choice((30, 40, 50, 60)), 420 - x), chance.randint(150, 236)
            cloth = mix("#153c3a", chance.choice(CLOTHS), 0.11)
            svg += rect(x + 1, y - 20 - tall, thick - 3, tall, cloth, 5)
            svg += rect(
                x + 5, y - tall + 4, thick - 11, chance.choice((6, 40)), mix(cloth, GILT, 0.08)
            )
            x += thick
        svg += bar(y - 20, 840, 20, "#173634")
    return [lit(bar(0, 840, 840, "#0e292c"), svg)]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def volume(thick: float, tall: float, cloth: str, emblem: int) -> Drawing:
    """A spine, standing on (0, 0)."""
    y = -tall * 0.42
    emblems = (
        star(0, y, thick * 0.3, GILT),
        crescent(0, y, thick * 0.26, GILT),
        heart(0, y, thick * 0.27, GILT),
        diamond(0, y, thick * 0.22, thick * 0.4, GILT),
        leaf(0, y + 30, 64, 0, GILT),
    )
    ribs = each((26 - tall, 42 - tall, -64, -48), lambda v: bar(v, thick, 7, GILT))
    label = bar(70 - tall, thick - 28, 70, darker(cloth, 0.5), 6)
    words = each((90, 104, 118), lambda v: bar(v - tall, thick - 50, 4, GILT, 2))
    return [bar(-tall, thick, tall, cloth, 12), marks(ribs, label, words, emblems[emblem % 5])]


def row(*spines: tuple[int, int, int], leaning: int) -> Drawing:
    """560 by 500: each spine's thickness, height and cloth, then the cloth of one that leans."""
    x, parts = -276.0, []
    for thick, tall, cloth in spines:
        parts += put(volume(thick, tall, CLOTHS[cloth], cloth + thick), x + thick / 2, 500)
        x += thick + 2
    return [*put(volume(70, 380, CLOTHS[leaning], leaning), x + 116, 492, turn=-13), *parts]


MIDDLE.add(
    "tales", 560, 500, row((96, 470, 0), (78, 400, 2), (110, 490, 3), (84, 430, 5), leaning=4)
)
MIDDLE.add(
    "atlases", 560, 500, row((82, 380, 4), (112, 440, 1), (80, 496, 2), (98, 360, 0), leaning=3)
)


@PROPS.piece(800, 600)
def pop_up_book() -> Drawing:
    """A whale and a ship rise from its pages."""
    page = "M0 570Q150 500 370 540L330 440Q150 400 0 470Z"
    whale = (
        "M-280 420C-300 200 -20 190 40 340Q70 400 110 330Q70 300 84 256Q124 266 136 296"
        "Q160 270 200 280Q196 326 160 340Q140 470 0 470H-230Z"
    )
    return [
        glow(0, 310, 300, WARM, 0.6),
        both(path("M0 596Q170 540 396 580L380 520H0Z", RED)),
        both(path("M0 584Q160 520 380 560L370 530L0 500Z", darker(PAPER, 0.14))),
        both(path(page, PAPER)),
        *(
            line(f"M{-r} 430a{r} {r * 1.16} 0 0 1 {2 * r} 0", colour, 27)
            for r, colour in ((316, RED), (290, YELLOW), (264, GREEN))
        ),
        line("M-150 250V170M-150 200q-10 -60 -56 -36M-150 200q10 -60 56 -36", CREAM, 14),
        path(whale, "#8880f0"),
        marks(path("M-290 390Q-150 440 -20 400L0 480H-260Z", CREAM)),
        face(-160, 336, 1.5),
        *put(props.sailing_boat(), 236, 268, 0.85, 8),
        path(
            "M-320 470" + "q40 0 54 -48q10 48 52 48" * 6 + "Q150 450 0 520Q-150 450 -320 470Z",
            "#4890d8",
        ),
        marks(both(line("M50 536Q170 488 320 506", OAK, 4))),
        star(-300, 110, 38, YELLOW, -12)
        + star(290, 90, 30, YELLOW, 14)
        + star(30, 190, 26, YELLOW),
    ]


@PROPS.piece(110, 170, motion="sway", poke="duck", sound="squeak")
def bookworm() -> Drawing:
    return [
        *(circle(x, y, 21, PINK) for x, y in ((0, 156), (-10, 130), (-8, 104), (2, 82))),
        circle(6, 52, 35, paler(PINK, 0.2)),
        face(6, 58, 0.62),
        marks(ring(-7, 52, 12, OAK, 3), ring(19, 52, 12, OAK, 3)),
        path("M-36 20L6 4L48 20L6 34Z", VIOLET) + line("M44 20v24", YELLOW, 4),
    ]


@PROPS.piece(120, 200, poke="swing", sound="rustle", throws="feathers")
def quill() -> Drawing:
    return [
        leaf(4, 140, 140, 16, PINK, 24),
        marks(line("M2 150L38 20", CREAM, 3)),
        line("M-2 166L6 134", CREAM, 4),
        path("M-12 160h24v10q22 4 22 30h-68q0 -26 22 -30Z", BLUE),
    ]


@PROPS.piece(60, 240, "hangs", motion="sway", poke="swing", sound="rustle")
def bookmark() -> Drawing:
    return [path("M-18 0H18V236L0 214L-18 236Z", RED), marks(star(0, 180, 12, GILT))]


def leafing(lift: float) -> Drawing:
    """An open book, 170 by 100, with one page turned from -1, the left, to 1, the right."""
    x, y = 72 * lift, 8 + 56 * lift * lift
    return [
        both(path("M0 100L82 90V80H0Z", BLUE)),
        both(path("M0 92Q36 74 76 84L70 66Q30 56 0 76Z", PAPER)),
        path(f"M0 90Q{x / 4} {y + 14} {x} {y + 14}L{x + 8} {y}Q{x / 4} {y} 0 72Z", CREAM),
    ]


PAGES = [leafing(lift) for lift in (0.6, 0.2, -0.3, -0.7, -1)]
PROPS.add(
    "story-book", 170, 100, leafing(1), frames=PAGES, poke="play", sound="rustle", throws="sparkles"
)


@MIDDLE.piece(380, 480)
def globe() -> Drawing:
    lands = (
        "M-110 110q50 -50 90 -20t-20 60q30 30 10 70t-30 80q-30 -50 -24 -90q-50 -30 -26 -100Z"
        "M30 80q70 0 104 70q-40 10 -34 50t-30 80q-30 -20 -24 -70q-50 -10 -16 -60Z"
    )
    return [
        line("M70 32A174 174 0 0 1 -70 350", BRASS, 16),
        path("M-100 480Q-14 450 -14 364H14Q14 450 100 480Z", OAK),
        circle(0, 190, 150, BLUE),
        marks(path(lands, GREEN)),
    ]


@MIDDLE.piece(520, 520, light="#ffe2a0", light_at="260,260", light_radius=340)
def reading_lamp() -> Drawing:
    return [
        beam("M-110 150H110L236 516H-236Z", 150, 516, WARM, 0.5),
        line("M0 500V200M-132 120V170Q-132 210 0 210T132 170V120", BRASS, 12),
        path("M-90 520Q-70 480 0 476Q70 480 90 520Z", BRASS),
        lit(fade(arch(0, 150, 240, 121), 30, 150, (0, "#1f8a5c", 1), (1, "#8ce08c", 1))),
        lit(bar(144, 252, 11, FLAME, 5)),
    ]


INLAYS.add("label", 112, 56, [bar(8, 104, 40, GILT, 8), marks(bar(16, 80, 24, PAPER, 3))], "fixed")

DECOR = Decor(
    "bookshelf",
    "#0c2428",
    "#789884",
    "#fff4e8",
    [Wall("wall", 840, 840, stacks())],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
)
