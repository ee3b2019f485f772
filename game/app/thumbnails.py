"""What the map shows of the game's own levels without loading them. `assets/source` builds it."""

from functools import cache, lru_cache

import msgspec
import pygame

from game.app.previews import framed
from game.paths import ASSETS
from game.view.canvas import Image

FOLDER = ASSETS / "thumbnails"
COUNTS = FOLDER / "counts.json"
WIDTH = 288
"""In units."""


class Counts(msgspec.Struct, frozen=True):
    """What there is to find in a level."""

    stars: int = 3
    gems: int = 0


@lru_cache(maxsize=16)
def thumbnail(key: str) -> Image | None:
    """None for a level that has been added since they were built."""
    file = FOLDER / f"{key}.jpg"
    return framed(pygame.image.load(file), WIDTH) if file.is_file() else None


def counts(key: str) -> Counts:
    return _all_counts().get(key, Counts())


@cache
def _all_counts() -> dict[str, Counts]:
    return msgspec.json.decode(COUNTS.read_bytes(), type=dict[str, Counts])
