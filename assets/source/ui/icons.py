"""The menus' icons, each in a box 100 units square, so that no choice needs reading."""

from assets.source.sprites.firefly import firefly
from assets.source.svg import INK, circle, ellipse, group, line, outline, path, place, polygon, rect
from assets.source.ui.badges import head
from assets.source.ui.brush import (
    EDGE,
    RED,
    STEEL,
    WHITE,
    WOOD,
    around,
    burst,
    disc,
    inked,
    shine,
    slab,
    tube,
)
from game.view.palette import CORAL, CREAM, GOLD, LEAF, LILAC, ORANGE, SKY, TEAL, WELL


def _turned(drawing: str, degrees: float) -> str:
    return group(drawing, transform=f"rotate({degrees} 50 50)")


def _arrow(colour: str = CREAM) -> str:
    return inked("M14 38 H48 V17 L88 50 L48 83 V62 H14 Z", colour, 6)


def _gear() -> str:
    teeth = [
        around(50, 50, radius, (tooth + part) / 8)
        for tooth in range(8)
        for radius, part in ((32, -0.29), (43, -0.18), (43, 0.18), (32, 0.29))
    ]
    return polygon(teeth, CREAM, **EDGE) + circle(50, 50, 22, STEEL) + disc(50, 50, 12, LILAC)


def _life_ring() -> str:
    def arc(start: float, end: float) -> str:
        (x, y), (to_x, to_y) = around(50, 50, 30, start), around(50, 50, 30, end)
        return f"M{x} {y} A30 30 0 0 1 {to_x} {to_y}"

    bands = (path(arc(n / 4 + 0.06, n / 4 + 0.19), stroke=RED, stroke_width=19) for n in range(4))
    return (
        circle(50, 50, 30, "none", **outline(29))
        + circle(50, 50, 30, "none", **outline(19, CREAM))
        + "".join(bands)
        + shine("M21 34 Q26 25 35 20", 3.5)
    )


def _star() -> str:
    return (
        polygon(burst(50, 54, 45, 24), GOLD, **outline(6))
        + path("M50 54 L73 86 L50 75 L27 86 Z", "#f5a93a", opacity=0.55)
        + shine("M43 36 L49 23", 3.5)
        + ellipse(41, 52, 3, 4.2, INK)
        + ellipse(59, 52, 3, 4.2, INK)
        + line("M43 62 Q50 69 57 62", INK, 3.2)
    )


def _badge(mark: str, colour: str) -> str:
    return disc(75, 75, 20, colour) + line(mark, WHITE, 7)


def _snail() -> str:
    return (
        line("M77 46 L72 27 M86 46 L90 27", INK, 4.5)
        + circle(72, 26, 5, INK)
        + circle(90, 26, 5, INK)
        + inked("M5 84 Q14 70 40 68 H66 Q65 41 81 41 Q96 41 94 62 Q93 84 72 84 Z", "#c8e69a")
        + disc(39, 48, 29, ORANGE)
        + line("M39 49 q7 -2 5 -8 q-4 -7 -13 -1 q-9 9 0 19 q13 9 24 -4 q5 -8 3 -16", "#b5502f", 4.5)
        + circle(85, 55, 3, INK)
        + line("M78 64 q5 5 10 1", INK, 3)
    )


def _hare() -> str:
    fur, shade = "#f3dcc0", "#d9b48f"
    return (
        line("M4 42 H15 M8 32 H24", CREAM, 4)
        + tube("M62 66 L80 74 L90 72", shade, 6, 4)
        + inked("M72 36 Q50 24 49 9 Q68 8 80 32 Z", shade, 4.5)
        + disc(19, 54, 8, WHITE)
        + inked("M22 62 Q26 42 50 44 Q62 44 72 48 Q76 70 54 73 Q30 76 22 62 Z", fur)
        + inked("M46 60 Q46 76 32 80 L11 88 Q3 86 8 80 L25 71", fur, 4.5)
        + tube("M61 68 L70 82 L80 84", fur, 6, 4)
        + inked("M69 43 Q42 38 34 22 Q56 16 75 35 Z", fur, 4.5)
        + path("M64 36 Q50 33 44 26 Q56 26 66 34 Z", "#ff9db4")
        + inked("M62 46 Q64 31 78 32 Q90 34 95 48 Q94 59 78 59 Q63 59 62 46 Z", fur, 4.5)
        + ellipse(81, 43, 2.8, 3.6, INK)
        + circle(94, 48, 3.4, CORAL)
        + line("M81 52 q4 3 8 0", INK, 2.6)
    )


