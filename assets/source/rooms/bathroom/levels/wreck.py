"""Tickle the Octopus: a coral reef in a midnight bath, and the toy galleon that it has captured."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    around,
    backcloth,
    bracketed,
    dusk,
    edging,
    frill,
    ring,
    sky,
    spokes,
    wrapped,
)
from assets.source.rooms.pen import (
    BRASS,
    CREAM,
    DARK,
    OAK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    WARM,
    WOOD,
    YELLOW,
    bar,
    both,
    each,
    glow,
    lit,
    marks,
    polar,
    put,
    star,
)
from assets.source.rooms.sky import stars
from assets.source.rooms.vistas import above
from assets.source.svg import circle, group, line, outline, path, place, rect

SAND, CORAL, ARM, DEEP = "#ffe4a0", "#f88868", "#b078e8", "#081838"


def reef(chance: Random) -> str:
    def pore(x: float, y: float) -> str:
        x, y, r = x + chance.uniform(-5, 5), y + chance.uniform(-5, 5), chance.uniform(3, 8)
        return circle(x, y + 1.5, r, "#ffa884") + circle(x, y, r, "#d86460")

    return rect(0, 0, 56, 56, CORAL) + pore(15, 15) + pore(41, 24) + pore(24, 41)


def sand(chance: Random) -> str:
    grains = each((12, 28, 44), lambda x: circle(x, chance.uniform(9, 15), 1.8, WOOD))
    return (
        group(frill(0, 16, 2, 28, 3, "#f0c078"), **outline(2.5)) + edging(SAND, "#f0c078") + grains
    )


def pearls(chance: Random) -> str:
    return each((14, 42), lambda x: circle(x, 28, 13, "#e8d0e8") + circle(x - 3, 24, 7, "#fff"))


GROUND = Ground(reef, sand, 23, SAND, "#ffd0b0", "#581c50", pearls, bracketed(WOOD, OAK))


def arm(colour: str, sucker: str) -> str:
    """One of the octopus's, 260 by 560, curling up from (0, 560)."""
    d = "M-70 560C-130 380 60 300 50 150C46 80 -40 70 -40 130"
    d += "C-110 60 -10 -20 70 30C190 130 20 400 60 560Z"
    cups = (
        (-40, 520, 18),
        (-40, 456, 17),
        (-16, 392, 15),
        (20, 330, 14),
        (52, 266, 12),
        (70, 202, 11),
        (70, 140, 9),
        (52, 90, 8),
    )
    return path(d, colour) + "".join(circle(x, y, r, sucker) for x, y, r in cups)


def swell(y: float, colour: str, shift: int) -> str:
    curls = each(
        range(-560, 560, 160),
        lambda x: path(
            f"M{x + shift} {y}c50 0 50 -70 110 -70q30 0 36 26q-46 -10 -36 20q10 24 50 24v9h-160Z",
            colour,
        ),
    )
    return wrapped(1120, curls) + bar(y, 1120, 700, colour)


