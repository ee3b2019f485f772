"""To the Moon: a stargazer's den with a home-made rocket, then the roof and the moon itself."""

from random import Random

from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    FLAME,
    GREEN,
    MOON,
    ORANGE,
    PINK,
    RED,
    STEEL,
    YELLOW,
    bar,
    both,
    each,
    lit,
    marks,
    paler,
)
from assets.source.rooms.sky import rooftops, stars
from assets.source.rooms.vistas import HALF, PIT, TALL, WIDE, billow, depths, graded, repeated
from assets.source.svg import circle, ellipse, group, line, path, place

STAGE = 1672, 941
CHALK = "#8078c8"
CONSTELLATIONS = (
    (
        (-760, 300),
        (-680, 260),
        (-600, 280),
        (-540, 330),
        (-420, 320),
        (-400, 400),
        (-510, 410),
        (-540, 330),
    ),
    ((-220, 520), (-170, 600), (-100, 540), (-50, 620), (30, 550)),
    (
        (430, 200),
        (560, 220),
        (520, 340),
        (580, 470),
        (440, 480),
        (470, 350),
        (430, 200),
        (500, 150),
        (560, 220),
    ),
    ((-120, 160), (-20, 120), (60, 180), (-20, 250), (-120, 160)),
)


def constellation(points: tuple[tuple[int, int], ...]) -> str:
    joins = line("M" + "L".join(f"{x} {y}" for x, y in points), CHALK, 2.5, opacity=0.6)
    return joins + "".join(circle(x, y, 6, "#b8a8c0") for x, y in points)


def phases() -> str:
    """A frieze of the moon, waxing and waning."""
    dark, light = "#302868", "#7870b0"
    waxing = (
        path(f"M0 -22a22 22 0 0 1 0 44a{abs(bulge)} 22 0 0 {int(bulge > 0)} 0 -44Z", light)
        for bulge in (-14, 0.01, 12, 22)
    )
    moons = "".join(
        place(circle(0, 0, 22, dark), lit_part, x=n * 105 - 315, y=740)
        for n, lit_part in enumerate(waxing)
    )
    return (
        bar(700, WIDE, 80, "#201a50")
        + bar(696, WIDE, 5, CHALK)
        + bar(780, WIDE, 5, CHALK)
        + repeated(840, both(moons))
    )


WALL: Drawing = [
    graded((0, "#1c1650"), (700, "#403488"), (TALL, "#2c2468")),
    lit(group(stars(-HALF + 10, 20, WIDE - 20, 660, 130, 4), opacity=0.5)),
    lit(*map(constellation, CONSTELLATIONS), phases()),
    depths(),
    lit(bar(TALL - 1, WIDE, 81, PIT)),
]


def milky_way() -> str:
    chance = Random(8)
    spots = (
        (t := chance.uniform(-840, 840), 420 + t * 0.32 + chance.gauss(0, 60)) for _ in range(420)
    )
    haze = each(
        range(8),
        lambda n: place(ellipse(0, 0, 1300, 30 + n * 22, "#a078e0", opacity=0.03), y=420, turn=18),
    )
    return haze + "".join(
        circle(x, y, chance.uniform(0.8, 1.7), "#d8d0ff", opacity=0.6) for x, y in spots
    )


SKY: Drawing = [
    graded(
        (0, "#10103c"), (520, "#282068"), (STAGE[1], "#54409c"), width=STAGE[0], height=STAGE[1]
    ),
    lit(milky_way(), stars(-830, 10, 1660, 880, 120, 9)),
]
TOWN: Drawing = [lit(rooftops(1116, 170, 3), bar(168, 1116, 400, "#212b62"))]

PROPS, MIDDLE, FAR = Catalogue("prop"), Catalogue("middle"), Catalogue("far")


@FAR.piece(900, 900, "fixed")
def moon() -> Drawing:
    """It has the night-light's smile."""
    face, shade, ink = "#d8d0b8", "#c4b8a8", "#786888"
    craters = (
        (-200, 270, 46),
        (-90, 190, 26),
        (170, 240, 38),
        (-250, 520, 28),
        (-130, 680, 40),
        (130, 690, 28),
        (260, 400, 22),
    )
    return [
        lit(each((448, 410, 378), lambda r: circle(0, 450, r, MOON, opacity=0.07))),
        lit(circle(0, 450, 350, "#b4a8b0"), circle(-12, 438, 333, face)),
        lit(
            *(
                circle(x, y, r, shade) + circle(x + r / 6, y + r / 6, r * 0.76, "#ccc4b0")
                for x, y, r in craters
            )
        ),
        lit(
            place(
                both(circle(150, 500, 44, "#dcb4ac"), line("M56 420q44 -56 88 0", ink, 15)),
                line("M-70 510q70 84 140 0", ink, 15),
                x=-50,
            )
        ),
    ]


