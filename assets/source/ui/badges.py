"""Portraits and prizes, each in a box 100 units square: told apart by shape before colour."""

from assets.source.sprites.paint import star_shape
from assets.source.svg import INK, circle, ellipse, line, mix, outline, path, place, polygon, rect
from assets.source.ui.brush import (
    RED,
    STEEL,
    WHITE,
    WOOD,
    around,
    box,
    burst,
    disc,
    glow,
    inked,
    shine,
    slab,
    tube,
    twinkle,
)
from game.view.palette import CORAL, CREAM, GOLD, LEAF, LILAC, ORANGE, PLAYERS, SKY

FINE = outline(4)
BLUSH = "#ff8f9a"


def _skull(player: int) -> tuple[str, str, str]:
    """What stands on a robot's head, the head itself, and the shine on it."""
    tin = PLAYERS[player - 1]
    if player == 1:
        aerial = line("M50 30 V16", INK, 5) + circle(50, 12, 7.5, GOLD, **FINE)
        return aerial, rect(14, 28, 72, 62, tin, 16, **outline(5)), "M27 36 H46"
    if player == 2:
        aerials = line("M36 30 L27 16 M64 30 L73 16", INK, 5)
        aerials += "".join(circle(x, 13, 6.5, "#ff8fb8", **FINE) for x in (25, 75))
        return aerials, ellipse(50, 59, 38, 33, tin, **outline(5)), "M31 38 Q39 33 49 33"
    if player == 3:
        shape = "M40 25Q50 14 60 25Q84 50 93 76Q97 91 81 91H19Q3 91 7 76Q16 50 40 25Z"
        star = place(path(star_shape(11, 5.5), GOLD, **outline(3.5)), x=50, y=14)
        return "", path(shape, tin, **outline(5)) + star, "M35 39 L43 31"
    ear = ellipse(0, 0, 8.5, 16, tin, **FINE) + ellipse(0, 0, 3, 9, SKY)
    ears = place(ear, x=35, y=19, turn=-12) + place(ear, x=65, y=19, turn=12)
    return ears, path("M27 30H73L92 60L73 91H27L8 60Z", tin, **outline(5)), "M31 37 H46"


def head(player: int) -> str:
    """A robot's head: square, round, a triangle, or six-sided with ears."""
    aerials, skull, gleam = _skull(player)
    bolts = {1: GOLD, 2: CREAM}.get(player)
    return (
        aerials
        + (rect(5, 49, 90, 22, bolts, 7, **FINE) if bolts else "")
        + skull
        + rect(
            24, 44 + 2 * (player > 2), 52, 35, "#1c2547", 13 if player == 1 else 17, **outline(3)
        )
        + shine(gleam, 3.5)
        + "".join(ellipse(x, 67, 4, 2.6, BLUSH, opacity=0.7) for x in (33, 67))
        + ellipse(39, 57, 4.5, 6.5, "#b5fbff")
        + ellipse(61, 57, 4.5, 6.5, "#b5fbff")
        + line("M43 69 Q50 75 57 69", "#b5fbff", 3)
    )


def window_icon() -> str:
    return (
        rect(2, 2, 96, 96, "#3d3679", 22)
        + glow(50, 46, 48, "#ffcf80", 0.9)
        + place(head(1), x=6, y=4, scale=0.88)
    )


def _medal(corners: list[tuple[float, float]], metal: str, ribbon: str, mark: str) -> str:
    dark = mix(metal, "#7a3320", 0.38)
    return (
        inked("M20 5 H41 L60 42 H39 Z", mix(ribbon, INK, 0.25), 4)
        + inked("M80 5 H59 L40 42 H61 Z", ribbon, 4)
        + polygon(corners, metal, **FINE)
        + circle(50, 61, 20, dark)
        + circle(50, 62, 18, mix(metal, dark, 0.35))
        + path(mark, mix(metal, WHITE, 0.65), **outline(2, dark))
        + shine("M28 53 Q31 44 39 39", 3, 0.85)
    )


def _medals() -> dict[str, str]:
    ring = [around(50, 61, 29, n / 40) for n in range(40)]
    hexagon = [around(50, 61, 34, n / 6) for n in range(6)]
    star = "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in burst(50, 63, 16, 7.5)) + " Z"
    crown = "M37 72 L35 53 L44 60 L50 49 L56 60 L65 53 L63 72 Z"
    hollow = outline(4, "#7a70c0")
    return {
        "medal-bronze": _medal(ring, "#d98a52", LEAF, "M50 50 L60 62 L50 74 L40 62 Z"),
        "medal-silver": _medal(hexagon, "#d5dcf0", SKY, star),
        "medal-gold": _medal(burst(50, 61, 37, 28, 12), GOLD, RED, crown) + twinkle(80, 36, 11),
        "medal-empty": path("M24 7 H76 L58 40 H42 Z", "#211c47", **hollow)
        + circle(50, 61, 28, "#211c47", **hollow),
    }


