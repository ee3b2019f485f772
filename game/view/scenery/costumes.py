"""A maker's own art for toys: the tiles they were placed with."""

from game.tiled.geometry import Area
from game.tiled.overhang import picture_around
from game.tiled.scenery import Scenery
from game.view.canvas import Canvas
from game.view.scenery.bitmaps import Animation, Bitmaps, Look, is_pixel_art


class Costumes:
    """Knows toys by their index in the level. Most have no costume."""

    def __init__(self, scenery: Scenery) -> None:
        made = Bitmaps(is_pixel_art(scenery.document, scenery.scale))
        self._animations: dict[int, Animation] = {
            index: made.animation(
                tile.frames, Look(tile.flips), picture_around(Area(0, 0, *size), tile), where
            )
            for index, (tile, size, where) in scenery.costumes.items()
        }

    def __contains__(self, index: int) -> bool:
        return index in self._animations

    def draw(self, canvas: Canvas, index: int, x: float, y: float, tick: int) -> None:
        """Draw a toy's costume, with the top left of its box at (x, y)."""
        canvas.put(self._animations[index].at(tick), x, y)
