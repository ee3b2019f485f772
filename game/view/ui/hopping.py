"""Where the robots are on a menu, as they hop after its focus."""

from math import pi, sin

from pygame import Vector2

from game.view.easing import smooth

HOP_TICKS = 16
_WAVES_AFTER = 90


class Hop:
    def __init__(self, perch: Vector2) -> None:
        self.facing = 1
        self._from = self._perch = perch
        self._landing = 0

    def aim(self, perch: Vector2, now: int, calm: bool) -> None:
        """Say where they belong. With reduced motion they are there at once."""
        if perch != self._perch:
            self._from, self._perch = self.feet(now), perch
            self._landing = now + (0 if calm else HOP_TICKS)
            self.facing = 1 if perch.x >= self._from.x else -1

    def feet(self, now: float) -> Vector2:
        along = 1 - min(max(self._landing - now, 0) / HOP_TICKS, 1)
        return self._from.lerp(self._perch, smooth(along)) - (0, 56 * sin(pi * along))

    def pose(self, now: int) -> str:
        if now < self._landing:
            return "rise"
        return "wave" if now > self._landing + _WAVES_AFTER else "stand"
