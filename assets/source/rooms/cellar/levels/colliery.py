"""Smash and Dash: the coal hole as a toy mine, with slate-blue seams against a furnace glow."""

from random import Random

from assets.source.rooms.cellar.things import COAL, IRON, coals
from assets.source.rooms.decor import Decor
from assets.source.rooms.lights import CORD
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    arch,
    backcloth,
    bracketed,
    diamond,
    dusk,
    edging,
    face,
    ring,
    sky,
    spokes,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    FLAME,
    GREEN,
    OAK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    WOOD,
    YELLOW,
    bar,
    both,
    each,
    leaf,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.rooms.vistas import above
from assets.source.svg import circle, ellipse, line, outline, path, place, polygon, rect

SLATE, RAIL = "#6878b8", "#ffe08c"


def seam(chance: Random) -> str:
    """Cut facets, which meet at the tile's corners."""
    x, y = chance.uniform(18, 38), chance.uniform(18, 38)
    corners = ((0, 0), (56, 0), (56, 56), (0, 56), (0, 0))
    shades = ("#7484c4", "#5c6cac", "#5260a0", SLATE)
    svg = rect(0, 0, 56, 56, SLATE)
    svg += "".join(polygon((*corners[n : n + 2], (x, y)), shade) for n, shade in enumerate(shades))
    return svg + (diamond(x, y, 5, 9, "#e0ecff") if chance.random() < 0.14 else "")


def track(chance: Random) -> str:
    sleepers = each((5, 33), lambda x: rect(x, 18, 18, 16, WOOD, 3, **outline(2.5)))
    return sleepers + edging(RAIL, "#e8b050") + circle(chance.choice((14, 42)), 12, 2.2, OAK)


def ore(chance: Random) -> str:
    nuggets = (diamond(x, chance.uniform(23, 33), 9, 7, YELLOW) for x in (14, 42))
    return path("M0 14l28 -5l28 5V42l-28 5l-28 -5Z", "#30305c") + "".join(nuggets)


GROUND = Ground(seam, track, 23, RAIL, "#c0d0ff", "#1c1c3c", ore, bracketed(RAIL, OAK))


def tub(x: float, y: float, colour: str) -> str:
    """A loaded wagon in silhouette, on (x, y)."""
    load = each((-20, 0, 20), lambda u: circle(u, -50 + abs(u) / 3, 15, colour))
    return place(
        path("M-40 -46H40L32 -12H-32Z", colour), load, both(circle(20, -9, 9, colour)), x=x, y=y
    )


def trestle(y: float, step: int, colour: str) -> str:
    cross = f"l{step} {step}m0 {-step}l{-step} {step}h{step}h{-step}"
    bay = "v420m0 -420" + cross * 2
    return bar(y - 6, 1120, 14, colour) + each(
        range(-560, 561, step), lambda x: line(f"M{x} {y}{bay}", colour, step / 16)
    )


