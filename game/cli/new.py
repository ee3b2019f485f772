"""`leeway new`: writes a starter level, with the Tiled project and tilesets beside it."""

import argparse
import json
import os
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from game import commands
from game.errors import InputError
from game.files import write_atomically
from game.paths import LEVELS
from game.tiled.project import PROJECT, project_files

STARTER = LEVELS / "templates" / "starter.tmx"
_GROUND_LAYER = 6
"""Counting every layer and group from the bottom."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", type=Path, metavar="PATH", help="a new .tmx file, or a folder for one"
    )


def run(args: argparse.Namespace) -> int:
    level = _map_path(args.path)
    try:
        if os.path.lexists(level):
            raise InputError(level, "this already exists", "Choose another name.")
        for relative, data in _companions(level.name):
            path = level.parent / relative
            if not os.path.lexists(path):  # One that is there may have been edited.
                write_atomically(path, data)
        write_atomically(level, _starter(title=level.stem))
    except OSError as error:
        cause = f"cannot write here ({error.strerror})"
        raise InputError(level.parent, cause, "Choose another place.") from None
    print(f"Wrote {level}")
    print(f"Play it:  {commands.leeway('play', level)}")
    print(f"Edit it:  {commands.typed('tiled', level.parent / PROJECT, level)}")
    print("In Tiled, F5 plays. Each save shows up in the running game.")
    return 0


def _map_path(path: Path) -> Path:
    if path.suffix.lower() in (".tmj", ".json"):
        raise InputError(path, "the starter is a TMX map", "End the name with .tmx.")
    if path.suffix.lower() == ".tmx":
        return path
    if os.path.lexists(path) and not path.is_dir():
        raise InputError(path, "this already exists", "Choose another name.")
    return path / f"{path.resolve().name or 'level'}.tmx"


def _companions(level: str) -> Iterator[tuple[Path, bytes]]:
    """The project, whose commands start this very copy of the game, and every room's art."""
    for name, text in project_files(commands.launcher()).items():
        yield Path(name), text.encode()
    yield Path(PROJECT).with_suffix(".tiled-session"), _session(level)
    for file in sorted((LEVELS / "tilesets").rglob("*")):
        if file.is_file():
            yield file.relative_to(LEVELS), file.read_bytes()


def _session(level: str) -> bytes:
    """Has Tiled open on the level's start. Tiled 1.8 ignores a project that has no session."""
    view = {"scale": 0.5, "selectedLayer": _GROUND_LAYER, "viewCenter": {"x": 900, "y": 540}}
    session = {
        "project": PROJECT,
        "activeFile": level,
        "openFiles": [level],
        "fileStates": {level: view},
    }
    return json.dumps(session, indent=4).encode()


def _starter(title: str) -> bytes:
    root = ElementTree.parse(STARTER).getroot()
    for node in root.iterfind(".//*[@source]"):
        node.set("source", node.attrib["source"].removeprefix("../"))
    words = "".join(c if c.isprintable() and c not in "-_" else " " for c in title)
    for node in root.iterfind("properties/property[@name='title']"):
        node.set("value", words[:1].upper() + words[1:])
    written: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return written + b"\n"
