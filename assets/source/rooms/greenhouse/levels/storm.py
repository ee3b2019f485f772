"""Storm in the Glasshouse: rain through broken panes, and the cloud who is blowing it all."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    CREAM,
    GREEN,
    LEAF,
    OAK,
    ORANGE,
    RED,
    STEEL,
    WOOD,
    YELLOW,
    bar,
    darker,
    each,
    leaf,
    lit,
    marks,
    paler,
)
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
from assets.source.svg import circle, ellipse, group, line, path, place, rect

IRON, GLINT, WATER = "#161e30", "#8ca8c0", "#90d0f0"


def bent_tree(x: float, y: float, scale: float, colour: str) -> str:
    trunk = path("M-10 10Q-6 -70 50 -120L58 -110Q14 -64 14 10Z", colour)
    crown = path(
        "M10 -110C0 -170 70 -190 120 -170L190 -176L150 -150L210 -140L156 -122"
        "L190 -100L120 -96C80 -76 20 -76 10 -110Z",
        colour,
    )
    return place(trunk, crown, x=x, y=y, scale=scale)


def clouds(y: float, width: float, colour: str, light: str) -> str:
    """A bank of them, hanging from the top of the sky."""
    heaps = (
        place(billow(0, 0, width, colour, light, x), x=x, y=y + x % 3 * 18, turn=180)
        for x in range(0, WIDE, 280)
    )
    return repeated(WIDE, *heaps) + bar(0, WIDE, y + 44, colour)


def glazing() -> str:
    """Small square panes under a gable, some cracked and some gone."""
    bars = repeated(210, rect(-3, 0, 6, 860, IRON)) + each(
        (250, 450, 650), lambda y: bar(y, WIDE, 6, IRON)
    )
    gables = repeated(
        840, line("M-420 350L0 110L420 350M0 0V110", IRON, 16), rect(409, 0, 22, 860, IRON)
    )
    shards = path(
        "M3 3H207V60L160 36L150 84L104 30L62 70L50 40L3 110ZM3 200V160L40 176"
        "L70 140L96 184L170 150L207 120V200Z",
        GLINT,
        opacity=0.2,
    )
    crack = line(
        "M60 70L10 20M60 70l80 -50M60 70l50 40l80 10M60 70l-14 60l20 56M60 70"
        "L6 96M36 46l50 8l4 40l-38 12Z",
        GLINT,
        2,
        opacity=0.45,
    )
    broken = "".join(place(shards, x=x, y=y) for x, y in ((-630, 250), (0, 450), (420, 250)))
    return broken + place(crack, x=-420, y=450) + place(crack, x=210, y=250) + bars + gables


def runnels() -> str:
    chance = Random(2)
    spots = [
        (chance.uniform(20 - HALF, HALF - 20), chance.uniform(200, 800), chance.uniform(20, 70))
        for _ in range(70)
    ]
    return group(
        *(
            line(f"M{x} {y}q-3 {-tall / 2} {-tall / 6} {-tall}", GLINT, 2)
            + ellipse(x, y, 3.5, 5, GLINT)
            for x, y, tall in spots
        ),
        opacity=0.26,
    )


WALL: Drawing = [
    graded((0, "#2a3448"), (380, "#42546a"), (700, "#74909c"), (TALL, "#74909c")),
    lit(clouds(280, 440, "#3e4c64", "#566880"), clouds(150, 480, "#2c364e", "#46546e")),
    lit(
        hills(700, 24, 2, "#4c6676"),
        *(bent_tree(x, ridge(x, 700, 24, 2), 0.6, "#4c6676") for x in (-520, 90, 620)),
    ),
    lit(
        hills(780, 18, 3, "#324858"),
        *(bent_tree(x, ridge(x, 780, 18, 3), 1.2, "#324858") for x in (-760, -250, 330)),
    ),
    lit(runnels(), glazing()),
    mist(0, 90, "#2c364e", 1, 0),
    lit(bar(860, WIDE, 260, "#1e2c40"), bar(850, WIDE, 18, "#3c5268")),
    depths(),
]

PROPS, MIDDLE, FAR = Catalogue("prop"), Catalogue("middle"), Catalogue("far")


@MIDDLE.piece(820, 560, "fixed", motion="bob", motion_size=12, motion_seconds=5)
def blusterer() -> Drawing:
    """A cloud with its cheeks puffed out, blowing to the right."""
    heaps = (
        (-250, 300, 110),
        (-160, 190, 120),
        (0, 150, 138),
        (140, 220, 110),
        (-130, 370, 110),
        (30, 350, 136),
        (160, 340, 92),
    )
    face, shade, ink = "#8494b4", "#66769a", "#2c3454"
    eyes = each(
        (-40, 96),
        lambda x: (
            ellipse(x, 222, 29, 33, "#dce4f4")
            + circle(x + 10, 228, 15, ink)
            + circle(x + 5, 222, 5, "#ffffff")
        ),
    )
    rain = each(range(-280, 161, 55), lambda x: line(f"M{x} {484 + x % 4 * 6}l16 44", "#6ca4cc", 8))
    return [
        lit(rain, *(circle(x, y, r, shade) for x, y, r in heaps)),
        lit(*(circle(x - 4, y - 10, r - 10, "#a8b8d0") for x, y, r in heaps[:4])),
        lit(*(circle(x, y - 6, r - 16, face) for x, y, r in heaps), circle(0, 270, 150, face)),
        lit(eyes, line("M-84 166q44 -8 80 20M134 160q-40 0 -66 26", ink, 13)),
        lit(
            circle(-50, 330, 58, "#a890b8"),
            circle(176, 300, 40, "#a890b8"),
            line("M-12 286q34 44 0 90", shade, 7),
        ),
        lit(ellipse(92, 336, 36, 40, "#b4a0c4"), ellipse(98, 336, 18, 22, ink)),
        lit(
            group(
                line(
                    "M140 326Q260 310 340 280a34 34 0 1 0 -40 -40M146 346H366"
                    "a28 28 0 1 1 -26 36M140 366Q220 390 280 430a26 26 0 1 1 -34 30",
                    "#b8cce0",
                    9,
                ),
                opacity=0.7,
            )
        ),
    ]


def umbrella(colour: str) -> Drawing:
    """200 square."""
    return [
        line("M0 8V176a14 14 0 0 1 -28 0", WOOD, 7),
        path(
            "M-92 96C-86 40 -40 20 0 20S86 40 92 96q-23 -18 -46 0q-23 -18 -46 0"
            "q-23 -18 -46 0q-23 -18 -46 0Z",
            colour,
        ),
        marks(
            path(
                "M0 20Q-44 40 -46 96q23 -18 46 0ZM0 20C40 20 86 40 92 96q-23 -18 -46 0Q44 40 0 20Z",
                CREAM,
            )
        ),
    ]


for name, colour in (("red", RED), ("yellow", YELLOW)):
    PROPS.add(
        f"umbrella-{name}",
        200,
        200,
        umbrella(colour),
        "fixed",
        motion="bob sway",
        motion_size=20,
        poke="spin",
        sound="whirr",
        throws="drops",
    )


@PROPS.piece(110, 130, poke="squash", poke_size=0.5, sound="clank", throws="drops")
def bucket() -> Drawing:
    return [
        line("M-42 56C-44 -4 44 -4 42 56", STEEL, 4),
        path("M-44 52H44L33 130H-33Z", STEEL),
        marks(bar(78, 100, 4, darker(STEEL)), bar(108, 100, 4, darker(STEEL))),
        ellipse(0, 52, 46, 11, paler(STEEL)),
        lit(ellipse(0, 53, 38, 7, "#5c9cc8")),
    ]


PROPS.add(
    "puddle",
    170,
    20,
    [lit(ellipse(0, 14, 82, 12, "#5c9cc8"), line("M-46 9h34M14 11h22", "#c0e4f8", 3))],
    poke="squash",
    sound="drip",
    throws="drops",
)
PROPS.add(
    "drip",
    16,
    28,
    [lit(path("M0 1C4 10 7 14 7 19a7 7 0 0 1 -14 0C-7 14 -4 10 0 1Z", WATER))],
    "fixed",
    motion="rise",
    motion_size=-420,
    motion_seconds=1.3,
)


@MIDDLE.piece(700, 860)
def bent_palm() -> Drawing:
    def frond(length: float, turn: float, colour: str) -> str:
        d = "M0 0C20 -30 60 -34 100 -6L78 -10L82 2L60 -8L62 6L42 -6L42 8L24 -3L22 9Z"
        return place(path(d, colour), x=10, y=230, turn=turn, scale=length / 100)

    return [
        path("M-290 860C-290 560 -180 330 0 216L22 244C-130 360 -216 570 -210 860Z", WOOD),
        marks(each(range(300, 860, 56), lambda y: line(f"M-320 {y - 50}L20 {y + 50}", OAK, 6))),
        frond(230, -62, LEAF) + frond(320, -4, LEAF) + frond(270, 50, LEAF),
        frond(300, -32, GREEN) + frond(320, 22, GREEN),
        circle(0, 250, 22, OAK) + circle(34, 262, 20, OAK),
    ]


MIDDLE.add(
    "flying-leaves",
    260,
    160,
    [leaf(-110, 60, 54, 70, ORANGE), leaf(-20, 130, 46, 110, GREEN), leaf(50, 40, 58, 84, YELLOW)],
    "fixed",
    motion="travel bob",
    motion_size=1100,
    motion_seconds=3.5,
)
FAR.add(
    "scud",
    520,
    230,
    [lit(billow(0, 226, 500, "#38465e", "#586a84", 4))],
    "fixed",
    motion="travel",
    motion_size=900,
    motion_seconds=14,
)

DECOR = Decor(
    "storm", "#141c30", "#88a4b8", "#e8f0f8", walls(WALL, "#2c364e"), (PROPS, MIDDLE, FAR)
)
