"""Reads the defaults that a Tiled project gives to classes, since a maker may have changed them."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from game.errors import InputError
from game.paths import INSTALLED, is_file
from game.tiled.catalogue import CLASSES
from game.tiled.document import Properties
from game.tiled.files import Files, understanding
from game.tiled.problems import Problems

_FOLDERS_UP = 3


def class_defaults(path: Path, files: Files, problems: Problems) -> Mapping[str, Properties]:
    """For each of our classes, its members in the project nearest to the map at `path`."""
    if (project := _nearest_project(path, files.pack)) is None:
        return {}
    defaults: dict[str, Properties] = {}
    try:
        with understanding(project, "the project"):
            data = files.json(files.text(project, "project", project), project)
            for entry in data.get("propertyTypes", ()):
                if kind := CLASSES.get(entry["name"].strip().lower()):
                    members = {m["name"].lower(): str(m["value"]) for m in entry.get("members", ())}
                    ours = members.keys() & {each.name for each in kind.properties}
                    defaults[kind.name] = {name: members[name] for name in ours}
    except InputError as error:
        problems.warn(error.where, f"{error.cause}, so the usual defaults apply", error.mend)
    return defaults


def _nearest_project(path: Path, pack: Path | None) -> Path | None:
    for folder in path.absolute().parents[:_FOLDERS_UP]:
        with suppress(OSError):
            if projects := sorted(folder.glob("[!.]*.tiled-project")):  # macOS leaves a `._` twin
                return projects[0]
        if pack and is_file(folder / INSTALLED):
            break
    return None
