"""Reads the values that pytmx would misread or trip over. A bad one raises ValueError."""

import re
from xml.etree.ElementTree import Element

from game.tiled import limits
from game.tiled.document import Colour, Properties

_LARGEST = 1e9


def only(node: Element, *names: str) -> Element:
    """A childless copy of `node` with just these attributes, which is safe to hand to pytmx."""
    return Element(node.tag, {name: node.attrib[name] for name in names if name in node.attrib})


def sane(value: float) -> float:
    """The value, unless it is infinite, not a number, or too big to mean anything."""
    if not abs(value) <= _LARGEST:
        raise ValueError(f"{value} is out of range")
    return value


def number(node: Element, name: str, default: float = 0) -> float:
    return sane(float(node.get(name, default)))


def flag(node: Element, name: str, default: bool = False) -> bool:
    return node.get(name, str(default)).strip().lower() not in ("0", "false", "")


def colour(node: Element, name: str) -> Colour | None:
    """Tiled writes `#AARRGGBB`, `#RRGGBB` or either without the `#`."""
    text = node.get(name, "").strip().removeprefix("#")
    if not text:
        return None
    if not re.fullmatch(r"[0-9a-fA-F]{6}|[0-9a-fA-F]{8}", text):
        raise ValueError(f"{name} {text} is not a colour")
    alpha, red, green, blue = bytes.fromhex(text.rjust(8, "f"))
    return red, green, blue, alpha


def kind(node: Element) -> str:
    """The class, which Tiled 1.9 calls `class` and other versions call `type`."""
    return node.get("class", "").strip() or node.get("type", "").strip()


def properties(node: Element, where: object) -> Properties:
    """Custom properties as text, under names without case or outer spaces."""
    entries = node.findall("properties/property")
    limits.PROPERTIES.check(len(entries), where)
    return {
        entry.get("name", "").strip().lower(): entry.get("value", entry.text or "").strip()
        for entry in entries
    }
