"""The motes of each trail. They have no ink outline, so that none is taken for a prize."""

from collections.abc import Callable, Iterator

from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    LEAF,
    MINT,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SKY,
    WHITE,
    Drawing,
    dark,
    gleam,
    halo,
    heart_shape,
    light,
    polar,
    star_shape,
)
from assets.source.svg import circle, ellipse, line, outline, path, place, rect
from game.view.robots.trail import SHAPES


def bubbles(n: int) -> str:
    r = (15, 9, 12)[n]
    skin = circle(0, 0, r, SKY, opacity=0.3) + circle(0, 0, r, "none", **outline(2.2, "#d8f4ff"))
    return skin + gleam(
        f"M{-r * 0.6} {-r * 0.15}Q{-r * 0.5} {-r * 0.55} {-r * 0.1} {-r * 0.6}", 2.4, 0.95
    )


def leaves(n: int) -> str:
    colour = (LEAF, ORANGE, GOLD)[n]
    blade = path("M0 14C-16 6 -11 -10 0 -17C11 -10 16 6 0 14Z", colour)
    return place(
        blade, line("M0 19V-9M0 5l-5 -5M0 1l5 -5", dark(colour, 0.5), 1.8), turn=50 * n - 40
    )


def hearts(n: int) -> str:
    heart = path(heart_shape(13), (PINK, "#ff5f8a", light(PINK))[n]) + gleam(
        "M-8 -4q1 -4 4 -3", 2.4
    )
    return place(heart, turn=16 * n - 16, scale=(1.1, 0.75, 0.9)[n])


def snow(n: int) -> str:
    arms = (place(line("M0 0V-15M-4 -12L0 -8L4 -12", WHITE, 2.2), turn=60 * k) for k in range(6))
    return halo(20, SKY, 0.5, 0.25, 0) + place(*arms, scale=(1, 0.6, 0.8)[n])


def notes(n: int) -> str:
    colour = (GOLD, light(SKY), PINK)[n]
    if n == 1:
        heads = ellipse(-10, 11, 6, 4.8, colour) + ellipse(7, 8, 6, 4.8, colour)
        return heads + line("M-5.5 10V-11L11.5 -14V7M-5 -8L11 -11", colour, 3.2)
    return ellipse(-4, 10, 7, 5.5, colour) + line("M1.5 9V-15Q4 -8 11 -5", colour, 3.4)


def flowers(n: int) -> str:
    petals = (circle(*polar(8.5, 72 * k), 6, (WHITE, PINK, light(PLUM))[n]) for k in range(5))
    return place(*petals, circle(0, 0, 5, GOLD), scale=(1, 0.8, 0.95)[n])


def sweets(n: int) -> str:
    colour = (RED, LEAF, PLUM)[n]
    wrapper = path("M-20 -8L20 8V-8L-20 8Z", light(colour, 0.6), **outline(2, light(colour, 0.6)))
    stripes = line("M-5 -6Q-1 0 -5 6M3 -7Q7 0 3 7", CREAM, 2.6)
    return place(wrapper, ellipse(0, 0, 11.5, 9, colour), stripes, turn=30 * n - 30)


def butterflies(n: int) -> str:
    colour = (SKY, ORANGE, PINK)[n]
    wings = (
        path(f"M0 0C{6 * s} -22 {26 * s} -14 {12 * s} 1C{22 * s} 12 {5 * s} 18 0 3Z", colour)
        + circle(10 * s, -7, 3, CREAM)
        for s in (-1, 1)
    )
    body = line("M0 -5V8", dark(colour, 0.8), 3.4) + line("M-3 -13L0 -5L3 -13", CREAM, 1.2)
    return place(*wings, body, turn=24 * n - 24)


def stardust(n: int) -> str:
    colour, size = (GOLD, WHITE, light(PLUM))[n], (15, 9, 12)[n]
    return halo(size * 1.6, colour, 0.7, 0.2, 0) + path(
        star_shape(size, size * 0.26, 4), light(colour)
    )


def rainbow(_: int) -> str:
    bands = enumerate((RED, ORANGE, GOLD, MINT, SKY, PLUM))
    return "".join(rect(-7, 7 * k - 21, 14, 7.4, light(colour, 0.15), 2) for k, colour in bands)


def drawings() -> Iterator[Drawing]:
    trails: tuple[Callable[[int], str], ...] = (
        *(bubbles, leaves, hearts, snow, notes),
        *(flowers, sweets, butterflies, stardust, rainbow),
    )
    for trail in trails:
        for n in range(SHAPES):
            yield Drawing(f"trail/{trail.__name__}/{n}", trail(n))
