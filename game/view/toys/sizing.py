"""Fits a sprite to a thing that a level maker has resized."""

from game.sim.things import SHAPES, Thing
from game.sim.units import UNIT
from game.view.sprites import Sprite, posed, sprite

LARGEST = 6
"""Art is not enlarged beyond this, which bounds the memory it takes."""


def scale_of(thing: Thing) -> tuple[float, float]:
    """How much wider and taller than usual the thing is."""
    shape = SHAPES[thing.kind]
    left, top, right, bottom = thing.box
    wide, tall = (right - left) / UNIT / shape.width, (bottom - top) / UNIT / shape.height
    return min(wide, LARGEST), min(tall, LARGEST)


def sized(name: str, thing: Thing, mirrored: bool = False, turn: float = 0) -> Sprite:
    """The sprite, at the size of `thing`."""
    shape, (left, top, right, bottom) = SHAPES[thing.kind], thing.box
    if right - left == shape.width * UNIT and bottom - top == shape.height * UNIT and not turn:
        return sprite(name, mirrored)
    return posed(name, turn, mirrored, *scale_of(thing))
