"""Reads a map into a Document.

pytmx parses each part. The walk over the tree is ours, because pytmx's own loses the order of
layers and what they inherit from groups, and cannot say which part of a map is damaged.
"""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

import pytmx

from game.errors import InputError
from game.tiled import attributes, limits
from game.tiled.cells import read_cells
from game.tiled.document import (
    WHITE,
    Document,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Style,
    Tile,
    TileLayer,
)
from game.tiled.files import Files, beside, understanding
from game.tiled.geometry import Area, around
from game.tiled.objects import Template, locate, read_object
from game.tiled.problems import Problems, quoted
from game.tiled.tilesets import TileFinder, read_picture

BLENDS = ("normal", "add", "multiply", "darken", "lighten")


def read_document(path: Path, files: Files, problems: Problems) -> Document:
    """Read what can be read, noting what cannot. Raises InputError if that is the whole map."""
    root = files.tree(path, "map", path)
    with understanding(path, "the map"):
        return _MapReader(path, root, files, problems).read()


class _MapReader:
    def __init__(self, path: Path, root: Element, files: Files, problems: Problems) -> None:
        self._path, self._root, self._files, self._problems = path, root, files, problems
        header = attributes.only(root, "orientation", "width", "height", "tilewidth", "tileheight")
        self._map = pytmx.TiledMap(invert_y=False).parse_xml(header)
        self._grid = self._map.tilewidth, self._map.tileheight
        self._infinite = attributes.flag(root, "infinite")
        self._tiles = TileFinder(path, self._grid, files, problems)
        self._templates: dict[Path, Template | None] = {}
        self._layer_budget = limits.Budget(limits.LAYERS)
        self._cell_budget = limits.Budget(limits.DECOMPRESSED)
        self._corner_budget = limits.Budget(limits.ALL_CORNERS)
        self._object_budget = limits.Budget(limits.OBJECTS)

    def read(self) -> Document:
        self._check_header()
        root = self._root
        self._tiles.add_tilesets(root, self._path)
        layers = tuple(self._layers_in(root, Layer(str(self._path), (), {}, Style())))
        self._tiles.warn_of_unused_gaps()
        return Document(
            path=self._path,
            properties=attributes.properties(root, self._path),
            tile_width=self._grid[0],
            tile_height=self._grid[1],
            bounds=self._bounds(layers),
            infinite=self._infinite,
            render_order=root.get("renderorder", "right-down"),
            background=attributes.colour(root, "backgroundcolor"),
            parallax_origin=(
                attributes.number(root, "parallaxoriginx"),
                attributes.number(root, "parallaxoriginy"),
            ),
            layers=layers,
            images=tuple(self._files.image_sizes),
        )

    def _check_header(self) -> None:
        if (orientation := self._map.orientation.strip().lower()) != "orthogonal":
            cause = f"the map is {quoted(orientation)[1:-1]}, and levels are orthogonal"
            raise InputError(self._path, cause, "Set Orientation to Orthogonal in Map Properties.")
        size = (1, 1) if self._infinite else (self._map.width, self._map.height)
        if min(*size, *self._grid) < 1:
            mend = "Give it a width, a height and a tile size of at least 1."
            raise InputError(self._path, "the map has no size", mend)
        limits.CELLS.check(size[0] * size[1], self._path)
        limits.DISTANCE.check(max(self._grid), self._path)

    def _bounds(self, layers: tuple[Layer, ...]) -> Area:
        """The map's size or, if it is infinite, that of what is painted."""
        cells = Area(0, 0, max(self._map.width, 1), max(self._map.height, 1))
        corners = [
            corner
            for layer in layers
            if isinstance(layer, TileLayer) and layer.cells
            for corner in Area(0, 0, layer.width, layer.height).moved(layer.left, layer.top).corners
        ]
        if self._infinite and corners:
            cells = around(corners)
        width, height = self._grid
        return around((x * width, y * height) for x, y in cells.corners)

    def _layers_in(self, group: Element, parent: Layer) -> Iterator[Layer]:
        for node in group:
            if node.tag not in ("group", "layer", "objectgroup", "imagelayer"):
                continue
            self._layer_budget.add(1, self._path)
            where = f"{self._path}, layer {quoted(node.get('name', ''))}"
            with self._problems.noting(), understanding(where, "the layer"):
                base = Layer(
                    where,
                    ((node.get("class", "").strip(), node.get("name", "")), *parent.labels),
                    attributes.properties(node, where),
                    self._style(node, parent.style, where),
                )
                if node.tag == "group":
                    yield from self._layers_in(node, base)
                elif node.tag == "layer":
                    yield self._tile_layer(node, base)
                elif node.tag == "objectgroup":
                    yield self._object_layer(node, base)
                elif (image := node.find("image")) is not None and _names_an_image(image):
                    picture = read_picture(image, self._path, self._files, where)
                    repeats = attributes.flag(node, "repeatx"), attributes.flag(node, "repeaty")
                    yield ImageLayer(**vars(base), picture=picture, repeats=repeats)

    def _style(self, node: Element, parent: Style, where: str) -> Style:
        tinted = node.get("tintcolor", "").startswith("#")  # Tiled ignores one without.
        tint = (attributes.colour(node, "tintcolor") if tinted else None) or WHITE
        red, green, blue, alpha = (a * b // 255 for a, b in zip(tint, parent.tint, strict=True))
        blend = node.get("mode", parent.blend)
        if blend not in BLENDS:
            cause = f"the blend mode {quoted(blend)} is drawn as normal"
            self._problems.warn(where, cause, f"Use one of: {', '.join(BLENDS)}.")
            blend = "normal"
        return Style(
            offset=(
                parent.offset[0] + attributes.number(node, "offsetx"),
                parent.offset[1] + attributes.number(node, "offsety"),
            ),
            parallax=(
                attributes.sane(parent.parallax[0] * attributes.number(node, "parallaxx", 1)),
                attributes.sane(parent.parallax[1] * attributes.number(node, "parallaxy", 1)),
            ),
            opacity=parent.opacity * min(max(attributes.number(node, "opacity", 1), 0), 1),
            tint=(red, green, blue, alpha),
            visible=parent.visible and attributes.flag(node, "visible", default=True),
            blend=blend,
        )

    def _tile_layer(self, node: Element, base: Layer) -> TileLayer:
        left, top, width, height, gids = read_cells(
            node, self._infinite, self._cell_budget, base.where
        )
        used = set(gids) - {0}
        limits.TILES.check(len(used), base.where)
        found = ((gid, self._tiles.find(gid, self._path, base.where)) for gid in sorted(used))
        tiles = {gid: tile for gid, tile in found if tile is not None}
        return TileLayer(
            **vars(base), left=left, top=top, width=width, height=height, cells=gids, tiles=tiles
        )

    def _object_layer(self, node: Element, base: Layer) -> ObjectLayer:
        objects: list[MapObject] = []
        children = node.findall("object")
        self._object_budget.add(len(children), self._path)
        for child in children:
            where = locate(child, base.where)
            with self._problems.noting(), understanding(where, "the object"):
                tile, template = self._tile_of(child, self._path, where), None
                if source := child.get("template"):
                    template = self._template(beside(self._path, source), where)
                objects.append(read_object(child, where, tile, template))
                if objects[-1].shape in ("polygon", "polyline"):
                    self._corner_budget.add(len(objects[-1].local), where)
        if node.get("draworder", "topdown") == "topdown":
            objects.sort(key=lambda each: each.y)
        return ObjectLayer(**vars(base), objects=tuple(objects))

    def _tile_of(self, node: Element, file: Path, where: str) -> Tile | None:
        return self._tiles.find(int(node.attrib["gid"]), file, where) if node.get("gid") else None

    def _template(self, path: Path, where: str) -> Template | None:
        if path not in self._templates:
            self._templates[path] = None
            root = self._files.tree(path, "template", where)
            with understanding(path, "the template"):
                self._tiles.add_tilesets(root, path)
                node = root.findall("object")[0]
                self._templates[path] = Template(node, self._tile_of(node, path, str(path)))
        return self._templates[path]


def _names_an_image(image: Element) -> bool:
    return bool(image.get("source")) or image.find("data") is not None
