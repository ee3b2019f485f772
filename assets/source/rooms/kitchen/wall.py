"""The kitchen's back wall, and what is fixed to it."""

from random import Random

from assets.source.rooms.fittings import dial, floor, picture, wash
from assets.source.rooms.kitchen import props
from assets.source.rooms.lights import sconce
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    GREEN,
    RED,
    STEEL,
    WOOD,
    YELLOW,
    bar,
    each,
    lit,
    marks,
    polar,
    put,
)
from assets.source.rooms.sky import window
from assets.source.svg import circle, ellipse, mix, path, rect


def glazed_tile(column: int, row: int) -> str:
    chance = Random(column * 8 + row)
    x, y = column * 80 - 280, row * 80
    svg = rect(x + 2, y + 2, 76, 76, mix("#1d3766", "#234273", chance.random()), 7)
    if (column * 3 + row) % 7 == 0:
        svg += each(
            range(0, 360, 90), lambda turn: circle(*polar(x + 40, y + 40, 13, turn), 9, "#2d5084")
        )
        svg += circle(x + 40, y + 40, 6, "#1d3766")
    return svg


WALLPAPER: Drawing = [
    lit(
        bar(0, 560, 560, "#193059"),
        *(glazed_tile(column, row) for column in range(7) for row in range(7)),
    )
]
DOORS = range(-548, 560, 224)
WALL_FOOT: Drawing = [
    wash("#74a8e0", 0.44),
    bar(730, 1120, 230, "#5070a8"),
    each(DOORS, lambda x: rect(x, 764, 200, 140, "#86a8d8", 8)),
    marks(
        each(
            DOORS,
            lambda x: rect(x + 22, 800, 156, 86, "#6488c0", 6) + circle(x + 100, 782, 8, YELLOW),
        )
    ),
    bar(716, 1120, 30, CREAM),
    *floor(STEEL),
]


ON_WALL = Catalogue("wall")
ON_WALL.add("window-moon", 600, 640, window(5, "#e8f0ff", "#ff6a62", full_moon=True), "fixed")
ON_WALL.add("window-crescent", 600, 640, window(6, "#e8f0ff", None, full_moon=False), "fixed")
ON_WALL.add("clock", 200, 200, dial(0, 100, 94, RED), "fixed")
ON_WALL.add(
    "plates",
    280,
    260,
    [
        *props.plate(-62, 76, 70, BLUE),
        *props.plate(80, 110, 52, RED),
        *props.plate(-4, 208, 44, GREEN),
    ],
    "fixed",
)
ON_WALL.add(
    "picture-fruit",
    250,
    240,
    picture(240, 186, WOOD, "#6890c0", put(props.fruit_bowl(), 0, 88, 0.7)),
    "fixed",
)
ON_WALL.add("wall-lamp", 440, 440, sconce(COPPER), "fixed", light="#ffd98c")


@ON_WALL.piece(300, 300, "fixed")
def utensil_rail() -> Drawing:
    return [
        rect(-110, 20, 12, 190, STEEL, 6) + path("M-140 200h72a36 40 0 0 1 -72 0Z", STEEL),
        *props.pan(0, 20, 62, COPPER),
        rect(98, 20, 12, 170, WOOD, 6) + ellipse(104, 210, 26, 38, WOOD),
        bar(10, 290, 16, BRASS, 8),
    ]
