"""What stands about the bathroom, close enough to poke."""

from assets.source.rooms.bathroom.things import (
    AQUA,
    ENAMEL,
    JADE,
    bottle,
    bubble,
    duckling,
    fish,
    foam,
    sailing_boat,
    scallop,
    starfish,
    toothbrush,
    towel,
)
from assets.source.rooms.lights import candle, fairy_lights
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.patterns import around, face, ring
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    FLAME,
    GREEN,
    MOON,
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
    each,
    glow,
    leaf,
    lit,
    marks,
    put,
)
from assets.source.rooms.plumbing import WATER, drop, pipe, tap
from assets.source.svg import circle, ellipse, line, path, place, rect

PROPS = Catalogue("prop")
PROPS.add(
    "suds",
    240,
    100,
    foam(0, 100, 240, 96, 1),
    motion="breathe",
    poke="squash",
    sound="puff",
    throws="bubbles",
)
PROPS.add("suds-small", 130, 64, foam(0, 64, 130, 60, 4), poke="pop", throws="bubbles")
for name, colour in (("yellow", YELLOW), ("blue", AQUA)):
    PROPS.add(
        f"duckling-{name}",
        90,
        70,
        duckling(-2, 70, 0.85, colour),
        motion="sway",
        poke="hop",
        sound="quack",
    )
for name, width, height, colour in (
    ("shampoo", 80, 190, JADE),
    ("lotion", 96, 130, VIOLET),
    ("bath-oil", 56, 104, YELLOW),
):
    PROPS.add(
        name,
        width + 4,
        height,
        bottle(0, height, width, height - 2, colour),
        poke="squash",
        sound="chime",
        throws="bubbles",
    )
PROPS.add(
    "sailing-boat",
    170,
    172,
    sailing_boat(0, 172, 1),
    motion="sway bob",
    poke="swing",
    sound="bell",
    throws="drops",
)
PROPS.add("starfish", 100, 92, starfish(0, 50, 48, ORANGE), "fixed", poke="spin")


def running_tap(spot: str, flow: float) -> Drawing:
    stream = rect(-58, 120, 20, 130 * flow, WATER, 9)
    suds = foam(-48, 250, 84 * flow, 36 * flow, 3) if flow > 0.5 else []
    return [
        stream if flow else drop(-48, 152, 7),
        *suds,
        *pipe("M29 250V170", BRASS, 30, (29, 242, 0)),
        *tap(29, 170, 1.1, BRASS, spot),
    ]


for name, colour in (("hot", RED), ("cold", BLUE)):
    PROPS.add(
        f"tap-{name}",
        190,
        250,
        running_tap(colour, 0),
        frame_ms=140,
        frames=[running_tap(colour, flow) for flow in (0.5, 1, 0.9, 1, 0.5)],
        poke="play",
        sound="drip",
        throws="steam" if name == "hot" else "drops",
    )


def clam(gape: float) -> Drawing:
    pearl: Drawing = [glow(0, 92, 56, MOON, 0.7 * gape), circle(0, 94, 17, ENAMEL)]
    lid = path(f"M-62 {104 - 34 * gape}Q0 {44 - 60 * gape} 62 {104 - 34 * gape}Z", VIOLET)
    ribs = each((-36, -12, 12, 36), lambda x: line(f"M{x} {102 - 34 * gape}L{x / 2} 30", CREAM, 3))
    inside = ellipse(0, 104 - 17 * gape, 52, 4 + 22 * gape, PINK)
    return [
        lid,
        marks(ribs),
        inside,
        *(pearl if gape else []),
        path("M-62 104H62Q50 130 0 130T-62 104Z", VIOLET),
    ]


PROPS.add(
    "clam",
    130,
    130,
    clam(0),
    frames=[clam(0.5), clam(1)],
    poke="hide",
    sound="chime",
    throws="sparkles",
)


def whale(spout: float) -> Drawing:
    top = 92 - 70 * spout
    jet = both(line(f"M0 100Q0 {top - 14} {8 + 30 * spout} {top + 6}", WATER, 7))
    return [
        *put([jet] if spout else [], 16, 0),
        path(
            "M-60 150Q-66 130 -86 112Q-66 106 -60 120Q-52 104 -36 110Q-50 136 -30 134"
            "C-20 76 84 76 84 150Q84 180 50 180H-10Q-50 180 -60 150Z",
            BLUE,
        ),
        marks(ellipse(30, 184, 62, 20, ENAMEL)),
        face(34, 136, 0.62, awake=spout > 0),
    ]


