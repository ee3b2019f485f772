"""The rooms' terrain, set pieces, props and backgrounds, built into levels/tilesets.

Each room is a package of drawings. `paint` shades them and dims them with distance, `terrain` cuts
ground into tiles, and `tilesets` writes what Tiled reads.
"""

from importlib import import_module

from assets.source.rooms.creatures import write_creatures
from assets.source.rooms.decor import decors_of, write_decor
from assets.source.rooms.living import write_living
from assets.source.rooms.model import Room
from assets.source.rooms.tilesets import write_room
from assets.source.svg import ROOT
from game.paths import ROOMS


def load_room(name: str) -> Room:
    room: Room = import_module(f"{__name__}.{name}").ROOM
    return room


def build() -> None:
    write_living(ROOT / "levels" / "tilesets")
    folder = ROOT / "levels" / "tilesets"
    for room in map(load_room, ROOMS):
        write_room(room, folder)
        if room.creatures:
            write_creatures(room, folder)
        for decor in decors_of(room):
            write_decor(room, decor, folder)