def _bin() -> str:
    return inked("M22 32 H78 L73 84 Q72 91 65 91 H35 Q28 91 27 84 Z", CREAM) + line(
        "M38 47 L40 78 M50 47 V78 M62 47 L60 78", INK, 4.5
    )


def _pad() -> str:
    body = "M28 27 H72 Q88 27 92 48 L95 67 Q95 79 84 78 Q77 77 69 64 H31 Q23 77 16 78 Q5 79 5 67"
    return (
        inked(body + " L8 48 Q12 27 28 27 Z", CREAM)
        + line("M20 46 H38 M29 37 V55", INK, 6)
        + circle(65, 50, 5, LEAF)
        + circle(77, 42, 5, CORAL)
    )


def _keyboard() -> str:
    keys = (rect(15 + 15 * n, y, 10, 9, INK, 2.5) for n in range(5) for y in (33, 46))
    return slab(6, 24, 88, 52, CREAM, 10) + "".join(keys) + rect(26, 59, 48, 8, INK, 3)


def drawings() -> dict[str, str]:
    ghost = "M17 86 V46 Q17 10 50 10 Q83 10 83 46 V86 L72 77 L61 88 L50 77 L39 88 L28 77 Z"
    heart = "M50 68 Q27 53 31 39 Q38 27 50 39 Q62 27 69 39 Q73 53 50 68 Z"
    pointer = inked("M20 22 H80 Q90 22 84 32 L57 76 Q50 86 43 76 L16 32 Q10 22 20 22 Z", GOLD, 8)
    pointer += shine("M30 34 H52", 6)
    corner = tube("M15 38 V15 H38", CREAM, 10)
    return {
        "play": inked("M27 19 Q27 9 36 14 L85 44 Q93 50 85 56 L36 86 Q27 91 27 81 Z", CREAM, 6)
        + shine("M37 27 V46", 5, 1),
        "pause": slab(20, 14, 23, 72, CREAM, 8) + slab(57, 14, 23, 72, CREAM, 8),
        "restart": line("M32 30 A30 30 0 1 1 22 62", INK, 25)
        + inked("M14 14 L48 44 L9 50 Z", CREAM, 10)
        + line("M32 30 A30 30 0 1 1 22 62", CREAM, 15)
        + path("M14 14 L48 44 L9 50 Z", CREAM),
        "map": slab(66, 14, 13, 26, WOOD, 2)
        + slab(19, 44, 62, 45, CREAM, 4)
        + inked("M50 10 L94 51 H6 Z", RED)
        + inked("M29 89 V70 Q29 62 37 62 Q45 62 45 70 V89 Z", SKY, 4)
        + rect(55, 61, 17, 16, GOLD, 2, **outline(4))
        + circle(50, 35, 6.5, GOLD, **outline(4)),
        "story": inked("M5 26 H95 V84 H58 Q50 91 42 84 H5 Z", RED)
        + inked("M50 26 Q32 11 12 18 V75 Q32 68 50 81 Q68 68 88 75 V18 Q68 11 50 26 Z", CREAM)
        + line("M50 26 V81", INK, 4)
        + inked("M35 31 C14 32 15 62 33 62 Q39 62 42 56 Q27 52 35 31 Z", GOLD, 3.5)
        + polygon(burst(69, 46, 13, 6), SKY, **outline(3.5)),
        "options": _gear(),
        "help": _life_ring(),
        "lab": inked("M39 14 H61 V38 L85 77 Q90 90 76 90 H24 Q10 90 15 77 L39 38 Z", CREAM)
        + path("M30 58 H70 L82 78 Q85 87 76 87 H24 Q15 87 18 78 Z", TEAL)
        + slab(33, 8, 34, 11, STEEL, 5)
        + circle(42, 74, 5, WHITE)
        + circle(59, 68, 3.5, WHITE)
        + circle(52, 45, 3.5, TEAL),
        "quit": slab(20, 9, 56, 80, WELL, 5)
        + inked("M20 10 L54 20 V94 L20 88 Z", WOOD)
        + circle(45, 57, 3.5, INK)
        + inked("M60 44 H75 V33 L96 52 L75 71 V60 H60 Z", CREAM),
        "back": _turned(_arrow(), 180),
        "next": _arrow(),
        "left": _turned(_arrow(), 180),
        "right": _arrow(),
        "up": _turned(_arrow(), -90),
        "down": _turned(_arrow(), 90),
        "jump": tube("M14 78 Q26 -2 72 46", GOLD, 10)
        + inked("M87 32 L88 68 L54 62 Z", GOLD)
        + line("M64 39 L74 49", GOLD, 10)
        + tube("M10 90 H30 M66 90 H90", CREAM, 5, 4),
        "grab": tube("M12 90 Q20 62 48 50", STEEL, 6, 4)
        + circle(64, 35, 21, "none", **outline(19))
        + circle(64, 35, 21, "none", **outline(10, GOLD))
        + disc(45, 53, 12, TEAL),
        "tick": tube("M18 54 L40 76 L83 26", LEAF, 16),
        "cross": tube("M24 24 L76 76 M76 24 L24 76", CORAL, 16),
        "plus": tube("M50 18 V82 M18 50 H82", CREAM, 16),
        "erase": slab(38, 9, 24, 16, STEEL) + _bin() + slab(14, 20, 72, 14, STEEL),
        "restore": place(_bin(), x=10, y=22, scale=0.8)
        + inked("M41 56 V31 H25 L50 5 L75 31 H59 V56 Z", GOLD),
        "lock": tube("M33 48 V33 Q33 15 50 15 Q67 15 67 33 V48", STEEL, 8)
        + slab(19, 43, 62, 46, "#a79ddb", 10)
        + circle(50, 61, 7, INK)
        + line("M50 62 V76", INK, 6),
        "join": place(head(2), scale=0.84) + _badge("M75 65 V85 M65 75 H85", LEAF),
        "leave": place(head(2), scale=0.84) + _badge("M65 75 H85", CORAL),
        "timer": slab(40, 6, 20, 11, CORAL, 4)
        + line("M50 17 V24 M76 29 L82 23", INK, 8)
        + disc(50, 57, 35, SKY)
        + circle(50, 57, 26, CREAM)
        + line("M50 39 V57 L62 65", INK, 5.5),
        "gem": path("M27 18 H73 L92 41 L50 90 L8 41 Z", "#4fe3d0")
        + path("M27 18 H73 L64 41 H36 Z", "#d9fffa")
        + path("M64 41 H92 L50 90 Z", "#22b3aa")
        + path("M8 41 H36 L50 90 Z", "#86f2e2")
        + inked("M27 18 H73 L92 41 L50 90 L8 41 Z", "none", 6),
        "star": _star(),
        "star-empty": polygon(burst(50, 54, 43, 23), "#211c47", **outline(6, "#7a70c0")),
        "flag": inked("M26 16 Q42 6 56 16 T88 16 V54 Q72 64 56 54 T26 54 Z", CORAL)
        + polygon(burst(56, 36, 13, 6), CREAM)
        + tube("M23 12 V90", WOOD, 6, 4.5),
        "checkpoint": tube("M19 34 H9 M81 34 H91 M22 15 l-8 -6 M78 15 l8 -6", GOLD, 3.5, 3)
        + tube("M50 62 V84", STEEL, 4, 4)
        + inked("M28 93 Q30 80 50 80 T72 93 Z", SKY, 4.5)
        + rect(40, 52, 20, 15, WOOD, 4, **outline(4.5))
        + inked("M40 55 Q39 49 34 43 A21 21 0 1 1 66 43 Q61 49 60 55 Z", "#ffe98a", 4.5)
        + ellipse(43, 28, 2.4, 3.4, INK)
        + ellipse(57, 28, 2.4, 3.4, INK)
        + line("M45 37 q5 5 10 0", INK, 2.6),
        "warning": inked("M43 14 Q50 4 57 14 L92 77 Q96 88 84 88 H16 Q4 88 8 77 Z", GOLD)
        + line("M50 35 V57", INK, 9)
        + circle(50, 73, 5.5, INK),
        "save": slab(12, 12, 76, 76, SKY, 10)
        + rect(29, 12, 40, 25, STEEL, 3, **outline(4))
        + rect(26, 52, 48, 36, CREAM, 3, **outline(4))
        + line("M58 20 V29 M37 65 H63 M37 76 H56", INK, 4),
        "ghost": inked(ghost, "#e6f4ff")
        + ellipse(39, 44, 5, 7.5, INK)
        + ellipse(63, 44, 5, 7.5, INK)
        + line("M44 59 Q51 66 58 59", INK, 4),
        "firefly": place(firefly(0.1), x=50, y=58, scale=1.15),
        "tow": circle(38, 66, 30, "#bfeaff", **outline(4))
        + place(head(1), x=15, y=41, scale=0.46)
        + line("M55 41 L66 28", INK, 3.5)
        + place(firefly(0.1), x=70, y=29, scale=0.64),
        "skip": inked("M9 22 L43 50 L9 78 Z", CREAM)
        + inked("M41 22 L75 50 L41 78 Z", CREAM)
        + slab(76, 21, 15, 58, CREAM, 5),
        "shield": inked("M50 8 Q68 19 87 19 Q90 72 50 93 Q10 72 13 19 Q32 19 50 8 Z", SKY)
        + path("M50 12 Q68 22 84 22 Q86 70 50 89 Z", "#3b93cf")
        + inked(heart, CREAM, 4),
        "snail": _snail(),
        "hare": _hare(),
        "music": tube("M37 72 V24 L81 14 V63", CREAM, 6)
        + inked("M37 21 L81 11 V28 L37 38 Z", CREAM)
        + ellipse(27, 75, 16, 13, CORAL, **EDGE)
        + ellipse(71, 66, 16, 13, CORAL, **EDGE),
        "effects": inked("M9 37 H27 L51 16 V84 L27 63 H9 Z", CREAM)
        + tube("M64 38 Q72 50 64 62 M77 25 Q95 50 77 75", GOLD, 5, 4),
        "rumble": group(place(_pad(), x=11, y=12, scale=0.78), transform="rotate(-10 50 50)")
        + tube("M18 21 l9 -9 l9 7 l9 -9 l9 7 M48 88 l9 -7 l9 7 l9 -9 l9 5", GOLD, 3.5, 3),
        "stick": ellipse(50, 74, 38, 17, LILAC, **EDGE)
        + ellipse(50, 72, 17, 7, INK)
        + tube("M50 70 L57 36", STEEL, 9)
        + disc(59, 28, 19, CORAL)
        + shine("M50 24 Q52 18 58 17"),
        "fullscreen": "".join(_turned(corner, 90 * n) for n in range(4))
        + slab(36, 36, 28, 28, SKY),
        "calm": inked("M52 10 A40 40 0 1 0 90 60 A31 31 0 0 1 52 10 Z", GOLD)
        + line("M23 55 q6 6 12 0 M38 71 q7 5 13 -1", INK, 3.5)
        + polygon(burst(76, 27, 15, 6, 4), CREAM, **outline(3.5)),
        "counts": slab(11, 56, 22, 32, TEAL, 4)
        + slab(39, 36, 22, 52, GOLD, 4)
        + slab(67, 14, 22, 74, CORAL, 4),
        "keyboard": _keyboard(),
        "pad": _pad(),
        "folder": inked("M9 24 Q9 17 16 17 H38 L47 27 H83 Q89 27 89 34 V80 H9 Z", "#e09a3c")
        + inked("M18 42 H95 L87 84 H9 Z", GOLD),
        "pointer": pointer,
        "pointer-right": _turned(pointer, -90),
    }
