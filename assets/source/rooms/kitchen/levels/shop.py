"""Checkout: a toy grocer's in mint and red, with a till as big as a house."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.kitchen import props
from assets.source.rooms.lights import CORD
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    arch,
    around,
    backcloth,
    bracketed,
    dusk,
    edging,
    frill,
    gingham,
    ring,
    sky,
)
from assets.source.rooms.pen import (
    BRASS,
    BRIGHTS,
    CREAM,
    DARK,
    FLAME,
    GREEN,
    LEAF,
    OAK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WOOD,
    YELLOW,
    bar,
    both,
    box,
    darker,
    each,
    fade,
    heart,
    leaf,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.svg import circle, ellipse, line, mix, outline, path, place, rect

ENAMEL, CHROME = "#f06c60", "#f0f8ff"


def fluting(chance: Random) -> str:
    flutes = each(
        (0, 28),
        lambda x: rect(x, 0, 3, 56, darker(ENAMEL)) + rect(x + 3, 0, 4, 56, paler(ENAMEL, 0.2)),
    )
    return rect(0, 0, 56, 56, ENAMEL) + flutes


def counter(chance: Random) -> str:
    return rect(-4, 18, 64, 14, YELLOW, **outline(2.5)) + edging(CHROME, "#b0d0e0")


def pinstripe(chance: Random) -> str:
    return fluting(chance) + rect(0, 16, 56, 24, CREAM) + heart(28, 29, 8, RED)


GROUND = Ground(
    fluting, counter, 23, CHROME, "#ffb098", "#58203c", pinstripe, bracketed(CHROME, RED)
)


def display(x: float, kind: int) -> str:
    """An alcove with a pyramid of tins, oranges or boxes in it."""
    svg = path(arch(x, 800, 330, 440), "#2c7c88") + path(arch(x, 800, 300, 424), "#16546c")
    colour = mix("#16546c", (CREAM, ORANGE, PINK, YELLOW)[kind], 0.26)
    for row in range(5):
        for n in range(5 - row):
            u, y = x + (n - (4 - row) / 2) * 54, 800 - (row + 1) * (48 if kind % 2 else 62)
            tin = rect(u - 24, y + 2, 48, 60, colour, 5) + circle(u, y + 32, 13, "#1c5c70")
            svg += circle(u, y + 22, 26, colour) if kind % 2 else tin
    return svg


def shop_front() -> Drawing:
    stripes = each(range(-840, 840, 168), lambda x: rect(x, -120, 84, 380, "#4c98a0"))
    floor = gingham(-840, 900, 14, 4, 120, "#2c7c88")
    return [
        sky(1680, "#103c54", "#18546c", "#20707c", "#20707c", "#18546c"),
        lit(*(display(x, kind) for kind, x in enumerate(range(-630, 840, 420)))),
        lit(bar(800, 1680, 16, "#30808c"), bar(816, 1680, 464, "#14485c"), floor),
        lit(frill(-840, 276, 20, 84, 20, "#165064"), bar(-120, 1680, 400, "#805470"), stripes),
        lit(frill(-840, 240, 20, 84, 26, "#5cacb0", "#985c78")),
        dusk(1680, "#081c2c"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")
KEYS = [(x - row * 8, 330 + row * 64) for row in range(3) for x in range(-150, 151, 76)]


@PROPS.piece(720, 640)
def till() -> Drawing:
    """Its price pops up at (0, 140)."""
    paper = "M170 250C170 60 330 60 330 170q0 60 -36 60"
    return [
        line(paper, CREAM, 50),
        marks(line("M166 200h18M180 150l18 8M226 104l6 18M290 112l-8 18", OAK, 5)),
        line("M240 400h70v-70", STEEL, 18) + circle(310, 320, 26, RED),
        bar(120, 340, 130, RED, 30),
        lit(bar(146, 280, 74, "#183840", 12)),
        lit(*(ring(x, 183, 20, "#98f0b0", 8) for x in (40, 100)), star(-84, 186, 28, FLAME)),
        lit(line("M-32 170l12 -10v46", "#98f0b0", 8)),
        path("M-200 240H200Q240 240 246 290L280 520H-280L-246 290Q-240 240 -200 240Z", YELLOW),
        marks(path("M-200 280H200L226 500H-226Z", darker(YELLOW, 0.4))),
        "".join(
            circle(x + 8, y, 27, BRIGHTS[n // 5 * 2] if n % 5 == 4 else CREAM)
            for n, (x, y) in enumerate(KEYS)
        ),
        marks(*(circle(x + 8, y, 9, BRIGHTS[n % 7]) for n, (x, y) in enumerate(KEYS))),
        each((-210, -160, 150, 204), lambda x: circle(x, 524, 30, BRASS)),
        bar(530, 600, 110, RED, 16),
        marks(bar(552, 520, 66, darker(RED), 10), bar(574, 130, 20, BRASS, 10)),
        lit(fade(box(-300, 540, 600, 100), 540, 640, (0, "#103c48", 0), (1, "#103c48", 0.7))),
    ]


@PROPS.piece(
    130, 130, "fixed", motion="bob", motion_size=14, poke="spin", sound="chime", throws="sparkles"
)
def coin() -> Drawing:
    return [
        circle(0, 65, 54, BRASS),
        marks(ring(0, 65, 42, darker(BRASS), 4), heart(0, 67, 25, darker(BRASS))),
    ]


def carrot(x: float, y: float, turn: float) -> Drawing:
    tops = each((-24, 0, 24), lambda lean: leaf(0, 4, 56, lean, GREEN, 20))
    return put([tops, path("M-19 6Q0 -10 19 6L3 110H-3Z", ORANGE)], x, y, turn=turn)


@MIDDLE.piece(640, 560)
def trolley() -> Drawing:
    basket = "M-220 200H290L240 410H-170Z"
    wires = each(range(1, 9), lambda n: line(f"M{-220 + n * 57} 200L{-170 + n * 46} 410", STEEL, 6))
    return [
        *put(props.milk_bottle(), -120, 80, 1.1, -8),
        place(bar(0, 60, 340, WOOD, 30), x=240, y=30, turn=18),
        *carrot(-20, 130, -8),
        *carrot(30, 140, 14),
        circle(110, 230, 74, GREEN),
        circle(-40, 340, 60, RED) + circle(80, 350, 54, ORANGE) + circle(180, 340, 50, VIOLET),
        wires + line(basket + "M-200 270H272M-186 340H256", STEEL, 9),
        line("M-290 130L-236 150L-150 490H250", STEEL, 16),
        line("M-302 126l40 14", RED, 28),
        circle(-120, 522, 36, RED) + circle(210, 522, 36, RED),
    ]


@MIDDLE.piece(440, 600)
def scales() -> Drawing:
    """Its needle turns about (0, 370)."""
    return [
        *put(props.fruit_bowl(), 0, 0, 1.3),
        bar(210, 40, 60, STEEL),
        path("M-130 600L-100 300H100L130 600Z", YELLOW),
        circle(0, 370, 124, YELLOW),
        marks(circle(0, 370, 102, CREAM), around(0, 370, 84, 12, 6, DARK)),
    ]


MIDDLE.add(
    "needle",
    40,
    100,
    [leaf(0, 98, 94, 0, RED, 14), circle(0, 88, 11, DARK)],
    "fixed",
    motion="sway",
    motion_size=40,
    pivot="20,88",
)


@PROPS.piece(110, 250, "hangs", motion="sway", poke="swing", sound="rustle")
def price_tag() -> Drawing:
    return [
        bar(0, 4, 120, CORD),
        path("M0 100L46 140V244H-46V140Z", YELLOW),
        marks(circle(0, 128, 7, DARK), circle(0, 196, 27, RED), leaf(0, 172, 24, 50, LEAF)),
    ]


def scanner(lamp: str) -> Drawing:
    bars = each((-22, -14, -2, 4, 16), lambda x: rect(x, 74, 3 + x % 4, 34, DARK))
    return [
        bar(110, 10, 100, STEEL) + bar(200, 56, 10, STEEL, 5),
        lit(path(arch(0, 62, 44, 46), lamp)),
        bar(60, 76, 62, CREAM, 10),
        marks(bars),
    ]


PROPS.add(
    "scanner",
    100,
    210,
    scanner("#a85868"),
    frames=[scanner("#a8ffb0")],
    poke="switch",
    sound="chime",
    light="#b0ffc0",
    light_at="50,40",
)
PROPS.add(
    "carrots",
    150,
    170,
    [*carrot(-20, 62, -12), *carrot(24, 60, 14)],
    poke="hop",
    sound="pop",
    throws="leaves",
)


@PROPS.piece(150, 120, poke="squash", sound="clink", throws="sparkles")
def piggy_bank() -> Drawing:
    return [
        circle(-6, 22, 16, BRASS),
        line("M-54 60q-20 -4 -12 -18", PINK, 5),
        ellipse(-2, 68, 56, 42, PINK) + both(rect(14, 90, 20, 30, PINK, 7)),
        leaf(24, 44, 32, 16, darker(PINK, 0.12), 44) + rect(46, 56, 24, 28, darker(PINK, 0.12), 10),
        marks(circle(32, 58, 4, DARK), line("M26 82q8 8 16 4", DARK, 3)),
    ]


INLAYS.add(
    "apple-badge",
    112,
    112,
    [
        circle(0, 56, 52, CHROME),
        marks(both(ellipse(10, 62, 20, 25, GREEN)), leaf(0, 40, 24, 40, LEAF)),
    ],
    "fixed",
)
INLAYS.add(
    "bar-code",
    168,
    56,
    [
        bar(4, 130, 48, CHROME, 6),
        marks(
            each(
                (-52, -42, -27, -18, -4, 7, 21, 30, 45), lambda x: rect(x, 12, 3 + x % 5, 32, DARK)
            )
        ),
    ],
    "fixed",
)

DECOR = Decor(
    "shop",
    "#1c3450",
    "#90b0bc",
    "#fffcf4",
    [backcloth(1680, shop_front())],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
)
