"""Where things are on the picture of the house. The picture is painted from these numbers too."""

import pygame

from game.view.canvas import Point

WIDE, HIGH = 490, 310
"""The size at which a room is painted."""
SHRUNK = 0.76
"""How large it then is in the house."""
WALL = 16
TOP, GROUND = 410, 646
MIDDLE, HALF, RISE = 636, 574, 320
"""The attic: its middle, half its width, and its height."""
ATTIC_FLOOR = TOP - WALL
CHIMNEY = 905, 118
TREE_HOUSE = 1460, 208

_SIZE = round(WIDE * SHRUNK), GROUND - TOP
BOXES = {
    "playroom": pygame.Rect((62, TOP), _SIZE),
    "kitchen": pygame.Rect((450, TOP), _SIZE),
    "bathroom": pygame.Rect((838, TOP), _SIZE),
    "cellar": pygame.Rect((790, GROUND + 36), _SIZE),
    "greenhouse": pygame.Rect((1226, TOP), _SIZE),
    "attic": pygame.Rect((MIDDLE - _SIZE[0] // 2, ATTIC_FLOOR - _SIZE[1]), _SIZE),
}
"""Each room, or the middle of one that is not square."""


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
    return [(BOXES["greenhouse"].left + x * SHRUNK, TOP + y * SHRUNK) for x, y in whole]


OUTLINES: dict[str, list[Point]] = {
    **{room: [b.topleft, b.topright, b.bottomright, b.bottomleft] for room, b in BOXES.items()},
    "greenhouse": _glass(),
    "attic": [
        (MIDDLE - HALF + 10, ATTIC_FLOOR),
        (MIDDLE, ATTIC_FLOOR - RISE + 8),
        (MIDDLE + HALF - 10, ATTIC_FLOOR),
    ],
}


def close_up(room: str) -> pygame.Rect:
    """The part of the house that fills the stage inside a room."""
    return pygame.Rect(0, 0, 418, 235).move_to(center=BOXES[room].center)
