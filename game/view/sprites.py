"""The sprite atlas, and sprites turned, mirrored or stretched on demand."""

import json
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.paths import ASSETS

ANGLE_STEP = 2
STRETCH_STEPS = 50
"""Sizes are counted in fiftieths."""


class Sprite(NamedTuple):
    """A picture, and the pixel in it by which it is placed. Never draw on one: it is shared."""

    image: pygame.Surface
    x: int
    y: int


@cache
def _atlas() -> tuple[pygame.Surface, dict[str, list[int]]]:
    """The picture, and for each name: its rectangle, its origin and its pixels to a unit."""
    folder = ASSETS / "sprites"
    # Blits are fastest between surfaces whose channels are in the same order.
    like = pygame.Surface((1, 1), pygame.SRCALPHA)
    picture = pygame.image.load(folder / "atlas.png").convert(like)
    return picture, json.loads((folder / "atlas.json").read_text(encoding="utf-8"))


def names(prefix: str = "") -> list[str]:
    """The name of every sprite that starts with `prefix`."""
    return [name for name in _atlas()[1] if name.startswith(prefix)]


@cache
def sprite(name: str, mirrored: bool = False) -> Sprite:
    """A sprite at one pixel to a unit."""
    image, x, y = _reshaped(name, 0, mirrored, STRETCH_STEPS, STRETCH_STEPS)
    return Sprite(image.copy(), x, y)  # Rows that lie together in memory blit faster.


def posed(
    name: str, turn: float = 0, mirrored: bool = False, wide: float = 1, tall: float = 1
) -> Sprite:
    """A sprite stretched, then turned clockwise by degrees about its origin, then mirrored.

    The numbers are rounded to steps too fine to see, so that most calls find their answer cached.
    """
    return _reshaped(
        name,
        round(turn / ANGLE_STEP) * ANGLE_STEP % 360,
        mirrored,
        round(wide * STRETCH_STEPS),
        round(tall * STRETCH_STEPS),
    )


@lru_cache(maxsize=1024)
def _reshaped(name: str, turn: int, mirrored: bool, wide: int, tall: int) -> Sprite:
    atlas, index = _atlas()
    left, top, width, height, x, y, density = index[name]
    image = atlas.subsurface(left, top, width, height)
    # Turning blurs, so it is done at full density and the shrinking left until then.
    shrink = STRETCH_STEPS * (1 if turn else density)
    size = max(1, round(width * wide / shrink)), max(1, round(height * tall / shrink))
    if size != image.size:
        image = pygame.transform.smoothscale(image, size)
    origin = pygame.Vector2(x * size[0] / width, y * size[1] / height)
    if turn:
        from_centre = (origin - pygame.Vector2(size) / 2).rotate(turn) / density
        image = pygame.transform.rotozoom(image, -turn, 1 / density)
        origin = pygame.Vector2(image.size) / 2 + from_centre
    if mirrored:
        image = pygame.transform.flip(image, True, False)
        origin.x = image.width - origin.x
    return Sprite(image, round(origin.x), round(origin.y))
