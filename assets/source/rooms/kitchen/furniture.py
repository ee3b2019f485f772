"""The big things between the play and the kitchen's wall, at two distances."""

from assets.source.rooms.fittings import books, carcass, ledge
from assets.source.rooms.kitchen import props
from assets.source.rooms.lights import candle, pendant
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    DARK,
    GREEN,
    MOON,
    OAK,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WARM,
    WOOD,
    YELLOW,
    bar,
    beam,
    both,
    darker,
    each,
    fade,
    glow,
    heart,
    leaf,
    lit,
    marks,
    paler,
    put,
)
from assets.source.rooms.sky import moonbeam
from assets.source.svg import circle, ellipse, group, line, path, rect


def kettle() -> Drawing:
    """220 by 190."""
    return [
        line("M-50 84C-64 -8 64 -8 50 84", OAK, 13),
        path("M-60 150L-108 84L-90 76L-50 110Z", COPPER),
        circle(0, 56, 11, OAK),
        path("M-82 190C-92 30 92 30 82 190Z", COPPER),
        marks(bar(168, 170, 8, BRASS)),
    ]


MIDDLE = Catalogue("middle")


@MIDDLE.piece(600, 680)
def cooker() -> Drawing:
    return [
        beam(
            "M-196 130C-250 90 -170 60 -214 14L-170 20C-140 60 -200 90 -186 130Z", 200, 0, MOON, 0.4
        ),
        *put(kettle(), -100, 60),
        rect(60, 160, 140, 90, RED, 14) + rect(48, 150, 164, 18, RED, 8),
        both(rect(180, 640, 44, 40, STEEL, 10)),
        bar(262, 500, 388, CREAM, 22),
        bar(248, 524, 28, STEEL, 10),
        each(range(-180, 181, 90), lambda x: circle(x, 316, 19, RED)),
        bar(364, 430, 250, STEEL, 20),
        lit(
            fade(
                "M-150 420H150q20 0 20 20V570q0 20 -20 20H-150q-20 0 -20 -20V440q0 -20 20 -20Z",
                420,
                590,
                (0, "#7a3a3c", 1),
                (1, "#e8964e", 1),
            )
        ),
        lit(
            path("M-80 530Q0 456 80 530Z", "#ffcf84"),
            path("M-96 528H96L80 562H-80Z", "#8a4a3c"),
            bar(562, 320, 5, "#8a4a3c"),
        ),
        glow(0, 500, 270, WARM, 0.42),
        bar(382, 340, 15, BRASS, 7),
    ]


@MIDDLE.piece(700, 620)
def supper_table() -> Drawing:
    cloth = "M-320 250H320L336 400" + "q-42 44 -84 0" * 8 + "Z"
    return [
        both(path("M230 380h50l-12 240h-26Z", WOOD)),
        path(cloth, CREAM),
        marks(group(each(range(-300, 320, 80), lambda x: rect(x, 250, 40, 172, RED)), opacity=0.5)),
        marks(group(each((274, 344), lambda y: bar(y, 680, 36, RED)), opacity=0.5)),
        *put(props.teapot(), -160, 70, 0.9),
        *put(props.cup(YELLOW), 220, 174, 0.9),
        glow(70, 170, 165, WARM, 0.5),
        *put(props.candlestick(), 70, 30),
    ]


@MIDDLE.piece(360, 660)
def chair() -> Drawing:
    return [
        each((-72, -24, 24, 72), lambda x: line(f"M{x * 1.15} 80L{x} 370", WOOD, 14)),
        both(line("M132 50L118 380L146 646", WOOD, 27)) + bar(540, 260, 18, WOOD),
        path("M-150 50Q0 -20 150 50V116Q0 70 -150 116Z", WOOD),
        marks(heart(0, 54, 20, DARK)),
        bar(376, 310, 32, WOOD, 12),
        bar(336, 270, 48, RED, 24),
    ]


def stool() -> Drawing:
    return [
        both(line("M130 280L170 428", WOOD, 26)) + bar(360, 300, 16, WOOD),
        bar(256, 390, 32, WOOD, 14),
        bar(216, 410, 48, VIOLET, 24),
    ]


def cat() -> Drawing:
    """Asleep, where the stool's cushion would be."""
    fur = "#f0a860"
    return [
        ellipse(36, 146, 150, 88, fur),
        marks(each((10, 60, 110), lambda x: leaf(x, 58 + x / 8, 62, 180 + x / 8, OAK, 22))),
        line("M170 190Q226 230 196 330", fur, 36),
        path("M-176 130L-174 50L-116 96ZM-90 92L-40 54L-36 140Z", fur)
        + ellipse(-106, 156, 82, 68, fur),
        marks(
            path("M-164 106V72L-138 94ZM-70 94L-50 78V110Z", PINK),
            ellipse(-108, 190, 34, 24, CREAM),
        ),
        marks(
            line(
                "M-154 154q14 14 28 0M-88 154q14 14 28 0M-122 194q14 4 14 -12q0 16 14 12", DARK, 5
            ),
            heart(-108, 177, 9, RED),
        ),
        ellipse(-46, 220, 38, 17, CREAM),
    ]


MIDDLE.add("sleeping-cat", 480, 440, [*stool(), *cat()])


@MIDDLE.piece(420, 620)
def cake_stand() -> Drawing:
    return [
        path("M-110 620Q-20 590 -18 470H18Q20 590 110 620Z", STEEL),
        bar(330, 330, 130, WOOD, 14),
        path(
            "M-170 380V340q0 -16 16 -16H154q16 0 16 16V380" + "q-17 44 -34 0t-34 0" * 5 + "Z", PINK
        ),
        bar(220, 220, 108, WOOD, 14),
        path(
            "M-115 264V230q0 -16 16 -16H99q16 0 16 16V264" + "q-11.5 36 -23 0t-23 0" * 5 + "Z",
            CREAM,
        ),
        bar(456, 410, 20, STEEL, 10),
        *(part for x, tall in ((-62, 70), (0, 96), (62, 70)) for part in candle(x, 216, tall)),
    ]


