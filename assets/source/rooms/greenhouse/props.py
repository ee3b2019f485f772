"""What grows in the greenhouse, and the gardener's things."""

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
from assets.source.rooms.lights import CORD, fairy_lights, lantern
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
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
    WARM,
    WOOD,
    YELLOW,
    bar,
    both,
    darker,
    each,
    glow,
    leaf,
    lit,
    marks,
    put,
)
from assets.source.svg import circle, ellipse, group, line, outline, path, place, rect

PROPS = Catalogue("prop")


@PROPS.piece(320, 200, poke="part", throws="leaves")
def fern() -> Drawing:
    fronds = (
        (150, -44, LEAF),
        (150, 46, LEAF),
        (185, -22, GREEN),
        (180, 24, GREEN),
        (180, 3, LIME),
    )
    return [frond(0, 200, length, turn, colour) for length, turn, colour in fronds]


@PROPS.piece(180, 250, motion="sway", motion_size=2, poke="part", throws="petals")
def tulips() -> Drawing:
    head = "M-21 -30L-9 -18L0 -34L9 -18L21 -30C30 16 -30 16 -21 -30Z"
    heads = ((-50, 76, PINK), (48, 66, YELLOW), (0, 42, RED))
    return [
        "".join(stem(x, y, 170) for x, y, _ in heads),
        both(leaf(8, 174, 90, 38, GREEN, 20)),
        *(place(path(head, colour), x=x, y=y, turn=x / 3) for x, y, colour in heads),
        *pot(164, 106, 86),
    ]


@PROPS.piece(170, 150, motion="sway", motion_size=2, poke="part", throws="petals")
def daisies() -> Drawing:
    heads = ((-50, 72, 30), (50, 60, 30), (-2, 38, 35))
    return [
        "".join(stem(x, y, 150, 5) for x, y, _ in heads) + both(leaf(4, 150, 56, 56, GREEN)),
        *(part for x, y, r in heads for part in bloom(x, y, r, CREAM, YELLOW, 10)),
    ]


@PROPS.piece(110, 70, poke="part")
def grass() -> Drawing:
    blades = ((-22, 52, -32), (22, 50, 34), (-10, 66, -12), (10, 62, 14))
    return [
        leaf(x, 74, length, turn, GREEN if abs(x) > 15 else LIME, 15) for x, length, turn in blades
    ]


@PROPS.piece(
    240, 190, poke="squash", sound="boing", throws="sparkles", light="#ffb0a0", light_radius=180
)
def toadstools() -> Drawing:
    return [
        *toadstool(-50, 190, 27, "#ff9a8a"),
        *toadstool(58, 190, 22, "#ff9a8a"),
        *toadstool(4, 190, 50, "#ffb060"),
    ]


@PROPS.piece(300, 200, poke="squash", poke_size=0.5, sound="clank", throws="drops")
def watering_can() -> Drawing:
    return [
        line("M70 80C156 60 150 170 76 176M-20 70C-20 0 76 0 76 70", BLUE, 13),
        path("M-36 186L-122 66L-110 56L-30 134Z", BLUE),
        place(ellipse(0, 0, 30, 13, BRASS), x=-118, y=56, turn=-38),
        path("M-34 62H84L94 200H-44Z", BLUE),
        marks(rect(-38, 80, 126, 6, CREAM), rect(-44, 178, 138, 6, CREAM)),
        *bloom(26, 132, 28, CREAM, YELLOW, 6),
    ]


@PROPS.piece(140, 250, poke="hop", sound="squeak")
def gnome() -> Drawing:
    return [
        both(ellipse(26, 238, 27, 13, OAK)),
        path("M-40 130H40Q64 190 52 230H-52Q-64 190 -40 130Z", BLUE),
        both(circle(56, 192, 12, "#f8c8a8")),
        ellipse(0, 122, 38, 28, "#f8c8a8"),
        path("M-40 124Q0 146 40 124Q44 180 0 204Q-44 180 -40 124Z", CREAM),
        marks(both(line("M11 119q6 6 13 0", DARK, 3))),
        circle(0, 133, 11, PINK),
        path("M-46 112Q-26 40 18 2Q20 60 46 112Q0 98 -46 112Z", RED),
    ]


@PROPS.piece(200, 210, poke="squash", sound="squeak")
def wellies() -> Drawing:
    boot = "M-34 10H30V140Q84 146 84 190H-38Z"
    return [
        *put([path(boot, darker(YELLOW, 0.2)), rect(-40, 184, 126, 16, OAK, 5)], 10, 10),
        *put(
            [path(boot, YELLOW), rect(-38, 2, 72, 18, RED, 5), rect(-40, 186, 126, 16, OAK, 5)],
            -52,
            8,
        ),
    ]


@PROPS.piece(200, 150, poke="squash", sound="drum")
def pumpkin() -> Drawing:
    return [
        line("M0 40Q0 14 16 10", LEAF, 14) + leaf(4, 36, 56, -76, GREEN, 44),
        both(ellipse(52, 92, 44, 56, ORANGE)),
        both(ellipse(26, 92, 38, 58, ORANGE)),
        ellipse(0, 92, 27, 59, ORANGE),
    ]


