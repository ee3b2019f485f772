"""The big things between the play and the bathroom's wall, at two distances."""

from assets.source.rooms.bathroom.things import (
    AQUA,
    ENAMEL,
    JADE,
    bottle,
    bubble,
    duckling,
    fish,
    foam,
    sailing_boat,
    scallop,
    toothbrush,
    towel,
)
from assets.source.rooms.fittings import mouse
from assets.source.rooms.lights import pendant
from assets.source.rooms.model import Catalogue, Drawing
from assets.source.rooms.patterns import face, ring
from assets.source.rooms.pen import (
    BLUE,
    BRASS,
    GREEN,
    OAK,
    ORANGE,
    RED,
    VIOLET,
    WOOD,
    YELLOW,
    bar,
    both,
    each,
    marks,
    paler,
)
from assets.source.rooms.plumbing import handwheel, pipe, tap
from assets.source.svg import circle, ellipse, line, path, place, rect


def bath() -> Drawing:
    """900 by 560."""
    foot = path("M230 450h84q-10 50 26 84q6 26 -30 26h-30q-4 -60 -50 -110Z", BRASS)
    return [
        *tap(356, 236, 1.2, BRASS, RED),
        *foam(-120, 262, 520, 210, 5),
        *sailing_boat(150, 244, 1),
        *duckling(-130, 84, 0.95),
        both(foot),
        path("M-410 240H410Q400 490 230 490H-230Q-400 490 -410 240Z", AQUA),
        marks(line("M-420 320" + "q35 -30 70 0t70 0" * 6, ENAMEL, 12)),
        *scallop(0, 446, 80, ENAMEL),
        bar(220, 880, 44, ENAMEL, 22),
        *towel(-270, 214, 130, 190, YELLOW),
        bubble(60, 50, 26),
        bubble(-330, 90, 20),
        bubble(-280, 36, 13),
    ]


def basin() -> Drawing:
    """440 by 600."""
    return [
        *tap(110, 170, 0.9, BRASS, BLUE),
        *toothbrush(-140, 160, 0.8, -10, GREEN),
        rect(-170, 100, 62, 70, YELLOW, 10),
        path("M-66 290H66Q36 450 90 600H-90Q-36 450 -66 290Z", AQUA),
        marks(line("M0 350V570M-28 350q10 110 -14 220M28 350q-10 110 14 220", ENAMEL, 6)),
        path("M-196 190H196Q180 330 0 330T-196 190Z", AQUA),
        face(0, 256, 1.2, awake=False),
        bar(164, 430, 38, ENAMEL, 19),
    ]


def lavatory() -> Drawing:
    """400 by 900."""
    return [
        *pipe("M-100 150V700", BRASS, 24, (-100, 300, 0), (-100, 520, 0)),
        line("M0 50H90", BRASS, 9) + each(range(60, 330, 14), lambda y: circle(90, y, 6, BRASS)),
        ellipse(90, 356, 15, 34, ENAMEL),
        rect(-186, 24, 210, 146, AQUA, 22),
        *scallop(-82, 134, 60, ENAMEL),
        rect(-196, 8, 230, 28, ENAMEL, 12),
        rect(-82, 440, 28, 230, WOOD, 14),
        path("M-140 680H180Q176 790 70 816L96 900H-130Q-90 790 -140 680Z", AQUA),
        rect(-146, 654, 340, 32, WOOD, 16),
    ]


def shower_curtain() -> Drawing:
    """520 by 860."""
    folds = [
        path(
            f"M{x} 50h74q{-n * 6} 380 {4 - n * 9} 780q-36 34 -74 0q{n * 3} -400 {n * 9 - 4} -780Z",
            ENAMEL if n % 2 else JADE,
        )
        for n, x in enumerate(range(-230, 170, 66))
    ]
    shoal = ((-130, 220), (50, 330), (-100, 470), (60, 610), (-140, 700))
    return [
        bar(16, 510, 14, BRASS, 7),
        *folds,
        each(range(-196, 200, 66), lambda x: ring(x, 36, 22, BRASS, 6)),
        *(part for x, y in shoal for part in fish(x, y, 0.9, ORANGE, -12)),
    ]


