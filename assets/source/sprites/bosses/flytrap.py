"""The flytrap. Its jaws are placed by their hinge, and its teeth are as soft as felt."""

from assets.source.sprites.bosses.faces import bead, stare
from assets.source.sprites.bosses.hints import bang, thought
from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    LEAF,
    PINK,
    WHITE,
    WOOD,
    ball,
    blush,
    dark,
    gleam,
    heart_shape,
    light,
    lit,
    oval,
    polar,
    slab,
    wire,
)
from assets.source.sprites.sketches import PENCIL, doll, pointer
from assets.source.svg import circle, group, line, outline, path, place

CLAY, GREEN, LIP = "#e8865a", "#8fdc55", "#ff7fa8"


def pot() -> str:
    return "".join([
        lit(oval(0, -134, 84, 16), "#7a4a3c", -150, -110),
        lit("M-88 -104H88L68 -8Q66 0 56 0H-56Q-66 0 -68 -8Z", CLAY, -130, 20),
        line("M-72 -52l18 -16l18 16l18 -16l18 16l18 -16l18 16l18 -16l18 16", CREAM, 6),
        *(circle(x, -36, 5, GOLD) for x in (-54, -18, 18, 54)),
        slab(-102, -134, 204, 38, CLAY, 11),
        gleam("M-86 -123H-30", 5),
    ])  # fmt: skip


def _teeth(way: int) -> str:
    tooth = f"M-11 0Q-12 {21 * way} 0 {21 * way}Q12 {21 * way} 11 0Z"
    places = range(112 if way > 0 else 90, 208, 44)
    return "".join(place(path(tooth, "#eaf7a8", **outline(3)), x=x, y=4 * way) for x in places)


def upper() -> str:
    freckles = ((150, -48, 6), (166, -32, 4), (140, -28, 4))
    return "".join([
        _teeth(1),
        *(lit(oval(x, -80, 34, 37), GREEN, -122, -10) for x in (50, 112)),
        lit("M-22 4C-34 -62 30 -88 92 -86C160 -84 222 -56 226 0Z", GREEN, -120, 40),
        *(lit(oval(x, -78, 30, 33), GREEN, -122, 20, 0) for x in (50, 112)),
        *(circle(x, y, r, dark(GREEN, 0.2)) for x, y, r in freckles),
        blush(46, -26, 17),
        wire("M14 -18Q18 4 54 2H222", LIP, 13, 3.5),
        gleam("M150 -1H206", 3),
    ])  # fmt: skip


def lower() -> str:
    veins = "M60 22Q64 44 80 56M108 22Q110 42 118 56M156 20Q156 34 152 46"
    return "".join([
        _teeth(-1),
        lit("M-22 -4C-24 50 40 70 96 68C156 66 208 44 214 0Z", GREEN, -40, 76),
        line(veins, dark(GREEN, 0.25), 3.5),
        wire("M20 2H210", LIP, 13, 3.5),
    ])  # fmt: skip


def bandage() -> str:
    """Knotted on top, as for a toothache."""
    ear = lit("M0 0C-22 -16 -18 -46 0 -54C18 -46 22 -16 0 0Z", WHITE, -54, 30, 3.5)
    knot = place(place(ear, turn=-70), place(ear, turn=-8), ball(0, 0, 11, WHITE, 3.5), x=-4, y=-58)
    return wire("M-2 -56Q-16 -10 4 40", WHITE, 22, 3.5) + knot


def leaf() -> str:
    """It points up from its stalk."""
    shape = "M0 -14C-52 -40 -44 -104 0 -146C44 -104 52 -40 0 -14Z"
    veins = "M0 -16V-118M0 -44l-20 -20M0 -44l20 -20M0 -76l-16 -18M0 -76l16 -18"
    return wire("M0 0V-20", LEAF, 9) + lit(shape, LEAF, -170, 20) + line(veins, dark(LEAF), 3.5)


def ring() -> str:
    """As every ring that the cable can catch."""
    hoop = wire(oval(0, 0, 23, 23), "#f0a52b", 9.5, 3.5) + line(oval(0, -0.8, 23, 23), "#ffd957", 6)
    bow = path(
        "M0 25C-8 36 -19 31 -15 23C-12 18 -4 21 0 25C8 36 19 31 15 23C12 18 4 21 0 25Z",
        PINK,
        **outline(2.5),
    )
    return hoop + gleam("M-21 -9A23 23 0 0 1 -11 -20", 3, 0.95) + bow + ball(0, 25, 4.2, PINK, 2.5)


def thorn() -> str:
    """Placed by its point."""
    return lit("M0 6Q-12 -16 -13 -38Q0 -46 13 -38Q8 -16 0 6Z", dark(WOOD, 0.35), -44, 10, 3.5)


def _flower(petals: int, long: float, colour: str, edge: float) -> str:
    shape = place(lit(heart_shape(long * 0.3), colour, -long * 0.3, long, edge), y=-long * 0.72)
    return "".join(place(shape, turn=360 * n / petals) for n in range(petals))


def icon() -> str:
    head = place(lower(), turn=12) + upper() + stare(81, -80, 31)
    return place(head, x=-29, y=5, scale=0.29)


def wish(after: bool) -> str:
    prize = place(place(thorn(), y=66), ring(), scale=0.34, x=12, y=-28 if after else -12)
    cable = line("M-14 -8L6 -25", PENCIL, 2.4) + doll(-23, 12, True) + bang(30, -10)
    aim = doll(-27, 32) + pointer("M-20 -4L-6 -11", -4, -12, -24)
    sufferer = group(icon(), transform="translate(22 22) scale(-0.62 0.62)")
    return prize + sufferer + (cable if after else aim)


def parts() -> dict[str, str]:
    return {
        "pot": pot(),
        "upper": upper(),
        "lower": lower(),
        "tongue": lit("M0 0C40 -34 130 -36 140 0Z", PINK, -30, 20, 3),
        "cheek": lit(oval(0, 0, 44, 40), GREEN, -50, 60, 3.5) + blush(0, 0, 24),
        "bandage": bandage(),
        "leaf": leaf(),
        "ring": ring(),
        "thorn": thorn(),
        "sore": ball(0, 0, 22, "#ff8f9f", 3.5),
        "bloom": place(_flower(10, 205, PINK, 4), turn=18) + _flower(10, 168, light(GOLD), 4),
        "blossom": "".join(ball(*polar(14, a), 11, WHITE, 2.6) for a in range(0, 360, 72))
        + ball(0, 0, 9, GOLD, 2.6),
        "bead": bead(dark(LEAF, 0.1)),
        "icon": icon(),
        **{f"wish-{n}": thought(wish(bool(n))) for n in (0, 1)},
    }
