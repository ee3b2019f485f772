"""The greenhouse's back wall, and what is fixed to it."""

from math import cos, pi

from assets.source.rooms.fittings import floor, wash
from assets.source.rooms.greenhouse import props
from assets.source.rooms.greenhouse.plants import (
    bloom,
    vine,
)
from assets.source.rooms.lights import lantern
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CLAY,
    CREAM,
    GREEN,
    LEAF,
    MOON,
    OAK,
    RED,
    STEEL,
    VIOLET,
    WARM,
    WOOD,
    bar,
    both,
    box,
    crescent,
    darker,
    each,
    fade,
    glow,
    lit,
    marks,
    polar,
    put,
)
from assets.source.rooms.sky import cloud, moon, stars
from assets.source.svg import circle, group, line, outline, path, place, polygon, rect

IRON = "#0e2c42"


def glazing(top: int) -> str:
    """One bay of ironwork, 560 square, centred."""
    arch = f"M-280 {top + 440}A280 210 0 0 1 280 {top + 440}"
    curl = both(circle(226, top + 272, 34, "none", **outline(6, IRON)))
    bars = both(rect(268, top, 12, 560, IRON), rect(90, top, 6, 560, IRON))
    rails = bar(top + 218, 560, 14, IRON) + bar(top + 520, 560, 6, IRON)
    return bars + rails + line(arch, IRON, 10) + curl


def hedge(y: float, swell: float, bumps: int, colour: str) -> str:
    """A line of treetops whose two ends meet."""
    step = 1120 / bumps
    crowns = (
        circle(
            n * step - 560,
            y + swell * cos(n * 4 * pi / bumps) + swell * cos(n * 10 * pi / bumps) / 2,
            step * 0.8,
            colour,
        )
        for n in range(-1, bumps + 2)
    )
    return "".join(crowns) + bar(y, 1120, 400, colour)


WALLPAPER: Drawing = [
    lit(bar(0, 560, 560, "#17425e"), group(stars(-264, 20, 528, 530, 30, 9), opacity=0.55)),
    lit(
        group(
            polygon(((-250, 330), (-110, 130), (-110, 190), (-210, 330)), MOON),
            polygon(((110, 540), (250, 370), (250, 400), (134, 540)), MOON),
            opacity=0.04,
        )
    ),
    lit(glazing(0)),
]
BRICKS = "".join(
    rect(x + row % 2 * 56 - 672, 808 + row * 38, 106, 32, CLAY, 5)
    for row in range(3)
    for x in range(3, 1232, 112)
)
WALL_FOOT: Drawing = [
    wash("#52b4a8", 0.44),
    lit(hedge(660, 34, 14, "#215e6a"), hedge(750, 20, 20, "#194c5a")),
    lit(*(place(glazing(y), x=x) for x in (-280, 280) for y in (0, 560))),
    lit(fade(box(-560, 0, 1120, 1120), 100, 800, (0, "#215e6a", 0), (1, "#215e6a", 0.62))),
    bar(800, 1120, 160, darker(CLAY, 0.6)),
    marks(BRICKS),
    bar(784, 1120, 22, STEEL),
    *floor(OAK),
]


ON_WALL = Catalogue("wall")


def rose_window(sky: Drawing) -> Drawing:
    """A round light in the glass, 600 by 600."""
    spokes = each(
        range(0, 360, 30),
        lambda a: line(
            "M{} {}L{} {}".format(*polar(0, 300, 170, a), *polar(0, 300, 226, a)), BRASS, 8
        ),
    )
    colours = ("#2c6494", "#3c8478", "#6c5490", "#8c7468")
    stained = (
        polygon(
            (
                polar(0, 300, r, n * 30 + a)
                for r, a in ((166, 0), (232, 0), (232, 15), (232, 30), (166, 30))
            ),
            colours[n % 4],
        )
        for n in range(12)
    )
    return [
        lit(*stained),
        lit(
            fade(
                "M-172 300a172 172 0 0 1 344 0a172 172 0 0 1 -344 0Z",
                130,
                470,
                (0, "#143a64", 1),
                (1, "#3c8498", 1),
            )
        ),
        lit(stars(-116, 186, 232, 230, 20, 3)),
        *sky,
        spokes
        + circle(0, 300, 170, "none", **outline(12, BRASS))
        + circle(0, 300, 232, "none", **outline(20, BRASS)),
    ]


ON_WALL.add(
    "window-moon",
    600,
    600,
    rose_window([*moon(10, 286, 78), lit(cloud(-52, 384, 1.5, "#5c9cb0"))]),
    "fixed",
)
ON_WALL.add(
    "window-crescent",
    600,
    600,
    rose_window([lit(crescent(0, 290, 66, "#f8f2d4"), cloud(56, 380, 1.2, "#4c8ca4"))]),
    "fixed",
)
ON_WALL.add("swarm", 450, 330, put(props.fireflies(), 0, 0, 1.5), "fixed")
ON_WALL.add(
    "wall-lamp",
    440,
    440,
    [glow(0, 220, 220, WARM, 0.6), *put(lantern(STEEL), 0, 76, 0.85)],
    "fixed",
)


@ON_WALL.piece(260, 440, "fixed")
def trellis() -> Drawing:
    return [
        each((-80, 0, 80), lambda x: line(f"M{x * 1.3} 20L{x * 0.6} 430", WOOD, 9))
        + each((70, 170, 270, 370), lambda y: bar(y, 250 - y / 4, 9, WOOD, 4)),
        vine(-50, 60, 300, GREEN) + vine(48, 130, 250, LEAF),
        *(
            part
            for x, y in ((-56, 110), (52, 200), (-40, 300))
            for part in bloom(x, y, 30, VIOLET, CREAM, 5)
        ),
    ]


@ON_WALL.piece(180, 260, "fixed")
def bird_box() -> Drawing:
    return [
        glow(0, 130, 90),
        path("M-60 230V100L0 40L60 100V230Z", BLUE),
        line("M-78 108L0 30L78 108", RED, 18) + bar(226, 144, 16, RED, 6),
        lit(circle(0, 136, 24, "#e8b06c")),
        circle(0, 186, 7, WOOD),
    ]