def workings() -> Drawing:
    peaks = ((-420, 380), (-60, 470), (300, 400))
    heaps = "".join(
        path(f"M{x - 420} 900L{x - 30} {y}q30 -30 60 0L{x + 420} 900Z", "#7c3830") for x, y in peaks
    )
    roof = each(range(-560, 561, 140), lambda x: ellipse(x, 110, 110, 90 + x % 280 / 3, "#2c1418"))
    cord = each((-560, 0), lambda x: line(f"M{x} 296q280 128 560 0", "#40201c", 3))
    lamps = each(
        range(-490, 560, 140), lambda x: circle(x, 366 - (x % 560 - 280) ** 2 / 1225, 7, "#e8a058")
    )
    return [
        sky(1120, "#2c1418", "#54241f", "#98482c", "#b86434", "#54241f"),
        lit(wrapped(1120, heaps)),
        lit(
            trestle(600, 80, "#642c2c"),
            each((-330, -240, -150, 250), lambda x: tub(x, 594, "#642c2c")),
        ),
        lit(trestle(780, 140, "#482024"), each((-20, 70, 420), lambda x: tub(x, 774, "#482024"))),
        lit(bar(-120, 1120, 240, "#2c1418"), roof, cord, lamps),
        dusk(1120, "#180c14"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def helmet(x: float, y: float, scale: float) -> Drawing:
    """On (x, y), 100 across before it is scaled."""
    shell = path("M-40 -8A40 42 0 0 1 40 -8Z", YELLOW) + bar(-11, 100, 11, YELLOW, 5)
    return put([shell, circle(0, -32, 14, STEEL), lit(circle(0, -32, 9, FLAME))], x, y, scale)


def lump(*, awake: bool) -> Drawing:
    """A miner made of coal, 110 by 120."""
    body = polygon(
        ((-50, 78), (-32, 42), (30, 40), (52, 76), (36, 114), (-34, 114)), paler(COAL, 0.3)
    )
    return [
        both(ellipse(24, 114, 17, 6, RED)),
        body,
        face(0, 80, 0.72, awake=awake),
        *helmet(0, 52, 0.9),
    ]


def wagon(colour: str) -> Drawing:
    """190 by 170."""
    return [
        *coals(0, 84, 4, 18),
        path("M-86 70H86L70 146H-70Z", colour),
        marks(star(0, 112, 22, CREAM)),
        bar(62, 184, 16, STEEL, 6),
        both(circle(46, 148, 22, IRON)),
        marks(both(circle(46, 148, 8, BRASS))),
    ]


@MIDDLE.piece(900, 560, light="#ffd98c", light_at="560,150")
def digger() -> Drawing:
    """A tank engine with a drill for a nose."""
    flutes = each(range(4), lambda n: line(f"M{210 + n * 56} 250l-40 240", IRON, 12))
    return [
        path("M190 250L440 370L190 490Z", STEEL),
        marks(flutes),
        "".join(
            circle(x, y, r, CREAM) for x, y, r in ((-110, 70, 40), (-176, 48, 34), (-232, 44, 22))
        ),
        path("M-110 260L-130 126H-30L-50 260Z", BRASS),
        rect(-420, 200, 200, 270, RED, 18),
        lit(rect(-388, 232, 130, 110, "#d8985c", 16)),
        *put(lump(awake=True), -322, 232, 0.95),
        rect(-440, 176, 240, 34, CREAM, 14),
        rect(-230, 250, 430, 230, GREEN, 60),
        marks(each((-170, -80), lambda x: rect(x, 250, 20, 230, BRASS))),
        face(70, 360, 2.2),
        *helmet(76, 268, 2.3),
        each((-330, -180, -30, 110), lambda x: circle(x, 496, 60, RED)),
        marks(each((-330, -180, -30, 110), lambda x: spokes(x, 496, 46, 8, CREAM, 7))),
        line("M-330 514H110", STEEL, 14),
    ]


@MIDDLE.piece(520, 620)
def headframe() -> Drawing:
    """Its wheel turns about (0, 20)."""
    braces = "M-50 170L100 320H-100L140 480H-140M50 170L-100 320M100 320L-140 480"
    return [
        line(braces, OAK, 16),
        both(line("M20 30L180 610", WOOD, 34)),
        bar(150, 220, 30, WOOD, 8),
        line("M0 180V380", STEEL, 5),
        *put(wagon(BLUE), 0, 350, 0.7),
    ]


MIDDLE.add(
    "pit-wheel",
    260,
    260,
    [spokes(0, 130, 116, 10, RED, 10), ring(0, 130, 116, RED, 22), circle(0, 130, 22, BRASS)],
    "fixed",
    motion="spin",
)


@MIDDLE.piece(640, 440)
def tea_break() -> Drawing:
    return [
        *coals(0, 444, 8, 42),
        *put(lump(awake=False), 0, 6, 1),
        *put(lump(awake=True), -190, 170, 0.9, -14),
        *put(lump(awake=True), 190, 170, 0.9, 14),
    ]


PROPS.add(
    "miner",
    110,
    120,
    lump(awake=True),
    poke="hop",
    poke_when="near",
    throws="dust",
    light=FLAME,
    light_radius=120,
)
for name, colour in (("red", RED), ("green", GREEN)):
    PROPS.add(
        f"{name}-wagon",
        190,
        170,
        wagon(colour),
        poke="hop",
        poke_size=0.4,
        sound="rattle",
        throws="dust",
    )


@PROPS.piece(130, 170, poke="swing", poke_size=0.5, sound="clink", throws="sparkles")
def pickaxe() -> Drawing:
    return [
        bar(14, 14, 140, WOOD, 6),
        path("M-62 48Q0 -30 62 48Q0 12 -62 48Z", STEEL),
        *coals(0, 172, 3, 15),
    ]


@PROPS.piece(110, 220, "hangs", motion="sway", poke="swing", sound="chirp", throws="notes")
def canary() -> Drawing:
    """Its door is open: it stays for the company."""
    return [
        bar(0, 4, 110, CORD),
        ellipse(0, 180, 24, 20, YELLOW)
        + circle(12, 158, 15, YELLOW)
        + leaf(-14, 184, 32, -70, YELLOW),
        marks(circle(16, 155, 3, DARK)),
        path("M25 154l12 5l-12 5Z", ORANGE),
        line(arch(0, 210, 92, 104), BRASS, 5) + line("M0 106Q-28 130 -26 210", BRASS, 3),
        bar(204, 104, 14, BRASS, 6),
    ]


def gallery(inside: Drawing) -> Drawing:
    """196 by 140: a lamplit working, held up by pit props."""
    frame = both(rect(74, 14, 16, 124, WOOD, 3)) + bar(4, 192, 18, WOOD, 5)
    return [lit(bar(14, 160, 122, "#8c5038")), *inside, frame]


INLAYS.add("gallery", 196, 140, gallery(put(lump(awake=False), 0, 36, 0.84)), "fixed")
INLAYS.add("siding", 196, 140, gallery(put(wagon(RED), 0, 30, 0.62)), "fixed")


@INLAYS.piece(120, 104, "fixed", light="#c0e8ff", light_radius=110)
def big_diamond() -> Drawing:
    facets = line("M-56 36H56M-30 4L-20 36L0 100L20 36L30 4M-20 36L0 4L20 36", CREAM, 3)
    return [path("M-30 4H30L56 36L0 100L-56 36Z", PINK), marks(facets)]


@INLAYS.piece(220, 110, "fixed")
def fossil() -> Drawing:
    """A fish."""
    ribs = each(
        range(-50, 31, 20),
        lambda x: line(f"M{x - 8} {30 - x / 5}q16 {25 + x / 5} 0 {50 + x / 2.5}", CREAM, 7),
    )
    return [
        ribs
        + line("M-76 55H50M-100 30L-76 55L-100 80", CREAM, 8)
        + path("M44 14Q106 30 106 55T44 96Z", CREAM),
        marks(circle(72, 46, 7, DARK), line("M70 68q12 8 24 -2", DARK, 3)),
    ]


DECOR = Decor(
    "colliery",
    "#2c1418",
    "#e09868",
    "#fff0dc",
    [backcloth(1120, workings()), above("#2c1418")],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
    hilly=True,
)
