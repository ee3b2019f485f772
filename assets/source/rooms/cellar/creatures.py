"""What lives down in the cellar, each drawn round the middle of its box."""

from assets.source.rooms.creatures import points, scowl, smile, swing
from assets.source.rooms.model import Creature
from assets.source.rooms.pen import both
from assets.source.sprites.paint import (
    CREAM,
    FINE,
    GOLD,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SKY,
    WHITE,
    dark,
    gleam,
    light,
    lit,
    oval,
    wire,
)
from assets.source.svg import circle, ellipse, line, outline, place

FUR = "#c89470"


def _boots(phase: float, apart: float, floor: float, colour: str) -> str:
    """A pair that marches on the spot."""
    return "".join(
        ellipse(side * apart, floor - 6 + min(0, 5 * side * swing(phase)), 9, 4.6, colour, **FINE)
        for side in (-1, 1)
    )


def mole(phase: float) -> str:
    """It wears a miner's lamp."""
    paw = lit(oval(0, 0, 8, 9), PINK, -9, 10, 3) + line("M-2.5 3v5M2.5 3v5", dark(PINK, 0.5), 1.6)
    return "".join([
        _boots(phase, 15, 36, PINK),
        lit("M-36 14C-38 -40 38 -40 36 14Q34 28 0 28T-36 14Z", FUR, -28, 30),
        ellipse(0, 14, 17, 11, CREAM),
        smile(2, 12),
        ellipse(0, 9, 5, 3.6, PINK, **outline(2)),
        *(place(paw, x=36 * side, y=12 + 4 * side * swing(phase), turn=-30 * side)
          for side in (-1, 1)),
        place(
            lit("M-31 -8C-28 -40 28 -40 31 -8Q0 -15 -31 -8Z", GOLD, -32, -4, 3),
            circle(0, -21, 7, WHITE, **outline(2.5)),
            y=swing(2 * phase),
        ),
    ])  # fmt: skip


def bat(phase: float) -> str:
    wing = lit("M0 -8Q12 -24 27 -12Q29 0 25 10Q20 2 15 11Q9 3 0 12Z", PINK, -18, 14, 3)
    wing += line("M14 -14L15 8", dark(PINK, 0.4), 2)
    ear = lit(oval(16, -27, 8, 11), PLUM, -38, -14, 3.5) + ellipse(17, -29, 3.5, 5, PINK)
    body = place(
        both(ear, wire("M8 24v9", GOLD, 3, 2.5)),
        lit(oval(0, 0, 27, 28), light(PLUM, 0.15), -28, 30, 4.6),
        ellipse(0, 20, 13, 5.5, light(PINK, 0.5)),
        gleam("M-14 -19Q-9 -23 -3 -23"),
        smile(-5, 9),
        y=1,
        scale=0.86,
    )
    return both(place(wing, x=12, y=3, turn=30 * swing(phase))) + body


def toadstool(phase: float) -> str:
    spots = ((-20, -15, 5.5), (0, -26, 6), (19, -17, 6.5), (-2, -12, 3))
    cap = lit("M-35 -5C-36 -46 36 -46 35 -5Q0 2 -35 -5Z", SKY, -36, 2)
    return "".join([
        both(ellipse(14, 34, 10, 4.4, ORANGE, **FINE)),
        lit("M-23 -10H23Q36 32 0 32T-23 -10Z", CREAM, -10, 40),
        smile(9, 9),
        place(cap, *(circle(x, y, r, CREAM) for x, y, r in spots), turn=5 * swing(phase)),
    ])  # fmt: skip


def ember(phase: float) -> str:
    """The spiky one: a hot coal, stuck with nails."""
    heat = light(ORANGE, 0.3 + 0.3 * swing(phase))
    return "".join([
        _boots(phase, 13, 40, dark(GOLD, 0.25)),
        points(6, range(-105, 106, 35), 24, 4 * swing(phase)),
        lit("M-30 -3L-22 -20L0 -27L22 -20L30 0L25 21L9 30H-11L-26 20Z", RED, -26, 32),
        line("M-8 -21l6 6l7 -4l6 4M-23 13l8 4l2 7M23 13l-8 4l-1 7", heat, 3),
        scowl(3),
    ])  # fmt: skip


CREATURES: tuple[Creature, ...] = (
    ("walker", mole),
    ("flyer", bat),
    ("hopper", toadstool),
    ("spiky", ember),
)
