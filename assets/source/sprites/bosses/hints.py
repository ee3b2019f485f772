"""What shows a boss's weak spot, the cloud that it thinks in, and the pips of its progress."""

import math

from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    WHITE,
    gleam,
    lit,
    oval,
    star_shape,
    wire,
)
from assets.source.svg import INK, circle, ellipse, line, outline, path, place

PULSES = 6
RINGS = {"round": (66, 66), "wide": (130, 54), "large": (185, 185)}
_CLOUD = 92, 80


def thought(picture: str) -> str:
    """A cloud round a picture that has 88 by 80 around its origin, as a sign's has."""
    rx, ry = _CLOUD
    lumps = [(rx * math.cos(a), ry * math.sin(a)) for a in (n * math.pi / 6 for n in range(12))]
    return "".join([
        *(circle(x * 0.88, y * 0.88, 35, INK) for x, y in lumps),
        *(circle(x * 0.88, y * 0.88, 31.5, CREAM) for x, y in lumps),
        ellipse(0, 0, rx, ry, CREAM),
        place(picture, scale=1.95),
    ])  # fmt: skip


def bang(x: float, y: float) -> str:
    return place(path(star_shape(8, 4), GOLD, **outline(1.6)), x=x, y=y)


def _ring(rx: float, ry: float, pulse: float) -> str:
    """Hollow, so that it hides nothing."""
    rx, ry = rx + 9 * pulse, ry + 9 * pulse
    twinkle = path(star_shape(13 + 5 * pulse, 5, 4), WHITE, **outline(2))
    return "".join([
        line(oval(0, 0, rx, ry), "#ffe680", 24, opacity=0.16 + 0.2 * pulse),
        line(oval(0, 0, rx, ry), INK, 10, opacity=0.75),
        line(oval(0, 0, rx, ry), "#fff0a0", 6),
        *(place(twinkle, x=x * rx * 0.707, y=y * ry * 0.707) for x in (-1, 1) for y in (-1, 1)),
    ])  # fmt: skip


def parts() -> dict[str, str]:
    arrow = "M-50 -11H-28V-25L0 0L-28 25V11H-50Z"
    return {
        **{
            f"{name}-{n}": _ring(*radii, n / (PULSES - 1))
            for name, radii in RINGS.items()
            for n in range(PULSES)
        },
        "arrow": path(arrow, WHITE, **outline(11, WHITE)) + lit(arrow, GOLD, -25, 40, 3.5),
        "dot": circle(0, 0, 12, CREAM, **outline(3.5)),
        "pip": wire(oval(0, 0, 13, 13), GOLD, 5, 2.4) + circle(0, 0, 5, WHITE)
        + gleam("M-12 -5A13 13 0 0 1 -5 -12", 2.4, 1),
        "later": line(oval(0, 0, 10, 10), "#7d74c8", 4),
    }  # fmt: skip
