"""Toys that carry, fling or give way. Those that come in any size are drawn to be tiled."""

import math
from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    EDGE,
    FINE,
    GOLD,
    LEAF,
    PINK,
    SKY,
    SLATE,
    STEEL,
    WAYS,
    WHITE,
    WOOD,
    Drawing,
    ball,
    dark,
    fade,
    gleam,
    light,
    lit,
    oval,
    polar,
    rivet,
    rounded,
    slab,
    star_shape,
    wire,
)
from assets.source.svg import INK, circle, ellipse, line, outline, path, place, rect

SPRING_HEIGHTS = range(24, 73, 4)
FRAMES = 6
BISCUIT = "#f3c273"


def spring(height: float) -> str:
    """Placed by its foot."""
    pitch = (height - 20) / 3
    coil = "M-19 -6" + f"l38 {-pitch}l-38 {-pitch}l38 {-pitch}"
    return "".join([
        wire(coil, GOLD, 3.6, 2.2),
        slab(-30, -7.5, 60, 6, SKY, 3, 3),
        slab(-40, -height + 2, 80, 13, LEAF, 6.5, 3.5),
        *(line(f"M{x - 5} {-height + 11}l5 -5l5 5", WHITE, 2.8) for x in (-20, 0, 20)),
    ])  # fmt: skip


def slanted_spring(height: float) -> str:
    """Aimed up and to the right, on a wedge. Placed by its foot."""
    wedge = lit("M-40 -2V-30L-33 -37L8 -8H40V-2Z", SKY, -37, 4, 3.5)
    return place(spring(height - 6), x=-13, y=-20, turn=36, scale=0.88) + wedge


def mover() -> str:
    """A plank on a perforated strip: 14 of end, 28 that repeat, 14 of end."""
    return "".join([
        slab(5, 10, 46, 16, SKY, 7, 3.5),
        *(circle(x, 20, 2.8, INK) for x in (14, 28, 42)),
        slab(2, 2, 52, 12, WOOD, 5),
        gleam("M8 6H48", 2.2, 0.6),
    ])  # fmt: skip


def spokes() -> str:
    """For a wheel of radius 30. It looks the same after a quarter turn."""
    return line("M-20 0H20M0 -20V20", INK, 5.5) + circle(0, 0, 7, GOLD, **outline(3))


def cog(turn: float) -> str:
    teeth = [place(rect(-3.5, -15, 7, 30, GOLD, 2, **outline(2.5)), turn=n * 45) for n in range(4)]
    hub = circle(0, 0, 10.5, GOLD) + circle(0, 0, 6, dark(GOLD, 0.3)) + circle(0, 0, 3, INK)
    return place(*teeth, turn=turn * 45) + hub


def parcel() -> str:
    """A present with a brass ring on its ribbon, placed by its centre."""
    paper = "#ff86a8"
    dots = ((-40, -5), (-24, 8), (-39, 24), (-22, 30), (40, -5), (25, 6), (40, 21), (24, 30))
    return "".join([
        slab(-50, -28, 100, 68, paper, 7),
        *(circle(x, y, 3.6, light(paper, 0.7)) for x, y in dots),
        rect(-48, -20, 96, 6, dark(paper, 0.5), opacity=0.4),
        rect(-9, -22, 18, 62, CREAM, **outline(2.5)),
        slab(-54, -40, 108, 19, light(paper, 0.22), 5),
        rect(-11, -40, 22, 19, CREAM, **outline(2.5)),
        gleam("M-47 -34.5H-18M18 -34.5H34", 2.6),
        wire(oval(0, 9, 13, 13), GOLD, 5.5, 2.8),
        gleam("M-11 2A13 13 0 0 1 -3 -3.5", 2.2, 0.9),
        slab(-6, -10, 12, 11, GOLD, 3, 2.5),
    ])  # fmt: skip


def wing(flap: float) -> str:
    """A right wing, placed by its root."""
    shape = "M0 4C2 -14 20 -22 35 -20Q37 -12 29 -9Q32 -1 22 1Q22 9 12 8Q6 12 0 4Z"
    feathers = line("M29 -9L18 -7M22 1L13 0", "#b6c1ea", 2)
    return place(lit(shape, "#f4f6ff", -22, 14, 3), feathers, turn=8 + 24 * flap)


def ring() -> str:
    """A brass ring on a cord that fades into the dark, placed by its centre."""
    return "".join([
        fade("M-1.8 -170H1.8V-28H-1.8Z", CREAM, -170, -40, 0, 0.85),
        wire(oval(0, 0, 23, 23), "#f0a52b", 9.5, 3.5),
        line(oval(0, -0.8, 23, 23), "#ffd957", 6),
        gleam("M-21 -9A23 23 0 0 1 -11 -20", 3, 0.95),
        path("M0 -25C-8 -36 -19 -31 -15 -23C-12 -18 -4 -21 0 -25C8 -36 19 -31 15 -23"
             "C12 -18 4 -21 0 -25Z", PINK, **outline(2.5)),
        ball(0, -25, 4.2, PINK, 2.5),
    ])  # fmt: skip