def mosaic() -> Drawing:
    grout = each(range(-560, 560, 56), lambda x: rect(x, -120, 3, 1400, DEEP))
    grout += each(range(-120, 1280, 56), lambda y: bar(y, 1120, 3, DEEP))
    arms = place(arm("#28387c", "#344890"), x=-330, y=270, scale=0.8, turn=-8)
    arms += place(arm("#28387c", "#344890"), x=290, y=380, scale=0.6, turn=12)
    return [
        sky(1120, DEEP, "#102c60", "#1c4c84", "#185c88", "#0c3058"),
        lit(stars(-550, 0, 1100, 480, 40, 3), arms),
        lit(swell(660, "#184880", 0), swell(760, "#143c70", 80), swell(880, "#103060", 30)),
        lit(group(grout, opacity=0.22)),
        dusk(1120, "#081430"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


@MIDDLE.piece(800, 760)
def galleon() -> Drawing:
    """It flies the octopus's flag."""

    def sail(x: int, y: int, half: int, deep: int) -> str:
        d = f"M{x - half} {y}h{2 * half}q40 {deep / 2} 0 {deep}"
        return path(f"{d}q{-half} -36 {-2 * half} 0q36 {-deep / 2} 0 {-deep}Z", CREAM)

    legs = each(
        (-45, -15, 15, 45), lambda x: line(f"M{x / 2} 370q{x / 2} 50 {x * 1.3} 36", ARM, 13)
    )
    return [
        line("M0 20V560M-210 150V520M210 170V560M290 560L392 490", OAK, 15),
        path("M4 14q50 -16 110 20q-60 6 -110 34Z", RED),
        sail(0, 100, 80, 130) + sail(-210, 200, 70, 200) + sail(210, 220, 70, 220),
        sail(0, 260, 116, 210),
        marks(place(legs, circle(0, 344, 44, ARM), both(circle(16, 346, 8, CREAM)), x=16)),
        path("M-350 450H-170V520H180V540H330Q300 740 170 760H-240Q-340 700 -350 450Z", OAK),
        marks(bar(570, 800, 22, BRASS), bar(690, 800, 14, RED), rect(-360, 450, 190, 18, BRASS)),
        lit(each(range(-220, 221, 110), lambda x: circle(x, 640, 20, "#d89858"))),
    ]


@MIDDLE.piece(380, 820)
def lighthouse() -> Drawing:
    stripes = each(
        (300, 480, 660), lambda y: path(f"M-140 {y + 50}L140 {y}v84L-140 {y + 134}Z", RED)
    )
    return [
        path("M-66 250H66L116 820H-116Z", CREAM),
        marks(stripes),
        glow(0, 190, 186, WARM, 0.7),
        lit(bar(140, 96, 100, "#f8d088", 8)),
        path("M-72 144Q0 40 72 144Z", RED) + circle(0, 84, 12, RED) + bar(236, 180, 24, STEEL, 8),
    ]


MIDDLE.add("arm", 300, 560, [arm(ARM, PINK)])


def branch(x: float, y: float, length: float, turn: float, colour: str, depth: int) -> str:
    u, v = polar(x, y, length, turn)
    forks = (branch(u, v, length * 0.72, turn + by, colour, depth - 1) for by in (-30, 26) if depth)
    return line(f"M{x:.0f} {y:.0f}L{u:.0f} {v:.0f}", colour, length / 4 + 3) + "".join(forks)


MIDDLE.add("great-coral", 560, 560, [branch(0, 560, 180, 0, PINK, 4)])
for name, colour in (("pink", PINK), ("gold", YELLOW)):
    PROPS.add(
        f"coral-{name}", 170, 170, [branch(0, 170, 60, 0, colour, 3)], poke="part", throws="bubbles"
    )


def chest(gape: int) -> Drawing:
    return [
        around(0, 110, 30, 7, 20, YELLOW) + both(circle(50, 100, 18, YELLOW)),
        bar(96, 160, 74, OAK, 8),
        place(path("M0 0V-20Q0 -46 40 -46H120Q160 -46 160 -20V0Z", OAK), x=-80, y=98, turn=-gape),
        marks(both(rect(46, 96, 14, 80, BRASS)), circle(0, 120, 13, BRASS)),
    ]


PROPS.add(
    "treasure",
    200,
    170,
    chest(4),
    frames=[chest(12), chest(20)],
    poke="hide",
    sound="creak",
    throws="sparkles",
)


@PROPS.piece(170, 210, poke="swing", sound="clank", throws="bubbles")
def anchor() -> Drawing:
    iron = line("M0 50V196M-36 76H36M-64 146Q-50 198 0 198T64 146", STEEL, 17)
    return [iron + ring(0, 28, 19, STEEL, 10) + both(path("M72 116L82 160L44 150Z", STEEL))]


@PROPS.piece(110, 190, motion="sway", poke="duck", sound="squeak", throws="drops")
def toe() -> Drawing:
    return put([arm(ARM, PINK)], 0, 0, 0.34)


@INLAYS.piece(112, 112, "fixed")
def ink_blot() -> Drawing:
    return [
        circle(0, 56, 30, DARK) + around(0, 56, 32, 7, 11, DARK) + around(2, 56, 48, 4, 5, DARK)
    ]


INLAYS.add(
    "doubloon",
    112,
    112,
    [circle(0, 56, 44, YELLOW), marks(ring(0, 56, 34, ORANGE, 4), star(0, 58, 24, ORANGE))],
    "fixed",
)
INLAYS.add(
    "helm",
    168,
    168,
    [spokes(0, 84, 74, 8, WOOD, 12), ring(0, 84, 50, WOOD, 14), circle(0, 84, 16, BRASS)],
    "fixed",
)

WALLS = backcloth(1120, mosaic()), above(DEEP)
DECOR = Decor("wreck", "#0c2048", "#6c98c8", "#e8ecf8", WALLS, (PROPS, MIDDLE, INLAYS), GROUND)
