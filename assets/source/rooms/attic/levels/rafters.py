"""The Rafters: great trusses under a roof full of holes, where bats fly and an owl keeps watch."""

from random import Random

from assets.source.rooms.attic.ground import GROUND
from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    COPPER,
    CREAM,
    DARK,
    GREEN,
    MOON,
    OAK,
    ORANGE,
    PINK,
    STEEL,
    VIOLET,
    bar,
    beam,
    both,
    darker,
    each,
    leaf,
    lit,
    marks,
    paler,
    polar,
)
from assets.source.rooms.sky import night, stars
from assets.source.rooms.vistas import HALF, TALL, WIDE, depths, graded, mist, repeated, walls
from assets.source.svg import circle, ellipse, line, mix, outline, path, rect

TIMBER, TRUSS, BAT = "#d89050", "#b08468", "#c8b0f0"


def slates() -> str:
    """The underside of the roof. The night shows where some have slipped."""
    chance, svg = Random(4), ""
    holes = {
        (2, 3),
        (2, 4),
        (3, 4),
        (1, 5),
        (2, 5),
        (3, 5),
        (14, 4),
        (13, 5),
        (14, 5),
        (14, 6),
        (15, 6),
        (13, 6),
        (8, 8),
        (18, 9),
    }
    for row in range(16):
        for column in range(20):
            if (column, row) not in holes:
                x, tone = (
                    column * 84 + row % 2 * 42 - HALF,
                    mix("#1c2444", "#283458", chance.choice((0, 0.4, 0.7, 1))),
                )
                svg += rect(x, row * 70, 84, 70, "#141a36") + rect(x + 2, row * 70, 80, 66, tone, 6)
    return repeated(WIDE, svg)


WALL: Drawing = [
    graded((0, "#203c84"), (TALL, "#4c70b8")),
    lit(stars(-HALF, 200, WIDE, 520, 420, 3)),
    lit(slates()),
    lit(repeated(840, line("M-420 760L0 60L420 760M0 60V420M-200 420H200", "#33284a", 34))),
    mist(0, 200, "#141a36", 1, 0),
    beam("M300 480h170L280 980H-20Z", 480, 980, MOON, 0.2),
    beam("M-700 380h210L-560 900H-810Z", 380, 900, MOON, 0.2),
    depths(),
]

PROPS, MIDDLE, FAR = Catalogue("prop"), Catalogue("middle"), Catalogue("far")


def half_truss() -> Drawing:
    """560 by 1100. With its mirror image it makes an arch."""
    return [
        line("M-226 860C-220 560 -20 370 290 350", darker(TRUSS, 0.12), 46),
        line("M280 300L70 190M-90 330L-60 460", TRUSS, 30),
        line("M-300 470L290 30", TRUSS, 62),
        rect(-290, 430, 56, 670, TRUSS)
        + rect(250, 0, 40, 400, TRUSS)
        + circle(280, 414, 30, TRUSS),
        marks(
            line(
                "M-200 380L-20 248M40 222L200 100M-256 560v170M-238 780v190M266 130v150",
                darker(TRUSS, 0.3),
                4,
            )
        ),
        marks(circle(-258, 470, 7, DARK), circle(264, 60, 7, DARK), circle(264, 350, 7, DARK)),
    ]


MIDDLE.add("truss", 560, 1100, half_truss())
FAR.add("far-truss", 560, 1100, half_truss())


@PROPS.piece(860, 860, "fixed")
def owl_window() -> Drawing:
    pane = "M-380 430a380 380 0 0 1 760 0a380 380 0 0 1 -760 0Z"
    return [
        night(pane, -200, 700),
        lit(stars(-290, 190, 580, 480, 50, 5)),
        each(
            range(0, 360, 45),
            lambda a: line("M0 430L{} {}".format(*polar(0, 430, 380, a + 22.5)), OAK, 12),
        ),
        line(pane, TIMBER, 60),
        marks(each(range(0, 360, 15), lambda a: circle(*polar(0, 430, 380, a), 7, DARK))),
    ]


