"""The rooms as the map shows them: quiet and unoutlined, so the levels stand out.

All but the attic are drawn from their own top left corner, `WIDE` by `HIGH`.
"""

from math import sin
from random import Random

from assets.source.svg import circle, ellipse, line, mix, path, place, polygon, rect
from assets.source.ui.brush import beam, box, burst, glow, lit, twinkle, wash
from assets.source.ui.outdoors import LAMPLIGHT
from game.view.ui.house_plan import HIGH, WIDE

WALL = box(0, 0, WIDE, HIGH)
BULBS = ("#ffd466", "#ff8fa3", "#7fe3d0")


def fairy_lights(left: float, right: float, y: float, sag: float, count: int) -> str:
    wire = line(f"M{left} {y} Q{(left + right) / 2} {y + 2 * sag} {right} {y}", "#2c2555", 2)
    bulbs = []
    for n in range(count):
        along = (n + 0.5) / count
        x, low = left + (right - left) * along, y + 4 * sag * along * (1 - along) + 6
        bulbs.append(glow(x, low, 24, BULBS[n % 3], 0.8) + ellipse(x, low, 4, 6, BULBS[n % 3]))
    return wire + "".join(bulbs)


def _window(x: float, y: float, width: float, height: float, frame: str) -> str:
    return (
        rect(x - 6, y - 6, width + 12, height + 12, frame, 4)
        + wash(box(x, y, width, height), y, y + height, "#1d2260", "#4560a8")
        + twinkle(x + width * 0.25, y + height * 0.24, 6)
        + circle(x + width * 0.8, y + height * 0.3, 1.8, "#ffffff")
        + circle(x + width * 0.66, y + height * 0.7, 1.4, "#ffffff")
        + path(box(x + width / 2 - 2, y, 4, height) + box(x, y + height / 2 - 2, width, 4), frame)
        + rect(x - 12, y + height + 2, width + 24, 8, frame, 3)
    )


def _pendant(x: float, drop: float, shade: str) -> str:
    return (
        beam(f"M{x - 30} {drop + 26} h60 L{x + 130} {HIGH} h-260 Z", drop, HIGH, LAMPLIGHT, 0.3)
        + line(f"M{x} 0 V{drop}", "#3a2c48", 3)
        + glow(x, drop + 28, 60, "#fff0c0", 0.9)
        + circle(x, drop + 27, 10, "#fff6d8")
        + path(f"M{x - 32} {drop + 26} q2 -28 32 -28 t32 28 Z", shade)
    )


def playroom() -> str:
    stripes = (rect(x, 0, 22, 220, "#ffffff", opacity=0.035) for x in range(10, WIDE - 20, 44))
    sprigs = (
        polygon(burst(21 + 44 * n, y + 26 * (n % 2), 5, 2.4), "#ffffff", opacity=0.12)
        for n in range(11)
        for y in (50, 110, 170)
    )
    blocks = (
        rect(x, y, 30, 30, colour, 4) + rect(x + 7, y + 7, 16, 16, "#e8d8d0", 3, opacity=0.7)
        for x, y, colour in ((22, 272, "#c9607c"), (56, 272, "#5890c4"), (226, 272, "#d4a860"))
    )
    books = (
        rect(232 + 13 * n, 92 - tall, 12, tall, colour, 2)
        for n, (tall, colour) in enumerate(
            ((34, "#c9607c"), (28, "#d4a860"), (36, "#58a898"), (30, "#9a86dc"), (25, "#5890c4"))
        )
    )
    train = (
        rect(0, -26, 50, 18, "#c9607c", 7)
        + rect(0, -40, 20, 22, "#5890c4", 3)
        + rect(34, -38, 9, 14, "#d4a860", 2)
        + rect(-46, -24, 38, 16, "#58a898", 3)
        + "".join(circle(x, -7, 7, "#352c60") for x in (-37, -17, 10, 38))
    )
    return "".join(
        (
            wash(WALL, 0, HIGH, "#4d4896", "#7463ac"),
            *stripes,
            *sprigs,
            rect(0, 220, WIDE, 90, "#54488f"),
            *(rect(12 + 80 * n, 238, 66, 50, "#4a3f83", 5) for n in range(6)),
            rect(0, 216, WIDE, 9, "#8072bc"),
            _window(58, 44, 96, 96, "#9487cf"),
            path(
                "M36 34 h36 q0 56 -22 76 l6 50 h-20 Z M176 34 h-36 q0 56 22 76 l-6 50 h20 Z",
                "#a85a9c",
            ),
            rect(28, 29, 156, 7, "#b3a6e0", 3),
            *books,
            circle(322, 78, 14, "#d47c68"),
            path("M308 78 q14 -9 28 0 q-14 9 -28 0 Z", "#e8d8d0"),
            rect(222, 92, 126, 7, "#b08878", 3),
            lit(WALL, 430, 100, 340, "#ffb870", 0.6),
            rect(0, 300, WIDE, 10, "#a8705c"),
            beam("M396 108 h72 L490 180 V310 H330 Z", 100, HIGH, LAMPLIGHT, 0.35),
            rect(429, 100, 6, 200, "#5c4478"),
            ellipse(432, 299, 24, 5, "#5c4478"),
            path("M410 54 h44 l16 56 h-76 Z", "#ffdc9a"),
            rect(108, 246, 92, 56, "#5890c4", 6),
            circle(134, 238, 15, "#d47c68"),
            path("M160 248 l12 -40 l12 40 Z", "#58a898"),
            rect(103, 244, 102, 10, "#d4a860", 4),
            polygon(burst(154, 279, 15, 7), "#e8d8d0"),
            *blocks,
            place(train, x=340, y=301),
            fairy_lights(190, 340, 6, 22, 5),
            fairy_lights(340, 486, 6, 18, 4),
        )
    )


