"""What is kept when the game goes wrong."""

import tempfile
import time
import traceback
from collections.abc import Iterable
from pathlib import Path

from game.app.scene import Scene
from game.files import write_atomically
from game.words import tr


def report_crash(error: BaseException, scenes: Iterable[Scene], folder: Path) -> str:
    """Write the traceback and the replay that led to it, and return the words that say where."""
    files = {".txt": "".join(traceback.format_exception(error))}
    for scene in scenes:
        try:
            if text := scene.replay_text():
                files[".replay"] = text
        except Exception as another:  # whatever broke may have broken this too
            files[".txt"] += f"\nThe replay could not be made: {another!r}\n"
    name = time.strftime("leeway-crash-%Y%m%d-%H%M%S")
    for place in (folder, Path(tempfile.gettempdir())):
        try:
            for suffix, text in files.items():
                write_atomically(place / (name + suffix), text.encode(errors="replace"))
        except OSError:
            continue
        told = tr("Leeway crashed, sorry. The details are in {file}", file=f"{place / name}.txt")
        if ".replay" in files:
            told += "\n" + tr("The replay that led to it is {file}", file=f"{place / name}.replay")
        return told
    return tr("Leeway crashed, sorry, and could not write to {folder}.", folder=folder)
