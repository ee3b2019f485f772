"""Reads one object, merged with its template."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

import pytmx

from game.tiled import attributes, limits
from game.tiled.document import MapObject, Shape, Text, Tile
from game.tiled.geometry import Area, Point

_SHAPES: tuple[Shape, ...] = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
_ALIGNMENTS = {"center": 0.5, "right": 1.0, "bottom": 1.0}


class Template(NamedTuple):
    """An object to inherit from, and the tile it shows."""

    node: Element
    tile: Tile | None


def locate(node: Element, layer: str) -> str:
    """Where an object is, in the terms Tiled shows."""
    x, y = (_rounded(node.get(axis, "0")) for axis in "xy")
    return f"{layer}, object {node.get('id', '0')[:20]} at ({x}, {y}) px"


def _rounded(text: str) -> str:
    try:
        return f"{round(float(text), 1):.9g}"
    except ValueError:
        return "?"


def read_object(
    node: Element, where: str, tile: Tile | None = None, template: Template | None = None
) -> MapObject:
    """The object in `node`. What it does not say comes from its template."""
    sources = [node] if template is None else [template.node, node]
    if template is not None and "gid" not in node.attrib:
        tile = template.tile
    merged = Element("object", {key: value for each in sources for key, value in each.items()})
    figures = [child for each in sources for child in each if child.tag in _SHAPES]
    figure = figures[-1] if figures else Element("rectangle")

    tidy = attributes.only(merged, "id", "name", "x", "y", "width", "height", "rotation")
    tidy.append(attributes.only(figure, "points"))
    limits.CORNERS.check(figure.get("points", "").count(","), where)
    parsed = pytmx.TiledObject(None, tidy, {})
    x, y, width, height, rotation = (
        attributes.sane(getattr(parsed, name)) for name in ("x", "y", "width", "height", "rotation")
    )

    shape: Shape = next((name for name in _SHAPES if name == figure.tag), "rectangle")
    local: tuple[Point, ...] = Area(0, 0, width, height).corners
    if tile is not None:
        shape = "tile"
        width, height = abs(width) or tile.size[0], abs(height) or tile.size[1]
        frame = Area(0, 0, width, height).moved(-width * tile.anchor[0], -height * tile.anchor[1])
        local = tile.fitted(frame).corners
    elif shape in ("polygon", "polyline"):
        points = getattr(parsed, "points", [(x, y)])
        local = tuple((attributes.sane(px - x), attributes.sane(py - y)) for px, py in points)
    elif shape == "point" or not (width or height):
        shape, local = "point", ((0, 0),)

    return MapObject(
        where=where,
        id=parsed.id,
        name=parsed.name or "",
        kind=attributes.kind(node) or attributes.kind(sources[0]),
        properties={
            k: v for each in sources for k, v in attributes.properties(each, where).items()
        },
        shape=shape,
        x=x,
        y=y,
        local=local,
        rotation=rotation,
        visible=attributes.flag(merged, "visible", default=True),
        opacity=min(max(attributes.number(merged, "opacity", 1), 0), 1),
        tile=tile,
        text=_read_text(figure) if shape == "text" else None,
    )


def _read_text(node: Element) -> Text:
    return Text(
        words=node.text or "",
        size=attributes.number(node, "pixelsize", 16),
        colour=attributes.colour(node, "color") or (0, 0, 0, 255),
        wraps=attributes.flag(node, "wrap"),
        alignment=(
            _ALIGNMENTS.get(node.get("halign", ""), 0),
            _ALIGNMENTS.get(node.get("valign", ""), 0),
        ),
    )
