"""Sugar Rush: wafer cliffs under mint icing, in a plum night of lollipops and one vast sundae."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    backcloth,
    bracketed,
    dusk,
    edging,
    face,
    frill,
    sky,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    BRIGHTS,
    CREAM,
    LEAF,
    OAK,
    PINK,
    RED,
    VIOLET,
    YELLOW,
    bar,
    both,
    each,
    lit,
    marks,
    polar,
    star,
)
from assets.source.rooms.vistas import above
from assets.source.svg import circle, ellipse, group, line, outline, path, place, rect

WAFER, MINT, CHOCOLATE, GLASS = "#d89c58", "#a8f0d0", "#8a5040", "#b8d8f0"


def waffle(chance: Random) -> str:
    dent = rect(4, 4, 20, 20, "#b87840", 4) + rect(7, 8, 17, 16, "#c88848", 3)
    row = dent + place(dent, x=28)
    return rect(0, 0, 56, 56, WAFER) + row + place(row, y=28)


def icing(chance: Random) -> str:
    drip = rect(chance.uniform(8, 32), 12, 14, chance.uniform(20, 32), MINT, 7, **outline(2.5))
    sprinkles = "".join(
        line(f"M{x} {chance.uniform(9, 13):.1f}l6 {chance.uniform(-3, 3):.1f}", colour, 3)
        for x, colour in ((10, RED), (36, VIOLET))
    )
    return drip + edging(MINT, "#78d8b8") + sprinkles


def filling(chance: Random) -> str:
    return rect(0, 14, 56, 28, CREAM) + rect(0, 24, 56, 8, PINK)


GROUND = Ground(waffle, icing, 23, MINT, "#ffe0a8", "#58283c", filling, bracketed(WAFER, PINK))


def scoops(y: float, r: float, colour: str, cream: str) -> str:
    """A range of ice-cream hills, each with its cherry."""
    top = path(f"M{-r * 0.8} {-r * 0.6}A{r} {r} 0 0 1 {r * 0.8} {-r * 0.6}Z", cream)
    drips = frill(-r * 0.8, -r * 0.61, 5, r * 0.32, r * 0.1, cream)
    hill = circle(0, -r - 10, 15, cream) + circle(0, 0, r, colour) + top + drips
    row = each(range(4), lambda n: place(hill, x=n * 280 + r - 560, y=y + n % 2 * 60))
    return wrapped(1120, row) + bar(y + 40, 1120, 600, colour)


def sugar_night() -> Drawing:
    chance = Random(2)
    sprinkles = "".join(
        place(
            bar(0, 5, 16, chance.choice(BRIGHTS), 2),
            x=chance.uniform(-540, 540),
            y=chance.uniform(-100, 600),
            turn=chance.uniform(0, 180),
        )
        for _ in range(70)
    )
    return [
        sky(1120, "#280c38", "#40144c", "#6c2460", "#98406c", "#40144c"),
        lit(group(sprinkles, opacity=0.3)),
        lit(scoops(760, 170, "#642458", "#8c4474"), scoops(920, 140, "#44184c", "#603060")),
        dusk(1120, "#1c0a28"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def scoop(x: float, y: float, r: float, colour: str) -> str:
    return circle(x, y, r, colour) + frill(x - r, y + r * 0.4, 5, r * 0.4, r * 0.3, colour)


@MIDDLE.piece(520, 780)
def sundae() -> Drawing:
    return [
        place(bar(0, 56, 220, WAFER, 6), x=190, y=70, turn=28),
        line("M-120 300L-190 70l-50 -14", RED, 18),
        scoop(-104, 310, 100, MINT),
        scoop(104, 310, 100, CHOCOLATE),
        scoop(0, 196, 116, PINK),
        face(0, 204, 1.5),
        line("M0 50q6 -34 34 -42", LEAF, 6) + circle(0, 66, 32, RED),
        path("M-220 390H220Q200 580 26 620V720L130 780H-130L-26 720V620Q-200 580 -220 390Z", GLASS),
        marks(both(line("M50 430Q46 530 14 590M140 430Q120 520 64 572", CREAM, 10))),
        bar(376, 470, 30, GLASS, 15),
    ]


def swirl(y: float, r: float, colour: str) -> Drawing:
    turns = (polar(0, y, r * n / 96, n * 12) for n in range(92))
    spiral = "M" + "L".join(f"{u:.1f} {v:.1f}" for u, v in turns)
    return [circle(0, y, r, colour), marks(line(spiral, CREAM, r / 8))]


@MIDDLE.piece(260, 720)
def lollipop() -> Drawing:
    bow = both(path("M0 280L60 250V310Z", YELLOW)) + circle(0, 280, 14, YELLOW)
    return [bar(200, 18, 520, CREAM, 6), *swirl(126, 120, RED), bow]


@MIDDLE.piece(240, 680)
def cornet() -> Drawing:
    lattice = each(range(300, 620, 44), lambda y: both(line(f"M-90 {y}l180 110", OAK, 4)))
    return [
        path("M-90 300H90L0 680Z", WAFER),
        marks(lattice),
        scoop(0, 240, 100, VIOLET),
        scoop(0, 110, 84, YELLOW),
        face(0, 116, 1.1, awake=False),
    ]


PROPS.add(
    "marshmallow",
    70,
    70,
    [bar(6, 60, 64, "#ffd8e4", 16), face(0, 38, 0.5)],
    poke="squash",
    throws="crumbs",
)
PROPS.add(
    "gum-bubble",
    64,
    64,
    [lit(circle(0, 32, 28, PINK, opacity=0.22), line("M-18 28q2 -12 14 -14", "#c080a8", 4))],
    "fixed",
    motion="bob",
    poke="pop",
    throws="sparkles",
)
INLAYS.add("humbug", 112, 112, swirl(56, 50, RED), "fixed")
INLAYS.add(
    "toffee",
    168,
    112,
    [
        both(path("M30 56L78 24V88Z", VIOLET)),
        ellipse(0, 56, 46, 34, BLUE),
        marks(star(0, 57, 18, CREAM)),
    ],
    "fixed",
)

DECOR = Decor(
    "sundae",
    "#38123f",
    "#e898b8",
    "#ffecec",
    [backcloth(1120, sugar_night()), above("#280c38")],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
)
