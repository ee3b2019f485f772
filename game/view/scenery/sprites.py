"""Cuts, flips, scales, tints and packs each picture once, so that drawing it is one plain blit."""

import sys
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from copy import copy
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import pygame

from game.errors import InputError
from game.tiled import limits
from game.tiled.document import WHITE, Colour, Frame, Picture, Style
from game.tiled.geometry import Flips
from game.tiled.watch import Stamp, stamp
from game.view.scenery.images import Decoder, Sprite, blank, copy_of, recent

PIXEL_ART = 1.75
"""Art enlarged this much (32-pixel tiles, or smaller) keeps its square pixels."""

BLEND_FLAGS = {
    "normal": 0,
    "add": pygame.BLEND_RGB_ADD,
    "lighten": pygame.BLEND_RGB_MAX,
    "multiply": pygame.BLEND_RGB_MULT,
    "darken": pygame.BLEND_RGB_MIN,
}

_ALPHA_BYTE = 3 if sys.byteorder == "little" else 0
_SAMPLE_EVERY = 37
_NARROW = 128
"""Even an opaque picture is faster run-length coded, if its rows are this short."""
_MOSTLY_FLAT = 0.25
"""Run-length coding wins while fewer than this share of a picture's pixels need blending."""


class Pose(NamedTuple):
    """All that is done to a picture."""

    size: tuple[int, int]
    flips: Flips = Flips()
    rotation: float = 0
    tint: Colour = WHITE
    blend: str = "normal"


def posed(size: tuple[float, float], style: Style, opacity: float = 1) -> Pose:
    """A picture of this size on a layer of this style."""
    red, green, blue, alpha = style.tint
    tint = red, green, blue, round(alpha * style.opacity * opacity)
    return Pose((max(round(size[0]), 1), max(round(size[1]), 1)), tint=tint, blend=style.blend)


