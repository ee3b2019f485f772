"""Parts of the house that several rooms share."""

from random import Random

from assets.source.rooms.model import Drawing, Part
from assets.source.rooms.pen import (
    BRASS,
    BRIGHTS,
    CREAM,
    DARK,
    FLAME,
    PINK,
    WARM,
    WOOD,
    bar,
    both,
    box,
    darker,
    each,
    fade,
    glow,
    lit,
    marks,
    paler,
    polar,
    put,
)
from assets.source.svg import circle, group, line, path, polygon, rect


def floor(colour: str) -> Drawing:
    """The floor at the foot of the wall, sinking into the dark so that a pit looks like one."""
    boards = each((972, 1000, 1036, 1082), lambda y: bar(y, 1120, 3, darker(colour, 0.5)))
    dusk = fade(box(-560, 860, 1120, 260), 860, 1120, (0, "#120c28", 0), (1, "#120c28", 1))
    return [bar(950, 1120, 170, colour), marks(boards), bar(914, 1120, 40, CREAM), lit(dusk)]


def wash(colour: str, strength: float) -> Part:
    """Light that gathers towards the foot of the wall."""
    return lit(fade(box(-560, 0, 1120, 1120), 100, 800, (0, colour, 0), (1, colour, strength)))


def ledge(y: float, width: float, colour: str) -> Drawing:
    """A board on curled brackets, too dim and too soft to be taken for a real shelf."""
    x = width / 2 - 50
    return [
        both(path(f"M{x} {y + 12}h22v62q-4 -34 -50 -50v-12Z", darker(colour))),
        bar(y, width, 18, colour, 6),
    ]


def carcass() -> Drawing:
    """The boards and sides of a case of three shelves, 420 by 600."""
    return [each((0, 200, 400), lambda y: bar(y, 400, 24, WOOD)), both(rect(184, 0, 26, 600, WOOD))]


def picture(width: float, height: float, frame: str, ground: str, subject: Drawing) -> Drawing:
    """A picture hung from a nail; its frame starts 50 down."""
    return [
        line(f"M{-width / 4} 54L0 10L{width / 4} 54", CREAM, 3) + circle(0, 9, 6, BRASS),
        bar(50, width, height, frame, 8),
        marks(bar(66, width - 32, height - 32, darker(frame, 0.4), 3)),
        marks(bar(70, width - 40, height - 40, ground, 2)),
        *subject,
    ]


def dial(x: float, y: float, r: float, rim: str) -> Drawing:
    """A clock face at a little before midnight."""
    hours = each(range(0, 360, 30), lambda a: circle(*polar(x, y, r * 0.66, a), r * 0.04, DARK))
    hands = line(f"M{x - r * 0.36} {y - r * 0.4}L{x} {y}l{-r * 0.04} {-r * 0.38}", DARK, r * 0.07)
    return [circle(x, y, r, rim), marks(circle(x, y, r * 0.82, CREAM), hours, hands)]


def cog(x: float, y: float, r: float, colour: str) -> Drawing:
    teeth = (polar(x, y, r if n % 4 < 2 else r * 0.8, n * 9) for n in range(40))
    holes = each(range(0, 360, 72), lambda a: circle(*polar(x, y, r * 0.45, a), r * 0.15, DARK))
    return [polygon(teeth, colour), marks(holes, circle(x, y, r * 0.1, DARK))]


def books(x: float, y: float, width: float, height: float, seed: int) -> Drawing:
    """A row of upright books whose lower left corner is (x, y)."""
    chance, end = Random(seed), x + width
    parts: list[str | Part] = []
    bands = ""
    while (thick := chance.randint(20, 36)) < end - x:
        tall = height * chance.uniform(0.68, 1)
        parts.append(rect(x, y - tall, thick - 2, tall, chance.choice(BRIGHTS), 4))
        bands += rect(x + 2, y - tall + 14, thick - 6, chance.choice((5, 5, 26)), CREAM, 2)
        bands += rect(x + 2, y - 20, thick - 6, 4, CREAM)
        x += thick
    return [*parts, marks(group(bands, opacity=0.7))]


def plank(left: bool, right: bool, colour: str) -> str:
    """A shelf tile's board, which runs off the tile except at an end."""
    start, end = -24 if left else -60, 24 if right else 60
    return rect(start, 4, end - start, 16, colour, 7)


def slab(width: float, height: float, colour: str, r: float = 8) -> str:
    """The body of a solid, which with its outline fills the whole picture."""
    return bar(4, width - 8, height - 8, colour, r)


def book(tiles: int, colour: str, *, pages: bool = False) -> Drawing:
    """A solid book lying flat, showing its spine or its pages."""
    width = tiles * 56
    half = width / 2
    if pages:
        leaves = each((21, 28, 35), lambda y: rect(22 - half, y, width - 36, 1.5, "#d9bf9a"))
        return [
            slab(width, 56, colour),
            marks(rect(15 - half, 13, width - 22, 30, CREAM, 8), leaves),
        ]
    bands = both(rect(half - 34, 4, 8, 48, CREAM), rect(half - 21, 4, 3, 48, CREAM))
    title = bar(16, width * 0.4, 22, CREAM, 6) + bar(25, width * 0.28, 4, darker(colour), 2)
    return [slab(width, 56, colour), marks(bands, title)]


def crate(width: int, height: int, colour: str) -> Drawing:
    """A solid braced crate."""
    x, y = width / 2 - 15, height - 15
    gaps = each(range(36, height - 20, 24), lambda v: bar(v, width - 10, 2, darker(colour, 0.6)))
    return [
        slab(width, height, darker(colour, 0.22), 5),
        marks(gaps, line(f"M{-x} {y}L{x} 15", darker(colour, 0.6), 22)),
        marks(line(f"M{-x} {y}L{x} 15", colour, 17)),
        both(rect(x - 7, 4, 18, height - 8, colour, 3)),
        bar(4, width - 8, 17, paler(colour, 0.15), 4) + bar(height - 21, width - 8, 17, colour, 4),
        marks(both(circle(x + 1, 13, 2.5, DARK), circle(x + 1, y + 2, 2.5, DARK))),
    ]


def mouse(x: float, y: float, scale: float) -> Drawing:
    """A mouse curled up asleep on (x, y)."""
    fur = "#cdbfd0"
    return put(
        [
            line("M30 -5C58 -2 54 -32 42 -26", PINK, 3),
            path("M-16 0C-24 -46 40 -46 36 0Z", fur),
            path("M-42 -5Q-22 -34 -4 -22Q6 -2 -12 0Z", fur),
            circle(-7, -29, 11, fur),
            marks(
                circle(-7, -29, 6, PINK),
                circle(-39, -6, 4, PINK),
                line("M-28 -13q4 4 8 0", DARK, 2),
            ),
        ],
        x,
        y,
        scale,
    )


def burrow(edge: str, blanket: str) -> Drawing:
    """A lamplit hollow in the ground where a mouse sleeps, 168 by 112."""
    hollow = "M-66 102V70a66 58 0 0 1 132 0V102Z"
    return [
        line(hollow, edge, 12),
        lit(fade(hollow, 12, 102, (0, "#3a2030", 1), (1, "#9a5a38", 1))),
        glow(34, 56, 50, WARM, 0.8),
        lit(line("M34 22V46", DARK, 2), circle(34, 52, 6, FLAME)),
        *mouse(-10, 92, 0.9),
        path("M-8 94V62q34 -6 36 32Z", blanket),
        rect(-52, 90, 92, 12, CREAM, 4),
    ]
