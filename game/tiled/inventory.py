"""Sorts a map's contents by what they mean: ground, toys to place, and art."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from game.errors import InputError
from game.tiled import limits
from game.tiled.catalogue import CLASSES, GROUND, LAYER_CLASSES, MERGING
from game.tiled.document import Document, Layer, MapObject, ObjectLayer, Properties, Tile, TileLayer
from game.tiled.geometry import Area, Point, around
from game.tiled.ground import Pieces, runs
from game.tiled.overhang import OVERHANG, box_within
from game.tiled.problems import Problems, quoted
from game.tiled.released import FIRST_CLASSES, LAYER_NAMES
from game.tiled.shapes import Piece, bounds, collision_shapes, pieces_in_tile, pieces_of, stretched
from game.tiled.values import check_class, lookalike


class GroundPiece(NamedTuple):
    """A piece of solid or shelf, in the map's pixels."""

    kind: str
    piece: Piece
    textured: bool
    """Whether it has a visible tile of its own."""
    hidden: bool

    @property
    def area(self) -> Area:
        return bounds(self.piece)


class Placement(NamedTuple):
    """A toy as the map gives it, in the map's pixels."""

    where: str
    kind: str
    properties: Properties
    area: Area
    layer: Layer
    tile: Tile | None
    item: MapObject | None = None
    """None for a cell of a tile layer."""
    painted: bool = False
    pieces: tuple[Piece, ...] = ()
    """What it is made of, if it is ground of any kind."""

    @property
    def hidden(self) -> bool:
        return not (self.layer.style.visible and (self.item is None or self.item.visible))


