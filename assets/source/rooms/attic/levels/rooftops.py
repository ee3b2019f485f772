"""After That Magpie!: the sleeping town's roofs under a full moon, and her nest in a treetop."""

from random import Random

from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.lights import CORD
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    arch,
    around,
    bracketed,
    diamond,
    edging,
    face,
    frill,
    ring,
    spokes,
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
    MOON,
    OAK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WARM,
    WOOD,
    bar,
    both,
    box,
    each,
    fade,
    glow,
    leaf,
    lit,
    marks,
    star,
)
from assets.source.rooms.sky import rooftops, stars
from assets.source.rooms.vistas import billow, graded
from assets.source.svg import circle, ellipse, group, line, outline, path, place, rect

STAGE = 1672, 941
LEAD, TWIG = "#d8e4f8", "#a87850"


def pantiles(chance: Random) -> str:
    def course(y: int, shift: int) -> str:
        shades = (
            ("#e87060", "#e87060") if shift else chance.sample(("#e87060", "#f08468", "#d86460"), 2)
        )
        return group(frill(-shift, y, 3, 28, 20, *shades), **outline(2, "#a04058"))

    return rect(0, 0, 56, 56, "#e87060") + course(42, 14) + course(14, 0) + course(-14, 14)


def ridge_tiles(chance: Random) -> str:
    return edging(LEAD, "#98a8d0") + rect(25, 1, 6, 21, "#98a8d0", 2)


def eaves(chance: Random) -> str:
    return frill(0, 22, 4, 14, 10, CREAM) + rect(0, 12, 56, 13, LEAD)


GROUND = Ground(pantiles, ridge_tiles, 23, LEAD, "#ffc0a8", "#381c50", eaves, bracketed(WOOD, OAK))

SKY: Drawing = [
    graded(
        (0, "#0c1040"), (480, "#203078"), (STAGE[1], "#5858a8"), width=STAGE[0], height=STAGE[1]
    ),
    lit(stars(-830, 10, 1660, 700, 150, 12)),
    lit(each((290, 240, 200), lambda r: circle(430, 250, r, MOON, opacity=0.06))),
    lit(circle(430, 250, 166, "#b8bcd8"), circle(424, 244, 157, "#ccd0e0")),
    lit(
        *(
            circle(430 + x, 250 + y, r, "#bcc0d8")
            for x, y, r in ((-60, -50, 34), (56, 50, 26), (50, -76, 16), (-44, 80, 18))
        )
    ),
]
TOWN: Drawing = [lit(rooftops(1116, 170, 5), bar(168, 1116, 600, "#212b62"))]


def terrace() -> Drawing:
    """A nearer street, 1120 by 900."""
    chance, svg = Random(3), ""
    for x in range(-560, 560, 160):
        top, colour = chance.uniform(90, 220), chance.choice(("#1c2050", "#181c48", "#20245c"))
        svg += rect(x + 110, top - 66, 24, 70, colour) + path(
            f"M{x} 900V{top}l80 -76l80 76V900Z", colour
        )
        for u, v in ((36, 20), (96, 20), (36, 110), (96, 110)):
            svg += rect(x + u, top + v, 26, 40, chance.choice(("#886058", "#283068", "#283068")), 5)
    return [
        lit(svg),
        lit(fade(box(-560, 300, 1120, 600), 300, 640, (0, "#0c0c28", 0), (1, "#0c0c28", 1))),
    ]


PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")
FAR, INLAYS = Catalogue("far"), Catalogue("inlay")


@PROPS.piece(150, 150, poke="squash", sound="toot", throws="steam")
def chimney_pots() -> Drawing:
    return [
        path("M-58 30H-14L-8 130H-64Z", CLAY) + path("M14 10H54L62 130H6Z", WOOD),
        rect(-64, 22, 56, 16, CLAY, 5) + rect(8, 2, 52, 16, WOOD, 5),
        bar(120, 148, 30, STEEL, 5),
    ]


@PROPS.piece(150, 260, poke="swing", sound="creak", throws="sparkles")
def weathercock() -> Drawing:
    tail = each((-70, -45, -20), lambda turn: leaf(-14, 74, 58, turn, BRASS))
    return [
        line("M0 90V258M-50 170H50", STEEL, 7) + circle(0, 170, 12, STEEL),
        line("M-60 120H50", BRASS, 7) + path("M72 120L44 106V134Z", BRASS),
        circle(30, 20, 11, RED) + path("M40 30L60 38L40 44Z", ORANGE),
        tail + ellipse(4, 76, 34, 22, BRASS) + rect(16, 24, 26, 56, BRASS, 13),
        marks(circle(32, 35, 3, DARK)),
    ]


@PROPS.piece(150, 160, motion="breathe", poke="hop", sound="purr", throws="hearts")
def cat() -> Drawing:
    return [
        line("M30 150Q76 150 62 96", ORANGE, 15),
        path("M-44 160Q-50 80 0 70Q50 80 44 160Z", ORANGE),
        both(path("M10 26L38 4L42 50Z", ORANGE)) + ellipse(0, 56, 44, 36, ORANGE),
        marks(ellipse(0, 132, 20, 30, CREAM)),
        face(0, 58, 0.7, awake=False),
    ]


