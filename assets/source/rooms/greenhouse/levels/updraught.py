"""Updraught: every vent stands open on tulip fields and windmills, and seeds ride the air."""

from assets.source.rooms.decor import Decor
from assets.source.rooms.greenhouse.plants import LIME
from assets.source.rooms.model import Catalogue, Drawing, Part
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    FLAME,
    GREEN,
    LEAF,
    OAK,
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
    polar,
)
from assets.source.rooms.sky import stars
from assets.source.rooms.vistas import (
    HALF,
    TALL,
    WIDE,
    billow,
    depths,
    graded,
    hills,
    mist,
    repeated,
    ridge,
    walls,
)
from assets.source.svg import circle, ellipse, group, line, path, place, rect

FRAME, DOWN = "#3480a0", "#e6fbf6"


def distant_mill(x: float, scale: float, turn: float) -> str:
    colour = "#206c84"
    sail = rect(-2, -62, 4, 62, colour) + rect(0, -62, 14, 46, colour)
    sails = each(range(0, 360, 90), lambda a: place(sail, y=-72, turn=a + turn))
    tower = path("M-24 8L-13 -70Q0 -92 13 -70L24 8Z", colour) + rect(-4, -34, 8, 12, FLAME, 3)
    return place(tower, sails, x=x, y=ridge(x, 640, 26, 2), scale=scale)


def tulip_fields() -> str:
    """Stripes of flowers that run away to the horizon."""
    colours = ("#6c5480", "#1c5c6c", "#64805c", "#1c5c6c", "#485c94", "#1c5c6c")
    return "".join(hills(690 + n * 9 + n * n * 0.9, 20, 1, colours[n % 6]) for n in range(12))


def bay() -> str:
    """A pointed arch of thin glazing bars, 840 wide, with one pane swung open."""
    arch = both(line("M420 560C420 300 240 170 0 70", FRAME, 9), line("M140 128V900", FRAME, 4))
    tracery = both(line("M420 560C420 440 350 390 280 350C210 390 140 440 140 560", FRAME, 4))
    tracery += both(line("M140 560C140 440 70 390 0 350", FRAME, 4))
    pane = "M-140 250H140L176 168H-176Z"
    vent = path(pane, DOWN, opacity=0.1) + line(pane + "M0 250V168", FRAME, 6)
    return arch + tracery + vent + rect(411, 0, 18, 900, FRAME) + rect(402, 552, 36, 16, FRAME, 6)


WALL: Drawing = [
    graded((0, "#0f3562"), (330, "#145880"), (640, "#3c9ca0"), (TALL, "#3c9ca0")),
    lit(group(stars(-HALF + 10, 20, WIDE - 20, 380, 60, 1), opacity=0.6)),
    lit(
        billow(-430, 590, 520, "#2e889c", "#4ca8b0", 1),
        billow(380, 560, 420, "#287e98", "#46a0ac", 2),
    ),
    lit(hills(640, 26, 2, "#206c84"), distant_mill(-640, 1, 20), distant_mill(60, 0.7, 50)),
    lit(distant_mill(610, 1.2, 35), tulip_fields()),
    lit(group(repeated(840, bay()), opacity=0.7)),
    mist(0, 90, "#0f3562", 1, 0),
    lit(bar(880, WIDE, 240, "#14485c"), bar(872, WIDE, 16, "#2a7488")),
    depths(),
]

PROPS, MIDDLE, FAR = Catalogue("prop"), Catalogue("middle"), Catalogue("far")


def tuft(x: float, y: float, length: float, turn: float) -> str:
    """A dandelion's seed, with its foot at (x, y)."""
    rays = "".join("M0 -70L{:.0f} {:.0f}".format(*polar(0, -70, 30, a)) for a in range(-72, 73, 36))
    return place(line("M0 0V-70" + rays, DOWN, 2.6), x=x, y=y, turn=turn, scale=length / 100)


def seed_head(x: float, y: float, r: float, strength: float) -> Drawing:
    outer = each(range(0, 360, 20), lambda a: tuft(x, y, r, a))
    inner = each(range(10, 360, 40), lambda a: tuft(x, y, r * 0.62, a))
    halo = circle(x, y, r * 0.98, DOWN, opacity=0.16 * strength)
    return [lit(halo, group(outer, inner, opacity=strength)), circle(x, y, r * 0.14, WOOD)]


def toothed(x: float, y: float, length: float, turn: float, colour: str) -> str:
    """A dandelion's leaf."""
    half = "M-1 0L9 -22L4 -24L15 -44L6 -45L19 -68L8 -67Q14 -86 -1 -100Z"
    return place(both(path(half, colour)), x=x, y=y, turn=turn, scale=length / 100)


@PROPS.piece(620, 900)
def windmill() -> Drawing:
    """Its sails turn about a point 230 down."""
    door = "M-52 900V790a52 52 0 0 1 104 0V900Z"
    panes = rect(-22, 380, 44, 64, FLAME, 20) + both(rect(60, 556, 40, 58, FLAME, 18))
    return [
        path("M-112 290H112L214 900H-214Z", CREAM),
        marks(
            bar(340, 620, 70, RED),
            bar(480, 620, 70, RED),
            bar(620, 620, 50, RED),
            bar(760, 620, 140, RED),
        ),
        marks(path("M60 290H112L214 900H120Z", DARK, opacity=0.18)),
        path("M-136 300C-136 190 -50 150 0 110C50 150 136 190 136 300Z", BLUE),
        bar(286, 290, 24, paler(BLUE), 10) + bar(50, 6, 70, BRASS) + circle(0, 112, 13, BRASS),
        path("M3 52L70 68L3 86Z", YELLOW),
        line(door, WOOD, 20),
        lit(path(door, "#e8a860"), panes),
        line("M0 380V444M-22 414H22", OAK, 5) + both(line("M80 556V614M60 586H100", OAK, 5)),
    ]