def kitchen() -> str:
    tiles = (
        rect(2 + 27 * n, 122 + 27 * row, 25, 25, "#bfe0d4", 3, opacity=0.1 + 0.1 * ((n + row) % 2))
        for n in range(18)
        for row in range(4)
    )
    doors = (
        rect(x, 244, 58, 50, "#3f6c8c", 4) + circle(x + 29, 254, 3, "#d8c090")
        for x in (108, 172, 236, 424)
    )
    jars = (
        rect(x, 82 - tall, 22, tall, colour, 5) + rect(x + 2, 77 - tall, 18, 6, "#dcd0b8", 2)
        for x, tall, colour in ((112, 28, "#cc6c68"), (140, 36, "#d4a860"), (168, 24, "#88b078"))
    )
    pans = (
        line(f"M{x} 34 v{drop}", "#8c5c50", 5)
        + circle(x, 34 + drop + r, r, "#c4805c")
        + circle(x, 34 + drop + r, r - 5, "#ac6c54")
        for x, drop, r in ((412, 22, 20), (456, 16, 15))
    )
    return "".join(
        (
            wash(WALL, 0, HIGH, "#34607c", "#4c8c94"),
            *tiles,
            rect(12, 96, 82, 206, "#8cb4bc", 14),
            path(box(12, 166, 82, 4), "#5c8898"),
            line("M82 126 v26 M82 184 v36", "#d4e4dc", 5),
            place(
                rect(0, 0, 28, 32, "#dcdcc8", 2), circle(14, 17, 7, "#e0a860"), x=26, y=118, turn=-7
            ),
            rect(102, 234, 388, 68, "#4c7c9c"),
            *doors,
            rect(98, 226, 392, 11, "#c49c74", 3),
            rect(304, 224, 110, 78, "#a8b4b8", 5),
            rect(316, 250, 86, 42, "#4c3850", 6),
            glow(359, 276, 48, "#ff9c50", 0.9),
            *(circle(326 + 22 * n, 237, 4.5, "#54546c") for n in range(4)),
            *jars,
            rect(104, 82, 96, 7, "#c49c74", 3),
            _window(296, 38, 72, 70, "#94c0c0"),
            path(
                "M288 30 h88 v14 q-11 14 -22 0 q-11 14 -22 0 q-11 14 -22 0 q-11 14 -22 0 Z",
                "#d47078",
            ),
            line("M394 34 h82", "#b4c4c8", 4),
            *pans,
            circle(52, 48, 24, "#d47078"),
            circle(52, 48, 19, "#e4e0cc"),
            line("M52 35 V48 l7 -9", "#40405c", 3),
            lit(WALL, 245, 70, 330, "#ffc878", 0.5),
            _pendant(245, 34, "#e8a850"),
            *(rect(35 * n, 300, 35, 10, "#dcd0b8" if n % 2 else "#b85c64") for n in range(14)),
        )
    )


