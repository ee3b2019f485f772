"""Works out what blocks a player: a tile's collision shapes, and cells merged into big pieces."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from operator import itemgetter

from game.errors import InputError
from game.tiled.document import Document, MapObject, Tile, TileLayer
from game.tiled.geometry import Area, Point, around, rectangles_of

Pieces = tuple[tuple[str, Area], ...]
"""Rectangles, each with its class."""

Edges = tuple[int, int, int, int]
"""Left, top, right and bottom. Plain tuples are much quicker to make than named ones."""


def upright(item: MapObject) -> list[Area]:
    """The rectangles that make up a shape. The simulation has no slopes or curves."""
    if item.shape in ("ellipse", "capsule"):
        mend = "Draw it as a rectangle, or as steps of rectangles."
        raise InputError(item.where, f"a round collision shape ({item.shape}) cannot be used", mend)
    if item.shape == "rectangle" and not item.rotation:
        return [item.area]
    outline = item.outline
    if item.shape == "polyline" and outline[0] != outline[-1]:
        mend = "Draw it as a rectangle, or as steps of rectangles."
        raise InputError(
            item.where, "a line has no inside, so it cannot be a collision shape", mend
        )
    if (rectangles := rectangles_of(outline)) is None:
        mend = "Use upright rectangles; a slope can be steps of up to 20 units."
        raise InputError(item.where, "the collision shape is slanted", mend)
    return rectangles


def collision_shapes(tile: Tile) -> list[MapObject]:
    return [shape for shape in tile.colliders if shape.shape not in ("point", "text")]


def stretched(area: Area, tile: Tile, frame: Iterable[Point]) -> Area:
    """Where a part of a tile's picture is when the picture's corners are at `frame`."""
    (x, y), across, _, down = frame
    spots = (tile.flips.apply(u / tile.size[0], v / tile.size[1]) for u, v in area.corners)
    return around(
        (x + u * (across[0] - x) + v * (down[0] - x), y + u * (across[1] - y) + v * (down[1] - y))
        for u, v in spots
    )


def runs(
    layer: TileLayer, pieces: Mapping[int, Pieces], document: Document
) -> Iterator[tuple[str, Area]]:
    """Each cell's pieces in the map's pixels, with a row of like cells as one piece."""
    distinct = list(dict.fromkeys(pieces.values()))
    numbers = {each: number for number, each in enumerate(distinct)}
    number_of: Callable[[int], int | None] = {g: numbers[each] for g, each in pieces.items()}.get
    width, (offset_x, offset_y) = document.tile_width, layer.style.offset
    for row in range(layer.height if pieces else 0):
        x, y = layer.left * width + offset_x, (layer.top + row) * document.tile_height + offset_y
        for number, cells in groupby(map(number_of, layer.row(row))):
            count = len(list(cells))
            for kind, area in () if number is None else distinct[number]:
                if area.width >= width:
                    right = area.right + (count - 1) * width
                    yield kind, Area(area.left + x, area.top + y, right + x, area.bottom + y)
                else:
                    yield from ((kind, area.moved(x + i * width, y)) for i in range(count))
            x += count * width


def joined_across(boxes: Iterable[Edges]) -> list[Edges]:
    """Join boxes that touch side by side and have the same top and bottom."""
    joined: list[Edges] = []
    for box in sorted(boxes, key=itemgetter(1, 3, 0)):
        if joined:
            left, top, right, bottom = joined[-1]
            if box[0] <= right and (box[1], box[3]) == (top, bottom):
                joined[-1] = left, top, max(right, box[2]), bottom
                continue
        joined.append(box)
    return joined


def joined(boxes: Iterable[Edges]) -> list[Edges]:
    """Join boxes side by side, then one above another."""
    return _transposed(joined_across(_transposed(joined_across(boxes))))


def _transposed(boxes: Iterable[Edges]) -> list[Edges]:
    return [(top, left, bottom, right) for left, top, right, bottom in boxes]
