"""Writes a room's pictures, and the Tiled 1.8 tilesets that name them."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame

from assets.source.rooms import slopes, terrain
from assets.source.rooms.model import TILE, UNDERFOOT, Piece, Room, Setting
from assets.source.rooms.paint import Light, light_for, paint
from assets.source.rooms.palette import save_small
from assets.source.svg import save

COLUMNS = 12
PAPER = 560
"""The side of the square of wallpaper."""
WALL = 2 * PAPER
"""The side of the square of wall that stands on the floor."""

COLLECTIONS = {
    "solids": ("solid",),
    "ice": ("ice",),
    "props": ("prop", "inlay"),
    "backdrop": ("middle", "far", "wall"),
}
IDS_PER_ROLE = 100
"""Each role has a run of ids to itself, so a new piece never renumbers another."""
FIRST_FRAME = 1000
"""The later frames of animated pieces have ids from here up. No level holds those."""

Saver = Callable[[pygame.Surface, Path], None]


def child(parent: Element, tag: str, /, **attributes: str | int) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def describe(tile: Element, **properties: Setting) -> None:
    holder = child(tile, "properties")
    for name, value in properties.items():
        if isinstance(value, str):
            child(holder, "property", name=name, value=value)
        else:
            child(holder, "property", name=name, type="float", value=f"{value:g}")


def tileset(name: str, width: int, height: int, count: int, columns: int) -> Element:
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    root = Element("tileset", version="1.8", tiledversion="1.8.2", name=name)
    root.attrib.update({key: str(value) for key, value in sizes.items()})
    return root


def write(root: Element, folder: Path) -> None:
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    (folder / f"{root.get('name')}.tsx").write_bytes(text + b"\n")


def terrain_set(
    room: Room, name: str, sheet: str, label: str, tiles: list[terrain.Tile], *, solid: bool = True
) -> Element:
    """The tileset of a sheet of ground, with a terrain set called `label`."""
    rows = -(-len(tiles) // COLUMNS)
    root = tileset(name, TILE, TILE, COLUMNS * rows, COLUMNS)
    source = f"{room.name}/{sheet}.png"
    child(root, "image", source=source, width=COLUMNS * TILE, height=rows * TILE)
    for number, tile in enumerate(tiles if solid else []):
        entry = child(root, "tile", id=number, type=tile.kind)
        if tile.part:
            describe(entry, part=tile.part)
        if tile.shape:
            shape = child(child(entry, "objectgroup", draworder="index"), "object", id=1, x=0, y=0)
            child(shape, "polygon", points=" ".join(f"{x},{y}" for x, y in tile.shape))
    wang = child(child(root, "wangsets"), "wangset", name=label, type="mixed", tile=-1)
    child(wang, "wangcolor", name=label, color=room.ground.cap_colour, tile=-1, probability=1)
    for number, tile in enumerate(tiles):
        if tile.neighbours:
            sides = ",".join(str(tile.neighbours >> bit & 1) for bit in range(8))
            child(wang, "wangtile", tileid=number, wangid=sides)
    return root


def write_sheet(tiles: list[terrain.Tile], file: Path, save: Saver = save) -> None:
    sheet = pygame.Surface((COLUMNS * TILE, -(-len(tiles) // COLUMNS) * TILE), pygame.SRCALPHA)
    for number, tile in enumerate(tiles):
        sheet.blit(tile.picture, (number % COLUMNS * TILE, number // COLUMNS * TILE))
    save(sheet, file)


def write_terrain(room: Room, folder: Path) -> None:
    """Slopes have a tileset of their own: a longer one would run into the next in every map."""
    name, square, sloping = room.name, terrain.tiles(room.ground), slopes.tiles(room.ground)
    write_sheet(square, folder / name / "terrain.png")
    write_sheet(sloping, folder / name / "slopes.png")
    write(terrain_set(room, name, "terrain", "Ground", square), folder)
    write(terrain_set(room, f"{name}-facade", "terrain", "Facade", square, solid=False), folder)
    write(terrain_set(room, f"{name}-slopes", "slopes", "Hills", sloping), folder)


def write_collection(
    name: str,
    pictures: str,
    pieces: dict[int, Piece],
    lit: Callable[[Piece], Light],
    folder: Path,
    save: Saver = save,
) -> None:
    """The tileset called `name`, with its pictures in the folder `pictures`."""
    width = max(piece.width for piece in pieces.values())
    height = max(piece.height for piece in pieces.values())
    root = tileset(name, width, height, sum(1 + len(p.frames) for p in pieces.values()), 0)
    child(root, "grid", orientation="orthogonal", width=1, height=1)
    spare = count(FIRST_FRAME)
    for number, piece in sorted(pieces.items()):
        ids = [number, *(next(spare) for _ in piece.frames)]
        entries = [child(root, "tile", id=each) for each in ids]
        if piece.role not in UNDERFOOT:
            describe(entries[0], mount=piece.mount, suits=piece.role, **piece.life)
        else:
            entries[0].set("type", "mover" if "overhang" in piece.life else piece.role)
            if piece.life:
                describe(entries[0], **piece.life)
        for frame, drawing in enumerate((piece.drawing, *piece.frames)):
            source = f"{pictures}/{piece.name}{f'.{frame}' if frame else ''}.png"
            save(paint(drawing, piece.width, piece.height, lit(piece)), folder / source)
            child(entries[frame], "image", width=piece.width, height=piece.height, source=source)
        if piece.wheels:
            hubs = child(entries[0], "objectgroup", draworder="index")
            for n, (x, y, radius) in enumerate(piece.wheels, 1):
                hub = child(hubs, "object", id=n, type="wheel", x=x + piece.width // 2, y=y)
                describe(hub, radius=radius)
                child(hub, "point")
        if piece.frames:
            animate(entries[0], ids, piece.frame_ms)
    write_in_order(root, folder)


def animate(tile: Element, ids: list[int], frame_ms: int) -> None:
    animation = child(tile, "animation")
    for each in ids:
        child(animation, "frame", tileid=each, duration=frame_ms)


def write_in_order(root: Element, folder: Path) -> None:
    """Write a collection with its tiles, which follow its grid, in the order of their ids."""
    root[1:] = sorted(root[1:], key=lambda entry: int(entry.attrib["id"]))
    write(root, folder)


def write_walls(room: Room, folder: Path, save: Saver) -> None:
    """The wallpaper, and the foot of the wall, whose top edge continues into the wallpaper."""
    paper = pygame.Surface((PAPER, PAPER), depth=24)
    paper.blit(paint(room.wallpaper, PAPER, PAPER, Light()))
    wall = pygame.Surface((WALL, WALL), depth=24)
    wall.blits((paper, (x, y)) for x in (0, PAPER) for y in (0, PAPER))
    wall.blit(
        paint(
            room.wall_foot,
            WALL,
            WALL,
            light_for(room, "wall")._replace(haze=0.88, warmth=0, softness=0),
        )
    )
    save(paper, folder / room.name / "wallpaper.png")
    save(wall, folder / room.name / "wall.png")


def write_room(room: Room, folder: Path) -> None:
    saver = save_small if room.small else save
    write_terrain(room, folder)
    write_walls(room, folder, saver)
    for name, roles in COLLECTIONS.items():
        pieces = {
            roles.index(catalogue.role) * IDS_PER_ROLE + number: piece
            for catalogue in room.catalogues
            if catalogue.role in roles
            for number, piece in enumerate(catalogue)
        }
        if not pieces:
            continue
        write_collection(
            f"{room.name}-{name}",
            f"{room.name}/{name}",
            pieces,
            lambda piece: light_for(room, piece.role, piece.mount),
            folder,
            saver,
        )
