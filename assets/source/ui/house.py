"""The map: the house at night with its front wall taken off, and a tree house beside it."""

from random import Random

from assets.source.sprites.paint import through
from assets.source.svg import INK, circle, document, ellipse, line, mix, outline, path, place
from assets.source.ui import interiors, outdoors
from assets.source.ui.brush import box, glow, inked, lit, shine, slab, tube, twinkle, wash
from assets.source.ui.interiors import fairy_lights, leaf
from assets.source.ui.outdoors import HEIGHT, LAMPLIGHT, WIDTH
from game.view.ui.house_plan import (
    ATTIC_FLOOR,
    BOXES,
    CHIMNEY,
    GROUND,
    HALF,
    HIGH,
    MIDDLE,
    OUTLINES,
    RISE,
    SHRUNK,
    TOP,
    TREE_HOUSE,
    WALL,
    WIDE,
)

PLASTER = "#f0d8b8"
GLASS = f"M0 {HIGH} V30 Q60 -60 245 -76 Q430 -60 {WIDE} 30 V{HIGH} Z"


def _roof() -> str:
    eave, apex = ATTIC_FLOOR, ATTIC_FLOOR - RISE
    tiles = []
    for side in (-1, 1):
        for n in range(14):
            along = 1.04 - n * 0.077
            tile = slab(-32, -19, 64, 36, "#d9646a" if n % 2 else "#e4736e", 11)
            x, y = MIDDLE + side * (HALF * along + 14), apex + RISE * along - 19
            tiles.append(place(tile, shine("M-18 -10 h26", 3.5, 0.4), x=x, y=y, turn=side * 29))
    rafters = (
        f"M{MIDDLE - HALF - 22} {eave + 14} L{MIDDLE} {apex - 2} L{MIDDLE + HALF + 22} {eave + 14}"
    )
    return (
        tube(rafters, PLASTER, 14, 4)
        + "".join(tiles)
        + circle(MIDDLE, apex - 30, 21, "#f08a72", **outline(5))
    )


def _chimney() -> str:
    return place(
        slab(-37, 16, 74, 150, "#b5565e"),
        line("M-34 52 h68 M-34 78 h68 M-34 104 h68 M0 52 v26 M-16 78 v26 M20 78 v26", "#7c3a52", 3),
        slab(-47, 0, 94, 26, PLASTER),
        x=CHIMNEY[0],
        y=CHIMNEY[1],
    )


def _in_room(room: str, *parts: str) -> str:
    return place(*parts, x=BOXES[room].left, y=BOXES[room].top, scale=SHRUNK)


def _lamplight(room: str) -> str:
    """Every room is painted with its lights on, and the game darkens those not yet won."""
    return lit(through(OUTLINES[room]), *BOXES[room].center, 330, "#ffc866", 0.26)


def _walls(colour: str, *names: str) -> str:
    rooms = [BOXES[name] for name in names]
    whole = rooms[0].unionall(rooms).inflate(2 * WALL, 2 * WALL)
    frame = "".join(box(*each) for each in (whole, *rooms))
    return path(frame, colour, fill_rule="evenodd", **outline(4))


