"""The bathroom's back wall, and what is fixed to it."""

from random import Random

from assets.source.rooms.bathroom.things import (
    AQUA,
    ENAMEL,
    JADE,
    bottle,
    bubble,
    duckling,
    fish,
    sailing_boat,
    scallop,
    starfish,
)
from assets.source.rooms.fittings import floor, picture, wash
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.patterns import around, bricks, ring, wrapped
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    OAK,
    PINK,
    VIOLET,
    WARM,
    YELLOW,
    bar,
    each,
    glow,
    heart,
    leaf,
    lit,
    marks,
)
from assets.source.rooms.sky import cloud, moon, night, stars
from assets.source.svg import circle, ellipse, group, line, mix, path, place, rect


def scale(column: int, row: int) -> str:
    """One fish-scale tile. Each row overlaps the one below it."""
    x, y = column * 80 + row % 2 * 40 - 280, row * 40
    glaze = mix("#5e3458", "#6c3e62", Random(column % 7 * 14 + row % 14).random())
    shine = line(f"M{x - 27} {y + 12}q5 14 18 18", mix(glaze, "#ffc8b8", 0.13), 4)
    return circle(x, y, 41, "#522c50") + circle(x, y - 1, 39, glaze) + shine


WALLPAPER: Drawing = [
    lit(
        bar(0, 560, 560, "#522c50"),
        *(scale(column, row) for row in range(15, -2, -1) for column in range(-1, 8)),
    )
]
WALL_FOOT: Drawing = [
    wash("#f09ca0", 0.3),
    bar(740, 1120, 220, "#706090"),
    marks(wrapped(1120, bricks(-560, 790, 10, 3, (112, 44), "#9890b0", "#8880a8"))),
    bar(716, 1120, 70, "#504880"),
    marks(line("M-640 752" + "q20 -22 40 0t40 0" * 16, ENAMEL, 8)),
    bar(704, 1120, 18, ENAMEL) + bar(778, 1120, 12, ENAMEL),
    *floor("#9078a0"),
]

ON_WALL = Catalogue("wall")
BLADE = "M0 0Q-26 -36 -16 -70Q12 -82 34 -62Q4 -40 0 0Z"


@ON_WALL.piece(460, 460, "fixed")
def round_window() -> Drawing:
    pane = "M-186 230a186 186 0 0 1 372 0a186 186 0 0 1 -372 0Z"
    return [
        night(pane, 44, 416),
        lit(stars(-130, 110, 260, 220, 26, 9)),
        *moon(50, 170, 52),
        lit(cloud(-60, 300, 1.3, "#4a66ab"), cloud(80, 236, 0.9, "#6079ba")),
        ring(0, 230, 202, BRASS, 44),
        marks(around(0, 230, 203, 14, 8, OAK)),
    ]


@ON_WALL.piece(380, 520, "fixed")
def steamy_mirror() -> Drawing:
    doodle = ring(10, 300, 66, ENAMEL, 9) + line(
        "M-14 276v14M34 276v14M-22 318q32 34 64 0", ENAMEL, 9
    )
    return [
        *scallop(0, 96, 90, BRASS),
        ellipse(0, 290, 180, 224, BRASS),
        lit(ellipse(0, 290, 156, 200, "#9890b4")),
        lit(group(doodle, line("M-110 230L-40 140M-110 280L-90 254", ENAMEL, 14), opacity=0.3)),
    ]


@ON_WALL.piece(420, 380, "fixed")
def cabinet() -> Drawing:
    return [
        rect(-200, 20, 280, 350, ENAMEL, 14),
        marks(rect(-180, 40, 240, 310, "#5c5890", 6)),
        *bottle(-136, 190, 56, 124, JADE),
        *bottle(-66, 190, 60, 90, YELLOW),
        *duckling(8, 190, 0.9),
        *bottle(10, 350, 64, 120, VIOLET),
        *scallop(-110, 348, 70, PINK),
        rect(-184, 190, 248, 14, ENAMEL),
        path("M80 20L200 2V378L80 370Z", AQUA),
        marks(heart(142, 170, 34, ENAMEL)),
    ]


@ON_WALL.piece(360, 360, "fixed", light="#ffd98c")
def shell_lamp() -> Drawing:
    ribs = each(range(-60, 61, 24), lambda a: leaf(0, 226, 104, a, "#ffe2ae", 24))
    return [glow(0, 180, 180, WARM, 0.8), lit(ribs), circle(0, 228, 20, BRASS)]


ON_WALL.add(
    "picture-boat", 270, 290, picture(260, 230, ENAMEL, BLUE, sailing_boat(0, 250, 0.95)), "fixed"
)
ON_WALL.add(
    "flying-ducks",
    400,
    240,
    [*duckling(-140, 236, 0.9), *duckling(-20, 186, 1.15), *duckling(122, 126, 1.45)],
    "fixed",
)
ON_WALL.add(
    "sea-stickers",
    340,
    260,
    [
        *fish(-80, 70, 1.5, AQUA, -10),
        *starfish(100, 110, 60, YELLOW),
        *fish(-10, 204, 1.1, JADE, 8),
        bubble(20, 24, 12),
    ],
    "fixed",
)
ON_WALL.add(
    "vent", 200, 200, [bar(6, 188, 188, ENAMEL, 30), marks(circle(0, 100, 82, "#504070"))], "fixed"
)
ON_WALL.add(
    "vent-fan",
    160,
    160,
    [
        each(range(0, 360, 72), lambda a: place(path(BLADE, AQUA), y=80, turn=a)),
        circle(0, 80, 15, BRASS),
    ],
    "fixed",
    motion="spin",
    motion_seconds=4,
)
