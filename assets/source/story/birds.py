"""The birds' parts. A bird's `arm` is its open wing, and its `wing` the same one folded."""

from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    ORANGE,
    RED,
    WHITE,
    WOOD,
    Drawing,
    blush,
    dark,
    gleam,
    lit,
    polar,
    rivet,
    wire,
)
from assets.source.story.faces import OPEN_MOUTHED, THROAT, eyes
from assets.source.story.friends import blob, parts
from assets.source.svg import INK, circle, ellipse, line, path, place


def beak(mood: str, long: float, deep: float, colour: str) -> str:
    """Placed by the corner of the mouth, which turns up or down with the mood."""
    gape = 26 if mood in OPEN_MOUTHED else 0
    upper = lit(
        f"M0 0Q0 {-deep} {deep * 0.7} {-deep}Q{long * 0.7} {-deep} {long} 2Z", colour, -deep, 12, 3
    )
    lower = lit(
        f"M0 0H{long * 0.85}Q{long * 0.4} {deep} 3 {deep * 0.6}Z", dark(colour, 0.1), -9, deep, 3
    )
    throat = path(f"M0 0L{long * 0.6} -5L{long * 0.55} {long * 0.3}Z", THROAT) if gape else ""
    return throat + place(lower, turn=gape) + place(upper, turn=-gape / 3)


def feather(long: float, wide: float, colour: str, edge: float = 3) -> str:
    """Hanging from the origin."""
    waist, tip = long * 0.4, wide * 1.3
    shape = f"M0 0C{-wide} {waist} {-tip} {long} 0 {long}C{tip} {long} {wide} {waist} 0 0Z"
    return lit(shape, colour, -long * 0.3, long * 1.3, edge)


def open_wing(long: float, tips: str, coverts: str) -> str:
    fan = ((-27, 0.78), (27, 0.78), (-13, 0.94), (13, 0.94), (0, 1.0))
    quills = (place(feather(long * share, long * 0.13, tips), turn=turn) for turn, share in fan)
    return "".join(quills) + blob(0, long * 0.2, long * 0.21, long * 0.3, coverts, 3)


def folded_wing(size: float, colour: str, patch: str) -> str:
    shape = "M14 -6C16 22 -14 40 -58 30Q-48 26 -46 21Q-54 19 -58 13C-34 6 -12 -32 14 -6Z"
    return place(
        lit(shape, colour, -16, 40, 3.2 / size),
        path("M9 -4C9 12 -8 16 -26 9C-14 0 -4 -16 9 -4Z", patch),
        line("M-44 21Q-24 26 -8 21", dark(colour, 0.5), 2.2),
        scale=size,
    )


def leg(colour: str) -> str:
    return wire("M0 -36V-5M-9 -4H17M0 -6L12 -10", colour, 4, 2.6)


def magpie() -> Iterator[Drawing]:
    coat, blue, green = "#3b4175", "#3f93e8", "#2fc0b0"

    def head(mood: str) -> str:
        crest = (
            place(feather(n, 8, coat), x=-8, y=-62, turn=t)
            for n, t in ((30, 110), (38, 140), (32, 172))
        )
        return "".join(
            [
                *crest,
                blob(0, -32, 42, 39, coat),
                line("M-32 -46Q-24 -62 -6 -65", "#7fc4ff", 4, opacity=0.8),
                blush(-17, -15, 8),
                place(eyes(mood, 14, 11, "#8f7fe0", "#dfe6ff"), x=11, y=-39),
                place(beak(mood, 46, 12, "#ffb43d"), x=20, y=-15),
            ]
        )

    body = lit(
        "M-56 -24C-36 -48 -22 -84 14 -84C60 -84 62 2 2 2C-26 2 -44 -8 -56 -24Z", coat, -84, 10
    ) + lit("M-26 -10C-16 -44 22 -56 46 -42C42 -16 28 -1 2 -1Q-14 -1 -26 -10Z", WHITE, -54, 24, 0)
    quills = ((96, 74, blue), (104, 104, blue), (128, 89, green))
    tail = "".join(
        place(feather(n, 14, colour), x=10, turn=turn + 12) for n, turn, colour in quills
    )
    return parts(
        "magpie",
        head,
        body=body,
        arm=open_wing(116, WHITE, blue),
        wing=folded_wing(1.1, blue, WHITE),
        foot=leg("#ffb43d"),
        tail=tail,
    )


