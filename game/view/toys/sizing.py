"""Fits sprites to a toy that a level maker has resized."""

from game.sim.toy import Toy
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.sprites import sprite

LARGEST = 6
"""Art is not enlarged beyond this, which bounds the memory it takes."""
CELL = 56


def scale_of(toy: Toy) -> tuple[float, float]:
    """How much wider and taller than usual the toy is."""
    (width, height), (left, top, right, bottom) = toy.size, toy.box
    wide, tall = (right - left) / UNIT / width, (bottom - top) / UNIT / height
    return min(wide, LARGEST), min(tall, LARGEST)


def draw_sized(
    canvas: Canvas, name: str, toy: Toy, x: float, y: float, turn: float = 0, mirrored: bool = False
) -> None:
    """Draw a sprite at the size of `toy`."""
    (width, height), (left, top, right, bottom) = toy.size, toy.box
    if right - left == width * UNIT and bottom - top == height * UNIT:
        canvas.put(sprite(name), x, y, turn, mirrored)
    else:
        canvas.put(sprite(name), x, y, turn, mirrored, *scale_of(toy))


def cells(start: int, length: int, seen_from: int, seen_to: int) -> tuple[float, list[float]]:
    """Cut a length into equal cells of about a tile: their size, and where those in view begin."""
    count = max(1, round(length / CELL))
    size = max(length, 1) / count
    first, last = int((seen_from - start) // size), int((seen_to - start) // size)
    return size, [start + n * size for n in range(max(first, 0), min(last + 1, count))]
