"""Small things put away in the attic and forgotten."""

from assets.source.rooms.fittings import books, dial
from assets.source.rooms.lights import CORD, bunting, candle, fairy_lights, lantern
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    COPPER,
    CREAM,
    DARK,
    FLAME,
    GREEN,
    OAK,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WARM,
    WOOD,
    YELLOW,
    bar,
    both,
    darker,
    each,
    glow,
    lit,
    marks,
    paler,
    polar,
    put,
)
from assets.source.rooms.sky import stars
from assets.source.svg import circle, ellipse, group, line, outline, path, place, rect

PROPS = Catalogue("prop")
SEA = "#5cae9c"


@PROPS.piece(190, 250, poke="squash", poke_size=0.4, sound="whirr")
def globe() -> Drawing:
    land = (
        "M-50 60q30 -26 44 -4q-14 18 4 30q-6 40 -22 50q-4 -36 -26 -44ZM16 44"
        "q36 4 46 44q-18 -4 -20 34q-22 -6 -16 -36q-22 -14 -10 -42Z"
    )
    return [
        path("M-52 250Q-10 236 -8 180H8Q10 236 52 250Z", OAK),
        line("M34 16A86 86 0 0 1 -34 174", BRASS, 9),
        circle(0, 96, 72, BLUE),
        marks(path(land, "#b8d880")),
    ]


@PROPS.piece(270, 300, poke="squash", poke_size=0.5, sound="toot", throws="notes")
def gramophone() -> Drawing:
    return [
        line("M70 220C110 170 70 150 40 130", BRASS, 17),
        path("M56 130Q0 100 -30 8L-116 140Q-20 130 44 152Z", BRASS),
        place(ellipse(0, 0, 38, 82, paler(BRASS, 0.2)), x=-74, y=78, turn=32),
        marks(place(ellipse(4, 0, 22, 54, OAK), ellipse(9, 0, 9, 22, DARK), x=-74, y=78, turn=32)),
        bar(208, 130, 12, DARK, 5) + line("M86 256h26v20h14", STEEL, 6),
        bar(222, 176, 70, OAK, 6),
        bar(284, 196, 16, WOOD, 6),
        marks(bar(238, 120, 32, WOOD, 6)),
    ]


@PROPS.piece(170, 290, poke="squash", poke_size=0.5, sound="rattle", throws="feathers")
def birdcage() -> Drawing:
    bars = each((24, 50, 72), lambda x: line(f"M{-x} 270V130C{-x} 24 {x} 24 {x} 130V270", BRASS, 4))
    return [
        line("M-40 206H40", WOOD, 5),
        path("M-38 196L-14 180C-16 146 26 146 24 172l10 4l-10 5Q20 212 -38 196Z", BLUE),
        bars
        + bar(50, 4, 220, BRASS)
        + bar(140, 148, 6, BRASS)
        + circle(0, 28, 17, "none", **outline(6, BRASS)),
        bar(262, 164, 28, BRASS, 8),
    ]


PROPS.add("lantern", 260, 260, lantern(COPPER), light="#ffd98c", light_at="130,180")
PROPS.add(
    "candles",
    240,
    200,
    [*candle(-36, 200, 54), *candle(36, 200, 38), *candle(0, 200, 92)],
    light="#ffd98c",
    light_radius=200,
)
PROPS.add("old-books", 200, 130, books(-98, 130, 196, 128, 21))


@PROPS.piece(150, 120, poke="hop", sound="pop", throws="confetti")
def top_hat() -> Drawing:
    return [
        path("M-48 6Q0 -4 48 6L40 108H-40Z", "#8070b0"),
        marks(bar(76, 90, 20, RED)),
        path("M-72 98Q0 116 72 98Q66 120 0 120T-72 98Z", "#8070b0"),
    ]


@PROPS.piece(200, 90, poke="squash", sound="puff")
def wool() -> Drawing:
    def skein(colour: str) -> Drawing:
        return [
            circle(0, 42, 42, colour),
            marks(
                line(
                    "M-34 22Q0 26 22 74M-20 10Q20 20 36 58M-38 42Q-10 46 2 80", darker(colour), 3.5
                )
            ),
        ]

    return [
        line("M0 80q40 -20 50 0t44 4", PINK, 4),
        *put(skein(PINK), -52, 6),
        *put(skein(SEA), 14, 31, 0.7),
    ]