class Reel:
    """The frames of a tile, which has just one unless it is animated."""

    def __init__(self, sprites: Sequence[Sprite], milliseconds: Sequence[int]) -> None:
        self.sprites = sprites
        self._ends = list(accumulate(milliseconds))
        self.moves = len(sprites) > 1 and self._ends[-1] > 0

    def at(self, tick: int) -> Sprite:
        if not self.moves:
            return self.sprites[0]
        return self.sprites[bisect_right(self._ends, tick * 1000 // 60 % self._ends[-1])]


class Sprites:
    """Makes one level's sprites, within the limit on their size.

    `packed` sprites are faster, but only fit for drawing on an opaque surface.
    """

    def __init__(self, scale: float, *, packed: bool) -> None:
        self._smooth = scale < PIXEL_ART
        self._packed = packed
        self._made: dict[tuple[Picture, Pose], Sprite] = {}
        self._stamps: dict[Path, Stamp] = {}
        self._pixels = limits.Tally(limits.ALL_IMAGES)
        self._decoder = Decoder()

    def expecting(self, pictures: Iterable[Picture]) -> AbstractContextManager[None]:
        """Sprites of these pictures are made sooner inside this `with`."""
        kept = recent.pictures()
        return self._decoder.working_ahead(each for each in pictures if each not in kept)

    def unpacked(self) -> "Sprites":
        """A maker of sprites fit for any surface, which shares this one's limit and files."""
        twin = copy(self)
        twin._packed, twin._made = False, {}
        return twin

    def reel(self, frames: Sequence[Frame], pose: Pose, where: str) -> Reel:
        sprites = [self.sprite(frame.picture, pose, where) for frame in frames]
        return Reel(sprites, [frame.milliseconds for frame in frames])

    def sprite(self, picture: Picture, pose: Pose, where: str) -> Sprite:
        """The picture in this pose. It turns about its centre, and is shifted to allow for that."""
        if (picture, pose) not in self._made:
            self.reserve(pose, where)
            if picture.file not in self._stamps:
                self._stamps[picture.file] = stamp(picture.file)
            key = picture, (pose, self._stamps[picture.file], self._smooth, self._packed)
            self._made[picture, pose] = recent.get(key, partial(self._make, picture, pose))
        return self._made[picture, pose]

    def reserve(self, pose: Pose, where: str) -> None:
        """Count a sprite against the limits, before it is made."""
        width, height = pose.size
        pixels = (width + height) ** 2 // 2 if pose.rotation % 90 else width * height
        limits.IMAGE_SIZE.check(pixels, where)
        self._pixels.add(pixels, where)

    def rehearse(self, surface: pygame.Surface) -> None:
        """Blit a pixel of each sprite. SDL packs on the first blit, which would be a hitch."""
        for sprite in self._made.values():
            surface.blit(sprite.art, surface.get_clip(), (0, 0, 1, 1))

    def _make(self, picture: Picture, pose: Pose) -> Sprite:
        image = self._decoder.image(picture)
        cut = pygame.Rect(picture.x, picture.y, picture.width, picture.height)
        if not image.get_rect().contains(cut):
            raise InputError(picture.file, "the image changed as it was read", "Save it again.")
        art, flips = image.subsurface(cut), pose.flips
        if flips.diagonal:
            art = pygame.transform.flip(pygame.transform.rotate(art, 90), False, True)
        if flips.x or flips.y:
            art = pygame.transform.flip(art, flips.x, flips.y)
        if art.size != pose.size:
            blurs = self._smooth or pose.size[0] < art.width
            art = (pygame.transform.smoothscale if blurs else pygame.transform.scale)(
                art, pose.size
            )
        return self.finish(art, pose)

    def finish(self, art: pygame.Surface, pose: Pose) -> Sprite:
        """Turn, trim, tint and pack a copy of art that is already the right size."""
        if pose.rotation % 90 and self._smooth:
            art = _turned_smoothly(art, pose.rotation)
        elif pose.rotation % 360:
            art = pygame.transform.rotate(art, -pose.rotation)
        used = art.get_bounding_rect()
        x = used.x + (pose.size[0] - art.width) // 2
        y = used.y + (pose.size[1] - art.height) // 2
        art = copy_of(art, used) if used else blank((0, 0))
        if pose.tint != WHITE:
            art.fill(pose.tint, special_flags=pygame.BLEND_RGBA_MULT)
        if pose.blend != "normal":
            neutral = "white" if pose.blend in ("multiply", "darken") else "black"
            return Sprite(_flattened(art, neutral), x, y)
        if not used:
            return Sprite(art, x, y)
        whole = art.size == pose.size and (x, y) == (0, 0)
        opaque = whole and _has_only(art, 255)
        return Sprite(pack(art) or art if self._packed else art, x, y, opaque)


def pack(art: pygame.Surface) -> pygame.Surface | None:
    """The art in the form that is fastest to draw on an opaque surface, or None if it is blank."""
    sample = _sample_alphas(art)
    clear, solid = sample.count(0), sample.count(255)
    if clear == len(sample) and _has_only(art, 0):
        return None
    if solid == len(sample) and art.width > _NARROW and _has_only(art, 255):
        return _flattened(art, "black")
    if len(sample) - clear - solid < _MOSTLY_FLAT * len(sample):
        art.set_alpha(255, pygame.RLEACCEL)
    return art


def _turned_smoothly(art: pygame.Surface, degrees: float) -> pygame.Surface:
    bordered = blank((art.width + 4, art.height + 4))
    bordered.blit(art, (2, 2))
    return pygame.transform.rotozoom(bordered, -degrees, 1)


def _flattened(art: pygame.Surface, ground: str) -> pygame.Surface:
    """The art on an opaque ground, in rows of an odd length.

    When rows are aligned, SDL copies them past the processor's cache, which is slower.
    """
    flat = pygame.Surface((art.width | 1, art.height), 0, 32).subsurface(art.get_rect())
    flat.fill(ground)
    flat.blit(art)
    return flat


def _sample_alphas(art: pygame.Surface) -> bytes:
    pixels = memoryview(art.get_buffer())  # type: ignore[arg-type]
    return pixels[_ALPHA_BYTE :: 4 * _SAMPLE_EVERY].tobytes()


def _has_only(art: pygame.Surface, alpha: int) -> bool:
    """Whether every pixel has this alpha. Whitened and compared whole, it takes no loop."""
    if art.get_at((0, 0)).a != alpha:
        return False
    whitened, wanted = art.copy(), blank(art.size)
    whitened.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    wanted.fill((255, 255, 255, alpha))
    return whitened.get_buffer().raw == wanted.get_buffer().raw
