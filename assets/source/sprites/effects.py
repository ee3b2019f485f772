"""Dust, sparkles, glows, shadows and the marks drawn round a robot, placed by their centres."""

import math
from collections.abc import Iterator

from assets.source.sprites.blocks import CLAY
from assets.source.sprites.builds import BUILDS
from assets.source.sprites.machines import BISCUIT
from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    LEAF,
    MINT,
    PINK,
    PLUM,
    SKY,
    STEEL,
    WAYS,
    WHITE,
    Drawing,
    gleam,
    halo,
    heart_shape,
    lit,
    oval,
    polar,
    star_shape,
    through,
    wire,
)
from assets.source.svg import INK, circle, element, line, outline, path, place, rect

FRAMES = 8
RESTART_FRAMES = 18
CONFETTI = (PINK, SKY, GOLD, LEAF, PLUM)
GUSTS = ("M0 34V-14C0 -32 17 -32 17 -21C17 -13 8 -13 7 -19", "M0 30Q-5 15 0 0T0 -30M0 40v4")
GLOWS = {
    "gem": (46, MINT),
    "star": (82, "#ffd95e"),
    "key": (62, "#fff0b8"),
    "lamp": (100, "#ffd15e"),
}


def puff(age: float) -> str:
    size = (0.6 + 1.6 * age if age < 0.25 else 1.25 - age) * 1.1
    lumps = ((0, 0, 10), (-8, 3, 7), (8, 3, 7.5))
    shade = (circle(x, y + 1.5, r, "#cdbfe0") for x, y, r in lumps)
    tops = (circle(x, y - 0.8, r - 0.8, "#fff8ec") for x, y, r in lumps)
    return place(*shade, *tops, scale=size, turn=age * 50)


def twinkle(age: float, colour: str) -> str:
    size = 0.15 + math.sin(math.pi * (0.2 + 0.8 * age))
    shape = "M0 -12Q1.5 -1.5 12 0Q1.5 1.5 0 12Q-1.5 1.5 -12 0Q-1.5 -1.5 0 -12Z"
    return place(path(shape, colour), circle(0, 0, 2.4, WHITE), scale=size)


def ripple(age: float, start: float = 16, growth: float = 34) -> str:
    radius = start + growth * (1 - (1 - age) ** 2)
    return line(oval(0, 0, radius, radius), WHITE, 7 * (1 - age), opacity=0.9 - 0.5 * age)


def pow_(age: float) -> str:
    """The flash of a stomp: a star that flies apart into rays."""
    if age < 0.25:
        shape = star_shape(40 + 90 * age, 21 + 40 * age, 8)
        return path(shape, WHITE, **outline(5, GOLD))
    near, far = 24 + 54 * age, 56 + 24 * age
    ends = ((polar(near, angle), polar(far, angle)) for angle in range(0, 360, 45))
    rays = "".join(f"M{x0} {y0}L{x1} {y1}" for (x0, y0), (x1, y1) in ends)
    return line(rays, "#fff3b0", 9 * (1.1 - age))


def shock(age: float) -> str:
    """The flat ring that spreads from a stomp."""
    radius = 50 + 120 * (1 - (1 - age) ** 2.2)
    return line(oval(0, 0, radius, radius / 5), "#fff3d0", 11 * (1 - age), opacity=0.9 - 0.6 * age)


def sunburst(age: float) -> str:
    """Rays that open and turn, inside a ring. They swell and fade, so that they are no flash."""
    grown, bright = 1 - (1 - age) ** 2.4, math.sin(math.pi * (0.2 + 0.8 * age))
    rays = []
    for number in range(12):
        angle, far = 30 * number + 22 * age, (100 + 84 * grown) * (0.8 if number % 2 else 1)
        near = 14 + 0.75 * far * age
        side = near + 0.7 * (far - near)
        corners = (near, angle), (side, angle - 5.5), (far, angle), (side, angle + 5.5)
        rays.append(path(through([polar(*each) for each in corners]), "#ffe27a"))
    warmth = halo(110 + 60 * grown, "#ffd95e", 0.55 * bright, 0.3 * bright, 0.1 * bright, 0)
    radius = 50 + 110 * grown
    ring = line(oval(0, 0, radius, radius), "#fff6d0", 8 * (1 - age), opacity=0.8 - 0.5 * age)
    return warmth + element("g", *rays, opacity=0.85 * bright) + ring


def bubble() -> str:
    return "".join([
        halo(100, "#bfeaff", 0.06, 0.06, 0.08, 0.1, 0.16, 0.42),
        line(oval(0, 0, 100, 100), "#e6f8ff", 3.5, opacity=0.9),
        gleam("M-80 -32A86 86 0 0 1 -42 -75", 8, 0.8),
        circle(-26, -82, 4.5, WHITE, opacity=0.8),
        line("M84 28A88 88 0 0 1 34 81", PINK, 5, opacity=0.6),
    ])  # fmt: skip


def reticle() -> str:
    corner = wire("M-13 -44.2A46 46 0 0 1 13 -44.2", WHITE, 4.5, 2.4)
    corner += path("M-6 -57L0 -49L6 -57Z", WHITE, **outline(2))
    return "".join(place(corner, turn=45 + 90 * n) for n in range(4))