def _eyes(y: float, apart: float) -> str:
    return "".join(
        ellipse(x, y, 3.8, 4.8, INK) + circle(x - 1, y - 1.8, 1.4, WHITE)
        for x in (50 - apart, 50 + apart)
    )


def _bear() -> str:
    fur, muzzle = "#c98a55", "#f7dcb0"
    return (
        "".join(circle(x, 23, 15, fur, **FINE) + circle(x, 23, 7.5, muzzle) for x in (22, 78))
        + ellipse(50, 51, 38, 35, fur, **FINE)
        + shine("M29 30 Q36 23 46 22", 3, 0.45)
        + ellipse(50, 62, 17, 14, muzzle)
        + _eyes(46, 16)
        + "".join(ellipse(x, 59, 6, 4, BLUSH, opacity=0.7) for x in (24, 76))
        + ellipse(50, 56, 6.5, 4.5, INK)
        + line("M50 58 V64 M42 65 Q46 70 50 64 Q54 70 58 65", INK, 2.5)
        + inked("M50 86 L30 77 V96 Z M50 86 L70 77 V96 Z", RED, 3.5)
        + circle(50, 86, 5.5, CORAL, **outline(3.5))
    )


def _duck() -> str:
    body = "M7 47 Q20 60 42 53 H72 Q89 60 87 74 Q84 92 50 92 Q8 92 7 47 Z"
    return (
        inked(body, GOLD, 4)
        + inked("M77 31 Q88 35 96 32 Q96 47 76 46 Z", ORANGE, 4)
        + circle(58, 33, 24, GOLD, **FINE)
        + path("M40 56 L50 48 L72 55 L60 66 Z", GOLD)
        + inked("M27 66 Q42 69 55 65 Q58 82 42 81 Q30 80 27 66 Z", "#f5a93a", 3.5)
        + shine("M42 27 Q45 18 54 15", 3)
        + ellipse(67, 29, 3.8, 4.8, INK)
        + circle(66, 27.2, 1.4, WHITE)
        + ellipse(61, 41, 6, 4, BLUSH, opacity=0.8)
    )


def _rocket() -> str:
    ship = (
        inked("M-11 28 Q-14 44 0 56 Q14 44 11 28 Z", ORANGE, 4)
        + path("M-5 30 Q-6 39 0 46 Q6 39 5 30 Z", GOLD)
        + inked("M-17 2 Q-35 14 -31 38 L-13 25 H13 L31 38 Q35 14 17 2 Z", RED, 4)
        + path("M0 -54 Q33 -24 15 30 H-15 Q-33 -24 0 -54 Z", CREAM)
        + path("M0 -54 Q33 -24 15 30 H6 Q22 -20 0 -54 Z", "#e5d0c4")
        + path("M0 -54 Q13 -42 18 -27 H-18 Q-13 -42 0 -54 Z", RED)
        + inked("M0 -54 Q33 -24 15 30 H-15 Q-33 -24 0 -54 Z", "none", 4)
        + circle(0, -7, 11, SKY, **FINE)
        + shine("M-5 -8 Q-4 -12 0 -13", 2.5)
        + tube("M0 16 V34", RED, 3, 3)
    )
    return place(ship, x=50, y=49, turn=40, scale=0.98)


def _pips(count: int, colour: str) -> str:
    return "".join(
        circle(50 + 22 * n - 11 * (count - 1), 87, 7.5, colour, **outline(4)) for n in range(count)
    )


def _feels() -> dict[str, str]:
    """The offered feels are a hill, a fell and a mountain, with one, two and three dots."""
    peaks = "M7 72 L23 29 L33 50 L50 5 L68 49 L78 24 L94 72 Z"
    marks = " ".join(f"M{x} -17 v{16 if x % 2 else 9}" for x in (-33, -22, -11, 0, 11, 22, 33))
    knobs = ((32, 38, CORAL), (50, 64, GOLD), (68, 46, SKY))
    return {
        "feel-gentle": disc(70, 32, 15, GOLD)
        + line("M64 35 q6 6 12 0", INK, 2.8)
        + "".join(circle(x, 28, 2, INK) for x in (65, 75))
        + inked("M6 72 Q20 52 44 52 Q72 52 94 72 Z", LEAF, 4.5)
        + shine("M24 63 Q32 58 42 58", 3)
        + _pips(1, LEAF),
        "feel-standard": inked("M44 72 L68 42 Q72 38 76 43 L95 72 Z", "#d9803a", 4.5)
        + inked("M5 72 L33 30 Q39 23 45 30 L74 72 Z", ORANGE, 4.5)
        + shine("M24 54 L36 36", 3)
        + _pips(2, ORANGE),
        "feel-sharp": path(peaks, RED)
        + path("M39 33 L50 5 L62 34 L55 29 L50 37 L45 29 Z", WHITE)
        + path("M17 46 L23 29 L30 44 L24 41 Z M71 41 L78 24 L84 42 L78 38 Z", WHITE)
        + inked(peaks, "none", 4.5)
        + _pips(3, RED),
        "feel-literal": place(
            rect(-46, -17, 92, 34, WOOD, 5, **outline(4.5)),
            line(marks, INK, 3),
            x=50,
            y=50,
            turn=-40,
        ),
        "feel-custom": rect(12, 12, 76, 76, CREAM, 16, **outline(4.5))
        + "".join(
            line(f"M26 {y} H74", INK, 4) + circle(x, y, 7, colour, **outline(3.5))
            for y, x, colour in knobs
        ),
    }