def bathroom() -> str:
    tiles = (
        rect(
            2 + 35 * n, 160 + 35 * row, 32, 32, "#d8f0f4", 4, opacity=0.14 + 0.12 * ((n + row) % 2)
        )
        for n in range(14)
        for row in range(4)
    )
    foam = (
        circle(x, 218 + 5 * sin(x), 13 + 5 * sin(x * 0.7), "#eef4fa") for x in range(52, 236, 17)
    )
    curtain = (
        path(f"M{x} 36 h14 q{-n * 2} 90 {-n * 4} 170 h-12 q{n * 3} -80 {n * 4 - 2} -170 Z", colour)
        for n, (x, colour) in enumerate(
            zip(range(14, 70, 13), ("#f0a0b4", "#fbe0dc") * 3, strict=False)
        )
    )
    return "".join(
        (
            wash(WALL, 0, HIGH, "#4470b0", "#62a4c8"),
            *tiles,
            rect(0, 150, WIDE, 8, "#a8d4e8"),
            _window(132, 58, 64, 64, "#b4dcec"),
            ellipse(372, 104, 46, 54, "#e0b868"),
            ellipse(372, 104, 39, 47, "#b4dcf0"),
            line("M350 100 l26 -28 M356 116 l36 -38", "#ffffff", 5, opacity=0.5),
            lit(WALL, 280, 60, 340, "#ffe0a0", 0.5),
            _pendant(280, 22, "#f0a0b4"),
            line("M240 226 V176 q0 -16 -18 -16 t-18 14", "#e0b868", 7),
            *foam,
            path("M62 280 l-10 22 h16 l12 -18 Z M226 280 l10 22 h-16 l-12 -18 Z", "#e0b868"),
            path("M36 230 H252 q0 60 -56 60 H92 q-56 0 -56 -60 Z", "#dce4f0"),
            path("M44 258 q100 26 200 0 q-12 32 -48 32 H92 q-36 0 -48 -32 Z", "#b8c4e0"),
            rect(28, 222, 232, 14, "#f4f6fa", 7),
            *curtain,
            rect(8, 31, 110, 6, "#e0b868", 3),
            path("M358 226 h28 l8 76 h-44 Z", "#c8d4e8"),
            path("M326 200 h92 q-4 36 -46 36 t-46 -36 Z", "#dce4f0"),
            rect(320, 194, 104, 11, "#f4f6fa", 5),
            line("M372 192 v-14 q0 -8 -12 -6", "#e0b868", 5),
            line("M403 180 l-3 -18", "#f0808c", 3),
            line("M409 180 l4 -17", "#84dc90", 3),
            rect(398, 177, 16, 17, "#9a86dc", 3),
            line("M436 170 h46", "#e0b868", 4),
            rect(442, 166, 34, 70, "#f0c060", 4),
            path(box(442, 214, 34, 5) + box(442, 224, 34, 5), "#fbf0d8"),
            *(rect(35 * n, 300, 35, 10, "#dce4f0" if n % 2 else "#4470b0") for n in range(14)),
        )
    )


def cellar() -> str:
    luck = Random(6)
    bricks = (
        rect(x, 4 + 30 * row, min(56, WIDE - x), 25, "#b08888", 4, opacity=luck.uniform(0.06, 0.24))
        for row in range(10)
        for x in range(3 + 30 * (row % 2), WIDE, 61)
    )
    jars = (
        rect(x, y - 28, 21, 28, luck.choice(("#cc6c68", "#d4a860", "#88b078", "#9a70b8")), 5)
        + rect(x + 2, y - 33, 17, 6, "#dcd0b8", 2)
        for y in (110, 166)
        for x in range(176, 270, 27)
    )
    steps = (rect(6 + 17 * n, 34 + 38 * n, 52, 10, "#b88860", 3) for n in range(7))
    coal = (
        circle(296 + 15 * n - 8 * row, 294 - 13 * row, 10, ("#342c48", "#443a58")[n % 2])
        for row in range(3)
        for n in range(row, 3)
    )
    return "".join(
        (
            wash(WALL, 0, HIGH, "#4c3c60", "#70505c"),
            *bricks,
            line("M392 130 V50 q0 -22 -22 -22 H150 q-20 0 -20 -22 M440 130 V8", "#c4805c", 12),
            *(rect(x, 19, 9, 18, "#e0a878", 2) for x in (190, 330)),
            circle(440, 70, 15, "none", stroke="#d4606c", stroke_width=5),
            line("M426 70 h28 M440 56 v28", "#d4606c", 3),
            line("M26 12 L150 296", "#7c5448", 12),
            *steps,
            *jars,
            path(box(168, 110, 118, 7) + box(168, 166, 118, 7), "#b88860"),
            lit(WALL, 400, 250, 380, "#ffa860", 0.6),
            _pendant(314, 44, "#6c9c88"),
            rect(356, 122, 120, 180, "#5c6c88", 30),
            path(box(356, 196, 120, 7), "#8494b0"),
            circle(416, 162, 19, "#e0b868"),
            circle(416, 162, 14, "#f4ecd8"),
            line("M416 162 l7 -8", "#d4606c", 3),
            rect(380, 224, 72, 54, "#3c2c48", 12),
            glow(416, 256, 64, "#ff9c50", 1),
            path("M392 274 q-2 -20 10 -28 q2 12 8 12 q0 -16 10 -24 q22 22 20 40 Z", "#ffc860"),
            line("M398 226 v50 M416 226 v50 M434 226 v50", "#3c2c48", 4),
            path("M192 232 h56 q12 35 0 70 h-56 q-12 -35 0 -70 Z", "#a87454"),
            line("M189 248 h62 M189 286 h62", "#5c4c60", 5),
            *coal,
            rect(0, 300, WIDE, 10, "#84748c"),
        )
    )