PROPS.add(
    "whale",
    180,
    180,
    whale(0),
    frames=[whale(n) for n in (0.4, 0.8, 1, 0.7)],
    frame_ms=120,
    motion="breathe",
    poke="play",
    sound="toot",
    throws="drops",
)


def toothpaste(out: float) -> Drawing:
    worm = f"M56 54q{20 * out} {-44 * out} {34 * out} {-14 * out}t{22 * out} {-10 * out}"
    paste: Drawing = [line(worm, ENAMEL, 15), marks(line(worm, JADE, 5))]
    return [
        *(paste if out else []),
        rect(30, 43, 28, 22, JADE, 4),
        path(f"M-120 24Q-40 {28 + 30 * out} 22 32L38 44V64L22 78H-120Z", ENAMEL),
        marks(rect(-120, 20, 12, 60, STEEL), line("M-90 64q20 -12 40 0t44 -2", RED, 9)),
    ]


PROPS.add(
    "toothpaste",
    250,
    78,
    toothpaste(0),
    frames=[toothpaste(0.5), toothpaste(1)],
    poke="hide",
    poke_when="touch",
    sound="squeak",
)


@PROPS.piece(170, 230, poke="swing", poke_size=0.5, sound="rattle")
def tooth_mug() -> Drawing:
    return [
        *toothbrush(-10, 210, 1.1, -14, YELLOW),
        *toothbrush(8, 210, 1.12, 12, VIOLET),
        path("M-52 122H52L42 230H-42Z", AQUA),
        face(0, 174, 0.75),
        bar(116, 112, 13, ENAMEL, 6),
    ]


@PROPS.piece(130, 180, poke="squash", sound="puff", throws="bubbles")
def soap_pump() -> Drawing:
    return [
        line("M0 70V16H-44l-8 12", STEEL, 12) + bar(4, 44, 13, STEEL, 6),
        bar(56, 104, 124, GREEN, 38),
        bar(46, 44, 20, STEEL, 5),
        *fish(0, 124, 0.7, ORANGE),
    ]


@PROPS.piece(170, 130, poke="squash", sound="puff", throws="sparkles")
def scent_bottle() -> Drawing:
    return [
        line("M-26 30Q30 10 46 60", BRASS, 6),
        ellipse(52, 80, 22, 28, RED) + path("M52 100l12 30h-24Z", RED),
        rect(-44, 14, 32, 36, BRASS, 7),
        path("M-50 46H-6L24 84L0 130H-56L-80 84Z", AQUA),
        marks(line("M-76 84H20M-50 48L-44 84L-54 128M-6 48L-12 84L-2 128", ENAMEL, 3)),
    ]


@PROPS.piece(130, 250, poke="swing", sound="boing")
def plunger() -> Drawing:
    return [
        bar(2, 16, 190, WOOD, 8),
        path("M-56 242Q-54 190 -16 184V168H16V184Q54 190 56 242Z", BLUE),
        bar(236, 124, 14, BLUE, 7),
    ]


@PROPS.piece(
    200,
    150,
    motion="bob",
    poke="hop",
    sound="whirr",
    throws="bubbles",
    light="#ffe9ae",
    light_radius=160,
)
def submarine() -> Drawing:
    return [
        line("M4 50V12H28", STEEL, 10) + ellipse(-88, 104, 8, 30, STEEL),
        bar(40, 60, 40, ORANGE, 12),
        ellipse(4, 106, 88, 44, YELLOW),
        each((-36, 6, 48), lambda x: circle(x, 104, 17, ORANGE)),
        lit(each((-36, 6, 48), lambda x: circle(x, 104, 11, FLAME))),
    ]


@PROPS.piece(150, 150, poke="squash", sound="squeak")
def rubber_ring() -> Drawing:
    bands = each((45, 135, 225, 315), lambda a: place(rect(-17, -78, 34, 52, BLUE), y=76, turn=a))
    return [ring(0, 76, 54, ENAMEL, 38), marks(bands)]


@PROPS.piece(170, 200, motion="sway", poke="part", throws="leaves")
def spider_plant() -> Drawing:
    return [
        each((-52, -20, 18, 50), lambda a: leaf(0, 140, 134 - abs(a) * 0.7, a, GREEN, 15)),
        each((-72, -34, 0, 34, 72), lambda a: leaf(0, 140, 120 - abs(a) * 0.5, a, JADE, 15)),
        path("M-42 132H42Q46 200 22 200H-22Q-46 200 -42 132Z", ENAMEL),
        face(0, 164, 0.55, awake=False),
    ]


