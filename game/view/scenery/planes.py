"""Layers that move as one are merged into chunks, so that each pixel is drawn once, not often."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby, islice, product

import pygame

from game.tiled.document import Document, Layer
from game.view.scenery.images import blank
from game.view.scenery.layers import Drawing, prepare, tiles_of
from game.view.scenery.sprites import Sprites, pack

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
        nowhere = pygame.Vector2()
        left, top = self.origin(nowhere, nowhere)
        origins = ((drawing, drawing.origin(nowhere, nowhere)) for drawing in drawings)
        self._members = [(drawing, x - left, y - top) for drawing, (x, y) in origins]
        self._chunks: dict[_Place, pygame.Surface | None] = {}
        self._near: tuple[range, range] | None = None
        self._wanted: list[_Place] = []

    def hides(self, view: pygame.Rect, x: int, y: int) -> pygame.Rect:
        hidden = (drawing.hides(view, x + dx, y + dy) for drawing, dx, dy in self._members)
        return max(hidden, key=lambda area: area.width * area.height)

    def draw(self, surface: pygame.Surface, x: int, y: int, tick: int) -> None:
        chunks, clip = self._chunks, surface.get_clip()
        seen = list(product(*_span(clip.move(-x, -y))))
        missing = [place for place in seen if place not in chunks]
        entering = self._near is None
        self._move_to(_span(surface.get_rect(topleft=(-x, -y)).inflate(2 * _AHEAD, 2 * _AHEAD)))
        ahead = (place for place in self._wanted if place not in chunks)
        for place in missing if entering else list(islice(chain(missing, ahead), 1)):
            chunks[place] = self._merge(_area(place))
        if late := [_area(place) for place in missing if place not in chunks]:
            gap = late[0].unionall(late)
            seen = [place for place in seen if not gap.contains(_area(place))]
            surface.set_clip(gap.move(x, y).clip(clip))
            self._draw_members(surface, x, y)
            surface.set_clip(clip)
        width, height = CHUNK
        surface.fblits(
            [
                (chunk, (x + column * width, y + row * height))
                for column, row in seen
                if (chunk := chunks[column, row])
            ]
        )

    def _move_to(self, near: tuple[range, range]) -> None:
        if near != self._near:
            self._near, self._wanted = near, list(product(*near))
            for place in self._chunks.keys() - self._wanted:
                del self._chunks[place]

    def _merge(self, area: pygame.Rect) -> pygame.Surface | None:
        opaque = self.hides(area, 0, 0) == area
        chunk = pygame.Surface(CHUNK, 0, 32) if opaque else blank(CHUNK)
        self._draw_members(chunk, -area.x, -area.y)
        return chunk if opaque else pack(chunk)

    def _draw_members(self, surface: pygame.Surface, x: int, y: int) -> None:
        view, showing = surface.get_clip(), []
        for drawing, dx, dy in reversed(self._members):
            showing.append((drawing, x + dx, y + dy))
            if drawing.hides(view, x + dx, y + dy) == view:
                break
        for drawing, left, top in reversed(showing):
            drawing.draw(surface, left, top, 0)


def _area(place: _Place) -> pygame.Rect:
    return pygame.Rect((place[0] * CHUNK[0], place[1] * CHUNK[1]), CHUNK)


def _span(view: pygame.Rect) -> tuple[range, range]:
    """The columns and rows of the chunks that a rectangle touches."""
    return (
        range(view.left // CHUNK[0], (view.right - 1) // CHUNK[0] + 1),
        range(view.top // CHUNK[1], (view.bottom - 1) // CHUNK[1] + 1),
    )


def prepare_merged(
    layers: Iterable[Layer], document: Document, scale: float, made: Sprites
) -> list[Drawing]:
    """Like `prepare`, but each run of layers that can be merged becomes one plane."""
    drawings: list[Drawing] = []
    unpacked = made.unpacked()
    shown = (layer for layer in layers if layer.style.visible)
    for pace, group in groupby(shown, lambda layer: _pace(layer, scale)):
        run = list(group)
        if pace is None or len(run) == 1:
            drawings += prepare(run, document, scale, made)
        elif members := prepare(run, document, scale, unpacked):
            drawings.append(Plane(run[0], members, scale))
    return drawings


def _pace(layer: Layer, scale: float) -> tuple[float, float] | None:
    """Its parallax, or None if merging would change how it looks."""
    style = layer.style
    animated = any(len(tile.frames) > 1 for tile in tiles_of(layer))
    between_pixels = any(offset * scale % 1 for offset in style.offset)
    return None if animated or between_pixels or style.blend != "normal" else style.parallax
