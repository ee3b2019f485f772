"""Turns Tiled's JSON into the tree that its XML would have been, for pytmx."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.tiled import limits

Json = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer"}


def tree(data: Json) -> Element:
    """A map, tileset or template. Older files do not say which they are."""
    kind = data.get("type")
    if kind == "template":
        root = Element("template")
        if "tileset" in data:
            root.append(_element("tileset", data["tileset"]))
        root.append(_object(data["object"]))
        return root
    if kind == "map" or (kind is None and "layers" in data):
        root = _element("map", data)
        root.extend([_tileset(tileset) for tileset in data.get("tilesets", ())])
        root.extend([_layer(layer, depth=1) for layer in data.get("layers", ())])
        return root
    return _tileset(data) if kind == "tileset" or "tilewidth" in data else Element("other")


def _text(value: object) -> str:
    """As an attribute. Scripts that write maps may give a whole number as 56.0."""
    whole = isinstance(value, bool) or (isinstance(value, float) and value.is_integer())
    return f"{value:.0f}" if whole else str(value)


def _element(tag: str, data: Json) -> Element:
    """An element with the plain values of `data` as attributes, and its properties."""
    plain = {k: _text(v) for k, v in data.items() if isinstance(v, str | int | float)}
    element = Element(tag, plain)
    if listed := data.get("properties"):
        properties = SubElement(element, "properties")
        if isinstance(listed, dict):
            listed = [{"name": name, "value": value} for name, value in listed.items()]
        for entry in listed:
            value = entry.get("value", "")
            text = str(value).lower() if isinstance(value, bool) else _text(value)
            SubElement(properties, "property", name=str(entry["name"]), value=text)
    if data.get("image"):
        image = SubElement(element, "image", source=str(data["image"]))
        if "transparentcolor" in data:
            image.set("trans", str(data["transparentcolor"]))
    return element


def _tileset(data: Json) -> Element:
    tileset = _element("tileset", data)
    if "tileoffset" in data:
        tileset.append(_element("tileoffset", data["tileoffset"]))
    tiles = data.get("tiles", ())
    if isinstance(tiles, dict):
        tiles = [{"id": number, **tile} for number, tile in tiles.items()]
    for entry in tiles:
        tile = _element("tile", entry)
        if "objectgroup" in entry:
            shapes = entry["objectgroup"].get("objects", ())
            SubElement(tile, "objectgroup").extend([_object(shape) for shape in shapes])
        if "animation" in entry:
            frames = [_element("frame", frame) for frame in entry["animation"]]
            SubElement(tile, "animation").extend(frames)
        tileset.append(tile)
    return tileset


def _layer(data: Json, depth: int) -> Element:
    limits.NESTING.check(depth, f"layer {data.get('name')}")
    layer = _element(_LAYER_TAGS.get(data["type"], str(data["type"])), data)
    layer.extend([_layer(child, depth + 1) for child in data.get("layers", ())])
    layer.extend([_object(child) for child in data.get("objects", ())])
    if layer.tag == "layer":
        cells = SubElement(layer, "data", encoding=str(data.get("encoding") or "csv"))
        cells.set("compression", str(data.get("compression", "")))
        cells.text = _cells(data)
        for entry in data.get("chunks", ()):
            chunk = _element("chunk", entry)
            chunk.text = _cells(entry)
            cells.append(chunk)
    return layer


def _cells(data: Json) -> str:
    cells = data.get("data", "")
    return (
        cells
        if isinstance(cells, str)
        else str(list(cells)).replace(".0,", ",")[1:-1].removesuffix(".0")
    )


def _object(data: Json) -> Element:
    element = _element("object", data)
    for shape in ("point", "ellipse", "capsule"):
        if data.get(shape):
            SubElement(element, shape)
    for shape in ("polygon", "polyline"):
        if shape in data:
            points = " ".join(f"{point['x']},{point['y']}" for point in data[shape])
            SubElement(element, shape, points=points)
    if "text" in data:
        text = _element("text", data["text"])
        text.text = text.attrib.pop("text", "")
        element.append(text)
    return element
