"""What there is to draw of a level, apart from its toys."""

from collections.abc import Mapping
from typing import NamedTuple

from game.tiled.document import Document, Layer, Tile
from game.tiled.geometry import Area, Point


class Costume(NamedTuple):
    """The maker's own tile for a toy, and the size of the toy's box in units."""

    tile: Tile
    size: Point
    where: str


class Scenery(NamedTuple):
    """Layers are in the map's pixels: a pixel `p` is at `(p - corner) * scale` units."""

    document: Document
    scale: float
    corner: Point
    size: Point
    """The level's width and height, in units."""
    behind: tuple[Layer, ...]
    in_front: tuple[Layer, ...]
    """The layers above the one that holds the start."""
    plain_solids: tuple[Area, ...]
    """Ground that no art shows, in units."""
    plain_shelves: tuple[Area, ...]
    plain_slopes: tuple[tuple[Point, ...], ...]
    """The corners of each."""
    plain_sloped_shelves: tuple[tuple[Point, ...], ...]
    costumes: Mapping[int, Costume]
    """By index in `Level.toys`."""
