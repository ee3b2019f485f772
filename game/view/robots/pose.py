"""What a robot looks like at one moment, and the poses it is asked for by name."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.view.easing import lerp

BLINK_EVERY = 200
HIP_HEIGHT = 44
STANCE = 12
"""How far each foot stands from the middle."""


class Limb(NamedTuple):
    """Where a hand or a foot is, and how many degrees it is turned clockwise."""

    x: float
    y: float
    turn: float = 0

    def toward(self, other: "Limb", amount: float) -> "Limb":
        (x, y, turn), (to_x, to_y, to_turn) = self, other
        return Limb(
            x + (to_x - x) * amount, y + (to_y - y) * amount, turn + (to_turn - turn) * amount
        )

    def mirrored(self) -> "Limb":
        return Limb(-self.x, self.y, -self.turn)


class Pose(NamedTuple):
    """A robot facing right, in units. The near limbs are those on our side of it."""

    face: str = "calm"
    """calm blink keen glee happy gasp worried hurt asleep up down aside"""
    hips: Limb = Limb(0, -HIP_HEIGHT)
    """From the middle of the feet. Its turn is the body's lean."""
    near_foot: Limb = Limb(-STANCE, 0)
    far_foot: Limb = Limb(STANCE, 0)
    near_hand: Limb = Limb(-8, 27)
    """From its shoulder."""
    far_hand: Limb = Limb(14, 25)
    nod: float = 0
    """The head's turn."""
    stretch: float = 1
    """Above 1 it is tall and thin, below 1 squashed."""
    antenna: float = 0
    """Degrees by which the antenna is bent forward."""
    key: float = 0
    """Half-turns made by the wind-up key."""
    behind: bool = False
    """Whether it has its back to us. The near limbs are then those on the left."""
    worn: str = ""
    """Its attachment: magnets, propeller (or whirling), winder (or spent), or none."""

    def toward(self, other: "Pose", amount: float) -> "Pose":
        """That fraction of the way to `other`, wearing its face."""
        if amount == 1:
            return other
        return Pose(
            other.face,
            self.hips.toward(other.hips, amount),
            self.near_foot.toward(other.near_foot, amount),
            self.far_foot.toward(other.far_foot, amount),
            self.near_hand.toward(other.near_hand, amount),
            self.far_hand.toward(other.far_hand, amount),
            lerp(self.nod, other.nod, amount),
            lerp(self.stretch, other.stretch, amount),
            lerp(self.antenna, other.antenna, amount),
            lerp(self.key, other.key, amount),
            other.behind,
            other.worn,
        )

    def turned_round(self) -> "Pose":
        """The pose that, once mirrored, leaves the feet and hips where they are."""
        return self._replace(
            hips=self.hips.mirrored(),
            near_foot=self.far_foot.mirrored(),
            far_foot=self.near_foot.mirrored(),
        )


def blinking(pose: Pose, tick: float) -> Pose:
    """The pose, with its eyes shut for a moment now and then."""
    if pose.face in ("calm", "keen") and tick % BLINK_EVERY > BLINK_EVERY - 7:
        return pose._replace(face="blink")
    return pose


def swing(tick: float, period: float) -> float:
    """To and fro between -1 and 1."""
    return math.sin(2 * math.pi * tick / period)


def stand(tick: float) -> Pose:
    breath = swing(tick, 110)
    return Pose(
        hips=Limb(0, -HIP_HEIGHT + 1.2 * breath),
        near_hand=Limb(-9, 27 + breath),
        far_hand=Limb(15, 24 + breath),
    )


def stride(phase: float, pace: float) -> Pose:
    """The body above walking feet. `pace` runs from 0, a stroll, to 1, a sprint."""
    arm = math.cos(2 * math.pi * phase)
    bob = math.cos(4 * math.pi * (phase - 0.14))
    reach, drop = lerp(13, 27, pace), lerp(26, 14, pace)
    return Pose(
        "keen" if pace > 0.8 else "calm",
        Limb(3 * pace, -HIP_HEIGHT + bob * lerp(1, 3.5, pace), lerp(3, 12, pace)),
        near_hand=Limb(-2 - reach * arm, drop + 5 * pace * (1 - abs(arm))),
        far_hand=Limb(6 + reach * arm, drop - 9 * pace * arm),
        nod=lerp(2, 6, pace),
    )


def skid(tick: float) -> Pose:
    """Already facing the new way, and still sliding the old."""
    return Pose("gasp", Limb(10, -36, 22), near_hand=Limb(-28, -8), far_hand=Limb(26, 8), nod=8)


def push(tick: float) -> Pose:
    """Leaning on a wall."""
    return Pose(
        "keen",
        Limb(-12, -41 + swing(tick, 24), 9),
        near_hand=Limb(42, 12),
        far_hand=Limb(16, -2),
        nod=-4,
    )


