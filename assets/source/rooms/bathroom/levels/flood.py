"""Overflow: a tall green shower, where elephants turn on the water and an ark waits at the top."""

from random import Random

from assets.source.rooms.bathroom.things import AQUA, ENAMEL, duckling, foam
from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import bracketed, diamond, edging, face, frill
from assets.source.rooms.pen import (
    BLUE,
    CREAM,
    DARK,
    GREEN,
    LEAF,
    OAK,
    ORANGE,
    PINK,
    RED,
    STEEL,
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
    polar,
    put,
)
from assets.source.rooms.plumbing import WATER, drop
from assets.source.rooms.vistas import billow
from assets.source.svg import circle, ellipse, group, line, path, place, polygon, rect

WIDE, HIGH, HIDE = 720, 840, "#a8b4e8"


def octagons(chance: Random) -> str:
    glaze = chance.choice(("#ffd050", "#ffc844", "#ffdc68"))
    corners = "".join(diamond(x, y, 13, 13, "#38a890") for x in (0, 56) for y in (0, 56))
    tile = rect(0, 0, 56, 56, "#d89438") + rect(1.5, 1.5, 53, 53, glaze)
    return tile + corners + line("M12 24l12 -12", paler(glaze, 0.6), 3)


def raindrops(chance: Random) -> str:
    return rect(0, 8, 56, 40, BLUE) + drop(28, 31, 9)


GROUND = Ground(
    octagons,
    lambda chance: edging("#ff8c78", "#d85c58"),
    23,
    "#ff8c78",
    "#fff4c0",
    "#8c3c30",
    raindrops,
    bracketed(ENAMEL, RED),
)


def frond(x: float, y: float, turn: float, colour: str) -> str:
    blades = each(range(7), lambda n: both(leaf(0, -n * 38, 130 - n * 12, 62 - n * 6, colour, 22)))
    return place(blades, x=x, y=y, turn=turn)


def jungle_tiles() -> Drawing:
    """Hexagons, painted with ferns."""
    chance = Random(6)
    glazes = [chance.choice(("#17463c", "#194c40", "#154038")) for _ in range(48)]
    tiles = (
        polygon(
            (polar(column * 120 + row % 2 * 60 - 360, row * 105, 66, a) for a in range(0, 360, 60)),
            glazes[row % 8 * 6 + column % 6],
        )
        for row in range(9)
        for column in range(7)
    )
    ferns = frond(-200, 380, 14, "#38885c") + frond(210, 800, -18, "#38885c")
    rain = each(range(9), lambda n: drop(n * 230 % 660 - 320, 50 + n * 92, 9))
    return [
        lit(bar(0, WIDE, HIGH, "#103630"), *tiles),
        lit(group(ferns, opacity=0.3), group(rain, opacity=0.1)),
    ]


PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")


def elephant(fall: int) -> Drawing:
    """460 by 420: it showers itself."""
    spray = "".join(
        drop(120 - n * 44, 30 + n * n * 3.4 + (n + fall) % 2 * 20, 9) for n in range(1, 7)
    )
    return [
        line("M-170 270q-36 10 -40 60", HIDE, 12),
        ellipse(-50, 290, 130, 96, HIDE) + rect(-160, 310, 70, 110, HIDE, 18),
        rect(-20, 310, 70, 110, HIDE, 18),
        marks(path("M-130 190H-10V290q-60 26 -120 0Z", RED), bar(404, 460, 16, CREAM)),
        circle(76, 240, 84, HIDE) + line("M130 262Q220 270 196 150Q186 90 156 60", HIDE, 40),
        ellipse(10, 236, 52, 72, darker(HIDE, 0.1)),
        marks(ellipse(12, 238, 34, 52, PINK)),
        face(100, 238, 1.05),
        spray,
    ]


PROPS.add(
    "elephant",
    460,
    420,
    elephant(0),
    frames=[elephant(1)],
    frame_ms=260,
    poke="stay",
    sound="toot",
    throws="drops",
)


def giraffe() -> Drawing:
    """130 by 260, from the neck up."""
    spots = each((110, 160, 210), lambda y: circle(y % 20 - 10, y, 12, ORANGE))
    return [
        both(line("M14 40l6 -26", OAK, 7), leaf(26, 52, 36, 70, YELLOW)),
        bar(60, 44, 200, YELLOW, 8) + ellipse(0, 62, 38, 34, YELLOW),
        marks(spots),
        face(0, 62, 0.7),
    ]


