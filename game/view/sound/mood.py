"""How the music answers play: which of its loops are heard, and how loudly."""

from math import cos, pi, sin
from typing import NamedTuple

BLEND_TICKS = 40
"""A change takes this long."""
SETTLE_TICKS = 18
"""A mood must last this long to be heard, so that a bobbing head does not flutter the music."""
HUSHED = 0.45
"""What is left, in a mood, of the air, and of a piece that has no loop for it."""
MAKING_ROOM = 0.14
"""The part of its volume that a finale gives up to the loops that join it."""


class Mood(NamedTuple):
    under_water: bool = False
    in_secret: bool = False
    intensity: float = 0
    """Of a finale: drums come in between 0 and 0.5, and a second tune between 0.5 and 1."""


class Blend:
    """Follows the mood by small steps. Cross-fades keep the same power all the way."""

    def __init__(self) -> None:
        self.mood = Mood()
        self._water, self._secret = _Change(), _Change()
        self._intensity = 0.0

    def tick(self) -> None:
        self._water.tick(self.mood.under_water)
        self._secret.tick(self.mood.in_secret)
        wanted = min(max(self.mood.intensity, 0), 1)
        self._intensity = towards(self._intensity, wanted, 0.5 / BLEND_TICKS)

    @property
    def hush(self) -> float:
        return 1 - (1 - HUSHED) * max(self._water.amount, self._secret.amount)

    def gains(self, layers: set[str]) -> dict[str, float]:
        """For the "piece" itself, and for each of these loops that go with it."""
        if not layers:
            return {"piece": self.hush}
        water, secret = self._water.amount * pi / 2, self._secret.amount * pi / 2
        intensity = self._intensity if "drive" in layers else 0
        piece = cos(water) * cos(secret) * (1 - MAKING_ROOM * intensity)
        gains = {
            "water": sin(water) * cos(secret),
            "secret": sin(secret),
            "drive": piece * min(2 * intensity, 1),
            "descant": piece * max(2 * intensity - 1, 0),
        }
        return {"piece": piece} | {layer: gains[layer] for layer in layers}


class _Change:
    """An `amount` that goes to 1 once something has been so for a while, and back to 0."""

    def __init__(self) -> None:
        self.amount = 0.0
        self._settled = False
        self._doubted = 0

    def tick(self, so: bool) -> None:
        self._doubted = 0 if so == self._settled else self._doubted + 1
        if self._doubted == SETTLE_TICKS:
            self._settled, self._doubted = so, 0
        self.amount = towards(self.amount, self._settled, 1 / BLEND_TICKS)


def towards(value: float, wanted: float, step: float) -> float:
    return min(max(wanted, value - step), value + step)
