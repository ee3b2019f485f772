"""Down the Plughole: copper pipes in the green dark, and an octopus who keeps what is lost."""

from random import Random

from assets.source.rooms.bathroom.things import AQUA, ENAMEL, JADE, duckling, fish, toothbrush
from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import around, bracketed, bricks, edging, face, ring, wrapped
from assets.source.rooms.pen import (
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
    both,
    darker,
    each,
    glow,
    lit,
    marks,
    paler,
    put,
)
from assets.source.rooms.plumbing import gauge, handwheel, pipe
from assets.source.svg import circle, ellipse, group, line, path, place, rect

SIDE, CORAL = 840, "#ff7c94"


def plating(chance: Random) -> str:
    tone = chance.choice(("#e88c50", "#f09858", "#e08448"))
    rivets = "".join(circle(x, y, 3, "#ffd0a0") for x in (9, 47) for y in (9, 47))
    stain = circle(chance.uniform(20, 36), chance.uniform(20, 36), 8, JADE, opacity=0.6)
    plate = rect(0, 0, 56, 56, "#a85434") + rect(1.5, 1.5, 53, 53, tone, 5)
    return plate + rivets + (stain if chance.random() < 0.1 else "")


def collar(chance: Random) -> str:
    return rect(0, 12, 56, 32, BRASS) + circle(28, 28, 8, OAK)


GROUND = Ground(
    plating,
    lambda chance: edging("#8cecc4", "#48b898"),
    23,
    "#8cecc4",
    "#ffdcb0",
    "#54242c",
    collar,
    bracketed("#8cecc4", COPPER),
)


def under_the_floor() -> Drawing:
    masonry = bricks(-420, 0, 7, 14, (120, 60), "#0f3438", "#11393c", "#0d3034")
    runs = "M-420 200H-200q60 0 60 60V500q0 60 60 60H180q60 0 60 -60V260q0 -60 60 -60H420"
    runs += "M60 -20V860M-320 -20V80q0 40 -40 40M-320 860V700"
    joints = each((90, 400, 720), lambda y: rect(30, y, 60, 22, "#1f5a58", 6))
    joints += each((-300, -40, 360), lambda x: rect(x, 530 if x == -40 else 170, 22, 60, "#1f5a58"))
    return [
        lit(bar(0, SIDE, SIDE, "#0a282e"), wrapped(SIDE, masonry)),
        lit(line(runs, "#184a4c", 42), line(runs, "#1d5554", 14), joints),
        lit(ring(-320, 690, 36, "#1f5a58", 12), circle(-320, 690, 12, "#1f5a58")),
    ]


PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")


def lost_sock(x: float, y: float) -> Drawing:
    stripes = each((16, 40, 64), lambda v: rect(-30, v, 60, 11, CREAM))
    return put([line("M0 16V84L-34 104", RED, 40), marks(stripes)], x, y)


@PROPS.piece(760, 600, poke="stay", sound="purr", throws="hearts")
def keeper() -> Drawing:
    """She wears the plug for a hat."""
    raised = "M90 400Q230 470 290 380T300 210"
    resting = "M70 420Q170 600 270 550T350 520M30 430Q50 590 150 576"
    suckers = line(raised + resting, CREAM, 14, stroke_dasharray="0.1 36")
    return [
        *toothbrush(306, 270, 1.3, 6, JADE),
        both(line(resting, darker(CORAL, 0.12), 46)),
        both(line(raised, CORAL, 50)),
        marks(both(suckers)),
        *lost_sock(-310, 130),
        ellipse(0, 280, 176, 180, CORAL),
        marks(circle(-96, 190, 20, PINK), circle(110, 210, 14, PINK), circle(70, 160, 10, PINK)),
        face(0, 310, 2.9),
        each(range(-5, 6), lambda n: circle(n * 26, 458 - n * n * 2.3, 14, ENAMEL)),
        ring(0, 34, 20, BRASS, 8),
        path("M-84 120L-66 56H66L84 120Z", VIOLET) + bar(108, 210, 22, VIOLET, 10),
    ]


@PROPS.piece(420, 330, "fixed", motion="sway", motion_size=3, poke="swing", sound="clink")
def great_plug() -> Drawing:
    links = each(range(4), lambda n: ring(60 + n * 40, 150 - n * 42, 20, STEEL, 8))
    return [
        links,
        ring(0, 176, 34, BRASS, 14),
        path("M-150 220H150L120 324H-120Z", RED),
        bar(200, 330, 34, RED, 16),
        face(0, 274, 1.4),
    ]


