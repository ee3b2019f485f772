"""How big a map may be. Each limit is far above real use, and is checked before the work."""

from typing import NamedTuple

from game.errors import InputError


class Limit(NamedTuple):
    """The most of something that a map may have."""

    name: str
    most: int
    unit: str
    mend: str

    def check(self, amount: float, where: object) -> None:
        """Refuse an amount past the limit, naming the limit."""
        if not amount <= self.most:
            cause = f"this is past the limit on {self.name}, {self.most:,} {self.unit}"
            raise InputError(where, cause, self.mend)


_SPLIT = "Split it into smaller levels."
_SHRINK = "Use smaller pictures, or repeat a small one."

FILE_SIZE = Limit(
    "file size", 48_000_000, "bytes in a map, its tilesets and templates",
    "Choose a compressed Tile Layer Format in Map Properties.",
)  # fmt: skip
ELEMENTS = Limit(
    "elements", 1_500_000, "XML tags and attributes or JSON containers and strings",
    "Choose CSV as the Tile Layer Format, or use fewer objects.",
)  # fmt: skip
NESTING = Limit("nesting", 64, "levels", "Put fewer groups inside one another.")
LAYERS = Limit("layers", 1_000, "layers", "Merge some layers.")
CELLS = Limit("cells", 4_000_000, "cells in a map or one layer", _SPLIT)
DECOMPRESSED = Limit("decompressed size", 64_000_000, "bytes in all layers (4 a cell)", _SPLIT)
TILES = Limit("different tiles", 65_536, "tiles in use", "Use fewer different tiles.")
OBJECTS = Limit("objects", 30_000, "objects, or toys painted as tiles", _SPLIT)
GROUND = Limit("ground", 160_000, "separate pieces of solid or shelf", _SPLIT)
MOST_COVER = 20_000
"""One piece counts for no more tiles than this, so that a rectangle can be any size."""
COVER = Limit(
    "cover", 20_000_000, f"tiles under all ground and toys (up to {MOST_COVER:,} each)",
    "Remove large shapes that lie on top of one another.",
)  # fmt: skip
CORNERS = Limit("corners", 1_000, "points in one path or polygon", "Use fewer points.")
ALL_CORNERS = Limit("all corners", 100_000, "points in all paths and polygons", "Use fewer points.")
PROPERTIES = Limit("properties", 200, "custom properties on one thing", "Remove some.")
CHECKPOINTS = Limit("checkpoints", 500, "checkpoints", _SPLIT)
DISTANCE = Limit("distance", 1_000_000, "units from the map's corner", _SPLIT)
IMAGE_SIZE = Limit("image size", 36_000_000, "pixels in one image, as stored or drawn", _SHRINK)
ALL_IMAGES = Limit("all images", 72_000_000, "pixels in a level, as stored or drawn", _SHRINK)
PICTURE = Limit("picture size", 160_000_000, "pixels in a picture of a whole map", _SPLIT)

LIMITS = (
    FILE_SIZE, ELEMENTS, NESTING, LAYERS, CELLS, DECOMPRESSED, TILES, OBJECTS, GROUND, COVER,
    CORNERS, ALL_CORNERS, PROPERTIES, CHECKPOINTS, DISTANCE, IMAGE_SIZE, ALL_IMAGES, PICTURE,
)  # fmt: skip


class PastLimitError(InputError):
    """A running total has passed its limit, so there is no point in reading on."""


class Budget:
    """A running total that is held to a limit."""

    def __init__(self, limit: Limit) -> None:
        self._limit = limit
        self._total = 0

    def add(self, amount: int, where: object) -> None:
        self._total += amount
        try:
            self._limit.check(self._total, where)
        except InputError as error:
            raise PastLimitError(*error.args) from None
