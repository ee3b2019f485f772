"""Decodes image files, and keeps recent pictures so that the next level or reload is quick."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.errors import InputError
from game.tiled.document import Colour, Picture
from game.tiled.watch import stamp

KEPT_PIXELS = 24_000_000
_WORKERS = 2


class Sprite(NamedTuple):
    """A picture, and how far right and down of its nominal place to draw it."""

    art: pygame.Surface
    x: int = 0
    y: int = 0
    opaque: bool = False
    """Whether it is known to hide all that is behind its nominal place."""


class _Recent:
    """The most recently used pictures, up to KEPT_PIXELS of them."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._kept: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._pixels = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """The picture kept under `key`, made now if need be. A key includes its file's stamp."""
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        made = self._kept[key] = make()
        self._pixels += _cost(made.art)
        while self._pixels > KEPT_PIXELS and len(self._kept) > 1:
            self._pixels -= _cost(self._kept.popitem(last=False)[1].art)
        return made


def _cost(picture: pygame.Surface) -> int:
    return max(picture.width * picture.height, 1000)


recent = _Recent()
_decoding: dict[Hashable, Future[pygame.Surface]] = {}


def blank(size: tuple[int, int]) -> pygame.Surface:
    """A transparent surface. Its format is the one all scenery shares, and needs no display."""
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def copy_of(picture: pygame.Surface, area: pygame.Rect | None = None) -> pygame.Surface:
    """A copy of a picture, or of an area of it, in the scenery's format."""
    source = picture.subsurface(area or picture.get_rect())
    source.set_alpha(None)  # Copy its alpha, rather than blend by it.
    copy = blank(source.size)
    copy.blit(source)
    return copy


def load_image(file: Path, colour_key: Colour | None) -> pygame.Surface:
    """The file as it is now, with its colour key made transparent. Do not draw on it."""
    key = file, stamp(file), colour_key
    decode = _decoding.pop(key).result if key in _decoding else partial(_decode, file, colour_key)
    return recent.get(key, lambda: Sprite(decode())).art


@contextmanager
def decoding_ahead(pictures: Iterable[Picture]) -> Iterator[None]:
    """Have other cores decode these files, in order, while this one cuts sprites from them."""
    workers = ThreadPoolExecutor(_WORKERS, "images")
    try:
        for file, colour_key in dict.fromkeys((each.file, each.colour_key) for each in pictures):
            if (key := (file, stamp(file), colour_key)) not in recent:
                _decoding[key] = workers.submit(_decode, file, colour_key)
        yield
    finally:
        workers.shutdown(cancel_futures=True)
        _decoding.clear()


def _decode(file: Path, colour_key: Colour | None) -> pygame.Surface:
    try:
        stored = pygame.image.load(file)
    except (pygame.error, OSError):
        raise InputError(file, "the image is half-saved or damaged", "Save it again.") from None
    image = stored if stored.get_bitsize() == 32 and stored.get_masks()[3] else copy_of(stored)
    if colour_key is not None:
        with pygame.PixelArray(image) as pixels:
            pixels.replace(colour_key, (0, 0, 0, 0))
    return image
