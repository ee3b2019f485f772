"""Things that grow, and give way to a robot."""

from math import sin

from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.pen import (
    BLUE,
    CREAM,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    WOOD,
    YELLOW,
    both,
    each,
    glow,
    leaf,
    marks,
    polar,
    put,
)
from assets.source.svg import circle, ellipse, line, path, place

PROPS = Catalogue("prop")

LEAF, GREEN, SAP = "#52b468", "#74d47c", "#aeea84"
"""Lighter than the rooms' greens, to show against the greenhouse."""


def grass(height: float, blades: tuple[tuple[float, float], ...]) -> Drawing:
    """Each blade is where its tip is across, and its share of the height."""

    def blade(tip: float, share: float, colour: str) -> str:
        root, top = tip / 4, height * (1 - share) + 2
        bend = top + 0.35 * height * share
        up = f"M{root - 6} {height}Q{root - 4} {bend} {tip} {top}"
        return path(f"{up}Q{root + 7} {bend + 10} {root + 6} {height}Z", colour)

    return [
        blade(tip, share, (LEAF, GREEN, SAP)[3 * n // len(blades)])
        for n, (tip, share) in enumerate(blades)
    ]


BLADES = (
    (-30, 0.9),
    (26, 0.95),
    (2, 1),
    (-46, 0.62),
    (46, 0.66),
    (-14, 0.78),
    (16, 0.7),
    (-28, 0.44),
    (30, 0.42),
)
for name, height in (("grass", 80), ("tall-grass", 150)):
    PROPS.add(
        name,
        104,
        height,
        grass(height, BLADES),
        motion="sway",
        motion_size=2.5,
        poke="part",
        throws="leaves",
    )


def frond(length: float, colour: str) -> str:
    """Growing up from the origin, and curling to the right."""
    leaves = []
    for n in range(2, 10):
        x, y, size = (
            length * 0.22 * (n / 10) ** 2,
            -length * n / 10,
            length * 0.21 * (1.25 - n / 10),
        )
        leaves += [leaf(x, y, size, 3 * n + side, colour, 28) for side in (-66, 66)]
    stem = line(f"M0 0Q0 {-length / 2} {length * 0.22} {-length}", colour, 3.5)
    return stem + "".join(leaves)


@PROPS.piece(200, 150, motion="sway", motion_size=2, poke="part", throws="leaves")
def fern() -> Drawing:
    return [
        both(place(frond(132, LEAF), y=150, turn=14)),
        both(place(frond(104, GREEN), y=150, turn=46)),
        place(frond(142, SAP), y=150, turn=-8),
    ]


def daisy(x: float, y: float, r: float, colour: str) -> Drawing:
    petals = each(range(0, 360, 45), lambda turn: leaf(x, y, r, turn, colour, 40))
    return [petals, circle(x, y, r / 3, YELLOW)]


@PROPS.piece(120, 140, motion="sway", motion_size=3, poke="part", throws="petals")
def daisies() -> Drawing:
    return [
        line("M0 140Q-6 80 2 30M-3 140Q-14 96 -34 72M3 140Q18 104 34 84", LEAF, 4.5),
        leaf(-2, 138, 46, -54, GREEN) + leaf(2, 138, 42, 58, GREEN),
        *daisy(2, 30, 28, CREAM),
        *daisy(-34, 70, 23, PINK),
        *daisy(34, 82, 22, VIOLET),
    ]


@PROPS.piece(110, 160, motion="sway", motion_size=3, poke="swing", sound="chime", throws="sparkles")
def bluebells() -> Drawing:
    cup = path("M-15 26Q-12 20 -11 10C-10 -4 10 -4 11 10Q12 20 15 26L7 23L0 28L-7 23Z", BLUE)
    flower = [circle(0, 28, 4, YELLOW), cup]
    return [
        line(
            "M-8 160C-22 80 -22 6 12 8Q30 10 32 30M-17 56Q-34 44 -36 62M-16 74Q10 52 16 80", LEAF, 4
        ),
        leaf(-8, 160, 70, 30, GREEN, 20) + leaf(-8, 160, 60, -36, GREEN, 20),
        *put(flower, 32, 28, 1.15, -6),
        *put(flower, -36, 60, 1, 8),
        *put(flower, 16, 78, 1.1, -8),
    ]


def dandelion(fluff: float) -> Drawing:
    def seed(turn: float) -> str:
        x, y = polar(0, 38, (29 if turn % 40 else 20) * fluff, turn)
        return line(f"M0 38L{x} {y}", CREAM, 1.2) + circle(x, y, 5.5 * fluff, CREAM, opacity=0.85)

    return [
        line("M0 140Q-8 90 0 40", LEAF, 4),
        leaf(0, 140, 44, -58, GREEN, 26) + leaf(0, 140, 48, 52, GREEN, 26),
        *([each(range(0, 360, 20), seed)] if fluff else []),
        circle(0, 38, 7, WOOD),
    ]


REGROWING = [dandelion(fluff) for fluff in (0, 0, 0, 0, 0, 0.3, 0.55, 0.8)]
PROPS.add(
    "dandelion",
    90,
    140,
    dandelion(1),
    frames=REGROWING,
    frame_ms=200,
    motion="sway",
    motion_size=3,
    poke="play",
    sound="puff",
    throws="feathers",
)


def toadstool(colour: str) -> Drawing:
    """110 wide and 96 high."""
    spots = ((-26, 30, 9), (4, 16, 8), (30, 34, 7), (0, 41, 5))
    return [
        path("M-12 44H12Q13 76 20 96H-20Q-13 76 -12 44Z", CREAM),
        path("M-52 46C-48 -12 48 -12 52 46Q52 56 0 56T-52 46Z", colour),
        marks(*(ellipse(x, y, r, r * 0.8, CREAM) for x, y, r in spots)),
    ]


PROPS.add(
    "toadstools",
    150,
    96,
    [*put(toadstool(ORANGE), 44, 44, 0.55, 6), *put(toadstool(RED), -18, 0)],
    poke="squash",
    throws="dust",
)
PROPS.add(
    "glowing-toadstool",
    150,
    140,
    [
        glow(0, 72, 72, "#7df0e0", 0.8),
        *put(toadstool("#6fe8dc"), 0, 54, 0.9),
        glow(0, 78, 50, "#d8fff6", 0.6),
    ],
    poke="squash",
    sound="chime",
    throws="sparkles",
    light="#7df0e0",
)


@PROPS.piece(90, 300, "hangs", motion="sway", motion_size=2, poke="part", throws="leaves")
def ivy() -> Drawing:
    def stem(y: float) -> float:
        return 7 * sin(y / 30)

    leaves = (
        leaf(stem(y), y, 42 - y / 18, 128 if n % 2 else -128, GREEN if n % 3 else SAP, 48)
        for n, y in enumerate(range(8, 276, 22))
    )
    return [line("M" + "L".join(f"{stem(y)} {y}" for y in range(0, 280, 8)), LEAF, 4), *leaves]
