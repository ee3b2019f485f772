"""Small, shy and harmless animals."""

from assets.source.rooms.lights import CORD
from assets.source.rooms.model import Catalogue, Drawing, Part
from assets.source.rooms.pen import (
    BLUE,
    COPPER,
    CREAM,
    DARK,
    LEAF,
    OAK,
    ORANGE,
    PINK,
    RED,
    WOOD,
    YELLOW,
    both,
    darker,
    each,
    heart,
    leaf,
    lit,
    marks,
    paler,
    polar,
    put,
    star,
)
from assets.source.svg import circle, ellipse, group, line, path, rect

PROPS = Catalogue("prop")

FUR, SAP_GREEN = "#c9bcd8", "#b4dc6c"


def eyes(x: float, y: float, apart: float, r: float) -> Part:
    pair = (x - apart, x + apart)
    return marks(
        each(
            pair,
            lambda at: circle(at, y, r, DARK) + circle(at - r / 3, y - r / 3, r / 2.8, "#ffffff"),
        )
    )


def mouse_hole(sunk: float) -> Drawing:
    """120 by 110. Once the mouse is right down, only its eyes show."""
    mouse: Drawing = [
        both(circle(23, 17, 16, FUR)),
        marks(both(circle(24, 17, 10, PINK))),
        ellipse(0, 76, 23, 26, FUR),
        path("M-26 40C-26 12 26 12 26 40C26 54 10 62 0 62S-26 54 -26 40Z", FUR),
        eyes(0, 38, 11, 4),
        marks(both(line("M9 51L27 48M9 54L26 57", CREAM, 1.3))),
        circle(0, 51, 4.5, PINK),
        both(ellipse(13, 73, 7, 5, PINK)),
    ]
    watching = lit(both(ellipse(9, 84, 5, 6.5, "#fff6d8"), circle(8, 85, 2.6, DARK)))
    return [
        path("M-56 110V60A56 56 0 0 1 56 60V110Z", WOOD),
        marks(
            path("M-45 110V60A45 45 0 0 1 45 60V110Z", "#1a1230"),
            both(circle(50, 92, 2, OAK), circle(36, 24, 2, OAK)),
        ),
        *(put(mouse, 0, 32 + sunk) if sunk < 70 else [watching]),
    ]


DUCKING = [mouse_hole(sunk) for sunk in (12, 30, 30, 52, 80)]
PROPS.add("mouse-hole", 120, 110, mouse_hole(0), frames=DUCKING, frame_ms=45, poke="hide")


def apple(out: float) -> Drawing:
    """110 by 130, with a worm `out` of it by up to 1."""
    worm: Drawing = [
        line("M0 70C-6 50 10 40 4 18", SAP_GREEN, 15),
        circle(5, 14, 13, SAP_GREEN),
        eyes(5, 12, 5, 2.6),
        marks(line("M1 19q4 4 8 0", DARK, 1.6)),
    ]
    return [
        *put(worm, 16, 66 - 62 * out, 0.6 + 0.4 * out),
        line("M-8 66Q-10 50 -16 44", OAK, 5) + leaf(-12, 54, 30, -66, LEAF),
        path(
            "M-6 64C30 44 54 72 42 104C34 130 14 132 -4 127"
            "C-22 132 -42 126 -48 100C-56 70 -34 50 -6 64Z",
            RED,
        ),
        marks(
            line("M-34 82Q-30 72 -22 71", "#ffffff", 5, opacity=0.5), ellipse(17, 63, 9, 4, DARK)
        ),
    ]


PROPS.add(
    "worm-in-an-apple",
    110,
    130,
    apple(1),
    frames=[apple(out) for out in (0.75, 0.45, 0.45, 0.2, 0)],
    frame_ms=45,
    poke="hide",
)


