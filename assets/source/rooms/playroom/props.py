"""Toys left lying about the playroom."""

from assets.source.rooms.fittings import books
from assets.source.rooms.lights import CORD, bunting, fairy_lights
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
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
    WARM,
    WOOD,
    YELLOW,
    bar,
    both,
    crescent,
    darker,
    each,
    fade,
    glow,
    heart,
    leaf,
    lit,
    marks,
    paler,
    put,
)
from assets.source.rooms.sky import cloud
from assets.source.svg import circle, ellipse, line, path, place, rect

PROPS = Catalogue("prop")


@PROPS.piece(220, 250, poke="squash", sound="squeak", throws="hearts")
def teddy() -> Drawing:
    fur, pad = "#cf9058", "#f6d9ae"
    return [
        both(circle(46, 28, 24, fur)),
        marks(both(circle(47, 28, 13, pad))),
        both(place(ellipse(0, 0, 23, 46, fur), x=68, y=160, turn=-28)),
        ellipse(0, 180, 64, 68, fur),
        marks(
            ellipse(0, 190, 38, 44, pad), line("M0 160v56M-6 174h12M-6 190h12M-6 206h12", fur, 2)
        ),
        both(path("M0 130L38 116V152Z", RED)) + circle(0, 134, 10, RED),
        ellipse(0, 72, 61, 54, fur),
        ellipse(0, 92, 27, 21, pad),
        marks(
            ellipse(0, 84, 10, 7, DARK), both(line("M0 88q0 14 12 12M17 66q8 8 16 0", DARK, 3.5))
        ),
        marks(both(ellipse(42, 86, 10, 6, PINK, opacity=0.6))),
        both(ellipse(68, 216, 35, 34, fur)),
        marks(
            both(
                ellipse(69, 222, 18, 16, pad), each((54, 69, 84), lambda x: circle(x, 198, 5, pad))
            )
        ),
    ]


@PROPS.piece(140, 220, poke="hop", sound="squeak")
def rabbit() -> Drawing:
    fur = "#efe2f0"
    return [
        leaf(-14, 90, 90, -12, fur) + leaf(14, 90, 86, 32, fur),
        marks(leaf(-15, 80, 64, -12, PINK, 22), leaf(19, 82, 62, 32, PINK, 22)),
        ellipse(0, 176, 42, 44, BLUE),
        both(place(ellipse(0, 0, 12, 26, fur), x=42, y=168, turn=-20)),
        ellipse(0, 112, 44, 37, fur),
        marks(
            both(line("M11 108q7 7 14 0", DARK, 3), circle(30, 122, 6, PINK)), heart(0, 122, 6, RED)
        ),
        both(ellipse(30, 206, 25, 14, fur)),
    ]


@PROPS.piece(110, 90, poke="squash", sound="quack")
def duck() -> Drawing:
    return [
        ellipse(42, 34, 12, 7, ORANGE),
        path("M-50 38Q-30 56 0 48C50 36 56 90 8 90H-10Q-52 88 -50 38Z", YELLOW)
        + circle(16, 27, 24, YELLOW),
        leaf(14, 66, 46, -84, darker(YELLOW, 0.1), 42),
        marks(circle(23, 22, 3.5, DARK)),
    ]


@PROPS.piece(120, 120, poke="hop", sound="boing")
def ball() -> Drawing:
    return [
        circle(0, 62, 58, CREAM),
        marks(path("M-16 24Q-70 30 -64 84L-40 116Q-50 60 -16 24Z", RED, opacity=0.9)),
        marks(path("M-16 24Q-10 90 10 124L48 106Q40 50 -16 24Z", BLUE, opacity=0.9)),
        marks(path("M-16 24Q40 20 64 58L40 4Q4 0 -16 24Z", YELLOW), circle(-16, 24, 8, CREAM)),
    ]


@PROPS.piece(130, 160, poke="swing", sound="rattle")
def stacking_rings() -> Drawing:
    rings = [bar(134 - 25 * n, 124 - 19 * n, 26, BRIGHTS[n], 13) for n in range(5)]
    return [*rings, circle(0, 20, 17, CREAM)]


