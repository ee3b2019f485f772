"""Inside the Clock: brass plates, turning wheels, a pendulum, the lit dial and the bell."""

from random import Random

from assets.source.rooms.attic.ground import GROUND
from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BRASS,
    COPPER,
    CREAM,
    DARK,
    OAK,
    STEEL,
    YELLOW,
    bar,
    darker,
    each,
    lit,
    marks,
    paler,
    polar,
)
from assets.source.svg import circle, line, mix, outline, path, place, polygon, rect

PAPER = 840
TOOTH = 44
"""From one tooth to the next, on every wheel, so that any two mesh."""


def toothed_rim(x: float, y: float, r: float, thickness: float, colour: str) -> str:
    teeth = round(6.283 * r / TOOTH)
    profile = ((0, r - 18), (0.14, r), (0.42, r), (0.56, r - 18))
    edge = (
        polar(x, y, radius, (n + at) * 360 / teeth) for n in range(teeth) for at, radius in profile
    )
    inner = r - 18 - thickness
    d = "M" + "L".join(f"{u:.1f} {v:.1f}" for u, v in edge)
    hole = (
        f"ZM{x - inner} {y}a{inner} {inner} 0 0 0 {2 * inner} 0"
        f"a{inner} {inner} 0 0 0 {-2 * inner} 0Z"
    )
    return path(d + hole, colour, fill_rule="evenodd")


def wheel(x: float, y: float, r: float, spokes: int, colour: str) -> str:
    spoke = line(f"M0 0Q{r * 0.2} {-r * 0.45} 0 {28 - r}", colour, r * 0.12)
    arms = each(range(spokes), lambda n: place(spoke, x=x, y=y, turn=n * 360 / spokes))
    return toothed_rim(x, y, r, r * 0.15, colour) + arms + circle(x, y, r * 0.24, colour)


def works(colour: str, *wheels: tuple[int, int, int]) -> str:
    """Wheels that carry on across the edges of the paper."""
    train = "".join(
        wheel(x, y, r, 5 + r % 2, colour) + circle(x, y, r * 0.08, "#24140e") for x, y, r in wheels
    )
    return "".join(place(train, x=x, y=y) for x in (-PAPER, 0, PAPER) for y in (-PAPER, 0, PAPER))


WALLPAPER: Drawing = [
    lit(bar(0, PAPER, PAPER, "#24140e")),
    lit(works("#341e12", (-300, 620, 290), (150, 330, 261))),
    lit(works("#482c16", (-190, 200, 200), (86, 74, 121), (230, 660, 171))),
]

PROPS, MIDDLE = Catalogue("prop"), Catalogue("middle")


def turning(r: int, spokes: int, colour: str) -> Drawing:
    return [
        wheel(0, r + 2, r, spokes, colour),
        circle(0, r + 2, r * 0.13, STEEL),
        marks(bar(r, r * 0.22, 4, DARK)),
    ]


for name, r, spokes, colour in (
    ("great", 168, 6, BRASS),
    ("middle", 112, 5, COPPER),
    ("small", 70, 4, STEEL),
):
    MIDDLE.add(
        f"{name}-wheel",
        2 * r + 4,
        2 * r + 4,
        turning(r, spokes, colour),
        "fixed",
        motion="spin",
        motion_seconds=r / 7,
        motion_phase=0,
    )

PROPS.add(
    "pinion",
    116,
    116,
    turning(56, 4, BRASS),
    "fixed",
    motion="spin",
    motion_seconds=8,
    poke="spin",
    sound="whirr",
    throws="sparkles",
)
MIDDLE.add(
    "ring",
    660,
    660,
    [
        toothed_rim(0, 330, 328, 34, BRASS),
        each(
            range(45, 360, 90),
            lambda a: line("M0 330L{} {}".format(*polar(0, 330, 284, a)), darker(BRASS, 0.4), 20),
        ),
        marks(each(range(0, 360, 15), lambda a: circle(*polar(0, 330, 293, a), 5, OAK))),
    ],
    "fixed",
)


@PROPS.piece(
    200,
    640,
    "hangs",
    motion="sway",
    motion_size=17,
    motion_seconds=4,
    motion_phase=0,
    pivot="100,20",
)
def pendulum() -> Drawing:
    return [
        each((-14, 0, 14), lambda x: rect(x - 4, 60, 8, 340, STEEL if x else BRASS))
        + bar(10, 12, 460, BRASS),
        bar(56, 52, 16, BRASS, 6) + bar(390, 52, 16, BRASS, 6) + circle(0, 20, 18, BRASS),
        circle(0, 540, 96, BRASS),
        marks(circle(0, 540, 74, darker(BRASS, 0.2)), circle(0, 540, 66, YELLOW)),
        marks(
            polygon((polar(0, 540, 56 - n % 2 * 24, n * 15) for n in range(24)), COPPER),
            circle(0, 540, 24, CREAM),
        ),
    ]


@MIDDLE.piece(110, 760, "hangs", motion="bob", motion_size=60, motion_seconds=6)
def weight() -> Drawing:
    chain = each(
        range(0, 520, 40),
        lambda y: (
            rect(-9, y, 18, 30, "none", 9, **outline(5, STEEL)) + bar(y + 24, 6, 22, STEEL, 3)
        ),
    )
    return [
        chain,
        bar(540, 90, 200, BRASS, 10),
        bar(524, 102, 26, COPPER, 10) + bar(728, 102, 26, COPPER, 10),
        marks(rect(-28, 556, 12, 166, CREAM, 6)),
    ]


