"""A ribbed, bendy limb of any length: a row of dark beads under a row of bright ones."""

import math
from functools import lru_cache

from game.view.canvas import Canvas, Point
from game.view.sprites import reward, sprite

RIB = 4.4


def draw_hose(
    canvas: Canvas, side: str, start: Point, end: Point, length: int, size: float, paint: str
) -> None:
    """Draw a near or far limb, whose ends are given before everything is enlarged by `size`.

    One that spans less than its `length` bows clockwise, or the other way if that is negative.
    """
    (x, y), (to_x, to_y) = start, end
    shape = _beads(round(to_x - x), round(to_y - y), length)
    beads = [((x + dx) * size, (y + dy) * size) for dx, dy in shape]
    canvas.put_each(sprite("limb/edge"), beads, size)
    rib = reward(f"paint/{paint}/rib/{side}") if paint else sprite(f"limb/rib/{side}")
    canvas.put_each(rib, beads, size)


@lru_cache(maxsize=2048)
def _beads(dx: int, dy: int, length: int) -> list[Point]:
    distance = max(math.hypot(dx, dy), 1)
    slack = math.sqrt(max(length * length - distance * distance, 0))
    bow = math.copysign(3 + slack, length) / distance
    count = max(3, round(max(distance, abs(length) * 0.8) / RIB))
    alongs = (n / count for n in range(count + 1))
    return [((dx - dy * bow * (1 - t)) * t, (dy + dx * bow * (1 - t)) * t) for t in alongs]