def leaf(x: float, y: float, turn: float, size: float, colour: str) -> str:
    blade = path("M0 0 C-26 -18 -18 -48 0 -64 C18 -48 26 -18 0 0 Z", colour)
    rib = line("M0 -4 V-48", mix(colour, "#12303c", 0.3), 2)
    return place(blade, rib, x=x, y=y, turn=turn, scale=size)


def _potted(x: float, size: float, green: str, bloom: str | None) -> str:
    parts = [
        leaf(0, -30, turn, 0.75, mix(green, "#12303c", abs(turn) / 220))
        for turn in (-62, 62, -30, 30, 0)
    ]
    if bloom:
        for across, up in ((-22, -84), (18, -96)):
            parts.insert(0, line(f"M0 -30 Q{across} -50 {across} {up}", green, 3))
            parts += [circle(*petal, 6.5, bloom) for petal in burst(across, up, 8, 8, 3)]
            parts.append(circle(across, up, 4.5, "#ffe090"))
    parts += [path("M-19 -28 h38 l-5 28 h-28 Z", "#b06850"), rect(-23, -35, 46, 11, "#c87c5c", 3)]
    return place(*parts, x=x, y=HIGH - 8, scale=size)


def greenhouse(glass: str) -> str:
    """What grows inside the outline `glass`."""
    luck = Random(4)
    jungle = (
        leaf(x, HIGH, luck.uniform(-16, 16), luck.uniform(*sizes), colour)
        for colour, sizes, step in (("#2a6468", (2.4, 3.6), 48), ("#2f7a6c", (1.3, 2.2), 36))
        for x in range(64, WIDE - 56, step)
    )
    baskets = (
        line(f"M{x} {top} l-18 56 m36 0 l-18 -56", "#9cc4b8", 1.5)
        + "".join(leaf(x, top + 60, turn, 0.5, "#58ac78") for turn in (-115, -70, -25, 25, 70, 115))
        + path(f"M{x - 22} {top + 56} a22 20 0 0 0 44 0 Z", "#b88458")
        + circle(x - 10, top + 44, 5, "#f08ca8")
        + circle(x + 12, top + 40, 5, "#f08ca8")
        for x, top in ((120, -22), (372, -22))
    )
    flies = (
        glow(x, y, 16, "#eaff9a", 0.9) + circle(x, y, 2, "#fbffd0")
        for x, y in ((luck.uniform(24, WIDE - 24), luck.uniform(50, 230)) for _ in range(12))
    )
    plants = (
        (40, 0.8, "#58ac78", "#f08ca8"),
        (128, 0.62, "#78bc70", None),
        (226, 0.66, "#58ac78", "#b8a0f4"),
        (330, 0.6, "#4ca088", None),
        (446, 0.8, "#78bc70", "#ffb860"),
    )
    return "".join(
        (
            path(glass, "#3c9494", opacity=0.62),
            *jungle,
            lit(glass, 245, 10, 360, "#e4ffb0", 0.55),
            *baskets,
            line("M245 -70 V-14", "#2c4450", 3),
            glow(245, 6, 70, "#fff0c0", 0.9),
            rect(233, -10, 24, 32, "#fff0b8", 7),
            path("M229 -8 l16 -12 l16 12 Z M231 20 h28 v5 h-28 Z", "#2c4450"),
            *(_potted(*plant) for plant in plants),
            *flies,
            rect(0, 300, WIDE, 10, "#6c4c48"),
        )
    )