@PROPS.piece(170, 190, poke="squash", sound="chime", throws="bubbles", light="#ff9ad0")
def anemone() -> Drawing:
    arms = [(n * 26, 44 + n * n * 9) for n in range(-2, 3)]
    return [
        glow(0, 90, 84, PINK, 0.5),
        "".join(line(f"M0 180Q{x * 0.2} 120 {x} {y}", PINK, 15) for x, y in arms),
        lit(*(circle(x, y, 10, "#ffe0f0") for x, y in arms)),
        path("M-40 190Q0 120 40 190Z", VIOLET),
    ]


@PROPS.piece(170, 130, poke="hop", sound="clink", throws="sparkles", light="#ffd870")
def treasure() -> Drawing:
    coins = each(range(-3, 4), lambda n: circle(n * 18, 58 + n * n * 1.6, 15, YELLOW))
    return [
        path("M-72 66L-62 8H62L72 66Z", darker(OAK)),
        coins,
        bar(66, 150, 64, OAK, 8),
        marks(both(rect(42, 66, 14, 64, BRASS)), circle(0, 88, 11, BRASS)),
    ]


@PROPS.piece(110, 170, "fixed", motion="bob", poke="spin", sound="chirp", throws="bubbles")
def seahorse() -> Drawing:
    return [
        path("M-14 70l-34 -10v44l34 -8Z", YELLOW),
        line("M0 100q-16 40 4 56q22 4 16 -18", ORANGE, 13) + ellipse(4, 84, 23, 34, ORANGE),
        around(-2, 34, 24, 9, 6, YELLOW),
        circle(0, 34, 23, ORANGE) + line("M10 40l32 6", ORANGE, 14),
        marks(circle(6, 30, 4.5, DARK), ellipse(16, 88, 11, 24, paler(ORANGE))),
    ]


PROPS.add(
    "stopcock",
    130,
    130,
    handwheel(0, 65, 60, RED),
    "fixed",
    poke="spin",
    sound="creak",
    throws="bubbles",
)
PROPS.add("dial", 110, 110, gauge(0, 55, 50, 30), "fixed", poke="squash", sound="tock")
PROPS.add(
    "lost-sock", 120, 130, lost_sock(14, 4), "fixed", motion="bob sway", poke="spin", sound="rustle"
)


@MIDDLE.piece(640, 420, "fixed", motion="drift bob", motion_size=50, motion_seconds=8)
def explorer() -> Drawing:
    """A duckling on a voyage of discovery."""
    return [
        line("M40 120V30H96", BRASS, 24),
        path("M-220 260l-84 -80v160Z", RED),
        rect(-50, 90, 150, 90, YELLOW, 26) + ellipse(20, 270, 270, 130, YELLOW),
        each((-110, 10), lambda x: circle(x, 270, 42, BRASS)) + circle(160, 266, 72, BRASS),
        lit(each((-110, 10), lambda x: circle(x, 270, 30, "#78b8a0"))),
        lit(circle(160, 266, 58, "#78b8a0")),
        *duckling(160, 306, 1),
    ]


@MIDDLE.piece(520, 300, "fixed", motion="drift", motion_size=70, motion_seconds=7)
def school() -> Drawing:
    places = (-190, 150), (-90, 60), (-70, 240), (20, 150), (110, 70), (120, 230), (200, 150)
    return [
        part
        for n, at in enumerate(places)
        for part in fish(*at, 1, (AQUA, GREEN, PINK)[n % 3], n % 3 * 6 - 6)
    ]


@MIDDLE.piece(560, 520, "fixed")
def water_meter() -> Drawing:
    lamp = group(place(circle(0, 0, 14, "#ffe0a0"), x=150, y=400))
    return [
        *pipe(
            "M-250 40V330q0 70 70 70H180q70 0 70 -70V40", COPPER, 44, (-250, 40, 0), (250, 40, 0)
        ),
        bar(150, 320, 330, JADE, 60),
        *gauge(0, 280, 110, -40),
        face(0, 430, 1.1),
        glow(150, 400, 90),
        lit(lamp),
    ]


DECOR = Decor(
    "plughole",
    "#10383e",
    "#80d0c0",
    "#f0fff4",
    [Wall("wallpaper", SIDE, SIDE, under_the_floor())],
    (PROPS, MIDDLE),
    GROUND,
)
