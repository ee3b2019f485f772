"""Hanging Baskets: an orangery of stone arches under wisteria, against a rose-coloured sky."""

from math import sqrt
from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.greenhouse.plants import LIME, bloom, vine
from assets.source.rooms.model import Catalogue, Drawing, Part
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    FLAME,
    GREEN,
    LEAF,
    OAK,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    WARM,
    WOOD,
    YELLOW,
    bar,
    each,
    glow,
    leaf,
    lit,
    marks,
)
from assets.source.rooms.sky import stars
from assets.source.rooms.vistas import (
    HALF,
    TALL,
    WIDE,
    billow,
    depths,
    graded,
    hills,
    mist,
    repeated,
    ridge,
    walls,
)
from assets.source.svg import circle, ellipse, group, line, mix, outline, path, place, rect

STONE, EDGE, LILAC = "#4a2666", "#65387e", "#c8a4f4"


def raceme(x: float, top: float, length: float, colour: str, tip: str) -> str:
    """A tapering tassel of wisteria."""
    rows = round(length / 15)
    return "".join(
        ellipse(
            x + side * (17 - 14 * n / rows) * (1 - n % 2 * 0.5),
            top + n * 15,
            12 - 6 * n / rows,
            11 - 3 * n / rows,
            mix(colour, tip, round(3 * n / rows + (side < 0)) / 4),
        )
        for n in reversed(range(rows))
        for side in (1, -1)
    )


def arcade() -> str:
    """One arch, 560 wide."""
    wall = path("M-281 0H281V900H232V470A232 232 0 0 0 -232 470V900H-281Z", STONE)
    moulding = line("M-238 900V470A238 238 0 0 1 238 470V900", EDGE, 14)
    capital = rect(216, 462, 128, 26, EDGE, 8) + path("M-22 214H22L15 264H-15Z", "#74468c")
    flutes = each((262, 280, 298), lambda x: rect(x - 2, 504, 4, 280, "#3e1f5a", 2))
    baluster = "M-7 812h14q-4 16 6 36q4 16 -6 34h-14q-10 -18 -6 -34q10 -20 6 -36Z"
    rail = each(range(-200, 201, 50), lambda x: place(path(baluster, STONE), x=x))
    return (
        rail
        + bar(798, 480, 18, EDGE)
        + bar(878, 562, 250, STONE)
        + wall
        + moulding
        + capital
        + flutes
    )


def wisteria() -> str:
    chance = Random(3)
    tassels = "".join(
        raceme(
            x,
            chance.uniform(90, 130),
            chance.uniform(90, 150) + abs(abs(x) % 560 - 280) * -0.5 + 110,
            "#54348c",
            "#7c54ac",
        )
        for x in range(0, WIDE, 60)
    )
    leaves = "".join(
        leaf(
            x,
            chance.uniform(40, 110),
            70,
            chance.uniform(110, 250),
            chance.choice(("#2c3860", "#344a68")),
        )
        for x in range(0, WIDE, 14)
    )
    return repeated(WIDE, tassels, leaves)


def cypresses() -> str:
    return "".join(
        leaf(x, ridge(x, 730, 18, 3) + 24, tall, 0, "#7c3478", 17)
        for x, tall in (
            (-700, 190),
            (-650, 140),
            (-420, 120),
            (-130, 210),
            (130, 130),
            (440, 170),
            (490, 220),
            (690, 120),
        )
    )


WALL: Drawing = [
    graded((0, "#2c1656"), (260, "#522272"), (520, "#a03e84"), (720, "#e87c88"), (TALL, "#e87c88")),
    lit(group(stars(-HALF + 10, 240, WIDE - 20, 240, 50, 2), opacity=0.7)),
    lit(
        billow(-500, 610, 400, "#b85088", "#dc7494", 3),
        billow(200, 540, 330, "#a84488", "#cc6494", 4),
    ),
    lit(hills(690, 24, 2, "#a8487f"), hills(730, 18, 3, "#7c3478"), cypresses()),
    lit(repeated(560, arcade())),
    lit(wisteria()),
    mist(0, 50, "#2c3860", 1, 0),
    depths(),
]

PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")


