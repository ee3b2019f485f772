"""How software keeps a plane, so that each of its pixels is drawn once a frame and not often."""

from collections.abc import Callable
from itertools import product
from math import ceil

from pygame import Rect, Surface

from game.view.canvas import pixels
from game.view.canvas.base import Plane, around, in_units

Paint = Callable[[Surface, int, int, Rect], None]
"""Paints the plane on part of a surface, given the pixel that its origin is on."""

CHUNK = 382, 160
"""In units."""
_AHEAD = 128
"""Chunks this near the view are painted before they are needed."""
MARGIN = 49, 96
"""How much larger than the view a sheet is.

A copy is fastest when it reads and writes memory straight through: on some processors nearly three
times as fast as from chunks, or from a picture with much longer rows.
"""

_Place = tuple[int, int]
_Piece = tuple[Surface, int, int, int]
"""Pixels, their place on the plane, and the flags that blit them."""


def _span(area: Rect, chunk: tuple[int, int]) -> tuple[range, range]:
    """The columns and rows of the chunks that a rectangle touches."""
    return (
        range(area.left // chunk[0], (area.right - 1) // chunk[0] + 1),
        range(area.top // chunk[1], (area.bottom - 1) // chunk[1] + 1),
    )


class Chunks:
    """Keeps only the chunks near the view, and paints one a frame at most, unless `entering`.

    Where a chunk is late, as after a cut of the camera, the plane is painted straight on.
    """

    def __init__(self, scale: float, entering: bool) -> None:
        self._scale = scale
        self._entering = entering
        self._size = pixels.size_of(*CHUNK, max(scale, 1))
        self._ahead = round(2 * _AHEAD * scale)
        self._chunks: dict[_Place, list[_Piece]] = {}
        self._near: tuple[range, range] | None = None
        self._wanted: list[_Place] = []
        """The chunks near the view that are not painted yet."""

    def draw(
        self, surface: Surface, x: int, y: int, frame: Rect, plane: Plane, paint: Paint
    ) -> None:
        chunks, clip = self._chunks, surface.get_clip()
        seen = list(product(*_span(clip.move(-x, -y), self._size))) if clip else []
        entering, self._entering = self._entering, False
        self._move_to(_span(frame.move(-x, -y).inflate(self._ahead, self._ahead), self._size))
        if self._wanted:
            missing = [place for place in seen if place not in chunks]
            for place in missing + ([] if entering else self._wanted):
                if place not in chunks:
                    chunks[place] = self._paint(self._area(place), plane, paint)
                    self._wanted.remove(place)
                    if chunks[place] and not entering:
                        break
            if late := [self._area(place) for place in missing if place not in chunks]:
                gap = late[0].unionall(late)
                seen = [place for place in seen if not gap.contains(self._area(place))]
                paint(surface, x, y, gap.move(x, y).clip(clip))
        for place in seen:
            for art, left, top, flags in chunks[place]:
                surface.blit(art, (x + left, y + top), None, flags)

    def _area(self, place: _Place) -> Rect:
        return Rect((place[0] * self._size[0], place[1] * self._size[1]), self._size)

    def _move_to(self, near: tuple[range, range]) -> None:
        if near != self._near:
            places = list(product(*near))
            for place in self._chunks.keys() - places:
                del self._chunks[place]
            self._near = near
            self._wanted = [place for place in places if place not in self._chunks]

    def _paint(self, area: Rect, plane: Plane, paint: Paint) -> list[_Piece]:
        """Only what is used is kept, and any part that is opaque is kept apart, to be copied."""
        scale = self._scale
        slack = 0 if scale == 1 else 2 * ceil(1 / scale + 1)
        units = in_units(area, scale).inflate(slack, slack)
        if not (used := plane.used(units)):
            return []
        area = area.clip(_in_pixels(used.inflate(slack, slack), scale))
        solid = plane.hides(units)
        solid = area.clip(_in_pixels(solid.inflate(-slack, -slack), scale)) if solid else solid
        if solid.width != area.width:
            solid = Rect()
        pieces = []
        for part in filter(None, (solid, *around(solid, area))):
            art = pixels.opaque(part.size) if part is solid else pixels.blank(part.size)
            paint(art, -part.x, -part.y, art.get_rect())
            pieces.append((art, part.x, part.y, pixels.over(art)))
        return pieces


def _in_pixels(area: Rect, scale: float) -> Rect:
    left, top = round(area.left * scale), round(area.top * scale)
    right, bottom = round(area.right * scale), round(area.bottom * scale)
    return Rect(left, top, max(right - left, 0), max(bottom - top, 0))


class Sheet:
    """Keeps an opaque plane as one picture, which is scrolled and patched at its edges."""

    def __init__(self, scale: float) -> None:
        self._margin = pixels.size_of(*MARGIN, scale)
        self._picture = Surface((0, 0))
        self._held = Rect()
        """The part of the plane that is in the picture."""

    def draw(
        self, surface: Surface, x: int, y: int, frame: Rect, plane: Plane, paint: Paint
    ) -> None:
        view = frame.move(-x, -y)
        spare_x, spare_y = self._picture.width - view.width, self._picture.height - view.height
        if not (0 < spare_x <= 4 * self._margin[0] and 0 < spare_y <= 4 * self._margin[1]):
            self._resize(view, paint)
        if not self._held.contains(view):
            self._move_to(view, paint)
        surface.blit(self._picture, (x + self._held.x, y + self._held.y))

    def _resize(self, view: Rect, paint: Paint) -> None:
        """A zoom changes the view's size frame after frame, so what is painted is carried over."""
        was, old = self._held, self._picture
        margins = 3 if 0 < old.width <= view.width else 1  # What is growing will grow some more.
        held = view.inflate(margins * self._margin[0], margins * self._margin[1])
        held.width |= 1
        self._held, self._picture = held, Surface(held.size, 0, 32)
        if not held.colliderect(was):
            self._held = Rect()
            return
        self._picture.blit(old, (was.x - held.x, was.y - held.y))
        for area in around(held.clip(was), held):
            paint(self._picture, -held.x, -held.y, area.move(-held.x, -held.y))

    def _move_to(self, view: Rect, paint: Paint) -> None:
        """Put most of the margin ahead of the view, and paint only what that uncovers."""
        was, picture = self._held, self._picture
        held = self._held = picture.get_rect(
            x=_start(was.left, was.right, view.left, view.right, picture.width - view.width),
            y=_start(was.top, was.bottom, view.top, view.bottom, picture.height - view.height),
        )
        if kept := held.clip(was):
            picture.scroll(was.x - held.x, was.y - held.y)
        for area in around(kept, held):
            paint(picture, -held.x, -held.y, area.move(-held.x, -held.y))


def _start(low: int, high: int, view_low: int, view_high: int, margin: int) -> int:
    """Where a sheet from `low` to `high` should now begin. A little is left behind, for shakes."""
    if view_high > high:
        return view_low - margin // 8
    return view_low - margin + margin // 8 if view_low < low else low
