"""How water slows a body, and bears it."""

from game.sim.units import UNIT, limit

_DRAG = 60
"""The least that water changes a speed in a tick."""
_SINKING = 2 * UNIT


def dragged(speed: int, wanted: int) -> int:
    """A speed one tick nearer to what is wanted. The further off it is, the more it changes."""
    gap = wanted - speed
    return speed + limit(gap, max(abs(gap) // 6, _DRAG))


def buoyed(vy: int, below: int, rising: int, breach: int) -> int:
    """The next vertical speed of a body that is `below` the height at which it floats.

    It stops at that height, unless it is going up faster than `breach`.
    """
    vy = dragged(vy, -rising if below > 0 else min(-below, _SINKING))
    return max(vy, -max(below, 0)) if vy >= -breach else vy
