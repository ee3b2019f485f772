"""A level's own walls and pieces, which make it look unlike the rest of its room.

Each is the `DECOR` of a module in the room's `levels` package.
"""

from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from assets.source.rooms import slopes, terrain
from assets.source.rooms.model import Catalogue, Drawing, Ground, Role, Room
from assets.source.rooms.paint import light_for, paint
from assets.source.rooms.palette import save_small
from assets.source.rooms.tilesets import (
    IDS_PER_ROLE,
    terrain_set,
    write,
    write_collection,
    write_sheet,
)

ROLES: tuple[Role, ...] = ("prop", "middle", "far", "wall", "inlay", "solid")
"""In the order of their runs of tile ids."""


class Wall(NamedTuple):
    """The picture of an image layer. It may have gaps, for a layer behind to show through."""

    name: str
    width: int
    height: int
    drawing: Drawing
    role: Role = "wall"


class Decor(NamedTuple):
    """Its three colours take the place of the room's, and so does its ground if it has one."""

    name: str
    gloom: str
    air: str
    moonlight: str
    walls: Sequence[Wall]
    catalogues: Sequence[Catalogue]
    ground: Ground | None = None
    hilly: bool = False
    """Whether its ground is cut into slopes too."""


def decors_of(room: Room) -> Iterator[Decor]:
    for file in sorted(Path(__file__).parent.glob(f"{room.name}/levels/[!_]*.py")):
        yield import_module(f"{__package__}.{room.name}.levels.{file.stem}").DECOR


def write_decor(room: Room, decor: Decor, folder: Path) -> None:
    """The tileset ROOM-NAME and its pictures in ROOM/NAME; with a ground, its tilesets too."""
    name, pictures = f"{room.name}-{decor.name}", f"{room.name}/{decor.name}"
    room = room._replace(gloom=decor.gloom, air=decor.air, moonlight=decor.moonlight)
    if decor.ground:
        room, sheet = room._replace(ground=decor.ground), f"{decor.name}/terrain"
        tiles = terrain.tiles(decor.ground)
        write_sheet(tiles, folder / pictures / "terrain.png", save_small)
        write(terrain_set(room, f"{name}-ground", sheet, "Ground", tiles), folder)
        write(terrain_set(room, f"{name}-facade", sheet, "Facade", tiles, solid=False), folder)
        if decor.hilly:
            tiles, sheet = slopes.tiles(decor.ground), f"{decor.name}/slopes"
            write_sheet(tiles, folder / pictures / "slopes.png", save_small)
            write(terrain_set(room, f"{name}-slopes", sheet, "Hills", tiles), folder)
    for wall in decor.walls:
        light = light_for(room, wall.role)._replace(softness=0)
        picture = paint(wall.drawing, wall.width, wall.height, light)
        save_small(picture, folder / pictures / f"{wall.name}.png")
    pieces = {
        ROLES.index(catalogue.role) * IDS_PER_ROLE + number: piece
        for catalogue in decor.catalogues
        for number, piece in enumerate(catalogue)
    }
    write_collection(
        name, pictures, pieces, lambda p: light_for(room, p.role, p.mount), folder, save_small
    )
