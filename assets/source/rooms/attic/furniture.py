"""The big things between the play and the attic's wall, at two distances."""

from assets.source.rooms.attic import props
from assets.source.rooms.fittings import books, dial, ledge, mouse
from assets.source.rooms.lights import candle, pendant
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    FLAME,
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
    box,
    darker,
    each,
    fade,
    glow,
    leaf,
    lit,
    marks,
    polar,
    put,
)
from assets.source.rooms.sky import moonbeam
from assets.source.svg import circle, ellipse, group, line, outline, path, place, rect

MIDDLE = Catalogue("middle")


@MIDDLE.piece(600, 820)
def standard_lamp() -> Drawing:
    shade = (
        "M-50 140H50Q64 230 134 280Q90 300 66 284Q34 306 0 288Q-34 306 -66 284"
        "Q-90 300 -134 280Q-64 230 -50 140Z"
    )
    return [
        beam("M-120 290H120L280 816H-280Z", 280, 816, WARM, 0.42),
        glow(0, 250, 250, WARM, 0.8),
        bar(290, 16, 510, OAK) + each((400, 440, 680), lambda y: ellipse(0, y, 18, 20, OAK)),
        both(line("M0 730Q70 740 84 812", OAK, 16)),
        glow(0, 330, 190, WARM, 0.5),
        lit(each(range(-126, 127, 12), lambda x: line(f"M{x} 280v36", "#d88c5c", 3))),
        lit(fade(shade, 140, 300, (0, "#d86c6c", 1), (1, "#ffcf8e", 1))),
        glow(0, 240, 84, "#fff6d8", 0.7),
    ]


@MIDDLE.piece(300, 800)
def grandfather_clock() -> Drawing:
    return [
        bar(250, 180, 420, OAK),
        lit(fade(box(-56, 310, 112, 300), 310, 610, (0, "#2c1830", 1), (1, "#6c3c40", 1))),
        line("M0 314L16 520", BRASS, 7) + circle(18, 540, 34, BRASS),
        bar(650, 240, 150, OAK, 8) + bar(636, 262, 24, WOOD, 8),
        path("M-120 270V110Q-120 40 0 30Q120 40 120 110V270Z", OAK),
        both(line("M20 40Q70 30 130 84", WOOD, 20))
        + circle(0, 20, 17, BRASS)
        + bar(262, 262, 24, WOOD, 8),
        *dial(0, 162, 88, BRASS),
    ]


@MIDDLE.piece(520, 540)
def armchair() -> Drawing:
    plush = "#7890f0"
    return [
        both(path("M150 480h44l-10 60h-24Z", OAK)),
        path("M-180 380V120Q-190 10 0 10T180 120V380Z", plush),
        marks(
            *(
                circle(x, y, 7, darker(plush, 0.5))
                for x, y in ((-90, 110), (0, 90), (90, 110), (-46, 180), (46, 180))
            )
        ),
        bar(390, 400, 100, darker(plush, 0.15), 14),
        place(bar(-66, 140, 132, RED, 26), x=-56, y=280, turn=-12),
        bar(330, 330, 76, plush, 32),
        both(rect(156, 290, 76, 200, plush, 22), circle(200, 290, 52, plush)),
        *mouse(80, 332, 1.3),
    ]


@MIDDLE.piece(340, 720)
def dress_form() -> Drawing:
    return [
        bar(400, 16, 270, OAK)
        + both(line("M0 650Q70 650 100 710", OAK, 16))
        + bar(60, 34, 70, WOOD, 10),
        path("M-52 290H52Q140 400 150 540Q0 590 -150 540Q-140 400 -52 290Z", VIOLET),
        marks(both(line("M20 320Q56 440 56 556", darker(VIOLET), 7))),
        path("M-30 116H30Q96 130 92 170Q84 230 52 300H-52Q-84 230 -92 170Q-96 130 -30 116Z", PINK),
        bar(286, 116, 24, CREAM, 8),
        each(range(100, 261, 16), lambda a: circle(*polar(0, 124, 50, a), 7, CREAM)),
        place(
            ellipse(0, 0, 104, 17, YELLOW), path("M-48 0a48 48 0 0 1 96 0Z", YELLOW), y=62, turn=-10
        ),
    ]


@MIDDLE.piece(520, 640)
def telescope() -> Drawing:
    tube = [
        rect(-230, -16, 120, 32, BRASS, 6),
        rect(-130, -30, 170, 60, BRASS, 6),
        rect(20, -44, 190, 88, BLUE, 8),
        rect(196, -52, 30, 104, BRASS, 8),
    ]
    return [
        line("M0 240V630", darker(WOOD), 18),
        both(line("M6 240L150 630", WOOD, 20)) + bar(470, 190, 10, BRASS),
        *put(tube, 0, 190, turn=-30),
        circle(0, 226, 28, BRASS),
    ]


@MIDDLE.piece(560, 700)
def stove() -> Drawing:
    iron = "#9088b0"
    return [
        line("M0 300V130Q0 70 60 70H110", iron, 64),
        rect(100, 24, 26, 92, iron, 8) + bar(190, 80, 18, iron, 6),
        both(line("M90 620Q130 650 130 690", iron, 24)),
        path("M-100 320H100C170 400 170 560 110 630H-110C-170 560 -170 400 -100 320Z", iron),
        bar(296, 260, 30, iron, 12) + bar(616, 260, 26, iron, 10),
        lit(
            fade(
                "M-72 560V460a72 66 0 0 1 144 0V560Z",
                394,
                560,
                (0, "#6c2c38", 1),
                (1, "#e8804a", 1),
            )
        ),
        lit(leaf(-28, 560, 90, -8, WARM), leaf(28, 560, 100, 8, WARM), leaf(0, 560, 76, 0, FLAME)),
        each((-38, 0, 38), lambda x: rect(x - 4, 400, 8, 164, iron)),
        glow(0, 480, 220, WARM, 0.5),
    ]


