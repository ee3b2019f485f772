"""Decodes a tile layer's data: any encoding, any compression, in one piece or in chunks."""

import gzip
import sys
import zlib
from array import array
from base64 import b64decode
from io import BytesIO
from typing import NamedTuple
from xml.etree.ElementTree import Element

import zstandard
from pytmx.pytmx import unpack_gids

from game.errors import InputError
from game.tiled import limits
from game.tiled.files import SAVE_AGAIN


class Cells(NamedTuple):
    """Global tile ids with their flip bits, row by row from column `left` and row `top`."""

    left: int
    top: int
    width: int
    height: int
    gids: "array[int]"


def read_cells(layer: Element, infinite: bool, budget: limits.Budget, where: str) -> Cells:
    """A layer's cells. Their size is counted against `budget` before they are decoded."""
    data = layer.find("data")
    if data is None:
        raise InputError(where, "the layer has no tile data", SAVE_AGAIN)
    chunks = data.findall("chunk")
    if not chunks:
        if infinite and not len(data) and not (data.text or "").strip():
            return Cells(0, 0, 0, 0, array("I"))
        width, height = _size(layer, budget, where)
        return Cells(0, 0, width, height, _decode(data, data, width * height, where))

    boxes = [[int(chunk.attrib[key]) for key in ("x", "y", "width", "height")] for chunk in chunks]
    left, top = min(x for x, *_ in boxes), min(y for _, y, *_ in boxes)
    width = max(x + w for x, _, w, _ in boxes) - left
    height = max(y + h for _, y, _, h in boxes) - top
    limits.DISTANCE.check(max(abs(left), abs(top)), where)
    limits.CELLS.check(max(width * height, width, height), where)
    budget.add(4 * max(width * height - sum(abs(w * h) for *_, w, h in boxes), 0), where)
    gids = array("I", [0]) * (width * height)
    for chunk, (x, y, _, _) in zip(chunks, boxes, strict=True):
        across, down = _size(chunk, budget, where)
        piece = _decode(chunk, data, across * down, where)
        for row in range(down):
            start = (y - top + row) * width + x - left
            gids[start : start + across] = piece[row * across : (row + 1) * across]
    return _trimmed(Cells(left, top, width, height, gids))


def _trimmed(cells: Cells) -> Cells:
    """Without the empty border that chunks leave around what was painted."""
    width, gids = cells.width, cells.gids
    rows = [row for row in range(cells.height) if any(gids[row * width : (row + 1) * width])]
    if not rows:
        return Cells(0, 0, 0, 0, array("I"))
    columns = [column for column in range(width) if any(gids[column::width])]
    left, right, top, bottom = columns[0], columns[-1] + 1, rows[0], rows[-1] + 1
    kept = array("I")
    for row in range(top, bottom):
        kept += gids[row * width + left : row * width + right]
    return Cells(cells.left + left, cells.top + top, right - left, bottom - top, kept)


def _size(node: Element, budget: limits.Budget, where: str) -> tuple[int, int]:
    width, height = int(node.attrib["width"]), int(node.attrib["height"])
    if width < 1 or height < 1:
        raise ValueError(f"its size is {width} by {height}")
    limits.CELLS.check(width * height, where)
    budget.add(4 * width * height, where)
    return width, height


def _decode(holder: Element, data: Element, count: int, where: str) -> "array[int]":
    encoding, text = data.get("encoding", "").lower(), (holder.text or "").strip()
    if encoding == "base64":
        packed = _decompress(b64decode(text), data.get("compression", "").lower(), 4 * count, where)
        gids = array("I", packed[: len(packed) // 4 * 4])
        if sys.byteorder == "big":
            gids.byteswap()
    elif encoding:
        limits.CELLS.check(text.count(","), where)
        gids = array("I", unpack_gids(text.rstrip(","), encoding) if text else ())
    else:
        gids = array("I", (int(tile.get("gid", 0)) for tile in holder.iterfind("tile")))
    if len(gids) != count:
        cause = f"the tile data is damaged: it has {len(gids):,} cells and should have {count:,}"
        raise InputError(where, cause, SAVE_AGAIN)
    return gids


def _decompress(packed: bytes, compression: str, size: int, where: str) -> bytes:
    """Never unpacks more than the layer can hold, however much the data would swell to."""
    try:
        match compression:
            case "":
                return packed
            case "zlib":
                unpacked = zlib.decompressobj().decompress(packed, size + 1)
            case "gzip":
                unpacked = gzip.GzipFile(fileobj=BytesIO(packed)).read(size + 1)
            case "zstd":
                unpacked = zstandard.ZstdDecompressor().stream_reader(packed).read(size + 1)
            case _:
                raise ValueError(f"unknown compression {compression}")
    except (zlib.error, zstandard.ZstdError, OSError, EOFError):
        raise InputError(where, f"the {compression} tile data is damaged", SAVE_AGAIN) from None
    if len(unpacked) > size:
        cause = f"the tile data is past the limit on decompressed size, {size:,} bytes (4 a cell)"
        raise InputError(where, cause, SAVE_AGAIN)
    return unpacked