def crouch(tick: float) -> Pose:
    return Pose(
        "down",
        Limb(-3, -27, 10),
        near_hand=Limb(-17, 20),
        far_hand=Limb(17, 20),
        nod=12,
        stretch=0.92,
    )


def gaze(tick: float) -> Pose:
    """Looking up."""
    return stand(tick)._replace(face="up", nod=-14)


def teeter(tick: float, brink: float = -1) -> Pose:
    """Windmilling over a drop, with the ground `brink` ahead of it (behind, if negative)."""
    tip = -math.copysign(1, brink)
    sway, circle = swing(tick, 46), tick * 0.33
    return Pose(
        "worried",
        Limb(0.8 * brink + 2 * tip * sway, -HIP_HEIGHT + 1, tip * (11 + 7 * sway)),
        near_hand=Limb(-32 + 9 * math.cos(circle), -2 - 19 * math.sin(circle)),
        far_hand=Limb(34 - 9 * math.cos(circle), 6 + 19 * math.sin(circle)),
        nod=tip * (8 + 6 * sway),
    )


def sleep(tick: float) -> Pose:
    """Run down."""
    breath = swing(tick, 170)
    return Pose(
        "asleep",
        Limb(-2, -38 + 1.5 * breath, 6),
        near_hand=Limb(-2, 32),
        far_hand=Limb(7, 31),
        nod=16 + 2 * breath,
        antenna=32,
    )


def rise(tick: float) -> Pose:
    return Pose(
        "glee",
        Limb(0, -48, 2),
        Limb(-19, -3, 48),
        Limb(21, -22, -8),
        Limb(-24, 17),
        Limb(30, -26),
        nod=-8,
    )


def fall(tick: float) -> Pose:
    flap = swing(tick, 14)
    return Pose(
        "glee",
        Limb(0, -48, 2),
        Limb(-17, -9, 18),
        Limb(18, -2, -12),
        Limb(-31, -9 + 4 * flap),
        Limb(33, -12 - 4 * flap),
        nod=6,
    )


def plummet(tick: float) -> Pose:
    kick = swing(tick, 12)
    return Pose(
        "gasp",
        Limb(0, -48, -2),
        Limb(-15 + 8 * kick, -7 + 5 * kick, 14),
        Limb(15 - 8 * kick, -7 - 5 * kick, -10),
        Limb(-34, -22 + 7 * kick),
        Limb(35, -24 - 7 * kick),
        nod=8,
    )


def hang(tick: float) -> Pose:
    """Pulled along by the far hand."""
    return Pose(
        "glee",
        Limb(0, -48, 12),
        Limb(-32, -10, 62),
        Limb(-10, -4, 44),
        Limb(-26, 14),
        Limb(32, -30),
        nod=-6,
    )


def hurt(tick: float) -> Pose:
    shiver = swing(tick, 6)
    return Pose(
        "hurt",
        Limb(0, -46, -14),
        Limb(-20, -10, 24),
        Limb(30, -22, -44),
        Limb(-30, -8 + 3 * shiver),
        Limb(32, -6 - 3 * shiver),
        nod=-16 + 3 * shiver,
    )


def drift(tick: float) -> Pose:
    """Curled up in a bubble."""
    sway = swing(tick, 80)
    return Pose(
        "glee",
        Limb(-2, -40, -6 + 5 * sway),
        Limb(4, -14 + 2 * sway, -32),
        Limb(27, -20 - 2 * sway, -44),
        Limb(-22, 10 + 4 * sway),
        Limb(26, 4 - 4 * sway),
        nod=4 * sway,
    )


def cheer(tick: float) -> Pose:
    """Hopping with both arms up."""
    bounce = swing(tick, 34)
    air, dip, wag = 30 * max(bounce, 0), 9 * max(-bounce, 0), 5 * swing(tick, 17)
    return Pose(
        "happy",
        Limb(0, -HIP_HEIGHT - air + dip),
        Limb(-STANCE - air / 4, -air * 1.2, air),
        Limb(STANCE + air / 4, -air * 1.2, -air / 2),
        Limb(-36 + wag, -24 - air / 3),
        Limb(36 - wag, -24 - air / 3),
        nod=7 * swing(tick, 68),
        stretch=1 + 0.07 * bounce,
        antenna=-16 * swing(tick - 8, 68),
    )


def wave(tick: float) -> Pose:
    wag = swing(tick, 30)
    hand = Limb(35 + 6 * wag, -18 + 5 * wag)
    return stand(tick)._replace(face="happy", far_hand=hand, nod=-6, antenna=6 * wag)


POSES: dict[str, Callable[[float], Pose]] = {
    pose.__name__: pose
    for pose in (
        *(stand, skid, push, crouch, gaze, teeter, sleep, wave, cheer),
        *(rise, fall, plummet, hang, hurt, drift),
    )
}
"""Each pose as a function of the tick."""
