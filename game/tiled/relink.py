"""Rewrites the paths in one of Tiled's files, for when it and those that it names are moved."""

import posixpath
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any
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


def relinked(path: Path, places: Mapping[Path, str]) -> bytes:
    """The file at `path`, as it must be once every file is at its place. Paths are absolute.

    One that needs no change is given byte for byte.
    """
    original = path.read_bytes()
    text = original.decode("utf-8-sig").lstrip()
    write: Callable[[], bytes]
    if text.startswith("{"):
        data = msgspec.json.decode(text)
        nodes, properties = list(_objects(data)), data.get("properties")
        write = lambda: msgspec.json.encode(data)  # noqa: E731
    else:
        root = ElementTree.fromstring(text)
        nodes = [node.attrib for node in root.iter()]
        properties = [node.attrib for node in root.iterfind("properties/property")]
        write = lambda: ElementTree.tostring(root, "UTF-8", xml_declaration=True)  # noqa: E731
    links = [(node, key) for node in nodes for key in _PATH_KEYS if isinstance(node.get(key), str)]
    targets = [(node, key, beside(path, node[key])) for node, key in links]
    if isinstance(properties, list):
        targets += [(node, "value", file) for node in properties if (file := _named(node, path))]
    changed = False
    for node, key, target in targets:
        if target in places:
            link = posixpath.relpath(f"/{places[target]}", posixpath.dirname(f"/{places[path]}"))
            changed |= node[key] != link
            node[key] = link
    return write() if changed else original


def _objects(value: object) -> Iterator[_Node]:
    waiting = [value]
    while waiting:
        if isinstance(value := waiting.pop(), dict):
            yield value
            value = list(value.values())
        if isinstance(value, list):
            waiting += [each for each in value if isinstance(each, dict | list)]


def _named(entry: object, path: Path) -> Path | None:
    """The file that one of a map's properties names, if it names one."""
    if not isinstance(entry, dict):
        return None
    name, value = str(entry.get("name")).strip().lower(), str(entry.get("value", "")).strip()
    with suppress(InputError):
        if name == "feel" and value and value.lower() not in SHIPPED_FEELS:
            return find_feel(value.replace("\\", "/"), path.parent)
        if name == "music" and value and isinstance(music := find_music(value, path.parent), Path):
            return music
    return None