@PROPS.piece(460, 580, motion="bob", motion_size=3, motion_seconds=4)
def owl() -> Drawing:
    feathers = "".join(
        f"M{x - 18} {y}q18 26 36 0"
        for y, half in ((340, 72), (384, 96), (428, 72), (472, 48))
        for x in range(-half, half + 1, 48)
    )
    return [
        both(path("M60 90L172 10Q186 90 150 150Z", darker(TIMBER))),
        path(
            "M0 60C130 60 190 130 186 250C210 440 130 560 0 560S-210 440 -186 250"
            "C-190 130 -130 60 0 60Z",
            TIMBER,
        ),
        ellipse(0, 410, 128, 140, CREAM),
        marks(line(feathers, TIMBER, 6)),
        both(path("M176 250C250 330 226 470 150 536C120 440 116 320 176 250Z", darker(TIMBER))),
        marks(both(line("M160 370q26 24 52 0M156 424q22 22 46 0", TIMBER, 6))),
        both(circle(78, 196, 92, CREAM)),
        lit(
            both(circle(78, 196, 58, "#e8b040"), circle(72, 198, 36, DARK)),
            each((-84, 60), lambda x: circle(x, 184, 12, CREAM)),
        ),
        path("M-26 232Q0 214 26 232Q16 276 0 292Q-16 276 -26 232Z", ORANGE),
        both(each((40, 62, 84), lambda x: ellipse(x, 558, 12, 21, ORANGE))),
    ]


def bat(lift: float) -> Drawing:
    """In flight, 150 by 100."""
    wing = (
        f"M8 46Q34 {30 - lift} 72 {44 - lift}q-14 6 -14 {16 + lift / 3}"
        f"q-14 -6 -22 {6 + lift / 3}q-14 -6 -28 {lift / 3}Z"
    )
    return [
        both(path(wing, darker(BAT, 0.15))),
        ellipse(0, 54, 16, 20, BAT) + both(path("M2 40L14 22L16 48Z", BAT)),
        lit(both(circle(6, 48, 3, "#e8d8a0"))),
    ]


MIDDLE.add(
    "bat",
    150,
    100,
    bat(30),
    "fixed",
    [bat(4), bat(-24), bat(4)],
    130,
    motion="travel bob",
    motion_size=-1300,
    motion_seconds=8,
)


@PROPS.piece(110, 220, "hangs", motion="sway", poke="swing", sound="rustle", throws="leaves")
def lavender() -> Drawing:
    tips = [polar(0, 50, 130 + a % 3 * 10, 180 + a) for a in range(-16, 17, 8)]
    return [
        bar(0, 3, 50, CREAM) + "".join(line(f"M{-x / 5} 30L{x} {y}", GREEN, 4) for x, y in tips),
        *(
            "".join(
                ellipse(x * (1 - n / 14), y + 12 - n * 12, 6 + n * 0.6, 9, VIOLET) for n in range(5)
            )
            for x, y in tips
        ),
        bar(46, 22, 12, PINK, 4),
    ]


@PROPS.piece(
    110,
    200,
    "hangs",
    motion="sway",
    poke="swing",
    sound="creak",
    throws="dust",
    light="#ffd98c",
    light_at="55,140",
)
def hanging_lantern() -> Drawing:
    return [
        bar(0, 4, 60, CREAM) + circle(0, 68, 12, "none", **outline(5, COPPER)),
        lit(
            path("M-26 104H26L33 180H-33Z", "#f0b058"),
            ellipse(0, 146, 18, 28, "#ffd88c"),
            leaf(0, 166, 38, 0, "#fffbe8"),
        ),
        path("M-40 108L-12 78H12L40 108Z", COPPER)
        + bar(178, 80, 16, COPPER, 5)
        + both(line("M27 104L34 180", COPPER, 5)),
    ]


def planks(chance: Random) -> str:
    """Two courses of sawn timber."""
    svg = rect(0, 0, 56, 56, "#5c3424")
    for y, tone in ((0, "#b87848"), (28, "#a86a40")):
        svg += rect(0, y + 1, 56, 26, tone) + rect(0, y + 2, 56, 2, paler(tone, 0.2))
        start, luck = chance.uniform(4, 22), chance.random()
        svg += line(
            f"M{start} {y + chance.uniform(9, 20)}q14 {chance.uniform(-4, 4)} 28 0",
            darker(tone, 0.2),
            2,
        )
        if luck < 0.18:
            svg += (
                rect(27, y, 2.5, 28, "#5c3424")
                + circle(20, y + 14, 2, DARK)
                + circle(36, y + 14, 2, DARK)
            )
        elif luck < 0.28:
            svg += ellipse(start + 14, y + 14, 8, 5, darker(tone, 0.3))
    return svg


def strap(chance: Random) -> str:
    bolt = circle(28, 29, 7, DARK) + circle(27, 27, 6, STEEL) if chance.random() < 0.6 else ""
    return planks(chance) + rect(0, 10, 56, 36, "#74708c") + rect(0, 10, 56, 4, "#9894b0") + bolt


TIMBERS = GROUND._replace(body=planks, rim="#f0c890", deep="#38202c", band=strap)

DECOR = Decor(
    "rafters",
    "#141630",
    "#54547c",
    "#d0c8d8",
    walls(WALL, "#141a36"),
    (PROPS, MIDDLE, FAR),
    TIMBERS,
)
