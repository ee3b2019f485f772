"""Mole's House: rooms dug in the earth, each with its own paper and a plaque for its doors."""

from collections.abc import Callable
from random import Random

from assets.source.rooms.cellar.things import fire
from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.fittings import books, dial, picture
from assets.source.rooms.lights import bunting, candle
from assets.source.rooms.model import Catalogue, Drawing, Ground, Part
from assets.source.rooms.patterns import (
    arch,
    around,
    bracketed,
    bricks,
    diamond,
    edging,
    face,
    frill,
    gingham,
    ring,
)
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    BRIGHTS,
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
    VIOLET,
    WOOD,
    YELLOW,
    bar,
    both,
    crescent,
    darker,
    each,
    heart,
    leaf,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.svg import circle, ellipse, group, line, mix, outline, path, place, rect

LOAM, CARPET, VELVET = "#c08050", "#f0dca0", "#9c88c8"


def earth(chance: Random) -> str:
    svg = rect(0, 0, 56, 56, LOAM)
    for x, y in ((15, 14), (41, 24), (22, 43)):
        shade = chance.choice(("#d89c68", "#a86840", "#e8c090", "#b47448"))
        r = chance.uniform(3, 8)
        svg += ellipse(x + chance.uniform(-5, 5), y + chance.uniform(-5, 5), r, r * 0.7, shade)
    return svg


def runner(chance: Random) -> str:
    stitches = each((14, 42), lambda x: diamond(x, 12, 7, 4, chance.choice((RED, LEAF))))
    return group(frill(0, 18, 4, 14, 5, RED), **outline(2)) + edging(CARPET, "#d8b878") + stitches


def root(chance: Random) -> str:
    hair = line(f"M{chance.uniform(18, 36)} 28q8 8 2 20", CARPET, 3)
    return hair + line("M-28 28q14 8 28 0t28 0t28 0t28 0", CARPET, 9)


GROUND = Ground(earth, runner, 23, CARPET, "#f8d0a0", "#402420", root, bracketed(CARPET, OAK))


def diggings() -> Drawing:
    """Roots and pebbles, 840 square, repeating both ways."""
    chance, svg = Random(7), bar(0, 840, 840, "#3c2828")
    stratum = "q105 -50 210 0t210 0t210 0t210 0v90q-105 40 -210 0t-210 0t-210 0t-210 0Z"
    for y in range(0, 840, 210):
        svg += path(f"M-420 {y + 40}{stratum}", "#48302c")
    for _ in range(46):
        r = chance.uniform(8, 24)
        svg += ellipse(chance.uniform(-390, 390), chance.uniform(24, 816), r, r * 0.7, "#543c34")
    for x in (-260, 130):
        svg += line(f"M{x} -420" + "q60 105 0 210t0 210" * 4, "#5c4034", 20)
        svg += line(
            f"M{x} 210q70 30 90 130M{x} 630q-80 10 -110 110M{x} 420q-50 40 -60 90", "#5c4034", 9
        )
    return [lit(svg)]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def teacup(x: float, y: float, r: float, fill: str) -> str:
    cup = path("M-9 -6H7Q7 8 -1 8T-9 -6Z", fill) + ring(8, -1, 3, fill, 1.6)
    return place(cup, x=x, y=y, scale=r / 10)


def quaver(x: float, y: float, r: float, fill: str) -> str:
    note = ellipse(-4, 7, 5, 4, fill) + line("M0 7V-10q2 6 8 7", fill, 2.2)
    return place(note, x=x, y=y, scale=r / 10)


def wriggle(x: float, y: float, r: float, fill: str) -> str:
    worm = line("M-10 4q3 -10 7 -2t7 0t4 -6", fill, 3.6) + circle(8, -5, 3.2, fill)
    return place(worm, x=x, y=y, scale=r / 10)


def carrot(x: float, y: float, r: float, fill: str) -> str:
    tops = each((-30, 0, 30), lambda a: leaf(0, -4, 8, a, fill))
    return place(tops, path("M-4 -4H4Q3 5 0 12Q-3 5 -4 -4Z", fill), x=x, y=y, scale=r / 10, turn=24)


