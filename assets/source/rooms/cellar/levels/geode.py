"""The Geode: a cave of violet crystals under the cellar, where a mole sits on a throne of them."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    backcloth,
    bracketed,
    diamond,
    dusk,
    edging,
    face,
    sky,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    DARK,
    OAK,
    PINK,
    RED,
    STEEL,
    YELLOW,
    bar,
    both,
    darker,
    each,
    glow,
    lit,
    marks,
    paler,
    polar,
)
from assets.source.rooms.sky import stars
from assets.source.rooms.vistas import above
from assets.source.svg import circle, ellipse, group, line, outline, path, place, polygon, rect

SLATE, AMETHYST, QUARTZ, FUR = "#588098", "#b078f0", "#f898d0", "#9c8098"


def rock(chance: Random) -> str:
    x, y = chance.uniform(20, 36), chance.uniform(20, 36)
    facets = polygon(((4, 6), (48, 4), (x, y)), "#6890a8") + polygon(
        ((52, 14), (50, 52), (x, y), (8, 50)), "#4c7490"
    )
    glint = diamond(x, y, 5, 8, QUARTZ) if chance.random() < 0.15 else ""
    return rect(0, 0, 56, 56, SLATE) + facets + glint


def gilding(chance: Random) -> str:
    teeth = each((14, 42), lambda x: diamond(x, 22, 9, chance.uniform(10, 18), AMETHYST))
    return group(teeth, **outline(2)) + edging("#ffd878", "#e0a850")


def seam(chance: Random) -> str:
    return rect(0, 16, 56, 24, "#583890") + diamond(28, 28, 22, 10, AMETHYST)


GROUND = Ground(rock, gilding, 23, "#ffd878", "#b8e0e8", "#1c2444", seam, bracketed(BRASS, SLATE))


def crystal(x: float, y: float, length: float, turn: float, colour: str, light: str) -> str:
    """It grows from (x, y), straight up before it is turned."""
    sides = path("M-11 0L-15 -78L0 -100L15 -78L11 0Z", colour) + path(
        "M0 0V-100L15 -78L11 0Z", light
    )
    return place(sides, x=x, y=y, turn=turn, scale=length / 100)


def crust(y: float, turn: float, seed: int, colour: str, light: str) -> str:
    """Crystals right across the wall."""
    chance = Random(seed)
    row = each(
        range(-560, 560, 80),
        lambda x: crystal(
            x, y, chance.uniform(170, 380), turn + chance.uniform(-22, 22), colour, light
        ),
    )
    return wrapped(1120, row)


def cavern() -> Drawing:
    return [
        sky(1120, "#140a2c", "#281450", "#44206c", "#30185c", "#140a2c"),
        lit(group(stars(-550, 250, 1100, 480, 50, 8), opacity=0.5)),
        lit(crust(40, 180, 1, "#301860", "#402478"), crust(-140, 180, 2, "#1c1040", "#281854")),
        lit(crust(960, 0, 3, "#40206c", "#542c84"), bar(900, 1120, 400, "#40206c")),
        lit(crust(1130, 0, 4, "#241248", "#341c60")),
        dusk(1120, "#0e0820"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def cluster(y: float, size: float, colour: str) -> Drawing:
    """A fan of five, from (0, y)."""
    return [
        crystal(n * size / 14, y, size * (1 - abs(n) / 5), n * 17, colour, paler(colour))
        for n in (-2, 2, -1, 1, 0)
    ]


@MIDDLE.piece(640, 740)
def mole_king() -> Drawing:
    return [
        glow(0, 320, 310, QUARTZ, 0.5),
        *cluster(640, 630, AMETHYST),
        path("M-90 370H90L160 600H-160Z", RED),
        ellipse(0, 490, 104, 116, FUR),
        marks(ellipse(0, 520, 62, 74, paler(FUR))),
        both(ellipse(70, 596, 44, 22, PINK), circle(112, 470, 28, PINK)),
        ellipse(0, 350, 90, 78, FUR),
        face(0, 356, 1.3, awake=False),
        ellipse(0, 358, 19, 13, PINK),
        path("M-58 292L-72 210L-32 246L0 196L32 246L72 210L58 292Z", YELLOW),
        marks(diamond(0, 262, 11, 16, RED)),
        path("M-200 612H200L250 740H-250Z", SLATE),
    ]


MIDDLE.add("quartz", 480, 520, cluster(520, 510, darker(BLUE)))


@MIDDLE.piece(360, 560)
def mine_cart() -> Drawing:
    return [
        line("M-130 290V560M130 290V560M-130 320L130 500M130 320L-130 500", OAK, 18),
        bar(276, 350, 18, STEEL, 4),
        *cluster(190, 186, BLUE),
        path("M-130 130H130L104 244H-104Z", COPPER),
        bar(120, 284, 22, BRASS, 8),
        both(circle(64, 248, 30, STEEL)),
        marks(both(circle(64, 248, 9, DARK))),
    ]


PROPS.add(
    "singing-crystal",
    90,
    96,
    cluster(96, 92, QUARTZ),
    poke="squash",
    sound="chime",
    throws="sparkles",
)
PROPS.add(
    "wisp",
    90,
    90,
    [glow(0, 45, 44, QUARTZ, 0.6), circle(0, 45, 15, QUARTZ), face(0, 46, 0.26, awake=False)],
    "fixed",
    motion="bob",
    poke="pop",
    sound="chime",
    throws="sparkles",
)


def agate(colour: str) -> Drawing:
    """112 square."""
    points = each(
        range(0, 360, 40), lambda a: crystal(*polar(0, 56, 40, a), 30, a + 180, colour, CREAM)
    )
    return [
        circle(0, 56, 52, STEEL),
        marks(circle(0, 56, 44, colour), circle(0, 56, 32, DARK), points),
    ]


INLAYS.add("violet-agate", 112, 112, agate(AMETHYST), "fixed")
INLAYS.add("rose-agate", 112, 112, agate(QUARTZ), "fixed")

DECOR = Decor(
    "geode",
    "#201040",
    "#c090e8",
    "#f4e4ff",
    [backcloth(1120, cavern()), above("#140a2c")],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
)
