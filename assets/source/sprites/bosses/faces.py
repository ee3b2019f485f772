"""The features that every boss's face is put together from, and what several hold or wear."""

from assets.source.sprites.paint import PINK, SKY, WHITE, gleam, heart_shape, lit, oval, polar, wire
from assets.source.story.faces import THROAT
from assets.source.svg import INK, circle, ellipse, line, outline, path, place, rect

BEAD = 20
"""The radius of the discs that a limb is a row of."""
_WHITE = lit(oval(0, 0, 24, 28), WHITE, -60, 90, 3.5)
_PUPIL = ellipse(0, 0, 12.5, 15, INK) + circle(4, -6, 4.8, WHITE) + circle(-4, 6, 2.2, WHITE)


def bead(colour: str) -> str:
    return circle(0, 0, BEAD, colour)


def glove(colour: str = WHITE) -> str:
    """An open hand, fingers up."""
    fingers = "M-11 -4L-17 -24M0 -6V-29M11 -4L16 -24M12 6L28 -3"
    return "".join([
        line(fingers, INK, 20),
        circle(0, 2, 23, INK),
        line(fingers, colour, 12.5),
        lit(oval(0, 2, 19, 19), colour, -60, 34, 0),
    ])  # fmt: skip


def stare(x: float, y: float, apart: float, size: float = 1) -> str:
    """A pair of open eyes, for a picture that does not move."""
    one = _WHITE + place(_PUPIL, x=4)
    return "".join(place(one, x=x + side * apart, y=y, scale=size) for side in (-1, 1))


def _open(shape: str, tongue: float, wide: float, teeth: str = "") -> str:
    inside = ellipse(0, tongue, wide, wide * 0.5, PINK) + (path(teeth, WHITE) if teeth else "")
    return path(shape, THROAT) + inside + path(shape, **outline(4))


def mouths() -> dict[str, str]:
    """Each hangs from the origin."""
    cheeks = "M-24 -8Q-12 8 -24 26M24 -8Q12 8 24 26"
    return {
        "smile": line("M-34 0Q0 34 34 0M-39 3l9 -7M39 3l-9 -7", INK, 4.5),
        "grin": _open("M-40 -4Q0 8 40 -4Q34 36 0 36Q-34 36 -40 -4Z", 26, 17,
                      "M-37 -2Q0 8 37 -2L34 8Q0 17 -34 8Z"),
        "laugh": _open("M-46 -8Q0 4 46 -8Q44 54 0 54Q-44 54 -46 -8Z", 40, 24,
                       "M-30 -4Q0 3 30 -4L28 7Q0 13 -28 7Z"),
        "frown": line("M-28 20Q0 -4 28 20", INK, 5),
        "wobble": line("M-34 14q8.5 -12 17 0t17 0t17 0t17 0", INK, 4.5),
        "snore": ellipse(0, 14, 9, 11, THROAT, **outline(4)),
        "oh": _open(oval(0, 18, 18, 22), 31, 11),
        "yawn": _open(oval(0, 22, 27, 31), 42, 17),
        "puffed": line(cheeks, INK, 4) + ellipse(0, 10, 8, 6, THROAT, **outline(4)),
        "grit": rect(-34, 0, 68, 26, WHITE, 12, **outline(4))
        + line("M-32 13H32M-15 1V25M2 1V25M18 1V25", INK, 2.4),
        "tongue": lit("M2 14V28C2 46 28 44 28 26V6Z", PINK, 0, 60, 3.5)
        + line("M15 16V28", THROAT, 2.4) + line("M-32 4Q0 26 34 2", INK, 4.5),
    }  # fmt: skip


def parts() -> dict[str, str]:
    turns = (polar(1 + 17 * n / 40, n * 20) for n in range(41))
    spiral = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in turns)
    drop = "M0 -17C5 -7 11 -2 11 5A11 11 0 0 1 -11 5C-11 -2 -5 -7 0 -17Z"
    return {
        "white": _WHITE,
        "pupil": _PUPIL,
        "lid": path("M-24 -3A24.2 28 0 0 1 24 -3Z", WHITE, **outline(3.5)),
        "shut": line("M-21 2Q0 22 21 2M-17 8l-6 6", INK, 5),
        "happy": line("M-21 9Q0 -22 21 9", INK, 5.5),
        "squeezed": line("M-18 -13L16 1L-18 14", INK, 5.5),
        "spiral": line(spiral, INK, 3.4),
        "brow": wire("M-18 2Q0 -6 18 1", "#94604e", 6, 2.6),
        "drop": lit(drop, "#9fe0ff", -17, 24, 2.8) + gleam("M-5 3Q-5 8 -1 10", 2.6, 1),
        "snore": wire("M-11 -12H11L-11 12H11", "#e6e0ff", 5, 2.6),
        "heart": lit(heart_shape(20), "#ff6f9f", -20, 30, 3) + gleam("M-14 -7Q-12 -13 -7 -12", 3),
        "bead": bead(INK),
        "glove": glove(),
        "plaster": rect(-26, -10, 52, 20, "#ffd9a8", 9, **outline(3))
        + rect(-9, -7, 18, 14, WHITE, 3) + circle(0, 0, 3, SKY),
        **{f"mouth-{name}": svg for name, svg in mouths().items()},
    }  # fmt: skip
