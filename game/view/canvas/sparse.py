"""Large pictures that are mostly clear, such as a roof truss, are blended only where they show."""

from itertools import groupby
from weakref import WeakKeyDictionary

from pygame import Rect, Surface

from game.view.canvas import pixels

LARGE = 150_000
"""A picture of fewer pixels is as quick to blend whole."""
_CELL = 48
_MOST_SHOWN = 0.8

_parts: WeakKeyDictionary[Surface, list[Rect]] = WeakKeyDictionary()


def parts_of(art: Surface) -> list[Rect]:
    """Areas that do not overlap, and between them hold every pixel that is not clear."""
    if (parts := _parts.get(art)) is None:
        whole = art.get_rect()
        parts = [whole] if pixels.is_opaque(art) else _shown(art)
        if sum(part.w * part.h for part in parts) > _MOST_SHOWN * whole.w * whole.h:
            parts = [whole]
        _parts[art] = parts
    return parts


def blit_parts(surface: Surface, art: Surface, x: int, y: int) -> None:
    parts, flags = parts_of(art), pixels.over(art)
    seen = surface.get_clip().move(-x, -y).collideobjectsall(parts)
    surface.blits([(art, (x + part.x, y + part.y), part, flags) for part in seen], False)


def _shown(art: Surface) -> list[Rect]:
    whole, parts = art.get_rect(), []
    for top in range(0, art.height, _CELL):
        cells = (whole.clip(left, top, _CELL, _CELL) for left in range(0, art.width, _CELL))
        bounds = (art.subsurface(cell).get_bounding_rect().move(cell.topleft) for cell in cells)
        for shows, run in groupby(bounds, bool):
            if shows:
                first, *rest = run
                parts.append(first.unionall(rest))
    return parts
