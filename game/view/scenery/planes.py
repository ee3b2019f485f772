"""Layers that move as one are merged, so that each pixel is drawn once, not often."""

from collections.abc import Iterable, Sequence
from itertools import groupby, product

import pygame

from game.tiled.document import Colour, Document, Layer
from game.view.scenery.images import blank
from game.view.scenery.layers import Drawing, prepare, tiles_of
from game.view.scenery.sheet import Sheet
from game.view.scenery.sprites import Sprites, pack
from game.view.scenery.stack import Stack

CHUNK = 382, 160
"""Rows of this length are never aligned, which would send SDL down its slower way of copying."""
_AHEAD = 128
"""Chunks this near the view are merged before they are needed."""

_Place = tuple[int, int]


class Plane(Drawing):
    """Keeps only the chunks near the view, and after its first frame merges one a frame at most.

    Where a chunk is late, as after a cut of the camera, it draws its layers one by one.
    """

    def __init__(self, first: Layer, drawings: Sequence[Drawing], scale: float) -> None:
        super().__init__(first, scale)
        self._stack = Stack(first, drawings, scale)
        self._chunks: dict[_Place, pygame.Surface | None] = {}
        self._near: tuple[range, range] | None = None
        self._wanted: list[_Place] = []
        """The chunks near the view that are not merged yet."""

    def hides(self, view: pygame.Rect, x: int, y: int) -> pygame.Rect:
        return self._stack.hides(view, x, y)

    def draw(self, surface: pygame.Surface, x: int, y: int, tick: int) -> None:
        chunks, clip = self._chunks, surface.get_clip()
        seen = list(product(*_span(clip.move(-x, -y))))
        entering = self._near is None
        self._move_to(_span(surface.get_rect(topleft=(-x, -y)).inflate(2 * _AHEAD, 2 * _AHEAD)))
        if self._wanted:
            missing = [place for place in seen if place not in chunks]
            for place in missing if entering else (missing or self._wanted)[:1]:
                chunks[place] = self._merge(_area(place))
                self._wanted.remove(place)
            if late := [_area(place) for place in missing if place not in chunks]:
                gap = late[0].unionall(late)
                seen = [place for place in seen if not gap.contains(_area(place))]
                surface.set_clip(gap.move(x, y).clip(clip))
                self._stack.draw(surface, x, y, 0)
                surface.set_clip(clip)
        width, height = CHUNK
        surface.fblits(
            [
                (chunk, (x + place[0] * width, y + place[1] * height))
                for place in seen
                if (chunk := chunks[place])
            ]
        )

    def _move_to(self, near: tuple[range, range]) -> None:
        if near != self._near:
            places = list(product(*near))
            for place in self._chunks.keys() - places:
                del self._chunks[place]
            self._near = near
            self._wanted = [place for place in places if place not in self._chunks]

    def _merge(self, area: pygame.Rect) -> pygame.Surface | None:
        opaque = self.hides(area, 0, 0) == area
        chunk = pygame.Surface(CHUNK, 0, 32) if opaque else blank(CHUNK)
        self._stack.draw(chunk, -area.x, -area.y, 0)
        return chunk if opaque else pack(chunk)


def _area(place: _Place) -> pygame.Rect:
    return pygame.Rect((place[0] * CHUNK[0], place[1] * CHUNK[1]), CHUNK)


def _span(view: pygame.Rect) -> tuple[range, range]:
    """The columns and rows of the chunks that a rectangle touches."""
    return (
        range(view.left // CHUNK[0], (view.right - 1) // CHUNK[0] + 1),
        range(view.top // CHUNK[1], (view.bottom - 1) // CHUNK[1] + 1),
    )


def prepare_merged(
    layers: Iterable[Layer],
    document: Document,
    scale: float,
    made: Sprites,
    background: Colour | None = None,
) -> list[Drawing]:
    """Like `prepare`, but each run of layers that can be merged becomes one plane.

    Given the `background` that is right behind them, a first run that is far away becomes a sheet.
    """
    drawings: list[Drawing] = []
    unpacked = made.unpacked()
    shown = (layer for layer in layers if layer.style.visible)
    for pace, group in groupby(shown, lambda layer: _pace(layer, scale)):
        run = list(group)
        if pace is None or len(run) == 1:
            drawings += prepare(run, document, scale, made)
        elif members := prepare(run, document, scale, unpacked):
            if background and not drawings and max(pace) < 1:
                drawings.append(Sheet(run[0], members, scale, background))
            else:
                drawings.append(Plane(run[0], members, scale))
    return drawings


def _pace(layer: Layer, scale: float) -> tuple[float, float] | None:
    """Its parallax, or None if merging would change how it looks."""
    style = layer.style
    animated = any(len(tile.frames) > 1 for tile in tiles_of(layer))
    between_pixels = any(offset * scale % 1 for offset in style.offset)
    return None if animated or between_pixels or style.blend != "normal" else style.parallax
