"""The walk cycle. Distance drives it, so a foot on the ground stays exactly where it was put."""

import math
from dataclasses import dataclass

from game.view.easing import clamp, lerp, smooth
from game.view.robots.pose import STANCE, Limb

STROLL, SPRINT = 2.0, 7.0
"""The speeds, in units a tick, between which the walk blends into the run."""
REACH = 38
"""A foot left further than this from the body is picked up."""
SHUFFLE = 3.5
"""The speed at which the feet come together once the robot has stopped."""


@dataclass(slots=True)
class Foot:
    """One foot, measured from the middle of the body with x to the right."""

    home: float
    x: float
    height: float = 0
    tilt: float = 0
    """Degrees clockwise."""
    planted: bool = True
    swung: float = 0
    """How much of its way through the air it has come."""

    def limb(self) -> Limb:
        return Limb(self.x, -self.height, self.tilt)

    def lift(self) -> None:
        self.planted, self.swung = False, 0

    def plant(self) -> None:
        self.planted, self.height, self.tilt = True, 0, 0


class Gait:
    """Two feet, left and right as seen on the screen."""

    def __init__(self) -> None:
        self.feet = (Foot(-STANCE, -STANCE), Foot(STANCE, STANCE))
        self.phase = 0.0
        """The place in the cycle: the left foot lands at 0 and the right at a half."""
        self.pace = 0.0
        """0 at a stroll, 1 at a sprint."""
        self.walking = False
        self.trailing = 0.0
        """How far right of the body the steps are taken."""
        self._speed = 0.0

    def touch_down(self, left: float = -STANCE, right: float = STANCE) -> None:
        """Put both feet on the ground."""
        for foot, x in zip(self.feet, (left, right), strict=True):
            foot.x = x
            foot.plant()
        self.walking = False

    def slide(self) -> None:
        """Let both feet glide with the body, and spread for balance."""
        for foot, x in zip(self.feet, (-1.6 * STANCE, 1.6 * STANCE), strict=True):
            foot.x = lerp(foot.x, x, 0.3)
            foot.plant()
        self.walking = False

    def stand_off(self, offset: float) -> None:
        """Have the feet come to rest that far right of the body, huddled if they must reach."""
        stance = STANCE / 2 if offset else STANCE
        self.feet[0].home, self.feet[1].home = offset - stance, offset + stance

    def advance(self, distance: float, stride: float = 1) -> int:
        """Carry the body that far over the surface in one tick, and count the footfalls.

        A `stride` below 1 shortens the steps, as on a slope.
        """
        speed = abs(distance)
        stopping = speed == 0 or speed < min(self._speed, STROLL)
        self._speed = speed
        self.pace = lerp(self.pace, clamp((speed - STROLL) / (SPRINT - STROLL), 0, 1), 0.4)
        for foot in self.feet:
            if foot.planted:
                foot.x -= distance
        if stopping:
            self.walking = False
            self._gather()
            return 0
        return self._walk(speed, math.copysign(1, distance), stride)

    def _walk(self, speed: float, way: float, stride: float) -> int:
        sweep = lerp(38, 54, self.pace) * stride
        on_ground = lerp(0.54, 0.27, self.pace)  # A run is a walk with less time on the ground.
        if not self.walking:
            self._set_off(way, on_ground)
        progress = min(speed * on_ground / sweep, 0.45)
        footfalls = 0
        for number, foot in enumerate(self.feet):
            before = (self.phase + number / 2) % 1
            if foot.planted and (
                before >= on_ground or abs(foot.x - self.trailing) > REACH * stride
            ):
                foot.lift()
            if not foot.planted:
                landing = self.trailing + way * sweep / 2 + (number - 0.5) * STANCE * 2 / 3
                self._swing(foot, min(progress / (1 - before), 1), landing, way)
                footfalls += foot.planted
        self.phase = (self.phase + progress) % 1
        return footfalls

    def _set_off(self, way: float, on_ground: float) -> None:
        """Start the cycle with the weight on the leading foot."""
        leader = max(self.feet, key=lambda foot: (foot.planted, foot.x * way))
        self.phase = (on_ground / 4 + self.feet.index(leader) / 2) % 1
        self.walking = True

    def _swing(self, foot: Foot, share: float, landing: float, way: float) -> None:
        """Move a foot through that share of what is left of its swing."""
        left = 1 - smooth(foot.swung)
        foot.swung = lerp(foot.swung, 1, share)
        still_left = 1 - smooth(foot.swung)
        foot.x = lerp(landing, foot.x, still_left / left if left else 0)
        if share == 1:
            foot.plant()
            return
        toe_down = math.sin(2 * math.pi * foot.swung) * (1.0 if foot.swung < 0.5 else 0.45)
        foot.tilt = way * toe_down * lerp(22, 68, self.pace)
        clearance = 17 * abs(math.sin(math.radians(foot.tilt)))
        foot.height = max(math.sin(math.pi * foot.swung) * lerp(8, 17, self.pace), clearance)

    def _gather(self) -> None:
        """Step, one foot at a time, back into a stand."""
        if all(foot.planted for foot in self.feet):
            stray = max(self.feet, key=lambda foot: abs(foot.x - foot.home))
            if abs(stray.x - stray.home) > 6:
                stray.lift()
        for foot in self.feet:
            if not foot.planted:
                foot.x += clamp(foot.home - foot.x, -SHUFFLE, SHUFFLE)
                to_go = abs(foot.home - foot.x)
                foot.height = lerp(foot.height, min(to_go, 7), 0.6)
                foot.tilt *= 0.6
                if to_go < 1 and foot.height < 2:
                    foot.plant()
