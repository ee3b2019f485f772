"""Pictures wider than an icon, which furnish a menu."""

from assets.source.svg import circle, document, ellipse, line, outline, path, place, polygon, rect
from assets.source.ui.brush import WHITE, box, burst, disc, inked, shine, slab, tube, twinkle, wash
from game.view.palette import CORAL, CREAM, GOLD, LEAF, LILAC, NIGHT, PANEL, SKY, TEAL

CARDBOARD = "#e0a868"


def curtains() -> str:
    """A toy theatre before the show."""
    fold = "M{0} 0h12q3 90 6 180h-20q4 -90 2 -180Z"
    folds = (path(fold.format(x), "#5c2458", opacity=0.5) for x in range(14, 320, 32))
    swags = (
        path(f"M{x} 0v16q32 34 64 0V0Z", "#b04868") + line(f"M{x} 16q32 34 64 0", "#d8a458", 4)
        for x in range(0, 320, 64)
    )
    return document(
        320,
        180,
        wash(box(0, 0, 320, 180), 0, 180, "#68285c", "#983c68", "#80326a"),
        *folds,
        line("M160 0V180", "#401c4c", 4),
        rect(0, 166, 320, 5, "#d8a458"),
        *swags,
    )


def cloud() -> str:
    """What a pack's level rests on."""
    puffs = ((48, 78, 40), (92, 90, 44), (156, 96, 42), (222, 94, 44), (280, 88, 42), (316, 72, 38))
    under = (circle(x, y, r, "#9c90dc") for x, y, r in puffs)
    over = (circle(x - 2, y - 9, r - 5, "#dcd6fa") for x, y, r in puffs)
    return document(364, 142, *under, *over, twinkle(16, 24, 12, CREAM), twinkle(350, 18, 9, GOLD))


def block(x: float, y: float, colour: str, turn: float = 0) -> str:
    face = slab(-24, -24, 48, 48, colour, 8) + polygon(burst(0, 1, 15, 7), CREAM)
    return place(face, x=x, y=y, turn=turn)


def pennant(x: float, y: float, turn: float = 0) -> str:
    cloth = inked("M3 -84L52 -66L3 -46Z", CORAL, 4)
    return place(tube("M0 0V-86", CREAM, 4, 4), cloth, x=x, y=y, turn=turn)


def parcel() -> str:
    """An open box, with the makings of a level spilling from it."""
    return document(
        280,
        220,
        ellipse(140, 208, 104, 10, NIGHT, opacity=0.5),
        inked("M62 122L82 98H198L218 122Z", "#8c5c48"),
        pennant(168, 118, 12),
        block(108, 98, SKY, -16),
        disc(160, 108, 22, LEAF),
        place(polygon(burst(0, 0, 28, 14), GOLD, **outline(4.5)), x=128, y=36, turn=-12),
        slab(62, 120, 156, 86, CARDBOARD, 6),
        rect(127, 123, 26, 80, CORAL),
        inked("M62 120L14 98L28 136L62 150Z", "#f4c888"),
        inked("M218 120L266 98L252 136L218 150Z", "#f4c888"),
        rect(168, 168, 38, 26, CREAM, 4),
        line("M175 177h24M175 186h14", PANEL, 3),
        twinkle(56, 58, 14, CREAM),
        twinkle(246, 36, 11, GOLD),
    )


def blueprint() -> str:
    """A level on squared paper, with the pencil that drew it."""
    grid = "".join(f"M{x} 30V186" for x in range(46, 240, 26))
    grid += "".join(f"M24 {y}H246" for y in range(52, 186, 26))
    pencil = slab(-10, -110, 20, 92, GOLD, 4) + slab(-10, -122, 20, 20, CORAL, 6)
    return document(
        280,
        220,
        slab(20, 26, 230, 164, "#3f7fc8", 12),
        line(grid, WHITE, 1.5, opacity=0.25),
        slab(34, 150, 78, 28, CARDBOARD),
        slab(160, 126, 76, 52, CARDBOARD),
        *(circle(x, 76 + (x - 132) ** 2 / 66, 3.5, CREAM) for x in range(72, 180, 15)),
        inked("M122 44H142L149 53L132 70L115 53Z", TEAL, 3.5),
        place(pennant(0, 0), x=196, y=124, scale=0.7),
        place(pencil, inked("M-10 -18L0 4L10 -18Z", CREAM), x=158, y=208, turn=72),
    )


def level_folder() -> str:
    """A folder of finished levels."""
    sheet = slab(-44, -34, 88, 68, CREAM, 8) + rect(-35, -25, 70, 50, PANEL, 4)
    return document(
        280,
        220,
        ellipse(140, 208, 110, 10, NIGHT, opacity=0.5),
        inked("M40 200V62q0 -10 10 -10h56l16 18H230q10 0 10 10V200Z", "#d89c38"),
        place(sheet, polygon(burst(0, 0, 19, 9), GOLD), x=98, y=82, turn=-12),
        place(sheet, place(pennant(0, 0), x=-10, y=22, scale=0.5), x=182, y=70, turn=9),
        inked("M40 204L28 122q-1 -10 10 -10H242q11 0 10 10L240 204Z", GOLD),
        shine("M48 126h60"),
        block(140, 162, LILAC),
    )


def documents() -> dict[str, str]:
    return {
        "curtains": curtains(),
        "cloud": cloud(),
        "parcel": parcel(),
        "blueprint": blueprint(),
        "level-folder": level_folder(),
    }
