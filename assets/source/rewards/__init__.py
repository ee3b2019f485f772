"""What gems and stars win: hats, paints, trails and the toys of the shelf."""

from collections.abc import Iterator

from assets.source.rewards import furniture, hats, paints, toys, trails
from assets.source.sprites import files
from assets.source.sprites.paint import Drawing
from assets.source.svg import ROOT


def drawings() -> Iterator[Drawing]:
    for part in (hats, paints, trails, toys, furniture):
        yield from part.drawings()


def build() -> None:
    files.write_all(drawings(), ROOT / "assets" / "rewards")
