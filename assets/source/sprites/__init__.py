"""Everything on the stage that is not scenery: one atlas, and a picture of each class for Tiled."""

from collections.abc import Iterator

from assets.source.sprites import (
    atlas,
    creatures,
    effects,
    hazards,
    landmarks,
    machines,
    robots,
    signs,
    thumbnails,
    treasure,
)
from assets.source.sprites.paint import Drawing
from assets.source.svg import ROOT


def drawings() -> Iterator[Drawing]:
    """Every sprite."""
    for part in (robots, creatures, treasure, hazards, machines, landmarks, signs, effects):
        yield from part.drawings()


def build() -> None:
    atlas.write(drawings(), ROOT / "assets" / "sprites")
    thumbnails.write(ROOT / "levels" / "tilesets" / "things")
