"""Duck Pond: a bubble bath under a spotted curtain, with toys afloat and a mother duck."""

from assets.source.rooms.bathroom.things import (
    AQUA,
    ENAMEL,
    JADE,
    bubble,
    duckling,
    foam,
    sailing_boat,
)
from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.patterns import around, face, frill, ring, wrapped
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    GREEN,
    ORANGE,
    PINK,
    RED,
    VIOLET,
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
)
from assets.source.rooms.plumbing import WATER, drop
from assets.source.rooms.vistas import WIDE, billow, depths, graded, repeated, walls
from assets.source.svg import circle, ellipse, group, line, path, rect

NIGHT = "#38204e"


def suds(y: float, colour: str, light: str, seed: int) -> str:
    """A range of foam hills."""
    heaps = (
        billow(x + seed * 130, y, 520 + 130 * ((n + seed) % 3), colour, light, seed + n)
        for n, x in enumerate(range(-840, 840, 420))
    )
    return wrapped(WIDE, *heaps) + bar(y - 30, WIDE, 500, colour)


def curtain() -> Drawing:
    folds = repeated(140, rect(0, 150, 56, 970, NIGHT, 28), rect(18, 150, 20, 970, NIGHT, 10))
    spots = each(range(5), lambda n: repeated(140, circle(n % 2 * 70, 270 + n * 100, 17, CREAM)))
    return [
        graded((0, NIGHT), (150, NIGHT), (400, "#76386c"), (700, "#c0687a"), (1120, "#c0687a")),
        lit(group(folds, opacity=0.13), group(spots, opacity=0.09)),
        lit(frill(-840, 150, 24, 70, 16, "#6c3874", "#5a2e68"), bar(104, WIDE, 16, "#96645c")),
        lit(repeated(140, ring(0, 128, 28, "#8c5c8c", 7))),
        lit(suds(760, "#a05c88", "#d08ca0", 1), suds(870, "#78487e", "#a870a0", 2)),
        lit(suds(980, "#54346c", "#7c5490", 3)),
        depths(),
    ]


TOYS, PROPS, MIDDLE = Catalogue("solid"), Catalogue("prop"), Catalogue("middle")


def float_sponge(colour: str, top: str) -> Drawing:
    holes = each(range(-90, 91, 30), lambda x: circle(x, 48 + x % 4 * 8, 5, darker(colour)))
    return [bar(4, 216, 76, colour, 16), marks(holes), face(0, 50, 0.8), bar(4, 216, 18, top, 8)]


TOYS.add("yellow-float", 224, 84, float_sponge(YELLOW, GREEN))
TOYS.add("pink-float", 224, 84, float_sponge(PINK, ENAMEL))


@TOYS.piece(280, 98)
def dinghy() -> Drawing:
    ports = each((-66, 0, 66), lambda x: circle(x, 52, 15, CREAM) + circle(x, 52, 10, BLUE))
    return [
        path("M-130 14H130Q116 92 70 92H-70Q-116 92 -130 14Z", RED),
        marks(bar(76, 280, 20, ENAMEL), ports),
        bar(4, 272, 20, CREAM, 9),
    ]


@TOYS.piece(196, 60)
def swim_ring() -> Drawing:
    stripes = each((-72, -16, 40), lambda x: path(f"M{x} 4h32q8 26 0 52h-32q8 -26 0 -52Z", RED))
    return [bar(4, 188, 52, ENAMEL, 24), marks(stripes)]


@TOYS.piece(252, 336)
def spouting_whale() -> Drawing:
    """It is ridden on the crest of its spout."""
    body = "M-118 214Q-96 214 -88 236Q-76 216 -56 220Q-62 250 -74 262Q-56 276 -40 250"
    body += "Q-20 200 40 202Q120 206 120 280Q120 330 40 330Q-90 334 -98 260Q-118 244 -118 214Z"
    crest = bar(4, 244, 30, ENAMEL, 15) + each(
        range(-90, 91, 36), lambda x: circle(x, 32, 22, ENAMEL)
    )
    return [
        path("M-70 40Q10 70 22 210H42Q44 80 84 40Z", WATER),
        marks(line("M-10 66Q20 110 28 180M50 64Q38 100 36 130", ENAMEL, 5)),
        crest,
        path(body, BLUE),
        marks(ellipse(44, 334, 90, 34, AQUA)),
        face(54, 266, 0.95),
    ]


def mother(colour: str) -> Drawing:
    """280 by 190, with a level back 84 down."""
    return [
        ellipse(114, 62, 22, 10, ORANGE),
        path("M-134 62Q-116 88 -90 88H90Q134 96 120 146Q106 186 0 186Q-134 186 -134 62Z", colour)
        + circle(68, 50, 44, colour),
        marks(circle(82, 40, 7, DARK), circle(80, 37, 2.5, CREAM), circle(62, 64, 9, PINK)),
        marks(line("M-70 122q40 56 104 4", darker(colour, 0.2), 7)),
    ]


