"""Cold Tap: the bath has frozen over, and a narwhal swims through the northern lights."""

from math import pi, sin
from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    around,
    backcloth,
    bracketed,
    dusk,
    edging,
    face,
    frill,
    sky,
    spokes,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    ORANGE,
    PINK,
    RED,
    STEEL,
    YELLOW,
    bar,
    both,
    box,
    each,
    fade,
    leaf,
    lit,
    marks,
    put,
)
from assets.source.rooms.sky import stars
from assets.source.rooms.vistas import above
from assets.source.svg import circle, ellipse, group, line, outline, path, place, rect

SNOW, GLACIER, HIDE = "#f4f8ff", "#7078d0", "#88b8e8"


def flake(x: float, y: float, r: float, colour: str) -> str:
    return spokes(x, y, r, 6, colour, r / 7) + around(x, y, r * 0.66, 6, r / 6, colour)


def frosted(chance: Random) -> str:
    frost = flake(28, 28, 13, "#b0b8f0") if chance.random() < 0.2 else ""
    tile = rect(2, 2, 52, 52, chance.choice((GLACIER, "#7c80d8", "#6880d0")), 7)
    return rect(0, 0, 56, 56, "#5054a8") + tile + line("M9 18l9 -9", "#a0a8f0", 3) + frost


def towelling(chance: Random) -> str:
    """Warm and dry, so that it is never taken for ice."""
    return group(frill(0, 18, 4, 14, 5, RED, SNOW), **outline(2)) + edging("#ffb0a0", "#f08888")


def frieze(chance: Random) -> str:
    return rect(0, 10, 56, 36, "#4048a0") + flake(28, 28, 13, SNOW)


GROUND = Ground(
    frosted, towelling, 23, "#ffb0a0", "#d0d8ff", "#202460", frieze, bracketed(SNOW, BLUE)
)


def curtain(y: float, waves: int, colour: str) -> str:
    """One fold of the northern lights, brightest along its hem."""

    def ray(x: float) -> str:
        hem = round(y + 70 * sin(2 * pi * waves * x / 1120 + y))
        return fade(
            box(x, hem - 260, 20, 260),
            hem - 260,
            hem,
            (0, colour, 0),
            (0.9, colour, 0.3),
            (1, colour, 0),
        )

    return each(range(-560, 560, 20), ray)


def bergs(y: float, colour: str, light: str) -> str:
    berg = path("M-170 0L-70 -130L-30 -100L30 -200L170 0Z", colour)
    berg += path("M30 -200L170 0H70L50 -90ZM-70 -130L-30 -100L-50 -40Z", light)
    row = each(range(3), lambda n: place(berg, x=n * 373 - y / 2, y=y, scale=0.8 + n / 4))
    return wrapped(1120, row) + bar(y - 1, 1120, 600, colour)


def polar_night() -> Drawing:
    return [
        sky(1120, "#081430", "#0c2040", "#103850", "#185060", "#0c2040"),
        lit(stars(-550, -100, 1100, 700, 80, 5)),
        lit(curtain(330, 1, "#b070e0"), curtain(480, 2, "#48e0a8")),
        lit(bergs(800, "#1c4468", "#2c6080"), bergs(960, "#142c54", "#1c4468")),
        dusk(1120, "#080e28"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


@MIDDLE.piece(760, 600, "fixed", motion="bob", motion_size=16, motion_seconds=6)
def narwhal() -> Drawing:
    body = "M220 300C220 130 -40 130 -140 290Q-210 380 -270 270"
    body += "L-300 290Q-270 480 -20 470C140 470 220 400 220 300Z"
    return [
        path("M150 200L372 30L184 240Z", YELLOW),
        marks(each(range(5), lambda n: line(f"M{186 + n * 32} {166 - n * 24}l10 44", ORANGE, 6))),
        leaf(-282, 290, 110, -50, HIDE) + leaf(-282, 290, 110, 30, HIDE),
        path(body, HIDE),
        marks(ellipse(40, 480, 220, 80, SNOW), around(-80, 310, 34, 5, 9, GLACIER)),
        leaf(0, 400, 140, 215, GLACIER),
        face(110, 316, 1.6),
        path("M-40 190C-50 60 140 50 140 180Z", PINK),
        marks(each((0, 50, 96), lambda x: circle(x, 130 + abs(x - 50) / 2, 11, SNOW))),
        frill(-52, 172, 7, 29, 8, SNOW),
    ]


def penguin(scarf: str) -> Drawing:
    """180 by 220."""
    return [
        both(ellipse(30, 210, 28, 10, ORANGE)),
        both(leaf(52, 96, 86, 156, "#485898")),
        ellipse(0, 110, 64, 100, "#485898"),
        marks(ellipse(0, 150, 46, 56, SNOW), both(circle(20, 64, 27, SNOW))),
        face(0, 68, 0.8),
        path("M-12 72H12L0 90Z", ORANGE),
        bar(96, 126, 20, scarf, 10) + rect(24, 100, 20, 56, scarf, 6),
    ]


@MIDDLE.piece(400, 560)
def penguin_floe() -> Drawing:
    return [
        *put(penguin(RED), -56, 0),
        *put(penguin(YELLOW), 80, 88, 0.6),
        path("M-160 216H160L196 300L130 560H-140L-196 320Z", HIDE),
        frill(-170, 214, 8, 42, 16, SNOW),
    ]


@MIDDLE.piece(380, 640)
def frozen_tap() -> Drawing:
    return [
        path("M64 240H136L118 400L106 340L96 520L80 350Z", SNOW),
        line("M-100 640V200Q-100 110 0 110T100 220", STEEL, 72),
        bar(40, 26, 50, STEEL) + bar(20, 150, 30, STEEL, 15),
        circle(0, 32, 26, BLUE),
        rect(54, 216, 92, 30, STEEL, 10) + rect(-148, 380, 96, 30, STEEL, 10),
    ]


PROPS.add("penguin", 76, 92, put(penguin(RED), 0, 0, 0.42), poke="hop", sound="quack")
PROPS.add(
    "snowflake",
    70,
    70,
    [flake(0, 35, 28, HIDE)],
    "fixed",
    motion="bob",
    poke="pop",
    sound="chime",
    throws="sparkles",
)
INLAYS.add("frost", 112, 112, [flake(0, 56, 48, SNOW)], "fixed")
INLAYS.add(
    "ice-cube", 112, 112, [bar(4, 104, 104, HIDE, 18), *put(penguin(YELLOW), 0, 12, 0.4)], "fixed"
)

DECOR = Decor(
    "aurora",
    "#0e2448",
    "#90d0e0",
    "#e8f4ff",
    [backcloth(1120, polar_night()), above("#081430")],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
)
