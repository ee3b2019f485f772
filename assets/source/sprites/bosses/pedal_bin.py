"""The pedal bin. Its lid is the top of its head, and it has come to table with a napkin on."""

from assets.source.sprites import machines
from assets.source.sprites.bosses.faces import bead, stare
from assets.source.sprites.bosses.hints import bang, thought
from assets.source.sprites.machines import BISCUIT
from assets.source.sprites.paint import (
    CREAM,
    FINE,
    GOLD,
    PINK,
    SLATE,
    STEEL,
    WHITE,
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
from assets.source.story.faces import THROAT
from assets.source.svg import line, outline, path, place, rect

ENAMEL, CHECK = "#a9c0e4", "#f2656a"


def body() -> str:
    ribs = "".join(f"M{x} -190L{x * 0.88} -44" for x in (-76, -40, 0, 40, 76))
    checks = (
        path(f"M{10 + x} {y}l15 15l-15 15l-15 -15Z", CHECK)
        for y, row in ((-196, (-30, 0, 30)), (-166, (0,)))
        for x in row
    )
    napkin = "M-66 -208Q10 -190 86 -208Q64 -150 10 -108Q-44 -150 -66 -208Z"
    return "".join([
        lit("M-106 -232Q0 -208 106 -232L92 -20H-92Z", ENAMEL, -250, 10),
        line(ribs, dark(ENAMEL, 0.25), 7),
        gleam("M-92 -186L-84 -84", 6, 0.55),
        slab(-100, -28, 200, 28, SLATE, 11),
        lit(napkin, WHITE, -210, -50, 3.5),
        *checks,
        wire("M-106 -230Q0 -202 106 -230", STEEL, 14, 4),
        gleam("M-92 -229Q-60 -221 -30 -219", 3.5, 1),
    ])  # fmt: skip


def _peel() -> str:
    """A banana's, worn as a quiff."""
    skin = "M-6 -34H6Q8 -10 36 6Q16 12 6 0Q8 16 -2 26Q-12 14 -8 0Q-20 12 -38 4Q-10 -10 -6 -34Z"
    return slab(-5, -44, 10, 14, dark(BISCUIT, 0.5), 3, 3) + lit(skin, GOLD, -34, 40, 3.5)


def lid() -> str:
    """Placed by its hinge."""
    return "".join([
        *(lit(oval(x, -60, 37, 40), ENAMEL, -104, 0) for x in (92, 160)),
        lit("M0 0C4 -46 50 -58 110 -58C170 -58 216 -46 220 0Z", ENAMEL, -90, 40),
        *(lit(oval(x, -58, 33, 36), ENAMEL, -104, 30, 0) for x in (92, 160)),
        gleam("M20 -22Q28 -38 46 -43", 5),
        blush(50, -18, 16),
        blush(198, -17, 11),
        wire("M2 0Q110 22 218 0", STEEL, 14, 4),
        ball(0, 2, 11, SLATE, 3.5),
        place(_peel(), x=34, y=-44, turn=-24),
    ])  # fmt: skip


def biscuit() -> str:
    """A cell of a crumbling block, placed by its middle."""
    return place(place(machines.biscuit(False), x=-28, y=-28), scale=1.25)


def _teeth() -> str:
    tooth = lit("M-13 0V-18Q-13 -30 0 -30Q13 -30 13 -18V0Z", CREAM, -30, 20, 3.5)
    return place(tooth, x=-52, y=-3, turn=-5) + place(tooth, x=66, y=-5, turn=6)


def _fist() -> str:
    return ball(0, 0, 19, WHITE, 3.5) + line("M2 -7H16M2 4H17", SLATE, 2.4)


def icon() -> str:
    jaw = lit("M-104 10H104L98 76H-98Z", ENAMEL, 0, 110) + wire("M-104 10Q0 36 104 10", STEEL, 14)
    top = place(lid(), stare(126, -60, 34), x=-110)
    return place(jaw, top, place(_teeth(), y=22), y=3, scale=0.3)


def wish(after: bool) -> str:
    mouth = path("M-17 24L14 8L17 24Z", THROAT) + rect(-17, 23, 34, 18, ENAMEL, 3, **outline(2))
    top = place(lid(), stare(126, -60, 34), x=-17, y=23, turn=-38, scale=0.155)
    snack = place(biscuit(), x=12, y=10 if after else -6, scale=0.22)
    stander = doll(14, -10, True) + bang(-12, -14) if after else doll(12, -13)
    return (
        mouth
        + top
        + snack
        + place(stander, y=-1, x=1, scale=0.9)
        + pointer("M33 -8V14", 33, 16, 90)
    )


def parts() -> dict[str, str]:
    prongs = "M-13 -92V-70Q-13 -56 0 -56Q13 -56 13 -70V-92M0 -92V24"
    return {
        "body": body(),
        "lid": lid(),
        "teeth": _teeth(),
        "tongue": lit("M-50 20C-54 -40 54 -40 50 20Z", PINK, -26, 40, 3.5)
        + line("M0 -22V0", dark(PINK, 0.4), 3),
        "pedal": wire("M0 0H40", SLATE, 8) + slab(26, -11, 44, 17, light(SLATE), 7, 3.5),
        "fork": wire(prongs, STEEL, 6) + _fist(),
        "spoon": wire("M0 -56V24", STEEL, 6) + lit(oval(0, -72, 17, 23), STEEL, -95, -40, 3)
        + path(oval(0, -71, 9, 14), dark(STEEL, 0.2)) + _fist(),
        "biscuit": biscuit(),
        "crumb": path("M-8 -5L2 -9L9 -1L4 8L-6 6Z", BISCUIT, **FINE),
        "bead": bead(light(SLATE, 0.3)),
        "icon": icon(),
        **{f"wish-{n}": thought(wish(bool(n))) for n in (0, 1)},
    }  # fmt: skip
