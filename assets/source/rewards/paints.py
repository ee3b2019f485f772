"""The paints: a pattern on a robot's tin, and a colour for its limbs and boots.

Most of the tin is left bare, so that each robot keeps the colour that it is known by.
"""

import re
from collections.abc import Callable, Iterator
from math import sin

from assets.source.sprites import robots
from assets.source.sprites.builds import BUILDS
from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    LEAF,
    PINK,
    RED,
    SKY,
    SLATE,
    WHITE,
    Drawing,
    dark,
    heart_shape,
    light,
    lit,
    polar,
    star_shape,
)
from assets.source.svg import circle, line, path, place, rect

NAVY = "#3a3f9c"
SOOT = "#3d3358"
HEAD, BODY, BOOT = (-56, -88, 112, 96), (-40, -56, 80, 72), (-20, -28, 48, 32)
"""Each holds that part of any robot."""


def _repeated(motif: Callable[[int], str], pitch: float = 20) -> str:
    """In staggered rows, over any part."""
    spots = (
        (pitch * (column + row % 2 / 2), -pitch * 0.8 * row - 4)
        for row in range(5)
        for column in range(-3, 3)
    )
    return "".join(place(motif(n), x=x, y=y) for n, (x, y) in enumerate(spots))


def _daisy(_: int) -> str:
    petals = (circle(*polar(4.4, 72 * n), 2.9, WHITE) for n in range(5))
    return "".join(petals) + circle(0, 0, 2.6, "#f59a23")


def _splash(n: int) -> str:
    colour = (RED, NAVY, WHITE, PINK, "#2f9e44")[n % 5]
    drops = (
        circle(*polar(4.5 + k % 2 * 2, 70 * k + 40 * n), 2.8 - k % 2, colour) for k in range(5)
    )
    return circle(0, 0, 4.2, colour) + "".join(drops)


def _tiger() -> str:
    return "".join(
        place(path(f"M{2 * x} -8Q{x} -5 {x / 4} 0Q{x} 1 {2 * x} 2Z", SOOT), y=y)
        for x in (-26, 26)
        for y in range(-70, 0, 14)
    )


def _checks(top: float) -> str:
    return "".join(
        rect(7 * column, top + 7 * row, 7, 7, SOOT if (row + column) % 2 else WHITE)
        for row in range(2)
        for column in range(-8, 8)
    )


def _flames() -> str:
    def tongue(h: float) -> str:
        return f"M-10 6Q-12 {-h / 2} -3 {-h}Q-1 {-h / 2} 6 {-h / 2.4}Q12 -4 10 6Z"

    def tongues(tall: float, colour: str) -> str:
        return "".join(
            place(path(tongue(tall * (1 + 0.2 * sin(x))), colour), x=x) for x in range(-48, 49, 16)
        )

    return tongues(35, "#e0243f") + tongues(21, "#ffe36b")


def _gilt() -> str:
    trellis = "".join(f"M{x} 8l96 -96M{x + 96} 8l-96 -96" for x in range(-144, 60, 24))
    return line(trellis, "#a86a1c", 4.4) + line(trellis, "#ffe27a", 2.4)


def _starry(n: int) -> str:
    return path(star_shape(7.6, 3.8), NAVY) + (path(star_shape(4.6, 2.2), CREAM) if n % 2 else "")


def paints() -> dict[str, tuple[str, str, str]]:
    """Each one's pattern, and the colours of its limbs and boots."""
    stripes = "".join(rect(-56, y, 112, 5, WHITE) for y in range(-82, 6, 12))
    return {
        "spots": (_repeated(lambda _: circle(0, 0, 4.6, WHITE), 18), WHITE, RED),
        "stripes": (stripes, SKY, NAVY),
        "hearts": (_repeated(lambda _: path(heart_shape(5.6), "#f0306a")), PINK, PINK),
        "daisies": (_repeated(_daisy, 22), LEAF, LEAF),
        "tiger": (_tiger(), "#ffb14a", SOOT),
        "racer": (_checks(-29) + _checks(-67), RED, WHITE),
        "splashes": (_repeated(_splash, 22), "#ff7ad9", SKY),
        "flames": (_flames(), "#ffb030", RED),
        "starry": (_repeated(_starry), "#7f8cff", NAVY),
        "gilded": (_gilt(), GOLD, GOLD),
    }


def stencil(part: str, tin: str) -> str:
    """The part in white wherever its tin shows, and otherwise in black."""
    shades = {light(tin, 0.38), tin, dark(tin, 0.34)}
    return re.sub(r"#[0-9a-f]{6}\b", lambda c: WHITE if c[0] in shades else "#000000", part)


def drawings() -> Iterator[Drawing]:
    for name, (pattern, limbs, boots) in paints().items():
        yield Drawing(f"paint/{name}/head", pattern, HEAD)
        yield Drawing(f"paint/{name}/body", pattern, BODY)
        yield Drawing(f"paint/{name}/boot", lit("M-20 -28H28V4H-20Z", boots, -21, 0, 0), BOOT)
        for side, shade in (("near", 0.0), ("far", 0.3)):
            rib = circle(0, 0, 4.9, dark(SLATE, shade)) + circle(0, -0.5, 4.4, dark(limbs, shade))
            yield Drawing(f"paint/{name}/rib/{side}", rib)
    for seat, build in enumerate(BUILDS):
        parts = {
            "head": robots.NECK + build.head(""),
            "body": build.body(True),
            "boot": robots.boot(build, 0),
            "back/head": robots.head_from_behind(build),
            "back/body": robots.body_from_behind(build),
            "back/boot": robots.heel(build),
        }
        for name, part in parts.items():
            yield Drawing(f"stencil/robot{seat}/{name}", stencil(part, build.tin))
