"""Three Locks: a vault with three padlocks, and a wing papered in the metal and shape of each."""

from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.lights import candle
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BRASS,
    COPPER,
    CREAM,
    DARK,
    OAK,
    RED,
    STEEL,
    YELLOW,
    bar,
    both,
    darker,
    each,
    lit,
    marks,
    paler,
    polar,
)
from assets.source.svg import circle, line, mix, outline, path, place, polygon, rect

PAPER = 280
METALS = {"copper": COPPER, "silver": STEEL, "gold": YELLOW}
PAPERS = {"copper": "#14463e", "silver": "#202e58", "gold": "#4c3214"}
IRON = "#8c84a4"


def shape(metal: str, y: float, r: float, fill: str) -> str:
    """Those of the real locks: a disc, a square and a triangle."""
    if metal == "gold":
        return circle(0, y, r, fill)
    if metal == "silver":
        return bar(y - r * 0.9, r * 1.8, r * 1.8, fill, r / 5)
    return polygon(
        (polar(0, y + r / 6, r * 1.12, a) for a in (0, 120, 240)), fill, **outline(r / 3, fill)
    )


def keyhole(y: float, r: float, fill: str) -> str:
    return circle(0, y, r, fill) + path(
        f"M{-r * 0.4} {y}h{r * 0.8}l{r * 0.4} {r * 2.3}h{-r * 1.6}Z", fill
    )


def key(colour: str) -> str:
    """120 long, hanging from the origin."""
    bit = rect(0, 92, 24, 9, colour, 2) + rect(0, 108, 20, 9, colour, 2)
    return (
        circle(0, 18, 15, "none", **outline(8, colour))
        + bar(32, 9, 88, colour, 4)
        + bar(42, 20, 6, colour, 3)
        + bit
    )


def paper(ground: str, ink: str, motif: str) -> Drawing:
    """A trellis with a motif and crossed keys in turn."""
    trellis = line("M-140 0L140 280M140 0L-140 280", ink, 4) + circle(0, 140, 10, ink)
    keys = both(place(key(ink), x=30, y=-42, turn=36, scale=0.86))
    motifs = place(motif, x=-140, y=140) + place(motif, x=140, y=140)
    return [lit(bar(0, PAPER, PAPER, ground), trellis, keys, place(keys, y=PAPER), motifs)]


HALL, HALL_INK = "#481a38", "#5e2644"
WALLPAPER = paper(HALL, HALL_INK, keyhole(-18, 24, HALL_INK))

PROPS, MIDDLE, ON_WALL = Catalogue("prop"), Catalogue("middle"), Catalogue("wall")

for metal, ground in PAPERS.items():
    ink = mix(ground, METALS[metal], 0.13)
    ON_WALL.add(
        f"{metal}-paper",
        PAPER,
        PAPER,
        paper(ground, ink, shape(metal, 0, 46, ink) + keyhole(-4, 11, ground)),
        "fixed",
    )


def padlock(metal: str) -> Drawing:
    """240 by 300."""
    colour = METALS[metal]
    return [
        line("M-50 190V70a50 52 0 0 1 100 0V190", IRON, 24),
        shape(metal, 196, 92, colour),
        marks(shape(metal, 199, 72, darker(colour, 0.16)), shape(metal, 200, 64, colour)),
        marks(keyhole(190, 18, DARK)),
    ]


for metal in METALS:
    PROPS.add(
        f"{metal}-padlock",
        240,
        300,
        padlock(metal),
        "hangs",
        motion="sway",
        motion_size=2,
        poke="swing",
        sound="clank",
        throws="sparkles",
    )


