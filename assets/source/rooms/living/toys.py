"""Toys and household things that cannot keep still."""

from assets.source.rooms.lights import CORD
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
    WOOD,
    YELLOW,
    bar,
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
from assets.source.svg import circle, ellipse, line, path, place, rect

PROPS = Catalogue("prop")


def bubble(radius: float) -> Drawing:
    r, y = radius, radius + 3
    return [
        lit(
            circle(0, y, r, "#bfe6ff", opacity=0.16),
            circle(0, y, r, "none", stroke="#dff4ff", stroke_width=2.5, opacity=0.75),
            line(
                f"M{-0.72 * r} {y - 0.2 * r}Q{-0.62 * r} {y - 0.62 * r} {-0.2 * r} {y - 0.72 * r}",
                "#ffffff",
                r / 7,
                opacity=0.85,
            ),
            line(
                f"M{0.78 * r} {y + 0.2 * r}Q{0.66 * r} {y + 0.66 * r} {0.2 * r} {y + 0.78 * r}",
                PINK,
                r / 9,
                opacity=0.6,
            ),
        )
    ]


for name, radius in (("bubble", 36), ("small-bubble", 22)):
    side = 2 * radius + 6
    PROPS.add(
        name,
        side,
        side,
        bubble(radius),
        "fixed",
        motion="bob breathe",
        motion_size=12,
        poke="pop",
        throws="bubbles",
    )
PROPS.add(
    "rising-bubble",
    62,
    62,
    bubble(28),
    "fixed",
    motion="rise drift",
    motion_size=380,
    motion_seconds=7,
    poke="pop",
    throws="bubbles",
)


def jack(up: float, lean: float) -> Drawing:
    """170 by 240. He is `up` out of the box by that much."""
    x, y = lean, 168 - up
    coils = "".join(
        f"L{x * n / 7 + (11 if n % 2 else -11)} {172 + (y - 168) * n / 7}" for n in range(1, 8)
    )
    head: Drawing = [
        each(range(-24, 25, 12), lambda at: circle(at, 70, 8, CREAM)),
        circle(0, 46, 24, "#ffe0c4"),
        marks(
            both(line("M5 43q4 -6 9 0", DARK, 2.5), circle(16, 52, 4, PINK)),
            line("M-9 56Q0 66 9 56", DARK, 2.5),
        ),
        circle(0, 50, 5, RED),
        path("M-22 34L0 2L22 34Q0 26 -22 34Z", GREEN),
        circle(0, 3, 6, YELLOW),
    ]
    sprung: Drawing = [line(f"M0 174{coils}", STEEL, 4), *put(head, x * 1.5, y - 68, 1, lean)]
    lid = place(rect(0, -10, 88, 11, YELLOW, 4), x=-44, y=168, turn=-112 if up else 0)
    return [
        lid,
        *(sprung if up else []),
        line("M40 204h14v-16h9", STEEL, 4) + circle(66, 188, 6, RED),
        bar(166, 80, 74, VIOLET, 6),
        marks(bar(174, 64, 58, darker(VIOLET, 0.18), 5), star(0, 204, 22, YELLOW)),
    ]


BOUNCE = (
    (30, 0),
    (90, 0),
    (58, 8),
    (78, 14),
    (64, 2),
    (72, -12),
    (68, -6),
    (70, 7),
    (70, 4),
    (70, -3),
    (70, 0),
    (70, 0),
    (70, 0),
    (40, 0),
    (2, 0),
)
PROPS.add(
    "jack-in-the-box",
    170,
    240,
    jack(0, 0),
    frames=[jack(*pose) for pose in BOUNCE],
    frame_ms=75,
    poke="play",
    sound="boing",
    throws="confetti",
)


def pinwheel(turn: float) -> Drawing:
    """110 by 190."""
    sails = [
        place(
            path("M0 0L0 -50Q30 -40 25 -16Z", colour),
            path("M0 0L0 -50L9 -19Z", paler(colour, 0.4)),
            y=55,
            turn=turn + 90 * n,
        )
        for n, colour in enumerate((RED, YELLOW, BLUE, GREEN))
    ]
    return [
        bar(55, 7, 135, CREAM, 3),
        marks(each(range(112, 190, 18), lambda y: line(f"M-4 {y + 4}l8 -6", RED, 5))),
        *sails,
        circle(0, 55, 6, BRASS),
    ]


WHIRL = [pinwheel(360 * (1 - (1 - n / 16) ** 1.6)) for n in range(1, 16)]
PROPS.add("pinwheel", 110, 190, pinwheel(0), frames=WHIRL, frame_ms=50, poke="play", sound="whirr")


@PROPS.piece(
    96,
    110,
    motion="sway",
    motion_size=6,
    motion_seconds=1.3,
    poke="hop",
    sound="whirr",
    throws="sparkles",
)
def spinning_top() -> Drawing:
    return [
        bar(10, 8, 30, STEEL),
        ellipse(0, 10, 11, 8, RED),
        path("M-45 60C-40 26 40 26 45 60C36 84 10 90 0 110C-10 90 -36 84 -45 60Z", BLUE),
        marks(
            line("M-46 58Q0 74 46 58", YELLOW, 11),
            line("M-26 82Q0 90 26 82", RED, 6),
            each((-18, 0, 18), lambda x: circle(x, 47, 3.5, CREAM)),
        ),
    ]


