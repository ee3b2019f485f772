"""What can be stood on in the bathroom: enamel and mosaic, sponges, towels and cartons."""

from random import Random

from assets.source.rooms.bathroom.things import (
    AQUA,
    ENAMEL,
    JADE,
    bubble,
    duckling,
    fish,
    foam,
    scallop,
    starfish,
)
from assets.source.rooms.fittings import burrow, plank, slab
from assets.source.rooms.model import Catalogue, Drawing, Ground, Part
from assets.source.rooms.patterns import around, ring
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    GREEN,
    OAK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    VIOLET,
    YELLOW,
    bar,
    darker,
    each,
    heart,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.rooms.plumbing import pipe
from assets.source.svg import circle, line, outline, path, polygon, rect

GROUT = "#1f7f80"
GLAZES = ("#45c4a8", "#4fd0b0", "#3cb8a4", "#5ad8bc", "#45c4a8", "#38b0a8")


def mosaic(chance: Random) -> str:
    svg = rect(0, 0, 56, 56, GROUT)
    for x in (0, 28):
        for y in (0, 28):
            glaze = "#b4f4dc" if chance.random() < 0.05 else chance.choice(GLAZES)
            svg += rect(x + 1.5, y + 1.5, 25, 25, glaze, 6)
            svg += line(f"M{x + 6} {y + 13}q0 -7 7 -7", paler(glaze, 0.45), 2.2)
    return svg


def enamel(chance: Random) -> str:
    """The rolled rim of a bath, over a line of yellow beads."""
    beads = each((7, 21, 35, 49), lambda x: circle(x, 24, 6, YELLOW, **outline(2.5)))
    rim = rect(-4, -4, 64, 27, ENAMEL, **outline(3)) + rect(0, 16, 56, 5.5, "#c4d4f2")
    glint = line(f"M{chance.uniform(6, 30)} 11h{chance.uniform(4, 18)}", "#d6e6fa", 2.5)
    return beads + rim + glint


def waves(chance: Random) -> str:
    crest = path("M0 40Q14 40 20 27Q28 13 42 21Q32 24 35 32Q39 40 56 40V44H0Z", ENAMEL)
    spray = circle(chance.uniform(6, 12), chance.uniform(18, 26), 2.5, ENAMEL)
    edges = rect(0, 7, 56, 4, YELLOW) + rect(0, 45, 56, 4, YELLOW)
    return rect(0, 9, 56, 38, "#2f6fd0") + crest + spray + edges


def shelf(chance: Random, left: bool, right: bool) -> Drawing:
    """A comb, on brackets."""
    side = -1 if right and not left else 1
    bracket = path(
        f"M{-12 * side} 16h{28 * side}v8q{-18 * side} 2 {-20 * side} 22H{-12 * side}Z", PINK
    )
    teeth = each(
        range(-14 if left else -28, 15 if right else 29, 7),
        lambda u: rect(u - 1, 13, 2, 7, "#d9a040"),
    )
    glint = line(f"M{chance.uniform(-14, 2)} 8h10", "#ffffff", 2)
    return [
        *([bracket] if left or right else []),
        plank(left, right, "#ffec9c"),
        marks(teeth, glint),
    ]


GROUND = Ground(mosaic, enamel, 23, ENAMEL, rim="#c8ffec", deep="#124c60", band=waves, shelf=shelf)


