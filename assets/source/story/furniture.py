"""What the sets need beyond the rooms' own scenery: floors, the bed, the roof and the lights."""

from collections.abc import Iterator
from itertools import pairwise

from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    MINT,
    PINK,
    WHITE,
    WOOD,
    Drawing,
    ball,
    dark,
    fade,
    gleam,
    halo,
    light,
    lit,
    rounded,
    slab,
    star_shape,
    wire,
)
from assets.source.story.friends import blob
from assets.source.svg import INK, group, line, outline, path, place, rect
from assets.source.ui.brush import twinkle, wash
from assets.source.ui.outdoors import WIDTH, ridge

BULBS = (GOLD, PINK, MINT)
FLOOR_DEPTH = 200


def floor(colour: str, other: str) -> str:
    """Boards or tiles that run away from us, placed by their far left corner."""
    rows, drawn = (0, 34, 78, 134, FLOOR_DEPTH), []

    def across(column: int, y: int) -> float:
        return WIDTH / 2 + column * 130 * (1 + y / 330)

    for row, (far, near) in enumerate(pairwise(rows)):
        for n in range(-7, 7):
            tile = f"M{across(n, far)} {far}H{across(n + 1, far)}"
            tile += f"L{across(n + 1, near)} {near}H{across(n, near)}Z"
            drawn.append(path(tile, other if (n + row) % 2 else colour, **outline(2, dark(colour))))
    shade = fade(f"M0 0H{WIDTH}V{FLOOR_DEPTH}H0Z", "#2a1450", 0, FLOOR_DEPTH, 0.15, 0.6)
    return "".join(drawn) + shade + rect(0, 0, WIDTH, 5, INK, opacity=0.6)


def bed() -> str:
    """Placed by the floor under its head."""
    return "".join(
        [
            slab(0, -400, 36, 400, WOOD, 12),
            ball(18, -414, 26, WOOD),
            slab(20, -176, 560, 80, CREAM, 26),
            slab(20, -116, 560, 54, WOOD, 10),
            place(slab(-105, -52, 210, 104, WHITE, 46), x=122, y=-232, turn=32),
        ]
    )


def quilt() -> str:
    """It goes over the child, and is placed as the bed is."""
    colour = "#e8709a"
    cover = "M190 -96C170 -170 196 -258 262 -262C340 -268 370 -226 440 -240"
    cover += "C520 -256 574 -220 574 -160V-96"
    hem = "q-24 30 -48 0" * 8
    spots = ((300, -210), (380, -170), (460, -200), (290, -130), (460, -122), (530, -160))
    return "".join(
        [
            lit(f"{cover}{hem}Z", colour, -270, -60),
            *(
                place(path(star_shape(17, 9), light(colour, 0.7)), x=x, y=y, turn=x)
                for x, y in spots
            ),
            wire("M204 -102C184 -170 204 -240 256 -250", CREAM, 30, 4),
            slab(566, -270, 36, 270, WOOD, 12),
            ball(584, -284, 26, WOOD),
        ]
    )


def bedside_table() -> str:
    """Its top is 220 units up."""
    paint = "#7fa6e8"
    drawers = (
        slab(-74, y, 148, 66, light(paint, 0.15), 9, 3) + ball(0, y + 33, 9, GOLD, 3)
        for y in (-184, -106)
    )
    legs = slab(-80, -30, 24, 30, WOOD, 6) + slab(56, -30, 24, 30, WOOD, 6)
    return (
        legs
        + slab(-92, -204, 184, 182, paint, 10)
        + "".join(drawers)
        + slab(-112, -220, 224, 24, WOOD, 10)
    )


def shelf() -> str:
    """Placed by the middle of its top."""
    brackets = (lit(f"M{x - 12} 16h24v70q-24 -10 -24 -70Z", WOOD, 0, 90, 3.4) for x in (-200, 200))
    return "".join(brackets) + slab(-280, 0, 560, 24, WOOD, 10) + gleam("M-262 7h90", 3, 0.5)


def window(*sky: str) -> str:
    """It stands open, and is placed by the middle of its sill."""
    arch = "M-150 0V-190A150 150 0 0 1 150 -190V0Z"
    roofs = "M-150 0V-44l34 -28l34 28v14h26v-30l40 -32l40 32v36h30v-18l30 -26l30 26h36V0Z"
    curtain = lit(
        "M-210 -352H-110Q-112 -200 -186 -130Q-160 -50 -168 20H-214Z", "#a8548c", -352, 20, 0
    )
    return "".join(
        [
            wash(arch, -340, 0, *sky),
            *(
                twinkle(x, y, 8, CREAM)
                for x, y in ((-60, -240), (70, -270), (90, -150), (-20, -160))
            ),
            path(roofs, dark(sky[0], 0.6)),
            path(arch, **outline(18, "#9f8cd8")),
            rect(-186, 0, 372, 22, "#b3a2e6", 9),
            curtain,
            group(curtain, transform="scale(-1 1)"),
            line("M-226 -354H226", dark(WOOD), 12),
        ]
    )


def bulb(colour: str, alight: bool) -> str:
    glass = blob(0, 30, 12, 17, light(colour, 0.35) if alight else dark(colour, 0.85), 3)
    shine = place(halo(84, colour, 0.7, 0.34, 0.12, 0.03, 0), y=30) if alight else ""
    return shine + glass + path(rounded(-7, 0, 14, 15, 3), "#4f5a8c", **outline(2.6))


def drawings() -> Iterator[Drawing]:
    floors = {
        "wood": ("#b9784e", "#c48556"),
        "tiles": ("#d8d2e4", "#5f86b8"),
        "bricks": ("#a8625a", "#96585a"),
        "lino": ("#7cc4cf", "#e4e6f4"),
        "flagstones": ("#77806f", "#697264"),
    }
    for name, colours in floors.items():
        yield Drawing(f"floor/{name}", floor(*colours), (0, 0, WIDTH, FLOOR_DEPTH))
    for name, sky in (
        ("night", ("#141a55", "#3c4a9e")),
        ("dawn", ("#8a7fd6", "#ff9fa0", "#ffe9a0")),
    ):
        yield Drawing(f"window/{name}", window(*sky), (-236, -364, 472, 390))
    yield Drawing("bed", bed(), (-14, -446, 600, 450))
    yield Drawing("quilt", quilt(), (166, -316, 450, 320))
    yield Drawing("table", bedside_table(), (-116, -224, 232, 228))
    yield Drawing("shelf", shelf(), (-284, -4, 568, 96))
    yield Drawing("roof", ridge(), (0, 700, WIDTH, 241))
    bricks = "".join(
        f"M-170 {y}h340M{-136 + 42 * (n % 2)} {y}v38" + "m85 -38v38" * 3
        for n, y in enumerate(range(-152, 0, 38))
    )
    chimney = slab(-170, -180, 340, 190, "#b5565e", 6) + line(bricks, "#7c3a52", 3)
    twig = wire("M190 -200Q236 -420 190 -510Q156 -556 84 -536M214 -360l30 -34", dark(WOOD, 0.3), 7)
    yield Drawing(
        "chimney", twig + chimney + slab(-210, -200, 420, 34, "#f2cfae", 9), (-216, -556, 472, 570)
    )
    for number, colour in enumerate(BULBS):
        yield Drawing(f"bulb/{number}/off", bulb(colour, False))
        yield Drawing(f"bulb/{number}/on", bulb(colour, True))
