"""Sets a toy that stands on a slope down onto it."""

import math

from game.sim.toy import Toy
from game.sim.units import UNIT
from game.view.moment import Moment

ABOVE, BELOW = 20 * UNIT, 60 * UNIT
"""How far from its feet a slope is still what it stands on."""
REACH = 12 * UNIT
"""The slope is measured this far to each side."""


def stood(moment: Moment, toy: Toy) -> tuple[float, float, int]:
    """Where its feet are drawn, and the angle of the ground there, in degrees clockwise."""
    (x, y), level = moment.feet(toy), moment.level
    if level.slopes or level.sloped_shelves:
        middle, top = round(x * UNIT), round(y * UNIT) - ABOVE
        left, right = (
            level.ground_at(moment.world, middle + side, top, ABOVE + BELOW)
            for side in (-REACH, REACH)
        )
        if left is not None and right is not None and 0 < abs(right - left) <= 2.1 * REACH:
            turn = math.degrees(math.atan2(right - left, 2 * REACH))
            return x, (left + right) / 2 / UNIT, 3 * round(turn / 3)
    return x, y, 0
