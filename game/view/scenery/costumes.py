"""A maker's own art for toys: the tiles they were placed with."""

from game.tiled.geometry import Area
from game.tiled.overhang import picture_around
from game.tiled.scenery import Scenery
from game.view.canvas import Canvas
from game.view.scenery.bitmaps import Animation, Bitmaps, Look, is_pixel_art
from game.view.scenery.wheels import Wheel, wheels_of


class Costumes:
    """Knows toys by their index in the level. Most have no costume."""

    def __init__(self, scenery: Scenery) -> None:
        made = Bitmaps(is_pixel_art(scenery.document, scenery.scale))
        self._animations: dict[int, Animation] = {}
        self._wheels: dict[int, list[Wheel]] = {}
        for index, (tile, size, where) in scenery.costumes.items():
            picture = picture_around(Area(0, 0, *size), tile)
            self._animations[index] = made.animation(tile.frames, Look(tile.flips), picture, where)
            self._wheels[index] = list(wheels_of(tile, picture))

    def __contains__(self, index: int) -> bool:
        return index in self._animations

    def draw(
        self, canvas: Canvas, index: int, x: float, y: float, tick: int, rolled: float = 0
    ) -> None:
        """Draw a toy's costume, with the top left of its box at (x, y).

        Its wheels have turned as if it had `rolled` that many units to the right.
        """
        canvas.put(self._animations[index].at(tick), x, y)
        for wheel in self._wheels[index]:
            wheel.draw(canvas, x, y, rolled)