@PROPS.piece(240, 130, poke="hop", sound="clink")
def ship_in_a_bottle() -> Drawing:
    return [
        both(rect(36, 104, 18, 26, OAK, 4)),
        rect(92, 46, 26, 26, WOOD, 5),
        path("M-80 8H30Q62 8 70 42H100V76H70Q62 110 30 110H-80Q-114 110 -114 60T-80 8Z", "#9cc8d0"),
        marks(
            path("M-110 88q20 -12 40 0t40 0t40 0t44 0v22H-100Z", BLUE),
            path("M-66 72H20L6 90H-54Z", OAK),
        ),
        marks(path("M-26 18V66H-60ZM-20 24Q10 44 12 66H-20Z", CREAM)),
    ]


@PROPS.piece(130, 170, poke="hop", sound="bell")
def alarm_clock() -> Drawing:
    return [
        both(
            line("M30 140L46 164", BRASS, 9),
            place(path("M-24 0a24 24 0 0 1 48 0Z", BRASS), x=32, y=40, turn=30),
        ),
        *dial(0, 96, 56, RED),
    ]


@PROPS.piece(130, 150, poke="hop", sound="chime", throws="sparkles")
def snow_globe() -> Drawing:
    return [
        circle(0, 62, 58, "#9cb8e8"),
        marks(
            path("M-52 92Q0 74 52 92L30 120H-30Z", CREAM),
            path("M-22 90V62L0 42L22 62V90Z", RED),
            stars(-36, 20, 72, 50, 9, 2),
        ),
        lit(bar(64, 12, 14, FLAME, 3)),
        path("M-42 112H42L54 150H-54Z", OAK),
    ]


@PROPS.piece(160, 330, poke="squash", poke_size=0.4, sound="pluck", throws="notes")
def cello() -> Drawing:
    return [
        bar(290, 6, 40, STEEL),
        both(path("M-1 104C60 100 70 150 48 176Q32 196 54 216C92 260 60 308 -1 308Z", COPPER)),
        marks(both(line("M24 196c12 6 -6 36 8 42", DARK, 4))),
        bar(24, 16, 180, DARK, 4) + circle(0, 16, 14, OAK) + bar(38, 44, 6, OAK, 3),
        marks(
            both(line("M3 40V270", CREAM, 1.5)), bar(232, 30, 6, CREAM), bar(258, 16, 40, DARK, 6)
        ),
    ]


@PROPS.piece(220, 240)
def old_portraits() -> Drawing:
    hills = marks(path("M-50 150Q-20 100 6 130T50 116V156H-50Z", GREEN), circle(22, 92, 11, FLAME))
    return [
        *put(
            [
                bar(0, 150, 226, BRASS, 6),
                marks(bar(18, 114, 190, VIOLET, 3), ellipse(0, 76, 24, 30, CREAM)),
            ],
            -20,
            12,
            turn=3,
        ),
        *put([bar(50, 140, 126, WOOD, 6), marks(bar(68, 102, 88, BLUE, 3)), hills], 34, 64),
    ]


@PROPS.piece(150, 190, poke="squash", poke_size=0.4, sound="chime")
def bottles() -> Drawing:
    flask = "M-9 14H9V60Q28 70 28 96V180Q28 190 18 190H-18Q-28 190 -28 180V96Q-28 70 -9 60Z"
    return [
        part
        for x, size, colour in ((-44, 0.7, VIOLET), (44, 0.8, COPPER), (0, 1, SEA))
        for part in put(
            [bar(2, 14, 16, WOOD, 3), path(flask, colour), marks(bar(110, 40, 44, CREAM, 4))],
            x,
            190 * (1 - size),
            size,
        )
    ]


@PROPS.piece(130, 40, poke="hop", sound="click")
def buttons() -> Drawing:
    spots = ((-40, 16, RED), (0, 19, SEA), (42, 13, YELLOW))
    return [
        *(circle(x, 40 - r, r, c) for x, r, c in spots),
        marks(
            *(circle(x + u * r, 40 - r, r / 7, DARK) for x, r, _ in spots for u in (-0.25, 0.25))
        ),
    ]


