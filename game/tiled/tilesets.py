"""Reads tilesets, and finds the tile that a global id means."""

from bisect import bisect_right
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import pytmx
from pytmx.pytmx import decode_gid

from game.errors import InputError
from game.paths import is_file
from game.tiled import attributes, limits
from game.tiled.document import Frame, Picture, Tile
from game.tiled.files import Files, beside, understanding
from game.tiled.geometry import Flips, Point
from game.tiled.objects import read_object
from game.tiled.problems import Problems, quoted

_HEXAGONAL_TURN = 1 << 28
"""A flip bit that pytmx does not know, and that orthogonal maps ignore."""

_ANCHORS: dict[str, Point] = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


def read_picture(image: Element, file: Path, files: Files, where: str) -> Picture:
    """The whole of the picture that an `<image>` in `file` names."""
    if not (source := image.get("source")):
        raise InputError(where, "the image is not a file", "Save it as a PNG and choose that.")
    path = beside(file, source)
    return Picture(path, 0, 0, *files.image_size(path, where), attributes.colour(image, "trans"))


class Tileset:
    """A sheet of tiles or a collection of pictures. Only the tiles in use are looked into."""

    def __init__(self, node: Element, file: Path, grid: Point, files: Files) -> None:
        self._node, self._file, self._grid, self._files = node, file, grid, files
        self.where = f"{file}, tileset {quoted(node.get('name', ''))}"
        self._entries = {int(tile.attrib["id"]): tile for tile in node.iterfind("tile")}
        self._properties = attributes.properties(node, self.where)
        self._numbering = pytmx.TiledMap(invert_y=False)
        self._parsed = pytmx.TiledTileset(self._numbering, self._tidied())
        sizes = self._parsed.tilewidth, self._parsed.tileheight
        self._sheet = None
        if (image := node.find("image")) is not None:
            if min(sizes) < 1 or min(self._parsed.margin, self._parsed.spacing) < 0:
                raise ValueError("tile size, margin or spacing")
            self._sheet = read_picture(image, file, files, self.where)

    def _tidied(self) -> Element:
        """What pytmx reads correctly: the grid, the offset and the animations."""
        tidy = attributes.only(self._node, "name", "tilewidth", "tileheight", "margin", "spacing")
        tidy.set("firstgid", "1")
        tidy.extend(self._node.findall("tileoffset"))
        for number, entry in self._entries.items():
            if animation := entry.findall("animation"):
                SubElement(tidy, "tile", id=str(number)).extend(animation)
        return tidy

    def missing_pictures(self) -> list[Path]:
        """A collection's pictures that are not there, whether or not they are in use."""
        sources = (image.get("source", "") for image in self._node.iterfind("tile/image"))
        return [path for source in sources if not is_file(path := beside(self._file, source))]

    def tile(self, number: int, flips: Flips) -> Tile | None:
        """The tile with this local id, if there is one."""
        if (picture := self._picture(number)) is None:
            return None
        where = f"{self.where}, tile {number}"
        entry = self._entries.get(number, Element("tile"))
        size = picture.width, picture.height
        x, y = (attributes.sane(float(amount)) for amount in self._parsed.offset)
        return Tile(
            where=where,
            kind=attributes.kind(entry),
            properties=attributes.properties(entry, where),
            frames=self._animation(number) or (Frame(picture, 0),),
            size=size,
            cell_size=self._grid if self._node.get("tilerendersize") == "grid" else size,
            offset=(x, y),
            anchor=_ANCHORS.get(self._node.get("objectalignment", ""), (0, 1)),
            keeps_aspect=self._node.get("fillmode") == "preserve-aspect-fit",
            colliders=tuple(
                read_object(shape, f"{where}, collision shape {shape.get('id', '')[:20]}")
                for shape in entry.iterfind("objectgroup/object")
            ),
            stand_in=self._properties.get("stand-in") == "true",
            flips=flips,
        )

    def _animation(self, number: int) -> tuple[Frame, ...]:
        """The frames of an animated tile. pytmx renumbers them, so they are numbered back."""
        frames = []
        for gid, _ in self._numbering.gidmap.get(number + 1, ()):
            for frame in self._numbering.tile_properties.get(gid, {}).get("frames", ()):
                if picture := self._picture(self._numbering.tiledgidmap[frame.gid] - 1):
                    frames.append(Frame(picture, max(frame.duration, 0)))
        return tuple(frames)

    def _picture(self, number: int) -> Picture | None:
        if self._sheet is not None:
            return self._cut_from(self._sheet, number)
        entry = self._entries.get(number)
        if entry is None or (image := entry.find("image")) is None:
            return None
        whole = read_picture(image, self._file, self._files, f"{self.where}, tile {number}")
        x, y = (max(int(entry.get(axis, 0)), 0) for axis in "xy")
        width = min(int(entry.get("width", whole.width)), whole.width - x)
        height = min(int(entry.get("height", whole.height)), whole.height - y)
        if width < 1 or height < 1:
            return None
        return whole._replace(x=x, y=y, width=width, height=height)

    def _cut_from(self, sheet: Picture, number: int) -> Picture | None:
        width, height = self._parsed.tilewidth, self._parsed.tileheight
        margin, spacing = self._parsed.margin, self._parsed.spacing
        columns = (sheet.width - margin + spacing) // (width + spacing)
        if columns < 1 or number < 0:
            return None
        row, column = divmod(number, columns)
        x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        if y + height > sheet.height:
            return None
        return sheet._replace(x=x, y=y, width=width, height=height)


