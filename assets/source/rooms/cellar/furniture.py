"""The big things between the play and the cellar's wall, at two distances."""

from random import Random

from assets.source.rooms.cellar.things import IRON, SACKING, cask_end, coals, fire, jar, paint_tin
from assets.source.rooms.fittings import mouse
from assets.source.rooms.lights import pendant
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    DARK,
    FLAME,
    GREEN,
    LEAF,
    OAK,
    ORANGE,
    RED,
    STEEL,
    VIOLET,
    WARM,
    WOOD,
    YELLOW,
    bar,
    both,
    darker,
    each,
    fade,
    glow,
    lit,
    marks,
    star,
)
from assets.source.rooms.plumbing import gauge, handwheel, pipe
from assets.source.svg import circle, ellipse, line, path, place, rect

MIDDLE = Catalogue("middle")


@MIDDLE.piece(760, 860, light="#ff9a50", light_radius=560, light_at="380,660")
def boiler() -> Drawing:
    """Its gauges are eyes, and its fire is a grin."""
    grin = "M-136 590H136Q130 730 0 730T-136 590Z"
    rivets = "".join(circle(x, y, 6, OAK) for x in range(-200, 201, 40) for y in (315, 535))
    return [
        *pipe(
            "M0 200V110Q0 50 60 50H240Q300 50 300 110V860",
            IRON,
            64,
            (140, 50, 90),
            (300, 260, 0),
            (300, 640, 0),
        ),
        *pipe("M-200 420H-280Q-320 420 -320 460V860", COPPER, 34, (-320, 720, 0)),
        *handwheel(-320, 580, 54, RED),
        both(rect(120, 780, 70, 80, IRON, 10)),
        path("M-220 800V340C-220 110 220 110 220 340V800Z", COPPER),
        each((300, 520), lambda y: bar(y, 460, 30, BRASS, 10)) + bar(770, 480, 40, IRON, 12),
        marks(rivets, both(ellipse(166, 484, 34, 20, RED))),
        *gauge(-88, 418, 66, 30),
        *gauge(88, 418, 66, -30),
        circle(0, 484, 22, RED),
        lit(fade(grin, 590, 730, (0, "#581c24", 1), (1, "#c85030", 1))),
        fire(0, 716, 1.5, 2),
        each((-76, -26, 26, 76), lambda x: rect(x - 14, 590, 28, 36, CREAM, 8)),
        line(grin, IRON, 20),
        glow(0, 660, 196, WARM, 0.55),
    ]


def jam_shelves() -> Drawing:
    """520 by 700."""
    chance = Random(3)
    jars = (
        jar(x, y, 76, chance.uniform(84, 140), chance.choice((RED, ORANGE, YELLOW, GREEN, VIOLET)))
        for y in (190, 380, 570)
        for x in range(-180, 181, 90)
        if (x, y) != (90, 380)
    )
    return [
        line("M-230 60L230 640M230 60L-230 640", OAK, 16),
        *(part for one in jars for part in one),
        *mouse(92, 380, 1),
        each((10, 190, 380, 570), lambda y: bar(y, 500, 22, WOOD, 4)),
        both(rect(232, 0, 26, 700, WOOD, 4)),
    ]


def barrels() -> Drawing:
    """720 by 500."""
    places = ((-236, 350), (0, 350), (236, 350), (-118, 144), (118, 144))
    return [bar(450, 700, 50, OAK, 6), *(part for x, y in places for part in cask_end(x, y, 118))]


def stairs() -> Drawing:
    """860 by 860, rising to the right."""
    steps = range(8)
    return [
        line("M-380 560L340 30", WOOD, 22),
        each(steps, lambda n: rect(n * 100 - 366, 550 - n * 74, 16, 240, WOOD)),
        rect(330, 270, 40, 590, OAK) + path("M-420 860V810L420 200V300L-340 860Z", OAK),
        each(steps, lambda n: rect(n * 100 - 424, 780 - n * 74, 136, 26, WOOD, 6)),
    ]


MIDDLE.add("jam-shelves", 520, 700, jam_shelves())
MIDDLE.add("barrels", 720, 500, barrels())
MIDDLE.add("lamp", 520, 640, pendant(GREEN), "hangs", light="#ffd98c", light_at="260,240")


