"""A maker's own art for things: the tiles they were placed with."""

import pygame

from game.tiled.document import Style
from game.tiled.scenery import Scenery
from game.view.scenery.sprites import Reel, Sprites, posed


class Costumes:
    """Knows things by their index in `Level.things`. Most have no costume."""

    def __init__(self, scenery: Scenery) -> None:
        sprites = Sprites(scenery.scale, packed=False)
        self._reels: dict[int, Reel] = {}
        for index, (tile, size, where) in scenery.costumes.items():
            pose = posed(size, Style())._replace(flips=tile.flips)
            self._reels[index] = sprites.reel(tile.frames, pose, where)

    def __contains__(self, index: int) -> bool:
        return index in self._reels

    def draw(self, surface: pygame.Surface, index: int, x: float, y: float, tick: int) -> None:
        """Draw a thing's costume, with the top left of its box at (x, y) on the surface."""
        art, dx, dy, _ = self._reels[index].at(tick)
        surface.blit(art, (round(x) + dx, round(y) + dy))
