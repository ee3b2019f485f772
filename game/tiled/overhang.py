"""The margin of a mover's tile that is only picture: its wheels, say."""

from game.errors import InputError
from game.tiled.document import Tile
from game.tiled.geometry import Area, around
from game.tiled.problems import quoted

OVERHANG = "overhang"
_ALL = Area(0, 0, 1, 1)


def box_within(picture: Area, tile: Tile) -> Area:
    """Where a thing is, given where its tile is drawn."""
    body = _body(tile)
    return picture if body == _ALL else _part(picture, body)


def picture_around(box: Area, tile: Tile) -> Area:
    """Where a tile is drawn, given where its thing is."""
    left, top, right, bottom = _body(tile)
    across, down = right - left, bottom - top
    return _part(box, Area(-left / across, -top / down, (1 - left) / across, (1 - top) / down))


def _part(whole: Area, shares: Area) -> Area:
    return around(
        (whole.left + x * whole.width, whole.top + y * whole.height) for x, y in shares.corners
    )


def _body(tile: Tile) -> Area:
    """The part of the picture that is the thing, in shares of its width and height."""
    typed = tile.properties.get(OVERHANG, "")
    if not typed or tile.kind.lower() != "mover":
        return _ALL
    width, height = tile.size
    mend = "Give four numbers of pixels that leave some of the picture: left,top,right,bottom."
    fault = InputError(tile.where, f"{OVERHANG} cannot be {quoted(typed)}", mend)
    try:
        left, top, right, bottom = margins = [float(each) for each in typed.split(",")]
    except ValueError:
        raise fault from None
    if not (min(margins) >= 0 and left + right <= width - 1 and top + bottom <= height - 1):
        raise fault
    body = Area(left / width, top / height, 1 - right / width, 1 - bottom / height)
    return around(tile.flips.apply(x, y) for x, y in body.corners)
