"""Pad buttons and the marks on keys, each in a box 100 units square."""

from assets.source.svg import INK, circle, group, line, outline, path, polygon, rect
from assets.source.ui.brush import EDGE, STEEL, around, disc, inked, slab
from game.view.palette import CORAL, CREAM, GOLD, LEAF, SKY

IDLE = "#8f86cf"
QUARTERS = {"up": 0, "right": 1, "down": 2, "left": 3}
LETTERS = {"left": "M44 37 V61 H58", "right": "M42 62 V38 H51 q9 0 9 7 t-9 7 H43 M51 52 L60 62"}


def _turned(drawing: str, quarters: int) -> str:
    return group(drawing, transform=f"rotate({90 * quarters} 50 50)")


def _face_button(quarter: int, colour: str) -> str:
    """The four face buttons, with the one meant drawn large and bright."""
    others = (
        circle(*around(50, 50, 29, n / 4), 13, IDLE, **EDGE) for n in range(4) if n != quarter
    )
    x, y = around(50, 50, 26, quarter / 4)
    return "".join(others) + disc(x, y, 21, CREAM) + circle(x, y, 13, colour)


def _d_pad(quarter: int) -> str:
    cross = "M34 6 H66 V34 H94 V66 H66 V94 H34 V66 H6 V34 H34 Z"
    arm = inked("M34 6 H66 V36 L50 50 L34 36 Z", CREAM) + path("M50 14 L60 30 H40 Z", INK)
    return inked(cross, IDLE) + _turned(arm, quarter)


def _stick(side: str, quarter: int | None = None) -> str:
    """A stick pushed one way, or pressed in."""
    cap = disc(50, 50, 23, CREAM) + line(LETTERS[side], INK, 5.5)
    if quarter is None:
        return disc(50, 50, 42, IDLE) + circle(50, 50, 32, "none", **outline(5, GOLD)) + cap
    arrow = polygon([(50, 3), (70, 25), (30, 25)], GOLD, **outline(4.5))
    return disc(50, 50, 35, IDLE) + cap + _turned(arrow, quarter)


def drawings() -> dict[str, str]:
    pad = {
        "a": _face_button(2, LEAF),
        "b": _face_button(1, CORAL),
        "x": _face_button(3, SKY),
        "y": _face_button(0, GOLD),
        "start": slab(6, 22, 88, 56, CREAM, 28) + line("M34 38 H66 M34 50 H66 M34 62 H66", INK, 6),
        "back": slab(6, 22, 88, 56, CREAM, 28)
        + rect(31, 36, 26, 19, "none", 2, **EDGE)
        + rect(43, 46, 26, 19, STEEL, 2, **EDGE),
        "guide": disc(50, 50, 40, CREAM) + path("M50 26 L75 50 H67 V70 H33 V50 H25 Z", INK),
    }
    for way, quarter in QUARTERS.items():
        pad[f"dp{way}"] = _d_pad(quarter)
    for side, letter in LETTERS.items():
        mark = line(letter, INK, 6)
        pad[f"{side}shoulder"] = inked("M5 73 V52 Q5 27 34 27 H66 Q95 27 95 52 V73 Z", CREAM) + mark
        pad[f"{side}trigger"] = inked("M20 88 L25 34 Q28 8 50 8 T75 34 L80 88 Z", CREAM) + mark
        pad[f"{side}stick"] = _stick(side)
        for push, quarter in {"y-minus": 0, "x-plus": 1, "y-plus": 2, "x-minus": 3}.items():
            pad[side + push] = _stick(side, quarter)
    arrow = line("M50 84 V20 M22 46 L50 18 L78 46", INK, 15)
    legends = {way: _turned(arrow, quarter) for way, quarter in QUARTERS.items()} | {
        "return": line("M86 20 V58 H16 M38 35 L14 58 L38 81", INK, 14),
        "backspace": line("M34 22 H92 V78 H34 L7 50 Z M50 39 L72 61 M72 39 L50 61", INK, 10),
    }
    return {f"pad-{name}": drawing for name, drawing in pad.items()} | {
        f"legend-{name}": drawing for name, drawing in legends.items()
    }