@PROPS.piece(500, 500, "fixed", motion="spin", motion_seconds=30)
def sails() -> Drawing:
    def round_about(svg: str) -> str:
        return each(range(0, 360, 90), lambda a: place(svg, y=250, turn=a))

    slats = each(range(-212, -60, 28), lambda y: rect(0, y, 66, 4, OAK)) + rect(
        32, -236, 4, 180, OAK
    )
    return [
        round_about(rect(0, -236, 66, 180, CREAM, 6)),
        marks(round_about(slats)),
        round_about(rect(-8, -244, 14, 244, WOOD, 6)),
        circle(0, 250, 28, RED),
        circle(0, 250, 11, YELLOW),
    ]


PROPS.add("pinwheel-stick", 20, 170, [bar(0, 8, 170, WOOD, 4)])


@PROPS.piece(130, 130, "fixed", motion="spin", motion_seconds=3, poke="spin", sound="whirr")
def pinwheel() -> Drawing:
    vanes = (
        place(
            path("M0 0V-62Q44 -44 30 -8Z", colour),
            path("M0 0L30 -8Q22 -34 6 -30Z", paler(colour, 0.6)),
            y=65,
            turn=n * 90,
        )
        for n, colour in enumerate((RED, YELLOW, VIOLET, PINK))
    )
    return [*vanes, circle(0, 65, 7, CREAM)]


@PROPS.piece(130, 220, motion="sway", poke="part", sound="puff", throws="feathers")
def dandelion() -> Drawing:
    leaves = each((-52, -24, 30, 56), lambda a: toothed(0, 220, 72, a, GREEN))
    return [line("M0 220Q-12 140 0 60", LIME, 5), leaves, *seed_head(0, 58, 54, 0.8)]


@PROPS.piece(
    70, 90, "fixed", motion="bob sway", motion_size=16, poke="pop", sound="puff", throws="feathers"
)
def seed() -> Drawing:
    return [lit(group(tuft(-6, 76, 70, 10), opacity=0.7)), ellipse(-7, 78, 4, 9, WOOD)]


@MIDDLE.piece(620, 900)
def giant_dandelions() -> Drawing:
    stalks = line("M0 900Q-90 520 -70 170M10 900Q60 640 170 430", LIME, 13)
    leaves: list[str | Part] = [
        toothed(0, 900, length, turn, colour)
        for length, turn, colour in (
            (400, -18, LEAF),
            (380, 24, LEAF),
            (340, -46, GREEN),
            (330, 50, GREEN),
        )
    ]
    return [stalks, *seed_head(-70, 170, 160, 0.24), *seed_head(170, 430, 116, 0.22), *leaves]


@MIDDLE.piece(480, 720)
def giant_tulips() -> Drawing:
    """They lean with the wind."""
    cup = "M-52 -110L-22 -76L0 -118L22 -76L52 -110C76 -30 40 4 0 4S-76 -30 -52 -110Z"
    heads = ((-110, 290, PINK), (40, 130, RED), (150, 340, YELLOW))
    return [
        "".join(
            line(f"M{x / 4 - 30} 720Q{x / 2 - 50} {y + 150} {x} {y}", LEAF, 12) for x, y, _ in heads
        ),
        leaf(-40, 720, 380, -22, GREEN, 20) + leaf(-10, 720, 360, 30, GREEN, 20),
        *(place(path(cup, darker(colour, 0.15)), x=x, y=y, turn=18) for x, y, colour in heads),
        *(leaf(x, y + 2, 112, 18, colour, 46) for x, y, colour in heads),
    ]


def kite(colour: str, other: str) -> Drawing:
    bows = ((-14, 214), (-58, 256), (-62, 314), (-104, 356))
    return [
        line("M10 170Q-30 240 -58 256T-62 314T-124 366", CREAM, 3),
        "".join(place(both(path("M0 0L16 -10V10Z", other)), x=x, y=y, turn=30) for x, y in bows),
        path("M70 8L112 92L10 172L-10 48Z", colour),
        marks(path("M70 8L112 92L51 70ZM51 70L10 172L-10 48Z", other)),
    ]


MIDDLE.add(
    "kite-red", 260, 380, kite(RED, YELLOW), "fixed", motion="bob", motion_size=22, motion_seconds=4
)
MIDDLE.add(
    "kite-violet",
    260,
    380,
    kite(VIOLET, PINK),
    "fixed",
    motion="bob",
    motion_size=26,
    motion_seconds=5,
)
MIDDLE.add(
    "rising-seeds",
    200,
    220,
    [lit(group(tuft(-60, 200, 56, -14), tuft(10, 70, 64, 16), tuft(60, 170, 42, 24), opacity=0.4))],
    "fixed",
    motion="rise",
    motion_size=700,
    motion_seconds=9,
)
FAR.add(
    "cloud",
    420,
    190,
    [lit(group(billow(0, 186, 400, "#206c94", "#3c8cac", 5)))],
    "fixed",
    motion="drift",
    motion_size=70,
    motion_seconds=18,
)

DECOR = Decor(
    "updraught", "#0c3450", "#58a4b0", "#dce8ec", walls(WALL, "#0f3562"), (PROPS, MIDDLE, FAR)
)