@MIDDLE.piece(1200, 1200, "fixed")
def dial() -> Drawing:
    """Of glass, with the moon behind it."""
    minutes = each(
        range(0, 360, 6),
        lambda a: place(
            bar(-540, 5 if a % 30 else 14, 24 if a % 30 else 44, "#4c2c14"), y=600, turn=a
        ),
    )
    petals = each(
        range(15, 360, 30),
        lambda a: place(
            path("M0 0C-60 -120 -56 -220 0 -286C56 -220 60 -120 0 0Z", "#9c7038"), y=600, turn=a
        ),
    )
    return [
        circle(0, 600, 596, BRASS),
        lit(
            circle(0, 600, 560, "#4c2c14"),
            circle(0, 600, 548, "#a0743c"),
            circle(0, 600, 474, "#ac8448"),
            circle(0, 600, 292, "#8c6030"),
            petals,
        ),
        lit(minutes, *(circle(0, 600, r, "none", **outline(6, "#6c4420")) for r in (474, 292))),
    ]


def hand(length: int) -> Drawing:
    """Its pivot is 40 from its foot."""
    blade = f"M0 4L26 70Q30 100 8 108L12 {length - 40}H-12L-8 108Q-30 100 -26 70Z"
    return [
        lit(
            path(blade, "#3c2418"),
            circle(0, length - 40, 30, "#3c2418"),
            circle(0, length - 40, 12, "#c89c50"),
        )
    ]


MIDDLE.add(
    "long-hand",
    64,
    400,
    hand(400),
    "fixed",
    motion="spin",
    motion_seconds=24,
    pivot="32,360",
    motion_phase=0.16,
)
MIDDLE.add(
    "short-hand",
    64,
    280,
    hand(280),
    "fixed",
    motion="spin",
    motion_seconds=288,
    pivot="32,240",
    motion_phase=0.8,
)


def bell(colour: str) -> Drawing:
    """360 square."""
    return [
        circle(0, 26, 20, "none", **outline(12, darker(colour))),
        circle(0, 326, 30, darker(colour, 0.4)),
        path(
            "M0 42C90 42 104 120 110 190C114 240 150 270 168 300H-168"
            "C-150 270 -114 240 -110 190C-104 120 -90 42 0 42Z",
            colour,
        ),
        marks(
            bar(226, 360, 10, darker(colour)),
            bar(110, 360, 8, darker(colour)),
            line("M-62 110Q-76 160 -78 206", CREAM, 12),
        ),
        bar(290, 350, 28, paler(colour, 0.15), 14),
    ]


PROPS.add(
    "bell",
    360,
    360,
    bell(BRASS),
    "hangs",
    motion="sway",
    motion_size=5,
    motion_seconds=4,
    poke="swing",
    sound="bell",
    throws="notes",
)


@PROPS.piece(
    44, 190, "hangs", motion="sway", motion_size=2, poke="swing", sound="chime", throws="notes"
)
def chime() -> Drawing:
    return [bar(0, 3, 40, CREAM), bar(36, 26, 150, STEEL, 10), bar(34, 32, 14, BRASS, 5)]


@PROPS.piece(150, 120, poke="squash", sound="drip", throws="drops")
def oil_can() -> Drawing:
    return [
        path("M10 84L70 8L74 12L26 104Z", STEEL) + line("M-40 72C-78 60 -78 110 -42 106", STEEL, 7),
        path("M-40 66Q-10 40 20 66L34 120H-54Z", COPPER),
        rect(-22, 42, 24, 12, BRASS, 4),
    ]


def plate(chance: Random) -> str:
    """Blued steel, with a rivet or a jewel here and there."""
    steel, luck = "#4c88a0", chance.random()
    svg = (
        rect(0, 0, 56, 56, darker(steel, 0.3))
        + rect(1, 1, 54, 54, mix(steel, "#5878a8", chance.random()), 5)
        + rect(5, 3, 46, 2, paler(steel, 0.25))
    )
    if luck < 0.4:
        return svg + "".join(
            circle(x, y, 2.6, paler(steel, 0.4)) for x in (9, 47) for y in (11, 47)
        )
    if luck < 0.55:
        return (
            svg
            + circle(28, 28, 10, BRASS)
            + place(rect(-9, -1.5, 18, 3, OAK), x=28, y=28, turn=luck * 2000)
        )
    return svg


def rail(chance: Random) -> str:
    svg = rect(0, 0, 56, 33, DARK, opacity=0.35) + rect(-4, -4, 64, 29, "#ffe08c", **outline(3))
    return (
        svg
        + rect(0, 18, 56, 5.5, BRASS)
        + rect(0, 4, 56, 4, "#fff6e0")
        + circle(chance.choice((26, 28, 30)), 13, 2.6, OAK)
    )


def rack(chance: Random) -> str:
    teeth = each((0, 28), lambda x: path(f"M{x + 3} 28l5 -14h12l5 14Z", BRASS))
    return plate(chance) + teeth + rect(0, 27, 56, 18, BRASS) + rect(0, 41, 56, 4, OAK)


PLATES = GROUND._replace(
    body=plate, cap=rail, cap_colour="#ffe08c", rim="#f8d880", deep="#142840", band=rack
)

DECOR = Decor(
    "clock",
    "#24140c",
    "#a87c40",
    "#fff4e0",
    [Wall("wallpaper", PAPER, PAPER, WALLPAPER)],
    (PROPS, MIDDLE),
    PLATES,
)