@PROPS.piece(110, 240, motion="sway", motion_size=7, poke="part", throws="bubbles")
def seaweed() -> Drawing:
    return [
        line("M-8 232q-44 -36 -18 -70t-4 -76", GREEN, 17),
        line("M12 232q40 -30 18 -60t6 -50", GREEN, 15),
        line("M0 232q24 -40 0 -76t0 -74t2 -68", JADE, 19),
    ]


@PROPS.piece(200, 170, motion="glow", motion_size=10, poke="stay", light="#ffd98c")
def shell_candle() -> Drawing:
    return [*scallop(0, 168, 84, PINK), *candle(0, 160, 56), bar(154, 90, 16, ENAMEL, 8)]


@PROPS.piece(90, 300, "hangs", motion="sway", poke="swing", sound="clink")
def plug_on_a_chain() -> Drawing:
    return [
        each(range(6, 236, 12), lambda y: circle(0, y, 5.5, BRASS)),
        ring(0, 246, 12, BRASS, 5),
        path("M-36 266H36L28 298H-28Z", BLUE),
        bar(256, 84, 14, BLUE, 7),
    ]


@PROPS.piece(110, 280, "hangs", motion="sway", poke="swing", sound="rustle", throws="drops")
def back_brush() -> Drawing:
    return [
        line("M0 4Q-16 30 0 56Q16 30 0 4", CREAM, 4),
        ellipse(0, 222, 46, 56, CREAM),
        bar(48, 18, 140, WOOD, 9) + ellipse(0, 222, 34, 45, WOOD),
        marks(around(0, 222, 18, 7, 4, OAK)),
    ]


@PROPS.piece(260, 300, "hangs", motion="sway", motion_size=3, poke="swing", sound="chime")
def fish_mobile() -> Drawing:
    strings = line("M0 2V250M-84 90V180M84 90V150", CREAM, 3)
    return [
        strings,
        line("M-90 92Q0 40 90 92", WOOD, 8),
        *fish(-82, 196, 0.8, YELLOW),
        *fish(84, 166, 0.8, AQUA),
        *fish(0, 266, 1, ORANGE),
    ]


def shower_head(fall: int) -> Drawing:
    rain = (
        line(f"M{n * (14 + y / 22)} {150 + y}l{n} 16", WATER, 4, opacity=0.7 - y / 330)
        for n in range(-3, 4)
        for y in range((fall * 14 + n * n * 23) % 56, 220, 56)
    )
    return [
        lit(*rain),
        *pipe("M0 0V100", BRASS, 16, (0, 80, 0)),
        path("M-64 140Q-56 92 0 92T64 140Z", BRASS),
        bar(134, 140, 14, ENAMEL, 7),
    ]


PROPS.add(
    "shower",
    180,
    390,
    shower_head(0),
    "hangs",
    [shower_head(n) for n in (1, 2, 3)],
    80,
    poke="stay",
    poke_when="near",
    sound="drip",
    throws="drops",
)
PROPS.add(
    "hand-towel",
    130,
    240,
    [circle(0, 12, 11, BRASS), ring(0, 52, 36, BRASS, 8), *towel(0, 74, 110, 164, AQUA)],
    "hangs",
    poke="swing",
    sound="rustle",
)
PROPS.add(
    "bubbles",
    110,
    130,
    [bubble(-16, 90, 34), bubble(28, 44, 20), bubble(-8, 16, 11)],
    "fixed",
    motion="rise drift",
    motion_seconds=7,
    poke="pop",
)
PROPS.add(
    "toy-fish",
    104,
    76,
    fish(0, 40, 1, ORANGE),
    "fixed",
    motion="drift bob",
    poke="spin",
    sound="drip",
    throws="bubbles",
)
PROPS.add(
    "pearl-lights",
    620,
    170,
    fairy_lights((AQUA, FLAME, "#c8ffec")),
    "fixed",
    motion="glow",
    light="#d0f4ff",
)
PROPS.add("pipe", 48, 224, pipe("M0 -20V244", BRASS, 26, (0, 112, 0)), "stacks")
PROPS.add(
    "drip",
    24,
    36,
    [drop(0, 22, 10)],
    "fixed",
    motion="rise",
    motion_size=-300,
    motion_seconds=1.4,
    poke="pop",
    sound="drip",
)
