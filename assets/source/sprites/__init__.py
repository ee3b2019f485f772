"""Everything on the stage but the rooms: a file each, and a picture of each class for Tiled."""

from collections.abc import Iterator

from assets.source.sprites import (
    creatures,
    effects,
    files,
    hazards,
    landmarks,
    machines,
    plain,
    robots,
    signs,
    thumbnails,
    treasure,
)
from assets.source.sprites.paint import Drawing
from assets.source.svg import ROOT


def drawings() -> Iterator[Drawing]:
    """Every sprite."""
    for part in (robots, creatures, treasure, hazards, machines, landmarks, signs, effects, plain):
        yield from part.drawings()


def build() -> None:
    files.write_all(drawings(), ROOT / "assets" / "sprites")
    thumbnails.write(ROOT / "levels" / "tilesets" / "things")
