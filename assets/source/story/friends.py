"""The parts of those who have arms: the child, and the friends who are not birds.

All face right. A body is placed by its hips, a head by its neck, and an arm hangs from its
shoulder. `game.view.story.cast` says where the joints are.
"""

from collections.abc import Callable, Iterator

from assets.source.sprites.paint import (
    CREAM,
    FINE,
    GOLD,
    ORANGE,
    PINK,
    RED,
    WHITE,
    Drawing,
    ball,
    blush,
    dark,
    gleam,
    light,
    lit,
    oval,
    slab,
    star_shape,
    wire,
)
from assets.source.story.faces import MOODS, eyes, mouth
from assets.source.svg import INK, circle, ellipse, line, outline, path, place


def blob(x: float, y: float, rx: float, ry: float, colour: str, edge: float = 4) -> str:
    return lit(oval(x, y, rx, ry), colour, y - ry, y + ry, edge)


def parts(name: str, head: Callable[[str], str], **others: str) -> Iterator[Drawing]:
    """A head for each mood, and the other parts by name."""
    for mood in MOODS:
        yield Drawing(f"{name}/head/{mood}", head(mood))
    for part, svg in others.items():
        yield Drawing(f"{name}/{part}", svg)


def teddy() -> Iterator[Drawing]:
    fur, pale = "#d68f4e", "#ffe0ae"

    def head(mood: str) -> str:
        ears = (blob(x, -82, 20, 20, fur) + circle(x, -81, 10, pale) for x in (-40, 38))
        return "".join(
            [
                *ears,
                blob(0, -42, 56, 49, fur),
                gleam("M-34 -68Q-24 -81 -8 -83", 4, 0.45),
                ellipse(11, -23, 25, 20, pale),
                blush(-30, -28, 9),
                blush(45, -29, 6),
                place(eyes(mood, 20, 9.5, fur), x=9, y=-52),
                place(mouth(mood, 9.5), x=12, y=-21),
                path("M3 -36Q12 -41 21 -36Q19 -27 12 -26Q5 -27 3 -36Z", INK),
                gleam("M8 -35h5", 2.2),
            ]
        )

    bow = lit("M0 0L-25 -11Q-31 2 -25 15ZM0 0L25 -11Q31 2 25 15Z", RED, -12, 15, 3)
    body = (
        blob(0, -44, 46, 50, fur)
        + ellipse(6, -35, 28, 31, pale)
        + line("M7 -52V-18M2 -45h10M2 -35h10M2 -25h10", dark(fur, 0.2), 2.2)
        + place(bow, ball(0, 1, 6.5, RED, 3), x=6, y=-74)
    )
    arm = slab(-14, -12, 28, 64, fur, 14) + ellipse(0, 39, 8, 7.5, pale)
    foot = blob(3, -16, 24, 17, fur) + ellipse(11, -14, 10, 9.5, pale)
    return parts("teddy", head, body=body, arm=arm, foot=foot, tail=blob(-4, 0, 13, 13, fur))


def mouse() -> Iterator[Drawing]:
    fur, skin = "#cfc6e6", "#ffb0c4"

    def head(mood: str) -> str:
        ears = (
            blob(x, y, r, r, fur) + circle(x + 1, y + 2, r * 0.64, skin)
            for x, y, r in ((28, -76, 26), (-32, -70, 30))
        )
        skull = "M-40 -32C-40 -76 30 -80 42 -42Q50 -34 60 -29C56 -6 24 4 0 4C-24 4 -40 -10 -40 -32Z"
        return "".join(
            [
                *ears,
                lit(skull, fur, -72, 14),
                blush(-18, -18, 8),
                place(eyes(mood, 15, 9, fur), x=11, y=-39),
                place(mouth(mood, 8), x=21, y=-17),
                line("M-24 -22l-26 -5M-24 -15l-25 5M50 -18l22 3M47 -13l18 10", INK, 1.8),
                ball(59, -29, 7.5, PINK, 3),
            ]
        )

    body = (
        lit("M-17 -68H19C42 -36 44 3 0 3C-44 3 -40 -36 -17 -68Z", fur, -68, 8)
        + ellipse(6, -23, 18, 20, WHITE, opacity=0.85)
        + lit("M-22 -62Q2 -54 24 -62L10 -36Z", "#4fc48a", -62, -34, 3)
    )
    arm = slab(-7.5, -7, 15, 38, fur, 7.5, 3.4) + blob(0, 31, 8.5, 8, skin, 3)
    foot = blob(6, -8, 18, 8.5, skin, 3.4) + line("M14 -7v5M19 -8v4", dark(skin, 0.5), 1.8)
    tail = wire("M4 0C-30 12 -52 -4 -44 -30C-38 -48 -58 -60 -66 -46", skin, 5)
    return parts("mouse", head, body=body, arm=arm, foot=foot, tail=tail)


