"""The poses for ladders, water, crates, ice, the attachments and carrying."""

import math

from game.view.easing import lerp, smooth
from game.view.robots.pose import HIP_HEIGHT, Limb, Pose, swing

RUNG = 28
"""Rungs are this far apart, counted from the top of the level."""
RUNG_TOP = 8
CLIMB_CYCLE = 4 * RUNG
"""Each hand and each foot takes every fourth rung."""
GRIP = 34
"""How far the body climbs while a hand or a foot stays on its rung."""
STROKE = 190
"""The units swum in one turn of the arms."""


def climb(y: float) -> Pose:
    """From behind, with the feet at `y` in the level. Height alone drives it."""

    def limb(rungs: int, lowest: float, x: float) -> Limb:
        """It lets go at `lowest`, and swings a little outward on its way up."""
        along = (RUNG_TOP + rungs * RUNG - y - lowest + GRIP) % CLIMB_CYCLE
        if along <= GRIP:
            return Limb(x, lowest - GRIP + along)
        share = (along - GRIP) / (CLIMB_CYCLE - GRIP)
        out = math.copysign(6 * math.sin(math.pi * share), x)
        return Limb(x + out, lowest - GRIP * smooth(share))

    sway = math.cos(2 * math.pi * (y - RUNG_TOP - GRIP / 2) / CLIMB_CYCLE)
    return Pose(
        hips=Limb(2 * sway, -HIP_HEIGHT - 9, -3 * sway),
        near_foot=limb(0, 2, -13),
        far_foot=limb(2, 2, 13),
        near_hand=limb(2, 12, -17),
        far_hand=limb(0, 12, 17),
        nod=3 * sway,
        behind=True,
    )


def walk_in(tick: float) -> Pose:
    """From behind, going through a door."""
    step = swing(tick, 12)
    return Pose(
        hips=Limb(step, -HIP_HEIGHT, 2 * step),
        near_foot=Limb(-13, -8 * max(step, 0)),
        far_foot=Limb(13, -8 * max(-step, 0)),
        near_hand=Limb(-12, 24 + 4 * step),
        far_hand=Limb(12, 24 - 4 * step),
        behind=True,
    )


def tread(tick: float) -> Pose:
    """Treading water."""
    scull, kick = swing(tick, 56), swing(tick, 38)
    return Pose(
        "calm",
        Limb(0, -72 + 3 * swing(tick, 90), 4),
        Limb(-13 + 9 * kick, -30 + 5 * kick, 30),
        Limb(13 - 9 * kick, -30 - 5 * kick, 20),
        Limb(-25 - 7 * scull, 4 + 3 * scull),
        Limb(25 + 7 * scull, 4 + 3 * scull),
        nod=-4,
    )


def swim(distance: float, lean: float = 40) -> Pose:
    """A crawl, driven by the distance swum. A `lean` of 90 is level, and more is head down."""
    turn = 2 * math.pi * distance / STROKE
    angle = math.radians(lean)
    along, down = math.sin(angle), math.cos(angle)
    hips = Limb(-38 * along, -90 + 14 * down, lean)

    def foot(kick: float) -> Limb:
        x, y = hips.x - 42 * along + kick * down, hips.y + 42 * down + kick * along
        return Limb(x, y, lean + 25 - kick)

    def hand(at: float) -> Limb:
        return Limb(6 + 30 * math.cos(at), 24 + 16 * math.sin(at))

    kick = 14 * math.sin(2 * turn)
    nod = lerp(0, lean, 0.25 if lean < 70 else 0.25 + (lean - 70) / 130)
    hands = hand(turn), hand(turn + math.pi)
    return Pose("keen", hips, foot(kick), foot(-kick), *hands, nod=nod)


def shove(phase: float) -> Pose:
    """Behind a crate, above walking feet."""
    heave = math.cos(4 * math.pi * phase)
    return Pose(
        "keen",
        Limb(-30, -38 + 1.5 * heave, 24),
        near_hand=Limb(54, 24),
        far_hand=Limb(28, -6),
        nod=2 + heave,
        antenna=-10,
    )


def slither(tick: float) -> Pose:
    """Sliding on ice, with the arms out."""
    sway = swing(tick, 34)
    return Pose(
        "gasp",
        Limb(-5, -39, -7 + 4 * sway),
        near_hand=Limb(-33, 2 + 10 * sway),
        far_hand=Limb(33, 4 - 10 * sway),
        nod=5 - 4 * sway,
    )


def cling(tick: float) -> Pose:
    """Sliding down the wall ahead, by both magnets."""
    judder = swing(tick, 8)
    return Pose(
        "keen",
        Limb(-17, -44, -6),
        Limb(24, -10 + judder, -64),
        Limb(33, -28 - judder, -80),
        Limb(46, 20 + judder),
        Limb(19, -2 - judder),
        nod=-9,
        antenna=-12,
    )


def glide(tick: float) -> Pose:
    """Hanging from the propeller."""
    sway = swing(tick, 52)
    return Pose(
        "happy",
        Limb(-2 + 2 * sway, -46, 4 - 3 * sway),
        Limb(-14 + 6 * sway, -3, 38),
        Limb(7 + 7 * sway, -1, 28),
        Limb(-34, 6 + 3 * sway),
        Limb(34, 6 - 3 * sway),
        nod=2,
    )


def dash(tick: float) -> Pose:
    """Shot forward, fist first."""
    flutter = 2 * swing(tick, 6)
    return Pose(
        "keen",
        Limb(-26, -54, 46),
        Limb(-66, -40 + flutter, 96),
        Limb(-48, -20 - flutter, 76),
        Limb(-30, 12),
        Limb(46, 6),
        nod=14,
        antenna=-20,
    )


def ride(tick: float) -> Pose:
    """Sitting on a partner's head, and kicking its heels."""
    kick = swing(tick, 44)
    return Pose(
        "glee",
        Limb(-6, -28, -4),
        Limb(-27 + 3 * kick, 2, 20),
        Limb(33, -12 + 5 * kick, -30),
        Limb(-28, 2 + 4 * kick),
        Limb(32, -12 - 4 * kick),
        nod=-3 + 2 * kick,
    )


def arms_up(pose: Pose) -> Pose:
    """Any pose, with both hands held up for a rider."""
    return pose._replace(near_hand=Limb(-30, -56), far_hand=Limb(30, -56), nod=pose.nod / 3)
