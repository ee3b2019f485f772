"""Ready-made living props for any room: the tileset `living`."""

from pathlib import Path

from assets.source.rooms.living import creatures, instruments, lamps, plants, toys
from assets.source.rooms.paint import Light
from assets.source.rooms.palette import save_small
from assets.source.rooms.tilesets import IDS_PER_ROLE, write_collection

CATALOGUES = (instruments.PROPS, lamps.PROPS, plants.PROPS, creatures.PROPS, toys.PROPS)
"""Each has a run of tile ids to itself."""
LIGHT = Light("#e8e0f0", "#201c48", "#7a74b0", haze=0.3, warmth=0.75)
"""No room's in particular, and a little brighter than their props, to invite a poke."""


def write_living(folder: Path) -> None:
    pieces = {
        run * IDS_PER_ROLE + number: piece
        for run, catalogue in enumerate(CATALOGUES)
        for number, piece in enumerate(catalogue)
    }
    write_collection("living", "living", pieces, lambda _: LIGHT, folder, save_small)
