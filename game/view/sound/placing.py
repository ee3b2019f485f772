"""Places effects between the left and right loudspeakers."""

from typing import NamedTuple

FAR_EAR = 0.3
"""What is left on the other side of an effect at the very edge of the screen."""


class Placed(NamedTuple):
    name: str
    side: float = 0
    """From the screen's left edge (-1) to its right (1)."""


def ears(side: float) -> tuple[float, float]:
    """The left and right gains. Placing only takes away, so it can never raise a peak."""
    far = 1 - (1 - FAR_EAR) * min(abs(side), 1)
    return (far, 1) if side > 0 else (1, far)
