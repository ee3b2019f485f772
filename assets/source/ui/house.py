"""The map: the house at night with its front wall taken off, and a tree house beside it."""

from random import Random

from assets.source.svg import INK, circle, document, ellipse, line, mix, outline, path, place, rect
from assets.source.ui import interiors, outdoors
from assets.source.ui.brush import box, glow, inked, shine, slab, tube, wash
from assets.source.ui.interiors import fairy_lights, leaf
from assets.source.ui.outdoors import HEIGHT, LAMPLIGHT, WIDTH
from game.view.ui.house_plan import (
    ATTIC_FLOOR,
    GREENHOUSE,
    GROUND,
    HALF,
    HIGH,
    KITCHEN,
    MIDDLE,
    PLAYROOM,
    RISE,
    TOP,
    WIDE,
)

PLASTER = "#f0d8b8"
GLASS = f"M0 {HIGH} V30 Q60 -60 245 -76 Q430 -60 {WIDE} 30 V{HIGH} Z"


def _roof() -> str:
    eave, apex = ATTIC_FLOOR, ATTIC_FLOOR - RISE
    tiles = []
    for side in (-1, 1):
        for n in range(13):
            along = 1.055 - n * 0.083
            tile = slab(-32, -19, 64, 36, "#d9646a" if n % 2 else "#e4736e", 11)
            x, y = MIDDLE + side * (HALF * along + 14), apex + RISE * along - 19
            tiles.append(place(tile, shine("M-18 -10 h26", 3.5, 0.4), x=x, y=y, turn=side * 32))
    rafters = (
        f"M{MIDDLE - HALF - 22} {eave + 14} L{MIDDLE} {apex - 2} L{MIDDLE + HALF + 22} {eave + 14}"
    )
    return (
        tube(rafters, PLASTER, 14, 4)
        + "".join(tiles)
        + circle(MIDDLE, apex - 30, 21, "#f08a72", **outline(5))
    )


def _chimney() -> str:
    smoke = (
        circle(x, y, r, "#b8b0e8", opacity=faint)
        for x, y, r, faint in (
            (836, 98, 13, 0.4),
            (858, 72, 19, 0.28),
            (894, 50, 25, 0.18),
            (944, 38, 30, 0.1),
        )
    )
    return (
        "".join(smoke)
        + slab(790, 136, 74, 150, "#b5565e")
        + line(
            "M793 172 h68 M793 198 h68 M793 224 h68 M826 172 v26 M810 198 v26 M846 198 v26",
            "#7c3a52",
            3,
        )
        + slab(780, 120, 94, 26, PLASTER)
    )


def _walls() -> str:
    frame = (
        box(PLAYROOM - 20, TOP - 20, 2 * WIDE + 60, HIGH + 40)
        + box(PLAYROOM, TOP, WIDE, HIGH)
        + box(KITCHEN, TOP, WIDE, HIGH)
    )
    return path(frame, PLASTER, fill_rule="evenodd", **outline(5))


def _glasshouse() -> str:
    bars = "M98 310 V-38 M196 310 V-70 M294 310 V-70 M392 310 V-38 M0 30 H490 M0 170 H490"
    glints = "M420 70 l40 -28 M424 92 l52 -36 M216 -30 l44 -28 M24 92 l50 -36"
    return place(
        line(bars, "#bfe8dc", 4, opacity=0.4),
        interiors.greenhouse(GLASS),
        shine(glints, 5, 0.16),
        tube(GLASS.removesuffix(" Z"), "#d4f0e0", 10, 4.5),
        circle(245, -90, 10, "#d4f0e0", **outline(4.5)),
        slab(-2, HIGH, WIDE + 14, 20, PLASTER, 2),
        x=GREENHOUSE,
        y=TOP,
    )


