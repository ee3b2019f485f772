"""Paints a level's scenery as the camera sees it."""

from collections.abc import Iterator

from pygame import Rect

from game.tiled.scenery import Scenery
from game.view.canvas import Canvas, Image
from game.view.canvas.base import around
from game.view.scenery.backdrop import draw_backdrop
from game.view.scenery.bitmaps import Bitmaps, is_pixel_art
from game.view.scenery.layers import (
    LayerPainter,
    Projection,
    painters_of,
    pictures_of,
    within_reach,
)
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
        with made.expecting(pictures_of((*scenery.behind, *scenery.in_front))):
            behind = painters_of(scenery.behind, projection, made)
            in_front = painters_of(scenery.in_front, projection, made)
        if plain := plain_ground(scenery):
            behind.append(plain)
        self.images: list[Image] = [*made.made]
        """For a canvas to prepare."""
        self._background = document.background
        self._behind = merged(behind, document.background)
        self._in_front = merged(in_front)
        self._parallax_origin = [
            (at - corner) * scale
            for at, corner in zip(document.parallax_origin, scenery.corner, strict=True)
        ]

    def draw_behind(self, canvas: Canvas, tick: int) -> None:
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
                painter.draw(canvas, tick)

    def draw_in_front(self, canvas: Canvas, tick: int) -> None:
        """Draw the layers above the one that holds the start."""
        for painter, dx, dy in self._placed(self._in_front, canvas):
            with canvas.shifted(dx, dy):
                painter.draw(canvas, tick)

    def _placed(
        self, painters: list[LayerPainter], canvas: Canvas
    ) -> Iterator[tuple[LayerPainter, float, float]]:
        """As in Tiled, parallax is measured from its origin to the middle of the view."""
        (x, y), (from_x, from_y) = canvas.middle, self._parallax_origin
        for painter in painters:
            across, down = painter.parallax
            dx, dy = (1 - across) * (x - from_x), (1 - down) * (y - from_y)
            yield painter, within_reach(dx), within_reach(dy)
