"""Soap Slide: a funfair of soap, with candy-striped chutes round a helter-skelter."""

from random import Random

from assets.source.rooms.bathroom.things import AQUA, ENAMEL, JADE, bubble, duckling, foam
from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import arch, around, bracketed, edging, face, frill, wrapped
from assets.source.rooms.pen import (
    BLUE,
    CREAM,
    DARK,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    YELLOW,
    bar,
    both,
    each,
    glow,
    heart,
    leaf,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.svg import circle, ellipse, group, line, path, polygon, rect

CANDY, SIDE = "#f878a8", 840


def stripes(chance: Random) -> str:
    slants = each(
        (-56, 0), lambda x: polygon(((x, 56), (x + 56, 0), (x + 84, 0), (x + 28, 56)), "#ffa4c4")
    )
    sud = circle(28, 28, chance.uniform(4, 8), ENAMEL, opacity=0.7)
    return rect(0, 0, 56, 56, CANDY) + slants + (sud if chance.random() < 0.14 else "")


def bulbs(chance: Random) -> str:
    return rect(0, 12, 56, 32, VIOLET) + circle(14, 28, 8, YELLOW) + circle(42, 28, 8, CREAM)


GROUND = Ground(
    stripes,
    lambda chance: edging("#ffe070", "#f0b040"),
    23,
    "#ffe070",
    "#ffe0ec",
    "#78286c",
    bulbs,
    bracketed("#ffe070", JADE),
)


def chutes() -> Drawing:
    """Far slides, which wind to and fro for ever."""
    bend = "M{0} -420C{0} -160 {1} -260 {1} 0C{1} 260 {0} 160 {0} 420C{0} 680 {1} 580 {1} 840"
    bend += "C{1} 1100 {0} 1000 {0} 1260"
    far, near = bend.format(500, 120), bend.format(-330, 90)
    chance = Random(2)
    twinkles = each(
        range(30, SIDE - 20, 26),
        lambda y: star(chance.uniform(-400, 400), y, chance.uniform(4, 10), "#4c54a8"),
    )
    lamps = line(near, "#b8a0b8", 9, stroke_dasharray="0.1 48")
    return [
        lit(bar(0, SIDE, SIDE, "#1e2260"), twinkles),
        lit(wrapped(SIDE, line(far, "#252c72", 70), line(far, "#2b347e", 36))),
        lit(line(near, "#2e3484", 104), line(near, "#383f94", 64), group(lamps, opacity=0.5)),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def soap_bar(colour: str) -> Drawing:
    """130 by 70, and pleased with itself."""
    return [
        bar(2, 126, 66, colour, 24),
        marks(bar(10, 104, 48, paler(colour), 18)),
        face(0, 32, 0.8),
    ]


@PROPS.piece(520, 820, poke="stay", sound="toot", throws="confetti")
def helter_skelter() -> Drawing:
    turns = [(270, 130), (440, 165), (610, 200)]
    chute = "".join(f"M{r} {y}Q{r} {y + 80} 0 {y + 90}T{-r - 16} {y + 130}" for y, r in turns)
    back = "".join(f"M{-r - 16} {y + 130}L{r + 35} {y + 170}" for y, r in turns[:2])
    staves = each((-2, 0, 2), lambda n: path(f"M{n * 36 - 18} 200h36L{n * 66 + 33} 820h-66Z", RED))
    return [
        line(back, BLUE, 40),
        path("M-92 200H92L168 820H-168Z", CREAM),
        marks(staves, path(arch(0, 822, 96, 96), DARK), path(arch(0, 310, 60, 80), DARK)),
        bar(0, 7, 80, CREAM) + path("M3 2l70 18l-70 18Z", YELLOW),
        path("M0 56Q40 150 136 190H-136Q-40 150 0 56Z", VIOLET),
        frill(-136, 186, 8, 34, 10, YELLOW, PINK),
        *put(soap_bar(JADE), 50, 272, 0.9, -10),
        *duckling(-60, 530, 1.1),
        *put(soap_bar(PINK), 90, 606, 1, -12),
        line(chute, AQUA, 46),
        marks(line(chute, CREAM, 12, stroke_dasharray="0.1 34")),
    ]


for name, colour in (("mint-soap", JADE), ("lemon-soap", YELLOW)):
    PROPS.add(name, 130, 70, soap_bar(colour), poke="hop", sound="squeak", throws="bubbles")


@PROPS.piece(150, 170, poke="hop", sound="squeak", throws="hearts")
def penguin() -> Drawing:
    return [
        both(ellipse(24, 162, 22, 8, ORANGE)),
        both(leaf(38, 76, 56, 140, "#5860b0")),
        ellipse(0, 94, 50, 68, "#5860b0"),
        marks(ellipse(0, 118, 36, 44, ENAMEL), both(circle(17, 66, 21, ENAMEL))),
        marks(both(circle(16, 64, 5, DARK))),
        path("M-11 74H11L0 90Z", ORANGE),
        path("M-40 48Q0 -4 40 48Z", RED) + circle(0, 16, 10, CREAM),
    ]


@PROPS.piece(130, 250, motion="sway", poke="swing", sound="rustle", throws="confetti")
def pennant() -> Drawing:
    return [
        path("M0 16Q34 20 62 46Q30 60 0 84Z", YELLOW),
        marks(heart(22, 48, 11, RED)),
        bar(8, 8, 242, CREAM, 4) + circle(0, 10, 9, RED),
    ]


@PROPS.piece(130, 240, "hangs", motion="sway", poke="swing", sound="squeak", throws="bubbles")
def soap_on_a_rope() -> Drawing:
    return [line("M0 0V176", CREAM, 5), *put(soap_bar(AQUA), 0, 166)]


@MIDDLE.piece(440, 560, "fixed", motion="bob", motion_size=22, motion_seconds=6)
def bubble_balloon() -> Drawing:
    return [
        glow(0, 210, 215, VIOLET, 0.5),
        both(line("M140 330L70 480", CREAM, 4)),
        circle(0, 200, 190, PINK),
        marks(ellipse(0, 200, 124, 190, ENAMEL), ellipse(0, 200, 52, 190, AQUA)),
        *put(penguin(), 0, 380, 0.8),
        path("M-90 480H90Q84 556 0 556T-90 480Z", YELLOW),
        bar(472, 200, 18, ENAMEL, 9),
    ]


@MIDDLE.piece(620, 400, "fixed", motion="drift", motion_size=40, motion_seconds=9)
def foam_cloud() -> Drawing:
    return [
        *put(soap_bar(YELLOW), -70, 110, 2, -12),
        *duckling(160, 290, 1.7),
        *foam(0, 396, 620, 190, 6),
        bubble(120, 70, 44),
        bubble(-240, 130, 28),
    ]


INLAYS.add(
    "medallion",
    112,
    112,
    [around(0, 56, 40, 12, 13, ENAMEL), circle(0, 56, 38, JADE), face(0, 54, 0.7)],
    "fixed",
)
INLAYS.add("ticket", 130, 70, soap_bar(YELLOW), "fixed")

DECOR = Decor(
    "slide",
    "#242668",
    "#a8a8f0",
    "#fff0f8",
    [Wall("wallpaper", SIDE, SIDE, chutes())],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
    hilly=True,
)