@PROPS.piece(190, 90, poke="squash", sound="rustle")
def seedlings() -> Drawing:
    sprouts = ((-60, 34), (-20, 24), (22, 36), (62, 26))
    return [
        "".join(
            line(f"M{x} 66V{y}", LIME, 4)
            + leaf(x, y + 2, 24, -55, LIME, 46)
            + leaf(x, y + 2, 24, 55, LIME, 46)
            for x, y in sprouts
        ),
        *pot(58, 184, 32, OAK),
    ]


@PROPS.piece(200, 300, poke="part", poke_size=0.5, throws="leaves")
def tomato_plant() -> Drawing:
    leaves = ((190, 70), (160, -72), (124, 66), (92, -62), (66, 50), (62, -30))
    return [
        bar(4, 7, 230, WOOD, 3),
        "".join(leaf(0, y, 60 + y / 6, turn, GREEN, 38) for y, turn in leaves),
        *(circle(x, y, 17, RED) for x, y in ((-34, 190), (36, 148), (-30, 118), (26, 86))),
        *pot(220, 110, 80),
    ]


@PROPS.piece(170, 320, motion="sway", motion_size=2, poke="part", sound="chime")
def foxgloves() -> Drawing:
    def spire(colour: str) -> Drawing:
        bells = (
            ellipse((-1) ** n * (6 + n), 14 + n * 14, 9 + n, 8 + n / 2, colour) for n in range(11)
        )
        return [bar(10, 6, 310, LEAF), *bells]

    return [
        *put(spire(VIOLET), 44, 84, 0.75, 6),
        *put(spire(PINK), -26, 2, turn=-3),
        both(leaf(0, 324, 100, 44, GREEN)),
    ]


@PROPS.piece(190, 130, poke="squash", sound="rustle", throws="leaves")
def cabbage() -> Drawing:
    return [
        *veined(-10, 128, 104, -52, LEAF, 54),
        *veined(10, 128, 104, 52, LEAF, 54),
        circle(0, 76, 50, LIME),
        *veined(-4, 134, 88, -32, GREEN, 46),
        *veined(4, 134, 88, 34, GREEN, 46),
    ]


@PROPS.piece(150, 190, poke="hop", sound="clink")
def pot_stack() -> Drawing:
    return [
        *put(pot(0, 112, 96), 8, 10, turn=7),
        *put(pot(0, 120, 100), -4, 50, turn=-4),
        *pot(86, 130, 104),
    ]


PROPS.add("lantern", 260, 260, lantern(BRASS), light="#ffd98c", light_at="130,180")


@PROPS.piece(110, 40)
def pebbles() -> Drawing:
    return [
        ellipse(-8, 22, 28, 19, STEEL),
        ellipse(32, 29, 19, 12, darker(STEEL)),
        ellipse(-40, 33, 12, 8, CREAM),
    ]


@PROPS.piece(260, 400, "hangs", poke="swing", throws="petals")
def hanging_basket() -> Drawing:
    return [
        line("M0 0V40L-78 190M0 40L78 190", CORD, 3),
        vine(-70, 190, 125, GREEN) + vine(66, 190, 175, LEAF),
        each(range(-75, 76, 25), lambda turn: leaf(turn * 0.6, 196, 70, turn, GREEN)),
        path("M-88 186H88a88 78 0 0 1 -176 0Z", WOOD),
        marks(line("M-80 212H80M-60 238H60", OAK, 4)),
        *(
            part
            for x, y, c in ((-52, 166, PINK), (4, 148, YELLOW), (56, 170, PINK))
            for part in bloom(x, y, 28, c, CREAM, 6)
        ),
    ]


@PROPS.piece(200, 380, "hangs", poke="swing", sound="rustle", throws="leaves")
def ivy() -> Drawing:
    return [
        line("M0 0V8L-46 70M0 8L46 70", CORD, 3),
        *pot(66, 104, 70),
        vine(-48, 70, 150, LEAF),
        vine(48, 70, 200, LEAF),
        vine(0, 70, 275, GREEN),
    ]


@PROPS.piece(260, 290, "hangs", poke="swing", light="#ffb078", light_at="130,170")
def paper_lantern() -> Drawing:
    ribs = each((22, 44), lambda r: ellipse(0, 160, r, 54, "none", **outline(2, "#e8885a")))
    return [
        bar(0, 4, 110, CORD),
        glow(0, 160, 128, WARM, 0.75),
        lit(ellipse(0, 160, 62, 54, "#f4a060")),
        glow(0, 164, 60, "#fff6d8", 1),
        lit(group(ribs, opacity=0.6)),
        bar(100, 44, 12, RED, 4) + bar(208, 44, 12, RED, 4) + bar(216, 7, 36, RED, 3),
    ]


@PROPS.piece(300, 220, "fixed", motion="bob", motion_size=12, motion_seconds=5)
def fireflies() -> Drawing:
    spots = (
        (-110, 120, 3),
        (-50, 50, 4),
        (-20, 170, 3),
        (40, 100, 4.5),
        (110, 44, 3),
        (96, 176, 3.5),
    )
    return [
        part
        for x, y, r in spots
        for part in (glow(x, y, r * 9, "#e8ff8a", 0.55), lit(circle(x, y, r, "#f6ffc0")))
    ]


PROPS.add("fairy-lights", 620, 170, fairy_lights(("#ffd166", "#ffe9ae", "#ffa08a")), "fixed")
PROPS.add("cord", 8, 224, [bar(0, 4, 224, CORD)], "stacks")
