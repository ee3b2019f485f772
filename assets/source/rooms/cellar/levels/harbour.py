"""Heave Ho: the mice's harbour in a flooded vault, with quays of painted planks."""

from random import Random

from assets.source.rooms.cellar.things import IRON
from assets.source.rooms.decor import Decor
from assets.source.rooms.lights import bunting, candle
from assets.source.rooms.model import Catalogue, Drawing, Ground, Part
from assets.source.rooms.patterns import (
    arch,
    around,
    backcloth,
    bracketed,
    bricks,
    dusk,
    edging,
    face,
    ring,
    sky,
    spokes,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    GREEN,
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
    darker,
    each,
    glow,
    lit,
    marks,
    paler,
    put,
    star,
)
from assets.source.rooms.vistas import above
from assets.source.svg import circle, ellipse, group, line, outline, path, place, rect

PLANK, ROPE, FUR = "#e8686c", "#f8e0a8", "#c8b8d8"


def planking(chance: Random) -> str:
    svg = rect(0, 0, 56, 56, "#8c3450")
    for y, colour in ((0, PLANK), (28, "#d85868")):
        svg += rect(0, y + 1.5, 56, 25, colour) + rect(0, y + 3, 56, 3, paler(colour, 0.22))
        x = chance.uniform(14, 42)
        if chance.random() < 0.3:
            nails = circle(x - 6, y + 14, 2, ROPE) + circle(x + 6, y + 14, 2, ROPE)
            svg += rect(x - 1, y, 2.5, 28, "#8c3450") + nails
        else:
            svg += line(f"M{x - 9} {y + chance.uniform(11, 21)}h18", darker(colour, 0.14), 1.8)
    return svg


def hawser(y: float) -> str:
    twists = each(range(0, 57, 14), lambda x: line(f"M{x + 4} {y + 2}l-8 12", "#c08850", 2.5))
    return rect(-4, y, 64, 16, ROPE, **outline(2.5)) + twists


def kerb(chance: Random) -> str:
    return hawser(20) + edging("#fff4e0", "#e0c8a8")


def signal_flags(chance: Random) -> str:
    flag = path("M8 12H48L28 50Z", chance.choice((BLUE, YELLOW, CREAM)))
    return flag + circle(28, 24, 6, "#28508c") + rect(0, 9, 56, 4, ROPE)


GROUND = Ground(
    planking, kerb, 23, "#fff4e0", "#ffc8b8", "#381c40", signal_flags, bracketed("#fff4e0", RED)
)


def waterfront(y: float, colour: str, lamp: str, seed: int) -> str:
    """Gabled warehouses, with some of their windows alight."""
    chance, svg = Random(seed), ""
    for x in range(-560 + seed * 35, 560 + seed * 35, 112):
        top = y - chance.uniform(130, 250)
        svg += path(f"M{x} {y}V{top}l53 -56l53 56V{y}Z", colour)
        for u in (32, 74):
            for v in range(int(top) + 40, int(y) - 10, 54):
                pane = lamp if chance.random() < 0.35 else darker(colour, 0.2)
                svg += path(arch(x + u, v, 18, 28), pane)
    return wrapped(1120, svg)


def port() -> Drawing:
    chance = Random(2)
    ripples = "".join(
        rect(chance.uniform(-560, 480), y, chance.uniform(30, 80), 4, colour, 2)
        for y in range(772, 1000, 9)
        for colour in ("#2c6480", "#6c7468" if y < 880 else "#1c4864")
    )
    vaults = each(
        (-560, 0), lambda x: path(f"M{x} -120h560V520h-26a254 330 0 0 0 -508 0h-26Z", "#0e2238")
    )
    ribs = each((-534, 26), lambda x: line(f"M{x} 760V520a254 330 0 0 1 508 0V760", "#1c3c54", 26))
    return [
        sky(1120, "#10283c", "#184460", "#2c6c80", "#58888c", "#10283c"),
        lit(waterfront(730, "#28607c", "#6c9090", 1), waterfront(764, "#1e4c6c", "#b89c68", 2)),
        lit(bar(760, 1120, 520, "#1a4060"), ripples),
        lit(vaults, group(bricks(-560, -120, 14, 8, (80, 40), "#1c3c54", "#183450"), opacity=0.5)),
        lit(
            wrapped(
                1120, ribs, rect(-26, 520, 52, 240, "#1c3c54"), rect(-586, 520, 52, 240, "#1c3c54")
            )
        ),
        dusk(1120, "#081424"),
    ]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def sailor(jersey: str) -> Drawing:
    """A mouse, 120 by 130."""
    stripes = each((88, 102, 116), lambda y: bar(y, 70, 6, CREAM))
    return [
        line("M20 120q36 4 32 -34", PINK, 5),
        both(line("M20 92l22 -16", FUR, 11)),
        path(arch(0, 130, 56, 62), jersey),
        marks(stripes),
        both(circle(30, 28, 21, FUR)),
        marks(both(circle(31, 28, 12, PINK))),
        circle(0, 54, 30, FUR),
        face(0, 54, 0.55),
        bar(16, 40, 14, CREAM, 6) + circle(0, 13, 6, RED),
    ]


