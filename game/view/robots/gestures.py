"""What a robot does with its body to say something: to a partner, or in the story."""

import math
from collections.abc import Callable

from game.view.robots.pose import HIP_HEIGHT, Limb, Pose, stand, swing


def startle(tick: float) -> Pose:
    jolt = max(1 - tick / 22, 0)
    air = 90 * jolt * (1 - jolt)
    return Pose(
        "gasp",
        Limb(-4, -HIP_HEIGHT - air, -9),
        Limb(-17, -air),
        Limb(15, -air),
        Limb(-32, -10),
        Limb(33, -14),
        nod=-10,
        stretch=1 + 0.1 * jolt,
        antenna=-14,
    )


def droop(tick: float) -> Pose:
    hips = Limb(0, -40 + swing(tick, 130), 6)
    return Pose("worried", hips, near_hand=Limb(-2, 32), far_hand=Limb(7, 31), nod=10, antenna=30)


def ponder(tick: float) -> Pose:
    """Scratching its head."""
    hand = Limb(-27, -34 + 5 * swing(tick, 18))
    return stand(tick)._replace(face="up", near_hand=hand, nod=-8, antenna=14)


def vow(tick: float) -> Pose:
    """A fist in the air."""
    pump = swing(tick, 36)
    return Pose(
        "keen",
        Limb(0, -43 - 2 * pump, -4),
        Limb(-18, 0),
        Limb(18, 0),
        Limb(-16, 18),
        Limb(34, -30 - 9 * pump),
        nod=-6,
    )


def offer(tick: float) -> Pose:
    """Both hands held out."""
    return stand(tick)._replace(face="glee", near_hand=Limb(52, 14), far_hand=Limb(32, 0), nod=-2)


def wind(tick: float) -> Pose:
    """Turning a key in front of it."""
    x, y = 11 * math.cos(tick / 3.5), 11 * math.sin(tick / 3.5)
    hips = Limb(6, -42 + y / 6, 10)
    return Pose("keen", hips, near_hand=Limb(50 - x, 10 - y), far_hand=Limb(38 + x, 4 + y), nod=4)


def wound(tick: float) -> Pose:
    """Coming to life, with its key whirling."""
    return startle(tick)._replace(face="glee", key=tick / 9, antenna=14 * swing(tick, 16))


def sit(tick: float) -> Pose:
    return Pose(
        "happy",
        Limb(0, -14, -4),
        Limb(14, 12, -20),
        Limb(30, 4, -34),
        Limb(-30, -12 + 5 * swing(tick, 40)),
        Limb(34, -18 - 5 * swing(tick, 40)),
        nod=-6,
        antenna=-20,
    )


GESTURES: dict[str, Callable[[float], Pose]] = {
    pose.__name__: pose for pose in (startle, droop, ponder, vow, offer, wind, wound, sit)
}