def chick() -> Iterator[Drawing]:
    down = "#8b90cc"

    def fluff(y: float, r: float) -> str:
        points = [polar(r, n * 30) for n in range(13)]
        arcs = "".join(f"A{r * 0.4} {r * 0.4} 0 0 1 {x:.1f} {dy + y:.1f}" for x, dy in points[1:])
        return lit(f"M0 {y - r}{arcs}Z", down, y - r, y + r * 1.3, 3.4)

    def head(mood: str) -> str:
        tuft = (place(feather(20, 6, down, 2.6), y=-58, turn=turn) for turn in (145, 215, 180))
        return "".join(
            [
                *tuft,
                fluff(-28, 35),
                blush(-19, -14, 7),
                place(eyes(mood, 14, 10.5, down), x=6, y=-31),
                place(beak(mood, 22, 8, GOLD), x=6, y=-12),
            ]
        )

    return parts(
        "chick",
        head,
        body=fluff(-27, 30) + ellipse(6, -21, 18, 17, WHITE),
        arm=open_wing(46, WHITE, "#62a8f0"),
        wing=folded_wing(0.5, "#62a8f0", WHITE),
        foot=place(leg(GOLD), scale=0.7),
    )


def duck() -> Iterator[Drawing]:
    rubber = "#ffd83d"

    def head(mood: str) -> str:
        gape = 20 if mood in OPEN_MOUTHED else 0
        return "".join(
            [
                place(feather(22, 7, rubber), y=-68, turn=160),
                blob(0, -34, 43, 41, rubber),
                gleam("M-30 -50Q-22 -65 -8 -67", 5),
                blush(-18, -18, 8),
                place(eyes(mood, 15, 9.5, rubber), x=10, y=-42),
                place(blob(18, 3, 21, 7, dark(ORANGE, 0.15), 3), x=12, y=-16, turn=gape),
                lit(
                    "M8 -18Q20 -36 38 -25Q52 -22 60 -27Q60 -10 34 -12Q14 -11 8 -18Z",
                    ORANGE,
                    -32,
                    -4,
                    3,
                ),
            ]
        )

    hull = "M-76 -78C-56 -60 -30 -62 -6 -70C70 -96 82 0 16 0H-20C-66 0 -80 -40 -76 -78Z"
    return parts(
        "duck",
        head,
        body=lit(hull, rubber, -80, 4) + gleam("M44 -50Q50 -36 44 -24", 4.5),
        arm=open_wing(66, rubber, rubber),
        wing=folded_wing(0.85, "#ffc22e", "#ffe680"),
    )


def cuckoo() -> Iterator[Drawing]:
    paint = "#55b8d8"

    def head(mood: str) -> str:
        crest = (place(feather(30, 9, RED), y=-56, turn=turn) for turn in (130, 200, 165))
        return "".join(
            [
                *crest,
                blob(0, -29, 37, 35, paint),
                gleam("M-26 -42Q-19 -55 -6 -57", 4),
                blush(-16, -14, 7),
                place(eyes(mood, 13, 9, paint), x=9, y=-35),
                place(beak(mood, 32, 10, GOLD), x=17, y=-14),
            ]
        )

    body = (
        lit("M-44 -22C-28 -40 -20 -68 8 -68C50 -68 52 2 2 2C-20 2 -34 -8 -44 -22Z", paint, -68, 8)
        + ellipse(17, -27, 19, 22, CREAM)
        + line("M8 -36q5 5 10 0q5 5 10 0M6 -24q5 5 10 0q5 5 10 0", RED, 2.4)
    )
    tail = (place(feather(58, 11, c), x=8, turn=t) for t, c in ((86, RED), (126, RED), (106, GOLD)))
    peg = circle(0, 0, 5.5, GOLD, stroke=INK, stroke_width=2.2) + rivet(0, 0, GOLD)
    return parts(
        "cuckoo",
        head,
        body=body,
        arm=open_wing(74, CREAM, WOOD) + peg,
        wing=folded_wing(0.8, WOOD, CREAM) + peg,
        foot=leg(WOOD),
        tail="".join(tail),
    )


def drawings() -> Iterator[Drawing]:
    for bird in (magpie, chick, duck, cuckoo):
        yield from bird()
