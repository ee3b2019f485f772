"""Pop-Gun Pirates: toy galleons on a cardboard sea, before a painted sunset."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.lights import CORD
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import around, bracketed, edging, face, ring, spokes
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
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
    darker,
    each,
    glow,
    leaf,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.rooms.sky import cloud, stars
from assets.source.rooms.vistas import WIDE, graded, repeated, walls
from assets.source.svg import circle, ellipse, line, path, place, rect

HULL, GILT, NIGHT, FLAG = "#d0584c", "#ffd870", "#2c1840", "#383050"


def strakes(chance: Random) -> str:
    svg = rect(0, 0, 56, 56, HULL)
    for y in (0, 28):
        svg += rect(0, y + 25, 56, 3, darker(HULL, 0.4)) + rect(0, y, 56, 3, paler(HULL, 0.18))
        if chance.random() < 0.3:
            x = chance.uniform(14, 42)
            svg += rect(x - 1, y, 2, 26, darker(HULL, 0.4))
            svg += circle(x - 7, y + 14, 2, GILT) + circle(x + 7, y + 14, 2, GILT)
    return svg


def gunwale(chance: Random) -> str:
    twists = "".join(f"M{x} 16l8 -11" for x in range(3, 56, 14))
    return edging(GILT, "#d89840") + line(twists, "#d89840", 2.5)


def wale(chance: Random) -> str:
    rails = rect(0, 10, 56, 5, GILT) + rect(0, 41, 56, 5, GILT)
    return rect(0, 12, 56, 32, "#283868") + rails + circle(28, 28, 5, GILT)


GROUND = Ground(strakes, gunwale, 23, GILT, "#ffb088", "#481838", wale, bracketed(GILT, OAK))


def swell(width: int, y: float, step: int, depth: float, colour: str) -> str:
    """A strip of pointed cardboard waves, with a painted edge."""
    crests = f"q{step / 2} {step * 0.5} {step} 0" * (width // step + 2)
    return "".join(
        path(f"M{-width / 2 - step} {y + drop}{crests}v{depth}H{-width / 2 - step}Z", fill)
        for drop, fill in ((0, paler(colour, 0.25)), (step / 16, colour))
    )


def seascape() -> Drawing:
    galleon = path("M-70 0H80L56 34H-50ZM-4 0V-110H4V0Z", "#68385c")
    galleon += path("M-44 -96H44Q60 -56 44 -16H-44Q-30 -56 -44 -96Z", "#84446c")
    hung = ((-620, 330, 2), (-180, 440, 1.4), (330, 300, 1.8), (660, 470, 1.3))
    clouds = (
        line(f"M{x} 0V{y - 30}", "#683c64", 2) + cloud(x, y, size, "#984c68") for x, y, size in hung
    )
    seas = (690, 60, "#486c84"), (740, 84, "#306078"), (810, 120, "#205068"), (900, 140, "#184058")
    return [
        graded((0, NIGHT), (260, "#542450"), (500, "#a04858"), (690, "#e08858")),
        lit(stars(-830, 10, 1660, 300, 50, 3), circle(120, 690, 150, "#f0b068"), *clouds),
        lit(repeated(840, place(galleon, x=-380, y=680))),
        lit(*(swell(WIDE, y, step, 500, colour) for y, step, colour in seas)),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def jolly_bear(x: float, y: float, scale: float, colour: str) -> str:
    """A bear's head with an eye patch, over crossed bones."""
    bones = both(line("M-52 62L52 22", colour, 12), circle(56, 66, 10, colour))
    head = both(circle(30, -34, 15, colour), circle(57, 19, 10, colour)) + circle(0, -4, 39, colour)
    patch = line("M-36 -26L36 -2", DARK, 3) + circle(14, -8, 10, DARK) + circle(-14, -8, 5, DARK)
    smile = circle(0, 7, 5, DARK) + line("M-11 17q11 10 22 0", DARK, 3)
    return place(bones, head, patch, smile, x=x, y=y, scale=scale)


def canvas(colour: str, stripe: str, emblem: str) -> Drawing:
    """A square sail under its yard, 560 by 400."""
    return [
        path("M-240 20H240Q300 200 250 390Q0 320 -230 390Q-180 200 -240 20Z", colour),
        marks(*(line(f"M{x} 10q56 190 8 390", stripe, 52) for x in (-170, -60, 50, 160))),
        marks(emblem),
        bar(6, 550, 22, OAK, 11),
    ]


