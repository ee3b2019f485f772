"""Paints a level's scenery as the camera sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import Rect

from game.tiled.air import air_of
from game.tiled.document import Layer
from game.tiled.geometry import Point
from game.tiled.life import Rgb
from game.tiled.scenery import Scenery
from game.view.canvas import Canvas, Image
from game.view.canvas.base import around
from game.view.light import Light
from game.view.scenery.backdrop import draw_backdrop
from game.view.scenery.bitmaps import Bitmaps, is_pixel_art
from game.view.scenery.layers import (
    Instant,
    LayerPainter,
    Projection,
    pictures_of,
    within_reach,
)
from game.view.scenery.living.cover import Cover
from game.view.scenery.living.lamps import Lamps, unseen_lamps
from game.view.scenery.living.layer import LivingLayer
from game.view.scenery.living.sorting import sort_layer
from game.view.scenery.living.visit import Visit
from game.view.scenery.living.weather import Weather
from game.view.scenery.merged import merged, padded
from game.view.scenery.plain import plain_ground


class SceneryPainter:
    """Draws in the level's units, through whatever camera the canvas has.

    Making one decodes the level's images, and raises InputError if one is damaged or too big.
    Any thread may make one.
    """

    def __init__(self, scenery: Scenery) -> None:
        document, scale = scenery.document, scenery.scale
        projection = Projection(document, scale, scenery.corner)
        made = Bitmaps(is_pixel_art(document, scale))
        air, lamps = air_of(document.properties), unseen_lamps(scenery, projection)

        def ready(layers: Sequence[Layer]) -> list[LayerPainter]:
            graded = (_graded(layer, air.grade) for layer in layers)
            return [each for layer in graded for each in sort_layer(layer, projection, made, lamps)]

        with made.expecting(pictures_of((*scenery.behind, *scenery.in_front))):
            behind, in_front = ready(scenery.behind), ready(scenery.in_front)
        self._weather = Weather(air)
        if plain := plain_ground(scenery):
            behind.append(plain)
        self.images: list[Image] = [*made.made]
        """For a canvas to prepare."""
        self.darkness = air.darkness
        self._living = [each for each in (*behind, *in_front) if isinstance(each, LivingLayer)]
        self._covers = [each for each in (*behind, *in_front) if isinstance(each, Cover)]
        self._lamps: list[Lamps | LivingLayer] = [*lamps, *self._living]
        self._background = document.background
        self._behind = merged(behind, document.background)
        self._in_front = merged(in_front)
        self._parallax_origin = [
            (at - corner) * scale
            for at, corner in zip(document.parallax_origin, scenery.corner, strict=True)
        ]

    def tick(self, visit: Visit, clock: float) -> None:
        """Let what is alive answer the robots."""
        for layer in self._living:
            layer.tick(visit, *self._shift(layer.parallax, visit.middle), clock)
        for cover in self._covers:
            cover.tick(visit, *self._shift(cover.parallax, visit.middle))

    def lights(self, canvas: Canvas, instant: Instant) -> list[Light]:
        """Those that reach into the view, where they are seen."""
        found: list[Light] = []
        for lamps in self._lamps:
            dx, dy = self._shift(lamps.parallax, canvas.middle)
            lights = lamps.lights(canvas.view.move(-round(dx), -round(dy)), instant)
            found += (light._replace(x=light.x + dx, y=light.y + dy) for light in lights)
        return found

    def pokeable(self, view: Rect) -> list[Rect]:
        """Where, in this view, a robot would set something off."""
        found: list[Rect] = []
        for layer in self._living:
            dx, dy = map(round, self._shift(layer.parallax, view.center))
            found += (zone.move(dx, dy) for zone in layer.sensing(view.move(-dx, -dy)))
        return found

    def draw_behind(self, canvas: Canvas, instant: Instant) -> None:
        """Cover the view with what is behind the players.

        Layers are first looked at from the front, to skip what the nearer ones hide.
        """
        showing, scale = canvas.view, canvas.scale
        steps, covered = [], Rect()
        for painter, dx, dy in reversed(list(self._placed(self._behind, canvas))):
            steps.append((painter, dx, dy, showing))
            if hidden := painter.hides(padded(showing, scale).move(-round(dx), -round(dy))):
                hidden = padded(hidden, scale, -1).move(round(dx), round(dy))
                rest = around(hidden, showing)
                if len(rest) > 1:
                    covered = hidden
                elif not (showing := rest[0] if rest else Rect()):
                    break
        for gap in around(covered.clip(showing), showing):
            draw_backdrop(canvas, gap, self._background)
        for painter, dx, dy, clip in reversed(steps):
            with canvas.shifted(dx, dy, clip):
                painter.show(canvas, instant)

    def draw_in_front(self, canvas: Canvas, instant: Instant) -> None:
        """Draw the layers above the one that holds the start."""
        for painter, dx, dy in self._placed(self._in_front, canvas):
            with canvas.shifted(dx, dy):
                painter.show(canvas, instant)

    def draw_weather(self, canvas: Canvas, instant: Instant) -> None:
        """Draw the whole map's, which no darkness dims."""
        self._weather.show(canvas, instant)

    def _placed(
        self, painters: list[LayerPainter], canvas: Canvas
    ) -> Iterator[tuple[LayerPainter, float, float]]:
        return ((each, *self._shift(each.parallax, canvas.middle)) for each in painters)

    def _shift(self, parallax: Point, middle: Point) -> Point:
        """As in Tiled, parallax is measured from its origin to the middle of the view."""
        (x, y), (from_x, from_y), (across, down) = middle, self._parallax_origin, parallax
        return within_reach((1 - across) * (x - from_x)), within_reach((1 - down) * (y - from_y))


def _graded(layer: Layer, grade: Rgb | None) -> Layer:
    if grade is None or layer.style.parallax == (1, 1):
        return layer
    red, green, blue = (a * b // 255 for a, b in zip(layer.style.tint, grade, strict=False))
    return replace(layer, style=layer.style._replace(tint=(red, green, blue, layer.style.tint[3])))
