"""The big things between the play and the playroom's wall, at two distances."""

from assets.source.rooms.fittings import books, carcass, ledge
from assets.source.rooms.lights import pendant
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    BRIGHTS,
    CREAM,
    DARK,
    GREEN,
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
from assets.source.rooms.playroom import props
from assets.source.rooms.sky import cloud, moonbeam
from assets.source.svg import circle, ellipse, group, line, path, place, rect

MIDDLE = Catalogue("middle")


@MIDDLE.piece(600, 860, light="#ffd98c", light_at="300,420", light_radius=420)
def floor_lamp() -> Drawing:
    shade = "M-74 130H74L124 290H-124Z"
    return [
        beam("M-116 290H116L280 856H-280Z", 280, 856, WARM, 0.42),
        glow(0, 250, 250, WARM, 0.8),
        bar(290, 16, 550, BRASS) + ellipse(0, 420, 17, 24, BRASS) + ellipse(0, 770, 20, 34, BRASS),
        path("M-90 860Q-80 820 0 812Q80 820 90 860Z", BRASS),
        glow(0, 330, 190, WARM, 0.5),
        line("M44 290v76", BRASS, 3) + circle(44, 372, 8, BRASS),
        lit(fade(shade, 130, 290, (0, "#e89a62", 1), (1, "#ffdf9e", 1))),
        lit(group(both(line("M16 134L26 288M46 134L76 288", "#d9804e", 3)), opacity=0.35)),
        glow(0, 236, 100, "#fff6d8", 0.7),
        lit(
            bar(122, 158, 12, "#d4785c", 6),
            each(range(-114, 115, 19), lambda x: circle(x, 293, 10, "#f0a468")),
        ),
    ]


@MIDDLE.piece(520, 500)
def rocking_horse() -> Drawing:
    body = (
        "M-160 230Q-160 180 -90 182H40Q70 90 120 56L128 14L154 50Q200 70 236 150"
        "Q226 190 190 176L150 152Q140 240 120 280Q100 312 40 312H-100"
        "Q-160 304 -160 230Z"
    )
    mane = ((112, 58), (86, 82), (66, 112), (48, 144), (32, 174))
    return [
        path("M-150 204C-250 170 -214 300 -250 336C-170 340 -186 260 -150 244Z", PINK),
        line("M-84 290L-96 466M60 290L76 466", darker(CREAM), 28),
        "".join(circle(x, y, 27, PINK) for x, y in mane),
        path(body, CREAM) + line("M-120 280L-164 448M96 280L152 448", CREAM, 34),
        marks(
            line("M160 98q10 12 22 2", DARK, 5),
            line("M214 116L186 170M200 142Q120 220 30 200", RED, 7),
        ),
        marks(circle(-116, 236, 13, STEEL), circle(-94, 268, 9, STEEL), circle(84, 250, 11, STEEL)),
        path("M-76 166Q-24 196 34 168V230a55 48 0 0 1 -110 0Z", BLUE),
        marks(heart(-21, 228, 22, CREAM)),
        line("M-244 412Q0 558 244 412", RED, 28),
    ]


@MIDDLE.piece(500, 640)
def dolls_house() -> Drawing:
    panes = [(x, y) for y in (270, 450) for x in (-130, 0, 130) if (x, y) != (0, 450)]
    tiles = "".join(
        line(f"M{-46 * n} {44 + 42 * n}" + "q23 24 46 0" * 2 * n, darker(VIOLET), 4)
        for n in (1, 2, 3, 4)
    )
    return [
        rect(110, 50, 52, 130, RED, 4) + rect(102, 40, 68, 20, RED, 5),
        bar(220, 410, 420, PINK),
        bar(400, 426, 16, CREAM, 5),
        path("M-244 240L0 8L244 240Z", VIOLET),
        marks(tiles),
        circle(0, 150, 38, CREAM),
        lit(circle(0, 150, 27, "#e8b06c")),
        "".join(rect(x - 42, y - 8, 84, 112, CREAM, 8) for x, y in panes),
        lit(
            *(
                rect(x - 33, y, 66, 95, "#d8985e" if (x, y) != (0, 270) else "#3a3470", 4)
                for x, y in panes
            )
        ),
        glow(-130, 316, 110),
        glow(130, 500, 110),
        "".join(line(f"M{x} {y}v95M{x - 33} {y + 44}h66", CREAM, 6) for x, y in panes),
        path("M-46 620V500a46 46 0 0 1 92 0V620Z", BLUE),
        marks(circle(26, 556, 6, YELLOW), heart(0, 504, 15, CREAM)),
        bar(612, 450, 28, CREAM, 6),
    ]


