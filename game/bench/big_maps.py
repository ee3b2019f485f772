"""Makes a very large map by laying copies of a TMX map (with CSV layers) side by side."""

from copy import deepcopy
from itertools import product
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_ONLY_ONCE = ("start", "goal")


def write_repeated(source: Path, target: Path, across: int, down: int = 1) -> Path:
    """The start and goal are in the last copy, so that its route still works, far from (0, 0)."""
    tree = ElementTree.parse(source)
    root = tree.getroot()
    columns, rows = int(root.attrib["width"]), int(root.attrib["height"])
    width, height = columns * int(root.attrib["tilewidth"]), rows * int(root.attrib["tileheight"])
    for file in (*root.iter("tileset"), *root.iter("image")):
        if "source" in file.attrib:
            file.set("source", (source.parent / file.attrib["source"]).resolve().as_posix())
    for grid in (root, *root.iter("layer")):
        grid.attrib.update(width=str(columns * across), height=str(rows * down))
    for data in root.iter("data"):
        lines = [",".join([line.strip(",")] * across) for line in (data.text or "").split()]
        data.text = ",\n".join(lines * down)

    classes, ids = _tile_classes(root), int(root.attrib["nextobjectid"])
    last = across - 1, down - 1
    for layer in root.iter("objectgroup"):
        pace_x, pace_y = (float(layer.get(f"parallax{axis}", 1)) for axis in "xy")
        for original in layer.findall("object"):
            layer.remove(original)
            kind = original.get("type") or classes.get(original.get("gid", ""))
            for number, (x, y) in enumerate(product(range(across), range(down))):
                # Far scenery and checkpoints keep to the bottom row, within a map's limits.
                grounded = kind == "checkpoint" or pace_y != 1
                if (x, y) == last or not (kind in _ONLY_ONCE or (grounded and y != last[1])):
                    shift = x * width * pace_x, y * height * pace_y
                    layer.append(_moved(original, shift, number * ids))
    root.set("nextobjectid", str(ids * across * down))
    tree.write(target, encoding="utf-8")
    return target


def _tile_classes(root: Element) -> dict[str, str]:
    """The class of each tile that has one, by its gid."""
    return {
        str(int(tileset.attrib["firstgid"]) + int(tile.attrib["id"])): tile.attrib["type"]
        for tileset in root.findall("tileset[@source]")
        for tile in ElementTree.parse(tileset.attrib["source"]).iterfind("tile[@type]")
    }


def _moved(original: Element, shift: tuple[float, float], ids: int) -> Element:
    """A copy of an object, with `ids` added to its own id and to those that it refers to."""
    copy = deepcopy(original)
    for axis, distance in zip("xy", shift, strict=True):
        copy.set(axis, str(float(copy.get(axis, 0)) + distance))
    copy.set("id", str(int(copy.attrib["id"]) + ids))
    for link in copy.iterfind("properties/property[@type='object']"):
        link.set("value", str(int(link.attrib["value"]) + ids))
    return copy
