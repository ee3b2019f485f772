"""Pictures of a whole map at once."""

from dataclasses import replace
from math import ceil
from pathlib import Path

import pygame

from game.tiled import limits, read_map
from game.tiled.document import Document, Layer, ObjectLayer
from game.tiled.geometry import Area
from game.tiled.scenery import Scenery
from game.view.canvas import SurfaceCanvas, pixels
from game.view.scenery.bitmaps import Bitmaps
from game.view.scenery.layers import Instant, Projection, painters_of
from game.view.scenery.painter import SceneryPainter

_CHUNK = 16
_OVERVIEW_WALL = (58, 56, 108, 255)


def draw_whole_map(path: Path) -> pygame.Surface:
    """A map's tiles and images as Tiled draws them, at its own pixel size, on transparency."""
    document = read_map(path)
    bounds = _in_whole_chunks(document) if document.infinite else document.bounds
    size = ceil(bounds.width), ceil(bounds.height)
    limits.PICTURE.check(size[0] * size[1], path)
    canvas = SurfaceCanvas(pixels.blank(size))
    layers = [_without_text(layer) for layer in document.layers]
    projection = Projection(document, 1, (bounds.left, bounds.top))
    for painter in painters_of(layers, projection, Bitmaps(square=False)):
        painter.paint(canvas)
    return pixels.unmultiplied(canvas.surface)


def draw_overview(scenery: Scenery, zoom: float) -> pygame.Surface:
    """The whole level at `zoom` pixels to a unit, without its things.

    Layers with parallax are left out, since they have no one place in the level.
    """
    still = scenery._replace(
        document=replace(scenery.document, background=_OVERVIEW_WALL, properties={}),
        behind=tuple(layer for layer in scenery.behind if layer.style.parallax == (1, 1)),
        in_front=tuple(layer for layer in scenery.in_front if layer.style.parallax == (1, 1)),
    )
    surface = pygame.Surface([max(ceil(side * zoom), 1) for side in scenery.size], 0, 32)
    painter, canvas = SceneryPainter(still), SurfaceCanvas(surface, zoom)
    painter.draw_behind(canvas, Instant(0))
    painter.draw_in_front(canvas, Instant(0))
    return surface


def _in_whole_chunks(document: Document) -> Area:
    """Tiled rounds an infinite map's edges out to whole chunks."""
    across, down = _CHUNK * document.tile_width, _CHUNK * document.tile_height
    left, top, right, bottom = document.bounds
    return Area(
        left - left % across, top - top % down, right + -right % across, bottom + -bottom % down
    )


def _without_text(layer: Layer) -> Layer:
    if isinstance(layer, ObjectLayer):
        return replace(layer, objects=tuple(item for item in layer.objects if item.tile))
    return layer
