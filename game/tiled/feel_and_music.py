"""Finds the feel and the music that a map's properties name. A fault in either only warns."""

from pathlib import Path

from game.errors import InputError
from game.feels import SHIPPED_FEELS, find_feel, load_feel
from game.paths import find_music
from game.sim.feel import Feel
from game.tiled.files import Files
from game.tiled.problems import Problems, quoted


def feel_named(name: str, path: Path, files: Files, problems: Problems) -> Feel | None:
    """The feel that the map at `path` is made for."""
    if not name or name.lower() in SHIPPED_FEELS:
        return load_feel(name) if name else None
    try:
        file = find_feel(name.replace("\\", "/"), path.parent)
        files.use(file, "feel", path)
        return load_feel(file)
    except InputError as error:
        problems.warn(path, f"its feel {quoted(name)} is not used: {error.cause}", error.mend)
        return None


def music_named(name: str, path: Path, files: Files, problems: Problems) -> str | Path | None:
    """The room or the file whose music the map at `path` asks for."""
    try:
        music = find_music(name, path.parent) if name else None
    except InputError as error:
        problems.warn(path, f"its music {quoted(name)} is not played: {error.cause}", error.mend)
        return None
    if isinstance(music, Path):
        files.use(music, "music", path)
    return music