@PROPS.piece(150, 80, poke="hop", sound="clink", throws="sparkles")
def dropped_loot() -> Drawing:
    return [
        line("M-66 72L-4 52", STEEL, 8) + place(ellipse(0, 0, 24, 15, STEEL), x=12, y=48, turn=-18),
        ring(46, 58, 17, BRASS, 7),
        lit(diamond(46, 32, 11, 13, "#a8e0ff"), star(-30, 26, 11, FLAME)),
    ]


@PROPS.piece(70, 120, "fixed", motion="bob", poke="spin", sound="rustle", throws="feathers")
def feather() -> Drawing:
    return [
        leaf(-12, 104, 102, 16, BLUE, 28),
        marks(circle(14, 10, 34, CREAM)),
        line("M-15 116L6 40", CREAM, 3),
    ]


@PROPS.piece(620, 380)
def nest() -> Drawing:
    """Full of everything that shines."""
    chance = Random(2)

    def twigs(colour: str) -> str:
        def twig(n: float) -> str:
            y = chance.uniform(215, 350)
            x = chance.uniform(-1, 1) * (430 - y)
            return line(
                f"M{x - 70:.0f} {y:.0f}q70 {chance.uniform(6, 30):.0f} 140 {-x / 9:.0f}", colour, 9
            )

        return each(range(22), twig)

    return [
        glow(0, 180, 178, WARM, 0.8),
        line("M-170 220L-230 90", STEEL, 12) + ellipse(-238, 70, 24, 36, STEEL),
        line("M170 220L220 110M196 164l26 12M184 190l26 12", BRASS, 12)
        + ring(232, 84, 26, BRASS, 11),
        *(ellipse(x, 186, 40, 52, "#b8e8e8") for x in (-86, 86, 0)),
        path("M-280 204Q0 240 280 204Q240 380 0 380T-280 204Z", OAK),
        twigs(TWIG),
        twigs(WOOD),
    ]


@MIDDLE.piece(900, 940)
def tree() -> Drawing:
    boughs = line("M0 940V520M0 700Q-60 540 -230 440M0 620Q80 500 240 420", OAK, 64)
    heaps = (-270, 380, 130), (270, 360, 130), (-130, 210, 140), (130, 190, 140), (0, 350, 130)
    return [
        boughs,
        *(around(x, y, r * 0.86, 9, r * 0.4, LEAF) + circle(x, y, r, LEAF) for x, y, r in heaps),
    ]


@MIDDLE.piece(300, 1000)
def clock_tower() -> Drawing:
    return [
        bar(280, 220, 720, VIOLET),
        marks(each((560, 760), lambda y: both(path(arch(44, y + 120, 44, 120), DARK)))),
        path("M-146 290Q-40 200 0 4Q40 200 146 290Z", GREEN),
        lit(
            circle(0, 410, 80, "#c8a078"),
            around(0, 410, 64, 12, 4, DARK),
            line("M0 356V410L-14 374", DARK, 8),
        ),
    ]


@MIDDLE.piece(760, 760)
def washing_line() -> Drawing:
    shirt = "M-26 0H26L60 22L46 46L32 38V100H-32V38L-46 46L-60 22Z"
    return [
        both(
            rect(290, 50, 80, 710, CLAY),
            rect(280, 30, 100, 30, STEEL, 5),
            rect(312, 0, 36, 32, WOOD),
        ),
        line("M-290 110Q0 230 290 110", CORD, 4),
        *(
            place(path(shirt, colour), x=x, y=168 - x * x / 1400, turn=-x / 14)
            for x, colour in ((-170, PINK), (0, CREAM), (170, BLUE))
        ),
    ]


FAR.add(
    "cloud",
    560,
    250,
    [lit(billow(0, 246, 540, "#384490", "#6874b8", 5))],
    "fixed",
    motion="drift",
    motion_size=50,
    motion_seconds=15,
)


def dormer(within: str) -> Drawing:
    return [
        path("M-62 164V70L0 22L62 70V164Z", CREAM),
        lit(
            path(arch(0, 152, 84, 96), "#e8a868"),
            within,
            line("M0 58V152M-42 104H42", "#784858", 5),
        ),
        line("M-76 74L0 12L76 74", LEAD, 15),
    ]


INLAYS.add(
    "dormer",
    168,
    168,
    dormer(both(path("M42 152V96Q40 66 12 58Q14 110 34 122Z", "#c86068"))),
    "fixed",
)
INLAYS.add(
    "bear-at-the-window",
    168,
    168,
    dormer(circle(0, 130, 22, "#986050") + both(circle(18, 111, 9, "#986050"))),
    "fixed",
)
INLAYS.add(
    "bullseye",
    112,
    112,
    [
        circle(0, 56, 50, CREAM),
        lit(circle(0, 56, 36, "#384890"), spokes(0, 56, 35, 4, "#988098", 5)),
    ],
    "fixed",
)

WALLS = (
    Wall("sky", *STAGE, SKY),
    Wall("town", 1116, 760, TOWN),
    Wall("terrace", 1120, 900, terrace()),
)
CATALOGUES = PROPS, MIDDLE, FAR, INLAYS
DECOR = Decor("rooftops", "#181c50", "#7880c0", "#e4e4f8", WALLS, CATALOGUES, GROUND, hilly=True)
