"""Writes the catalogue in the forms Tiled reads: a project, a tileset of toys, and templates.

After changing the catalogue, run `python -m game.tiled.project`. It brings levels/ up to date and
prints the tables for docs/level-making.md.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from shlex import join
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, parse, tostring

from game.paths import LEVELS
from game.sim.channels import RUNS_ON
from game.sim.properties import Choice, Flag, Link, Number, Property, Words
from game.sim.units import BODY_HEIGHT, BODY_WIDTH, UNIT, Box
from game.tiled.catalogue import CLASSES, LAYER_CLASSES, MAP, TiledClass
from game.tiled.life import COLOURS, LIFE
from game.tiled.limits import LIMITS
from game.tiled.released import FIRST_CLASSES

PROJECT = "leeway.tiled-project"

TILESET = "tilesets/things.tsx"

_COMMANDS = (
    ("Play", "play %mapfile", "F5"),
    ("Play from the selected object", "play %mapfile --from %objectid", "Shift+F5"),
    ("Check", "check %mapfile", "F6"),
    ("Prove", "prove %mapfile", "F7"),
)


def project_files(launcher: Sequence[str] = ("leeway",)) -> dict[str, str]:
    """Each file's text, by its path from the project's folder. `launcher` starts the game."""
    toys = [kind.toy for kind in CLASSES.values() if kind.toy and kind.toy.placed]
    moving = [toy for toy in toys if toy.motion and not toy.merges]
    later = [toy for toy in toys if toy.name not in FIRST_CLASSES]
    return {
        PROJECT: _project(launcher),
        "objecttypes.xml": _object_types(),
        TILESET: _toys_tileset(),
        "templates/solid.tx": _template("solid", width="224", height="112"),
        "templates/shelf.tx": _template("shelf", width="224", height="28"),
        "templates/solid-slope.tx": _template("solid", polygon="0,0 224,-112 224,0"),
        "templates/shelf-slope.tx": _template("shelf", polyline="0,0 224,-112"),
        "templates/switch-plate.tx": _template("switch", flag="plate"),
        "templates/light.tx": _light_template(),
        **{
            f"templates/{toy.name}.tx": _template(
                toy.name, width=str(toy.size[0]), height=str(toy.size[1])
            )
            for toy in later
            if toy.resizes
        },
        **{f"templates/{toy.name}.tx": _template(toy.name) for toy in later if not toy.resizes},
        **{
            f"templates/{toy.name}-on-a-path.tx": _template(toy.name, polyline="0,0 280,0")
            for toy in moving
        },
    }


def _project(launcher: Sequence[str]) -> str:
    """Any tile may be alive, but Tiled offers properties only by class: so `passable` has them."""
    classes = {**CLASSES, "passable": CLASSES["passable"]._replace(properties=LIFE)}
    kinds = (*classes.values(), MAP._replace(name="level", colour="#a0a0a4"))
    choices = {_enum_name(p): p for kind in kinds for p in kind.properties if isinstance(p, Choice)}
    types = [*map(_enum, choices.values()), *map(_class, kinds)]
    project = {
        "automappingRulesFile": "",
        "commands": [
            {
                "arguments": f"{join(launcher[1:])} {arguments}".strip(),
                "command": launcher[0],
                "enabled": True,
                "name": name,
                "saveBeforeExecute": True,
                "shortcut": shortcut,
                "showOutput": True,
                "workingDirectory": "%mappath",
            }
            for name, arguments, shortcut in _COMMANDS
        ],
        "extensionsPath": "extensions",
        "folders": ["."],
        "objectTypesFile": "objecttypes.xml",
        "propertyTypes": [{"id": number, **each} for number, each in enumerate(types, 1)],
    }
    return json.dumps(project, indent=4) + "\n"


def _enum_name(choice: Choice) -> str:
    return choice.enum or choice.name.title()


def _enum(choice: Choice) -> dict[str, Any]:
    return {
        "name": _enum_name(choice),
        "storageType": "string",
        "type": "enum",
        "values": choice.choices[choice.several :],
        "valuesAsFlags": choice.several,
    }


def _class(kind: TiledClass) -> dict[str, Any]:
    uses = ["object", "tile", "layer"] if kind.name in LAYER_CLASSES else ["object", "tile"]
    return {
        "color": kind.colour.replace("#", "#ff"),
        "members": [_member(each) for each in kind.properties],
        "name": kind.name,
        "type": "class",
        "useAs": uses if kind.name in CLASSES else ["map"],
    }


def _member(declared: Property) -> dict[str, Any]:
    match declared:
        case Number():
            typed = {"type": "float", "value": declared.default}
        case Flag():
            typed = {"type": "bool", "value": False}
        case Link():
            typed = {"type": "object", "value": 0}
        case Choice():
            enum = _enum_name(declared)
            value = "" if declared.several else declared.default
            typed = {"propertyType": enum, "type": "string", "value": value}
        case Words(name=name) if name in COLOURS:
            typed = {"type": "color", "value": ""}
        case _:
            typed = {"type": "string", "value": declared.default}
    return {"name": declared.name, **typed}


def _object_types() -> str:
    """The classes again, in the only form that Tiled 1.8 offers for objects.

    Those that a layer may have are left out: Tiled 1.12 would no longer offer them for layers.
    """
    root = Element("objecttypes")
    for kind in (each for each in CLASSES.values() if each.name not in LAYER_CLASSES):
        node = SubElement(root, "objecttype", name=kind.name, color=kind.colour)
        for member in map(_member, kind.properties):
            member["default"] = member.pop("value")
            SubElement(
                node,
                "property",
                {key.lower(): "false" if v is False else str(v) for key, v in member.items()},
            )
    return _xml(root)


class ToyTile(NamedTuple):
    """A tile that places a class, or a class with one value of its first choice."""

    name: str
    """Of its picture: "saw", "key-gold"."""
    kind: TiledClass
    choice: Choice | None = None
    value: str = ""

    @property
    def settings(self) -> dict[str, Any]:
        return {self.choice.name: self.choice.value(self.value)} if self.choice else {}

    @property
    def box(self) -> Box:
        if self.kind.toy:
            return self.kind.toy.usual_box(0, 0, **self.settings)
        return Box.standing(0, 0, BODY_WIDTH, BODY_HEIGHT)


def toy_tiles() -> list[ToyTile]:
    """Maps know tiles by number, so those in the shipped tileset keep their places."""
    shipped = [Path(each.attrib["source"]).stem for each in parse(LEVELS / TILESET).iter("image")]
    wanted: list[ToyTile] = []
    for kind in CLASSES.values():
        choices = (each for each in kind.properties if isinstance(each, Choice))
        if choice := next((each for each in choices if each is not RUNS_ON), None):
            plain = [ToyTile(kind.name, kind)] if kind.name in shipped else []
            values = choice.choices[len(plain) :]
            wanted += plain + [ToyTile(f"{kind.name}-{v}", kind, choice, v) for v in values]
        elif (kind.toy and kind.toy.placed) or kind.name == "start":
            wanted.append(ToyTile(kind.name, kind))
    places = {name: number for number, name in enumerate(shipped)}
    return sorted(wanted, key=lambda tile: places.get(tile.name, len(places)))


def _toys_tileset() -> str:
    tiles = toy_tiles()
    root = Element("tileset", version="1.8", name="things", tilewidth="168", tileheight="224")
    root.attrib |= {"tilecount": str(len(tiles)), "columns": "0", "objectalignment": "bottom"}
    SubElement(root, "grid", orientation="orthogonal", width="1", height="1")
    SubElement(
        SubElement(root, "properties"), "property", name="stand-in", type="bool", value="true"
    )
    for number, tile in enumerate(tiles):
        node = SubElement(root, "tile", id=str(number), type=tile.kind.name)
        if choice := tile.choice:
            entry = {"name": choice.name, "propertytype": _enum_name(choice), "value": tile.value}
            SubElement(SubElement(node, "properties"), "property", entry)
        size = {"width": str(tile.box.width // UNIT), "height": str(tile.box.height // UNIT)}
        SubElement(node, "image", size, source=f"things/{tile.name}.png")
    return _xml(root)


def _template(kind: str, polygon: str = "", polyline: str = "", flag: str = "", **size: str) -> str:
    """A rectangle of this size, a shape with these points, or else a point, with any flag set."""
    root = Element("template")
    item = SubElement(root, "object", {"name": kind, "type": kind, **size})
    if polygon or polyline:
        SubElement(item, "polygon" if polygon else "polyline", points=polygon or polyline)
    elif not size:
        if flag:
            settings = SubElement(item, "properties")
            SubElement(settings, "property", name=flag, type="bool", value="true")
        SubElement(item, "point")
    return _xml(root)


def _light_template() -> str:
    """A point that gives light."""
    root = Element("template")
    item = SubElement(root, "object", name="lamplight")
    properties = SubElement(item, "properties")
    SubElement(properties, "property", name="light", type="color", value="#ffffd98c")
    SubElement(properties, "property", name="light_radius", type="float", value="260")
    SubElement(item, "point")
    return _xml(root)


def _xml(root: Element) -> str:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def class_table() -> str:
    """The classes as a Markdown table, for the level maker's guide."""
    rows = ["| class | what it is | a point marks | size | properties |", "| --- " * 5 + "|"]
    for kind in CLASSES.values():
        mark, size = ("feet", "72×168") if kind.name == "start" else ("", "any")
        if (toy := kind.toy) and toy.placed and not (toy.merges or toy.frames):
            mark = "feet" if toy.stands else "centre"
            size = f"{toy.size[0]}×{toy.size[1]}{', or any' * toy.resizes}"
        listed = ", ".join(map(_with_default, kind.properties))
        rows.append(f"| `{kind.name}` | {kind.about} | {mark} | {size} | {listed} |")
    return "\n".join(rows)


