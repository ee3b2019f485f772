"""Things that give light."""

from assets.source.rooms.lights import CORD
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    FLAME,
    GREEN,
    OAK,
    ORANGE,
    PINK,
    RED,
    WARM,
    YELLOW,
    bar,
    darker,
    each,
    fade,
    glow,
    leaf,
    lit,
    marks,
    paler,
    star,
)
from assets.source.svg import circle, ellipse, line, path, rect

PROPS = Catalogue("prop")

LAMPLIGHT = "#ffd98c"


def hanging_lamp(colour: str) -> Drawing:
    """180 by 310."""
    return [
        glow(0, 222, 88, WARM, 0.85),
        bar(0, 5, 150, CORD),
        path("M-20 0H20Q18 16 0 16T-20 0Z", BRASS),
        lit(circle(0, 220, 19, FLAME), circle(0, 222, 11, "#fffbe8")),
        bar(138, 24, 26, BRASS, 6),
        path("M-68 216C-64 172 -32 158 0 158S64 172 68 216Z", colour),
        marks(each((-36, 0, 36), lambda x: circle(x, 194, 6, paler(colour, 0.6)))),
        lit(bar(212, 142, 7, LAMPLIGHT, 3.5)),
    ]


def paper_lantern(colour: str) -> Drawing:
    """170 by 260."""
    ribs = "".join(f"M0 126C{x} 132 {x} 212 0 218" for x in (-58, -28, 28, 58))
    return [
        glow(0, 172, 84, colour, 0.9),
        bar(0, 3, 124, CORD),
        circle(0, 7, 7, BRASS),
        line("M0 220V240M-4 240l-2 14M0 240v15M4 240l2 14", YELLOW, 3),
        lit(ellipse(0, 172, 54, 48, colour)),
        glow(0, 174, 54, FLAME, 1),
        lit(line(ribs, darker(colour, 0.2), 2, opacity=0.5)),
        bar(118, 40, 11, OAK, 4) + bar(215, 34, 10, OAK, 4),
    ]


for name, colour in (("green", GREEN), ("red", RED)):
    PROPS.add(
        f"hanging-lamp-{name}",
        180,
        310,
        hanging_lamp(colour),
        "hangs",
        motion="sway",
        motion_size=1.2,
        poke="swing",
        light=LAMPLIGHT,
        light_at="90,240",
        light_radius=340,
    )
for name, colour in (("orange", ORANGE), ("pink", PINK), ("blue", BLUE)):
    PROPS.add(
        f"paper-lantern-{name}",
        170,
        260,
        paper_lantern(colour),
        "hangs",
        motion="sway",
        motion_size=2.5,
        poke="swing",
        sound="rustle",
        throws="sparkles",
        light=paler(colour, 0.2),
        light_at="85,172",
        light_radius=300,
    )


def table_lamp(on: bool) -> Drawing:
    shade = "M-30 56H30L52 128H-52Z"
    fringe = each(range(-46, 47, 13), lambda x: circle(x, 128, 6.5, "#ffe6ae" if on else "#b98a8c"))
    shining = [lit(fade(shade, 56, 128, (0, "#f0a066", 1), (1, "#ffe6ae", 1)), fringe)]
    return [
        *([glow(0, 104, 100, WARM, 0.95)] if on else []),
        bar(120, 8, 40, BRASS),
        line(f"M28 124v{36 if on else 26}", BRASS, 2.5) + circle(28, 164 if on else 154, 5, BRASS),
        path("M-10 152H10C40 172 30 204 16 210H-16C-30 204 -40 172 -10 152Z", BLUE),
        marks(star(0, 184, 11, CREAM)),
        bar(208, 52, 12, BRASS, 5),
        *(shining if on else [path(shade, "#b98a8c") + fringe]),
    ]


PROPS.add(
    "table-lamp",
    200,
    220,
    table_lamp(False),
    frames=[table_lamp(True)],
    poke="switch",
    light=LAMPLIGHT,
    light_at="100,104",
    light_radius=380,
)


def candle(lean: float) -> Drawing:
    tall = 36 - abs(lean) / 5
    return [
        glow(0, 58, 58, WARM, 0.9),
        line("M30 138C56 132 50 108 34 122", BRASS, 5),
        bar(74, 26, 62, CREAM, 5),
        marks(path("M-13 74H13V86q-4 8 -8 0q-4 18 -9 0q-5 6 -9 0Z", "#ffffff")),
        lit(leaf(0, 73, tall, lean, WARM, 42), leaf(0, 72, tall * 0.6, lean, "#fffbe8", 38)),
        bar(126, 38, 12, BRASS, 4),
        path("M-40 136H40Q34 150 0 150T-40 136Z", BRASS),
    ]


DRAUGHT = [candle(lean) for lean in (30, 52, 36, -14, -28, -10, 12, 5)]
PROPS.add(
    "candle",
    120,
    150,
    candle(0),
    frames=DRAUGHT,
    frame_ms=80,
    poke="play",
    sound="puff",
    throws="sparkles",
    light=WARM,
    light_at="60,56",
    light_radius=240,
)


@PROPS.piece(
    130,
    230,
    "hangs",
    motion="sway",
    motion_size=3,
    poke="swing",
    sound="clink",
    throws="sparkles",
    light="#d8f57a",
    light_at="65,166",
)
def jar_of_lights() -> Drawing:
    specks = ((-13, 152), (12, 160), (-6, 174), (15, 186), (-15, 191))
    return [
        glow(0, 166, 64, "#d8f57a", 0.7),
        line("M0 4V96M-20 128C-26 86 26 86 20 128", CORD, 3),
        circle(0, 7, 7, BRASS),
        lit(rect(-29, 134, 58, 70, "#8fc4a0", 16, opacity=0.55)),
        *(glow(x, y, 16, "#f4ffb0", 1) for x, y in specks),
        lit(*(circle(x, y, 3, "#fbffd0") for x, y in specks)),
        lit(line("M-22 150V180", "#ffffff", 3, opacity=0.45)),
        bar(124, 48, 14, BRASS, 4),
    ]
