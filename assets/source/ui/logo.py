"""The game's name in fat toy letters, and the lights that go with it."""

from assets.source.svg import INK, circle, document, ellipse, line, mix, outline, place, polygon
from assets.source.ui.brush import (
    WHITE,
    around,
    beam,
    box,
    burst,
    glow,
    inked,
    lit,
    shine,
    tube,
    twinkle,
)
from game.view.palette import CORAL, CREAM, GOLD, LEAF, LILAC, NIGHT, ORANGE, TEAL

STROKE = 40
DEPTH = 11

# Each letter is one stroke about its baseline, and the glint on it.
L = ("M-38 -176 V0 H46", "M-45 -174 V-116")
E = ("M-52 -54 L52 -64 C48 -144 -56 -140 -56 -56 C-56 10 6 18 40 0", "M-50 -96 Q-36 -122 -10 -127")
W = ("M-76 -106 L-42 0 L0 -84 L42 0 L76 -106", "M-82 -107 L-72 -74")
A = (
    "M52 -54 C52 -126 -54 -126 -54 -54 C-54 18 52 18 52 -54 M54 -106 V0",
    "M-50 -88 Q-36 -112 -10 -116",
)
Y = ("M-48 -106 L0 -6 M48 -106 L-4 30 Q-16 60 -46 56", "M-54 -106 L-41 -78")

COUNTERS = {
    E[0]: inked("M-24 -80 Q-18 -100 0 -100 Q16 -100 21 -85 Z", INK)
    + inked("M-30 -31 L62 -40 L62 -28 Q40 -28 30 -21 Q4 -10 -12 -16 Q-24 -20 -30 -31 Z", INK),
    A[0]: ellipse(-1, -52, 27, 27, INK),
}
"""The holes in the letters, which strokes this fat would close."""

LETTERS = (
    (L, TEAL, 214, 300, -7),
    (E, GOLD, 354, 272, -6),
    (E, CORAL, 510, 252, -2),
    (W, LILAC, 682, 246, 1),
    (A, LEAF, 850, 260, 5),
    (Y, ORANGE, 1004, 284, 10),
)


def _wind_up_key() -> str:
    wings = (
        ellipse(-70, y, 25, 31, GOLD, **outline(9)) + circle(-70, y, 9, INK) for y in (-30, 30)
    )
    hub = circle(-66, 0, 13, "#f5a93a", **outline(8))
    return place(tube("M0 0 H-62", "#f5a93a", 13, 9), *wings, hub, x=150, y=212, turn=-7)


def _jump() -> str:
    """A dotted leap over the word, ending in a star."""
    dots = []
    for n in range(13):
        along = n / 13
        x, y = 250 + 760 * along, 96 + 22 * along - 250 * along * (1 - along)
        dots.append(circle(x, y, 6.5 + 4 * along, CREAM, **outline(5)))
    star = polygon(burst(0, 0, 48, 26), GOLD, **outline(9))
    face = ellipse(-10, -2, 3.5, 5, INK) + ellipse(10, -2, 3.5, 5, INK)
    smile = line("M-8 9 Q0 17 8 9", INK, 3.5)
    return (
        glow(1030, 96, 92, GOLD, 0.7)
        + "".join(dots)
        + place(star, face, smile, x=1030, y=96, turn=16)
        + twinkle(1096, 50, 15, WHITE)
        + twinkle(1104, 132, 9, WHITE)
    )


def shade() -> str:
    """Dusk along the bottom of the title screen, so its buttons stand clear of any level."""
    return document(1672, 260, beam(box(0, 0, 1672, 260), 200, 0, NIGHT, 0.8))


def rays() -> str:
    """The sunburst and confetti behind a level's stars."""
    spokes = " ".join(
        "M0 0 L{:.0f} {:.0f} L{:.0f} {:.0f} Z".format(
            *around(0, 0, 520, n / 18 - 0.013), *around(0, 0, 520, n / 18 + 0.013)
        )
        for n in range(18)
    )
    light = glow(0, 0, 500, "#e060d0", 0.9) + lit(spokes, 0, 0, 500, "#ffb0c0", 0.6)
    light += glow(0, 0, 260, "#ffe8a0", 0.9)
    for n in range(26):
        x, y = (-1) ** n * (110 + n * 14), n * 83 % 216 - 108
        paper = line("M-4 0H4", (GOLD, "#ff8fa3", "#7fe3d0")[n % 3], 6, opacity=0.7)
        light += place(paper, x=x, y=y, turn=n * 47)
    return document(1000, 252, place(light, x=500, y=126))


def garland() -> str:
    """Two swags of fairy lights, to hang along the top of a menu."""
    bulbs = []
    for n in range(8):
        along = (n % 4 + 0.5) / 4
        colour = (GOLD, "#ff8fa3", "#7fe3d0")[n % 3]
        bulb = ellipse(0, 13, 7, 10, colour, **outline(3)) + ellipse(-2, 11, 2, 4, WHITE)
        light = place(glow(0, 13, 30, colour, 0.8), bulb, line("M0 0 V3", INK, 7))
        x, y = 20 + 230 * (n // 4 + along), 20 + 112 * along * (1 - along)
        bulbs.append(place(light, x=x, y=y, turn=30 * (0.5 - along)))
    return document(500, 92, line("M20 20 q115 56 230 0 q115 56 230 0", INK, 3), *bulbs)


def logo() -> str:
    def coat(colour: str, width: float, drops: tuple[float, ...]) -> str:
        return "".join(
            place(line(stroke, colour, width), x=x, y=y + drop, turn=turn)
            for (stroke, _), _, x, y, turn in LETTERS
            for drop in drops
        )

    letters = []
    for (stroke, glint), colour, x, y, turn in LETTERS:
        shade = mix(colour, "#5a2a5e", 0.45)
        for paint, width, drop in (
            (INK, STROKE + 18, DEPTH),
            (INK, STROKE + 18, 0),
            (shade, STROKE, DEPTH),
            (shade, STROKE, DEPTH / 2),
            (mix(colour, WHITE, 0.4), STROKE, 0),
            (colour, STROKE - 5, 2.5),
        ):
            letters.append(place(line(stroke, paint, width), x=x, y=y + drop, turn=turn))
        hole = COUNTERS.get(stroke, "")
        letters.append(place(hole, shine(glint, 8, 0.85), x=x, y=y + 2, turn=turn))
    return document(
        1160,
        420,
        _wind_up_key(),
        coat(INK, STROKE + 48, (0, DEPTH + 8)),
        coat(CREAM, STROKE + 36, (0, DEPTH)),
        *letters,
        _jump(),
    )