def _rooms() -> dict[str, str]:
    def block(x: float, y: float, colour: str, mark: str) -> str:
        face = rect(0, 0, 40, 40, colour, 6, **FINE) + rect(8, 8, 24, 24, CREAM, 4)
        return place(face, mark, x=x, y=y)

    return {
        "room-playroom": block(8, 51, CORAL, circle(20, 20, 8, CORAL))
        + block(52, 51, SKY, path("M20 11 L29 28 H11 Z", SKY))
        + block(30, 10, GOLD, polygon(burst(20, 21, 11, 5), ORANGE)),
        "room-kitchen": tube("M72 44 Q94 40 90 58 Q87 70 72 72", CREAM, 5, 4)
        + inked("M26 74 Q12 66 5 38 H15 Q20 52 30 52 Z", CREAM, 4)
        + circle(50, 19, 6, GOLD, **FINE)
        + inked("M33 36 Q50 12 67 36 Z", CREAM, 4)
        + inked("M32 35 H68 Q90 62 70 86 H30 Q10 62 32 35 Z", CORAL, 4)
        + "".join(
            circle(x, y, 4.5, CREAM) for x, y in ((38, 52), (60, 50), (49, 66), (67, 70), (33, 72))
        ),
        "room-bathroom": "".join(
            disc(x, y, r, CREAM) for x, y, r in ((30, 42, 13), (66, 42, 12), (48, 35, 16))
        )
        + disc(74, 16, 7, SKY)
        + tube("M28 78 l-5 10 M72 78 l5 10", GOLD, 5, 4)
        + inked("M12 52 H88 Q88 82 62 82 H38 Q12 82 12 52 Z", SKY, 4)
        + slab(6, 45, 88, 12, CREAM),
        "room-cellar": tube("M36 26 Q36 7 50 7 Q64 7 64 26", CREAM, 3, 3)
        + inked("M32 34 Q18 58 32 80 H68 Q82 58 68 34 Z", GOLD, 4)
        + inked("M50 44 Q64 64 56 72 H44 Q36 64 50 44 Z", CREAM, 3)
        + slab(28, 23, 44, 13, CORAL)
        + slab(24, 78, 52, 14, CORAL),
        "room-greenhouse": tube("M50 62 V34", LEAF, 4, 3.5)
        + inked("M50 46 Q18 52 13 20 Q46 14 50 46 Z", LEAF, 4)
        + inked("M50 38 Q52 4 88 9 Q86 42 50 38 Z", "#9bdc7c", 4)
        + inked("M28 66 H72 L66 94 H34 Z", "#e07e52", 4)
        + rect(23, 57, 54, 14, "#f09a68", 4, **FINE),
        "room-attic": inked("M9 50 Q9 18 34 18 H66 Q91 18 91 50 Z", LILAC, 4)
        + rect(9, 50, 82, 36, mix(LILAC, INK, 0.25), 4, **FINE)
        + inked(box(22, 20, 10, 66) + box(68, 20, 10, 66), WOOD, 3.5)
        + rect(41, 42, 18, 22, GOLD, 5, **outline(3.5))
        + circle(50, 53, 3, INK),
        "room-own": place(
            rect(-6, -20, 12, 66, WOOD, 5, **FINE),
            rect(-26, -40, 52, 26, STEEL, 6, **FINE),
            shine("M-17 -32 H4", 3.5),
            x=48,
            y=54,
            turn=35,
        ),
    }


def drawings() -> dict[str, str]:
    portraits = {
        **{f"player-{n}": head(n) for n in range(1, len(PLAYERS) + 1)},
        "carry": place(head(1), x=19, y=42, scale=0.62) + place(head(2), x=22, y=-1, scale=0.56),
        "profile-1": _bear(),
        "profile-2": _duck(),
        "profile-3": _rocket(),
    }
    return portraits | _medals() | _feels() | _rooms()
