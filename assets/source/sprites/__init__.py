"""Everything on the stage but the rooms: a file each, and a picture of each class for Tiled."""

from collections.abc import Iterator

from assets.source.sprites import (
    attachments,
    blocks,
    creatures,
    effects,
    files,
    firefly,
    hazards,
    hunters,
    landmarks,
    machines,
    plain,
    robots,
    signs,
    switches,
    thumbnails,
    treasure,
    water,
    weather,
)
from assets.source.sprites.paint import Drawing
from assets.source.svg import ROOT

PARTS = (
    *(robots, attachments, creatures, hunters, treasure, hazards, machines, switches, blocks),
    *(water, landmarks, signs, firefly, effects, weather, plain),
)


def drawings() -> Iterator[Drawing]:
    """Every sprite."""
    for part in PARTS:
        yield from part.drawings()


def build() -> None:
    files.write_all(drawings(), ROOT / "assets" / "sprites")
    thumbnails.write(ROOT / "levels" / "tilesets" / "things")
