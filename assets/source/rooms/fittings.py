"""Parts of the house that several rooms share: windows, lights, shelves and walls."""

from collections.abc import Sequence
from random import Random

from assets.source.rooms.model import Drawing, Part
from assets.source.rooms.pen import (
    BRASS,
    BRIGHTS,
    CREAM,
    DARK,
    FLAME,
    MOON,
    PINK,
    WARM,
    bar,
    beam,
    both,
    box,
    crescent,
    darker,
    each,
    fade,
    glow,
    leaf,
    lit,
    marks,
    paler,
    polar,
    put,
)
from assets.source.svg import circle, ellipse, group, line, path, place, polygon, rect

CORD = "#b8aec8"


def stars(x: float, y: float, w: float, h: float, count: int, seed: int) -> str:
    chance = Random(seed)
    spots = [(x + chance.random() * w, y + chance.random() * h) for _ in range(count)]
    return "".join(
        circle(u, v, chance.uniform(1, 2.3), "#e8eeff", opacity=chance.uniform(0.35, 0.95))
        if n % 7
        else place(path("M0 -7Q1 -1 7 0Q1 1 0 7Q-1 1 -7 0Q-1 -1 0 -7Z", FLAME), x=u, y=v)
        for n, (u, v) in enumerate(spots)
    )


def cloud(x: float, y: float, scale: float, fill: str) -> str:
    d = "M-50 0a14 14 0 0 1 4 -27a22 22 0 0 1 38 -13a19 19 0 0 1 34 11a15 15 0 1 1 20 29Z"
    return place(path(d, fill), x=x, y=y, scale=scale)


def moon(x: float, y: float, r: float) -> Drawing:
    craters = (-0.35, -0.25, 0.2), (0.3, 0.35, 0.15), (0.35, -0.3, 0.1), (-0.2, 0.45, 0.08)
    return [
        glow(x, y, r * 2.9, MOON, 0.85),
        lit(circle(x, y, r, "#f8f2d4")),
        lit(*(circle(x + u * r, y + v * r, size * r, "#e4dcba") for u, v, size in craters)),
    ]


def rooftops(width: float, y: float, seed: int) -> str:
    """A street of sleeping houses, `width` across, standing on `y`."""
    chance = Random(seed)
    count = round(width / 62)
    step, half = width / count, width / 2
    street = path(f"M{-half} {y}v-84q{half / 2} -56 {half} -14t{half} -20V{y}Z", "#38519a")
    for n in range(count):
        x, tall = n * step - half, chance.uniform(30, 72)
        roof = f"M{x} {y}v{-tall}l{step / 2} -28l9 8v-12h9v20L{x + step} {y - tall}V{y}Z"
        street += path(roof, "#212b62" if n % 2 else "#27346f")
        street += rect(
            x + step / 2 - 7, y - tall + 4, 13, 16, chance.choice((WARM, FLAME, "#39498a")), 3
        )
    return street


def night(d: str, top: float, bottom: float) -> Part:
    return lit(fade(d, top, bottom, (0, "#151c52", 1), (0.55, "#294288", 1), (1, "#5c7cc0", 1)))


def window(seed: int, frame: str, curtain: str | None, *, full_moon: bool) -> Drawing:
    """An arched window with a view, 600 by 640."""
    pane = "M-175 540V215a175 160 0 0 1 350 0V540Z"
    sky = moon(66, 190, 50) if full_moon else [lit(crescent(-74, 180, 38, "#f8f2d4"))]
    parts: list[str | Part] = [
        glow(0, 320, 300, MOON, 0.5),
        night(pane, 55, 540),
        lit(stars(-150, 120, 300, 290, 34, seed)),
        *sky,
        lit(cloud(104, 256, 1.1, "#6079ba"), cloud(-92, 372, 1.3, "#4a66ab")),
        lit(rooftops(350, 540, seed)),
        line("M0 60V540M-175 285H175", frame, 13),
        line(pane, frame, 28),
        bar(560, 400, 30, darker(frame), 8),
        bar(540, 450, 32, frame, 10),
    ]
    if curtain:
        drape = "M-268 30H-96C-104 190 -160 320 -222 384C-196 460 -186 550 -194 622q-40 18 -80 0Z"
        folds = (
            "M-138 60Q-150 250 -228 366M-186 60Q-190 240 -238 362M-232 60V300M-240 410q-6 110 6 205"
        )
        parts += [
            both(path(drape, curtain)),
            marks(both(line(folds, darker(curtain, 0.3), 9))),
            both(rect(-278, 372, 66, 20, BRASS, 10)),
            bar(18, 560, 14, BRASS, 7) + both(circle(-282, 25, 15, BRASS)),
            each(
                range(-230, 231, 92),
                lambda x: path(f"M{x - 46} 14h92v34a46 30 0 0 1 -92 0Z", paler(curtain, 0.15)),
            ),
        ]
    return parts


def moonbeam() -> Drawing:
    """Two slanting shafts with dust in them, 560 by 640."""
    return [
        beam("M40 20H130L-70 630H-260ZM154 20H250L170 630H-30Z", 20, 630, MOON, 0.26),
        lit(group(stars(-90, 160, 250, 330, 18, 4), opacity=0.4)),
    ]