@PROPS.piece(360, 130, poke="hop", sound="toot", throws="steam")
def train() -> Drawing:
    wheels = (-146, -96, -46, -4, 64, 112, 150)
    return [
        bar(98, 330, 8, OAK),
        rect(-160, 26, 40, 44, YELLOW, 5),
        circle(-98, 52, 20, VIOLET),
        rect(-170, 62, 98, 44, GREEN, 7),
        rect(-62, 70, 76, 36, BLUE, 7),
        path("M128 56l-8 -38h36l-8 38Z", YELLOW),
        rect(80, 48, 90, 56, BLUE, 22),
        rect(32, 20, 62, 86, RED, 6),
        lit(rect(47, 36, 32, 28, "#e8b872", 6)),
        rect(24, 8, 78, 16, YELLOW, 7),
        each(wheels, lambda x: circle(x, 113, 17, WOOD)),
        marks(each(wheels, lambda x: circle(x, 113, 6, RED))),
    ]


@PROPS.piece(130, 40, poke="hop", sound="rattle")
def crayons() -> Drawing:
    def crayon(colour: str) -> Drawing:
        return [
            path("M-44 0H30l16 5v4l-16 5H-44Z", colour),
            marks(rect(-34, 0, 54, 14, paler(colour))),
        ]

    return [*put(crayon(BLUE), -16, 26), *put(crayon(PINK), 16, 14, turn=14)]


@PROPS.piece(100, 34, poke="hop", sound="clink")
def marbles() -> Drawing:
    spots = ((-32, 14, VIOLET), (0, 10, RED), (30, 16, BLUE))
    return [
        *(circle(x, 34 - r, r, colour) for x, r, colour in spots),
        marks(*(line(f"M{x - r / 2} {36 - r}q{r / 2} {-r} {r} 0", CREAM, 3) for x, r, _ in spots)),
    ]


@PROPS.piece(150, 160, poke="swing", sound="rattle")
def skittles() -> Drawing:
    pin = "M-12 120C-36 70 -8 52 -10 36C-24 -8 24 -8 10 36C8 52 36 70 12 120Z"
    return [
        part
        for x, y, size, colour in ((-44, 52, 0.9, BLUE), (44, 52, 0.9, GREEN), (0, 16, 1.2, RED))
        for part in put(
            [path(pin, CREAM), marks(bar(38, 22, 8, colour), circle(0, 84, 10, colour))], x, y, size
        )
    ]


@PROPS.piece(240, 220, light="#ffd98c", poke="squash", sound="chime", throws="sparkles")
def night_light() -> Drawing:
    cap = "M-66 150C-66 70 66 70 66 150Q0 168 -66 150Z"
    spots = ((-36, 132, 10), (0, 108, 11), (34, 134, 12), (-4, 142, 6))
    return [
        glow(0, 116, 116, WARM, 0.75),
        lit(
            fade(
                "M-20 150H20Q34 220 24 220H-24Q-34 220 -20 150Z",
                150,
                220,
                (0, FLAME, 1),
                (1, "#c99a80", 1),
            )
        ),
        lit(fade(cap, 90, 160, (0, "#e87a78", 1), (1, "#ffb070", 1))),
        lit(
            *(circle(x, y, r, FLAME) for x, y, r in spots),
            path("M-8 220v-18a8 8 0 0 1 16 0v18Z", "#a8686a"),
        ),
    ]


@PROPS.piece(170, 290, poke="hop", sound="puff", throws="sparkles")
def rocket() -> Drawing:
    return [
        both(path("M30 170Q88 200 76 290H62Q58 250 28 242Z", RED)),
        bar(244, 52, 22, STEEL, 5),
        path("M0 2C62 60 62 170 36 250H-36C-62 170 -62 60 0 2Z", CREAM),
        path("M0 2Q28 28 39 68Q0 80 -39 68Q-28 28 0 2Z", RED),
        circle(0, 124, 29, BLUE),
        lit(circle(0, 124, 19, "#e8b872")),
        bar(186, 12, 104, RED, 6),
    ]


@PROPS.piece(200, 210, motion="sway", poke="swing", sound="creak")
def sailing_boat() -> Drawing:
    return [
        bar(4, 7, 170, OAK, 3),
        path("M8 22Q74 80 82 148H8Z", CREAM) + path("M-8 46V148H-74Z", PINK),
        marks(circle(36, 112, 15, BLUE)),
        path("M3 4l32 8l-32 10Z", RED),
        path("M-94 160H94Q80 210 46 210H-50Q-82 206 -94 160Z", BLUE),
        marks(each((-40, 0, 40), lambda x: circle(x, 182, 7, CREAM))),
    ]


