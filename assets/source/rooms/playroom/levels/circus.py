"""Jack-in-the-Box: a toy circus under a crimson tent, with harlequin boxes for hills."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.lights import CORD
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    around,
    backcloth,
    bracketed,
    diamond,
    dusk,
    edging,
    face,
    frill,
    sky,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    DARK,
    GREEN,
    OAK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    VIOLET,
    YELLOW,
    bar,
    beam,
    both,
    darker,
    each,
    heart,
    leaf,
    lit,
    marks,
    put,
    star,
)
from assets.source.rooms.playroom import props
from assets.source.svg import circle, ellipse, group, line, outline, path, place, rect

HARLEQUIN, GOLD = "#48a8d8", "#ffdc70"


def harlequin(chance: Random) -> str:
    spangle = star(28, 29, 8, GOLD) if chance.random() < 0.12 else ""
    return rect(0, 0, 56, 56, "#4c84d0") + diamond(28, 28, 28, 28, HARLEQUIN) + spangle


def fringe(chance: Random) -> str:
    return group(frill(0, 18, 2, 28, 8, RED, CREAM), **outline(2.5)) + edging(GOLD, "#f0b040")


def footlights(chance: Random) -> str:
    rails = rect(0, 6, 56, 5, GOLD) + rect(0, 45, 56, 5, GOLD)
    return rect(0, 8, 56, 40, "#e04868") + rails + star(28, 29, 13, CREAM, chance.uniform(-9, 9))


GROUND = Ground(harlequin, fringe, 23, GOLD, "#a8e4f8", "#202a68", footlights, bracketed(GOLD, RED))


def audience(y: float, colour: str, seed: int) -> str:
    """A bench of bears and rabbits, in silhouette."""
    chance, svg = Random(seed), ""
    for x in range(-560, 560, 70):
        bear = both(circle(19, -66, 10, colour))
        rabbit = both(leaf(9, -60, 52, 10, colour, 26))
        clown = path("M-16 -62L0 -106L16 -62Z", colour)
        toy = chance.choice((bear, bear, rabbit, clown)) + circle(0, -48, 24, colour)
        size = chance.uniform(0.85, 1.1)
        svg += place(toy, ellipse(0, 0, 30, 34, colour), x=x + seed * 23, y=y, scale=size)
    return wrapped(1120, svg) + bar(y, 1120, 400, colour)


def tent() -> Drawing:
    stripes = each(range(-560, 560, 160), lambda x: rect(x, 0, 80, 1160, "#ff9ab0"))
    roof = "".join(
        path(f"M{n * 20} -120h20L{n * 80 + 80} 330h-80Z", "#6c1f48" if n % 2 else "#8c3a5c")
        for n in range(-7, 7)
    )
    swags = each((-560, 0), lambda x: path(f"M{x} 340h560v40Q{x + 280} 560 {x} 380Z", "#48163e"))
    bulbs = each(range(-520, 560, 80), lambda x: circle(x, 356, 6, "#f0b070"))
    return [
        sky(1120, "#2c0e30", "#46143a", "#6c2046", "#7c2c4c", "#46143a"),
        lit(group(stripes, opacity=0.09)),
        lit(bar(-120, 1120, 450, "#35102f"), roof, swags),
        lit(frill(-560, 326, 14, 80, 26, "#93405a", "#5e1c48"), bulbs),
        lit(audience(770, "#571a44", 1), audience(850, "#44153c", 2), audience(930, "#321032", 0)),
        dusk(1120, "#160a22"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def coil(top: float, bottom: float, half: float, turns: int) -> str:
    step = (bottom - top) / turns
    loop = f"c{half * 2} 0 {half * 2} {step * 0.9} 0 {step * 0.9}"
    loop += f"c{-half * 2} 0 {-half * 2} {-step * 0.5} 0 {step * 0.1}"
    return line(f"M0 {top}" + loop * turns, STEEL, half / 3.5)


def painted_box() -> Drawing:
    """300 across and 260 down."""
    return [
        bar(0, 300, 260, VIOLET, 12),
        marks(bar(28, 244, 204, YELLOW, 14), circle(0, 130, 84, RED), star(0, 134, 68, CREAM)),
        marks(both(circle(100, 50, 9, RED), circle(100, 210, 9, RED))),
    ]


@MIDDLE.piece(560, 470)
def jack_box() -> Drawing:
    """Its crank turns about (196, 340)."""
    return [
        place(rect(-12, -200, 26, 210, RED, 8), x=-146, y=210, turn=-32),
        coil(6, 226, 46, 5),
        rect(140, 328, 60, 24, BRASS, 8),
        *put(painted_box(), 0, 210),
    ]


def jester() -> Drawing:
    """520 by 440."""
    horn = "M0 140Q30 20 170 60Q120 80 104 170Z"
    return [
        both(line("M40 380Q140 390 200 300", BLUE, 40)),
        both(circle(212, 280, 32, CREAM), line("M206 268l-18 -30M220 266l8 -36", CREAM, 19)),
        path("M-70 340H70L50 436H-50Z", RED),
        marks(circle(0, 404, 12, YELLOW)),
        each(range(-3, 4), lambda n: circle(n * 34, 356 - n * n * 3.4, 29, YELLOW)),
        both(circle(100, 200, 30, ORANGE), circle(106, 238, 26, ORANGE)),
        circle(0, 236, 102, "#ffe4c8"),
        face(0, 236, 1.8),
        marks(path("M-40 270Q0 282 40 270Q30 314 0 314T-40 270Z", "#a02848")),
        circle(0, 248, 19, RED),
        path("M-50 150Q-30 50 0 24Q30 50 50 150Z", YELLOW),
        path(horn, GREEN) + group(path(horn, VIOLET), transform="scale(-1 1)"),
        line("M-96 172Q0 120 96 172", RED, 26),
        both(circle(176, 66, 19, YELLOW)) + circle(0, 21, 18, RED),
    ]


PROPS.add(
    "jack",
    520,
    440,
    jester(),
    "fixed",
    motion="bob",
    motion_size=18,
    motion_seconds=1.8,
    poke="hop",
    sound="boing",
    throws="confetti",
)


@PROPS.piece(140, 140, "fixed", motion="spin", motion_seconds=3)
def crank() -> Drawing:
    return [line("M0 70V22", BRASS, 16) + circle(0, 70, 16, BRASS), circle(0, 20, 18, RED)]


def peeping(rise: float) -> Drawing:
    """A small jack, 150 by 220, that far out of its box."""
    top, size = 156 - 150 * rise, 0.1 + 0.18 * rise
    lid = place(rect(0, -8, 74, 9, RED, 4), x=-37, y=158, turn=-115 * min(rise * 2, 1))
    jack: Drawing = [coil(top + 420 * size, 180, 11, 3), *put(jester(), 0, top, size)]
    return [*jack, *put(painted_box(), 0, 158, 0.24), lid]


PROPS.add(
    "small-jack",
    150,
    220,
    peeping(0.4),
    frames=[peeping(0.6), peeping(0.85), peeping(1)],
    frame_ms=50,
    poke="hide",
    sound="boing",
    throws="confetti",
)


@PROPS.piece(90, 260, motion="sway", poke="pop", sound="pop", throws="confetti")
def balloon() -> Drawing:
    return [
        line("M0 100q-14 50 0 84t0 76", CREAM, 2),
        ellipse(0, 52, 41, 50, YELLOW) + path("M0 98l8 14h-16Z", YELLOW),
        marks(star(0, 52, 22, RED)),
    ]


def podium(y: float, width: float, colour: str) -> Drawing:
    """150 high."""
    half = width / 2
    teeth = each((-2, -1, 0, 1, 2), lambda n: diamond(n * width / 5, y + 76, width / 10, 56, CREAM))
    return [
        path(f"M{-half} {y}h{width}l20 150h{-width - 40}Z", colour),
        marks(teeth),
        bar(y - 4, width + 20, 24, YELLOW, 10),
    ]


@MIDDLE.piece(340, 480)
def seal() -> Drawing:
    """It balances a ball at (40, 0)."""
    body = "M-150 270Q-90 320 -40 240Q-20 190 -16 100Q-10 40 40 4Q90 60 80 130Q130 300 40 330H-90Z"
    return [
        *podium(330, 250, RED),
        path(body, STEEL),
        leaf(50, 220, 120, 110, darker(STEEL, 0.15)),
        marks(
            circle(22, 76, 8, DARK), circle(40, 14, 11, DARK), line("M52 50q10 26 -2 44", DARK, 4)
        ),
        frill(-24, 130, 4, 28, 8, PINK, YELLOW),
    ]


MIDDLE.add(
    "seal-ball",
    120,
    120,
    props.ball(),
    "fixed",
    motion="bob spin",
    motion_size=14,
    motion_seconds=2,
)


@MIDDLE.piece(380, 520)
def lion() -> Drawing:
    return [
        *podium(370, 270, BLUE),
        line("M70 340Q170 340 150 230", YELLOW, 14) + circle(150, 220, 22, ORANGE),
        ellipse(0, 290, 92, 80, YELLOW),
        both(rect(10, 270, 46, 100, YELLOW, 22)),
        around(0, 140, 96, 12, 38, COPPER) + circle(0, 140, 96, COPPER),
        both(circle(56, 78, 22, YELLOW)) + circle(0, 144, 78, YELLOW),
        face(0, 150, 1.35),
        marks(heart(0, 154, 12, OAK)),
    ]


@MIDDLE.piece(460, 900, "fixed", motion="drift", motion_size=90, motion_seconds=7)
def spotlight() -> Drawing:
    return [beam("M-24 20H24L206 890H-206Z", 0, 1000, "#ffd8a0", 0.3)]


@MIDDLE.piece(200, 340, "hangs", motion="sway", motion_size=12, poke="swing", sound="squeak")
def trapeze() -> Drawing:
    return [
        both(line("M20 0L80 290", CORD, 4)),
        bar(286, 180, 10, RED, 5),
        *put(props.teddy(), 0, 176, 0.56),
    ]


INLAYS.add(
    "rosette",
    112,
    112,
    [around(0, 56, 40, 12, 13, RED), circle(0, 56, 38, GOLD), marks(star(0, 58, 28, RED))],
    "fixed",
)


def poster(paper: str, act: Drawing, size: float) -> Drawing:
    """168 square: a bill for an act, in a frame of bulbs."""
    edge = range(-72, 73, 24)
    bulbs = each(edge, lambda n: circle(n, 12, 4, CREAM) + circle(n, 156, 4, CREAM))
    bulbs += each(edge, lambda n: both(circle(72, 84 + n, 4, CREAM)))
    return [
        bar(2, 164, 164, GOLD, 12),
        lit(bar(22, 124, 124, paper, 6)),
        *put(act, 0, 28, size),
        lit(group(bulbs, opacity=0.8)),
    ]


def booth() -> Drawing:
    """224 by 168: a ticket window, with a bear behind the counter."""
    return [
        bar(30, 188, 124, RED, 6),
        lit(bar(44, 156, 98, "#c88858", 6)),
        *put(props.teddy(), 0, 62, 0.44),
        bar(138, 212, 26, GOLD, 8),
        path("M-84 4H84L108 36H-108Z", RED),
        frill(-108, 34, 6, 36, 10, CREAM, RED),
    ]


INLAYS.add("lion-poster", 168, 168, poster("#8c3868", lion(), 0.22), "fixed")
INLAYS.add("jester-poster", 168, 168, poster("#30286c", jester(), 0.235), "fixed")
INLAYS.add("seal-poster", 168, 168, poster("#b87850", seal(), 0.24), "fixed")
INLAYS.add("booth", 224, 168, booth(), "fixed")

DECOR = Decor(
    "circus",
    "#300e34",
    "#c87890",
    "#f8e0dc",
    [backcloth(1120, tent())],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
)
