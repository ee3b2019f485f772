"""The rubber octopus, in its shower cap. Its head is placed by the water's surface."""

from assets.source.sprites.bosses.faces import bead, mouths, stare
from assets.source.sprites.bosses.hints import bang, thought
from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    MINT,
    ORANGE,
    SKY,
    WHITE,
    WOOD,
    ball,
    blush,
    dark,
    gleam,
    light,
    lit,
    oval,
    slab,
    wire,
)
from assets.source.sprites.sketches import doll, pointer
from assets.source.svg import INK, circle, line, outline, path, place

RUBBER, SOLE = "#e47fdc", "#ffd0e4"


def head() -> str:
    shape = (
        "M-96 -14C-150 -70 -156 -240 0 -240C156 -240 150 -70 96 -14"
        "C122 4 112 34 78 34Q64 54 40 42Q20 58 0 44Q-20 58 -40 42Q-64 54 -78 34"
        "C-112 34 -122 4 -96 -14Z"
    )
    spots = ((-98, -136, 11), (-108, -108, 7), (-86, -108, 5))
    return "".join([
        lit(shape, RUBBER, -300, 90),
        *(circle(x, y, r, light(RUBBER, 0.45)) for x, y, r in spots),
        gleam("M112 -146Q120 -122 114 -98", 7, 0.6),
        blush(-56, -66, 22),
        blush(88, -66, 17),
    ])  # fmt: skip


def cap() -> str:
    frill = ((n * 27, 6 + n * n * 1.3) for n in (-4, 4, -3, 3, -2, 2, -1, 1, 0))
    dots = ((-84, -20), (-48, -50), (-26, -18), (8, -56), (34, -22), (66, -46), (92, -12))
    return "".join([
        *(lit(oval(x, y, 19, 15), WHITE, y - 20, y + 34, 3.5) for x, y in frill),
        lit("M-116 16C-156 -50 -70 -80 0 -80C70 -80 156 -50 116 16Q0 -22 -116 16Z", GOLD, -80, 40),
        *(circle(x, y, 10, WHITE) for x, y in dots),
        wire("M-116 16Q0 -22 116 16", SKY, 7, 3),
    ])  # fmt: skip


def duckling() -> str:
    """It rides on the cap."""
    return "".join([
        lit("M-26 -26Q-14 -18 0 -22C26 -28 28 0 6 0H-8Q-26 0 -26 -26Z", "#fff07a", -28, 8, 3),
        lit(oval(26, -30, 10, 5), ORANGE, -35, -22, 2.5),
        ball(10, -33, 14, "#fff07a", 3),
        circle(15, -36, 2.6, INK),
    ])  # fmt: skip


def foot() -> str:
    """Sole outward and toes down."""
    toes = ((-17, 21, 7), (17, 21, 7), (-7, 29, 8), (7, 29, 8))
    return "".join([
        *(lit(oval(x, y, r, r + 2), SOLE, y - r, y + 3 * r, 3) for x, y, r in toes),
        lit("M-11 -22C-14 -8 -23 0 -21 12Q0 30 21 12C23 0 14 -8 11 -22Q0 -30 -11 -22Z",
            RUBBER, -60, 60, 3.5),
        path(oval(0, 5, 12, 11), SOLE),
    ])  # fmt: skip


def icon() -> str:
    face = stare(12, -116, 36, 1.2) + place(mouths()["smile"], x=12, y=-66)
    return place(head(), face, place(cap(), y=-204), y=29, scale=0.22)


def wish(after: bool) -> str:
    legs = wire("M12 -8Q8 8 14 22M26 -8Q30 8 26 22", RUBBER, 4, 1.6)
    feet = "".join(place(foot(), x=x, y=25, scale=0.25) for x in (13, 27))
    wave = "M-42 -8" + "q5.25 -5 10.5 0t10.5 0" * 4
    water = path(wave + "Q46 40 0 40Q-46 40 -42 -8Z", SKY, opacity=0.4) + line(wave, "#2f86d0", 2.4)
    diver = place(doll(0, 17, True), x=-11, y=22, turn=100) if after else doll(-20, 4, True)
    cue = bang(37, 16) if after else pointer("M-22 10Q-20 26 -2 27", 0, 27, 0)
    return legs + feet + place(icon(), x=19, y=-22, scale=0.6) + water + diver + cue


def parts() -> dict[str, str]:
    bristles = "".join(f"M10 {y}h17" for y in range(-100, -58, 10))
    return {
        "head": head(),
        "cap": cap(),
        "duckling": duckling(),
        "foot": foot(),
        "wand": wire("M0 16V-40", MINT, 7) + circle(0, -64, 24, "#d5f3ff", opacity=0.45)
        + wire(oval(0, -64, 24, 24), MINT, 7),
        "brush": wire(bristles, CREAM, 6, 2.5) + wire("M0 16V-60", WOOD, 9)
        + slab(-11, -110, 24, 60, WOOD, 11, 3.5),
        "bead": bead(RUBBER),
        "far-bead": bead(dark(RUBBER, 0.22)),
        "sucker": circle(0, 0, 6, SOLE, **outline(2, dark(RUBBER, 0.4))),
        "icon": icon(),
        **{f"wish-{n}": thought(wish(bool(n))) for n in (0, 1)},
    }  # fmt: skip
