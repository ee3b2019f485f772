"""Cuts, flips and tints each of a level's pictures once. The canvas scales and turns them."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import pygame

from game.errors import InputError
from game.tiled import limits
from game.tiled.document import WHITE, Colour, Document, Frame, Picture, Style, TileLayer
from game.tiled.geometry import Area, Flips
from game.tiled.watch import Stamp, stamp
from game.view.canvas import Bitmap, pixels
from game.view.scenery.images import Cutting, Decoder, recent

PIXEL_ART = 1.75
"""Tiles enlarged this much (32-pixel ones, or smaller) keep their square pixels."""


class Look(NamedTuple):
    """What is done to a picture's pixels."""

    flips: Flips = Flips()
    tint: Colour = WHITE
    trimmed: bool = True
    """Whether its empty margin may go. A tile keeps it, to be scaled just as its neighbours are."""
    turned: bool = False
    """Whether it will be drawn at a slant, and so needs a clear rim to smooth its edges into."""
    restless: bool = False
    """Whether it will be drawn in one pose after another."""


def tint_of(style: Style, opacity: float = 1) -> Colour:
    red, green, blue, alpha = style.tint
    return red, green, blue, round(alpha * style.opacity * opacity)


def is_pixel_art(document: Document, scale: float) -> bool:
    """Whether a map's tiles are much enlarged: by its scale, or by being fitted to its grid."""
    layers = (layer for layer in document.layers if isinstance(layer, TileLayer))
    fits = (tile.cell_size[1] / tile.size[1] for layer in layers for tile in layer.tiles.values())
    return scale * max(min(fits, default=1), 1) >= PIXEL_ART


class Animation:
    """The frames of a tile, which has just one unless it is animated."""

    def __init__(self, frames: Sequence[Bitmap], milliseconds: Sequence[int]) -> None:
        self.frames = frames
        self._ends = list(accumulate(milliseconds))
        self.milliseconds = self._ends[-1]
        self.moves = len(frames) > 1 and self.milliseconds > 0

    def at(self, tick: int) -> Bitmap:
        if not self.moves:
            return self.frames[0]
        return self.frames[self.index_at(tick * 1000 // 60 % self.milliseconds)]

    def index_at(self, milliseconds: float) -> int:
        return min(bisect_right(self._ends, milliseconds), len(self.frames) - 1)


class Bitmaps:
    """Makes one level's bitmaps, within the limit on their size. `square` is for pixel art."""

    def __init__(self, square: bool) -> None:
        self.square = square
        self._made: dict[tuple[Picture, Look, Area], Bitmap] = {}
        self._cut: dict[tuple[Picture, Look], Cutting] = {}
        self._stamps: dict[Path, Stamp] = {}
        self._pixels = limits.Budget(limits.ALL_IMAGES)
        self._decoder = Decoder()

    @property
    def made(self) -> list[Bitmap]:
        return list(self._made.values())

    def expecting(self, pictures: Iterable[Picture]) -> AbstractContextManager[None]:
        """Bitmaps of these pictures are made sooner inside this `with`."""
        kept = recent.pictures()
        return self._decoder.working_ahead(each for each in pictures if each not in kept)

    def animation(self, frames: Sequence[Frame], look: Look, box: Area, where: str) -> Animation:
        bitmaps = [self.bitmap(frame.picture, look, box, where) for frame in frames]
        return Animation(bitmaps, [frame.milliseconds for frame in frames])

    def bitmap(self, picture: Picture, look: Look, box: Area, where: str) -> Bitmap:
        """The picture stretched to `box`, which is in units from the point it is placed by."""
        if (key := (picture, look, box)) not in self._made:
            self.reserve(box, look.turned, where)
            if (picture, look) not in self._cut:
                if picture.file not in self._stamps:
                    self._stamps[picture.file] = stamp(picture.file)
                name = picture, (look, self._stamps[picture.file])
                self._cut[picture, look] = recent.get(name, partial(self._make, picture, look))
            self._made[key] = fitted(self._cut[picture, look], box, self.square)
            self._made[key].restless = look.restless
        return self._made[key]

    def reserve(self, box: Area, turned: bool, where: str) -> None:
        """Count a picture against the limits, before it is made."""
        width, height = max(round(box.width), 1), max(round(box.height), 1)
        count = (width + height) ** 2 // 2 if turned else width * height
        limits.IMAGE_SIZE.check(count, where)
        self._pixels.add(count, where)

    def _make(self, picture: Picture, look: Look) -> Cutting:
        image = self._decoder.image(picture)
        area = pygame.Rect(picture.x, picture.y, picture.width, picture.height)
        if not image.get_rect().contains(area):
            raise InputError(picture.file, "the image changed as it was read", "Save it again.")
        return cut(image.subsurface(area), look)


def cut(art: pygame.Surface, look: Look) -> Cutting:
    """A copy of a picture as files and fonts give it, ready for a canvas."""
    flips = look.flips
    if flips.diagonal:
        art = pygame.transform.flip(pygame.transform.rotate(art, 90), False, True)
    if flips.x or flips.y:
        art = pygame.transform.flip(art, flips.x, flips.y)
    whole = used = art.get_rect()
    if look.trimmed:  # A clear pixel is left all round, for smoothing to fade into.
        used = art.get_bounding_rect().inflate(2, 2).clip(whole)
    art = pixels.with_alpha(art.subsurface(used))
    if look.tint != WHITE:
        art.fill(look.tint, special_flags=pygame.BLEND_RGBA_MULT)
    if not look.turned and _is_solid(art):
        return Cutting(pixels.without_alpha(art), used.x, used.y, whole.size)
    art.premul_alpha_ip()
    if look.turned:
        return Cutting(pixels.bordered(art, 1), used.x - 1, used.y - 1, whole.size)
    return Cutting(art, used.x, used.y, whole.size)


def fitted(cutting: Cutting, box: Area, square: bool) -> Bitmap:
    """A bitmap whose untrimmed picture would fill `box`."""
    art, x, y, (width, height) = cutting
    across, down = max(box.width, 0.01) / width, max(box.height, 0.01) / height
    extent = box.left + x * across, box.top + y * down, art.width * across, art.height * down
    return Bitmap(art, extent, square)


def _is_solid(art: pygame.Surface) -> bool:
    """Whether no pixel is see-through."""
    corners = ((x, y) for x in (0, art.width - 1) for y in (0, art.height - 1))
    if any(art.get_at(corner).a < 255 for corner in corners):
        return False
    return art.get_buffer().raw[3::4] == b"\xff" * (art.width * art.height)
