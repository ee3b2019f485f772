"""A ribbed, bendy limb of any length: a row of dark beads under a row of bright ones."""

import math
from functools import lru_cache

import pygame
from pygame import Vector2

from game.view.sprites import Sprite, posed

RIB = 4.4


@lru_cache(maxsize=1024)
def hose(side: str, dx: int, dy: int, length: int, scale: float) -> Sprite:
    """A near or far limb that runs from its origin to (dx, dy), in units.

    One that spans less than its `length` bows clockwise, or the other way if that is negative.
    """
    span = Vector2(dx, dy)
    distance = max(span.length(), 1)
    slack = math.sqrt(max(length * length - distance * distance, 0))
    bow = span.rotate(90) * (math.copysign(3 + slack, length) / distance)
    count = max(3, round(max(distance, abs(length) * 0.8) / RIB))
    beads = [(span + bow * (1 - n / count)) * (scale * n / count) for n in range(count + 1)]

    edge, rib = (posed(name, wide=scale, tall=scale) for name in ("limb/edge", f"limb/rib/{side}"))
    spots = [edge.image.get_rect(x=round(x) - edge.x, y=round(y) - edge.y) for x, y in beads]
    box = spots[0].unionall(spots)
    image = pygame.Surface(box.size, pygame.SRCALPHA)
    for bead in (edge, rib):
        left, top = box.x + bead.x, box.y + bead.y
        image.fblits([(bead.image, (round(x) - left, round(y) - top)) for x, y in beads])
    return Sprite(image, -box.x, -box.y)
