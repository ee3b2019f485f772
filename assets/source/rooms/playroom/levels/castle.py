"""Block Castle: toy masonry and pennants against a painted sunset, and a dragon asleep."""

from random import Random

from assets.source.rooms.decor import Decor
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    arch,
    backcloth,
    bracketed,
    bricks,
    dusk,
    edging,
    frill,
    sky,
    wrapped,
)
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    GREEN,
    LEAF,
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
    heart,
    leaf,
    lit,
    marks,
    paler,
    star,
)
from assets.source.rooms.sky import cloud, stars
from assets.source.svg import circle, ellipse, line, mix, outline, path, place, rect

STONE, COPING = "#a8b0dc", "#f4f0ff"


def masonry(chance: Random) -> str:
    painted = chance.choice((PINK, BLUE, YELLOW, GREEN)) if chance.random() < 0.2 else STONE
    upper = rect(1.5, 1.5, 53, 25, mix(painted, paler(STONE), chance.uniform(0, 0.4)), 4)
    lower = each((-26.5, 29.5), lambda x: rect(x, 29.5, 53, 25, STONE, 4))
    return rect(0, 0, 56, 56, "#6c68a8") + upper + lower


def corbels(chance: Random) -> str:
    return each((6, 34), lambda x: rect(x, 18, 16, 18, "#c8c8f0", 3, **outline(2.5))) + edging(
        COPING, "#c0c0e8"
    )


def arcade(chance: Random) -> str:
    return (
        rect(0, 0, 56, 56, "#e88890")
        + path(arch(28, 50, 34, 42), "#583878")
        + rect(0, 50, 56, 6, COPING)
    )


GROUND = Ground(
    masonry, corbels, 23, COPING, "#dce0ff", "#343068", arcade, bracketed("#ffe0a0", RED)
)


def battlements(x: float, y: float, count: int, step: float, fill: str) -> str:
    """Merlons on a parapet that is `step` deep, from (x, y)."""
    merlons = each(range(count), lambda n: rect(x + n * step, y, step * 0.6, step, fill, 2))
    return merlons + rect(x, y + step / 2, (count - 0.4) * step, step / 2, fill)


def skyline(y: float, size: float, fill: str, seed: int) -> str:
    chance, svg = Random(seed), ""
    for x in range(-840, 840, 210):
        tall = chance.uniform(110, 280)
        spire = path(f"M-46 {-tall}l46 -110v-34l34 11l-31 11v16L46 {-tall}Z", fill)
        top = chance.choice((spire, spire, battlements(-44, -tall - 22, 4, 24.5, fill)))
        window = path(arch(0, 60 - tall, 16, 32), mix(fill, WARM, 0.5))
        svg += place(
            bar(-tall - 1, 68, tall, fill),
            top,
            window,
            x=x + chance.uniform(0, 110),
            y=y,
            scale=size,
        )
    return (
        wrapped(1680, svg) + battlements(-840, y - 40, 43, 40, fill) + bar(y - 1, 1680, 400, fill)
    )


def sunset() -> Drawing:
    clouds = "".join(
        cloud(x, y, size, "#a85c88")
        for x, y, size in ((-600, 470, 2.2), (-60, 400, 1.6), (480, 500, 2.6))
    )
    return [
        sky(1680, "#302460", "#64387c", "#b05c80", "#e8946c", "#e8946c"),
        lit(stars(-830, 10, 1660, 330, 50, 8), clouds),
        lit(skyline(830, 0.8, "#a05878", 1), skyline(940, 1.1, "#70406c", 4)),
        dusk(1680, "#1c1434"),
    ]


PROPS, FAR, INLAYS = Catalogue("prop"), Catalogue("far"), Catalogue("inlay")


def tower(x: float, y: float, blocks: int, roof: str, first: int, side: float = 120) -> Drawing:
    """Painted blocks piled on (x, y), under a cone as tall as one and a half of them."""
    top, half = y - blocks * side, side / 2
    colours = (PINK, CREAM, BLUE, YELLOW, CREAM, GREEN)
    return [
        *(
            rect(x - half, top + n * side, side, side, colours[(first + n) % 6], 7)
            for n in range(blocks)
        ),
        lit(
            each(
                range(0, blocks, 2),
                lambda n: path(arch(x, top + (n + 0.76) * side, side * 0.28, half), "#f0bc70"),
            )
        ),
        path(f"M{x - half - 20} {top + 4}L{x} {top - side * 1.4}L{x + half + 20} {top + 4}Z", roof),
        frill(x - half - 20, top - 4, 5, (side + 40) / 5, 6, darker(roof, 0.15)),
    ]


