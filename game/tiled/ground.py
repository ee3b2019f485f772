"""Merges cells of ground into big pieces."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from operator import itemgetter

from game.tiled.document import Document, TileLayer
from game.tiled.geometry import Area
from game.tiled.shapes import Piece

Pieces = tuple[tuple[str, Piece], ...]
"""Each with its class."""

Edges = tuple[int, int, int, int]
"""Left, top, right and bottom. Plain tuples are much quicker to make than named ones."""


def runs(
    layer: TileLayer, pieces: Mapping[int, Pieces], document: Document
) -> Iterator[tuple[str, Piece]]:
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
                if isinstance(area, Area) and area.width >= width:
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