def kitten_in_a_boot(sunk: float) -> Drawing:
    """140 by 150."""
    fur = "#f0b070"
    head: Drawing = [
        both(path("M8 16L28 0L31 32Z", fur)),
        marks(both(path("M16 16L26 8L27 24Z", PINK))),
        ellipse(0, 62, 22, 14, fur),
        ellipse(0, 36, 32, 26, fur),
        marks(line("M0 12v9M-8 13l1 7M8 13l-1 7", COPPER, 3), ellipse(0, 48, 13, 9, CREAM)),
        eyes(0, 34, 14, 4.5),
        marks(heart(0, 43, 4, RED), both(line("M0 46q3 6 7 2", DARK, 1.5))),
    ]
    return [
        ellipse(-22, 68, 38, 9, darker(BLUE, 0.6)),
        *put(head, -22, 8 + sunk),
        path("M-60 68Q-22 80 16 68V104C44 104 66 114 66 140H-60Z", BLUE),
        marks(line("M-60 78Q-22 90 16 78", CREAM, 5), star(-24, 112, 12, YELLOW)),
        rect(-63, 138, 132, 12, darker(BLUE, 0.35), 5),
    ]


PROPS.add(
    "kitten-in-a-boot",
    140,
    150,
    kitten_in_a_boot(0),
    frames=[kitten_in_a_boot(sunk) for sunk in (12, 26, 26, 40, 54)],
    frame_ms=45,
    poke="hide",
    sound="purr",
    throws="hearts",
)


@PROPS.piece(
    90,
    72,
    motion="breathe",
    motion_size=5,
    motion_seconds=1.8,
    poke="hop",
    sound="chirp",
    throws="feathers",
)
def bird() -> Drawing:
    return [
        line("M-4 58V70h7M8 58V70h7", ORANGE, 2.5),
        leaf(-14, 42, 34, -62, darker(BLUE), 26),
        path("M28 20L43 26L28 32Z", ORANGE),
        circle(14, 23, 19, BLUE) + ellipse(2, 41, 26, 21, BLUE),
        marks(
            ellipse(18, 47, 16, 16, paler(YELLOW)),
            circle(20, 21, 3.6, DARK),
            circle(19, 20, 1.2, "#ffffff"),
        ),
        leaf(8, 36, 30, -106, darker(BLUE, 0.15), 44),
    ]


@PROPS.piece(
    80,
    76,
    motion="breathe",
    motion_size=6,
    motion_seconds=2.2,
    poke="hop",
    poke_size=1.4,
    throws="dust",
)
def dust_bunny() -> Drawing:
    fluff = each(range(0, 360, 30), lambda turn: circle(*polar(0, 48, 21, turn), 8, FUR))
    return [
        leaf(-9, 34, 34, -16, FUR) + leaf(9, 34, 31, 26, FUR),
        marks(leaf(-10, 30, 23, -16, PINK, 20), leaf(11, 30, 20, 26, PINK, 20)),
        fluff + circle(0, 48, 22, FUR),
        eyes(0, 46, 10, 3.6),
        marks(heart(0, 53, 3.5, RED), both(circle(17, 54, 4, PINK))),
    ]


def butterfly(colour: str, spread: float) -> Drawing:
    """70 by 60."""

    def wings(*shapes: str) -> str:
        return both(group(*shapes, transform=f"scale({spread} 1)"))

    return [
        wings(leaf(0, 32, 28, 128, darker(colour, 0.12), 52)),
        wings(leaf(0, 32, 38, 54, colour, 54)),
        marks(wings(circle(18, 19, 5, CREAM), circle(12, 42, 3, CREAM))),
        line("M0 20V44", "#5a4878", 5) + both(line("M0 19Q2 10 7 8", CORD, 1.5)),
    ]


for name, colour in (("butterfly", ORANGE), ("moth", "#e6dcc8")):
    beat = [butterfly(colour, spread) for spread in (0.8, 0.45, 0.3, 0.65)]
    PROPS.add(
        name,
        70,
        60,
        butterfly(colour, 1),
        "fixed",
        beat,
        90,
        motion="drift bob sway",
        motion_size=60,
        motion_seconds=6,
        poke="hop",
        poke_size=1.5,
        sound="chime",
        throws="sparkles",
    )
