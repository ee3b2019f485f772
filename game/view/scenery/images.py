"""Decodes image files, and keeps what was cut from them, for the next level or a reload."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import NamedTuple

import pygame

from game.errors import InputError
from game.tiled.document import Colour, Picture
from game.view.canvas.pixels import with_alpha

KEPT_PIXELS = 10_000_000
"""Room for the pictures of one room of the house."""

_Source = tuple[Path, Colour | None]
_Key = tuple[Picture, Hashable]
"""A picture, and all else that its cutting depends on."""


class Cutting(NamedTuple):
    """A picture's pixels as a canvas wants them, and where they lie in the untrimmed `whole`."""

    art: pygame.Surface
    x: int
    y: int
    whole: tuple[int, int]


class _Recent:
    """The most recently used cuttings, up to KEPT_PIXELS in all. Any thread may use it."""

    def __init__(self) -> None:
        self._lock = RLock()
        self.forget()

    def forget(self) -> None:
        with self._lock:
            self._kept: OrderedDict[_Key, Cutting] = OrderedDict()
            self._pixels = 0

    def pictures(self) -> set[Picture]:
        """Those of which some cutting is kept."""
        with self._lock:
            return {picture for picture, _ in self._kept}

    def get(self, key: _Key, make: Callable[[], Cutting]) -> Cutting:
        """The cutting kept under `key`, made now if need be. A key includes its file's stamp."""
        with self._lock:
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


class Decoder:
    """Decodes each file once while a level's pictures are cut from them. Do not draw on one."""

    def __init__(self) -> None:
        self._images: dict[_Source, Callable[[], pygame.Surface]] = {}

    def image(self, picture: Picture) -> pygame.Surface:
        source = picture.file, picture.colour_key
        if source not in self._images:
            image = load_image(*source)
            self._images[source] = lambda: image
        return self._images[source]()

    @contextmanager
    def working_ahead(self, pictures: Iterable[Picture]) -> Iterator[None]:
        """Have another core decode these meanwhile, in order. At the end, all are let go."""
        workers = ThreadPoolExecutor(1, "images")
        try:
            for source in dict.fromkeys((each.file, each.colour_key) for each in pictures):
                self._images[source] = workers.submit(load_image, *source).result
            yield
        finally:
            workers.shutdown(cancel_futures=True)
            self._images.clear()


def load_image(file: Path, colour_key: Colour | None) -> pygame.Surface:
    """The file as it is now, with its colour key made transparent."""
    try:
        stored = pygame.image.load(file)
    except (pygame.error, OSError):
        raise InputError(file, "the image is half-saved or damaged", "Save it again.") from None
    image = stored if stored.get_bitsize() == 32 and stored.get_masks()[3] else with_alpha(stored)
    if colour_key is not None:
        with pygame.PixelArray(image) as pixels:
            pixels.replace(colour_key, (0, 0, 0, 0))
    return image
