"""The attic's back wall, and what is fixed to it."""

from random import Random

from assets.source.rooms.attic import props
from assets.source.rooms.fittings import floor, picture, wash
from assets.source.rooms.lights import sconce
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BRASS,
    CREAM,
    DARK,
    OAK,
    RED,
    STEEL,
    WOOD,
    bar,
    both,
    crescent,
    each,
    lit,
    marks,
    polar,
    put,
)
from assets.source.rooms.sky import cloud, moon, night, rooftops, stars
from assets.source.svg import circle, ellipse, line, mix, outline, path, rect


def board(column: int) -> str:
    chance = Random(column)
    x, joint, knot = column * 80 - 280, chance.uniform(40, 520), chance.uniform(60, 500)
    seam = "#341a35"
    return (
        rect(x, 0, 80, 560, mix("#41223f", "#4d2946", chance.random()))
        + rect(x, 0, 3, 560, seam)
        + rect(x, joint, 80, 3, seam)
        + each(
            (x + 20, x + 60),
            lambda u: circle(u, joint + 16, 3, seam) + circle(u, joint - 14, 3, seam),
        )
        + line(f"M{x + 30} {knot - 50}q-10 50 0 100M{x + 52} {knot - 30}q8 30 0 60", "#3c1f3b", 2.5)
    )


WALLPAPER: Drawing = [lit(*(board(column) for column in range(7)))]
WALL_FOOT: Drawing = [
    wash("#b85c78", 0.26),
    lit(both(path("M0 60H560V720Z", "#1c0c22", opacity=0.42))),
    both(line("M560 420L310 420M560 60V730", OAK, 44)),
    both(line("M0 90L560 730", OAK, 58)),
    bar(30, 1120, 52, OAK),
    bar(40, 120, 130, STEEL, 10),
    marks(both(circle(32, 70, 8, DARK), circle(32, 138, 8, DARK))),
    both(line("M540 760L330 930M20 760L230 930", OAK, 34)),
    both(rect(530, 740, 60, 220, WOOD)) + bar(740, 60, 220, WOOD),
    bar(722, 1120, 46, WOOD),
    marks(both(circle(540, 745, 7, DARK), circle(18, 745, 7, DARK))),
    *floor(OAK),
]


ON_WALL = Catalogue("wall")


@ON_WALL.piece(600, 600, "fixed")
def window_moon() -> Drawing:
    pane = "M-200 300a200 200 0 0 1 400 0a200 200 0 0 1 -400 0Z"
    return [
        night(pane, 100, 500),
        lit(stars(-140, 160, 280, 280, 30, 7)),
        *moon(62, 232, 62),
        lit(cloud(-80, 400, 1.6, "#5c76b8"), cloud(84, 430, 1.3, "#7088c8")),
        line("M0 100V500M-200 300H200", WOOD, 14),
        line(pane, WOOD, 40),
        marks(each(range(15, 360, 30), lambda a: circle(*polar(0, 300, 200, a), 6, DARK))),
    ]


@ON_WALL.piece(600, 600, "fixed")
def window_gable() -> Drawing:
    pane = "M-170 510V250L0 90L170 250V510Z"
    return [
        night(pane, 90, 510),
        lit(stars(-130, 210, 260, 170, 26, 8), crescent(-66, 256, 36, "#f8f2d4")),
        lit(rooftops(340, 510, 8)),
        line("M0 96V510M-170 330H170", WOOD, 13),
        line(pane, WOOD, 30),
        line("M-216 262L0 58L216 262", OAK, 26) + bar(510, 430, 30, WOOD, 8),
    ]


def ancestor() -> Drawing:
    """A robot of an older make."""
    return [
        marks(
            bar(196, 92, 50, STEEL, 16),
            bar(118, 76, 70, STEEL, 12),
            bar(96, 4, 24, STEEL),
            circle(0, 94, 7, RED),
        ),
        marks(
            both(
                circle(17, 144, 9, DARK),
                path("M0 164q18 -8 32 8q-20 8 -32 -2Z", OAK),
                path("M0 202l20 -10v20Z", RED),
            )
        ),
    ]


ON_WALL.add("picture-ancestor", 190, 270, picture(180, 216, BRASS, "#506878", ancestor()), "fixed")
ON_WALL.add(
    "picture-ship",
    260,
    230,
    picture(250, 176, WOOD, "#c8a888", put(props.ship_in_a_bottle(), 0, 90, 0.8)),
    "fixed",
)
ON_WALL.add("wall-lamp", 440, 440, sconce(BRASS), "fixed")


@ON_WALL.piece(280, 280, "fixed")
def ships_wheel() -> Drawing:
    spokes = each(
        range(0, 360, 45), lambda a: line("M0 140L{} {}".format(*polar(0, 140, 128, a)), WOOD, 14)
    )
    return [spokes, circle(0, 140, 88, "none", **outline(22, OAK)), circle(0, 140, 25, BRASS)]


@ON_WALL.piece(280, 340, "fixed")
def racquets() -> Drawing:
    strings = line("M-24 24V136M0 12V148M24 24V136M-44 50H44M-50 80H50M-44 110H44", CREAM, 3)
    racquet = [
        strings,
        ellipse(0, 80, 52, 70, "none", **outline(11, WOOD)) + bar(148, 16, 170, WOOD, 7),
        bar(250, 21, 70, RED, 7),
    ]
    return [*put(racquet, -76, 24, turn=-24), *put(racquet, 76, 24, turn=24)]