def planet(y: float, r: float, colour: str, *, ringed: bool) -> Drawing:
    bands = each(
        (-0.5, 0, 0.45),
        lambda k: line(
            f"M{-r} {y + k * r}q{r} {r / 4} {2 * r} {-r / 3}", paler(colour, 0.4), r / 6
        ),
    )
    back = both(line(f"M{r * 1.6} 0Q{r * 1.6} {-r * 0.2} {r * 1.02} {-r * 0.32}", CREAM, r / 5))
    front = line(f"M{-r * 1.6} 0A{r * 1.6} {r * 0.42} 0 0 0 {r * 1.6} 0", CREAM, r / 5)
    ring = [place(back, front, y=y, turn=-14)] if ringed else []
    return [circle(0, y, r, colour), marks(bands), *ring]


for name, r, colour, ringed in (
    ("saturn", 90, ORANGE, True),
    ("neptune", 70, BLUE, False),
    ("mars", 52, RED, False),
):
    MIDDLE.add(
        name,
        330,
        560,
        [bar(0, 3, 460, CREAM), *planet(460, r, colour, ringed=ringed)],
        "hangs",
        motion="drift",
        motion_size=9,
        motion_seconds=5,
    )

for name, colour, ringed in (("pink", PINK, True), ("green", GREEN, False)):
    PROPS.add(
        f"planet-{name}",
        130,
        90,
        planet(45, 34, colour, ringed=ringed),
        "fixed",
        motion="bob",
        poke="spin",
        sound="chime",
        throws="sparkles",
    )


@PROPS.piece(420, 760)
def rocket() -> Drawing:
    hull = "M0 8C120 130 140 400 96 660H-96C-140 400 -120 130 0 8Z"
    return [
        path("M-70 650H70L90 710H-90Z", STEEL),
        path(hull, CREAM),
        marks(
            path("M-130 0H130V190Q0 160 -130 190Z", RED),
            bar(520, 300, 34, BLUE),
            each(range(-80, 81, 32), lambda x: circle(x, 210, 5, STEEL)),
        ),
        both(path("M112 460C190 520 210 640 196 756C170 700 140 660 98 646Z", RED)),
        bar(570, 22, 186, RED, 11),
        circle(0, 330, 66, BRASS),
        lit(circle(0, 330, 50, "#f0c070"), line("M-30 322a32 32 0 0 1 22 -22", FLAME, 7)),
    ]


@PROPS.piece(110, 170, poke="hop", poke_size=3, sound="whirr", throws="sparkles")
def toy_rocket() -> Drawing:
    return [
        both(path("M22 104C46 120 52 146 48 170L20 146Z", YELLOW)),
        path("M0 2C34 36 34 100 22 152H-22C-34 100 -34 36 0 2Z", BLUE),
        marks(bar(0, 80, 44, RED)),
        lit(circle(0, 78, 13, FLAME)),
    ]


MIDDLE.add(
    "cloud",
    560,
    250,
    [lit(billow(0, 246, 540, "#443890", "#7464b8", 2))],
    "fixed",
    motion="drift",
    motion_size=50,
    motion_seconds=15,
)
FAR.add(
    "comet",
    240,
    30,
    [
        lit(
            path("M-116 15L100 7V23Z", MOON, opacity=0.3),
            path("M-20 15L100 10V20Z", MOON, opacity=0.4),
            circle(102, 15, 9, MOON),
        )
    ],
    "fixed",
    motion="travel",
    motion_size=900,
    motion_seconds=7,
)

WALLS = Wall("wall", WIDE, TALL + 80, WALL), Wall("sky", *STAGE, SKY), Wall("town", 1116, 560, TOWN)
DECOR = Decor("moon", "#1c1650", "#7868b8", "#dcd8f0", WALLS, (PROPS, MIDDLE, FAR))