def towel_rail() -> Drawing:
    """420 by 480."""
    return [
        each((110, 220, 330), lambda y: bar(y, 360, 18, BRASS)),
        *pipe(
            "M-184 480V70Q-184 16 -130 16H130Q184 16 184 70V480",
            BRASS,
            24,
            (-184, 420, 0),
            (184, 420, 0),
        ),
        *towel(-70, 100, 160, 290, AQUA),
        *towel(90, 210, 120, 190, YELLOW),
        *mouse(84, 110, 1.1),
    ]


def bottles() -> Drawing:
    """520 by 600."""
    return [
        *bottle(-20, 600, 200, 590, JADE),
        *bottle(-166, 600, 170, 340, VIOLET),
        *bottle(160, 600, 180, 420, YELLOW),
    ]


def brushes() -> Drawing:
    """460 by 760."""
    return [
        *toothbrush(-30, 700, 3.7, -12, AQUA),
        *toothbrush(20, 700, 3.6, 9, YELLOW),
        path("M-150 420H150L120 760H-120Z", ENAMEL),
        *fish(0, 560, 1.8, BLUE),
    ]


MIDDLE = Catalogue("middle")
MIDDLE.add("bath", 900, 560, bath())
MIDDLE.add("basin", 440, 600, basin())
MIDDLE.add("lavatory", 400, 900, lavatory())
MIDDLE.add("shower-curtain", 520, 860, shower_curtain(), "hangs")
MIDDLE.add("towel-rail", 420, 480, towel_rail())
MIDDLE.add("bottles", 520, 600, bottles())
MIDDLE.add("lamp", 520, 640, pendant(JADE), "hangs", light="#ffd98c", light_at="260,240")
MIDDLE.add(
    "big-bubbles",
    260,
    300,
    [bubble(-30, 200, 90), bubble(70, 80, 50), bubble(-40, 36, 26)],
    "fixed",
    motion="rise drift",
    motion_size=500,
    motion_seconds=14,
    poke="pop",
)


@MIDDLE.piece(380, 480)
def laundry_basket() -> Drawing:
    weave = (
        ellipse(x + row % 2 * 22, 184 + row * 13, 23, 9, paler(WOOD) if row % 2 else WOOD)
        for row in range(24)
        for x in range(-176, 177, 44)
    )
    return [
        path("M-160 160H160L130 480H-130Z", OAK),
        marks(*weave),
        ellipse(-50, 140, 90, 50, AQUA),
        ellipse(60, 140, 80, 40, VIOLET),
        bar(146, 344, 30, WOOD, 15),
        line("M90 140V270l-40 26", ENAMEL, 44),
        marks(each((180, 212, 244), lambda y: rect(68, y, 44, 14, RED))),
        place(bar(-14, 340, 28, WOOD, 14), ring(0, -26, 22, WOOD, 9), y=86, turn=-9),
    ]


FAR = Catalogue("far")
FAR.add("far-suds", 900, 420, foam(0, 440, 900, 420, 8))
FAR.add("far-bottles", 520, 600, bottles())
FAR.add("far-brushes", 460, 760, brushes())
FAR.add("far-duck", 520, 420, duckling(-10, 420, 5.2))
FAR.add("far-tap", 500, 620, tap(82, 620, 3.6, ENAMEL, RED))
FAR.add(
    "far-pipes",
    520,
    860,
    [
        *pipe(
            "M-190 860V300Q-190 220 -110 220H110Q190 220 190 300V860",
            ENAMEL,
            50,
            (-190, 520, 0),
            (190, 420, 0),
        ),
        *pipe("M-20 860V110", ENAMEL, 36, (-20, 600, 0)),
        *handwheel(-20, 100, 90, ENAMEL),
    ],
)