def sponge(width: int, height: int, colour: str, scourer: str) -> Drawing:
    chance = Random(width + height)
    holes = (
        circle(
            x + chance.uniform(-5, 5),
            y + chance.uniform(-6, 6),
            chance.uniform(2.5, 7),
            darker(colour, 0.25),
        )
        for x in range(24 - width // 2, width // 2 - 14, 22)
        for y in range(38, height - 14, 26)
    )
    return [slab(width, height, colour, 11), marks(*holes), bar(4, width - 8, 17, scourer, 7)]


def towels(width: int, *colours: str) -> Drawing:
    """A folded towel to a tile."""
    half = width / 2
    return [
        part
        for n, colour in enumerate(colours)
        for part in put(
            [
                slab(width, 56, colour, 12),
                marks(
                    rect(half - 50, 4, 13, 48, ENAMEL),
                    rect(half - 62, 4, 5, 48, ENAMEL),
                    line(f"M{26 - half} 29H{half - 6}", darker(colour, 0.55), 4),
                ),
            ],
            0,
            56 * n,
        )
    ]


def carton(width: int, height: int, colour: str, emblem: Drawing) -> Drawing:
    label = bar(16, width - 32, height - 32, paler(colour, 0.7), 12)
    return [slab(width, height, colour, 7), marks(label), *emblem]


def toilet_roll(width: int) -> Drawing:
    tears = each(range(20, 100, 13), lambda y: rect(18, y, 3, 7, "#9aa4d0"))
    hearts = heart(-24, 34, 9, PINK) + heart(-6, 60, 9, BLUE) + heart(-26, 84, 9, PINK)
    roll: Drawing = [slab(112, 112, ENAMEL, 11), marks(tears, hearts)]
    rolls = (part for x in range(56 - width // 2, width // 2, 112) for part in put(roll, x, 0))
    return [slab(width, 112, AQUA, 11), *rolls]


SOLIDS = Catalogue("solid")
for name, size, colours in (
    ("sponge", (168, 112), (YELLOW, GREEN)),
    ("sponge-pink", (112, 112), (PINK, ENAMEL)),
    ("sponge-long", (224, 56), (ORANGE, YELLOW)),
):
    SOLIDS.add(
        name,
        *size,
        sponge(*size, *colours),
        poke="squash",
        poke_when="land",
        poke_size=0.3,
        sound="squeak",
        throws="bubbles",
    )
SOLIDS.add("towel", 224, 56, towels(224, BLUE))
SOLIDS.add("towels-two", 168, 112, towels(168, YELLOW, VIOLET))
SOLIDS.add("towels-three", 224, 168, towels(224, PINK, AQUA, ORANGE))
SOLIDS.add("toilet-roll", 112, 112, toilet_roll(112))
SOLIDS.add("toilet-rolls", 224, 112, toilet_roll(224))
SOLIDS.add("bath-cube", 56, 56, [slab(56, 56, VIOLET), marks(star(0, 29, 16, CREAM))])
SOLIDS.add("bath-salts", 112, 168, carton(112, 168, VIOLET, scallop(0, 106, 38, PINK)))
SOLIDS.add(
    "bubble-bath",
    168,
    224,
    carton(168, 224, BLUE, [*duckling(0, 150, 1.1), *foam(0, 192, 116, 56, 2)]),
)
SOLIDS.add("fish-tin", 168, 112, carton(168, 112, JADE, fish(0, 59, 0.95, ORANGE)))
SOLIDS.add(
    "toothpaste",
    280,
    56,
    [
        slab(280, 56, ENAMEL),
        marks(
            rect(-136, 4, 60, 48, BLUE),
            star(-106, 29, 15, ENAMEL),
            line("M-56 22q22 -12 44 0t44 0t44 0t40 0", RED, 7),
            line("M-56 35q22 -12 44 0t44 0t44 0t40 0", JADE, 7),
        ),
    ],
)


def porthole(*view: str | Part) -> Drawing:
    """168 across."""
    sea = lit(circle(0, 84, 66, "#1c6c94"))
    return [sea, *view, ring(0, 84, 70, BRASS, 18), marks(around(0, 84, 70, 10, 3.5, OAK))]


INLAYS = Catalogue("inlay")
INLAYS.add("burrow", 168, 112, burrow(ENAMEL, BLUE), "fixed")
INLAYS.add(
    "porthole",
    168,
    168,
    porthole(*fish(-6, 88, 0.9, ORANGE)),
    "fixed",
    frame_ms=420,
    frames=[
        porthole(*fish(x, 88 - x / 2, 0.9, ORANGE, -x), bubble(40, 66 - 2 * x, 5))
        for x in (0, 6, 1)
    ],
)
INLAYS.add("fish", 112, 84, fish(0, 46, 1, ORANGE), "fixed", motion="drift", motion_size=14)
INLAYS.add(
    "shoal",
    224,
    112,
    [*fish(-68, 62, 0.7, YELLOW), *fish(6, 30, 0.6, PINK), *fish(62, 80, 0.8, YELLOW)],
    "fixed",
    motion="drift bob",
    motion_size=18,
    motion_seconds=5,
)
INLAYS.add("shell", 112, 112, scallop(0, 86, 56, PINK), "fixed")
INLAYS.add("starfish", 112, 112, starfish(0, 58, 52, ORANGE), "fixed", motion="sway")
INLAYS.add(
    "plughole",
    112,
    112,
    [
        circle(0, 56, 50, STEEL),
        marks(ring(0, 56, 39, ENAMEL, 3), around(0, 56, 24, 6, 9, DARK), circle(0, 56, 8, DARK)),
    ],
    "fixed",
)
INLAYS.add(
    "u-bend",
    336,
    168,
    pipe(
        "M-148 36H-70Q-40 36 -40 66V96a42 42 0 0 0 84 0V66Q44 36 74 36H148",
        ENAMEL,
        32,
        (-148, 36, 90),
        (148, 36, 90),
        (-40, 84, 0),
        (44, 84, 0),
    ),
    "fixed",
)
INLAYS.add(
    "lost-ring",
    56,
    56,
    [ring(0, 36, 14, YELLOW, 6), polygon(((-11, 12), (0, 2), (11, 12), (0, 24)), ENAMEL)],
    "fixed",
    motion="glow",
)


def soap(width: int, height: int, colour: str) -> Drawing:
    """As glassy as any other ice, and with the same slanting streaks."""
    streaks = each(
        range(26 - width // 2, width // 2 - 50, 84),
        lambda x: line(f"M{x} 40l16 -20M{x + 16} 40l8 -10", "#ffffff", 4),
    )
    stamp = rect(18 - width / 2, 54, width - 36, height - 72, darker(colour, 0.1), 16)
    suds = each(
        (-24, 0, 22), lambda x: ring(x, height / 2 + 18 + x % 7, 11 - abs(x) / 5, ENAMEL, 3)
    )
    return [
        slab(width, height, colour, 12),
        marks(bar(4, width - 8, 10, "#ffffff"), streaks, *((stamp, suds) if height > 56 else ())),
    ]


SOAPS = Catalogue("ice")
for name, size, colour in (
    ("soap", (224, 112), "#c4ecff"),
    ("soap-long", (448, 112), "#e0d4ff"),
    ("soap-sliver", (224, 56), "#c8fce8"),
    ("soap-flake", (112, 56), "#c4ecff"),
):
    SOAPS.add(
        name,
        *size,
        soap(*size, colour),
        poke="stay",
        poke_when="land",
        sound="squeak",
        throws="bubbles",
    )
