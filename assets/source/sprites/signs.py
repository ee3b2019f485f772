"""Easels that teach without words. Each picture has two frames: before and after."""

from collections.abc import Iterator

from assets.source.sprites import creatures, hazards, lessons, treasure
from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    LEAF,
    RED,
    WOOD,
    Drawing,
    dark,
    lit,
    rivet,
    slab,
    star_shape,
    wire,
)
from assets.source.sprites.sketches import PENCIL, doll, ground, pointer
from assets.source.svg import line, outline, path, place, rect


def easel(picture: str) -> str:
    """Placed by its foot. The picture has 88 by 80 around its origin."""
    leg = dark(WOOD, 0.3)
    return "".join([
        wire("M-22 -46L-31 -5M22 -46L31 -5", leg, 6, 2.5),
        wire("M-26 -22H26", leg, 4, 2.5),
        slab(-54, -138, 108, 98, WOOD, 11, 3),
        rect(-47, -131, 94, 84, CREAM, 6, **outline(2, dark(WOOD, 0.5))),
        rivet(0, -135, WOOD),
        place(picture, y=-89),
    ])  # fmt: skip


def arrow(turn: float) -> str:
    shape = "M-28 -10H2V-25L31 0L2 25V10H-28Z"
    return place(lit(shape, LEAF, -26, 30, 3.5), turn=turn)


def button(x: float, y: float, down: bool) -> str:
    """A big push button seen from the side, with rays while it is held."""
    rise = 5 if down else 12
    rays = line("M-11 -12l-3 -4M0 -14v-5M11 -12l3 -4", PENCIL, 2.4) if down else ""
    cap = rect(-9, -rise, 18, rise + 2, LEAF, 4, **outline(2))
    return place(cap, rect(-13, 0, 26, 6, PENCIL, 2, **outline(2)), rays, x=x, y=y)


def pictures(after: bool) -> dict[str, str]:
    nudge = 4 if after else -3
    beetle = creatures.beetle(0, dazed=after)
    return {
        "right": place(arrow(0), x=nudge),
        "left": place(arrow(180), x=-nudge),
        "up": place(arrow(-90), y=-nudge),
        "down": place(arrow(90), y=nudge),
        "jump": ground(-42, 30, 28) + ground(14, 30, 28)
        + pointer("M-20 20Q2 -22 27 18", 28, 20, 62)
        + (doll(1, -3, True) if after else doll(-30, 30)),
        "hold-jump": ground(-14, 30, 30) + ground(16, 0, 26, 37) + button(-29, 30, after)
        + pointer("M-28 4V-26", -28, -28, -90)
        + (doll(12, -4, True) if after else doll(0, 30)),
        "grab": ground(-42, 30, 36) + place(wire("M-9 0a9 9 0 1 1 0 .1Z", GOLD, 4, 2), x=26, y=-24)
        + (line("M6 -5L21 -18", PENCIL, 3) + doll(-4, 14, True) if after
           else pointer("M-12 8L10 -11", 11, -12, -41) + doll(-25, 30)),
        "drop": ground(-40, -2, 56, 6) + pointer("M30 -18V20", 30, 22, 90)
        + (doll(-12, 38, True) if after else doll(-12, -3)),
        "stomp": place(beetle, y=22, scale=0.46) + pointer("M-30 -28V-6", -30, -4, 90)
        + (doll(0, 8) + place(path(star_shape(8, 4), GOLD, **outline(2)), x=27, y=-2) if after
           else doll(0, -4, True)),
        "danger": path("M0 -35L40 34H-40Z", GOLD if after else "#ffdf80", **outline(6, RED))
        + place(hazards.tacks(), y=10, scale=0.72),
        "star": place(treasure.star(blink=after), turn=2 * nudge),
        "key": place(treasure.key("gold"), x=-25 + nudge / 2, scale=0.85)
        + pointer("M-7 4H0", 2, 4, 0)
        + place(treasure.padlock("gold"), x=26, y=6, scale=0.7, turn=14 if after else 0),
    }  # fmt: skip


def drawings() -> Iterator[Drawing]:
    for frame in (0, 1):
        for name, picture in (pictures(bool(frame)) | lessons.pictures(bool(frame))).items():
            yield Drawing(f"sign/{name}/{frame}", easel(picture))
