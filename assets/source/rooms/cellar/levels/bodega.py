"""Bull in a Bottle Shop: a fiesta in the lemonade store, on floors of painted tiles."""

from random import Random

from assets.source.rooms.cellar.things import cask_end
from assets.source.rooms.decor import Decor
from assets.source.rooms.lights import bunting
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    arch,
    around,
    backcloth,
    bracketed,
    dusk,
    edging,
    face,
    frill,
    ring,
    sky,
)
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CLAY,
    COPPER,
    CREAM,
    DARK,
    GREEN,
    LEAF,
    OAK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    WOOD,
    YELLOW,
    bar,
    both,
    darker,
    each,
    leaf,
    lit,
    marks,
    paler,
    polar,
    put,
    star,
)
from assets.source.rooms.vistas import above
from assets.source.svg import circle, ellipse, group, line, mix, outline, path, place, polygon, rect

GLAZE, COBALT, SAND = "#f4ecd8", "#3c78d0", "#ffd060"
FLAVOURS = (GREEN, ORANGE, PINK, BLUE, YELLOW)


def tiling(chance: Random) -> str:
    corners = "".join(
        circle(x, y, 13, COBALT) + circle(x, y, 6, GLAZE) for x in (0, 56) for y in (0, 56)
    )
    petals = each(range(0, 360, 90), lambda a: leaf(28, 28, 19, a, "#58b0d8", 44))
    eye = circle(28, 28, 4.5, chance.choice((ORANGE, YELLOW, RED)))
    return rect(0, 0, 56, 56, "#a8c0d8") + rect(1, 1, 54, 54, GLAZE, 3) + corners + petals + eye


def valance(chance: Random) -> str:
    grains = each((0, 28), lambda x: circle(x + chance.uniform(6, 22), 12, 1.5, ORANGE))
    return group(frill(0, 18, 2, 28, 5, RED), **outline(2.5)) + edging(SAND, "#f0a840") + grains


def bottle_tops(chance: Random) -> str:
    colour = chance.choice(FLAVOURS)
    top = around(28, 28, 15, 12, 4, colour) + circle(28, 28, 15, colour) + star(28, 29, 9, CREAM)
    return rect(0, 3, 56, 50, "#80284c") + top


GROUND = Ground(tiling, valance, 23, SAND, "#fff8e8", "#302858", bottle_tops, bracketed(SAND, RED))


def flask(x: float, y: float, scale: float, colour: str) -> str:
    """A bottle on (x, y), 100 high before it is scaled."""
    return place(
        path("M-18 0V-52Q-18 -64 -7 -72V-100H7V-72Q18 -64 18 -52V0Z", colour), x=x, y=y, scale=scale
    )


def arcade() -> Drawing:
    """Tiers of arches like a bullring's, with bottles for a crowd."""
    chance, svg = Random(3), ""
    for y, wall in ((330, "#54203c"), (590, "#702c44"), (850, "#84384c")):
        svg += bar(y - 260, 1120, 260, wall)
        for x in range(-448, 560, 224):
            opening = arch(x, y - 20, 164, 196)
            svg += path(
                opening, stroke=mix(wall, ORANGE, 0.2), stroke_width=24, stroke_dasharray="22 22"
            )
            svg += path(opening, mix(wall, "#200c20", 0.55))
            for u in (-50, 0, 50):
                svg += flask(
                    x + u,
                    y - 20,
                    chance.uniform(0.85, 1.2),
                    mix(wall, chance.choice(FLAVOURS), 0.2),
                )
        svg += bar(y - 22, 1120, 22, mix(wall, ORANGE, 0.14))
        svg += frill(-560, y - 260, 20, 56, 6, mix(wall, YELLOW, 0.2), mix(wall, RED, 0.3))
    return [sky(1120, "#341428", "#54203c", "#54203c"), lit(svg), dusk(1120, "#1c0c20")]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def carnation(x: float, y: float, r: float) -> Drawing:
    return [around(x, y, r * 0.6, 7, r * 0.45, RED), circle(x, y, r * 0.5, PINK)]


def bull() -> Drawing:
    """760 by 680: a great tun with horns, who would rather smell the flowers."""
    return [
        both(rect(110, 560, 90, 120, OAK, 14)),
        both(path("M170 220Q330 230 350 10Q290 120 150 120Z", CREAM)),
        both(leaf(220, 270, 150, 96, OAK, 40)),
        circle(0, 350, 270, OAK),
        marks(ring(0, 350, 246, STEEL, 22)),
        circle(0, 350, 220, WOOD),
        marks(each((-140, -47, 47, 140), lambda x: line(f"M{x} 190V510", darker(WOOD, 0.14), 5))),
        each((-50, 0, 50), lambda x: circle(x, 124 + abs(x) / 5, 44, COPPER)),
        face(0, 330, 4),
        ellipse(0, 440, 150, 92, PINK),
        marks(both(ellipse(54, 410, 15, 20, OAK)), line("M-70 462q70 56 140 0", OAK, 10)),
        line("M-40 488L190 452", LEAF, 9) + leaf(130, 462, 60, 130, LEAF),
        *carnation(206, 444, 48),
    ]


MIDDLE.add("bull", 760, 680, bull())


def pop(colour: str) -> Drawing:
    """A bottle with a face, 70 by 170."""
    return [
        bar(2, 20, 22, WOOD, 5),
        flask(0, 170, 1.54, colour),
        marks(bar(96, 60, 50, CREAM), line("M-16 84q2 -12 10 -20", CREAM, 4)),
        face(0, 118, 0.5),
    ]


