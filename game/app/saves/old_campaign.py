"""The campaign of profiles before version 3: four rooms of five levels.

What such a profile had opened followed from that order, and does not follow from today's.
"""

from collections.abc import Set
from itertools import pairwise

ROOMS = ("playroom", "kitchen", "greenhouse", "attic")
LEVELS = tuple(f"{room}-{number}" for room in ROOMS for number in range(1, 6))
ENDING = frozenset({"roof", "home"})
"""The scenes that followed its last level, and that today's has to earn."""


def waiting(passed: Set[str]) -> set[str]:
    """The levels that these had opened, and that were yet to be passed."""
    return {level for before, level in pairwise(LEVELS) if before in passed} - passed


def won_rooms(passed: Set[str]) -> set[str]:
    return {room for room in ROOMS if f"{room}-5" in passed}
