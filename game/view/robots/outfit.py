"""What a robot wears for show: a hat, a paint and a trail."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.view.canvas import Image
from game.view.sprites import reward, sprite


@dataclass(frozen=True)
class Outfit:
    """Each is a name in the wardrobe, or empty."""

    hat: str = ""
    paint: str = ""
    trail: str = ""


PLAIN = Outfit()


@lru_cache(maxsize=256)
def painted(name: str, paint: str) -> Image:
    """One of a robot's sprites, such as `robot0/head/calm`, with a paint on its bare tin."""
    robot, _, part = name.partition("/")
    behind = "back/" if part.startswith("back/") else ""
    piece = part.removeprefix(behind).partition("/")[0]
    if not paint or not robot.startswith("robot") or piece not in ("head", "body", "boot"):
        return sprite(name)
    stencil, pattern = reward(f"stencil/{robot}/{behind}{piece}"), reward(f"paint/{paint}/{piece}")
    return _Stencilled(sprite(name), stencil, pattern)


class _Stencilled(Image):
    """A picture, with a pattern on it wherever a stencil of the same outline is white."""

    threaded = True

    def __init__(self, picture: Image, stencil: Image, pattern: Image) -> None:
        super().__init__((picture.left, picture.top, *picture.size))
        self._picture, self._stencil, self._pattern = picture, stencil, pattern

    def render(self, scale: float) -> pygame.Surface:
        art, stencil = self._picture.render(scale), self._stencil.render(scale)
        whiteness = pygame.image.tobytes(stencil, "RGBA")[::4]
        channels = bytearray(4 * len(whiteness))
        for channel in range(4):
            channels[channel::4] = whiteness
        coat = pygame.Surface(art.size, pygame.SRCALPHA, art)
        at = (self._pattern.left - self.left) * scale, (self._pattern.top - self.top) * scale
        coat.blit(self._pattern.render(scale), at, special_flags=pygame.BLEND_RGBA_ADD)
        holes = pygame.image.frombytes(bytes(channels), stencil.size, "RGBA")
        coat.blit(holes, special_flags=pygame.BLEND_RGBA_MULT)
        art.blit(coat, special_flags=pygame.BLEND_PREMULTIPLIED)
        return art