def suds(x: float, y: float, r: float, fill: str) -> str:
    return ring(x - r / 4, y + r / 4, r * 0.6, fill, r / 6) + ring(
        x + r * 0.6, y - r * 0.6, r / 4, fill, r / 7
    )


def volume(x: float, y: float, r: float, fill: str) -> str:
    pages = both(path("M1 -5Q6 -9 11 -7V6Q6 4 1 8Z", fill))
    return place(pages, x=x, y=y, scale=r / 10)


def jewel(x: float, y: float, r: float, fill: str) -> str:
    return diamond(x, y, r * 0.75, r, fill)


def house(x: float, y: float, r: float, fill: str) -> str:
    return place(path("M0 -10L11 0H7V9H2V2H-2V9H-7V0H-11Z", fill), x=x, y=y, scale=r / 10)


def sprig(x: float, y: float, r: float, fill: str) -> str:
    return each((-50, 0, 50), lambda a: leaf(x, y + r * 0.8, r * 1.6, a, fill, 24))


def mushroom(x: float, y: float, r: float, fill: str) -> str:
    return place(path("M-10 1A10 10 0 0 1 10 1H3V10H-3V1Z", fill), x=x, y=y, scale=r / 10)


Motif = Callable[[float, float, float, str], str]
ROOMS: dict[str, tuple[str, Motif]] = {
    "porch": ("#486030", sprig),
    "hall": ("#305c4c", house),
    "music": ("#603870", quaver),
    "kitchen": ("#806028", teacup),
    "pantry": ("#783c30", carrot),
    "wormery": ("#505830", wriggle),
    "bath": ("#286478", suds),
    "library": ("#3c3458", volume),
    "vault": ("#582c48", jewel),
    "bedroom": ("#303c78", crescent),
    "garden": ("#28584c", mushroom),
    "party": ("#80385c", heart),
}
"""Each room's colour and sign, which are on its paper and over every door that leads to it."""


def paper(colour: str, motif: Motif) -> Drawing:
    """A length of it, 448 by 784, with panelling at its foot."""
    stripes = each(range(-224, 224, 112), lambda x: rect(x + 28, 0, 56, 784, darker(colour, 0.14)))
    pattern = "".join(
        motif(x, y + (x + 168) % 224 / 2, 22, paler(colour, 0.15))
        for x in range(-168, 224, 112)
        for y in range(50, 560, 112)
    )
    wood = mix(colour, "#402420", 0.6)
    panels = each(range(-224, 224, 112), lambda x: rect(x + 14, 634, 84, 110, darker(wood, 0.2), 8))
    return [
        lit(
            bar(0, 448, 784, colour),
            stripes,
            pattern,
            bar(600, 448, 184, wood),
            panels,
            bar(594, 448, 16, paler(wood, 0.14)),
        )
    ]


for name, (colour, motif) in ROOMS.items():
    PROPS.add(f"{name}-paper", 448, 784, paper(colour, motif), "stacks")
    plaque = lit(
        circle(0, 40, 38, CARPET), circle(0, 40, 32, paler(colour, 0.1)), motif(0, 40, 22, CREAM)
    )
    PROPS.add(f"{name}-plaque", 80, 80, [plaque], "fixed", poke="spin", sound="bell")


def relative(coat: str) -> Drawing:
    """One of the mole's family, 130 by 150."""
    return [
        both(ellipse(26, 143, 20, 7, PINK)),
        path(arch(0, 142, 96, 132), VELVET),
        marks(bar(90, 100, 52, coat), circle(0, 106, 4, CREAM), circle(0, 124, 4, CREAM)),
        face(0, 54, 0.8),
        ellipse(0, 58, 11, 8, PINK) + both(circle(50, 96, 13, PINK)),
        both(ring(16, 47, 12, BRASS, 3)),
    ]


for name, colour in (("aunt", RED), ("uncle", GREEN), ("cousin", YELLOW)):
    PROPS.add(name, 130, 150, relative(colour), poke="hop", poke_when="near", throws="hearts")


