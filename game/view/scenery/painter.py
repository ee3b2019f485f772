"""Paints a level's scenery as the camera sees it."""

import weakref
from collections.abc import Iterator

import pygame

from game.tiled.scenery import Scenery
from game.view.scenery.backdrop import draw_backdrop
from game.view.scenery.layers import Drawing, pictures_of, prepare
from game.view.scenery.plain import PlainGround
from game.view.scenery.planes import prepare_merged
from game.view.scenery.sprites import Sprites
from game.view.scenery.stack import around


class SceneryPainter:
    """Draws on an opaque surface of any size, at `zoom` pixels to a unit.

    Making one decodes the level's images, and raises InputError if one is damaged or too big.
    `left` and `top` are the camera's corner, in units. `merged` is for a camera that moves
    a little at a time; it only wastes memory on a single picture.
    """

    def __init__(self, scenery: Scenery, zoom: float = 1, *, merged: bool = True) -> None:
        document, scale = scenery.document, scenery.scale * zoom
        self._zoom = zoom
        self._background = document.background
        self._corner = pygame.Vector2(scenery.corner) * scale
        self._parallax_origin = pygame.Vector2(document.parallax_origin) * scale
        self._sprites = Sprites(scale, packed=True)
        made, behind, in_front = self._sprites, scenery.behind, scenery.in_front
        with made.expecting(pictures_of((*behind, *in_front))):
            if merged:
                self._behind = prepare_merged(behind, document, scale, made, self._background)
                self._in_front = prepare_merged(in_front, document, scale, made)
            else:
                self._behind = prepare(behind, document, scale, made)
                self._in_front = prepare(in_front, document, scale, made)
        self._plain = PlainGround(scenery.plain_solids, scenery.plain_shelves, zoom)
        self._rehearsed: weakref.ref[pygame.Surface] | None = None

    def draw_behind(self, surface: pygame.Surface, left: float, top: float, tick: int) -> None:
        """Cover every pixel with what is behind the players.

        Layers are first looked at from the front, to skip what the nearer ones hide.
        """
        if self._rehearsed is None or self._rehearsed() is not surface:
            self._sprites.rehearse(surface)
            self._rehearsed = weakref.ref(surface)
        view = surface.get_clip()
        showing, steps, covered = view, [], pygame.Rect()
        for drawing, x, y in reversed(list(self._place(self._behind, surface, left, top))):
            steps.append((drawing, x, y, showing))
            hidden = drawing.hides(showing, x, y)
            rest = around(hidden, showing)
            if len(rest) > 1:
                covered = hidden
            elif not (showing := rest[0] if rest else pygame.Rect()):
                break
        for gap in around(covered.clip(showing), showing):
            draw_backdrop(surface, gap, self._background, left * self._zoom)
        for drawing, x, y, clip in reversed(steps):
            surface.set_clip(clip)
            drawing.draw(surface, x, y, tick)
        surface.set_clip(view)
        self._plain.draw(surface, -round(left * self._zoom), -round(top * self._zoom))

    def draw_in_front(self, surface: pygame.Surface, left: float, top: float, tick: int) -> None:
        """Draw the layers above the one that holds the start."""
        for drawing, x, y in self._place(self._in_front, surface, left, top):
            drawing.draw(surface, x, y, tick)

    def _place(
        self, drawings: list[Drawing], surface: pygame.Surface, left: float, top: float
    ) -> Iterator[tuple[Drawing, int, int]]:
        camera = pygame.Vector2(round(left * self._zoom), round(top * self._zoom)) + self._corner
        drift = camera + pygame.Vector2(surface.size) / 2 - self._parallax_origin
        return ((drawing, *drawing.origin(camera, drift)) for drawing in drawings)
