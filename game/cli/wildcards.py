"""Turns a folder or a wildcard on the command line into the files that it means.

Windows leaves wildcards to the program, and any shell does when they are quoted.
"""

import glob
import os
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from game.errors import InputError
from game.files import is_map, natural_order
from game.manifest import MANIFEST, read_pack
from game.paths import shipped_levels


def replays_in(name: str) -> list[str]:
    return _expand(name, "replay", lambda path: path.suffix.lower() == ".replay")


def levels_in(name: str) -> list[str]:
    """A `pack.toml` means its levels. A wildcard may match shipped ones, as `kitchen-*` does."""
    if Path(name).name == MANIFEST:
        return [str(path) for path in read_pack(Path(name).parent).maps]
    return _expand(name, "map", is_map, [path.stem for path in shipped_levels()])


def _expand(
    name: str, what: str, is_wanted: Callable[[Path], bool], shipped: Sequence[str] = ()
) -> list[str]:
    """Any other name is left as it is, for whoever opens it to judge."""
    if os.path.isdir(name):  # noqa: PTH112 - unlike Path's, this never raises
        matches, cause = [name], f"there is no {what} in this folder"
    elif glob.escape(name) != name and not os.path.lexists(name):
        matches, cause = glob.glob(name, recursive=True), f"no {what} matches this"  # noqa: PTH207
    else:
        return [name]
    asked_for = Path(name).suffix.lower()
    found = {
        path
        for match in matches
        for path in _files(Path(match))
        if is_wanted(path) or (path == Path(match) and asked_for == path.suffix.lower() != "")
    }
    names = sorted(map(str, found), key=natural_order)
    if names := names or [each for each in shipped if fnmatchcase(each, name.lower())]:
        return names
    raise InputError(name, cause, "Check the path.")


def _files(path: Path) -> Iterator[Path]:
    """The file itself, or all that are in the folder at any depth, hidden ones apart."""
    if not path.is_dir():
        yield path
    for folder, folders, files in os.walk(path):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(folder, name) for name in files if not name.startswith("."))
