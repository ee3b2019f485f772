"""Fit to Burst: the boiler's own hall of furnaces and pipes, with every needle in the red."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing, Ground, Part
from assets.source.rooms.patterns import (
    arch,
    backcloth,
    bracketed,
    bricks,
    dusk,
    edging,
    ring,
    sky,
    spokes,
)
from assets.source.rooms.pen import (
    BRASS,
    COPPER,
    CREAM,
    DARK,
    GREEN,
    RED,
    STEEL,
    WARM,
    bar,
    both,
    box,
    each,
    fade,
    lit,
    marks,
    paler,
)
from assets.source.rooms.plumbing import gauge, handwheel, pipe
from assets.source.rooms.sky import cloud
from assets.source.rooms.vistas import above
from assets.source.svg import circle, ellipse, group, line, path, place, rect

IRON, SOOT, CAUTION = "#58a0a8", "#1c0c14", "#ffd040"


def plate(chance: Random) -> str:
    colour = chance.choice((IRON, IRON, "#5098a4", "#64acb0"))
    rivets = "".join(circle(x, y, 2.8, "#a8dcd8") for x in (10, 46) for y in (10, 46))
    return rect(0, 0, 56, 56, "#387080") + rect(1.5, 1.5, 53, 53, colour, 5) + rivets


def tread(chance: Random) -> str:
    return edging(CAUTION, "#e0a030") + each(
        (2, 30), lambda x: path(f"M{x + 10} 2h13l-10 19h-13Z", "#584050")
    )


def hot_pipe(chance: Random) -> str:
    collar = rect(21, 10, 14, 36, BRASS, 3) if chance.random() < 0.3 else ""
    return rect(0, 15, 56, 26, COPPER) + rect(0, 19, 56, 5, paler(COPPER)) + collar


GROUND = Ground(
    plate, tread, 23, CAUTION, "#b8f0e8", "#142c40", hot_pipe, bracketed(CAUTION, STEEL)
)


def hall() -> Drawing:
    def furnace(x: float) -> str:
        fire = fade(arch(x, 960, 270, 400), 560, 960, (0, "#28101c", 1), (1, "#a83c24", 1))
        grate = each(range(-2, 3), lambda n: rect(x + n * 48 - 5, 600, 10, 360, "#30121c"))
        return path(arch(x, 960, 330, 430), "#58242c") + fire + grate

    runs = "M-560 250H-340V380H-60V190H200V330H420V250H560M0 -120V1280M-560 -120V1280M560 -120V1280"
    return [
        sky(1120, SOOT, "#301420", "#482028", "#58242a", "#301420"),
        lit(group(bricks(-560, -120, 14, 35, (80, 40), "#783838", "#582430"), opacity=0.2)),
        lit(each((-280, 280), furnace)),
        lit(line(runs, "#28101c", 46), line(runs, "#582c30", 32), line(runs, "#683838", 8)),
        lit(bar(960, 1120, 320, "#28101c")),
        dusk(1120, "#10060c"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")

for name, reading in (("bursting", 118), ("high", 60), ("easing", -10), ("calm", -100)):
    PROPS.add(
        f"gauge-{name}",
        230,
        340,
        [*pipe("M0 0V130", COPPER, 30, (0, 96, 0)), *gauge(0, 224, 110, reading)],
        "hangs",
    )


@PROPS.piece(112, 224, "stacks")
def riser() -> Drawing:
    return pipe("M0 -40V264", COPPER, 56, (0, 112, 0))


@PROPS.piece(224, 112, "fixed")
def steam_main() -> Drawing:
    return pipe("M-160 56H160", COPPER, 44, (0, 56, 90))


@PROPS.piece(200, 170, poke="squash", sound="note", throws="steam")
def radiator() -> Drawing:
    return [
        bar(36, 190, 16, BRASS, 6) + bar(126, 170, 16, BRASS) + both(rect(54, 140, 16, 30, BRASS)),
        each(range(-64, 65, 32), lambda x: rect(x - 14, 10, 28, 146, CREAM, 14)),
        path("M-46 8H10V84L-18 72L-46 84Z", RED),
    ]


@PROPS.piece(150, 220, poke="hop", sound="toot", throws="steam")
def burst_pipe() -> Drawing:
    return [
        lit(group(cloud(20, 50, 0.8, CREAM), circle(40, 66, 12, CREAM), opacity=0.35)),
        *pipe("M-34 230V150Q-34 120 0 116T36 92", COPPER, 30, (-34, 196, 0)),
        marks(place(rect(-12, -24, 24, 48, CREAM), x=-6, y=118, turn=-14)),
    ]


@PROPS.piece(220, 170, poke="hop", sound="rattle", throws="dust")
def coal_truck() -> Drawing:
    return [
        *(
            circle(x, y, 26, "#605870")
            for x, y in ((0, 34), (-40, 48), (42, 46), (-70, 62), (72, 62))
        ),
        path("M-104 62H104L82 140H-82Z", RED),
        marks(bar(62, 220, 14, BRASS)),
        both(circle(50, 146, 24, STEEL)),
        marks(both(circle(50, 146, 8, DARK))),
    ]


@PROPS.piece(110, 80, "fixed", motion="bob", poke="pop", sound="puff", throws="steam")
def puff() -> Drawing:
    return [lit(group(cloud(0, 66, 0.85, CREAM), opacity=0.4))]


@MIDDLE.piece(560, 800)
def organ() -> Drawing:
    """Of steam whistles."""
    parts: list[str | Part] = []
    for n in range(-3, 4):
        x, top = n * 74, 20 + abs(n) * 80
        parts += [
            rect(x - 30, top, 60, 640 - top, BRASS, 22),
            marks(path(arch(x, top + 130, 34, 50), DARK)),
        ]
    return [
        *parts,
        bar(600, 550, 200, COPPER, 24),
        *gauge(0, 680, 60, 110),
        *handwheel(-170, 690, 54, RED),
        *handwheel(170, 690, 54, RED),
    ]


@MIDDLE.piece(700, 660)
def beam_engine() -> Drawing:
    return [
        ring(170, 480, 150, RED, 36) + spokes(170, 480, 150, 8, RED, 16),
        path("M-30 110H30L80 660H-80Z", GREEN),
        line("M-240 170V400M240 60L220 420", STEEL, 16),
        path("M-270 160L0 66L270 40L274 76L0 146L-262 194Z", GREEN),
        circle(0, 108, 26, BRASS) + circle(170, 480, 30, BRASS),
        rect(-320, 360, 160, 300, COPPER, 16),
        marks(rect(-320, 400, 160, 18, BRASS), rect(-320, 560, 160, 18, BRASS)),
    ]


@MIDDLE.piece(440, 760)
def swollen_tank() -> Drawing:
    return [
        *pipe("M0 200V70Q0 30 50 30H170V760", STEEL, 36, (170, 130, 0)),
        both(rect(70, 600, 36, 160, STEEL)),
        ellipse(0, 400, 196, 240, COPPER),
        marks(line("M-200 290Q0 250 200 290M-200 510Q0 550 200 510", BRASS, 20)),
        *gauge(-50, 400, 70, 120),
        place(
            rect(-46, -15, 92, 30, CREAM, 10),
            rect(-15, -46, 30, 92, CREAM, 10),
            x=100,
            y=410,
            turn=35,
        ),
    ]


INLAYS.add("dial", 112, 112, gauge(0, 56, 52, 100), "fixed")
INLAYS.add("stopcock", 112, 112, handwheel(0, 56, 52, RED), "fixed")
INLAYS.add(
    "firebox",
    168,
    112,
    [
        bar(2, 164, 108, BRASS, 22),
        lit(fade(box(-66, 18, 132, 76), 18, 94, (0, "#802830", 1), (1, WARM, 1))),
        each(range(-44, 45, 22), lambda x: rect(x - 4, 12, 8, 88, DARK)),
    ],
    "fixed",
)

WALLS = backcloth(1120, hall()), above(SOOT)
DECOR = Decor("furnaces", "#28101c", "#b07868", "#f8e4d4", WALLS, (PROPS, MIDDLE, INLAYS), GROUND)