def attic(gable: str, middle: float, floor: float, half: float, rise: float) -> str:
    """The room inside the triangle `gable`, which stands on `floor` and is 2 × `half` wide."""
    boards = (
        line(f"M{middle + x} {floor} v{-rise * (1 - abs(x) / half):.0f}", "#3c2848", 2, opacity=0.4)
        for x in range(-600, 601, 40)
    )

    def crate(x: float, y: float, width: float, height: float, colour: str) -> str:
        tape = rect(x + width / 2 - 5, y, 10, height * 0.45, mix(colour, "#ffe6c0", 0.3))
        return rect(x, y, width, height, colour, 3) + tape

    web = " ".join(
        f"M{-r} 0 Q{-r * 0.66} {r * 0.28} {-r * 0.7} {r * 0.7} Q{-r * 0.28} {r * 0.66} 0 {r}"
        for r in (18, 34, 50)
    )
    motes = (
        circle(70 * sin(n * 2.4) + 2.2 * n, -190 + 7.3 * n, 1.6, "#ffffff", opacity=0.5)
        for n in range(22)
    )
    things = (
        rect(-222, -184, 444, 13, "#8c5c58", 2),
        place(
            line("M0 0 H-58 M0 0 L-42 42 M0 0 V58 " + web, "#dcd0f0", 1.2, opacity=0.4),
            x=196,
            y=-171,
        ),
        path("M-40 -226 h80 L150 0 H-70 Z", "#d4dcff", opacity=0.1),
        *motes,
        circle(0, -248, 47, "#b08070"),
        circle(0, -248, 38, "#2c347c"),
        twinkle(-16, -264, 9),
        twinkle(18, -232, 6),
        line("M-38 -248 h76 M0 -286 v76", "#b08070", 5),
        crate(-392, -40, 56, 40, "#9c7060"),
        crate(-200, -48, 64, 48, "#a87c64"),
        crate(-134, -32, 44, 32, "#8c6460"),
        path("M96 0 v-34 q0 -24 26 -24 h56 q26 0 26 24 V0 Z", "#5c5494"),
        path(box(114, -57, 9, 57) + box(177, -57, 9, 57) + box(96, -32, 108, 4), "#b08c68"),
        crate(-500, -34, 60, 34, "#8c6460"),
        crate(420, -52, 70, 52, "#a87c64"),
        crate(344, -34, 52, 34, "#9c7060"),
        *(
            line(f"M{x} 0 V{-rise * (1 - abs(x) / half) + 14:.0f}", "#8c5c58", 13)
            for x in (-290, 290)
        ),
        line("M-290 -130 l62 -46 M290 -130 l-62 -46", "#8c5c58", 10),
        crate(-384, -72, 40, 32, "#b08868"),
        *(rect(-440 + 3 * (n % 2), -9 - 9 * n, 38, 8, c, 2) for n, c in enumerate(BULBS * 2)),
        line("M-70 0 l16 -22 l16 22 M-54 -22 v-24", "#583c50", 4),
        path("M-72 -44 q10 -22 2 -36 q-6 -22 16 -24 q22 2 16 24 q-8 14 2 36 Z", "#c9788c"),
        circle(-54, -109, 6, "#c8a060"),
        rect(-20, -30, 76, 30, "#58889c", 5),
        rect(-10, -52, 56, 22, "#c8905c", 5),
        path(box(-4, -30, 6, 30) + box(34, -30, 6, 30) + box(12, -57, 14, 5), "#dcc8ac"),
        rect(350, -52, 40, 18, "#74485c", 3),
        line("M376 -52 q8 -16 -6 -26", "#c8a060", 6),
        path("M374 -74 l-44 -8 q6 -26 30 -34 Z", "#e0b868"),
        line("M130 -171 v34", "#3a2c48", 2),
        glow(130, -124, 90, "#fff0c0", 0.9),
        circle(130, -126, 10, "#fff6d8"),
        rect(-256, -126, 34, 126, "#74485c", 5),
        circle(-239, -106, 12, "#dcc8ac"),
        line("M-239 -114 v8 l6 3 M-239 -84 v44", "#4c3048", 2),
        circle(-239, -36, 7, "#c8a060"),
        line("M232 0 l12 -58 l12 58 M244 -58 V0", "#583c50", 4),
        place(
            rect(-28, -7, 62, 14, "#c8a060", 3),
            rect(-36, -10, 14, 20, "#a88050", 3),
            x=240,
            y=-66,
            turn=34,
        ),
        fairy_lights(-214, 0, -172, 16, 6),
        fairy_lights(0, 214, -172, 16, 6),
        rect(-half + 12, -8, 2 * half - 24, 8, "#a8705c"),
    )
    return "".join(
        (
            wash(gable, floor - rise, floor, "#4c3460", "#7c5068"),
            *boards,
            lit(gable, middle, floor - 120, 420, "#ffb070", 0.5),
            place(*things, x=middle, y=floor),
        )
    )
