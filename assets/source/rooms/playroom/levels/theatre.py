"""Curtain Up: a toy theatre of velvet and cardboard, where Jack tops every bill."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.lights import CORD
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    arch,
    around,
    backcloth,
    bracketed,
    bricks,
    diamond,
    dusk,
    edging,
    face,
    frill,
    sky,
    spokes,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    FLAME,
    GREEN,
    OAK,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    WARM,
    WOOD,
    YELLOW,
    bar,
    both,
    crescent,
    darker,
    each,
    fade,
    glow,
    leaf,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.rooms.playroom import props
from assets.source.rooms.playroom.levels.circus import jester
from assets.source.rooms.sky import cloud
from assets.source.rooms.vistas import above
from assets.source.svg import circle, group, line, outline, path, rect

GOLD, PLUSH, VELVET, NIGHT = "#ffd468", "#c8405c", "#e83c58", "#0c1438"


def buttoned(chance: Random) -> str:
    seams = line("M0 0L56 56M56 0L0 56", "#a02c50", 2.5)
    stud = star(28, 28, 7, GOLD) if chance.random() < 0.15 else circle(28, 28, 3.5, "#f0a060")
    return rect(0, 0, 56, 56, PLUSH) + diamond(28, 0, 20, 20, "#d44c64") + seams + stud


def boards(chance: Random) -> str:
    tassels = group(frill(0, 18, 4, 14, 7, GOLD), **outline(2))
    return tassels + edging("#f4c890", "#d89858") + rect(chance.uniform(8, 46), 2, 2, 15, OAK)


def bulbs(chance: Random) -> str:
    lamps = each((14, 42), lambda x: circle(x, 28, 9, BRASS) + circle(x, 28, 6, "#fff8d8"))
    return rect(0, 10, 56, 36, GOLD) + rect(0, 14, 56, 28, "#48204c") + lamps


GROUND = Ground(buttoned, boards, 23, "#f4c890", "#ffa8a0", "#48143c", bulbs, bracketed(GOLD, RED))


def rollers(y: float, colour: str, shift: int) -> str:
    """A row of cardboard waves."""
    crests = each(
        range(-560, 560, 140),
        lambda x: path(f"M{x + shift} {y}q50 -4 84 -62q-6 54 56 62v20h-140Z", colour),
    )
    return wrapped(1120, crests) + bar(y, 1120, 500, colour)


def scene() -> Drawing:
    drops = (-470, 420), (-330, 300), (-170, 500), (-20, 340), (150, 450), (300, 290), (450, 530)
    hung = "".join(
        rect(x - 1, -120, 2, y + 120, "#38508c") + star(x, y, 22, "#5868a0", x) for x, y in drops
    )
    hills = path("M-560 760Q-400 600 -220 730T140 700T560 760V1000H-560Z", "#24487c")
    turrets = each(
        (-60, 0, 60),
        lambda x: path(f"M{x - 420} 720V{560 + abs(x)}l22 -60l22 60V720Z", "#24487c"),
    )
    return [
        sky(1120, NIGHT, "#142458", "#20407c", "#306090", "#183058"),
        lit(hung, cloud(-250, 400, 1.7, "#284480"), cloud(330, 580, 2.1, "#305490")),
        lit(hills, turrets),
        lit(rollers(830, "#1c3c6c", 0), rollers(900, "#17305c", 70), rollers(970, "#12264c", 30)),
        lit(bar(-120, 1120, 250, "#38143c"), frill(-560, 110, 7, 160, 0, "#481844", "#38143c")),
        dusk(1120, "#080c24"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


@PROPS.piece(280, 1008)
def curtain() -> Drawing:
    """The left one, tied back."""
    folds = each(
        (-90, -30, 30, 84),
        lambda x: line(
            f"M{x} 0Q{x} 480 {x / 4 - 100} 690Q{x / 2 - 70} 820 {x / 2 - 60} 1008",
            darker(VELVET),
            11,
        ),
    )
    return [
        path("M-140 0H136Q130 500 -60 690Q10 830 16 1008H-140Z", VELVET),
        marks(folds, bar(976, 280, 16, GOLD)),
        line("M-136 670Q-90 716 -58 690V750", GOLD, 14) + path("M-58 740l18 56h-36Z", GOLD),
    ]


@PROPS.piece(392, 190, "hangs")
def valance() -> Drawing:
    return [
        path("M-196 0H196V100Q0 270 -196 100Z", GOLD),
        path("M-196 0H196V84Q0 244 -196 84Z", VELVET),
        marks(line("M-196 20Q0 130 196 20M-196 54Q0 190 196 54", darker(VELVET), 8)),
    ]


def mask(colour: str) -> Drawing:
    """120 by 150."""
    return [path("M-58 6Q0 26 58 6Q70 130 0 148Q-70 130 -58 6Z", colour), face(0, 76, 1.1)]


@PROPS.piece(280, 190, "fixed")
def masks() -> Drawing:
    ribbons = both(line("M80 70q50 10 36 50t14 56", BLUE, 10))
    return [ribbons, *put(mask(CREAM), -62, 16, turn=-14), *put(mask(GOLD), 62, 16, turn=14)]


@PROPS.piece(120, 110, poke="hop", sound="note", throws="sparkles", light=WARM, light_radius=130)
def footlight() -> Drawing:
    shell = each(range(-60, 61, 30), lambda turn: leaf(0, 108, 52, turn, GOLD, 30))
    return [glow(0, 58, 56, WARM, 0.9), lit(circle(0, 62, 13, FLAME)), shell]


@PROPS.piece(150, 110, poke="hop", sound="rustle", throws="petals")
def bouquet() -> Drawing:
    blooms = (-38, 46, RED), (0, 28, PINK), (38, 46, YELLOW), (0, 60, RED)
    return [
        both(leaf(10, 90, 76, 58, GREEN)),
        path("M-44 60H44L14 110H-14Z", CREAM),
        *(around(x, y, 13, 5, 11, colour) + circle(x, y, 7, CREAM) for x, y, colour in blooms),
    ]


@PROPS.piece(130, 210, poke="swing", sound="note", throws="notes")
def music_stand() -> Drawing:
    notes = each(
        (-36, -14, 18, 40),
        lambda x: circle(x, 56 - x / 4, 6, DARK) + rect(x + 3, 26 - x / 4, 3, 30, DARK),
    )
    return [
        line("M0 90V180M-34 206L0 180L34 206", BRASS, 8),
        path("M-60 6L0 14L60 6V86H-60Z", CREAM),
        marks(notes),
        bar(84, 128, 10, BRASS, 4),
    ]


@PROPS.piece(210, 170, poke="squash", sound="squeak", throws="feathers")
def hamper() -> Drawing:
    """Of costumes."""
    return [
        leaf(50, 80, 78, 20, PINK) + leaf(44, 80, 70, -10, BLUE),
        path("M-76 80L-82 26L-58 48L-42 18L-26 48L-2 26L-8 80Z", GOLD),
        bar(80, 190, 90, WOOD, 10),
        marks(bricks(-104, 92, 8, 5, (26, 15), paler(WOOD), WOOD)),
        bar(72, 204, 18, OAK, 8),
    ]


@PROPS.piece(110, 130, "hangs", motion="sway", poke="swing", sound="chime", throws="sparkles")
def paper_moon() -> Drawing:
    return [bar(0, 4, 30, CORD), crescent(0, 74, 50, CREAM), face(-22, 92, 0.36, awake=False)]


@MIDDLE.piece(420, 760)
def royal_box() -> Drawing:
    return [
        bar(150, 360, 610, VIOLET),
        path("M-200 170Q-150 60 0 44Q150 60 200 170Z", GOLD) + star(0, 30, 30, GOLD),
        lit(fade(arch(0, 440, 290, 250), 190, 440, (0, "#582c54", 1), (1, "#b87060", 1))),
        *put(props.teddy(), -62, 270, 0.75),
        *put(props.rabbit(), 76, 262, 0.85),
        both(path("M170 170H20Q60 290 150 320L140 430H170Z", VELVET)),
        path("M-205 420H205Q200 560 120 580H-120Q-200 560 -205 420Z", GOLD),
        marks(
            frill(-200, 424, 8, 50, 14, VELVET),
            each((-100, 0, 100), lambda x: star(x, 520, 24, CREAM)),
        ),
    ]


@MIDDLE.piece(400, 620)
def cardboard_tree() -> Drawing:
    return [
        line("M20 380L150 612H20", WOOD, 16),
        path("M-30 300H30L50 620H-50Z", OAK),
        around(0, 196, 130, 9, 62, GREEN) + circle(0, 196, 140, GREEN),
        marks(around(0, 196, 110, 5, 18, RED), circle(0, 196, 18, RED)),
    ]


@MIDDLE.piece(360, 700, "hangs")
def cardboard_sun() -> Drawing:
    rays = each(range(0, 360, 30), lambda turn: leaf(0, 520, 174, turn, ORANGE, 24))
    return [both(rect(50, 0, 4, 460, CORD)), rays, circle(0, 520, 104, YELLOW), face(0, 524, 1.7)]


@MIDDLE.piece(380, 640)
def billboard() -> Drawing:
    lamps = each(range(-150, 151, 50), lambda x: circle(x, 22, 8, WARM) + circle(x, 378, 8, WARM))
    return [
        both(rect(100, 380, 22, 260, OAK)),
        bar(2, 370, 396, GOLD, 20),
        marks(bar(42, 310, 316, VIOLET, 10), spokes(0, 210, 140, 12, PINK, 16)),
        *put(jester(), 0, 90, 0.58),
        lit(lamps),
    ]


INLAYS.add("mask", 168, 168, put(mask(CREAM), 0, 10), "fixed")
INLAYS.add(
    "playbill",
    168,
    168,
    [bar(2, 164, 164, GOLD, 14), lit(bar(12, 144, 144, "#282860", 8)), *put(jester(), 0, 34, 0.27)],
    "fixed",
)
INLAYS.add(
    "ticket",
    168,
    112,
    put(
        [
            bar(0, 144, 76, GOLD, 10),
            marks(star(-18, 40, 26, RED), line("M36 6V70", RED, 4, stroke_dasharray="4 9")),
        ],
        0,
        18,
        turn=-8,
    ),
    "fixed",
)

WALLS = backcloth(1120, scene()), above("#38143c")
DECOR = Decor("theatre", "#1c1444", "#9880c0", "#f8e4e4", WALLS, (PROPS, MIDDLE, INLAYS), GROUND)