def _glasshouse() -> str:
    bars = "M98 310 V-38 M196 310 V-70 M294 310 V-70 M392 310 V-38 M0 30 H490 M0 170 H490"
    glints = "M420 70 l40 -28 M424 92 l52 -36 M216 -30 l44 -28 M24 92 l50 -36"
    return _in_room(
        "greenhouse",
        line(bars, "#bfe8dc", 4, opacity=0.4),
        interiors.greenhouse(GLASS),
        shine(glints, 5, 0.16),
        tube(GLASS.removesuffix(" Z"), "#d4f0e0", 10, 4.5),
        circle(245, -90, 10, "#d4f0e0", **outline(4.5)),
        slab(-2, HIGH, WIDE + 14, 20, PLASTER, 2),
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
    return place(
        *(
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
        ),
        y=TREE_HOUSE[1] - 238,
    )


def _beanstalk() -> str:
    """The way from the greenhouse up to the attic."""
    stalk = "M1330 372 C1320 300 1270 340 1236 300 S1160 250 1090 300"
    leaves = (
        (1324, 346, 50, 0.5),
        (1296, 326, 10, 0.55),
        (1262, 318, -150, 0.5),
        (1234, 298, 30, 0.6),
        (1196, 276, -160, 0.5),
        (1172, 272, 6, 0.62),
        (1130, 280, -24, 0.5),
    )
    return (
        "".join(leaf(*spot, "#84dc90") for spot in leaves)
        + tube(stalk, "#7bd48c", 7, 3)
        + line("M1206 276 q-4 -40 18 -50 q18 0 10 16", "#62c37c", 3)
    )


def _earth() -> str:
    """Cut away, with what lies buried, and the mole's way from the cellar to the greenhouse."""
    luck, turf = Random(2), GROUND + 10
    strata = (
        path(f"M0 {y} q210 -26 420 0 t420 0 t420 0 t420 0 V{HEIGHT} H0 Z", INK, opacity=0.14)
        for y in (750, 830, 900)
    )
    stones = (
        ellipse(
            luck.uniform(0, WIDTH),
            luck.uniform(turf + 40, HEIGHT),
            r * 1.5,
            r,
            "#65496c",
            opacity=0.6,
        )
        for r in (luck.uniform(2, 8) for _ in range(90))
    )
    roots = line(
        f"M1630 {turf} q-6 50 -60 70 t-70 50 M1650 {turf} q14 70 -4 130 M1590 716 q10 30 -6 60",
        "#2c2038",
        9,
    )
    burrow = f"M1170 850 C1230 850 1200 740 1240 716 S1310 710 1310 {turf}"
    bushes = (
        circle(x + dx, turf + dy, r, mix("#2d6a70", INK, shade))
        for x in (6, 1660)
        for dx, dy, r, shade in ((-10, -56, 42, 0.3), (20, -24, 30, 0.1), (-24, -18, 32, 0))
    )
    grass = f"M-4 {turf - 8} H{WIDTH + 4} v24 " + "q-11 16 -22 0 " * 77 + "Z"
    return "".join(
        (
            wash(box(0, turf, WIDTH, HEIGHT - turf), turf, HEIGHT, "#523a58", "#33264a"),
            *strata,
            *stones,
            roots,
            line(burrow, "#65496c", 44),
            line(burrow, "#241a36", 34),
            *bushes,
            path(grass, "#2f7470"),
        )
    )


def house() -> str:
    attic = 0.86
    half, rise = HALF / attic, RISE / attic
    gable = f"M{-half} 0 L0 {-rise} L{half} 0 Z"
    return document(
        WIDTH,
        HEIGHT,
        outdoors.night_sky(),
        outdoors.moon(1160, 104, 56),
        outdoors.cloud(1060, 200, 0.7, "#6b66b8", 0.5),
        outdoors.cloud(130, 250, 1.1, "#5c58a8", 0.4),
        outdoors.hills(470, "#433b82", 1),
        outdoors.town(TOP + 180, 0.8, "#322d6b", 5),
        _tree(),
        _earth(),
        _chimney(),
        place(interiors.attic(gable, 0, 0, half, rise), x=MIDDLE, y=ATTIC_FLOOR, scale=attic),
        _in_room("playroom", interiors.playroom()),
        _in_room("kitchen", interiors.kitchen()),
        _in_room("bathroom", interiors.bathroom()),
        _in_room("cellar", interiors.cellar()),
        *map(_lamplight, OUTLINES),
        _beanstalk(),
        _glasshouse(),
        _walls("#a898b4", "cellar"),
        _walls(PLASTER, "playroom", "kitchen", "bathroom"),
        _roof(),
    )


def drawings() -> dict[str, str]:
    """What drifts about the house, each in a box 100 units square."""
    return {
        "mote-smoke": "".join(
            circle(x, y, r, "#b8b0e8") for x, y, r in ((34, 56, 28), (62, 42, 32), (66, 62, 26))
        ),
        "mote-star": glow(50, 50, 50, "#fff3d9", 0.6) + twinkle(50, 50, 40, "#fff3d9"),
        "mote-light": glow(50, 50, 50, "#f4ff9a", 0.9) + circle(50, 50, 8, "#fbffd0"),
        "mote-bubble": circle(50, 50, 44, "#d8f4ff", opacity=0.2)
        + circle(50, 50, 44, "none", **outline(6, "#d8f4ff"))
        + shine("M24 44 Q28 26 44 22", 8),
    }