@PROPS.piece(860, 660)
def keep() -> Drawing:
    """Its spires end at (0, 12), and 132 down at x = -340 and 340."""
    grille = each(range(-60, 61, 30), lambda x: line(f"M{x} 470V580", BRASS, 6))
    return [
        *tower(0, 420, 2, RED, 3),
        *tower(-170, 430, 1, GREEN, 0, 96),
        *tower(170, 430, 1, VIOLET, 2, 96),
        bar(410, 600, 250, STONE) + battlements(-288, 376, 10, 60, STONE),
        marks(bricks(-300, 436, 8, 6, (75, 38), paler(STONE), STONE, paler(STONE, 0.15), PINK)),
        path(arch(0, 660, 210, 220), YELLOW),
        marks(
            path(arch(0, 660, 160, 194), "#583878"),
            grille,
            line("M-70 520H70M-76 556H76", BRASS, 6),
        ),
        *tower(-340, 660, 3, BLUE, 0),
        *tower(340, 660, 3, BLUE, 3),
    ]


FAR.add("towers", 420, 800, [*tower(-100, 800, 5, RED, 0), *tower(100, 800, 3, VIOLET, 2)])


@PROPS.piece(110, 170, motion="sway", poke="swing", sound="rustle")
def pennant() -> Drawing:
    return [
        path("M0 12Q26 4 52 30Q26 34 0 58Z", RED),
        bar(8, 6, 162, CREAM, 3),
        circle(0, 7, 7, YELLOW),
    ]


@PROPS.piece(110, 250, "hangs", motion="sway", motion_size=2, poke="swing", sound="rustle")
def banner() -> Drawing:
    crown = "M-26 130L-30 84L-13 104L0 76L13 104L30 84L26 130Z"
    return [
        path("M-44 8H44V246L0 208L-44 246Z", RED),
        marks(path(crown, YELLOW), bar(34, 90, 8, YELLOW), bar(168, 90, 8, YELLOW)),
        bar(2, 106, 12, BRASS, 6),
    ]


@PROPS.piece(
    240,
    240,
    "fixed",
    motion="glow",
    motion_size=14,
    light="#ffc070",
    poke="stay",
    sound="puff",
    throws="sparkles",
)
def torch() -> Drawing:
    return [
        glow(0, 116, 116, WARM, 0.8),
        lit(leaf(0, 136, 66, 4, WARM, 44), leaf(0, 136, 40, 0, "#fffbe8", 38)),
        path("M-20 134H20L6 210H-6Z", BRASS),
    ]


@PROPS.piece(130, 210, poke="hop", sound="clank")
def knight() -> Drawing:
    return [
        line("M46 206V30", WOOD, 6) + path("M48 26l16 12l-16 12Z", YELLOW),
        both(rect(4, 160, 20, 50, STEEL, 8)) + bar(100, 62, 72, STEEL, 20),
        leaf(0, 50, 50, -34, RED, 46),
        path(arch(0, 108, 64, 66), STEEL),
        marks(bar(70, 46, 17, DARK, 8), both(circle(10, 78, 4, CREAM))),
        path("M-54 116H-2V150Q-2 174 -28 186Q-54 174 -54 150Z", BLUE),
        marks(star(-28, 146, 16, YELLOW)),
    ]


@PROPS.piece(
    400, 230, motion="breathe", motion_seconds=4, poke="squash", sound="purr", throws="steam"
)
def dragon() -> Drawing:
    spines = ((-10, 96, -20), (40, 84, 0), (90, 96, 24), (128, 128, 50))
    return [
        "".join(leaf(x, y + 14, 54, turn, YELLOW, 50) for x, y, turn in spines),
        line("M110 206Q190 214 176 140", GREEN, 30) + heart(176, 118, 21, RED),
        path("M-70 230C-70 40 160 40 156 230Z", GREEN),
        path("M20 160Q20 50 110 16Q96 56 124 72Q92 90 104 122Q60 120 20 160Z", VIOLET),
        leaf(-120, 120, 52, -20, CREAM) + leaf(-70, 120, 52, 20, CREAM),
        ellipse(-96, 164, 66, 60, GREEN) + ellipse(-130, 194, 64, 36, GREEN),
        marks(line("M-128 150q11 12 22 0M-82 150q11 12 22 0M-150 208q40 16 76 -6", DARK, 5)),
        marks(
            circle(-172, 184, 4, DARK), circle(-148, 182, 4, DARK), ellipse(-56, 180, 13, 8, PINK)
        ),
        ellipse(-10, 216, 36, 14, LEAF),
    ]


INLAYS.add(
    "shield",
    112,
    112,
    [path("M-40 10H40V56Q40 92 0 106Q-40 92 -40 56Z", RED), marks(star(0, 54, 27, YELLOW))],
    "fixed",
)

DECOR = Decor(
    "castle",
    "#382058",
    "#c0789c",
    "#f8e0e4",
    [backcloth(1680, sunset())],
    (PROPS, FAR, INLAYS),
    GROUND,
)
