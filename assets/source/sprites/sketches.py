"""What the signs' pictures are sketched with: a little robot, ground and pencilled arrows."""

from assets.source.sprites.builds import SCREEN, TEAL
from assets.source.sprites.paint import GOLD, WOOD
from assets.source.svg import INK, circle, ellipse, line, outline, path, place, rect

PENCIL = "#7a5c9e"


def doll(x: float, y: float, leaping: bool = False) -> str:
    """A little robot with its feet at (x, y)."""
    limbs = "M-3 -7L-7 -1M3 -7L8 -4M-5 -12L-11 -17M5 -12L11 -18"
    return place(
        line(limbs if leaping else "M-3 -7V-1M3 -7V-1M-5 -13L-8 -8M5 -13L8 -8", INK, 3),
        rect(-6, -16, 12, 10, TEAL, 3, **outline(2)),
        line("M0 -29V-33", INK, 2),
        circle(0, -34, 2.2, GOLD, **outline(1.4)),
        rect(-9, -30, 18, 14, TEAL, 4, **outline(2)),
        rect(-5, -27, 12, 8, SCREEN, 2.5),
        ellipse(-1.4, -23, 1.3, 2, "#b4fff6"),
        ellipse(3.6, -23, 1.3, 2, "#b4fff6"),
        x=x,
        y=y,
    )


def ground(x: float, y: float, width: float, height: float = 7) -> str:
    return rect(x, y, width, height, WOOD, 2, **outline(2))


def pointer(d: str, x: float, y: float, turn: float) -> str:
    """A pencilled path that ends in an arrowhead at (x, y)."""
    head = path("M-5 -5.5L4 0L-5 5.5Z", PENCIL, **outline(2, PENCIL))
    return line(d, PENCIL, 3) + place(head, x=x, y=y, turn=turn)