def cheese(x: float, y: float, scale: float) -> Drawing:
    """A wedge on (x, y), 120 across before it is scaled."""
    holes = (circle(u, v, r, ORANGE) for u, v, r in ((-26, -20, 9), (12, -36, 11), (38, -14, 7)))
    return put([path("M-60 0V-44L44 -84Q60 -70 60 -50V0Z", YELLOW), marks(*holes)], x, y, scale)


def lifebelt(y: float, r: float) -> Drawing:
    bands = each(
        (45, 135, 225, 315), lambda a: place(bar(-r * 1.25, r * 0.6, r / 2, RED), y=y, turn=a)
    )
    return [ring(0, y, r, CREAM, r / 2), marks(bands)]


def lattice(x: float, y: float, count: int, step: float) -> str:
    """An upright girder, `step` wide."""
    braces = f"l{step} {step / 2}l{-step} {step / 2}" * count
    sides = f"M{x} {y}v{count * step}M{x + step} {y}v{count * step}"
    return line(f"M{x} {y}{braces}", ORANGE, 9) + line(sides, YELLOW, 15)


@MIDDLE.piece(760, 760, light="#ffd98c", light_at="210,330")
def crane() -> Drawing:
    return [
        lattice(-230, 400, 3, 120),
        line("M-170 250L-220 60L320 50M-220 60L-310 330", STEEL, 5),
        place(lattice(-26, 0, 10, 52), x=320, y=50, turn=57),
        line("M320 50V330M320 330l-50 90M320 330l44 90", STEEL, 5),
        circle(320, 50, 28, RED) + circle(320, 330, 12, BRASS),
        *cheese(310, 456, 1.1),
        rect(-340, 310, 90, 90, IRON, 12),
        rect(-290, 220, 240, 200, RED, 34),
        rect(-304, 204, 268, 30, CREAM, 14),
        rect(-262, 252, 184, 124, CREAM, 28),
        face(-170, 308, 1.6),
        *put(sailor(BLUE), -150, 90, 0.9),
    ]


def steamer(hull: str) -> Drawing:
    """720 by 520."""
    return [
        line("M-250 340V110M-250 120L-20 70L320 320", ROPE, 6),
        path("M-250 110l-84 26l84 26Z", YELLOW),
        "".join(
            circle(x, y, r, STEEL) for x, y, r in ((-40, 46, 30), (-92, 30, 26), (-138, 26, 18))
        ),
        path("M-64 220L-56 84H26L34 220Z", ORANGE),
        marks(rect(-60, 112, 92, 28, CREAM)),
        rect(-130, 210, 290, 150, CREAM, 20),
        rect(-146, 196, 322, 26, BLUE, 12),
        lit(*(circle(x, 272, 24, "#f0c078") for x in (-70, 15, 100))),
        *cheese(-196, 344, 0.8),
        *put(sailor(RED), 214, 226, 0.9),
        path("M-330 340H180L350 310Q330 470 230 520H-260Q-330 470 -330 340Z", hull),
        marks(line("M-330 348H180L350 318", CREAM, 26)),
        face(210, 416, 1.5),
        *put(lifebelt(0, 32), -190, 420),
        *put(lifebelt(0, 32), -50, 420),
    ]


MIDDLE.add("steamer", 720, 520, steamer(RED), motion="bob", motion_size=8)


