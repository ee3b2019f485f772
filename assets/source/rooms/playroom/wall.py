"""The playroom's back wall, and what is fixed to it."""

from assets.source.rooms.fittings import dial, floor, picture, wash
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    OAK,
    RED,
    VIOLET,
    WARM,
    WOOD,
    YELLOW,
    bar,
    crescent,
    each,
    glow,
    lit,
    marks,
    put,
    star,
)
from assets.source.rooms.playroom import props
from assets.source.rooms.sky import cloud, window
from assets.source.svg import circle, ellipse, line, path, rect


def motif(column: int, row: int) -> str:
    x, y, tone = column * 140 - 245 + row % 2 * 70, row * 112 + 56, "#443f88"
    shapes = (
        star(x, y, 12, tone, row * 20),
        crescent(x, y, 13, tone),
        star(x, y, 8, tone),
        cloud(x, y + 8, 0.4, tone),
    )
    return shapes[(column * 3 + row * 2 + row // 2) % 4]


WALLPAPER: Drawing = [
    lit(
        bar(0, 560, 560, "#2f2c6a"),
        each(range(-280, 280, 140), lambda x: rect(x, 0, 70, 560, "#343172")),
    ),
    lit(*(motif(column, row) for column in range(4) for row in range(5))),
]
PANELS = range(-540, 560, 224)
WALL_FOOT: Drawing = [
    wash("#b474b8", 0.5),
    bar(720, 1120, 240, "#9884c8"),
    marks(each(PANELS, lambda x: rect(x, 766, 184, 124, "#54448c", 10))),
    each(PANELS, lambda x: rect(x + 12, 778, 160, 100, "#8a78bc", 6)),
    bar(708, 1120, 24, CREAM),
    *floor(OAK),
]


ON_WALL = Catalogue("wall")
ON_WALL.add("window-moon", 600, 640, window(1, "#d8d0ff", "#f0609a", full_moon=True), "fixed")
ON_WALL.add("window-crescent", 600, 640, window(2, "#d8d0ff", None, full_moon=False), "fixed")
ON_WALL.add(
    "picture-boat",
    230,
    250,
    picture(220, 196, WOOD, "#8fc8f0", put(props.sailing_boat(), 0, 84, 0.62)),
    "fixed",
)
ON_WALL.add(
    "picture-rabbit",
    170,
    270,
    picture(160, 216, CREAM, VIOLET, put(props.rabbit(), 0, 86, 0.72)),
    "fixed",
)


@ON_WALL.piece(200, 380, "fixed")
def cuckoo_clock() -> Drawing:
    return [
        line("M-34 220V320M34 220V280M0 220L8 340", BRASS, 4),
        ellipse(-34, 336, 12, 28, OAK) + ellipse(34, 296, 12, 28, OAK) + circle(9, 352, 20, BRASS),
        path("M-72 230V90L0 24L72 90V230Z", WOOD),
        line("M-86 100L0 18L86 100", RED, 22),
        marks(bar(66, 32, 36, DARK, 12)),
        *dial(0, 164, 54, OAK),
    ]


@ON_WALL.piece(240, 420, "fixed", motion="bob")
def kite() -> Drawing:
    bows = ((-10, 270, RED), (-26, 326, BLUE), (14, 380, YELLOW))
    return [
        line("M10 230C-60 300 -30 350 40 410", CREAM, 3),
        path("M-14 6L96 86L10 232L-96 104Z", YELLOW),
        marks(
            path("M-14 6L96 86L-4 96ZM10 232L-96 104L-4 96Z", RED),
            line("M-14 6L10 232M-96 104L96 86", CREAM, 3),
        ),
        *(path(f"M{x - 22} {y - 12}l44 24v-24l-44 24Z", colour) for x, y, colour in bows),
    ]


@ON_WALL.piece(440, 440, "fixed")
def moon_lamp() -> Drawing:
    return [
        glow(0, 220, 220, WARM, 0.7),
        lit(crescent(0, 220, 62, "#ffe2a0"), line("M-38 224q8 9 18 2", "#c98a52", 4)),
        cloud(26, 292, 1.2, CREAM),
    ]