@MIDDLE.piece(420, 560, poke="stay", sound="rattle", throws="bubbles")
def washing_machine() -> Drawing:
    return [
        rect(-150, 10, 110, 110, ORANGE, 6),
        marks(star(-95, 66, 36, CREAM)),
        ellipse(80, 110, 84, 34, BLUE),
        bar(116, 400, 444, CREAM, 26),
        marks(bar(200, 400, 6, IRON), rect(-170, 144, 110, 32, IRON, 8)),
        each((60, 140), lambda x: circle(x, 160, 22, RED)),
        circle(0, 366, 136, STEEL),
        lit(
            circle(0, 366, 106, "#2c4460"),
            path("M-104 384q52 -40 104 0t104 0a106 106 0 0 1 -208 0Z", "#3c6c88"),
        ),
        line("M-40 320l26 60l-34 24", RED, 30),
        line("M44 420l10 -50l-20 -20", YELLOW, 26),
    ]


@MIDDLE.piece(680, 500, light="#ffd98c", light_at="470,110")
def workbench() -> Drawing:
    return [
        *coals(110, 500, 4, 34),
        *paint_tin(-170, 420, BLUE),
        *paint_tin(-76, 420, YELLOW),
        both(rect(260, 260, 44, 240, OAK)),
        rect(-290, 420, 290, 22, OAK),
        bar(240, 670, 44, WOOD, 8),
        rect(-300, 170, 44, 70, BLUE, 8) + rect(-236, 170, 44, 70, BLUE, 8),
        line("M-322 212H-190M-322 184v56", STEEL, 11),
        path("M-50 240V170L10 120L70 170V240Z", YELLOW),
        marks(circle(10, 186, 18, DARK)),
        line("M-62 174L10 112L82 174", RED, 15),
        glow(130, 110, 110, WARM, 0.8),
        line("M250 236L290 120L170 56", STEEL, 11) + rect(206, 224, 90, 16, RED, 7),
        lit(circle(134, 100, 20, FLAME)),
        place(path("M-56 30Q-50 -36 0 -36T56 30Z", RED), x=150, y=70, turn=28),
    ]


@MIDDLE.piece(420, 600)
def bottle_rack() -> Drawing:
    chance = Random(5)
    ends = [
        (x, y, chance.choice((GREEN, LEAF, RED, ORANGE)))
        for x in range(-144, 145, 96)
        for y in range(68, 560, 96)
        if chance.random() < 0.75
    ]
    return [
        bar(10, 400, 590, darker(OAK, 0.7)),
        "".join(circle(x, y + 6, 34, colour) for x, y, colour in ends),
        "".join(circle(x, y + 6, 13, CREAM) for x, y, _ in ends),
        each(range(-192, 193, 96), lambda x: rect(x - 9, 10, 18, 590, WOOD))
        + each(range(10, 600, 96), lambda y: bar(y, 416, 18, WOOD, 4)),
    ]


FAR = Catalogue("far")


@FAR.piece(840, 1000)
def far_vault() -> Drawing:
    """Side by side, they make an arcade."""
    stones = each(range(-84, 85, 12), lambda a: place(bar(-412, 70, 74, CREAM, 8), y=440, turn=a))
    return [
        path("M-420 1000V0H420V1000H344V440a344 344 0 0 0 -688 0V1000Z", SACKING),
        marks(each(range(540, 1000, 70), lambda y: bar(y, 840, 6, OAK))),
        stones,
        both(rect(326, 440, 94, 36, CREAM)),
    ]


FAR.add("far-barrels", 720, 500, barrels())
FAR.add("far-stairs", 860, 860, stairs())
FAR.add(
    "far-tank",
    420,
    800,
    [
        *pipe("M0 200V40H160V800", STEEL, 36, (160, 300, 0)),
        both(rect(70, 660, 30, 140, STEEL)),
        rect(-150, 130, 280, 560, CREAM, 110),
        marks(each((270, 530), lambda y: rect(-150, y, 280, 20, OAK))),
        *gauge(-10, 400, 64, 20),
    ],
)
FAR.add(
    "far-pipes",
    620,
    860,
    [
        *pipe(
            "M-250 860V200Q-250 130 -180 130H40Q110 130 110 200V860",
            CREAM,
            54,
            (-250, 480, 0),
            (-70, 130, 90),
        ),
        *pipe("M-90 860V460Q-90 400 -30 400H200Q260 400 260 460V860", STEEL, 38, (260, 600, 0)),
        *handwheel(-250, 330, 58, CREAM),
    ],
)
FAR.add("far-coal", 700, 400, coals(0, 404, 8, 40))
