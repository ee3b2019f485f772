"""Where things are on the picture of the house. The picture is painted from these numbers too."""

from game.view.canvas import Point

WIDE, HIGH = 490, 310
"""The size of a room on the ground floor."""
TOP = 460
GROUND = TOP + HIGH
PLAYROOM, KITCHEN, GREENHOUSE = 82, 592, 1102
"""Each room's left wall."""
MIDDLE, HALF, RISE = 582, 490, 356
"""The attic: its middle, half its width, and its height."""
ATTIC_FLOOR = TOP - 20
TREE_HOUSE = (1460, 238)

_LEVELS_A_ROOM = 5


def _glass() -> list[Point]:
    """The greenhouse's outline: two straight walls under an arch."""
    arch: list[Point] = []
    for step in range(13):
        t = step / 12
        arch.append(
            (120 * t * (1 - t) + 245 * t * t, 30 * (1 - t) ** 2 - 120 * t * (1 - t) - 76 * t * t)
        )
    half = [(x + 9 * (1 - x / 245), y + 8) for x, y in [(0, HIGH - 8), *arch]]
    whole = [*half, *((WIDE - x, y) for x, y in reversed(half))]
    return [(GREENHOUSE + x, TOP + y) for x, y in whole]


def _square(left: int) -> list[Point]:
    return [(left, TOP), (left + WIDE, TOP), (left + WIDE, GROUND), (left, GROUND)]


OUTLINES: dict[str, list[Point]] = {
    "playroom": _square(PLAYROOM),
    "kitchen": _square(KITCHEN),
    "greenhouse": _glass(),
    "attic": [
        (MIDDLE - HALF + 10, ATTIC_FLOOR),
        (MIDDLE, ATTIC_FLOOR - RISE + 8),
        (MIDDLE + HALF - 10, ATTIC_FLOOR),
    ],
}


def spot(room: str, number: int, among: int = _LEVELS_A_ROOM) -> tuple[int, int]:
    """The middle of a level's button, counting from 1. The trail crosses the attic leftward."""
    along = (number - 1) / (max(among, _LEVELS_A_ROOM) - 1)
    raised = number % 2 == 0
    if room == "attic":
        return round(MIDDLE + 286 - 572 * along), 316 if raised else 360
    left = {"playroom": PLAYROOM, "kitchen": KITCHEN, "greenhouse": GREENHOUSE}[room]
    return round(left + 57 + (WIDE - 114) * along), 610 if raised else 660
