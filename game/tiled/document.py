"""A map as Tiled shows it, in plain data and the map's own pixels.

Groups are flattened, templates merged and chunks joined. Nothing here knows what a class means.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from game.tiled.geometry import Area, Flips, Point, around, placed, rounded

Colour = tuple[int, int, int, int]
Properties = Mapping[str, str]
Shape = Literal["rectangle", "point", "ellipse", "capsule", "polygon", "polyline", "text", "tile"]

WHITE: Colour = (255, 255, 255, 255)


class Picture(NamedTuple):
    """A rectangle of an image file, and the colour in it that stands for "nothing here"."""

    file: Path
    x: int
    y: int
    width: int
    height: int
    colour_key: Colour | None = None


class Frame(NamedTuple):
    picture: Picture
    milliseconds: int


class Text(NamedTuple):
    """What a text object says, and how."""

    words: str
    size: float
    colour: Colour
    wraps: bool
    alignment: Point


@dataclass(frozen=True, eq=False)
class Tile:
    """A tile as it is used: one Tile stands for each way it is flipped."""

    where: str
    kind: str
    """Its class, as typed."""
    properties: Properties
    frames: tuple[Frame, ...]
    size: Point
    """The size of its own picture, which `colliders` are measured against."""
    cell_size: Point
    """The size it is drawn at on a tile layer, before flipping."""
    offset: Point
    anchor: Point
    """The spot of a tile object that its position names, from (0, 0) to (1, 1)."""
    keeps_aspect: bool
    colliders: tuple["MapObject", ...]
    stand_in: bool
    """Whether its picture is only for the editor, and the game draws its own."""
    flips: Flips

    def area_in_cell(self, cell_height: float) -> Area:
        """Where a tile layer draws it, from the top left of its cell."""
        width, height = self.cell_size[::-1] if self.flips.diagonal else self.cell_size
        return self.fitted(Area(0, cell_height - height, width, cell_height))

    def fitted(self, frame: Area) -> Area:
        """Where its picture goes when it is stretched to `frame`, tile offset included."""
        width, height = self.size[::-1] if self.flips.diagonal else self.size
        across, down = frame.width / width, frame.height / height
        if self.keeps_aspect:
            across = down = min(across, down)
            (x, y), half_width, half_height = frame.centre, width * across / 2, height * down / 2
            frame = Area(x - half_width, y - half_height, x + half_width, y + half_height)
        return frame.moved(self.offset[0] * across, self.offset[1] * down)


class MapObject(NamedTuple):
    """An object. `local` is its outline about (x, y), before it is turned by `rotation`."""

    where: str
    id: int
    name: str
    kind: str
    """Its own or its template's class, as typed. Its tile may have another."""
    properties: Properties
    shape: Shape
    x: float
    y: float
    local: tuple[Point, ...]
    rotation: float
    visible: bool
    opacity: float
    tile: Tile | None
    text: Text | None

    @property
    def outline(self) -> tuple[Point, ...]:
        return placed(self.local, self.x, self.y, self.rotation)

    @property
    def contour(self) -> tuple[Point, ...]:
        """Its outline, with any curves followed."""
        if self.shape not in ("ellipse", "capsule"):
            return self.outline
        box = around(self.local)
        sides = (
            (box.width, box.height) if self.shape == "ellipse" else [min(box.width, box.height)] * 2
        )
        return placed(rounded(box, sides[0] / 2, sides[1] / 2), self.x, self.y, self.rotation)

    @property
    def area(self) -> Area:
        return around(self.outline)


class Style(NamedTuple):
    """How a layer is drawn, with all that it inherits from its groups."""

    offset: Point = (0, 0)
    parallax: Point = (1, 1)
    opacity: float = 1
    tint: Colour = WHITE
    visible: bool = True
    blend: str = "normal"


@dataclass(frozen=True, eq=False)
class Layer:
    where: str
    labels: tuple[tuple[str, str], ...]
    """The class and name of the layer, then of each group it is in, as typed."""
    properties: Properties
    style: Style


@dataclass(frozen=True, eq=False)
class TileLayer(Layer):
    """A grid of keys to `tiles`, row by row, whose first cell is at column `left`, row `top`."""

    left: int
    top: int
    width: int
    height: int
    cells: Sequence[int]
    tiles: Mapping[int, Tile]

    def row(self, number: int) -> Sequence[int]:
        return self.cells[number * self.width : (number + 1) * self.width]


@dataclass(frozen=True, eq=False)
class ObjectLayer(Layer):
    objects: tuple[MapObject, ...]
    """In the order they are drawn."""


@dataclass(frozen=True, eq=False)
class ImageLayer(Layer):
    picture: Picture
    repeats: tuple[bool, bool]


@dataclass(frozen=True, eq=False)
class Document:
    """A whole map. Its layers go from back to front."""

    path: Path
    properties: Properties
    tile_width: int
    tile_height: int
    bounds: Area
    infinite: bool
    render_order: str
    background: Colour | None
    parallax_origin: Point
    layers: tuple[Layer, ...]
    images: tuple[Path, ...]