@PROPS.piece(100, 84, poke="squash", sound="quack")
def rubber_duck() -> Drawing:
    return [
        ellipse(37, 32, 12, 6.5, ORANGE),
        path("M-46 36Q-28 52 0 45C46 34 50 84 8 84H-10Q-48 82 -46 36Z", YELLOW)
        + circle(12, 26, 23, YELLOW),
        marks(
            circle(19, 22, 4, DARK),
            circle(18, 21, 1.4, "#ffffff"),
            circle(14, 34, 4.5, ORANGE, opacity=0.6),
        ),
        leaf(12, 62, 40, -84, darker(YELLOW, 0.08), 42),
    ]


@PROPS.piece(120, 96, poke="squash", poke_size=1.3)
def jelly() -> Drawing:
    return [
        path("M-46 88C-46 64 -40 56 -34 54C-34 22 34 22 34 54C40 56 46 64 46 88Z", GREEN),
        marks(
            line("M-16 38Q-24 60 -24 84M16 38Q24 60 24 84M0 36V84", darker(GREEN, 0.14), 3),
            line("M-35 56Q0 64 35 56", paler(GREEN), 3),
        ),
        marks(line("M-37 68V78M-24 41l-3 7", "#ffffff", 4, opacity=0.6)),
        each((-12, 0, 12), lambda x: circle(x, 29, 9, CREAM)),
        circle(0, 16, 8, RED) + line("M0 9Q2 3 8 2", LEAF, 2),
        path("M-58 85H58Q50 96 34 96H-34Q-50 96 -58 85Z", STEEL),
    ]


@PROPS.piece(150, 60, poke="squash", sound="puff", throws="feathers")
def cushion() -> Drawing:
    return [
        both(circle(66, 12, 7, YELLOW), circle(66, 53, 7, YELLOW)),
        path("M-64 12Q0 -6 64 12Q56 32 64 54Q0 66 -64 54Q-56 32 -64 12Z", PINK),
        marks(both(line("M8 28L30 18M8 36L30 46", darker(PINK, 0.16), 2.5))),
        circle(0, 32, 6, YELLOW),
    ]


@PROPS.piece(100, 110, poke="hop", poke_size=0.6, sound="bell", throws="notes")
def alarm_clock() -> Drawing:
    return [
        both(line("M20 94L30 106", STEEL, 7)),
        both(
            place(
                path("M-19 0A19 17 0 0 1 19 0Z", BRASS),
                circle(0, -18, 4, BRASS),
                x=23,
                y=29,
                turn=32,
            )
        ),
        circle(0, 63, 39, RED),
        circle(0, 63, 30, CREAM),
        marks(
            each(range(0, 360, 30), lambda turn: circle(*polar(0, 63, 24, turn), 1.6, OAK)),
            line("M-12 54L0 63L13 46", DARK, 3.5),
        ),
    ]


@PROPS.piece(150, 104, poke="squash", poke_size=0.7, sound="toot", throws="steam")
def teapot() -> Drawing:
    china = "#d8e6f6"
    return [
        line("M-38 42C-78 30 -74 86 -36 84", china, 9),
        path("M34 58Q54 60 56 30L72 28Q68 84 34 90Z", china),
        circle(0, 12, 8, BLUE),
        ellipse(0, 62, 46, 38, china) + bar(94, 54, 10, china, 4),
        marks(heart(0, 66, 15, BLUE), both(circle(27, 64, 4, BLUE))),
        path("M-28 32Q0 4 28 32Z", BLUE),
    ]


@PROPS.piece(90, 130, poke="swing", poke_size=1.3, sound="rattle", pivot="45,96")
def roly_poly() -> Drawing:
    return [
        circle(0, 90, 40, ORANGE),
        marks(circle(0, 96, 24, CREAM), heart(0, 98, 12, RED)),
        both(circle(19, 12, 10, ORANGE)) + circle(0, 34, 27, ORANGE),
        marks(
            ellipse(0, 42, 12, 9, CREAM), both(circle(11, 30, 3, DARK)), ellipse(0, 39, 4, 3, DARK)
        ),
    ]


@PROPS.piece(
    90, 220, "hangs", motion="sway", motion_size=3, poke="swing", sound="rustle", throws="dust"
)
def sock() -> Drawing:
    return [
        bar(0, 3, 96, CORD),
        circle(0, 7, 7, BRASS),
        path("M-20 104H20V166C50 176 50 214 20 214C-4 214 -20 200 -20 180Z", RED),
        marks(
            each((124, 144), lambda y: bar(y, 44, 9, CREAM)),
            circle(40, 202, 19, YELLOW),
            circle(-22, 188, 15, YELLOW),
        ),
        bar(100, 46, 14, CREAM, 4),
        bar(86, 9, 28, WOOD, 3),
    ]


@PROPS.piece(
    170, 170, "hangs", poke="squash", poke_size=0.5, sound="pluck", throws="dust", pivot="0,0"
)
def cobweb() -> Drawing:
    """For a top left corner."""
    turns = (92, 113, 135, 157, 178)
    spokes = "".join("M-84 1L{} {}".format(*polar(-84, 1, 164, turn)) for turn in turns)
    rounds = "".join(
        "M{} {}".format(*polar(-84, 1, r, turns[0]))
        + "".join(
            "Q{} {} {} {}".format(*polar(-84, 1, r * 0.84, turn - 11), *polar(-84, 1, r, turn))
            for turn in turns[1:]
        )
        for r in (44, 80, 116, 150)
    )
    dew = each(
        (113, 135, 157),
        lambda turn: circle(*polar(-84, 1, 116 if turn == 135 else 80, turn), 3, "#e8f4ff"),
    )
    return [lit(line(spokes + rounds, "#cfcbe8", 1.8, opacity=0.7), dew)]