@PROPS.piece(170, 150, poke="hop", sound="rattle")
def roller_skate() -> Drawing:
    return [
        path("M-66 4H-4V52Q76 62 76 104H-70Z", CREAM),
        marks(line("M-22 22h18M-22 38h18M-14 58l12 -8M2 66l10 -10", RED, 4)),
        rect(-74, 100, 152, 13, OAK, 5),
        both(circle(44, 130, 20, RED)),
        marks(both(circle(44, 130, 7, CREAM))),
    ]


@PROPS.piece(260, 220, poke="squash", poke_size=0.4, sound="whirr")
def sewing_machine() -> Drawing:
    return [
        rect(92, 54, 18, 90, STEEL, 9)
        + rect(-78, 130, 5, 52, STEEL)
        + rect(34, 10, 26, 36, RED, 5),
        path("M-100 140V66Q-100 44 -76 44H60Q92 44 92 76V192H36V124Q36 96 6 96H-52V140Z", SEA),
        marks(line("M-50 70q20 -14 40 0t40 0", BRASS, 4), circle(64, 140, 13, BRASS)),
        bar(188, 250, 32, WOOD, 8),
    ]


@PROPS.piece(120, 260, "hangs", motion="breathe", poke="swing", sound="squeak")
def sleeping_bat() -> Drawing:
    fur = "#a088c8"
    return [
        bar(0, 4, 90, CORD) + bar(86, 80, 8, WOOD, 4) + both(line("M9 92V116", fur, 5)),
        both(path("M8 222L32 254L32 206Z", fur)) + circle(0, 206, 30, fur),
        marks(both(line("M7 214q6 -6 12 0", DARK, 3))),
        path("M0 108C-56 120 -46 180 -30 192L24 160Z", darker(fur)),
        path("M0 108C56 120 46 180 30 192L-24 164Z", darker(fur, 0.12)),
    ]


@PROPS.piece(260, 290, "hangs", poke="swing", sound="clink", light="#ffd98c", light_at="130,170")
def light_bulb() -> Drawing:
    return [
        bar(0, 4, 110, CORD),
        glow(0, 164, 126, WARM, 0.85),
        lit(path("M-11 126H11Q12 140 22 150A28 28 0 1 1 -22 150Q-12 140 -11 126Z", "#ffdf98")),
        lit(line("M-5 136L-9 168l6 -6l6 8l6 -6L5 136", "#ffffff", 2.5)),
        bar(100, 28, 30, BRASS, 6),
    ]


@PROPS.piece(260, 340, "hangs", motion="bob", motion_size=3, poke="swing")
def model_balloon() -> Drawing:
    bag = "M-26 256C-130 170 -90 70 0 70S130 170 26 256Z"
    return [
        bar(0, 3, 76, CORD) + both(line("M22 254L18 300", CORD, 3)),
        path(bag, RED),
        marks(
            group(path(bag, CREAM), transform="scale(0.64 1)"),
            group(path(bag, RED), transform="scale(0.24 1)"),
        ),
        bar(296, 50, 38, WOOD, 8),
    ]


@PROPS.piece(220, 220, "fixed")
def cobweb() -> Drawing:
    """For the upper left corner of an opening; flip it for the right."""
    turns = (90, 112, 135, 158, 180)
    web = each(turns, lambda a: line("M-108 2L{} {}".format(*polar(-108, 2, 208, a)), CREAM, 2))
    for r in (50, 96, 142, 188):
        sags = (
            "Q{} {} {} {}".format(*polar(-108, 2, r * 0.86, a - 11), *polar(-108, 2, r, a))
            for a in turns[1:]
        )
        web += line(f"M{r - 108} 2{''.join(sags)}", CREAM, 2)
    return [lit(group(web, opacity=0.26))]


PROPS.add("old-bunting", 560, 150, bunting(("#c89870", "#b07890", CREAM)), "fixed")
PROPS.add("fairy-lights", 620, 170, fairy_lights(("#ffd166", "#ff8f7a", "#a8e08a")), "fixed")
PROPS.add("cord", 8, 224, [bar(0, 4, 224, CORD)], "stacks")
