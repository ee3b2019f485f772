"""Switches, gates and the badges that say which channel a thing is on."""

from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    LEAF,
    SKY,
    SLATE,
    STEEL,
    WHITE,
    Drawing,
    dark,
    gleam,
    halo,
    light,
    lit,
    oval,
    polar,
    rivet,
    rounded,
    slab,
    star_shape,
    through,
)
from assets.source.svg import INK, line, outline, path, place, rect

COLOURS = {"red": "#ff6474", "blue": SKY, "green": LEAF, "yellow": GOLD, "clock": "#d9a6ff"}
"""Of each channel, and of a gate that keeps its own time."""
PRESSES = 4
DIAL_FRAMES = 24


def symbol(channel: str, size: float) -> str:
    """The path that tells a channel from the others without colour."""
    s = size
    return {
        "red": oval(0, 0, s, s),
        "blue": rounded(-0.9 * s, -0.9 * s, 1.8 * s, 1.8 * s, 0.12 * s),
        "green": through([(0, -1.15 * s), (1.1 * s, 0.75 * s), (-1.1 * s, 0.75 * s)]),
        "yellow": star_shape(1.25 * s, 0.6 * s),
        "clock": through([(-0.8 * s, -s), (0.8 * s, -s), (-0.8 * s, s), (0.8 * s, s)]),
    }[channel]


def badge(channel: str, on: bool) -> str:
    """A lamp in the channel's shape."""
    colour, shape = COLOURS[channel], symbol(channel, 13)
    glow = halo(40, light(colour), 0.9, 0.7, 0.25, 0) if on else ""
    rim = path(shape, INK, **outline(13)) + path(shape, CREAM, **outline(7.5, CREAM))
    heart = path(symbol(channel, 6), WHITE, opacity=0.9) if on else ""
    return glow + rim + lit(shape, colour if on else dark(colour, 0.2), -14, 16, 2) + heart


def button(channel: str, down: float) -> str:
    """Placed by its foot."""
    colour, top = COLOURS[channel], -54 + 27 * down
    shoulder = top + 20 - 12 * down
    dome = f"M-30 -16V{shoulder}Q-30 {top} -8 {top}H8Q30 {top} 30 {shoulder}V-16Z"
    mark = place(path(symbol(channel, 9), WHITE, **outline(2.2)), y=top + 19) if down < 0.5 else ""
    lamp = path(symbol(channel, 5.4), WHITE if down == 1 else colour, **outline(1.8))
    return "".join([
        lit(dome, light(colour, 0.3 * down), top, -8),
        gleam(f"M-23 {top + 13 - 6 * down}Q-21 {top + 6} -13 {top + 5.5}", 3),
        mark,
        slab(-40, -20, 80, 18, colour if down == 1 else STEEL, 6),
        place(lamp, y=-10.5),
        *(rivet(x, -11, STEEL) for x in (-30, 30)),
    ])  # fmt: skip


def plate(channel: str, down: float) -> str:
    """Placed by its foot."""
    top = -15 + 9 * down
    return (
        slab(-47, top, 94, -top + 2, light(COLOURS[channel], 0.35 * down), 4, 3.5)
        + gleam(f"M-39 {top + 4}H39", 2, 0.6)
        + slab(-54, -3, 108, 9, COLOURS[channel] if down == 1 else STEEL, 4, 3)
    )


def gate(channel: str) -> str:
    """A lattice: 14 of frame all round a square of 28 that repeats."""
    colour = COLOURS[channel]
    return "".join([
        rect(2, 2, 52, 52, colour, 8, **outline(4)),
        line("M7 47V11Q7 7 11 7H47", light(colour, 0.6), 3),
        line("M49.5 11V45Q49.5 49.5 45 49.5H11", dark(colour, 0.3), 3.5),
        rect(19, 19, 18, 18, dark(colour, 0.9), 5, **outline(2)),
        line("M22 39.5H34", light(colour, 0.6), 2),
    ])  # fmt: skip


def doorway(channel: str) -> str:
    """Where an open gate will be: dashes that repeat as its lattice does."""
    colour = light(COLOURS[channel], 0.25)
    dashes = "M3 9Q3 3 9 3M47 3Q53 3 53 9M53 47Q53 53 47 53M9 53Q3 53 3 47"
    dashes += "M22 3H34M22 53H34M3 22V34M53 22V34"
    return rect(3, 3, 50, 50, colour, 6, opacity=0.13) + line(dashes, colour, 4, opacity=0.85)


def dial(left: float) -> str:
    """The ring round a badge, of which the share `left` is still lit."""
    x, y = polar(26, min(left * 360, 359))
    return (
        line(oval(0, 0, 26, 26), INK, 11)
        + line(oval(0, 0, 26, 26), SLATE, 5, opacity=0.6)
        + line(f"M0 -26A26 26 0 {int(left > 0.5)} 1 {x} {y}", WHITE, 5)
    )


def drawings() -> Iterator[Drawing]:
    for channel in COLOURS:
        yield Drawing(f"badge/{channel}/off", badge(channel, on=False))
        yield Drawing(f"badge/{channel}/on", badge(channel, on=True))
        yield Drawing(f"gate/{channel}/shut", gate(channel), box=(0, 0, 56, 56))
        yield Drawing(f"gate/{channel}/open", doorway(channel), box=(0, 0, 56, 56))
        for press in range(PRESSES if channel != "clock" else 0):
            yield Drawing(f"switch/{channel}/{press}", button(channel, press / (PRESSES - 1)))
            yield Drawing(f"plate/{channel}/{press}", plate(channel, press / (PRESSES - 1)))
    for frame in range(DIAL_FRAMES):
        yield Drawing(f"dial/{frame}", dial((frame + 1) / DIAL_FRAMES))
