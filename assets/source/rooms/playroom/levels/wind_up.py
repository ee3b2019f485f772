"""Wind Up: the nursery as it is, with a great clockwork elephant and its little relations."""

from math import cos, radians

from assets.source.rooms.decor import Decor
from assets.source.rooms.fittings import cog, dial
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.patterns import around, frill, ring, spokes
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    CREAM,
    DARK,
    FLAME,
    OAK,
    ORANGE,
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
    leaf,
    lit,
    marks,
    put,
)
from assets.source.svg import circle, ellipse, group, line, path, rect

PROPS, MIDDLE, ON_WALL = Catalogue("prop"), Catalogue("middle"), Catalogue("wall")


@PROPS.piece(780, 600)
def elephant() -> Drawing:
    """Its key stands at (-80, 96), and its cogs show through the window at (-90, 320)."""
    tin, wheels = "#70b8f4", (-240, -90, 60, 210)
    return [
        line("M-296 270q-56 10 -50 90", tin, 16) + leaf(-346, 346, 60, 186, YELLOW, 44),
        rect(-170, 400, 100, 130, darker(tin), 20) + rect(90, 380, 100, 150, darker(tin), 20),
        ellipse(-50, 290, 256, 196, tin)
        + rect(-262, 360, 120, 170, tin, 24)
        + rect(14, 360, 120, 170, tin, 24),
        marks(each((-236, -202, -168, 40, 74, 108), lambda x: circle(x, 524, 14, CREAM))),
        path("M-236 190V156Q-80 44 76 122V190Z", RED) + frill(-236, 176, 6, 52, 10, RED, YELLOW),
        bar(522, 540, 30, darker(VIOLET, 0.5), 14),
        circle(-90, 330, 116, BRASS),
        marks(circle(-90, 330, 96, DARK), around(-90, 330, 106, 16, 4, OAK)),
        line("M250 270C330 370 356 280 338 190Q332 150 352 132", tin, 52)
        + circle(176, 226, 132, tin),
        path("M110 130C-10 90 -20 330 90 340Q160 270 110 130Z", darker(tin, 0.12)),
        marks(path("M98 164C24 140 18 296 82 306Q126 256 98 164Z", PINK)),
        marks(circle(226, 200, 23, CREAM), circle(231, 202, 14, DARK), circle(226, 196, 5, CREAM)),
        marks(ellipse(204, 262, 26, 17, PINK), line("M196 304q30 22 60 4", DARK, 6)),
        path("M132 108L186 14L236 112Z", YELLOW),
        marks(line("M158 72l58 14M172 46l30 8", RED, 9)),
        circle(186, 18, 16, RED),
        each(wheels, lambda x: circle(x, 562, 38, YELLOW)),
        marks(each(wheels, lambda x: spokes(x, 562, 26, 8, OAK, 4) + circle(x, 562, 10, RED))),
    ]


def key(turn: float, scale: float = 1) -> Drawing:
    """A winding key, 280 by 230, turned on its shaft by some degrees."""
    wings = both(ring(72, 72, 44, YELLOW, 38)) + bar(52, 60, 44, YELLOW)
    squeezed = group(wings, transform=f"scale({max(abs(cos(radians(turn))), 0.14):.3f} 1)")
    return put([bar(60, 30, 166, BRASS, 8), squeezed, bar(196, 64, 34, BRASS, 10)], 0, 0, scale)


PROPS.add("key", 280, 230, key(0), frames=[key(n * 15) for n in range(1, 12)], frame_ms=110)
PROPS.add("cog", 120, 120, cog(0, 60, 58, YELLOW), "fixed", motion="spin", motion_phase=0)


@PROPS.piece(120, 130, poke="hop", sound="chirp", throws="feathers")
def tin_chick() -> Drawing:
    return [
        *put(key(0), -56, 34, 0.2, -60),
        line("M-6 104v22h14M16 104v22h14", ORANGE, 6),
        path("M44 34l16 8l-16 9Z", ORANGE),
        ellipse(2, 80, 38, 32, YELLOW) + circle(24, 42, 24, YELLOW) + leaf(22, 22, 20, -20, YELLOW),
        marks(circle(32, 38, 4, DARK), leaf(16, 80, 40, -96, ORANGE)),
    ]


@PROPS.piece(170, 100, poke="hop", sound="whirr", motion="drift", motion_size=16)
def tin_mouse() -> Drawing:
    return [
        *put(key(0), -14, 2, 0.2),
        line("M-48 80C-84 84 -84 44 -68 40", PINK, 4),
        path("M-54 90C-60 24 30 30 72 84Q72 90 60 90Z", STEEL),
        circle(26, 46, 16, STEEL),
        marks(circle(26, 46, 9, PINK), circle(46, 70, 4, DARK), circle(70, 86, 6, PINK)),
        circle(-28, 89, 11, RED) + circle(28, 89, 11, RED),
    ]


@MIDDLE.piece(520, 560)
def roundabout() -> Drawing:
    """A musical box. Its horses hang at x = -140, 0 and 140."""
    canopy = "M0 40Q70 140 240 170H-240Q-70 140 0 40Z"
    return [
        bar(170, 70, 290, VIOLET),
        glow(0, 290, 200, WARM, 0.5),
        each((-140, 0, 140), lambda x: rect(x - 5, 180, 10, 280, BRASS)),
        line("M0 50V8", BRASS, 5) + path("M2 4l50 14l-50 14Z", YELLOW),
        path(canopy, CREAM),
        marks(both(path("M0 40Q30 130 60 170H150Q50 130 0 40Z", RED))),
        frill(-240, 166, 10, 48, 22, RED, YELLOW),
        lit(each(range(-216, 217, 48), lambda x: circle(x, 186, 6, FLAME))),
        bar(460, 440, 100, BLUE, 10),
        bar(446, 490, 26, YELLOW, 12),
    ]


@MIDDLE.piece(130, 120, "fixed", motion="bob", motion_size=26, poke="hop", sound="chime")
def pony() -> Drawing:
    return [
        line("M-38 54q-24 0 -20 34M30 14Q10 22 8 48", PINK, 13),
        line("M-28 74l-14 34M22 74l22 10l-4 22", CREAM, 11)
        + ellipse(-4, 64, 38, 21, CREAM)
        + line("M20 58L34 22L52 36", CREAM, 22),
        marks(rect(-18, 42, 28, 26, RED, 8), circle(39, 24, 3, DARK)),
    ]


@ON_WALL.piece(200, 240, "fixed")
def clock() -> Drawing:
    return [
        path("M-72 230V90L0 24L72 90V230Z", WOOD),
        line("M-86 100L0 18L86 100", RED, 22),
        marks(bar(66, 32, 36, DARK, 12)),
        *dial(0, 164, 54, OAK),
    ]


@ON_WALL.piece(60, 170, "hangs", motion="sway", motion_size=16, motion_seconds=2)
def pendulum() -> Drawing:
    return [bar(0, 6, 130, BRASS), circle(0, 140, 26, YELLOW)]


DECOR = Decor("wind-up", "#1f1a4c", "#7a62bc", "#e8d8f0", (), (PROPS, MIDDLE, ON_WALL))
