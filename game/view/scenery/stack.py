"""Several layers that move as one, and what they hide."""

from collections.abc import Sequence

import pygame

from game.tiled.document import Layer
from game.view.scenery.layers import Drawing


class Stack(Drawing):
    """Draws its layers one by one, beginning with the nearest that hides all the rest."""

    def __init__(self, first: Layer, drawings: Sequence[Drawing], scale: float) -> None:
        super().__init__(first, scale)
        nowhere = pygame.Vector2()
        left, top = self.origin(nowhere, nowhere)
        origins = ((drawing, drawing.origin(nowhere, nowhere)) for drawing in drawings)
        self._members = [(drawing, x - left, y - top) for drawing, (x, y) in origins]

    def hides(self, view: pygame.Rect, x: int, y: int) -> pygame.Rect:
        most = pygame.Rect()
        for drawing, dx, dy in self._members:
            hidden = drawing.hides(view, x + dx, y + dy)
            if hidden.width * hidden.height > most.width * most.height:
                most = hidden
        return most

    def draw(self, surface: pygame.Surface, x: int, y: int, tick: int) -> None:
        view, showing = surface.get_clip(), []
        for drawing, dx, dy in reversed(self._members):
            showing.append((drawing, x + dx, y + dy))
            if drawing.hides(view, x + dx, y + dy) == view:
                break
        for drawing, left, top in reversed(showing):
            drawing.draw(surface, left, top, tick)


def around(hole: pygame.Rect, view: pygame.Rect) -> list[pygame.Rect]:
    """The parts of `view` that are outside `hole`."""
    if not hole:
        return [view] if view else []
    bands = (
        pygame.Rect(view.left, view.top, view.width, hole.top - view.top),
        pygame.Rect(view.left, hole.bottom, view.width, view.bottom - hole.bottom),
        pygame.Rect(view.left, hole.top, hole.left - view.left, hole.height),
        pygame.Rect(hole.right, hole.top, view.right - hole.right, hole.height),
    )
    return [band for band in bands if band]