def sombrero(x: float, y: float, scale: float) -> Drawing:
    hat: Drawing = [
        bar(-26, 48, 26, DARK, 6),
        marks(bar(-10, 48, 8, RED)),
        bar(-3, 96, 8, DARK, 4),
        each(range(-40, 41, 20), lambda u: circle(u, 12, 4, RED)),
    ]
    return put(hat, x, y, scale)


def guitar() -> Drawing:
    """110 by 230."""
    return [
        circle(0, 178, 51, ORANGE) + circle(0, 120, 38, ORANGE),
        bar(20, 16, 110, OAK) + bar(2, 26, 34, OAK, 6),
        marks(
            circle(0, 146, 17, DARK),
            bar(190, 40, 9, OAK, 3),
            line("M-4 14V192M4 14V192", CREAM, 1.5),
        ),
    ]


@MIDDLE.piece(620, 620)
def band() -> Drawing:
    return [
        *(part for x in (-196, 0, 196) for part in cask_end(x, 520, 98)),
        *put(pop(GREEN), -190, 100, 1.9),
        *sombrero(-190, 134, 1.5),
        *put(pop(ORANGE), 10, 50, 2.2),
        *sombrero(10, 90, 1.7),
        *put(guitar(), 150, 230, 0.95, 58),
        *put(pop(BLUE), 210, 150, 1.6),
        *sombrero(210, 180, 1.3),
    ]


def fan(y: float, r: float, colour: str) -> Drawing:
    """Open, with its pin at (0, y)."""
    leaves = each(
        range(-72, 73, 18),
        lambda a: polygon(
            ((0, y), polar(0, y, r, a - 10), polar(0, y, r, a + 10)),
            colour if a % 36 else paler(colour),
        ),
    )
    lace = each(range(-72, 73, 18), lambda a: circle(*polar(0, y, r, a), r / 7, CREAM))
    return [lace, leaves, circle(0, y, r / 10, BRASS)]


@MIDDLE.piece(480, 680)
def dancer() -> Drawing:
    """A bottle in a flounced dress."""
    skirts = (
        frill(-count * 30, y, count, 60, 50, colour)
        for y, count, colour in (
            (590, 7, RED),
            (530, 6, CREAM),
            (470, 5, RED),
            (410, 4, CREAM),
            (360, 3, RED),
        )
    )
    return [
        line("M50 250Q150 240 150 150M-50 250Q-140 280 -80 350", PINK, 18),
        *put(pop(PINK), 0, 10, 2.3),
        *skirts,
        *carnation(-34, 70, 36),
        *put(fan(100, 76, YELLOW), 136, 56, 1, 0),
    ]


for name, colour in (("lime", GREEN), ("orange", ORANGE), ("cherry", PINK)):
    PROPS.add(f"{name}-pop", 70, 170, pop(colour), poke="hop", sound="note", throws="bubbles")
PROPS.add("guitar", 110, 230, guitar(), poke="swing", poke_size=0.5, sound="pluck", throws="notes")
PROPS.add("red-fan", 190, 116, fan(106, 80, RED), poke="swing", sound="rustle", throws="petals")


@PROPS.piece(130, 150, poke="part", throws="petals")
def carnations() -> Drawing:
    heads = ((-38, 46), (0, 26), (38, 50))
    return [
        "".join(line(f"M0 110L{x} {y}", LEAF, 5) for x, y in heads),
        *(part for x, y in heads for part in carnation(x, y, 22)),
        path("M-36 96H36L26 150H-26Z", CLAY) + bar(90, 82, 16, CLAY, 5),
    ]


@PROPS.piece(150, 240, poke="swing", poke_size=0.6, sound="toot", throws="confetti")
def cape() -> Drawing:
    """Hung on a stand, where a charger will be coming through."""
    cloth = path("M-60 30H60L70 170Q36 150 22 178Q0 154 -22 178Q-36 150 -70 170Z", RED)
    return [
        bar(10, 10, 226, WOOD) + bar(228, 70, 12, WOOD, 5),
        cloth,
        marks(star(0, 92, 30, YELLOW)),
        bar(22, 140, 12, BRASS, 6),
    ]


PROPS.add("fiesta", 560, 150, bunting((RED, YELLOW)), "hangs", poke="stay", sound="rustle")


def niche(inside: Drawing) -> Drawing:
    """168 square."""
    opening = arch(0, 160, 148, 152)
    return [lit(path(opening, "#581c3c")), *inside, line(opening, SAND, 12)]


INLAYS.add("bull-niche", 168, 168, niche(put(bull(), 0, 40, 0.17)), "fixed")
INLAYS.add("dancer-niche", 168, 168, niche(put(dancer(), 0, 22, 0.2)), "fixed")
INLAYS.add(
    "bottle-niche",
    168,
    168,
    niche([*put(pop(GREEN), -26, 44, 0.66), *put(pop(ORANGE), 26, 44, 0.66)]),
    "fixed",
)
INLAYS.add("cask", 140, 140, cask_end(0, 70, 68), "fixed")

DECOR = Decor(
    "bodega",
    "#341428",
    "#e0a088",
    "#fff0e0",
    [backcloth(1120, arcade()), above("#341428")],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
    hilly=True,
)