@MIDDLE.piece(420, 260, "fixed")
def curio_shelf() -> Drawing:
    return [
        *put(props.globe(), -130, 5, 0.7),
        *put(props.bottles(), 0, 47, 0.7),
        *put(props.alarm_clock(), 130, 61, 0.7),
        *ledge(180, 410, WOOD),
    ]


MIDDLE.add("pendant-lamp", 520, 640, pendant(BRASS), "hangs")
MIDDLE.add("moonbeam", 560, 640, moonbeam(), "fixed")


@MIDDLE.piece(420, 260, "fixed")
def hat_shelf() -> Drawing:
    return [*books(-190, 180, 170, 150, 4), *put(props.top_hat(), 100, 60), *ledge(180, 410, WOOD)]


@MIDDLE.piece(420, 300, "fixed")
def candle_shelf() -> Drawing:
    return [
        *put(props.ship_in_a_bottle(), -80, 103, 0.9),
        *candle(110, 220, 90),
        *mouse(164, 220, 0.7),
        *ledge(220, 410, WOOD),
    ]


FAR = Catalogue("far")


@FAR.piece(420, 600, "stacks")
def roof_post() -> Drawing:
    return [
        both(line("M10 300L170 110", OAK, 40)),
        bar(0, 96, 600, WOOD),
        marks(line("M-20 200q-10 90 0 190M18 380q10 80 0 170", OAK, 4)),
        bar(60, 410, 60, WOOD, 6),
        bar(46, 112, 88, STEEL, 6),
        marks(both(circle(32, 68, 7, DARK), circle(32, 112, 7, DARK))),
        *put(props.sleeping_bat(), 176, 70, 0.55),
        each((440, 456, 472), lambda y: bar(y, 108, 13, CREAM, 6)),
    ]


@FAR.piece(520, 700)
def box_pile() -> Drawing:
    boxes = (
        (-250, 480, 260, 220, WOOD),
        (16, 520, 230, 180, OAK),
        (-190, 310, 230, 170, OAK),
        (46, 380, 170, 140, PINK),
        (-150, 210, 190, 100, BLUE),
    )
    return [
        *(
            part
            for x, y, w, h, c in boxes
            for part in (
                rect(x, y, w, h, c, 8),
                marks(
                    rect(x + w / 2 - 16, y, 32, h * 0.4, CREAM),
                    rect(x + 20, y + h - 50, 54, 30, CREAM, 4),
                ),
            )
        ),
        *put(props.birdcage(), -56, 7, 0.7),
    ]


@FAR.piece(560, 560)
def dust_sheet() -> Drawing:
    sheet = (
        "M-250 500Q-240 330 -200 300Q-200 60 -130 30Q-40 0 30 40Q70 150 90 260"
        "Q220 250 236 320Q250 420 268 500q-50 40 -100 4q-60 40 -130 0q-70 44 -140 0"
        "q-80 40 -148 -4Z"
    )
    return [
        both(rect(170, 480, 36, 80, OAK, 8)),
        path(sheet, CREAM),
        marks(
            line(
                "M-120 70Q-150 280 -104 490M10 80Q10 300 40 490M150 300Q160 400 168 490",
                "#a898a8",
                11,
            )
        ),
    ]


@FAR.piece(640, 600)
def penny_farthing() -> Drawing:
    spokes = each(
        range(0, 360, 20), lambda a: line("M70 366L{} {}".format(*polar(70, 366, 222, a)), STEEL, 4)
    )
    return [
        spokes
        + circle(70, 366, 224, "none", **outline(18, CREAM))
        + circle(-232, 524, 66, "none", **outline(15, CREAM)),
        line("M70 366L56 60l50 -14M56 110C-130 90 -220 300 -232 524", RED, 17)
        + circle(70, 366, 20, RED),
        ellipse(-40, 92, 52, 17, WOOD),
    ]


@FAR.piece(360, 700)
def looking_glass() -> Drawing:
    return [
        both(line("M160 300V660M126 692Q156 630 170 692", OAK, 16)) + bar(620, 320, 18, OAK),
        ellipse(0, 300, 150, 286, BRASS),
        lit(
            fade(
                "M-126 300a126 262 0 0 1 252 0a126 262 0 0 1 -252 0Z",
                40,
                560,
                (0, "#5c5080", 1),
                (1, "#3c2848", 1),
            )
        ),
        lit(group(line("M-70 260L40 120M-70 340L70 170", MOON, 14), opacity=0.14)),
    ]


@FAR.piece(420, 600, "stacks")
def roof_post_upper() -> Drawing:
    return [
        line("M20 470L160 330", OAK, 34),
        bar(0, 96, 600, WOOD),
        marks(line("M16 40q10 90 0 190M-18 420q-10 70 0 140", OAK, 4)),
        rect(-60, 300, 260, 48, WOOD, 6),
        *put(props.top_hat(), 126, 204, 0.8),
        rect(-190, 170, 150, 22, WOOD, 6) + line("M-40 260L-130 190", OAK, 16),
        *put(props.alarm_clock(), -124, 34, 0.8),
    ]