class TileFinder:
    """The tilesets of a map and of its templates, each read once."""

    def __init__(self, path: Path, grid: Point, files: Files, problems: Problems) -> None:
        self._path, self._grid, self._files, self._problems = path, grid, files, problems
        self._external: dict[Path, Tileset | None] = {}
        self._numbered: dict[Path, list[tuple[int, Tileset | None]]] = {}
        self._tiles: dict[tuple[Path, int], Tile | None] = {}
        self._budget = limits.Budget(limits.TILES)

    def add_tilesets(self, root: Element, file: Path) -> None:
        """Read the tilesets of the map or template in `file`."""
        numbered = self._numbered[file] = []
        for node in root.iterfind("tileset"):
            with self._problems.noting(), understanding(file, "a tileset"):
                numbered.append((int(node.attrib["firstgid"]), None))
                numbered[-1] = numbered[-1][0], self._open(node, file)
        numbered.sort(key=lambda entry: entry[0])

    def _open(self, node: Element, file: Path) -> Tileset | None:
        if not (source := node.get("source")):
            return self._read(node, file)
        path = beside(file, source)
        if path not in self._external:
            self._external[path] = None
            self._external[path] = self._read(self._files.tree(path, "tileset", file), path)
        return self._external[path]

    def _read(self, node: Element, file: Path) -> Tileset:
        with understanding(file, "the tileset"):
            return Tileset(node, file, self._grid, self._files)

    def find(self, gid: int, file: Path, where: str) -> Tile | None:
        """The tile that `gid` means in `file`. One that is not there is noted, and left out."""
        if (file, gid) not in self._tiles:
            self._budget.add(1, self._path)
            self._tiles[file, gid] = None
            with self._problems.noting(), understanding(where, "its tile"):
                self._tiles[file, gid] = self._look_up(gid, file, where)
        return self._tiles[file, gid]

    def _look_up(self, gid: int, file: Path, where: str) -> Tile | None:
        number, flags = decode_gid(gid & ~_HEXAGONAL_TURN)
        numbered = self._numbered[file]
        if place := bisect_right(numbered, number, key=lambda entry: entry[0]):
            first, tileset = numbered[place - 1]
            if tileset is None:
                return None  # The tileset's own problem has been told.
            if tile := tileset.tile(number - first, Flips(*flags)):
                return tile
        if number:
            mend = "Erase it or paint over it; Tiled marks it with a red cross."
            self._problems.warn(where, f"tile {number} is in none of the tilesets", mend)
        return None

    def warn_of_unused_gaps(self) -> None:
        """Tell of missing pictures that the map does not use. Those it uses were errors."""
        if self._files.pack:  # which leaves out all that its maps do not use
            return
        for _, tileset in self._numbered[self._path]:
            for path in tileset.missing_pictures() if tileset else ():
                if tileset and path not in self._files.touched:
                    cause = f"the image {path} is missing, though this map does not use it"
                    self._problems.warn(tileset.where, cause, "Put it back, or remove its tile.")
