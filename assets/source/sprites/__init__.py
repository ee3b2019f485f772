"""Everything on the stage but the rooms: a file each, and a picture of each class for Tiled."""

from collections.abc import Iterator

from assets.source.sprites import (
    attachments,
    blocks,
    bosses,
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
    shots,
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
    *(water, landmarks, signs, firefly, effects, weather, plain, shots),
)


def drawings() -> Iterator[Drawing]:
    """Every sprite."""
    for part in PARTS:
        yield from part.drawings()


def build() -> None:
    files.write_all(drawings(), ROOT / "assets" / "sprites")
    files.write_all(bosses.drawings(), ROOT / "assets" / "bosses")
    thumbnails.write(ROOT / "levels" / "tilesets" / "things")