PROPS.add(
    "striped-sail",
    560,
    400,
    canvas(CREAM, BLUE, circle(24, 180, 84, RED) + star(24, 184, 66, YELLOW)),
    "hangs",
)
PROPS.add(
    "pirate-sail", 560, 400, canvas(FLAG, "#484068", jolly_bear(24, 170, 1.9, CREAM)), "hangs"
)
PROPS.add("mast", 56, 224, [bar(-20, 36, 264, OAK), bar(100, 46, 22, WOOD, 6)], "stacks")


@PROPS.piece(200, 240, motion="sway", poke="swing", sound="rustle")
def flag() -> Drawing:
    return [
        path("M0 14q26 -14 48 0t48 0V100q-24 14 -48 0t-48 0Z", FLAG),
        marks(jolly_bear(48, 50, 0.56, CREAM)),
        bar(8, 10, 232, WOOD, 4) + circle(0, 10, 9, YELLOW),
    ]


@PROPS.piece(280, 504)
def shrouds() -> Drawing:
    ropes = "".join(f"M{n * 8} 0L{n * 64} 500" for n in range(-2, 3))
    rungs = "".join(f"M{-16 - y * 0.224:.0f} {y}H{16 + y * 0.224:.0f}" for y in range(60, 500, 52))
    return [line(ropes + rungs, darker(CORD), 4)]


@PROPS.piece(224, 84)
def rail() -> Drawing:
    posts = each(
        (-84, -28, 28, 84), lambda x: rect(x - 5, 10, 10, 74, OAK) + circle(x, 52, 12, OAK)
    )
    return [posts, bar(4, 260, 16, WOOD)]


PROPS.add(
    "waves",
    448,
    300,
    [
        lit(swell(448, 4, 112, 320, "#2890a0")),
        lit(place(swell(560, 70, 112, 320, "#1c6c88"), x=112)),
        lit(swell(448, 150, 112, 320, "#144868")),
    ],
    "fixed",
)


def cask(y: float) -> Drawing:
    """110 by 130."""
    return [
        path(f"M-42 {y}H42q22 65 0 130H-42q-22 -65 0 -130Z", WOOD),
        marks(each((-22, 0, 22), lambda x: rect(x, y, 2, 130, OAK))),
        marks(bar(y + 20, 110, 11, STEEL), bar(y + 98, 110, 11, STEEL)),
    ]


def stowaway(rise: float) -> Drawing:
    """A mouse in a headscarf, that far out of a barrel."""
    mouse: Drawing = [
        both(circle(27, 18, 17, PINK)),
        circle(0, 44, 32, CREAM),
        marks(path("M-34 34Q0 22 34 34V0H-34Z", RED)),
        face(0, 50, 0.55),
    ]
    return [*put(mouse, 0, 76 - 74 * rise), *cask(76)]


PROPS.add(
    "barrel",
    120,
    206,
    stowaway(0.2),
    frames=[stowaway(0.6), stowaway(1)],
    frame_ms=60,
    poke="hide",
)
PROPS.add("buoy", 120, 130, cask(0))


@PROPS.piece(130, 250, poke="hop", sound="chirp", throws="feathers")
def parrot() -> Drawing:
    return [
        bar(130, 10, 116, OAK) + bar(126, 96, 10, OAK, 5) + bar(238, 70, 12, OAK, 5),
        leaf(-10, 100, 100, 200, BLUE, 18),
        ellipse(0, 84, 28, 44, GREEN) + circle(8, 38, 26, GREEN),
        leaf(-6, 62, 66, 196, YELLOW),
        path("M28 28Q62 30 50 64Q42 50 28 52Z", ORANGE),
        marks(circle(14, 34, 9, CREAM), circle(16, 34, 4, DARK)),
        path("M-26 24Q4 -16 40 18Z", RED),
    ]


@PROPS.piece(180, 180, "fixed", poke="spin", sound="rattle")
def helm() -> Drawing:
    return [
        spokes(0, 90, 76, 8, WOOD, 10) + around(0, 90, 78, 8, 9, WOOD),
        ring(0, 90, 54, OAK, 14),
        circle(0, 90, 17, BRASS),
    ]


