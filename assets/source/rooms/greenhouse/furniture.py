"""The big things between the play and the greenhouse's wall, at two distances."""

from assets.source.rooms.fittings import ledge
from assets.source.rooms.greenhouse import props
from assets.source.rooms.greenhouse.plants import (
    LIME,
    bloom,
    frond,
    pot,
    stem,
    toadstool,
    veined,
    vine,
)
from assets.source.rooms.lights import lantern, pendant
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    CREAM,
    DARK,
    GREEN,
    LEAF,
    OAK,
    PINK,
    RED,
    STEEL,
    WARM,
    WOOD,
    YELLOW,
    bar,
    beam,
    both,
    each,
    glow,
    leaf,
    marks,
    paler,
    polar,
    put,
)
from assets.source.rooms.sky import moonbeam
from assets.source.svg import circle, ellipse, group, line, outline, path, rect

MIDDLE = Catalogue("middle")


@MIDDLE.piece(520, 820)
def lamp_post() -> Drawing:
    return [
        beam("M-50 290H50L240 816H-240Z", 280, 816, WARM, 0.34),
        glow(0, 230, 228, WARM, 0.7),
        bar(320, 20, 490, STEEL) + path("M-60 820Q-24 790 -22 700H22Q24 790 60 820Z", STEEL),
        both(line("M0 410C70 400 70 340 40 344", STEEL, 8)),
        vine(0, 450, 300, GREEN),
        *put(lantern(STEEL), 0, 4, 1.3),
    ]


@MIDDLE.piece(520, 780)
def sunflowers() -> Drawing:
    heads = ((-140, 300, 100), (150, 380, 92), (24, 136, 126))
    return [
        "".join(stem(x, y, 780, 16) for x, y, _ in heads),
        *veined(-30, 620, 190, -68, LEAF, 46),
        *veined(36, 660, 180, 66, LEAF, 46),
        *veined(8, 380, 130, 40, GREEN, 46),
        *(
            part
            for x, y, r in heads
            for part in (*bloom(x, y, r, YELLOW, OAK, 14), circle(x, y, r * 0.42, OAK))
        ),
        marks(
            *(
                circle(*polar(x, y, r * 0.058 * n**0.5, n * 137.5), r / 34, DARK)
                for x, y, r in heads
                for n in range(1, 38)
            )
        ),
    ]


@MIDDLE.piece(640, 640)
def big_leaves() -> Drawing:
    leaves = (
        (-110, 420, 220, -68, LEAF),
        (110, 400, 220, 64, LEAF),
        (-70, 300, 250, -32, GREEN),
        (74, 280, 240, 30, GREEN),
        (0, 370, 230, 2, LIME),
    )
    return [
        "".join(stem(x, y, 500, 11) for x, y, *_ in leaves),
        *(part for x, y, length, turn, c in leaves for part in veined(x, y, length, turn, c, 50)),
        *pot(470, 230, 170),
    ]


@MIDDLE.piece(620, 420)
def wheelbarrow() -> Drawing:
    return [
        line("M-296 200L190 340M-130 260L-150 408", WOOD, 20),
        *put(props.pumpkin(), -60, 50),
        *put(props.cabbage(), 100, 70),
        *put(props.daisies(), 20, 20, 0.9),
        path("M-190 176H250L150 316H-130Z", RED),
        rect(-202, 164, 466, 22, RED, 10),
        circle(190, 346, 62, "none", **outline(22, STEEL))
        + line("M134 346H246M190 290V402", STEEL, 8),
    ]


@MIDDLE.piece(620, 560)
def giant_toadstools() -> Drawing:
    return [
        *toadstool(-150, 560, 70, "#7c5c90"),
        *toadstool(10, 500, 135, "#8c5070"),
        rect(-17, 480, 54, 80, CREAM),
        frond(150, 560, 200, 22, GREEN),
        frond(-50, 560, 190, -8, LEAF),
    ]


@MIDDLE.piece(440, 700)
def lemon_tree() -> Drawing:
    ring = [(*polar(0, 220, 118, turn), turn) for turn in range(0, 360, 24)]
    return [
        line("M0 560Q-20 440 0 320", OAK, 24),
        "".join(leaf(x, y, 92, turn + 20, LEAF, 46) for x, y, turn in ring)
        + circle(0, 220, 140, LEAF),
        each(
            range(0, 360, 40), lambda turn: leaf(*polar(0, 220, 40, turn), 96, turn - 20, GREEN, 42)
        ),
        *(
            ellipse(x, y, 21, 27, YELLOW)
            for x, y in ((-100, 170), (20, 110), (110, 220), (-30, 250), (50, 320), (-110, 290))
        ),
        *pot(540, 210, 160, BLUE),
    ]