TOYS.add("riding-duck", 280, 190, mother(YELLOW), overhang="14,84,24,0")
TOYS.add("pink-duck", 280, 190, mother(PINK), overhang="14,84,24,0")


@PROPS.piece(720, 640, poke="stay", sound="quack", throws="hearts")
def mother_duck() -> Drawing:
    body = "M-340 300Q-220 400 -20 340Q300 300 290 490Q270 630 0 630Q-350 630 -340 300Z"
    cap = path("M-20 150Q-30 10 120 10T262 150Z", PINK)
    dots = each(range(5), lambda n: circle(30 + n * 46, 96 - n % 2 * 42, 12, ENAMEL))
    wing = "M-190 440Q-60 400 80 440Q90 560 -40 560Q-160 550 -190 440Z"
    return [
        path(body, YELLOW) + circle(120, 220, 140, YELLOW),
        path("M220 240Q300 206 350 222Q350 290 226 300Z", ORANGE),
        marks(line("M236 268Q300 268 340 240", darker(ORANGE, 0.4), 6)),
        marks(ellipse(170, 214, 19, 26, DARK), circle(163, 203, 8, CREAM)),
        marks(ellipse(130, 276, 34, 22, RED, opacity=0.45)),
        cap,
        marks(dots),
        frill(-30, 134, 8, 38, 10, ENAMEL),
        path(wing, paler(YELLOW, 0.25)),
        *duckling(-110, 372, 1.3),
        *foam(0, 640, 700, 120, 4),
    ]


@PROPS.piece(560, 560, "fixed", motion="spin", motion_seconds=8)
def wheel() -> Drawing:
    arms = line("M0 28V532M-252 280H252", CREAM, 12)
    return [arms, ring(0, 280, 252, VIOLET, 14), circle(0, 280, 40, YELLOW)]


@PROPS.piece(300, 480)
def wheel_stand() -> Drawing:
    return [both(line("M0 24L126 480", PINK, 26)), bar(300, 170, 18, PINK)]


@PROPS.piece(150, 110, motion="bob", motion_size=5, poke="hop", sound="boing", throws="drops")
def lily_frog() -> Drawing:
    eyes = both(circle(20, 24, 9, CREAM), circle(20, 24, 4.5, DARK))
    return [
        ellipse(0, 98, 72, 11, JADE),
        both(ellipse(36, 84, 20, 13, darker(GREEN, 0.1))),
        ellipse(0, 62, 42, 34, GREEN) + both(circle(20, 26, 16, GREEN)),
        marks(eyes, line("M-22 54q22 20 44 0", DARK, 4)),
    ]


@PROPS.piece(130, 90, motion="bob", motion_size=5, poke="squash", sound="chime", throws="petals")
def water_lily() -> Drawing:
    petals = each((-70, 70, -36, 36), lambda a: leaf(0, 76, 60, a, PINK))
    return [ellipse(0, 78, 62, 10, JADE), petals, leaf(0, 76, 70, 0, paler(PINK))]


@PROPS.piece(130, 250, motion="sway", poke="pop", sound="pop", throws="bubbles")
def bubble_wand() -> Drawing:
    hoop = ring(0, 62, 46, ORANGE, 10) + around(0, 62, 53, 12, 5, ORANGE)
    return [hoop + bar(108, 12, 142, ORANGE, 6), bubble(0, 62, 38)]


@MIDDLE.piece(620, 760)
def great_tap() -> Drawing:
    neck = "M150 760V260Q150 60 -30 60T-210 260"
    return [
        lit(rect(-240, 290, 60, 470, WATER, opacity=0.25)),
        line(neck, BRASS, 84),
        rect(-268, 250, 116, 50, BRASS, 14) + rect(86, 470, 128, 130, BRASS, 40),
        line("M200 534h70M276 474v120", BRASS, 30),
        face(150, 536, 0.95),
        drop(-290, 380, 14) + drop(-140, 440, 18),
        *foam(-170, 760, 280, 200, 3),
    ]


@MIDDLE.piece(560, 640)
def regatta() -> Drawing:
    return [*sailing_boat(0, 550, 3.2), *foam(0, 640, 560, 150, 5)]


@MIDDLE.piece(520, 560)
def foam_bear() -> Drawing:
    """Somebody has been modelling in the suds."""
    head = circle(0, 210, 120, ENAMEL) + both(circle(96, 110, 46, ENAMEL))
    return [
        glow(0, 250, 250, PINK, 0.3),
        circle(0, 430, 170, ENAMEL) + both(circle(170, 350, 52, ENAMEL)),
        head,
        face(0, 224, 1.8),
        *duckling(0, 100, 1.15),
        *foam(0, 560, 520, 150, 7),
    ]


DECOR = Decor(
    "ducks", "#48265c", "#e0a0b0", "#fff0e8", walls(curtain(), NIGHT), (TOYS, PROPS, MIDDLE)
)
