"""What a map with no art of its own is made of: boards, tin, shelf brackets and wallpaper."""

from collections.abc import Iterator
from itertools import product

from assets.source.sprites.paint import SKY, Drawing, dark, rivet, slab, star_shape
from assets.source.svg import INK, circle, element, line, path, place, rect
from game.view.camera import SIZE
from game.view.scenery.backdrop import HEM

BOARDS = ("#9a5b3a", "#a0603c", "#955738")
JOINT, GRAIN, BRACKET = "#743f2c", "#874c32", "#8d89c4"
WIDE, HIGH = 224, 56
STRIPE, STRIPES = 60, 8


def boards() -> str:
    """Four rows of two boards, which repeat seamlessly."""
    parts = [rect(-8, -8, 2 * WIDE + 16, 4 * HIGH + 16, JOINT)]
    for row, stagger in enumerate((25, 137, 81, 193)):
        for column in (-1, 0, 1):
            turn, x, y = (row + column % 2) % 3, stagger + column * WIDE, row * HIGH
            parts += [
                rect(x, y, WIDE - 3, HIGH - 3, BOARDS[turn]),
                circle(x + 12, y + 12, 2.5, JOINT),
                line(f"M{x + 44 + 35 * turn} {y + 31}q33 -9 66 0", GRAIN, 2.5),
            ]
    return "".join(parts)


def tin() -> str:
    """Two rows of two riveted plates, which repeat seamlessly."""
    parts = [rect(-8, -8, 240, 128, dark(SKY, 0.62))]
    for row, column in product(range(2), range(-1, 2)):
        x, y, colour = 112 * column + 56 * row, 56 * row, dark(SKY, 0.1 + 0.1 * (column % 2))
        parts.append(slab(x + 1.5, y + 1.5, 109, 53, colour, 5, 0))
        parts += [rivet(x + dx, y + dy, colour) for dx, dy in product((11, 101), (11, 45))]
    return "".join(parts)


def bracket() -> str:
    return path("M-10 0V36a10 10 0 0 0 20 0V0Z", INK) + path("M-6 4V36a6 6 0 0 0 12 0V4Z", BRACKET)


def wallpaper() -> str:
    height = SIZE[1]
    stops = (element("stop", offset=n, stop_color=c) for n, c in enumerate(("#30346f", HEM)))
    at = {"x1": 0, "y1": 0, "x2": 0, "y2": height}
    parts = [
        element("linearGradient", *stops, id="night", gradientUnits="userSpaceOnUse", **at),
        rect(-8, -8, STRIPE * STRIPES + 16, height + 16, "url(#night)"),
    ]
    for x in range(0, STRIPE * STRIPES, 2 * STRIPE):
        parts.append(rect(x, -8, STRIPE, height + 16, "#ffffff", opacity=0.025))
    for row, y in enumerate(range(70, height - 20, 120)):
        for column in range(row % 2, STRIPES, 2):
            size, opacity = (11, 0.13) if (column // 2 + row * 3 // 2) % 2 else (6.5, 0.095)
            star = path(star_shape(size, 0.46 * size), "#ffeec8", opacity=opacity)
            parts.append(place(star, x=(column + 0.5) * STRIPE, y=y))
    return "".join(parts)


def drawings() -> Iterator[Drawing]:
    yield Drawing("plain/boards", boards(), (0, 0, 2 * WIDE, 4 * HIGH))
    yield Drawing("plain/tin", tin(), (0, 0, 224, 112))
    yield Drawing("plain/bracket", bracket())
    yield Drawing("plain/wallpaper", wallpaper(), (0, 0, STRIPE * STRIPES, SIZE[1]))