@PROPS.piece(240, 180, poke="squash", sound="squeak")
def dinosaur() -> Drawing:
    body = (
        "M-116 120Q-80 140 -60 108C-40 66 30 70 44 84V36C44 -4 116 0 112 36"
        "Q108 54 80 54V120Q78 146 58 152V180H28V156H-20V180H-52V152Q-100 160 -116 120Z"
    )
    return [
        "".join(circle(x, y, 14, YELLOW) for x, y in ((-56, 100), (-34, 84), (-6, 77), (22, 78))),
        path(body, GREEN),
        marks(
            line("M76 26q6 6 12 0", DARK, 3),
            *(circle(x, y, 8, LEAF) for x, y in ((-22, 112), (8, 104), (22, 128))),
        ),
    ]


@PROPS.piece(190, 250)
def block_castle() -> Drawing:
    return [
        path("M-90 250V190H90v60H34a34 34 0 0 0 -68 0Z", BLUE),
        rect(-82, 120, 50, 70, YELLOW, 4) + rect(32, 84, 50, 106, PINK, 4),
        rect(-30, 152, 60, 38, GREEN, 4),
        line("M57 36V6", OAK, 3) + path("M58 4l26 8l-26 9Z", YELLOW),
        path("M-92 120L-57 66L-22 120Z", RED) + path("M22 84L57 28L92 84Z", VIOLET),
        lit(rect(48, 106, 18, 30, "#e8b872", 9)),
    ]


@PROPS.piece(230, 110, poke="hop", sound="chime", throws="notes")
def xylophone() -> Drawing:
    keys = [rect(-100 + 29 * n, 6 + 5 * n, 25, 88 - 7 * n, BRIGHTS[n], 6) for n in range(7)]
    return [line("M-106 26L106 48M-106 80L106 74", WOOD, 12), *keys, both(circle(76, 96, 14, OAK))]


@PROPS.piece(150, 380, motion="sway", poke="swing", sound="squeak")
def balloons() -> Drawing:
    spots = ((-34, 100, BLUE), (34, 120, YELLOW), (4, 50, RED))
    return [
        "".join(line(f"M{x} {y + 44}Q{x / 3} 240 0 350", CREAM, 2) for x, y, _ in spots),
        *(
            ellipse(x, y, 38, 46, colour) + path(f"M{x} {y + 42}l7 12h-14Z", colour)
            for x, y, colour in spots
        ),
        bar(344, 44, 36, GREEN, 6),
    ]


@PROPS.piece(280, 300, "hangs", motion="sway", poke="swing", sound="chime")
def mobile() -> Drawing:
    return [
        line("M0 0V70M-100 98V170M100 98V200M-34 74V240M40 76V130", CORD, 3),
        line("M-104 100Q0 40 104 100", WOOD, 9),
        crescent(-100, 190, 32, YELLOW),
        cloud(40, 166, 0.8, CREAM),
        circle(-34, 262, 26, PINK),
        line("M-66 262c-30 26 96 4 62 -12", CREAM, 4),
        circle(100, 218, 21, BLUE),
    ]


@PROPS.piece(220, 260, "hangs", motion="sway", motion_size=8, poke="swing", sound="whirr")
def aeroplane() -> Drawing:
    return [
        bar(0, 3, 170, CORD),
        line("M0 166V226M40 166V226M30 226v18", OAK, 4) + circle(30, 246, 12, DARK),
        path("M-100 160h22l16 26H60q28 2 28 20t-28 20Q-40 226 -94 200Z", RED),
        rect(-24, 156, 90, 13, YELLOW, 6) + rect(-24, 214, 90, 13, YELLOW, 6),
        ellipse(94, 206, 5, 36, CREAM),
        marks(circle(-44, 200, 9, CREAM)),
    ]


PROPS.add("bunting", 560, 150, bunting(BRIGHTS), "fixed")
PROPS.add("fairy-lights", 620, 170, fairy_lights(("#ffd166", "#ff8fa3", "#b9a2ff")), "fixed")
PROPS.add("book-row", 200, 130, books(-98, 130, 196, 128, 8))
PROPS.add("cord", 8, 224, [bar(0, 4, 224, CORD)], "stacks")