@PROPS.piece(380, 340, poke="stay", sound="clink", throws="sparkles", light="#ffd870")
def treasure() -> Drawing:
    chance = Random(2)
    coins = (
        circle(x, 180 - chance.uniform(0, 70 - abs(x) / 2.4), 17, YELLOW)
        for x in range(-126, 127, 18)
    )
    return [
        path("M-150 190V80Q-150 20 -90 20H90Q150 20 150 80V190Z", OAK),
        marks(bar(46, 250, 150, VIOLET, 30)),
        glow(0, 160, 150, FLAME, 0.7),
        ellipse(0, 190, 140, 56, BRASS),
        *coins,
        circle(-60, 140, 16, RED) + circle(70, 156, 15, GREEN),
        bar(196, 310, 144, OAK, 10),
        marks(both(rect(96, 196, 26, 144, BRASS)), bar(196, 310, 22, BRASS)),
        bar(206, 56, 64, YELLOW, 10),
        marks(circle(0, 232, 9, DARK), bar(232, 8, 24, DARK)),
    ]


@PROPS.piece(440, 600, poke="stay", sound="rustle", throws="leaves")
def coconut_palm() -> Drawing:
    return [
        line("M-30 590Q-50 360 10 190", WOOD, 40),
        marks(each(range(240, 600, 50), lambda y: bar(y, 200, 7, OAK))),
        each((-125, -55, 20, 90), lambda turn: leaf(10, 190, 190, turn, LEAF, 24)),
        each((-90, -20, 55, 125), lambda turn: leaf(10, 190, 180, turn, GREEN, 24)),
        circle(-12, 214, 22, OAK) + circle(30, 218, 22, OAK),
    ]


@MIDDLE.piece(760, 720, "fixed", motion="bob", motion_size=14, motion_seconds=5)
def sock_octopus() -> Drawing:
    arms = "M60 560C200 700 330 560 270 400S330 260 340 330M30 600C100 760 210 660 190 560"
    return [
        both(line(arms, VIOLET, 58)),
        marks(both(*(circle(x, y, 12, PINK) for x, y in ((270, 400), (286, 480), (264, 570))))),
        ellipse(0, 400, 176, 210, VIOLET),
        face(0, 430, 2.8),
        path("M-210 260Q-130 230 -110 130Q0 40 110 130Q130 230 210 260Q0 220 -210 260Z", FLAG),
        marks(jolly_bear(0, 156, 0.8, CREAM)),
    ]


@MIDDLE.piece(300, 820, "fixed")
def lighthouse() -> Drawing:
    return [
        glow(0, 140, 140, FLAME, 0.7),
        path("M-60 190H60L110 820H-110Z", CREAM),
        marks(each((260, 440, 620), lambda y: bar(y, 240, 90, RED))),
        lit(bar(100, 84, 84, FLAME, 6)),
        path("M-66 104L0 40L66 104Z", RED) + bar(180, 160, 20, BLUE, 8),
    ]


@MIDDLE.piece(600, 420, "fixed", motion="bob", motion_size=12, motion_seconds=4)
def whale() -> Drawing:
    body = (
        "M-280 300C-280 100 60 110 130 300Q200 300 200 200L150 150H290L246 204Q270 416 60 416H-180"
    )
    return [
        line("M-110 160V70M-110 80q-10 -70 -70 -30M-110 80q10 -70 70 -30", STEEL, 14),
        path(body + "Q-280 400 -280 300Z", BLUE),
        marks(ellipse(-110, 420, 190, 70, CREAM)),
        face(-140, 270, 1.8),
    ]


INLAYS.add(
    "porthole",
    112,
    112,
    [
        circle(0, 56, 48, BRASS),
        marks(around(0, 56, 41, 8, 3, OAK)),
        lit(circle(0, 56, 33, "#d89058"), jolly_bear(0, 54, 0.4, "#703848")),
    ],
    "fixed",
)
INLAYS.add(
    "anchor",
    112,
    168,
    [ring(0, 24, 14, STEEL, 8) + line("M0 40V150M-26 62H26M-44 112Q0 190 44 112", STEEL, 12)],
    "fixed",
)
INLAYS.add(
    "lifebelt",
    112,
    112,
    [ring(0, 56, 36, CREAM, 24), marks(spokes(0, 56, 60, 4, BLUE, 22))],
    "fixed",
)

DECOR = Decor(
    "pirates",
    "#382048",
    "#e0a898",
    "#fff4e4",
    walls(seascape(), NIGHT),
    (PROPS, MIDDLE, INLAYS),
    GROUND,
)