def mole() -> Iterator[Drawing]:
    fur, skin = "#8d7aa8", "#ffb5b8"

    def head(mood: str) -> str:
        glasses = (circle(x, -38, 15.5, "none", **outline(2.6, GOLD)) for x in (-7, 27))
        return "".join(
            [
                blob(0, -32, 47, 41, fur),
                ellipse(17, -13, 24, 16, light(fur, 0.55)),
                blush(-26, -16, 8),
                place(eyes(mood, 17, 8, fur), x=10, y=-38),
                *glasses,
                place(mouth(mood, 8), x=15, y=-10),
                blob(29, -21, 15, 9.5, PINK, 3),
                gleam("M24 -25h7", 2.6),
                lit("M-42 -62C-42 -108 42 -108 42 -62Z", ORANGE, -98, -52),
                slab(-49, -67, 106, 11, ORANGE, 5.5, 3.4),
                ball(19, -82, 12, "#fff6b8", 3.4),
            ]
        )

    body = blob(0, -42, 50, 47, fur) + ellipse(7, -33, 28, 27, light(fur, 0.45))
    claws = (blob(x, 50, 4.5, 8, CREAM, 2.4) for x in (-10, 0, 10))
    arm = slab(-11, -10, 22, 42, fur, 11) + "".join(claws) + blob(0, 36, 17, 14, skin, 3.4)
    foot = blob(6, -9, 21, 10, skin, 3.4) + line("M15 -8v6M21 -9v5", dark(skin, 0.5), 1.8)
    return parts(
        "mole", head, body=body, arm=arm, foot=foot, tail=wire("M2 0q-14 2 -18 -10", skin, 6)
    )


def ladybird() -> Iterator[Drawing]:
    coat, skin = "#54467e", "#ffe2bd"

    def head(mood: str) -> str:
        return "".join(
            [
                wire("M-12 -66Q-14 -92 -30 -96M16 -66Q22 -92 38 -94", coat, 2.5, 2),
                ball(-31, -97, 7.5, RED, 3),
                ball(39, -95, 7.5, RED, 3),
                blob(0, -34, 43, 39, coat),
                lit(
                    "M-28 -28C-30 -62 -2 -66 7 -54C18 -66 42 -58 40 -28C36 8 -26 10 -28 -28Z",
                    skin,
                    -62,
                    30,
                    0,
                ),
                path(oval(0, -34, 43, 39), **outline(4)),
                blush(-15, -17, 7),
                blush(31, -18, 5),
                place(eyes(mood, 14.5, 8.5, skin), x=8, y=-34),
                place(mouth(mood, 8), x=9, y=-17),
            ]
        )

    spots = (
        (-48, -58, 9),
        (-55, -30, 8),
        (-30, -76, 6),
        (-36, -12, 7),
        (-30, -42, 8),
        (41, -40, 5),
    )
    body = (
        blob(-11, -44, 60, 47, RED)
        + "".join(circle(x, y, r, INK) for x, y, r in spots)
        + gleam("M-58 -62Q-52 -77 -40 -82", 4)
        + blob(8, -34, 28, 36, "#ffd98a")
        + line("M-17 -44q25 9 50 0M-18 -28q26 9 52 0M-12 -13q20 7 40 0", "#c98a52", 2.6)
    )
    arm = wire("M0 0V30", coat, 6) + blob(0, 33, 8.5, 8.5, skin, 3)
    foot = wire("M0 -28V-8", coat, 6) + blob(5, -7, 14, 7.5, RED, 3)
    return parts("ladybird", head, body=body, arm=arm, foot=foot)


def child() -> Iterator[Drawing]:
    skin, hair, pyjamas = "#dea072", "#6b3f3a", "#6cc3f0"
    curls = (
        (-62, -62, 22),
        (-60, -96, 26),
        (-34, -122, 27),
        (2, -130, 27),
        (38, -121, 26),
        (60, -95, 21),
    )

    def head(mood: str) -> str:
        return "".join(
            [
                *(circle(x, y, r, hair, **outline(8)) for x, y, r in curls),
                blob(0, -58, 66, 61, skin),
                *(circle(x, y, r, hair) for x, y, r in curls),
                *(line(f"M{x - 9} {y - 3}q6 -12 18 -6", light(hair, 0.25), 3) for x, y, _ in curls),
                blob(-64, -44, 11, 13, skin, 3.4),
                blush(-30, -33, 12),
                blush(47, -34, 9),
                place(eyes(mood, 24, 11.5, skin), x=10, y=-58),
                line("M9 -41q5 4 9 -1", dark(skin, 0.5), 2.8),
                place(mouth(mood, 12), x=12, y=-29),
            ]
        )

    stars = ((-26, -70), (24, -56), (-14, -36), (28, -20), (-32, -12))
    body = (
        lit("M-52 10C-58 -70 -44 -112 0 -112C44 -112 58 -70 52 10Z", pyjamas, -112, 30)
        + "".join(place(path(star_shape(8, 4), CREAM), x=x, y=y) for x, y in stars)
        + path("M-26 -106Q-18 -82 4 -98Q22 -82 30 -104Z", WHITE, **FINE)
    )
    arm = blob(0, 72, 15, 16, skin, 3.4) + slab(-16, -14, 32, 76, pyjamas, 15)
    return parts("child", head, body=body, arm=arm + slab(-17, 52, 34, 11, WHITE, 5, 3))


def drawings() -> Iterator[Drawing]:
    for creature in (teddy, mouse, mole, ladybird, child):
        yield from creature()
