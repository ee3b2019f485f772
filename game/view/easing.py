"""The small sums that make motion smooth."""

from dataclasses import dataclass


def lerp(start: float, end: float, amount: float) -> float:
    """That fraction of the way from `start` to `end`."""
    return start + (end - start) * amount


def clamp(value: float, least: float, most: float) -> float:
    """`value` kept within limits. Where they cross, `most` wins."""
    if value < least:
        value = least
    return most if value > most else value


def smooth(amount: float) -> float:
    """0 to 1, starting and ending gently."""
    amount = clamp(amount, 0, 1)
    return amount * amount * (3 - 2 * amount)


@dataclass(slots=True)
class Wobble:
    """A value on a damped spring: it lags its target, overshoots and settles."""

    stiffness: float
    damping: float
    value: float = 0
    speed: float = 0

    def tick(self, target: float = 0) -> float:
        self.speed += (target - self.value) * self.stiffness - self.speed * self.damping
        self.value += self.speed
        return self.value
