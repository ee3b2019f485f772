"""Converts a map's pixels to the simulation's hundredths of a unit."""

from math import ceil, floor
from typing import NamedTuple

from game.sim.slope import Part, Slope
from game.sim.units import TILE, UNIT, Box
from game.sim.units import Point as Spot
from game.tiled import limits
from game.tiled.document import Document
from game.tiled.geometry import Area, around
from game.tiled.shapes import Piece

_SMALLEST_TILE = 4
_SKY_TILES = 8
_ROOM_TILES = 2
"""Kept to the right of a point, for the toy that it stands for."""


class Ruler(NamedTuple):
    """`scale` is units to a pixel, and `bounds` are the level's, in pixels."""

    scale: float
    bounds: Area

    def spot(self, x: float, y: float, where: object) -> Spot:
        spot = self.unchecked(x, y)
        limits.DISTANCE.check(max(map(abs, spot)) / UNIT, where)
        return spot

    def unchecked(self, x: float, y: float) -> Spot:
        across, down = (x - self.bounds.left) * self.scale, (y - self.bounds.top) * self.scale
        return round(across * UNIT), round(down * UNIT)

    def box(self, area: Area, where: object) -> Box:
        box = Box(*self.unchecked(area.left, area.top), *self.unchecked(area.right, area.bottom))
        limits.DISTANCE.check(max(map(abs, box)) / UNIT, where)
        return box

    def part(self, piece: Piece, where: object) -> Part:
        """A line is given a little thickness, and a wedge that proves to be square is a box."""
        if isinstance(piece, Area):
            left, top, right, bottom = self.box(piece, where)
            return Box(left, top, right, max(bottom, top + UNIT))
        corners = [self.spot(x, y, where) for x, y in piece.corners]
        (left, top_left), (right, top_right), (_, bottom_right), (_, bottom_left) = corners
        if (top_left, top_right) == (bottom_left, bottom_right):
            bottom_left, bottom_right = top_left + UNIT, top_right + UNIT
        if (top_left, bottom_left) == (top_right, bottom_right):
            return Box(left, top_left, right, bottom_left)
        return Slope(left, right, top_left, top_right, bottom_left, bottom_right)


def scale_of(document: Document, asked: float) -> float | None:
    """The scale asked for, or the usual one for 0. None if tiles would be too small to draw."""
    scale = asked or TILE / UNIT / document.tile_height
    return (
        scale if scale * min(document.tile_width, document.tile_height) >= _SMALLEST_TILE else None
    )


def level_bounds(document: Document, contents: list[Area]) -> Area:
    """The map's own bounds or, if it is infinite, whole tiles around all that is in it.

    The corner stays at (0, 0) unless something is left of or above that.
    """
    if not document.infinite:
        return document.bounds
    width, height = document.tile_width, document.tile_height
    roomy = [a if a.width else a._replace(right=a.right + _ROOM_TILES * width) for a in contents]
    used = around(corner for area in (document.bounds, *roomy) for corner in area.corners)
    return Area(
        min(floor(used.left / width), 0) * width,
        (floor(used.top / height) - _SKY_TILES) * height if used.top < 0 else 0,
        ceil(used.right / width) * width,
        ceil(used.bottom / height) * height,
    )