MIDDLE.add("big-teddy", 440, 500, put(props.teddy(), 0, 0, 2))


@MIDDLE.piece(520, 660)
def play_tent() -> Drawing:
    door = "M0 300Q-20 520 -120 660H120Q20 520 0 300Z"
    return [
        both(line("M-44 10L236 650", WOOD, 14)),
        path("M-22 120H22L250 660H-250Z", CREAM),
        marks(
            line("M-84 280l28 -26l28 26l28 -26l28 26l28 -26l28 26", RED, 12),
            bar(590, 520, 26, BLUE),
            bar(628, 520, 10, RED),
        ),
        lit(fade(door, 300, 660, (0, "#8a5060", 1), (1, "#f0b068", 1))),
        glow(0, 540, 120, WARM, 0.5),
        both(path("M0 300Q-20 520 -120 660Q-110 580 -140 540Q-50 460 0 300Z", PINK)),
        ellipse(-24, 638, 52, 22, VIOLET),
        bar(112, 60, 16, RED, 8),
    ]


@MIDDLE.piece(380, 680)
def easel() -> Drawing:
    return [
        line("M0 20V660", darker(WOOD), 20),
        both(line("M16 14L150 668", WOOD, 22)) + bar(540, 250, 18, WOOD),
        bar(90, 310, 330, CREAM, 8),
        marks(
            *(
                line(f"M{-r} 330a{r} {r} 0 0 1 {2 * r} 0", c, 17)
                for r, c in ((112, RED), (92, YELLOW), (72, GREEN), (52, BLUE))
            )
        ),
        marks(
            circle(96, 150, 28, YELLOW),
            cloud(-80, 180, 0.8, BLUE),
            line("M-130 370q30 -26 64 0t64 0t64 0t64 0", GREEN, 12),
        ),
        bar(416, 350, 24, WOOD, 8) + bar(74, 80, 28, WOOD, 6),
        rect(90, 376, 44, 42, RED, 6),
    ]


@MIDDLE.piece(420, 260, "fixed")
def toy_shelf() -> Drawing:
    return [
        *books(-190, 180, 150, 140, 2),
        *put(props.rabbit(), 30, 4, 0.8),
        *put(props.duck(), 140, 108, 0.8),
        *ledge(180, 410, WOOD),
    ]


MIDDLE.add(
    "pendant-lamp",
    520,
    640,
    pendant(RED),
    "hangs",
    light="#ffd98c",
    light_at="260,330",
    light_radius=400,
)
MIDDLE.add("moonbeam", 560, 640, moonbeam(), "fixed")


@MIDDLE.piece(420, 260, "fixed")
def train_shelf() -> Drawing:
    return [
        *put(props.train(), -50, 76, 0.8),
        *put(props.stacking_rings(), 150, 68, 0.7),
        *ledge(180, 410, BLUE),
    ]


@MIDDLE.piece(420, 300, "fixed")
def night_shelf() -> Drawing:
    return [
        *put(props.night_light(), 80, 0),
        *put(props.teddy(), -100, 45, 0.7),
        *ledge(220, 410, PINK),
    ]


FAR = Catalogue("far")


