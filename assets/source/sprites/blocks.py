"""The crate, the brick, the launcher, the ladder and the warp's door."""

from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    EDGE,
    FINE,
    GOLD,
    LEAF,
    ORANGE,
    PINK,
    SKY,
    SLATE,
    STEEL,
    WHITE,
    WOOD,
    Drawing,
    ball,
    dark,
    fade,
    gleam,
    halo,
    heart_shape,
    light,
    lit,
    polar,
    rivet,
    rounded,
    slab,
    star_shape,
)
from assets.source.svg import INK, line, outline, path, place, rect

CLAY, PINE = "#f08a5d", "#f6c983"
ARCH = "M-42 0V-140A42 42 0 0 1 42 -140V0Z"


def crate() -> str:
    """Placed by its centre. Its arrows tell it from the boxes that are only ground."""
    board = dark(WOOD, 0.16)
    corner = lit("M-54 -30V-46Q-54 -54 -46 -54H-30V-41H-41V-30Z", SKY, -60, -10, 3)
    arrows = "M-33 0L-17 -15V-6H17V-15L33 0L17 15V6H-17V15Z"
    return "".join([
        slab(-54, -54, 108, 108, PINE, 8),
        rect(-40, -40, 80, 80, board, 3, **FINE),
        rect(-38.5, -38.5, 77, 6, dark(WOOD, 0.55), opacity=0.5),
        line("M-20 -39V39M0 -39V39M20 -39V39", dark(WOOD, 0.55), 2),
        line("M-31 22v10M-9 -30v9M10 24v8M30 -30v10", dark(WOOD, 0.35), 1.6),
        gleam("M-22 -48H22", 2.6),
        lit(arrows, CREAM, -15, 24, 3),
        *(place(corner, rivet(-47, -47, SKY), turn=turn) for turn in (0, 90, 180, 270)),
    ])  # fmt: skip


def crate_place(colour: str = PINE) -> str:
    """Where a crate belongs, while it is away."""
    side = "M-52 -40V-44Q-52 -52 -44 -52H-40M-24 -52h14M10 -52h14"
    dashes = (place(line(side, colour, 4, opacity=0.7), turn=90 * n) for n in range(4))
    return rect(-52, -52, 104, 104, WOOD, 8, opacity=0.1) + "".join(dashes)


def brick() -> str:
    """One cell of a wall that is already cracked."""
    courses = [(4, 4, 23), (29, 4, 23), (4, 20.5, 10), (16, 20.5, 24), (42, 20.5, 10)]
    courses += [(4, 37, 23), (29, 37, 23)]
    return "".join([
        rect(1.5, 1.5, 53, 53, "#7d3b47", 5, **outline(3)),
        *(slab(x, y, w, 14.5, light(CLAY, 0.16 * (n % 3)), 2.5, 0)
          for n, (x, y, w) in enumerate(courses)),
        line("M36 3L31 13L35 19L25 28L30 35L21 44L23 53M25 28L17 25", INK, 2.4),
    ])  # fmt: skip


def launcher() -> str:
    """The block that the barrel is mounted on, placed by its centre."""
    return "".join([
        slab(-40, -40, 80, 80, ORANGE, 10),
        path(rounded(-32, -32, 64, 64, 7), dark(ORANGE, 0.4)),
        gleam("M-28 -35.5H14", 2.4),
        *(rivet(x, y, GOLD) for x in (-26, 26) for y in (-26, 26)),
    ])  # fmt: skip


def barrel() -> str:
    """Pointing right."""
    return "".join([
        lit("M-14 -23L34 -19V19L-14 23A23 23 0 0 1 -14 -23Z", SKY, -23, 26, 3.5),
        path("M12 -19.5L20 -18.6V18.6L12 19.5Z", CREAM),
        gleam("M-20 -14Q-12 -18 4 -16", 3),
        slab(30, -25, 14, 50, GOLD, 5, 3.5),
        place(path(star_shape(11, 5.4), GOLD, **outline(2.4)), x=-11, y=1),
    ])  # fmt: skip


def rail() -> str:
    """A ladder's side: 14 of end, 28 that repeat, 14 of end."""
    return rect(2, 2, 10, 52, SKY, 5, **FINE) + line("M5.6 8V48", light(SKY, 0.6), 2)