@MIDDLE.piece(420, 340, "fixed")
def pot_shelf() -> Drawing:
    return [
        *put(props.tulips(), -120, 5, 0.7),
        *put(props.seedlings(), 20, 117, 0.7),
        *put(props.pot_stack(), 146, 66, 0.6),
        *ledge(180, 410, WOOD),
        vine(-60, 180, 125, GREEN),
    ]


MIDDLE.add("pendant-lamp", 520, 640, pendant(GREEN), "hangs")
MIDDLE.add("moonbeam", 560, 640, moonbeam(), "fixed")


@MIDDLE.piece(420, 300, "fixed")
def gnome_shelf() -> Drawing:
    return [
        *put(props.gnome(), -110, 45, 0.7),
        *put(props.toadstools(), 70, 30),
        *ledge(220, 410, WOOD),
    ]


@MIDDLE.piece(420, 360, "fixed")
def fern_shelf() -> Drawing:
    return [
        *put(props.fern(), -70, 20, 0.8),
        *put(props.watering_can(), 100, 60, 0.6),
        *ledge(180, 410, WOOD),
        vine(30, 180, 150, LEAF),
    ]


FAR = Catalogue("far")


def stalks() -> Drawing:
    """Two stems that twist round each other once in 600 units."""
    twist = "M0 -300C90 -200 90 -100 0 0S-90 200 0 300S90 500 0 600S-90 800 0 900"
    return [group(line(twist, LEAF, 30), transform="scale(-0.7 1)"), line(twist, GREEN, 44)]


@FAR.piece(420, 600, "stacks")
def beanstalk() -> Drawing:
    return [
        *stalks(),
        *veined(-60, 170, 160, -58, GREEN, 50),
        *veined(20, 300, 190, 56, LIME, 50),
        *veined(60, 480, 150, 66, GREEN, 50),
        *veined(-20, 560, 190, -54, LIME, 50),
        line("M40 130c70 -10 110 -60 80 -84s-50 30 -14 30", LIME, 6),
    ]


@FAR.piece(700, 780)
def palm() -> Drawing:
    fronds = (
        (310, -62, LEAF),
        (310, 62, LEAF),
        (310, -38, GREEN),
        (310, 40, GREEN),
        (290, -14, LIME),
        (280, 14, GREEN),
    )
    return [
        *(path(f"M-20 {y + 60}L-30 {y}H30L20 {y + 60}Z", WOOD) for y in range(600, 300, -50)),
        *(frond(0, 330, length, turn, colour) for length, turn, colour in fronds),
        *pot(630, 220, 150),
    ]


@FAR.piece(600, 560)
def potting_bench() -> Drawing:
    return [
        *put(props.tomato_plant(), -170, 0),
        *put(props.watering_can(), 30, 140, 0.8),
        *put(props.tulips(), 210, 100, 0.8),
        *put(props.pot_stack(), -120, 348, 0.7),
        both(rect(236, 310, 32, 250, WOOD)) + bar(480, 500, 20, WOOD),
        bar(298, 590, 32, paler(WOOD), 8),
    ]


@FAR.piece(480, 700)
def rose_arch() -> Drawing:
    spots = [(*polar(0, 240, 170, turn), turn) for turn in range(-90, 91, 30)]
    spots += [(x, y, x) for y in (340, 450, 560) for x in (-172, 172)]
    return [
        line(
            "M-196 700V240a196 196 0 0 1 392 0V700M-146 700V240a146 146 0 0 1 292 0V700", CREAM, 11
        ),
        "".join(
            leaf(x, y, 60, turn + bend, GREEN, 46)
            for x, y, turn in spots
            for bend in (-70, 40, 160)
        ),
        *(part for x, y, _ in spots[::2] for part in bloom(x, y, 32, PINK, RED, 6)),
    ]


@FAR.piece(360, 540)
def bird_bath() -> Drawing:
    return [
        path("M-90 540Q-30 500 -30 420Q-56 340 -24 230H24Q56 340 30 420Q30 500 90 540Z", STEEL),
        ellipse(60, 120, 46, 54, WOOD) + path("M20 96L22 50L52 70ZM100 96L98 50L68 70Z", WOOD),
        marks(line("M32 100q9 10 18 0M70 100q9 10 18 0", DARK, 4), ellipse(60, 150, 26, 24, CREAM)),
        path("M-170 180H170Q140 250 0 250T-170 180Z", STEEL),
        bar(168, 352, 20, CREAM, 10),
    ]


@FAR.piece(420, 600, "stacks")
def beanstalk_upper() -> Drawing:
    return [
        *stalks(),
        *veined(40, 190, 180, 48, GREEN, 50),
        *veined(-30, 420, 170, -76, LIME, 50),
        line("M-60 130q-50 -20 -80 10M60 420q50 -20 84 14", LIME, 6),
        leaf(-140, 136, 170, 184, LIME, 16) + leaf(144, 430, 150, 176, LIME, 16),
        *bloom(70, 330, 52, CREAM, RED, 5),
    ]
