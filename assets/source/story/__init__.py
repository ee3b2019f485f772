"""The story's cast, and the things and furniture of its scenes: a file for each part."""

from collections.abc import Iterator

from assets.source.sprites import files
from assets.source.sprites.paint import Drawing
from assets.source.story import birds, cameos, friends, furniture, things
from assets.source.svg import ROOT


def drawings() -> Iterator[Drawing]:
    for part in (friends, birds, things, furniture):
        yield from part.drawings()


def build() -> None:
    files.write_all(drawings(), ROOT / "assets" / "story")
    cameos.write_cast(ROOT / "levels" / "tilesets")
