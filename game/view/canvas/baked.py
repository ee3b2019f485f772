"""How a card keeps a plane of tiles: drawn once into a few large textures, on the card itself.

So a frame needs a handful of draws for it, and smoothing runs across the tiles' edges.
"""

from collections.abc import Callable
from itertools import product
from math import floor

from pygame import Rect
from pygame._sdl2 import video

from game.view.canvas.base import Plane, in_units
from game.view.canvas.textures import LARGEST, new_texture

Bake = Callable[[Plane, video.Texture, int, int, float], None]
"""Paints a plane on a texture, given the pixel that its origin is on and the scale."""

_SIDE = 448
"""A chunk's side, in units."""
_AHEAD = 160
"""Chunks this near the view are baked before they are needed."""

_Place = tuple[int, int]


class Baked:
    """The chunks of a plane that are near the view, at `grain` pixels to a unit.

    Each has a rim of one pixel from its neighbours, which is not drawn but is smoothed with.
    """

    def __init__(self, renderer: video.Renderer, plane: Plane, grain: float, bake: Bake) -> None:
        self._renderer = renderer
        self._plane, self._paint = plane, bake
        self._grain = grain
        self._side = min(max(round(_SIDE * grain), 16), LARGEST - 2)
        self._inside = Rect(1, 1, self._side, self._side)
        self._chunks: dict[_Place, video.Texture | None] = {}
        self._spare: list[video.Texture] = []
        self._near: tuple[range, range] | None = None
        self._wanted: list[_Place] = []
        self._view, self._scale = Rect(), 0.0
        self._seen: tuple[range, range] | None = None
        self._laid: list[tuple[video.Texture, int, int, int, int]] = []
        """The chunks in view, and their boxes in the canvas's pixels from the plane's origin."""

    def draw(self, view: Rect, scale: float, x: int, y: int) -> None:
        """Draw what is in `view`, at `scale`, with the plane's origin on the pixel (x, y)."""
        if view != self._view or scale != self._scale:
            self._look_at(view, scale)
        inside = self._inside
        for texture, left, top, width, height in self._laid:
            texture.draw(inside, (x + left, y + top, width, height))

    def bake_ahead(self) -> bool:
        """Bake a chunk that is nearly in view, and say whether there was one.

        This is done before a frame, because changing targets in the middle of one stalls a card.
        """
        while self._wanted:
            if self._bake(self._wanted[-1]):
                return True
        return False

    def _look_at(self, view: Rect, scale: float) -> None:
        side = self._side / self._grain
        seen = _span(view, 0, side)
        self._move_to(_span(view, _AHEAD, side))
        if seen != self._seen or scale != self._scale:
            self._lay(seen, scale)
        self._view, self._scale, self._seen = view, scale, seen

    def _move_to(self, near: tuple[range, range]) -> None:
        """Chunks are kept a little longer than they are wanted, for a camera that turns back."""
        if near != self._near:
            self._near = columns, rows = near
            for column, row in list(self._chunks):
                far = not (columns.start - 1 <= column <= columns.stop)
                if far or not (rows.start - 1 <= row <= rows.stop):
                    texture = self._chunks.pop((column, row))
                    self._spare += [texture] if texture else []
            self._wanted = [place for place in product(*near) if place not in self._chunks]

    def _lay(self, seen: tuple[range, range], scale: float) -> None:
        step, self._laid = self._side / self._grain * scale, []
        for place in product(*seen):
            if texture := self._chunks.get(place) or self._bake(place):
                left, top = (floor(n * step + 0.5) for n in place)
                right, foot = (floor((n + 1) * step + 0.5) for n in place)
                self._laid.append((texture, left, top, right - left, foot - top))

    def _bake(self, place: _Place) -> video.Texture | None:
        """The chunk, or None if there is nothing in it."""
        if place not in self._chunks:
            self._wanted.remove(place)
            area = self._inside.move(place[0] * self._side - 1, place[1] * self._side - 1)
            area.inflate_ip(2, 2)
            texture = None
            if self._plane.used(in_units(area, self._grain)):
                texture = self._spare.pop() if self._spare else None
                texture = texture or new_texture(
                    self._renderer, area.size, self._plane.square, True
                )
                self._paint(self._plane, texture, -area.x, -area.y, self._grain)
            self._chunks[place] = texture
        return self._chunks[place]


def _span(view: Rect, margin: int, side: float) -> tuple[range, range]:
    """The columns and rows of the chunks that come within `margin` of the view."""
    left, top, width, height = view
    return (
        range(floor((left - margin) / side), floor((left + width + margin) / side) + 1),
        range(floor((top - margin) / side), floor((top + height + margin) / side) + 1),
    )