def restart(full: float) -> str:
    """A ring that fills clockwise round an arrow going back."""
    x, y = polar(27, min(full * 360, 359))
    return "".join([
        circle(0, 0, 35, INK, opacity=0.88),
        line(oval(0, 0, 27, 27), "#5b4f86", 8),
        line(f"M0 -27A27 27 0 {int(full > 0.5)} 1 {x} {y}", GOLD, 8),
        line("M-8 -7A11 11 0 1 1 -9 7", CREAM, 4.5),
        path("M-15 -13L-14 0L-2 -4Z", CREAM, **outline(1.5, CREAM)),
    ])  # fmt: skip


def nut() -> str:
    shape = through([polar(7.5, 60 * n) for n in range(6)])
    return path(shape, STEEL, **outline(2.4)) + circle(0, 0, 2.6, INK)


def drawings() -> Iterator[Drawing]:
    for frame in range(FRAMES):
        age = frame / FRAMES
        yield Drawing(f"puff/{frame}", puff(age))
        yield Drawing(f"cloud/{frame}", place(puff(age), scale=2.6))
        yield Drawing(f"ripple/{frame}", ripple(age))
        yield Drawing(f"halo/{frame}", ripple(age, 70, 50))
        yield Drawing(f"pow/{frame}", pow_(age))
        yield Drawing(f"shock/{frame}", shock(age))
        yield Drawing(f"sunburst/{frame}", sunburst(age))
        for name, colour in (("mint", "#a6fff0"), ("gold", "#ffe680")):
            yield Drawing(f"twinkle-{name}/{frame}", twinkle(age, colour))
        little = path(star_shape(10, 5), GOLD, **outline(2.4))
        yield Drawing(f"starlet/{frame}", place(little, turn=72 * age, scale=1.1 - 0.7 * age**3))
        yield Drawing(f"nut/{frame}", place(nut(), turn=60 * age))
        crumb = lit("M-8 -5L2 -9L9 -1L4 8L-6 6Z", BISCUIT, -9, 10, 2.4)
        yield Drawing(f"crumb/{frame}", place(crumb, turn=360 * age))
        chip = lit("M-11 -7H7L12 1L6 7H-11Z", CLAY, -8, 10, 2.6)
        yield Drawing(f"chip/{frame}", place(chip, turn=360 * age))
        trail = line(f"M{-40 * (1 - age)} 0H{40 * (1 - age)}", CREAM, 6 - 4 * age, opacity=0.85)
        yield Drawing(f"streak/{frame}", trail)
        bolt = wire("M-9 -8L1 -2L-3 3L9 9", "#fff3a0", 2.6, 1.2)
        yield Drawing(f"zap/{frame}", place(bolt, turn=135 * frame, scale=1.2 - 0.8 * age))
        swell = math.sin(math.pi * (0.15 + 0.8 * age))
        yield Drawing(f"fizz/{frame}", line(oval(0, 0, 8 * swell, 8 * swell), "#d5f3ff", 2))
        heart = path(heart_shape(10), PINK, **outline(2.4))
        yield Drawing(f"heart/{frame}", place(heart, scale=0.3 + 0.8 * swell))
        snore = line("M-6 -6H6L-6 6H6", "#dcd6ff", 3.2, opacity=swell)
        yield Drawing(f"snore/{frame}", place(snore, scale=0.6 + 0.7 * age, turn=-12))
        for number, colour in enumerate(CONFETTI):
            tall = 1.5 + 9 * abs(math.cos(math.pi * age))
            paper = place(rect(-7, -tall / 2, 14, tall, colour, 1.5), turn=180 * age + 40 * number)
            yield Drawing(f"confetti{number}/{frame}", paper)
        shade = halo(46 - 3.4 * frame, "#170c2e", *(a * (1 - 0.1 * frame) for a in (0.6, 0.5, 0)))
        yield Drawing(f"shadow/{frame}", element("g", shade, transform="scale(1 0.19)"))
        for number, d in enumerate(GUSTS):
            gust = line(d, "#e8f7ff", 3.6, opacity=0.085 * (frame + 1))
            for direction, turn in WAYS.items():
                yield Drawing(f"gust{number}/{direction}/{frame}", place(gust, turn=turn))
    for name, (radius, colour) in GLOWS.items():
        yield Drawing(f"glow/{name}", halo(radius, colour, 0.55, 0.36, 0.16, 0.05, 0))
    for frame in range(RESTART_FRAMES):
        yield Drawing(f"restart/{frame}", restart((frame + 1) / RESTART_FRAMES))
    yield Drawing("bubble", place(bubble(), scale=1.12))
    yield Drawing("reticle", reticle())
    yield Drawing("claw", wire("M9 -10A11 11 0 1 0 9 10", GOLD, 4.5, 2.6))
    yield Drawing("aim", circle(0, 0, 3.4, WHITE, opacity=0.7))
    for seat, build in enumerate(BUILDS):
        tip = path("M30 -27L66 0L30 27Z", build.tin, **outline(4))
        rim = circle(0, 0, 42, build.tin, **outline(4))
        yield Drawing(f"marker/{seat}", tip + rim + circle(0, 0, 35, CREAM))