def furnish(name: str, width: int, height: int, drawing: Drawing, sound: str, throws: str) -> None:
    PROPS.add(name, width, height, drawing, poke="stay", sound=sound, throws=throws)


def armchair() -> Drawing:
    return [
        both(rect(70, 230, 20, 30, OAK, 5)),
        path(arch(0, 220, 180, 216), RED),
        *put(relative(BLUE), 0, 50),
        volume(0, 160, 40, CREAM),
        bar(190, 200, 50, paler(RED, 0.15), 14),
        both(rect(78, 140, 44, 100, darker(RED, 0.1), 22)),
    ]


def hearth() -> Drawing:
    return [
        bar(90, 300, 230, CLAY),
        marks(bricks(-150, 96, 5, 7, (60, 32), paler(CLAY, 0.2), ORANGE)),
        lit(path(arch(0, 320, 170, 170), "#381c20")),
        fire(0, 318, 1.4, 2),
        bar(76, 340, 24, WOOD, 8),
        *dial(0, 40, 36, BRASS),
        *candle(-120, 76, 36),
        *candle(120, 76, 36),
    ]


def dresser() -> Drawing:
    plates = ((-96, BLUE), (-32, RED), (32, GREEN), (96, BLUE))
    return [
        bar(10, 290, 300, darker(BLUE, 0.3), 8),
        each((-96, -32, 32, 96), lambda x: circle(x, 62, 28, CREAM)),
        marks(*(ring(x, 62, 17, colour, 5) for x, colour in plates)),
        "".join(teacup(x, 146, 28, paler(colour)) for x, colour in plates),
        each((2, 90, 170), lambda y: bar(y, 314, 16, CREAM, 6)),
        both(rect(10, 200, 122, 96, BLUE, 8)),
        marks(both(circle(28, 246, 7, BRASS))),
    ]


def bookcase() -> Drawing:
    rows = (part for n in range(3) for part in books(-150, 124 + n * 120, 300, 96, n + 2))
    return [
        bar(2, 330, 378, darker(OAK, 0.4), 8),
        *rows,
        each((2, 124, 244, 364), lambda y: bar(y, 336, 16, WOOD, 4)),
    ]


def cot() -> Drawing:
    sleepers = (circle(x, 96, 36, VELVET) for x in (-80, 0, 80))
    caps = (
        path(f"M{x - 34} 80Q{x - 10} 10 {x + 44} 40L{x + 32} 78Z", colour)
        for x, colour in ((-80, RED), (0, YELLOW), (80, GREEN))
    )
    return [
        path(arch(0, 200, 300, 196), WOOD),
        bar(84, 270, 50, CREAM, 20),
        *sleepers,
        *(face(x, 102, 0.6, awake=False) for x in (-80, 0, 80)),
        *caps,
        bar(124, 290, 84, CREAM, 12),
        marks(gingham(-145, 124, 7, 2, 42, BLUE)),
        both(rect(140, 90, 22, 140, OAK, 10)),
    ]


def organ() -> Drawing:
    pipes = each(
        range(-4, 5),
        lambda n: rect(n * 36 - 15, 10 + abs(n) * 34, 30, 260 - abs(n) * 34, BRASS, 14),
    )
    keys = each(range(-130, 140, 26), lambda x: rect(x - 6, 290, 12, 24, DARK))
    return [
        pipes,
        marks(each(range(-4, 5), lambda n: ellipse(n * 36, 206, 8, 12, OAK))),
        bar(240, 350, 160, RED, 14),
        bar(290, 300, 42, CREAM, 5),
        marks(keys, both(quaver(100, 366, 18, YELLOW)), star(0, 366, 22, YELLOW)),
    ]


def hoard() -> Drawing:
    """Every button that the house ever lost."""
    chance, parts = Random(1), list[str | Part]()
    for row in range(4, -1, -1):
        for n in range(7 - row):
            x, y = (n - (6 - row) / 2) * 56, 208 - row * 42
            holes = around(x, y, 9, 4, 3.5, DARK)
            parts += [
                circle(x, y, 32, chance.choice(BRIGHTS)),
                marks(ring(x, y, 23, CREAM, 2.5), holes),
            ]
    return parts


