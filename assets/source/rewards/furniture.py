"""What a robot stands on and before, to try things on."""

from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    RED,
    Drawing,
    ball,
    dark,
    fade,
    halo,
    lit,
    oval,
    polar,
)
from assets.source.svg import line, outline, path, place

ARCH = "M-210 0V-330A210 210 0 0 1 210 -330V0Z"


def drawings() -> Iterator[Drawing]:
    bulbs = [(x, y - 330) for x, y in (polar(225, turn) for turn in range(-90, 91, 20))]
    bulbs += [(x, y) for x in (-225, 225) for y in (-250, -170, -90)]
    mirror = [
        lit("M-242 0V-330A242 242 0 0 1 242 -330V0Z", "#d9904f", -572, 200, 5),
        path(ARCH, "#4b4a9c", **outline(5)),
        fade(ARCH, "#ffe9c0", -540, 0, 0.42, 0.04),
        line("M-170 -330L-70 -450M-170 -270L-20 -450M110 -110L170 -180", CREAM, 14, opacity=0.12),
        *(
            place(halo(34, GOLD, 0.7, 0.25, 0), ball(0, 0, 11, CREAM, 3), x=x, y=y)
            for x, y in bulbs
        ),
        lit("M-262 0V26A262 40 0 0 0 262 26V0Z", dark(RED, 0.3), 0, 70, 5),
        lit(oval(0, 0, 262, 40), RED, -40, 90, 5),
        path(oval(0, 0, 228, 28), **outline(3, GOLD)),
    ]
    yield Drawing("mirror", "".join(mirror), (-270, -592, 540, 664))
