"""Midnight Feast: a birthday cake on a party cloth, by the light of the open fridge."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.kitchen import furniture, props
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import bracketed, edging, frill, gingham
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    FLAME,
    GREEN,
    MOON,
    PINK,
    RED,
    STEEL,
    WARM,
    YELLOW,
    bar,
    both,
    box,
    each,
    fade,
    glow,
    heart,
    leaf,
    lit,
    marks,
    put,
)
from assets.source.svg import circle, ellipse, group, line, outline, path, rect

LINEN, ICING = "#e4fff0", "#ff9cc0"


def cloth(chance: Random) -> str:
    return (
        rect(0, 0, 56, 56, LINEN)
        + gingham(14, 14, 1, 1, 56, "#38b890")
        + group(rect(14, 0, 28, 14, "#38b890"), rect(0, 14, 14, 28, "#38b890"), opacity=0.45)
    )


def doily(chance: Random) -> str:
    return group(frill(0, 18, 4, 14, 9, "#ffffff"), **outline(2)) + edging("#ffffff", LINEN)


def ribbon(chance: Random) -> str:
    return cloth(chance) + rect(0, 14, 56, 28, ICING) + circle(28, 28, 6, "#ffffff")


GROUND = Ground(
    cloth, doily, 23, "#ffffff", "#ffffff", "#1c4c60", ribbon, bracketed("#ffe3a4", PINK)
)

PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")
ON_WALL, INLAYS = Catalogue("wall"), Catalogue("inlay")


@INLAYS.piece(224, 90, "fixed")
def icing() -> Drawing:
    """It joins copies of itself, along the side of a cake."""
    swag = "M-112 0V30Q-56 124 0 30Q56 124 112 30V0Z"
    pearls = each(
        range(-105, 112, 14), lambda x: circle(x, 76 - (abs(x) - 56) ** 2 / 68, 7.5, "#fff0f4")
    )
    return [lit(path(swag, ICING), pearls, both(heart(56, 34, 15, RED)), bar(0, 224, 4, "#c86890"))]


def birthday_candle(colour: str) -> Drawing:
    """280 by 440. Its flame stands at (0, 170)."""
    return [
        glow(0, 138, 138, WARM, 0.8),
        bar(160, 4, 24, DARK),
        bar(180, 46, 260, CREAM, 8),
        marks(each(range(216, 460, 48), lambda y: line(f"M-26 {y}l52 -28", colour, 19))),
        lit(fade(box(-23, 182, 46, 200), 182, 382, (0, FLAME, 0.6), (1, WARM, 0))),
        each((-34, 34, 0), lambda x: circle(x, 432, 26, CREAM)),
    ]


PROPS.add("red-candle", 280, 440, birthday_candle(RED))
PROPS.add("blue-candle", 280, 440, birthday_candle(BLUE))


@PROPS.piece(
    70,
    100,
    motion="sway",
    motion_size=7,
    motion_seconds=1.4,
    poke="pop",
    poke_when="near",
    sound="puff",
    throws="steam",
    light="#ffd98c",
)
def flame() -> Drawing:
    return [lit(leaf(0, 98, 94, 0, WARM, 40), leaf(0, 96, 58, 0, "#fffbe8", 38))]


@PROPS.piece(130, 150, poke="squash", sound="pop", throws="hearts")
def strawberry_cream() -> Drawing:
    seeds = ((-16, 66), (0, 44), (16, 66), (0, 80), (-24, 90), (24, 90))
    return [
        path("M0 8C50 30 60 116 0 116S-50 30 0 8Z", RED),
        marks(*(ellipse(x, y, 2.2, 3.6, FLAME) for x, y in seeds)),
        each((-40, 40, -14, 14), lambda x: circle(x, 128, 23, CREAM)),
    ]


@PROPS.piece(110, 160, poke="hop", sound="toot", throws="confetti")
def party_hat() -> Drawing:
    return [
        path("M0 20L46 150H-46Z", YELLOW),
        marks(line("M-24 80l44 -16M-38 124l72 -26", RED, 12)),
        circle(0, 17, 15, PINK) + each(range(-42, 43, 14), lambda x: circle(x, 150, 10, PINK)),
    ]


@PROPS.piece(
    120, 190, "hangs", motion="breathe", motion_size=6, poke="squash", sound="drip", throws="drops"
)
def custard_drip() -> Drawing:
    return [
        path(
            "M-58 0Q-20 10 -22 60a12 12 0 0 0 24 0Q4 40 10 60V140C-9 196 56 196 32 140Q26 9 58 0Z",
            "#ffe070",
        )
    ]


@PROPS.piece(224, 100, "fixed")
def filling() -> Drawing:
    """A layer of cream for the back wall of a hollow cake. It joins copies of itself."""
    wave = "M-168 {}q28 -14 56 0t56 0t56 0t56 0t56 0t56 0"
    return [lit(line(wave.format(62), "#7c485c", 26), line(wave.format(38), "#785448", 26))]


@MIDDLE.piece(760, 800, light="#e0f4ff", light_at="330,480", light_radius=480)
def open_fridge() -> Drawing:
    return [
        rect(-250, 20, 400, 780, "#f4f8ff", 60),
        lit(fade(box(-216, 70, 332, 680), 70, 750, (0, "#a8c8d8", 1), (1, "#5888b0", 1))),
        *put(props.jelly(), -120, 150, 0.8),
        *put(props.milk_bottle(), 40, 88, 0.7),
        *put(props.fruit_bowl(), -90, 330, 0.9),
        *put(props.cupcake(), 66, 364, 0.7),
        *put(props.jar(GREEN, RED), -140, 560),
        *put(props.jar(YELLOW, BLUE), 20, 560),
        each((270, 483, 700), lambda y: rect(-216, y, 332, 9, STEEL)),
        path("M150 50L330 6V796L150 770Z", "#dce8f8"),
        marks(line("M180 260L306 246M180 520L306 524", STEEL, 34)),
        glow(-50, 260, 250, MOON, 0.4),
    ]


MIDDLE.add("stool", 480, 440, furniture.stool())
MIDDLE.add(
    "cat",
    480,
    360,
    furniture.cat(),
    "fixed",
    motion="breathe",
    motion_seconds=4,
    pivot="240,230",
    poke="stay",
    sound="purr",
    throws="hearts",
)
ON_WALL.add(
    "pendulum",
    60,
    170,
    [bar(0, 6, 130, BRASS), circle(0, 140, 26, YELLOW)],
    "hangs",
    motion="sway",
    motion_size=16,
    motion_seconds=2,
)

DECOR = Decor(
    "feast", "#0c183e", "#6c88c8", "#fff0f0", (), (PROPS, MIDDLE, ON_WALL, INLAYS), GROUND
)
