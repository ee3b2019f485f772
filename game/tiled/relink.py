"""Rewrites the paths in one of Tiled's files, for when it and those that it names are moved."""

import posixpath
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import msgspec

from game.errors import InputError
from game.feels import SHIPPED_FEELS, find_feel
from game.paths import find_music
from game.tiled.files import beside

TILED_SUFFIXES = (".tmx", ".tsx", ".tx", ".xml", ".tmj", ".tsj", ".tj", ".json")
_PATH_KEYS = ("source", "template", "image")

_Node = MutableMapping[str, Any]
"""An XML element's attributes, or a JSON object."""


class _Tree(NamedTuple):
    """One of Tiled's files, to be changed in place and then written."""

    links: list[tuple[_Node, str]]
    """Each node that holds a path, and the key that it is under."""
    properties: list[_Node]
    write: Callable[[], bytes]


def links_in(path: Path) -> list[str]:
    """The paths that a file gives for its tilesets, templates and images."""
    return [node[key] for node, key in _read(path).links]


def relinked(path: Path, places: Mapping[Path, str]) -> bytes:
    """The file at `path`, as it must be once every file is at its place. Paths are absolute.

    One that needs no change is given byte for byte.
    """
    tree = _read(path)
    targets = [(node, key, beside(path, node[key])) for node, key in tree.links]
    targets += [(node, "value", file) for node in tree.properties if (file := _named(node, path))]
    changed = False
    for node, key, target in targets:
        if target in places:
            link = posixpath.relpath(f"/{places[target]}", posixpath.dirname(f"/{places[path]}"))
            changed |= node[key] != link
            node[key] = link
    return tree.write() if changed else path.read_bytes()


def _read(path: Path) -> _Tree:
    """A proof, a feel or a picture may only be named like one of Tiled's files. It has no links."""
    try:
        return _parse(path.read_text(encoding="utf-8-sig").lstrip())
    except (ValueError, ElementTree.ParseError, RecursionError):
        return _Tree([], [], path.read_bytes)


def _parse(text: str) -> _Tree:
    write: Callable[[], bytes]
    if text.startswith("{"):
        data = msgspec.json.decode(text)
        nodes, properties = list(_objects(data)), list(_objects(data.get("properties")))
        write = partial(msgspec.json.encode, data)
    else:
        root = ElementTree.fromstring(text)
        nodes = [node.attrib for node in root.iter()]
        properties = [node.attrib for node in root.iterfind("properties/property")]
        write = partial(ElementTree.tostring, root, "UTF-8", xml_declaration=True)
    links = [(node, key) for node in nodes for key in _PATH_KEYS if isinstance(node.get(key), str)]
    return _Tree(links, properties, write)


def _objects(value: object) -> Iterator[_Node]:
    waiting = [value]
    while waiting:
        if isinstance(value := waiting.pop(), dict):
            yield value
            value = list(value.values())
        if isinstance(value, list):
            waiting += [each for each in value if isinstance(each, dict | list)]


def _named(entry: _Node, path: Path) -> Path | None:
    """The file that one of a map's properties names, if it names one."""
    name, value = str(entry.get("name")).strip().lower(), str(entry.get("value", "")).strip()
    with suppress(InputError):
        if name == "feel" and value and value.lower() not in SHIPPED_FEELS:
            return find_feel(value.replace("\\", "/"), path.parent)
        if name == "music" and value and isinstance(music := find_music(value, path.parent), Path):
            return music
    return None
