"""The globe that leads to the languages, and a flag for each, in boxes 100 units square."""

from assets.source.svg import INK, circle, ellipse, line, outline, path, polygon, rect
from assets.source.ui.brush import EDGE, STEEL, disc, shine, slab
from game.view.palette import CREAM, LEAF, SKY

RED, WHITE, BLUE, NAVY = "#e5484d", "#fffaf0", "#3b7ddd", "#2c4a9e"
YELLOW, GREEN, BLACK = "#ffd23f", "#2fa35c", "#2b2536"
LEFT, TOP, WIDTH, HEIGHT = 7, 20, 86, 60


def _globe(x: float, y: float, r: float) -> str:
    """Meridians on it, as on the sign for languages everywhere."""
    pen, chord = r / 11, r * 0.88
    across = " ".join(f"M{x - chord:g} {y + side * r * 0.36:g} h{2 * chord:g}" for side in (-1, 1))
    return (
        disc(x, y, r, SKY)
        + ellipse(x, y, r * 0.44, r * 0.95, LEAF, **outline(pen, CREAM))
        + line(f"{across} M{x} {y - r * 0.95:g} v{r * 1.9:g}", CREAM, pen)
        + circle(x, y, r, "none", **EDGE)
    )


def _rows(*colours: str) -> str:
    tops = (HEIGHT * n / len(colours) for n in range(len(colours)))
    return "".join(
        rect(LEFT, TOP + top, WIDTH, HEIGHT - top, colour)
        for top, colour in zip(tops, colours, strict=True)
    )


def _columns(*colours: str) -> str:
    lefts = (WIDTH * n / len(colours) for n in range(len(colours)))
    return "".join(
        rect(LEFT + left, TOP, WIDTH - left, HEIGHT, colour)
        for left, colour in zip(lefts, colours, strict=True)
    )


def _cross(x: float, y: float, width: float, height: float, arm: float, colour: str) -> str:
    upright = rect(x + (width - arm) / 2, y, arm, height, colour)
    return upright + rect(x, y + (height - arm) / 2, width, arm, colour)


def _flags() -> dict[str, str]:
    saltire, whole, stripe = "M10 23 L90 77 M90 23 L10 77", (LEFT, TOP, WIDTH, HEIGHT), HEIGHT / 9
    return {
        "en": _rows(NAVY)
        + line(saltire, WHITE, 9)
        + line(saltire, RED, 3.5)
        + _cross(*whole, 19, WHITE)
        + _cross(*whole, 11, RED),
        "de": _rows(BLACK, RED, YELLOW),
        "es": _rows(RED, YELLOW, YELLOW, RED),
        "fr": _columns(NAVY, WHITE, RED),
        "it": _columns(GREEN, WHITE, RED),
        "nl": _rows(RED, WHITE, NAVY),
        "pl": _rows(WHITE, RED),
        "pt": _rows(GREEN)
        + polygon([(15, 50), (50, 27), (85, 50), (50, 73)], YELLOW)
        + circle(50, 50, 13, NAVY)
        + line("M39 47 Q51 45 61 54", WHITE, 3),
        "el": _rows(*[BLUE, WHITE] * 4, BLUE)
        + rect(LEFT, TOP, 5 * stripe, 5 * stripe, BLUE)
        + _cross(LEFT, TOP, 5 * stripe, 5 * stripe, stripe, WHITE),
        "ru": _rows(WHITE, NAVY, RED),
        "uk": _rows(BLUE, YELLOW),
    }


def drawings() -> dict[str, str]:
    frame = rect(LEFT - 1, TOP - 1, WIDTH + 2, HEIGHT + 2, "none", 6, **outline(6, INK))
    return {
        "globe": _globe(50, 50, 42) + shine("M21 30 Q26 22 33 18", 3),
        "computer": path("M40 68 H60 L66 88 H34 Z", STEEL, **EDGE)
        + slab(8, 12, 84, 60, CREAM, 9)
        + _globe(50, 42, 20),
        **{f"language-{code}": flag + frame for code, flag in _flags().items()},
    }
