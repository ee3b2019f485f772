"""Each robot's own dance. All keep the same beat, so that they can dance side by side."""

import math

from game.view.easing import smooth
from game.view.robots.pose import HIP_HEIGHT, Limb, Pose, swing

BEAT = 26
"""In ticks. A dance repeats after four."""


def _clockwork(tick: float) -> Pose:
    """Snaps from one stiff angle to the next, and holds it."""
    figures = (
        (Limb(-34, -26), Limb(34, 22), -9),
        (Limb(-40, -2), Limb(42, -2), 0),
        (Limb(-34, 22), Limb(36, -28), 9),
        (Limb(-34, -32), Limb(36, -32), 0),
    )

    def figure(number: int) -> Pose:
        near, far, lean = figures[number % 4]
        hips = Limb(-lean, -HIP_HEIGHT + (7 if number % 4 == 1 else 0), lean)
        feet = Limb(-19, min(-lean, 0), max(lean, 0) * 2), Limb(19, min(lean, 0), min(lean, 0) * 2)
        return Pose("happy", hips, *feet, near, far, nod=-1.4 * lean, antenna=2 * lean)

    number, within = divmod(tick, BEAT)
    return figure(int(number) - 1).toward(figure(int(number)), smooth(within / 7))


def _pirouette(tick: float) -> Pose:
    """On one toe, turning its back and coming round again."""
    sway, rise = swing(tick, 4 * BEAT), abs(swing(tick, 2 * BEAT))
    return Pose(
        "happy",
        Limb(0, -HIP_HEIGHT - 2 - 12 * rise, 9 * sway),
        Limb(-22 - 14 * rise, -12 - 26 * rise, 40 + 40 * rise),
        Limb(4, -12 * rise, 30 * rise),
        Limb(-36, -4 - 26 * rise),
        Limb(38, -4 - 26 * rise),
        nod=10 * sway,
        antenna=-14 * sway,
        behind=2.15 < tick / BEAT % 4 < 2.85,
    )


def _star_jumps(tick: float) -> Pose:
    bounce = math.sin(math.pi * tick / BEAT)
    air, dip = max(bounce, 0), max(-bounce, 0)
    return Pose(
        "happy" if air else "glee",
        Limb(0, -HIP_HEIGHT - 46 * air + 15 * dip),
        Limb(-12 - 26 * air, -58 * air, 50 * air),
        Limb(12 + 26 * air, -58 * air, -50 * air),
        Limb(-24 - 16 * air, 18 - 46 * air),
        Limb(26 + 16 * air, 18 - 46 * air),
        nod=8 * dip - 6 * air,
        stretch=1 + 0.08 * bounce,
        antenna=18 * math.cos(math.pi * tick / BEAT),
    )


def _wiggle(tick: float) -> Pose:
    """Its hips go one way and its arms the other, down to the floor and up again."""
    hips, low = swing(tick, BEAT), (1 - math.cos(math.pi * tick / BEAT / 2)) / 2
    return Pose(
        "happy",
        Limb(13 * hips, -HIP_HEIGHT + 15 * low, -13 * hips),
        Limb(-18, 0, 12 * max(hips, 0)),
        Limb(18, 0, 12 * min(hips, 0)),
        Limb(-22 - 20 * hips, 12 - 10 * hips),
        Limb(24 - 20 * hips, 12 + 10 * hips),
        nod=7 * hips,
        antenna=20 * swing(tick - 6, BEAT),
    )


_DANCES = (_clockwork, _pirouette, _star_jumps, _wiggle)


def dance(seat: int, tick: float) -> Pose:
    return _DANCES[seat](tick)
