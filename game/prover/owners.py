"""Whose files a proof would replace. Two maps, or two feels, may well share a name."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from game.errors import InputError
from game.feels import SHIPPED_FEELS
from game.files import is_among, is_map
from game.paths import is_file
from game.prover.store import folder_of, replay_name
from game.replay import Playback, read_replay
from game.sim.feel import Feel
from game.tiled import LoadedMap

_MARK = "# feel file "


def feel_mark(feel_file: Path, map_path: Path) -> str:
    """A replay's comment, which tells a feel that was retuned from another of the same name."""
    name = str(feel_file.resolve())
    with suppress(ValueError):  # No path leads between drives.
        name = os.path.relpath(name, map_path.resolve().parent)
    return f"{_MARK}{crc32(os.fsencode(Path(name).as_posix())):08x}"


def other_owner(folder: Path, stem: str, loaded: LoadedMap, feel: Feel, mark: str) -> str | None:
    """What the files called `stem` are, unless they are an earlier proof of this map and feel."""
    if is_map(folder / f"{stem}.json") or is_among(folder / f"{stem}.png", loaded.files):
        return "part of a level"
    for path in (folder / replay_name(stem), folder / replay_name(stem, "furthest")):
        with suppress(InputError):
            script = read_replay(path)
            if is_file(script.level) and not script.level.samefile(loaded.path):
                return f"a proof of {script.level}"
            if replace(Playback(script, loaded).feels[0], name=feel.name) != feel:
                lines = path.read_text(encoding="utf-8-sig").splitlines()
                marks = {mark, *(line for line in lines if line.startswith(_MARK))} - {""}
                if len(marks) > 1 or feel.name.lower() in SHIPPED_FEELS:
                    return f'a proof on another feel called "{feel.name}"'
    return None


def check_storable(loaded: LoadedMap, feel: Feel, mark: str = "") -> None:
    """The game finds a stored proof by its name, so one that is taken cannot be numbered."""
    folder = folder_of(loaded.path)
    if owner := other_owner(folder, feel.name, loaded, feel, mark):
        mend = "Rename the map or the feel, or delete that proof."
        raise InputError(folder / replay_name(feel.name), f"this is {owner}", mend)
