"""The jack-in-the-box, in the colours that he has on the circus's posters."""

from assets.source.sprites.bosses.faces import bead, mouths, stare
from assets.source.sprites.bosses.hints import bang, thought
from assets.source.sprites.paint import (
    CREAM,
    FINE,
    GOLD,
    LEAF,
    ORANGE,
    PINK,
    PLUM,
    SKY,
    STEEL,
    ball,
    blush,
    dark,
    gleam,
    lit,
    oval,
    rivet,
    slab,
    star_shape,
    wire,
)
from assets.source.sprites.sketches import doll, pointer
from assets.source.svg import circle, group, line, path, place

SKIN, CHERRY = "#ffe4c8", "#f2566a"


def box() -> str:
    return "".join([
        slab(-104, -118, 208, 118, PLUM, 12),
        slab(-84, -98, 168, 82, GOLD, 12, 3),
        *(path(f"M{x} -82l13 25l-13 25l-13 -25Z", SKY, **FINE) for x in (-60, 60)),
        lit(oval(0, -57, 35, 35), CHERRY, -92, -14, 3),
        place(path(star_shape(27, 12), CREAM), y=-55),
        *(rivet(x, y, PLUM) for x in (-94, 94) for y in (-96, -12)),
        slab(-113, -130, 226, 22, CHERRY, 9),
        gleam("M-98 -123H-40"),
    ])  # fmt: skip


def head() -> str:
    curls = ((76, -28, 25), (88, 0, 22), (76, 24, 19))
    return "".join([
        *(lit(oval(s * x, y, r, r), ORANGE, y - r, y + r * 1.4)
          for s in (-1, 1) for x, y, r in curls),
        lit(oval(0, 0, 80, 74), SKIN, -90, 110),
        blush(-48, 26, 17),
        blush(58, 26, 14),
    ])  # fmt: skip


def hat() -> str:
    """Plump and round on top, as all is that can be stomped."""

    def horn(colour: str) -> str:
        shape = "M40 -30C84 -52 128 -30 126 12C112 -6 96 0 82 26Z"
        return lit(shape, colour, -44, 30) + ball(126, 20, 14, GOLD, 3.5)

    return "".join([
        horn(LEAF),
        group(horn(PLUM), transform="scale(-1 1)"),
        lit("M-86 30C-100 -22 -56 -42 0 -42C56 -42 100 -22 86 30Z", SKY, -42, 44),
        lit("M-36 26C-42 -10 -26 -42 0 -42C26 -42 42 -10 36 26Z", GOLD, -42, 50, 3),
        place(path(star_shape(19, 9), CHERRY, **FINE), y=-10),
        gleam("M-74 -2Q-68 -22 -48 -28", 5),
        wire("M-82 33Q0 14 82 33", CHERRY, 15, 4),
    ])  # fmt: skip


def ruff() -> str:
    order = (-3, 3, -2, 2, -1, 1, 0)
    frills = ((n * 25, 8 - n * n * 2.2, CREAM if n % 2 else GOLD) for n in order)
    return "".join(lit(oval(x, y, 20, 19), c, y - 19, y + 28, 3.5) for x, y, c in frills)


def icon() -> str:
    face = stare(6, -8, 27, 0.85) + place(mouths()["smile"], x=6, y=34, scale=0.8)
    return place(head(), face, ball(8, 19, 15, CHERRY), place(hat(), y=-84), y=7, scale=0.3)


def wish(after: bool) -> str:
    stomp = doll(0, 5) + bang(24, -4) if after else doll(0, -7, True)
    return place(icon(), y=24, scale=0.72) + stomp + pointer("M-30 -30V-10", -30, -8, 90)


def parts() -> dict[str, str]:
    return {
        "box": box(),
        "lid": slab(-4, -12, 136, 22, CHERRY, 9) + line("M16 3H116", GOLD, 5) + ball(0, 0, 9, GOLD),
        "crank": wire("M0 0V-34", GOLD, 8) + ball(0, -36, 13, CHERRY, 3.5)
        + ball(0, 0, 10, GOLD, 3),
        "coil": wire(oval(0, 0, 40, 10), dark(STEEL, 0.25), 6)
        + line("M-40 0A40 10 0 0 0 40 0", STEEL, 6),
        "head": head(),
        "nose": ball(0, 0, 15, CHERRY, 3.5),
        "hat": hat(),
        "ruff": ruff(),
        "bead": bead(SKY),
        "pompom": ball(0, 0, 15, PINK, 3) + circle(4, 4, 4, CREAM),
        "icon": icon(),
        **{f"wish-{n}": thought(wish(bool(n))) for n in (0, 1)},
    }  # fmt: skip