@MIDDLE.piece(520, 760, light="#ffe9ae", light_at="260,150")
def lighthouse() -> Drawing:
    """It is a candle in a jar, on a striped bottle."""
    return [
        path("M-56 230H56L104 760H-104Z", CREAM),
        marks(each((300, 460, 620), lambda y: path(f"M-110 {y + 40}l220 -40v80l-220 40Z", RED))),
        lit(path(arch(0, 440, 34, 54), "#f0c078")),
        glow(0, 150, 150, WARM, 0.7),
        lit(bar(100, 96, 110, "#d8a868", 16)),
        *candle(0, 210, 44),
        path("M-76 104L0 34L76 104Z", RED) + circle(0, 30, 12, BRASS),
        bar(206, 170, 26, IRON, 8),
    ]


@MIDDLE.piece(520, 460)
def cargo() -> Drawing:
    """Tins of sardines, stacked like containers."""
    parts: list[str | Part] = []
    for x, y, colour in ((-126, 340, BLUE), (126, 340, RED), (-60, 220, GREEN), (20, 100, VIOLET)):
        fish = ellipse(x - 10, y + 60, 56, 22, CREAM) + path(
            f"M{x + 36} {y + 60}l40 -24v48Z", CREAM
        )
        parts += [
            rect(x - 122, y, 244, 118, colour, 22),
            marks(fish, circle(x - 44, y + 55, 5, DARK)),
        ]
    return [*parts, *cheese(30, 100, 1.1), *put(sailor(GREEN), 150, 212)]


for name, jersey in (("sailor", BLUE), ("docker", RED)):
    PROPS.add(name, 120, 130, sailor(jersey), poke="hop", poke_when="near", throws="hearts")
PROPS.add("cheese", 124, 88, cheese(0, 88, 1), poke="squash", throws="crumbs")
PROPS.add(
    "lifebelt",
    110,
    170,
    [bar(30, 16, 140, WOOD, 5), *lifebelt(58, 42)],
    poke="swing",
    sound="squeak",
)


@PROPS.piece(110, 100, poke="squash", sound="drum")
def bollard() -> Drawing:
    turns = each((56, 70), lambda y: bar(y, 66, 14, ROPE, 7))
    return [
        bar(20, 52, 80, IRON, 8),
        bar(4, 84, 28, IRON, 14),
        turns + line("M28 76q24 4 20 20", ROPE, 9),
    ]


def anchor(colour: str) -> Drawing:
    """130 by 150."""
    shank = ring(0, 18, 12, colour, 8) + line("M0 32V140M-28 50H28", colour, 13)
    flukes = both(line("M0 140Q44 138 50 100", colour, 13), path("M34 106L54 80L63 112Z", colour))
    return [shank + flukes]


PROPS.add("anchor", 130, 150, anchor(STEEL), poke="swing", poke_size=0.5, sound="clank")


@PROPS.piece(130, 110, "fixed", motion="bob", poke="hop", sound="toot", throws="drops")
def paper_boat() -> Drawing:
    return [
        *put(sailor(GREEN), 0, 2, 0.6),
        path("M-62 66H62L38 108H-38Z", CREAM),
        marks(star(0, 88, 12, RED)),
    ]


PROPS.add(
    "flags", 560, 150, bunting((RED, CREAM, BLUE, YELLOW)), "hangs", poke="stay", sound="rustle"
)


def porthole(inside: Drawing, colour: str) -> Drawing:
    """136 square."""
    rim = ring(0, 68, 57, BRASS, 18)
    return [lit(circle(0, 68, 56, colour)), *inside, rim, marks(around(0, 68, 57, 10, 3.5, OAK))]


INLAYS.add("porthole", 136, 136, porthole(put(sailor(RED), 0, 32, 0.68), "#b88050"), "fixed")
INLAYS.add("larder", 136, 136, porthole(cheese(0, 96, 0.62), "#20405c"), "fixed")
INLAYS.add("ring", 112, 112, lifebelt(56, 42), "fixed")
INLAYS.add("badge", 130, 150, anchor(YELLOW), "fixed")
INLAYS.add(
    "helm",
    130,
    130,
    [spokes(0, 65, 58, 8, WOOD, 10), ring(0, 65, 40, WOOD, 12), circle(0, 65, 13, BRASS)],
    "fixed",
)

DECOR = Decor(
    "harbour",
    "#10283c",
    "#88b4c0",
    "#f0f0e8",
    [backcloth(1120, port()), above("#0e2238")],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
    hilly=True,
)