def rung() -> str:
    """A length of rung, in the middle of the 28 that it has to itself."""
    return (
        rect(-8, 9.5, 44, 9, "#ffdf9e", **FINE)
        + rect(-8, 14.5, 44, 2.5, WOOD)
        + rect(-8, 20, 44, 3, INK, opacity=0.2)
    )


def doorframe(colour: str) -> str:
    """An arch of toy blocks, placed by its foot."""
    band = "M-54 -2V-140A54 54 0 0 1 54 -140V-2H41V-140A41 41 0 0 0 -41 -140V-2Z"
    joints = [f"M{x} {y}h13" for x in (-54, 41) for y in (-36, -70, -104, -140)]
    for angle in (-54, -22, 22, 54):
        (x0, y0), (x1, y1) = polar(41, angle), polar(54, angle)
        joints.append(f"M{x0} {y0 - 140}L{x1} {y1 - 140}")
    return "".join([
        lit(band, colour, -196, 40, 3.5),
        line("".join(joints), dark(colour, 0.55), 2),
        slab(-55, -7, 110, 7, STEEL, 3, 3),
        place(lit(star_shape(13, 7), GOLD, -13, 14, 3), y=-183),
    ])  # fmt: skip


def door_leaf(colour: str, knob: bool) -> str:
    """Placed by the foot of its hinge, on the left."""
    window = place(path(heart_shape(13), "#ffe9a0", **FINE), y=-136)
    panels = (rect(x, -96, 24, 74, dark(colour, 0.18), 5, **outline(2.2)) for x in (-30, 4))
    handle = ball(32, -82, 6, GOLD, 2.5) + window if knob else ""
    return place(lit(ARCH, colour, -190, 30, 3), *panels, handle, x=42)


def beyond() -> str:
    """What is seen through the open door."""
    stars = ((-22, -140, 6), (18, -156, 4), (24, -104, 7), (-14, -84, 4), (6, -124, 3))
    return "".join([
        path(ARCH, "#231a52", **EDGE),
        fade("M-41 -150H41V0H-41Z", "#ffcf7a", -150, 0, 0, 0.85),
        *(place(path(star_shape(r, r / 2.2, 4), WHITE), x=x, y=y) for x, y, r in stars),
    ])  # fmt: skip


def up_arrow() -> str:
    """Shown wherever pressing up does something."""
    return lit("M-8 18V0H-19L0 -21L19 0H8V18Z", LEAF, -21, 24, 3.5)


def camera() -> str:
    """What stands for a zone in Tiled."""
    lens = lit("M14 -4L34 -16V16L14 4Z", STEEL, -16, 20, 3)
    reels = (ball(x, -26, 12, GOLD, 3) for x in (-21, 3))
    return lens + "".join(reels) + slab(-34, -16, 52, 36, SLATE, 7, 3)


def drawings() -> Iterator[Drawing]:
    yield Drawing("crate/whole", crate())
    yield Drawing("crate/place", crate_place())
    yield Drawing("brick", brick(), box=(0, 0, 56, 56))
    yield Drawing("launcher/block", launcher())
    yield Drawing("launcher/barrel", barrel())
    yield Drawing("launcher/heat", halo(58, "#fff0a0", 0.9, 0.6, 0.2, 0))
    yield Drawing("ladder/rail", rail(), box=(0, 0, 14, 56))
    yield Drawing("ladder/rung", rung(), box=(0, 0, 28, 28))
    top = slab(2, 2, 52, 12, "#ffdf9e", 5, 3.5) + gleam("M9 6H47", 2, 0.7)
    yield Drawing("ladder/top", top, box=(0, 0, 56, 16))
    yield Drawing("warp/frame/in", doorframe(PINK))
    yield Drawing("warp/frame/out", doorframe(light(SLATE, 0.3)))
    yield Drawing("warp/leaf/in", door_leaf("#5fd0c4", knob=True))
    yield Drawing("warp/leaf/out", door_leaf(SLATE, knob=False))
    yield Drawing("warp/beyond", beyond())
    yield Drawing("camera", camera())
    yield Drawing("up", up_arrow())
