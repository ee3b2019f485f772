"""The bath toys that have climbed out, each drawn round the middle of its box."""

from assets.source.rooms.creatures import points, scowl, smile, swing
from assets.source.rooms.model import Creature
from assets.source.rooms.pen import both
from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    ORANGE,
    PLUM,
    RED,
    SKY,
    ball,
    dark,
    gleam,
    light,
    lit,
    oval,
    wire,
)
from assets.source.svg import circle, path, place


def crab(phase: float) -> str:
    legs = (
        wire(f"M{x * 0.7} 14L{x + side * 3} {22 + lift}L{x + side} {31 + lift}", ORANGE, 3.5, 2.5)
        for side in (-1, 1)
        for n, x in enumerate((side * 14, side * 23, side * 32))
        for lift in [min(0, 5 * swing(phase + n / 2 + side / 4))]
    )
    claw = lit("M-8 -7A10 11 0 1 0 8 -7Q5 -11 3 -7L0 0L-3 -7Q-5 -11 -8 -7Z", GOLD, -10, 12, 3)
    return "".join([
        *legs,
        lit("M-32 8C-33 -44 33 -44 32 8Q30 27 0 27T-32 8Z", ORANGE, -30, 28),
        path("M-19 18Q0 12 19 18Q0 30 -19 18Z", CREAM),
        *(circle(x, y, r, light(ORANGE, 0.6)) for x, y, r in ((6, -23, 3), (15, -19, 2))),
        gleam("M-22 -13Q-18 -22 -9 -24"),
        smile(-6),
        *(place(claw, x=35 * side, y=5 + 4 * side * swing(phase), turn=20 * side)
          for side in (-1, 1)),
    ])  # fmt: skip


def jellyfish(phase: float) -> str:
    pulse = 2.5 * swing(phase)
    arms = (
        wire(f"M{x} 12q{6 * swing(phase + x / 50):.2f} 9 0 18", light(SKY, 0.6), 4, 2.5)
        for x in (-22, -11, 0, 11, 22)
    )
    r = 34 + pulse
    frill = f"q{-r / 5} 10 {-r * 0.4} 0" * 5
    return "".join([
        *arms,
        lit(f"M{-r} 17C{-r - 5} {pulse - 48} {r + 5} {pulse - 48} {r} 17{frill}Z", SKY, -32, 30),
        gleam("M-24 -11Q-20 -21 -10 -24"),
        smile(-4 + pulse / 2),
    ])  # fmt: skip


def octopus(phase: float) -> str:
    curl = 3 * swing(phase)
    return "".join([
        both(wire(f"M16 16Q34 28 33 {14 + curl}", dark(PLUM, 0.15), 7)),
        both(wire(f"M14 20Q18 38 29 {31 - curl / 2}", PLUM, 7), wire("M6 20Q4 32 9 33", PLUM, 7)),
        lit(oval(0, -4, 30, 30), PLUM, -34, 30),
        *(circle(x, y, r, light(PLUM, 0.55)) for x, y, r in ((2, -25, 4), (14, -21, 3))),
        gleam("M-23 -10Q-22 -16 -19 -19"),
        smile(-4),
    ])  # fmt: skip


def urchin(phase: float) -> str:
    return "".join([
        *(ball(x, 33 + min(0, x / 3 * swing(phase)), 5.5, GOLD, 2.5) for x in (-13, 13)),
        points(6, range(-105, 106, 30), 25, 5 * swing(phase)),
        lit(oval(0, 3, 28, 28), RED, -26, 32),
        *(circle(x, y, 2.4, light(RED, 0.6)) for x, y in ((-10, -17), (0, -20), (10, -17))),
        scowl(3),
    ])  # fmt: skip


CREATURES: tuple[Creature, ...] = (
    ("walker", crab),
    ("flyer", jellyfish),
    ("hopper", octopus),
    ("spiky", urchin),
)