def basket(y: float, r: float, colours: tuple[str, ...], size: float, trail: int) -> Drawing:
    """A wicker bowl whose rim is `y` down, heaped with flowers `size` across that spill from it."""
    chance = Random(int(r))
    bowl = f"M{-r} {y}A{r} {r * 0.72} 0 0 0 {r} {y}Z"
    ribs = each(
        (0.3, 0.62, 0.86),
        lambda k: ellipse(0, y, r * k, r * 0.72, "none", **outline(r / 40 + 1, OAK)),
    )
    hoops = each(
        (0.22, 0.42),
        lambda k: line(f"M{-r} {y + r * k}Q0 {y + r * k + r / 5} {r} {y + r * k}", OAK, r / 40 + 1),
    )
    parts: list[str | Part] = [path(bowl, WOOD), marks(group(ribs, hoops, opacity=0.8))]
    count = round(r / size * 1.3)
    across = [n / count * 2 - 1 for n in range(count + 1)]
    parts.append("".join(leaf(t * r * 0.8, y, r * 0.52, t * 70, LEAF, 36) for t in across))
    parts.append(
        "".join(
            vine(t * r, y, round(trail * k), c)
            for t, k, c in (
                (-0.92, 0.8, GREEN),
                (-0.5, 1, LIME),
                (0.55, 0.7, GREEN),
                (0.9, 1, LIME),
            )
        )
    )
    for lift, reach in ((0.26, 0.74), (0, 0.96)):
        for n, t in enumerate(across[:: 2 if count > 9 and lift else 1]):
            v = y - r * lift * sqrt(1 - t * t * 0.8) + chance.uniform(-0.3, 0.3) * size
            parts += bloom(
                t * r * reach,
                v,
                size * chance.uniform(0.9, 1.15),
                colours[(n + bool(lift)) % len(colours)],
                YELLOW,
                5,
            )
    return parts


def chains(top: float, y: float, r: float, width: float) -> str:
    return line(f"M{-r} {y}L0 {top}L{r} {y}M0 0V{y}", BRASS, width) + circle(
        0, top, width * 2.2, BRASS
    )


def lamp(x: float, y: float) -> Drawing:
    return [
        line(f"M{x} {y - 70}V{y}", BRASS, 3),
        glow(x, y, 56, WARM, 0.7),
        lit(circle(x, y, 15, FLAME)),
    ]


@PROPS.piece(
    860,
    860,
    "hangs",
    motion="bob",
    motion_size=6,
    motion_seconds=6,
    light="#ffc8a0",
    light_radius=460,
)
def great_basket() -> Drawing:
    return [
        chains(40, 420, 310, 7),
        *basket(200, 110, (YELLOW, ORANGE), 30, 100),
        *lamp(-366, 530),
        *lamp(366, 530),
        *lamp(0, 730),
        *basket(440, 320, (RED, CREAM, PINK, BLUE), 54, 370),
    ]


def hung(colours: tuple[str, ...]) -> Drawing:
    return [chains(330, 520, 130, 4), *basket(530, 140, colours, 34, 200)]


for name, colours in (("pink", (PINK, CREAM)), ("gold", (ORANGE, RED)), ("blue", (BLUE, CREAM))):
    MIDDLE.add(
        f"basket-{name}",
        380,
        780,
        hung(colours),
        "hangs",
        motion="drift",
        motion_size=7,
        motion_seconds=5,
    )


@PROPS.piece(150, 300, "hangs", motion="sway", poke="swing", sound="rustle", throws="petals")
def wisteria_sprig() -> Drawing:
    return [
        raceme(-30, 40, 170, VIOLET, LILAC),
        raceme(22, 40, 250, VIOLET, CREAM),
        each((110, 150, 205, 250), lambda a: leaf(0, 14, 62, a, GREEN)),
    ]


@PROPS.piece(110, 230, "hangs", motion="sway", poke="swing", sound="chime", throws="sparkles")
def fuchsia() -> Drawing:
    return [
        line("M0 0V100", LEAF, 4) + leaf(0, 24, 46, 120, GREEN) + leaf(0, 50, 42, -120, GREEN),
        line("M-8 170l-5 40M0 170v50M8 170l5 36", CREAM, 2.5),
        path("M-12 134H12L28 186Q0 198 -28 186Z", VIOLET),
        ellipse(0, 112, 12, 22, RED)
        + each((112, 160, 200, 248), lambda a: leaf(0, 124, 54, a, RED, 26)),
    ]


@PROPS.piece(170, 220, motion="breathe", poke="squash", sound="rustle", throws="petals")
def urn() -> Drawing:
    return [
        each(range(-64, 65, 32), lambda a: leaf(0, 112, 88, a, LEAF)),
        path(
            "M-52 112H52C56 160 20 172 10 184V202L34 220H-34L-10 202V184C-20 172 -56 160 -52 112Z",
            LILAC,
        ),
        *bloom(0, 56, 27, CREAM, YELLOW, 5),
        *bloom(-38, 90, 29, PINK, YELLOW, 5),
        *bloom(34, 92, 30, RED, YELLOW, 5),
    ]


DECOR = Decor("baskets", "#2a1448", "#9c5498", "#e0c8dc", walls(WALL, "#2c3860"), (PROPS, MIDDLE))