@MIDDLE.piece(420, 260, "fixed")
def jar_shelf() -> Drawing:
    return [
        *put(props.jar(RED, CREAM), -130, 40),
        *put(props.jar(GREEN, RED), -20, 68, 0.8),
        *props.plate(116, 112, 68, BLUE),
        *ledge(180, 410, WOOD),
    ]


MIDDLE.add(
    "pendant-lamp",
    520,
    640,
    pendant(COPPER),
    "hangs",
    light="#ffd98c",
    light_at="260,330",
    light_radius=400,
)
MIDDLE.add("moonbeam", 560, 640, moonbeam(), "fixed")


@MIDDLE.piece(420, 260, "fixed")
def tea_shelf() -> Drawing:
    return [
        *put(props.teapot(), -80, 20, 0.8),
        *put(props.cup(YELLOW), 120, 104, 0.9),
        *ledge(180, 410, RED),
    ]


@MIDDLE.piece(420, 300, "fixed")
def bread_shelf() -> Drawing:
    return [
        *put(props.loaf(), -90, 130, 0.9),
        *put(props.candlestick(), 104, 0),
        *ledge(220, 410, CREAM),
    ]


FAR = Catalogue("far")


@FAR.piece(420, 600, "stacks")
def pantry() -> Drawing:
    return [
        bar(0, 400, 600, darker(OAK, 0.6)),
        *(part for x in (-112, 0, 112) for part in props.plate(x, 134, 64, BLUE)),
        *(
            part
            for x, c in ((-120, RED), (0, YELLOW), (120, GREEN))
            for part in put(props.jar(c, CREAM), x, 260)
        ),
        *put(props.teapot(), -70, 450, 0.75),
        *put(props.milk_bottle(), 110, 444, 0.6),
        *carcass(),
    ]


@FAR.piece(400, 740)
def fridge() -> Drawing:
    return [
        both(rect(110, 700, 50, 40, STEEL, 10)),
        path("M-180 712V90Q-180 6 -96 6H96Q180 6 180 90V712Z", "#f4f8ff"),
        marks(bar(250, 362, 9, DARK)),
        rect(-150, 140, 18, 84, STEEL, 9) + rect(-150, 290, 18, 130, STEEL, 9),
        *put(
            [
                bar(0, 130, 150, YELLOW, 4),
                marks(path("M-36 120V76L0 42L36 76V120Z", RED)),
                circle(0, 6, 11, BLUE),
            ],
            50,
            320,
            turn=7,
        ),
        heart(70, 130, 26, RED) + circle(0, 180, 16, BLUE) + circle(-30, 540, 18, GREEN),
    ]


@FAR.piece(560, 720)
def dresser() -> Drawing:
    return [
        bar(50, 460, 400, darker(OAK, 0.4)),
        *(part for x in (-140, 0, 140) for part in props.plate(x, 168, 62, RED)),
        *(part for x in (-140, 0, 140) for part in put(props.cup(CREAM), x, 344, 0.9)),
        both(rect(216, 50, 26, 400, WOOD)) + bar(230, 470, 20, WOOD),
        path("M-264 40Q0 -30 264 40V72H-264Z", WOOD),
        bar(436, 510, 284, WOOD, 6),
        bar(418, 550, 28, paler(WOOD), 10),
        both(rect(12, 470, 216, 210, CREAM, 10)),
        marks(both(heart(120, 560, 34, RED))),
    ]


@FAR.piece(600, 560)
def sink() -> Drawing:
    return [
        line("M0 220V80a50 50 0 0 1 100 0v22", STEEL, 26)
        + both(line("M70 220V176M50 172h40", STEEL, 15)),
        lit(leaf(100, 160, 26, 0, "#6c9cd0", 50)),
        *props.plate(-170, 190, 74, BLUE),
        "".join(
            circle(x, y, r, CREAM)
            for x, y, r in ((150, 210, 34), (196, 200, 26), (110, 220, 24), (206, 140, 14))
        ),
        bar(250, 560, 310, WOOD),
        bar(370, 480, 180, RED),
        marks(each(range(-220, 240, 44), lambda x: rect(x, 370, 12, 180, darker(RED), 6))),
        bar(232, 590, 28, paler(WOOD), 10),
        bar(218, 440, 150, "#f4f8ff", 22),
    ]


@FAR.piece(340, 680)
def broom_and_bucket() -> Drawing:
    return [
        *put(
            [
                bar(0, 18, 520, WOOD, 9),
                path("M-30 490H30L74 670H-74Z", YELLOW),
                marks(bar(520, 84, 14, RED)),
            ],
            -10,
            4,
            turn=6,
        ),
        line("M10 520C10 400 156 400 156 520", STEEL, 7),
        path("M4 510H162L144 680H22Z", STEEL),
    ]


@FAR.piece(420, 600, "stacks")
def pantry_upper() -> Drawing:
    return [
        bar(0, 400, 600, darker(OAK, 0.6)),
        *put(props.fruit_bowl(), -60, 47, 0.9),
        *put(props.salt_and_pepper(), 116, 96, 0.8),
        *books(-180, 400, 170, 150, 13),
        *put(props.jelly(), 88, 265, 0.9),
        *put(props.loaf(), 70, 510, 0.9),
        *put(props.cup(CREAM), -110, 516),
        *carcass(),
    ]
