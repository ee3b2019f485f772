"""What stands behind the card of a special level on the map, and shows all round its edge."""

from collections.abc import Iterator

from assets.source.svg import circle, document, outline, place, polygon, rect
from game.view.palette import CORAL, GOLD, TEAL, VIOLET

WIDE, HIGH = 310, 236
"""The card's size."""
MARGIN = 30


def _round_the_card(out: float, across: int, down: int) -> Iterator[tuple[float, float]]:
    """Evenly spaced places, clockwise from the top left, that far outside its edge."""
    x, y = WIDE / 2 + out, HIGH / 2 + out
    yield from ((x * (2 * n / across - 1), -y) for n in range(across))
    yield from ((x, y * (2 * n / down - 1)) for n in range(down))
    yield from ((x * (1 - 2 * n / across), y) for n in range(across))
    yield from ((-x, y * (1 - 2 * n / down)) for n in range(down))


def finale() -> str:
    """A theatre's sign, ringed with bulbs."""
    board = rect(-WIDE / 2 - 22, -HIGH / 2 - 22, WIDE + 44, HIGH + 44, CORAL, 26, **outline(4))
    bulbs = (circle(x, y, 6.5, GOLD, **outline(2)) for x, y in _round_the_card(10, 10, 8))
    return board + "".join(bulbs)


def challenge() -> str:
    """A crackle of electricity."""

    def zigzag(tips: float, notches: float) -> list[tuple[float, float]]:
        places = zip(_round_the_card(tips, 20, 16), _round_the_card(notches, 20, 16), strict=True)
        return [pair[n % 2] for n, pair in enumerate(places)]

    return polygon(zigzag(26, 9), VIOLET, **outline(4)) + polygon(zigzag(14, 0), TEAL)


def documents() -> dict[str, str]:
    wide, high = WIDE + 2 * MARGIN, HIGH + 2 * MARGIN
    return {
        f"{draw.__name__}-surround": document(wide, high, place(draw(), x=wide / 2, y=high / 2))
        for draw in (finale, challenge)
    }