class Inventory:
    """What a map holds. `art` is its layers, less whatever the game draws for itself."""

    def __init__(self, document: Document, problems: Problems) -> None:
        self._document, self._problems = document, problems
        self.ground: list[GroundPiece] = []
        self.placements: list[Placement] = []
        self.objects: list[MapObject] = []
        """Every object, moved by its layer's offset."""
        self._ground_budget = limits.Budget(limits.GROUND)
        self._corner_budget = limits.Budget(limits.ALL_CORNERS)
        self._toy_budget = limits.Budget(limits.OBJECTS)
        self.art = [self._sort(layer) for layer in document.layers]

    def _sort(self, layer: Layer) -> Layer:
        if isinstance(layer, TileLayer):
            return self._sort_tiles(layer)
        if isinstance(layer, ObjectLayer):
            whole = self._class_of_layer(layer)
            art = [item for item in layer.objects if self._sort_object(item, layer, whole)]
            return replace(layer, objects=tuple(art))
        return layer

    def _class_of_layer(self, layer: Layer) -> str | None:
        """Its class or, lacking one, its name. Failing both, those of its groups."""
        for typed, name in layer.labels:
            if kind := check_class(typed, layer.where, self._problems, LAYER_CLASSES):
                return kind
            if not typed and name.strip().lower() in LAYER_NAMES:
                return name.strip().lower()
        return None

    def _class_of_tile(self, tile: Tile, whole: str | None, layer: Layer) -> str | None:
        """Its own class, its layer's, or solid if it has collision shapes."""
        own = check_class(tile.kind, tile.where, self._problems)
        if whole == "passable" and own in (None, *LAYER_CLASSES):
            return whole
        if layer.style.parallax != (1, 1) and not whole and own in (None, *LAYER_CLASSES):
            return None  # Terrain used as distant scenery.
        return own or whole or ("solid" if collision_shapes(tile) else None)

    def _sort_tiles(self, layer: TileLayer) -> TileLayer:
        whole = self._class_of_layer(layer)
        kinds = {gid: self._class_of_tile(tile, whole, layer) for gid, tile in layer.tiles.items()}
        kinds = {gid: kind for gid, kind in kinds.items() if kind not in (None, "passable")}
        if not kinds and (meant := lookalike(layer.labels[0][1].strip(), LAYER_NAMES[:3])):
            cause = "its tiles are only pictures"
            self._problems.warn(layer.where, cause, f'Did you mean to name the layer "{meant}"?')
        pieces: dict[int, Pieces] = {}
        for gid, kind in kinds.items():
            tile = layer.tiles[gid]
            frame = tile.area_in_cell(self._document.tile_height)
            pieces[gid] = self._pieces(tile, str(kind), frame, layer, gid)
        for stand_in in (False, True):
            ground = {
                gid: tuple(piece for piece in each if piece[0] in GROUND)
                for gid, each in pieces.items()
                if layer.tiles[gid].stand_in == stand_in
            }
            visible = layer.style.visible and layer.style.opacity > 0
            for kind, area in runs(layer, ground, self._document):
                self._add_ground(
                    GroundPiece(kind, area, visible and not stand_in, not visible), layer
                )
        self._add_merging_cells(layer, whole, pieces)
        toys = {gid for gid, each in pieces.items() if not all(_is_ground(p[0]) for p in each)}
        for gid, x, y, where in self._cells(layer, toys):
            tile = layer.tiles[gid]
            for kind, area in pieces[gid]:
                if not _is_ground(kind):
                    area = self._tidied(bounds(area), tile).moved(x, y)
                    self._add_toy(Placement(where, kind, tile.properties, area, layer, tile))
        art = {gid: tile for gid, tile in layer.tiles.items() if _is_art(tile, kinds.get(gid))}
        return replace(layer, tiles=art)

    def _add_merging_cells(
        self, layer: TileLayer, whole: str | None, pieces: dict[int, Pieces]
    ) -> None:
        """Ice, ladders and water: each row of cells that are alike is one placement."""
        alike: dict[object, dict[int, Pieces]] = {}
        for gid, each in pieces.items():
            if merging := tuple(piece for piece in each if piece[0] in MERGING):
                tile = layer.tiles[gid]
                alike.setdefault((tile.stand_in, *tile.properties.items()), {})[gid] = merging
        for group in alike.values():
            tile = layer.tiles[next(iter(group))]
            for kind, piece in runs(layer, group, self._document):
                area, (x, y) = bounds(piece), layer.style.offset
                cell = (
                    int((area.left - x) // self._document.tile_width),
                    int((area.top - y) // self._document.tile_height),
                )
                properties = {**(layer.properties if kind == whole else {}), **tile.properties}
                where = f"{layer.where}, cell {cell}"
                self._add_toy(
                    Placement(where, kind, properties, area, layer, tile, pieces=(piece,))
                )

    def _tidied(self, area: Area, tile: Tile) -> Area:
        """Tiled puts a small picture in a cell's corner. A stand-in means the whole cell."""
        cell = Area(0, 0, self._document.tile_width, self._document.tile_height)
        fits = area.width <= cell.width and area.height <= cell.height
        return cell if tile.stand_in and fits else area

    def _cells(self, layer: TileLayer, gids: set[int]) -> Iterator[tuple[int, float, float, str]]:
        """Each cell that holds one of these tiles: its gid, its corner and where it is."""
        wanted = map(gids.__contains__, layer.cells) if gids else ()
        for index in compress(range(len(layer.cells)), wanted):
            column, row = layer.left + index % layer.width, layer.top + index // layer.width
            x = column * self._document.tile_width + layer.style.offset[0]
            y = row * self._document.tile_height + layer.style.offset[1]
            yield layer.cells[index], x, y, f"{layer.where}, cell ({column}, {row})"

    def _pieces(self, tile: Tile, kind: str, frame: Area, layer: TileLayer, gid: int) -> Pieces:
        """A cell's collision shapes, or else its whole picture."""
        if kind in MERGING and tile.stand_in:
            return ((kind, Area(0, 0, self._document.tile_width, self._document.tile_height)),)
        if kind not in LAYER_CLASSES or not collision_shapes(tile):
            return ((kind, frame),)
        index = layer.cells.index(gid)
        cell = layer.left + index % layer.width, layer.top + index // layer.width
        return self._shapes(tile, kind, f"{layer.where}, cell {cell}", frame.corners)

    def _shapes(self, tile: Tile, kind: str, used_at: str, frame: Sequence[Point]) -> Pieces:
        """A tile's collision shapes, with its picture at `frame`. Tacks fill any shape's bounds."""
        found: list[tuple[str, Piece]] = []
        for shape in collision_shapes(tile):
            name = check_class(shape.kind, shape.where, self._problems, LAYER_CLASSES) or kind
            self._corner_budget.add(len(shape.local) * (shape.shape != "rectangle"), shape.where)
            with self._problems.noting(strict=name in FIRST_CLASSES):
                if _is_ground(name):
                    located = shape._replace(where=f"{used_at}: {shape.where}")
                    found += [(name, each) for each in pieces_in_tile(located, name, tile, frame)]
                elif name != "passable":
                    found.append((name, around(stretched(shape.area.corners, tile, frame))))
        return tuple(found)

    def _sort_object(self, item: MapObject, layer: ObjectLayer, whole: str | None) -> bool:
        """Note what an object means, and say whether it is still to be drawn as art."""
        item = item._replace(x=item.x + layer.style.offset[0], y=item.y + layer.style.offset[1])
        self.objects.append(item)
        tile, kind = item.tile, check_class(item.kind, item.where, self._problems)
        if not kind and tile:
            kind = self._class_of_tile(tile, whole, layer)
        elif not kind and not item.kind and item.shape in ("rectangle", "polygon", "ellipse"):
            kind = whole
        if not kind and not item.kind and not tile and item.name.strip().lower() in CLASSES:
            cause = f"it is named {quoted(item.name)} but has no class, so it does nothing"
            self._problems.warn(item.where, cause, "Type that in Class (Type, before Tiled 1.9).")
        properties = _properties_of(item, kind, layer if kind == whole else None)
        if kind and kind != "passable":
            with self._problems.noting(strict=kind in FIRST_CLASSES):
                self._place_object(item, kind, layer, properties)
        if tile:
            return _is_art(tile, kind) and not _moves(kind, properties)
        return item.text is not None and not kind

    def _place_object(
        self, item: MapObject, kind: str, layer: Layer, properties: Properties
    ) -> None:
        tile, pieces = item.tile, self._pieces_of_object(item, kind)
        visible = item.visible and layer.style.visible and item.opacity * layer.style.opacity > 0
        toy = CLASSES[kind].toy
        if toy and toy.shaped and (kind not in GROUND or _moves(kind, properties)):
            own = tuple(piece for name, piece in pieces if name == kind)
            pieces = tuple(each for each in pieces if each[0] != kind)
            if own:
                area = around(corner for piece in own for corner in piece.corners)
                self._add_toy(
                    Placement(item.where, kind, properties, area, layer, tile, item, pieces=own)
                )
        for name, piece in pieces:
            if name in GROUND:
                textured = visible and tile is not None and not tile.stand_in
                self._add_ground(GroundPiece(name, piece, textured, not visible), layer)
            else:
                own, area = (piece,) if name in MERGING else (), bounds(piece)
                self._add_toy(
                    Placement(item.where, name, properties, area, layer, tile, item, pieces=own)
                )

    def _pieces_of_object(self, item: MapObject, kind: str) -> Pieces:
        tile, frame, toy = item.tile, item.area, CLASSES[kind].toy
        sized = _is_ground(kind) or (toy and toy.frames)
        if sized and (
            item.shape == "point" or not (frame.width and (frame.height or kind == "shelf"))
        ):
            raise InputError(item.where, f"this {kind} has no size", "Draw a rectangle.")
        if kind in LAYER_CLASSES and tile and collision_shapes(tile):
            return self._shapes(tile, kind, item.where, item.outline)
        if _is_ground(kind) and frame.height and not (toy and toy.climbable):
            return tuple((kind, piece) for piece in pieces_of(item, kind))
        return ((kind, box_within(frame, tile) if tile else frame),)

    def _add_ground(self, ground: GroundPiece, layer: Layer) -> None:
        self._ground_budget.add(1, layer.where)
        self._warn_of_parallax(layer)
        self.ground.append(ground)

    def _add_toy(self, placed: Placement) -> None:
        self._toy_budget.add(1, placed.layer.where)
        self._warn_of_parallax(placed.layer)
        is_art = placed.tile is not None and _is_art(placed.tile, placed.kind)
        moves = placed.item and _moves(placed.kind, placed.properties)
        self.placements.append(placed._replace(painted=is_art and not (placed.hidden or moves)))

    def _warn_of_parallax(self, layer: Layer) -> None:
        if layer.style.parallax != (1, 1):
            cause = "ground and toys ignore parallax, so they will not be where Tiled shows them"
            self._problems.warn(layer.where, cause, "Set the layer's Parallax Factor to 1.")


def _is_ground(kind: str) -> bool:
    return kind in GROUND or kind in MERGING


def _moves(kind: str | None, properties: Properties) -> bool:
    """Whether it is ground of some kind, and has been given a path."""
    toy = CLASSES[kind].toy if kind and _is_ground(kind) else None
    return bool(toy and toy.motion) and properties.get("path", "") not in ("", "0")


def _properties_of(item: MapObject, kind: str | None, layer: Layer | None) -> Properties:
    """Its own, over its tile's, over those of a layer that makes it water, say."""
    tile = item.tile
    from_tile = tile.properties if tile and tile.kind.lower() in ("", kind) else {}
    return {
        **(layer.properties if layer and kind in MERGING else {}),
        **{name: value for name, value in from_tile.items() if (kind, name) != ("mover", OVERHANG)},
        **item.properties,
    }


def _is_art(tile: Tile, kind: str | None) -> bool:
    """Whether the scenery draws a tile of this class. Things move or vanish, so it cannot."""
    return kind in (None, "passable") or (kind in LAYER_CLASSES and not tile.stand_in)
