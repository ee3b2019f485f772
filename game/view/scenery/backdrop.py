"""What is behind everything: the map's background colour or, lacking one, night-time wallpaper."""

from functools import lru_cache
from math import cos, pi, sin

import pygame

from game.tiled.document import Colour

_TOP, _BOTTOM = pygame.Color("#30346f"), pygame.Color("#5a4d8a")
_STRIPE = 60
_STRIPES = 8
_PARALLAX = 0.35


def draw_backdrop(
    surface: pygame.Surface, area: pygame.Rect, colour: Colour | None, left: float
) -> None:
    """Cover `area` of the surface, for a camera whose left edge is at `left`."""
    if colour is not None:
        surface.fill(colour[:3], area)
        return
    paper = _wallpaper(surface.height)
    clip = surface.get_clip()
    surface.set_clip(area.clip(clip))
    first = -round(left * _PARALLAX) % paper.width - paper.width
    surface.fblits([(paper, (x, 0)) for x in range(first, surface.width, paper.width)])
    surface.set_clip(clip)


@lru_cache(maxsize=2)
def _wallpaper(height: int) -> pygame.Surface:
    paper = pygame.Surface((_STRIPE * _STRIPES, height), 0, 32)
    for y in range(height):
        shade = _TOP.lerp(_BOTTOM, y / height)
        paper.fill(shade, (0, y, paper.width, 1))
        for x in range(0, paper.width, 2 * _STRIPE):
            paper.fill(shade.lerp("white", 0.025), (x, y, _STRIPE, 1))
    large, small = _star(22, 34), _star(13, 24)
    for row, y in enumerate(range(70, height, 120)):
        for column in range(row % 2, _STRIPES, 2):
            star = large if (column // 2 + row * 3 // 2) % 2 else small
            paper.blit(star, star.get_rect(center=((column + 0.5) * _STRIPE, y)))
    return paper


def _star(size: int, alpha: int) -> pygame.Surface:
    star = pygame.Surface((100, 100), pygame.SRCALPHA, 32)
    star.fill((255, 238, 200, 0))
    radii = enumerate((50, 23) * 5)
    points = [(50 + r * sin(i * pi / 5), 52 - r * cos(i * pi / 5)) for i, r in radii]
    pygame.draw.polygon(star, (255, 238, 200, alpha), points)
    return pygame.transform.smoothscale(star, (size, size))