def cake() -> Drawing:
    tiers = ((300, 230, 6), (220, 150, 4), (140, 80, 2))
    parts: list[str | Part] = [both(rect(130, 330, 24, 70, OAK))]
    for width, y, count in tiers:
        parts += [
            bar(y, width, 84, COPPER, 10),
            frill(-width / 2, y, count + 1, width / (count + 1), 14, PINK),
        ]
        hearts = (heart((n - (count - 1) / 2) * 46, y + 60, 11, CREAM) for n in range(count))
        parts.append(marks(*hearts))
    flames = (part for x in (-44, 0, 44) for part in candle(x, 82, 34))
    return [
        *parts,
        *flames,
        bar(310, 380, 20, CREAM, 6) + frill(-190, 322, 10, 38, 10, CREAM, BLUE),
    ]


def tub() -> Drawing:
    foam = each(range(-90, 91, 36), lambda x: circle(x, 112 - x % 24, 24, CREAM))
    return [
        *put(relative(VELVET), 0, 6),
        foam,
        both(circle(80, 198, 12, BRASS)),
        path("M-124 116H124Q116 196 70 196H-70Q-116 196 -124 116Z", PINK),
        bar(110, 264, 16, CREAM, 8),
    ]


furnish("armchair", 250, 260, armchair(), "purr", "hearts")
furnish("hearth", 344, 320, hearth(), "puff", "sparkles")
furnish("dresser", 320, 310, dresser(), "clink", "sparkles")
furnish("bookcase", 340, 380, bookcase(), "rustle", "dust")
furnish("cot", 330, 230, cot(), "purr", "hearts")
furnish("organ", 354, 400, organ(), "toot", "notes")
furnish("hoard", 404, 240, hoard(), "rattle", "sparkles")
furnish("cake", 384, 400, cake(), "pop", "confetti")
furnish("tub", 270, 210, tub(), "drip", "bubbles")
PROPS.add(
    "portrait",
    150,
    220,
    picture(140, 166, BRASS, "#506078", put(relative(RED), 0, 76, 0.8)),
    "fixed",
    poke="swing",
    pivot="top",
)
PROPS.add("party-flags", 560, 150, bunting(BRIGHTS), "hangs", poke="stay", sound="rustle")


@PROPS.piece(110, 260, "hangs", motion="sway", poke="swing", sound="rustle", throws="crumbs")
def carrot_root() -> Drawing:
    """It grows down through the ceiling."""
    rings = each((50, 100, 150), lambda y: line(f"M{y / 6 - 44} {y}h34", darker(ORANGE), 4))
    return [
        line("M0 200q-12 30 6 54", ORANGE, 4),
        path("M-46 0H46Q36 130 0 216Q-36 130 -46 0Z", ORANGE),
        marks(rings),
    ]


@MIDDLE.piece(420, 560, "hangs")
def turnip() -> Drawing:
    return [
        line("M0 380q-30 80 20 170", CREAM, 10),
        path("M-60 0H60Q220 90 190 220Q150 340 0 410Q-150 340 -190 220Q-220 90 -60 0Z", CREAM),
        marks(ellipse(0, 40, 240, 130, VIOLET)),
        face(0, 250, 2.2, awake=False),
    ]


INLAYS.add(
    "acorn",
    70,
    84,
    [ellipse(0, 50, 24, 30, WOOD), path("M-30 40A30 28 0 0 1 30 40Z", OAK) + bar(2, 7, 14, OAK, 3)],
    "fixed",
)
INLAYS.add(
    "lost-button",
    70,
    70,
    [circle(0, 35, 32, BLUE), marks(ring(0, 35, 23, CREAM, 3), around(0, 35, 9, 4, 4, DARK))],
    "fixed",
)

DECOR = Decor(
    "burrow",
    "#2c1c20",
    "#d8b090",
    "#fff4e4",
    [Wall("wallpaper", 840, 840, diggings())],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
    hilly=True,
)