@MIDDLE.piece(1000, 1000, "fixed")
def vault() -> Drawing:
    links = "".join(
        place(
            rect(-26, -14, 52, 28, "none", 14, **outline(9, STEEL))
            if x % 80
            else rect(-28, -6, 56, 12, STEEL, 6),
            x=x,
            y=320 - x * x / 1500,
            turn=-x / 13,
        )
        for x in range(-400, 401, 40)
    )
    return [
        circle(0, 500, 490, BRASS),
        marks(each(range(0, 360, 10), lambda a: circle(*polar(0, 500, 462, a), 9, OAK))),
        lit(circle(0, 500, 432, "#c88848")),
        circle(0, 500, 424, darker(OAK, 0.45)),
        marks(
            each(
                range(-350, 351, 100),
                lambda x: line(
                    f"M{x} {500 - (424**2 - x * x) ** 0.5 + 4}V{500 + (424**2 - x * x) ** 0.5 - 4}",
                    DARK,
                    6,
                ),
            )
        ),
        circle(0, 500, 372, "none", **outline(26, BRASS)),
        both(place(rect(0, -20, 110, 40, STEEL, 12), x=330, y=770, turn=38)),
        each(
            range(0, 360, 60),
            lambda a: line("M0 200L{} {}".format(*polar(0, 200, 84, a)), BRASS, 18),
        )
        + circle(0, 200, 56, "none", **outline(18, BRASS)),
        links,
    ]


def banner(metal: str) -> Drawing:
    colour = METALS[metal]
    return [
        path("M-110 24H110V440L0 370L-110 440Z", mix(PAPERS[metal], colour, 0.3)),
        marks(line("M-92 30V404L0 346L92 404V30", colour, 6)),
        shape(metal, 170, 66, colour),
        marks(keyhole(162, 15, DARK)),
        bar(12, 250, 16, colour, 8) + both(circle(128, 20, 15, colour)),
    ]


for metal in METALS:
    MIDDLE.add(f"{metal}-banner", 290, 450, banner(metal), "hangs")


@PROPS.piece(170, 190, "hangs", motion="sway", poke="swing", sound="clink", throws="dust")
def old_keys() -> Drawing:
    return [
        circle(0, 34, 28, "none", **outline(6, IRON)),
        *(
            place(key(colour), x=-turn / 3, y=50, turn=turn)
            for turn, colour in ((26, IRON), (-26, IRON), (0, paler(IRON)))
        ),
    ]


@PROPS.piece(170, 320, poke="squash", poke_size=0.5, sound="rattle", throws="dust")
def armour() -> Drawing:
    return [
        both(rect(6, 210, 28, 100, STEEL, 10), rect(4, 300, 48, 20, STEEL, 9)),
        both(line("M48 130L62 200", STEEL, 22)),
        path("M-46 112H46L34 196L46 228H-46L-34 196Z", STEEL),
        both(circle(48, 124, 21, STEEL)),
        path("M0 46C-6 0 50 -4 62 40C40 24 22 30 10 52Z", RED),
        bar(38, 64, 74, STEEL, 26),
        marks(
            bar(66, 48, 10, DARK, 5),
            line("M-12 86v14M0 86v16M12 86v14", DARK, 3),
            bar(190, 70, 9, OAK),
        ),
        path("M-76 160H-8V206Q-14 238 -42 252Q-70 238 -76 206Z", RED),
        marks(place(keyhole(190, 10, CREAM), x=-42)),
    ]


@PROPS.piece(
    260,
    260,
    "hangs",
    motion="sway",
    motion_size=2,
    poke="swing",
    sound="chime",
    light="#ffd98c",
    light_at="130,130",
)
def chandelier() -> Drawing:
    return [
        bar(0, 6, 220, BRASS)
        + line("M-52 170Q-52 230 0 206Q52 230 52 170", BRASS, 9)
        + circle(0, 226, 14, BRASS),
        *candle(-52, 166, 44),
        *candle(52, 166, 44),
        both(rect(30, 164, 44, 10, BRASS, 5)),
    ]


DECOR = Decor(
    "locks",
    "#241028",
    "#b48c88",
    "#fff4e8",
    [Wall("wallpaper", PAPER, PAPER, WALLPAPER)],
    (PROPS, MIDDLE, ON_WALL),
)