def _tree() -> str:
    luck = Random(7)
    crown = []
    for colour, lift, count in (("#1c3c58", 0, 20), ("#235264", 14, 15), ("#2d6a70", 34, 9)):
        for _ in range(count):
            x, y = luck.uniform(1330, 1680), luck.uniform(70, 250) - lift
            crown.append(
                circle(x, y + abs(x - 1520) * 0.16, luck.uniform(44, 70) - lift / 2, colour)
            )
    sprigs = (
        leaf(
            luck.uniform(1320, 1660), luck.uniform(70, 280), luck.uniform(-80, 80), 0.34, "#3f8880"
        )
        for _ in range(26)
    )
    trunk = (
        "M1596 790 Q1630 560 1596 420 Q1570 350 1440 318 l6 -22"
        " Q1560 316 1606 360 L1600 200 h72 V790 Z"
    )
    planks = " ".join(f"M1385 {y} h150" for y in range(204, 290, 22))
    return "".join(
        (
            path(trunk, "#40304c"),
            line("M1646 420 q12 90 2 170 M1630 640 q4 60 -6 110", "#30243e", 4),
            circle(1650, 210, 74, "#1c3c58"),
            *crown,
            *sprigs,
            glow(1460, 230, 170, LAMPLIGHT, 0.5),
            slab(1382, 176, 156, 118, "#c98a55", 4),
            line(planks, "#9c6244", 2.5),
            inked("M1356 186 L1460 106 L1564 186 Z", "#55b4e4"),
            shine("M1392 170 L1456 122", 4, 0.45),
            circle(1460, 156, 12, LAMPLIGHT, **outline(4)),
            tube("M1460 104 V70", PLASTER, 2, 2.5),
            inked("M1462 68 l36 10 l-36 12 Z", "#f2656a", 3.5),
            slab(1350, 290, 220, 17, "#e3a463"),
            fairy_lights(1356, 1564, 310, 14, 6),
        )
    )


def _beanstalk() -> str:
    """The way from the greenhouse up to the attic."""
    stalk = (
        "M1548 736 C1540 640 1570 560 1500 520 S1340 540 1290 470"
        " S1250 340 1190 350 S1100 270 1000 340"
    )
    leaves = (
        (1550, 580, -50, 0.55),
        (1516, 530, 30, 0.6),
        (1452, 508, -170, 0.55),
        (1404, 512, 10, 0.5),
        (1326, 498, -150, 0.6),
        (1274, 436, -90, 0.55),
        (1236, 362, 40, 0.6),
        (1184, 350, 4, 0.62),
        (1150, 338, -150, 0.55),
        (1112, 316, 16, 0.66),
        (1066, 312, -24, 0.5),
    )
    return (
        "".join(leaf(*spot, "#84dc90") for spot in leaves)
        + tube(stalk, "#7bd48c", 8, 3)
        + inked("M1528 738 h40 l-5 25 h-30 Z", "#c87c5c", 3)
        + rect(1524, 728, 48, 12, "#e0966c", 3, **outline(3))
        + line("M1090 308 q-4 -40 18 -50 q18 0 10 16", "#62c37c", 3)
    )


def _garden() -> str:
    luck = Random(2)
    lawn = f"M0 {GROUND + 14} H{WIDTH} V{HEIGHT} H0 Z"
    bushes = (
        circle(x + dx, GROUND + 22 + dy, r, mix("#2d6a70", INK, shade))
        for x in (14, 1650)
        for dx, dy, r, shade in ((-10, -50, 46, 0.3), (26, -16, 34, 0.1), (-24, -8, 36, 0))
    )
    tufts = []
    for n in range(70):
        x, y = luck.uniform(0, WIDTH), luck.uniform(GROUND + 34, HEIGHT)
        tufts.append(
            line(f"M{x - 6} {y - 8} l4 8 m2 0 v-12 m3 12 l4 -8", "#3a7878", 2.2, opacity=0.6)
        )
        if n % 6 == 0:
            tufts.append(circle(x, y - 15, 4, luck.choice(("#e8a0c0", "#f0d890", "#b8b0f0"))))
    spill = (
        ellipse(left + WIDE / 2, GROUND + 30, WIDE * wide / 2, 46 * wide, LAMPLIGHT, opacity=0.035)
        for left in (PLAYROOM, KITCHEN, GREENHOUSE)
        for wide in (1, 0.8, 0.6)
    )
    return "".join((wash(lawn, GROUND, HEIGHT, "#28606a", "#172c48"), *spill, *tufts, *bushes))


def house() -> str:
    floor = ATTIC_FLOOR
    gable = f"M{MIDDLE - HALF} {floor} L{MIDDLE} {floor - RISE} L{MIDDLE + HALF} {floor} Z"
    return document(
        WIDTH,
        HEIGHT,
        outdoors.night_sky(),
        outdoors.moon(1110, 120, 62),
        outdoors.cloud(1010, 244, 0.8, "#6b66b8", 0.5),
        outdoors.cloud(150, 270, 1.1, "#5c58a8", 0.4),
        outdoors.hills(560, "#433b82", 1),
        outdoors.town(690, 0.8, "#322d6b", 5),
        _tree(),
        _garden(),
        rect(PLAYROOM - 28, GROUND + 16, 3 * WIDE + 80, 14, INK, 7, opacity=0.5),
        _chimney(),
        interiors.attic(gable, MIDDLE, floor, HALF, RISE),
        place(interiors.playroom(), x=PLAYROOM, y=TOP),
        place(interiors.kitchen(), x=KITCHEN, y=TOP),
        _glasshouse(),
        _beanstalk(),
        _walls(),
        _roof(),
    )