def _with_default(declared: Property) -> str:
    return f"`{declared.name}`" + (
        "" if isinstance(declared, Link) or declared is RUNS_ON else f" {declared.default}"
    )


def property_table() -> str:
    """Each property's meaning and range as a Markdown table, for the level maker's guide."""
    owners: dict[tuple[str, str, str], list[str]] = {}
    for kind in (*CLASSES.values(), MAP):
        for each in kind.properties:
            owners.setdefault((each.name, _values(each), each.about), []).append(kind.name)
    rows = ["| property | of | values | meaning |", "| --- " * 4 + "|"]
    for (name, values, about), kinds in owners.items():
        many = "a boss" if all(kind.startswith("boss") for kind in kinds) else "whatever moves"
        whose = many if len(kinds) > 3 else ", ".join(kinds)
        rows.append(f"| `{name}` | {whose} | {values} | {about} |")
    return "\n".join(rows)


def life_table() -> str:
    """The properties of living scenery as a Markdown table, for the level maker's guide."""
    rows = (f"| `{each.name}` | {_values(each)} | {each.about} |" for each in LIFE)
    return "\n".join(["| property | values | meaning |", "| --- " * 3 + "|", *rows])


def _values(declared: Property) -> str:
    match declared:
        case Number():
            return f"{declared.low:g} to {declared.high:g}"
        case Flag():
            return "true, false"
        case Choice():
            return ", ".join(declared.choices)
        case Link():
            return "an object"
    return "a colour" if declared.name in COLOURS else "text"


def limit_table() -> str:
    """The limits as a Markdown table, for the level maker's guide."""
    rows = (f"| {limit.name} | {limit.most:,} {limit.unit} |" for limit in LIMITS)
    return "\n".join(["| limit | at most |", "| --- | --- |", *rows])


if __name__ == "__main__":
    for relative, text in project_files().items():
        (LEVELS / relative).parent.mkdir(exist_ok=True)
        (LEVELS / relative).write_text(text, encoding="utf-8")
    print(class_table(), property_table(), life_table(), limit_table(), sep="\n\n")