@FAR.piece(420, 600, "stacks")
def bookcase() -> Drawing:
    return [
        bar(0, 400, 600, darker(OAK, 0.6)),
        *books(-180, 200, 250, 150, 1),
        *put(props.ball(), 126, 92, 0.9),
        *put(props.sailing_boat(), -100, 242, 0.75),
        *books(0, 400, 184, 150, 5),
        *books(-180, 600, 364, 156, 6),
        *carcass(),
    ]


@FAR.piece(760, 520)
def bed() -> Drawing:
    squares = [
        rect(-200 + 90 * (n % 6), 230 + 70 * (n // 6), 90, 70, BRIGHTS[n * 3 % 7])
        for n in range(18)
    ]
    return [
        bar(380, 700, 60, WOOD),
        bar(310, 680, 80, CREAM, 24),
        place(ellipse(0, 0, 90, 44, CREAM), x=-240, y=270, turn=14),
        path("M-190 436V290C-150 200 -30 226 50 262S250 250 330 300V436Z", BLUE),
        marks(group(*(square for n, square in enumerate(squares) if n >= 6), opacity=0.7)),
        rect(-216, 256, 56, 186, CREAM, 24),
        rect(-368, 70, 40, 450, WOOD, 10) + circle(-348, 46, 30, WOOD),
        rect(328, 220, 40, 300, WOOD, 10) + circle(348, 196, 30, WOOD),
    ]


@FAR.piece(440, 760)
def wardrobe() -> Drawing:
    return [
        *put(props.dinosaur(), 50, 0, 0.7),
        both(rect(140, 710, 44, 50, WOOD, 14)),
        bar(150, 390, 570, WOOD, 6),
        bar(124, 430, 36, paler(WOOD), 12),
        both(path("M10 590V270a82 82 0 0 1 164 0V590Z", BLUE)),
        marks(both(heart(92, 290, 30, CREAM))),
        bar(612, 348, 82, BLUE, 8),
        both(circle(32, 430, 11, CREAM), circle(90, 652, 11, CREAM)),
    ]


@FAR.piece(340, 700)
def giraffe() -> Drawing:
    spots = (
        (-90, 430),
        (-30, 460),
        (20, 410),
        (52, 330),
        (62, 250),
        (74, 176),
        (50, 470),
        (-100, 490),
    )
    return [
        line("M-70 500V682M20 500V682", darker(YELLOW), 32)
        + line("M-128 420q-30 30 -26 110", OAK, 10),
        line("M62 70L54 20M92 66L94 18", OAK, 14) + leaf(56, 90, 60, -70, YELLOW),
        path(
            (
                "M-136 700V440Q-130 380 -60 380H0Q36 300 46 100Q60 44 120 66Q180 100 160 136"
                "Q140 152 108 146L90 700H50V530H-96V700Z"
            ),
            YELLOW,
        ),
        marks(*(ellipse(x, y, 18, 23, OAK) for x, y in spots), line("M92 96q9 10 18 0", DARK, 5)),
    ]


@FAR.piece(460, 620)
def chest_of_drawers() -> Drawing:
    rows = (290, 390, 490)
    return [
        *put(props.rocket(), -110, 18, 0.8),
        *put(props.night_light(), 90, 30),
        both(rect(150, 580, 40, 40, WOOD, 12)),
        bar(264, 420, 326, WOOD, 6),
        bar(248, 452, 26, paler(WOOD), 10),
        each(rows, lambda y: bar(y, 376, 84, PINK, 8)),
        each(rows, lambda y: both(circle(96, y + 42, 13, CREAM))),
    ]


@FAR.piece(420, 600, "stacks")
def bookcase_upper() -> Drawing:
    return [
        bar(0, 400, 600, darker(OAK, 0.6)),
        *put(props.teddy(), -96, 38, 0.65),
        *books(-10, 200, 194, 140, 11),
        *put(props.train(), 0, 283, 0.9),
        *books(-180, 600, 150, 150, 12),
        *put(props.skittles(), 86, 456, 0.9),
        *carcass(),
    ]