def biscuit(cracked: bool) -> str:
    """One cell of a crumbling block, with a biscuit's wavy edge."""
    wave = "q5.75 -5 11.5 0" * 4, "q5 5.75 0 11.5" * 4
    back = "q-5.75 5 -11.5 0" * 4, "q-5 -5.75 0 -11.5" * 4
    shape = "M5 5" + "".join(wave + back) + "Z"
    holes = ((18, 18), (38, 18), (28, 28), (18, 38), (38, 38))
    cracks = "M33 4L29 11L34 16M4 33L10 31L13 35"
    if cracked:
        cracks += "M34 16L25 27L32 36L26 52M13 35L25 27M32 36L43 33L52 39"
    return "".join([
        lit(shape, BISCUIT, 0, 58, 3.5),
        path(rounded(10, 10, 36, 36, 5), light(BISCUIT, 0.3)),
        *(circle(x, y + 1, 2.6, CREAM) + circle(x, y, 2.3, "#a9683c") for x, y in holes),
        line(cracks, "#6d3b33", 2.4),
    ])  # fmt: skip


def conveyor() -> str:
    """The belt and its housing: 28 of end, 56 that repeat, 28 of end."""
    return rect(2, 2, 108, 52, "#7d76ad", 16, **EDGE) + slab(9, 13, 94, 31, "#b9a6ff", 11, 2.5)


def roller(turn: float) -> str:
    spots = (circle(*polar(7, 120 * (turn + n)), 2.4, SLATE) for n in range(3))
    return lit(oval(0, 0, 13, 13), STEEL, -13, 15, 3) + "".join(spots) + circle(0, 0, 2.4, INK)


def fan(turn: float) -> str:
    """Blowing upward, placed by the centre of its 112 by 56 box."""
    blades = []
    for n in sorted(range(3), key=lambda n: math.sin(2 * math.pi * (turn + n) / 3)):
        angle = 2 * math.pi * (turn + n) / 3
        x, depth = 23 * math.cos(angle), math.sin(angle)
        colour = light(SKY, 0.6 + 0.35 * depth)
        blades.append(ellipse(x, -15 + 2 * depth, 7 + abs(x) * 0.66, 6, colour, **outline(2.5)))
    return "".join([
        path(rounded(-52, -26, 104, 34, 13), "#2d3a6b", opacity=0.75),
        rect(-4, -14, 8, 20, SLATE, **outline(2.5)),
        *blades,
        ball(0, -16, 5.5, GOLD, 2.5),
        wire("M-51 4V-13Q-51 -25 -39 -25H39Q51 -25 51 -13V4", STEEL, 2, 2),
        slab(-54, 0, 108, 26, SKY, 8),
        *(line(f"M{x - 7} 17l7 -8l7 8", WHITE, 4) for x in (-24, 0, 24)),
        rivet(-45, 13, SKY),
        rivet(45, 13, SKY),
    ])  # fmt: skip


def drawings() -> Iterator[Drawing]:
    yield Drawing("spokes", spokes())
    for height in SPRING_HEIGHTS:
        yield Drawing(f"spring/{height}", spring(height))
        yield Drawing(f"spring/slanted/{height}", slanted_spring(height))
    yield Drawing("mover", mover(), box=(0, 0, 56, 28))
    yield Drawing("parcel", parcel())
    yield Drawing("ring", ring())
    yield Drawing("crumble/whole", biscuit(cracked=False), box=(0, 0, 56, 56))
    yield Drawing("crumble/cracked", biscuit(cracked=True), box=(0, 0, 56, 56))
    corners = "M6 18V6H18M38 6H50V18M50 38V50H38M18 50H6V38"
    yield Drawing("crumble/gone", line(corners, BISCUIT, 3, opacity=0.4), box=(0, 0, 56, 56))
    yield Drawing("conveyor/housing", conveyor(), box=(0, 0, 112, 56))
    yield Drawing("conveyor/tread", rect(0, 0, 14, 6, GOLD, 2), box=(0, 0, 28, 6))
    yield Drawing("conveyor/arrow", wire("M-4 -7L4 0L-4 7", CREAM, 4, 2))
    yield Drawing("track/dot", circle(0, 0, 4.5, INK, opacity=0.4) + circle(0, 0, 2.6, "#cfc6f2"))
    yield Drawing("track/danger", path(star_shape(6.5, 3.4, 4), "#ff8293", **outline(1.5)))
    yield Drawing("track/end", circle(0, 0, 7.5, SLATE, **FINE) + circle(0, 0, 3, STEEL))
    for frame in range(FRAMES):
        turn = frame / FRAMES
        yield Drawing(f"cog/{frame}", cog(turn))
        yield Drawing(f"roller/{frame}", roller(turn))
        yield Drawing(f"wing/{frame}", wing(math.cos(2 * math.pi * turn)))
        for direction, angle in WAYS.items():
            yield Drawing(f"fan/{direction}/{frame}", place(fan(turn), turn=angle))