@PROPS.piece(760, 620, poke="stay", sound="bell", throws="confetti")
def ark() -> Drawing:
    colours = RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET
    bows = (
        line(f"M{-r} 380A{r} {r} 0 0 1 {r} 380", colour, 22)
        for r, colour in zip(range(360, 240, -20), colours, strict=True)
    )
    planks = each((480, 520, 560), lambda y: bar(y, 700, 4, OAK))
    return [
        lit(group(*bows, opacity=0.6)),
        *put(giraffe(), -220, 190),
        *put(giraffe(), -160, 230, 0.85),
        *put(elephant(0), 210, 250, 0.5),
        bar(300, 240, 150, CREAM, 8),
        marks(both(circle(56, 376, 26, AQUA))),
        path("M-156 316L0 216L156 316Z", RED),
        *duckling(0, 222, 0.9),
        path("M-340 400Q0 480 340 400Q310 610 190 610H-190Q-310 610 -340 400Z", WOOD),
        marks(planks, each((-150, 0, 150), lambda x: circle(x, 502, 22, DARK))),
        *foam(0, 620, 700, 80, 2),
    ]


@PROPS.piece(160, 280, poke="squash", sound="squeak", throws="hearts")
def bathing_giraffe() -> Drawing:
    tub = path("M-70 214H70L58 280H-58Z", BLUE)
    return [*giraffe(), *foam(0, 222, 140, 50, 1), tub, bar(208, 152, 14, ENAMEL, 7)]


@PROPS.piece(150, 130, poke="hop", sound="boing", throws="drops")
def wellies() -> Drawing:
    boot: Drawing = [
        path("M-30 4H14V76Q52 78 52 110H-30Z", RED),
        marks(bar(4, 70, 14, CREAM), bar(100, 110, 12, DARK), circle(-8, 50, 9, CREAM)),
    ]
    return [*put(boot, -34, 20), *put(boot, 18, 20)]


@PROPS.piece(170, 190, "fixed", motion="bob sway", poke="spin", sound="whirr", throws="drops")
def brolly() -> Drawing:
    return [
        line("M0 8V164a16 16 0 0 1 -32 0", CREAM, 7),
        path("M-80 84Q-70 16 0 16T80 84Z", PINK) + frill(-80, 82, 4, 40, 1, PINK),
        marks(path("M0 16Q-44 40 -40 104H0ZM0 16Q44 40 40 104H84V16Z", ENAMEL)),
    ]


@PROPS.piece(140, 300, "hangs", motion="sway", poke="swing", sound="rustle", throws="leaves")
def creeper() -> Drawing:
    leaves = each(range(7), lambda n: leaf(0, 14 + n * 36, 62, 130 if n % 2 else -130, GREEN, 42))
    return [line("M0 0V240", LEAF, 5), leaves]


@MIDDLE.piece(520, 560, "fixed", motion="drift", motion_size=30, motion_seconds=8)
def rain_cloud() -> Drawing:
    rain = "".join(
        drop(x + row % 2 * 36, 300 + row * 76, 13) for row in range(4) for x in range(-170, 150, 76)
    )
    return [billow(0, 250, 500, STEEL, ENAMEL, 3), face(0, 180, 1.9), rain]


@MIDDLE.piece(420, 760, "fixed")
def rose() -> Drawing:
    """A shower's."""
    jets = each(range(-3, 4), lambda n: line(f"M{n * 32} 290L{n * 62} 740", WATER, 7))
    return [
        lit(group(jets, opacity=0.16, stroke_dasharray="46 26")),
        circle(130, 56, 50, darker(STEEL)),
        line("M130 56H50Q0 56 0 110V160", STEEL, 36),
        path("M-130 260Q-110 140 0 140T130 260Z", STEEL),
        bar(250, 290, 28, YELLOW, 12),
        face(0, 204, 1.1, awake=False),
    ]


DECOR = Decor(
    "flood",
    "#184038",
    "#a0d8b0",
    "#f8fff0",
    [Wall("wallpaper", WIDE, HIGH, jungle_tiles())],
    (PROPS, MIDDLE),
    GROUND,
    hilly=True,
)
