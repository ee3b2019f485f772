"""The poses of the cast, each a function of the tick. Any creature can take any of them."""

from collections.abc import Callable
from typing import NamedTuple, Self

from game.view.easing import lerp
from game.view.robots.pose import swing


class Stance(NamedTuple):
    """A creature facing right, in units and degrees."""

    face: str = "calm"
    """calm blink happy gasp worried cry sly love asleep fretting"""
    lift: float = 0
    """How far it is off the ground."""
    sink: float = 0
    """How far its hips are lowered toward its feet."""
    lean: float = 0
    stretch: float = 1
    nod: float = 0
    near_arm: float = 12
    """How far it is raised outward. A bird's wing is folded while it is low."""
    far_arm: float = 12
    step: float = 0
    """How far the near foot is ahead of its place, and the far one behind."""
    tread: float = 0
    """How far the near foot is raised or, if negative, the far one."""
    tail: float = 0

    def toward(self, other: Self, amount: float) -> "Stance":
        """That fraction of the way to `other`, wearing its face."""
        numbers = (lerp(a, b, amount) for a, b in zip(self[1:], other[1:], strict=True))
        return Stance(other.face, *numbers)


def stand(tick: float) -> Stance:
    breath = swing(tick, 120)
    return Stance(stretch=1 + 0.02 * breath, nod=2 * swing(tick, 240), tail=5 * swing(tick, 90))


def walk(tick: float) -> Stance:
    step, tread = swing(tick, 22), swing(tick + 5.5, 22)
    return Stance(
        lift=5 * abs(tread),
        lean=5 + 3 * step,
        nod=-3 * step,
        near_arm=10 + 14 * step,
        far_arm=10 + 14 * step,
        step=15 * step,
        tread=10 * tread,
        tail=10 * tread,
    )


def fly(tick: float) -> Stance:
    beat = swing(tick, 18)
    return Stance(
        lift=-7 * beat,
        lean=24,
        nod=-20,
        near_arm=52 + 60 * beat,
        far_arm=-(96 + 54 * beat),
        tread=6,
        tail=-22 - 8 * swing(tick - 4, 18),
    )


def cheer(tick: float) -> Stance:
    bounce, wag = swing(tick, 36), 14 * swing(tick, 18)
    return Stance(
        "happy",
        lift=30 * max(bounce, 0),
        sink=7 * max(-bounce, 0),
        stretch=1 + 0.07 * bounce,
        nod=8 * swing(tick, 72),
        near_arm=122 + wag,
        far_arm=122 + wag,
        tail=16 * bounce,
    )


def dance(tick: float) -> Stance:
    sway = swing(tick, 56)
    return Stance(
        "happy",
        lift=9 * abs(sway),
        lean=11 * sway,
        nod=8 * swing(tick - 7, 56),
        near_arm=85 + 45 * sway,
        far_arm=85 - 45 * sway,
        tread=13 * sway,
        tail=-14 * sway,
    )


def wave(tick: float) -> Stance:
    wag = swing(tick, 28)
    return stand(tick)._replace(face="happy", lean=-4, nod=-5 + 2 * wag, far_arm=108 + 22 * wag)


def point(tick: float) -> Stance:
    jab = swing(tick, 30)
    return Stance(lean=6 + 3 * jab, nod=-8, far_arm=104 + 6 * jab, tail=8 * jab)


def reach(tick: float) -> Stance:
    """Both arms forward: to take, to give or to hug."""
    return stand(tick)._replace(face="happy", lean=9, nod=5, near_arm=-78, far_arm=92)


def gaze(tick: float) -> Stance:
    return stand(tick)._replace(lean=-5, nod=-15)


def peer(tick: float) -> Stance:
    """Bending to look, or to take something in its beak."""
    return Stance(sink=5, lean=24, nod=4, tail=8 * swing(tick, 26))


def startle(tick: float) -> Stance:
    jolt = max(1 - tick / 22, 0)
    return Stance("gasp", 90 * jolt * (1 - jolt), 0, -9, 1 + 0.12 * jolt, -6, 100, 100, tail=24)


def laugh(tick: float) -> Stance:
    shake = swing(tick, 12)
    return Stance("happy", 0, 3 * shake, -10, 1 + 0.04 * shake, -12 + 4 * shake, tail=12 * shake)


def strut(tick: float) -> Stance:
    """Pleased with itself."""
    sway = swing(tick, 32)
    return Stance("sly", 0, 3 * abs(sway), -5, 1.04, 6 * sway, tread=7 * sway, tail=16 * sway)


def cry(tick: float) -> Stance:
    sob = abs(swing(tick, 44))
    return Stance("cry", 0, 8, 2, 0.94 + 0.06 * sob, 5 - 12 * sob, 18, 18, tail=-20)


def droop(tick: float) -> Stance:
    return Stance("worried", 0, 6, 9, 0.96 + 0.015 * swing(tick, 130), 13, 2, 2, tail=-24)


def shiver(tick: float) -> Stance:
    shake = swing(tick, 9)
    return Stance("worried", 0, 6, 2 * shake, 0.93, 3 - 2 * shake, -20, -20, tail=-20)


def flail(tick: float) -> Stance:
    kick = swing(tick, 20)
    return Stance(
        "cry", 0, 0, 6 * swing(tick, 60), 1, 0, -60 + 35 * kick, 85 + 35 * kick, 12 * kick, 9 * kick
    )


def sleep(tick: float) -> Stance:
    breath = swing(tick, 170)
    return Stance("asleep", 0, 6, 3, 0.97 + 0.025 * breath, 12 + 2 * breath, 4, 4, tail=-14)


def stretch(tick: float) -> Stance:
    """Waking up."""
    return Stance("happy", 0, 0, 4 * swing(tick, 90), 1.07, -6, 138, 138)


STANCES: dict[str, Callable[[float], Stance]] = {
    pose.__name__: pose
    for pose in (
        *(stand, walk, fly, cheer, dance, wave, point, reach, gaze, peer),
        *(startle, laugh, strut, cry, droop, shiver, flail, sleep, stretch),
    )
}