def swag(width: float, sag: float, count: int) -> tuple[str, list[tuple[float, float]]]:
    """A string hung between two nails, and evenly spaced points along it."""
    half = width / 2
    string = line(f"M{-half} 10Q0 {10 + 2 * sag} {half} 10", CORD, 4) + both(
        circle(half, 10, 7, BRASS)
    )
    along = [(n + 0.5) / count * 2 - 1 for n in range(count)]
    return string, [(t * half, 10 + sag * (1 - t * t)) for t in along]


def fairy_lights(colours: Sequence[str]) -> Drawing:
    """620 by 170."""
    string, points = swag(570, 78, 7)
    parts: list[str | Part] = [string]
    for n, (x, y) in enumerate(points):
        colour = colours[n % len(colours)]
        parts += [
            glow(x, y + 20, 60, colour, 0.6),
            rect(x - 5, y, 10, 11, CORD, 2),
            lit(ellipse(x, y + 21, 9, 12, colour), ellipse(x, y + 20, 4.5, 7, paler(colour, 0.8))),
        ]
    return parts


def bunting(colours: Sequence[str]) -> Drawing:
    """560 by 150."""
    string, points = swag(540, 64, 8)
    flags = [
        put(
            [path("M-28 0H28L0 66Z", colours[n % len(colours)]), marks(circle(0, 21, 8, CREAM))],
            x,
            y,
            turn=-x / 10.5,
        )
        for n, (x, y) in enumerate(points)
    ]
    return [*(part for flag in flags for part in flag), string]


def pendant(colour: str) -> Drawing:
    """A hanging lamp and its cone of light, 520 by 640."""
    return [
        beam("M-84 236H84L240 636H-240Z", 230, 636, WARM, 0.44),
        glow(0, 240, 230, WARM, 0.55),
        bar(0, 6, 150, CORD),
        lit(circle(0, 236, 27, FLAME)),
        bar(124, 34, 36, BRASS, 8),
        path("M-98 232C-92 170 -44 150 0 150S92 170 98 232Z", colour),
        glow(0, 240, 130, WARM, 0.5),
        lit(bar(228, 204, 9, "#ffd98c", 4)),
    ]


def candle(x: float, y: float, height: float) -> Drawing:
    """A lit candle whose foot is at (x, y)."""
    top = y - height
    return [
        glow(x, top - 16, 78, WARM, 0.7),
        rect(x - 11, top, 22, height, CREAM, 4),
        lit(fade(box(x - 11, top, 22, height), top, y, (0, FLAME, 0.8), (1, WARM, 0))),
        lit(leaf(x, top - 2, 32, 3, WARM, 40), leaf(x, top - 3, 20, 3, "#fffbe8", 36)),
    ]


def lantern(colour: str) -> Drawing:
    """A storm lantern, 260 by 260, standing on its bottom edge."""
    return [
        glow(0, 150, 110, WARM, 0.75),
        line("M-24 100C-36 44 36 44 24 100", colour, 6),
        lit(fade("M-34 120H34L42 236H-42Z", 120, 236, (0, "#ffdf98", 1), (1, "#e8944e", 1))),
        glow(0, 180, 60, "#fffbe8", 0.9),
        lit(bar(198, 20, 38, CREAM, 3), leaf(0, 196, 38, 0, "#ffffff", 38)),
        both(line("M-35 120L-43 236", colour, 7)),
        path("M-50 124L-16 88H16L50 124Z", colour),
        bar(234, 104, 26, colour, 7),
    ]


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


def ledge(y: float, width: float, colour: str) -> Drawing:
    """A board on curled brackets, too dim and too soft to be taken for a real shelf."""
    x = width / 2 - 50
    return [
        both(path(f"M{x} {y + 12}h22v62q-4 -34 -50 -50v-12Z", darker(colour))),
        bar(y, width, 18, colour, 6),
    ]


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


def floor(colour: str) -> Drawing:
    """The floor at the foot of the wall, sinking into the dark so that a pit looks like one."""
    boards = each((972, 1000, 1036, 1082), lambda y: bar(y, 1120, 3, darker(colour, 0.5)))
    dusk = fade(box(-560, 860, 1120, 260), 860, 1120, (0, "#120c28", 0), (1, "#120c28", 0.9))
    return [bar(950, 1120, 170, colour), marks(boards), bar(914, 1120, 40, CREAM), lit(dusk)]


def wash(colour: str, strength: float) -> Part:
    """Light that gathers towards the foot of the wall."""
    return lit(fade(box(-560, 0, 1120, 1120), 100, 800, (0, colour, 0), (1, colour, strength)))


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


def sconce(colour: str) -> Drawing:
    """A wall lamp in its pool of light, 440 by 440."""
    return [
        glow(0, 220, 220, WARM, 0.8),
        ellipse(0, 300, 20, 34, colour),
        bar(240, 10, 60, colour, 5),
        lit(fade("M-34 166H34L58 246H-58Z", 166, 246, (0, "#e89a62", 1), (1, "#ffe6ae", 1))),
        lit(each(range(-52, 53, 13), lambda x: circle(x, 246, 7, "#ffe6ae"))),
    ]


def cog(x: float, y: float, r: float, colour: str) -> Drawing:
    teeth = (polar(x, y, r if n % 4 < 2 else r * 0.8, n * 9) for n in range(40))
    holes = each(range(0, 360, 72), lambda a: circle(*polar(x, y, r * 0.45, a), r * 0.15, DARK))
    return [polygon(teeth, colour), marks(holes, circle(x, y, r * 0.1, DARK))]
