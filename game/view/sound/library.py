"""Finds and decodes the effects, off the main thread where it can."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from pygame import mixer

from game.view.sound.names import FOLDER, TONICS, TRACKS
from game.view.sound.notes import NOTES, pitched


def effect_files(track: str, room: str | None = None) -> dict[str, list[Path]]:
    """The takes of each effect: the shared ones, those in a track's key, and a room's steps.

    `step.1.ogg` and `step.2.ogg` are two takes of `step`.
    """
    files = _folder("common") | _folder("props") | _folder("story") | _folder("bosses")
    files |= _folder(track)
    files["step"] = _folder(room or track)["step"]
    return {name: list(takes) for name, takes in files.items()}


@cache
def _folder(name: str) -> dict[str, list[Path]]:
    files: dict[str, list[Path]] = {}
    for path in sorted((FOLDER / "effects" / name).glob("*.ogg"), key=str):
        files.setdefault(path.name.partition(".")[0], []).append(path)
    return files


class Library:
    """The effects for the playing track.

    Decoding them all takes several frames, so a worker does it. An effect that is wanted before
    the worker reaches it is decoded on the spot, as are those of the props, the story and the
    bosses, few of which are heard in any one place.
    """

    def __init__(self) -> None:
        self._track = TRACKS[0]
        self._files = effect_files(self._track)
        self._decoded: dict[Path, mixer.Sound] = {}
        self._notes: dict[str, mixer.Sound] = {}
        self._decoding = threading.Lock()
        self._worker = ThreadPoolExecutor(1, "effects")
        self._chance = random.Random(0)

    def __contains__(self, name: str) -> bool:
        return name in self._files or name in NOTES

    def tune(self, track: str, room: str | None = None) -> None:
        """Switch to the effects in `track`'s key and start decoding them. Let the others go."""
        self._track, self._files, self._notes = track, effect_files(track, room), {}
        folders = map(_folder, ("common", track))
        soon = [path for folder in folders for name in folder for path in self._files[name]]
        menus = (path for takes in _folder(TRACKS[0]).values() for path in takes)
        for path in set(self._decoded).difference(soon, menus):
            del self._decoded[path]
        for path in soon:
            if path not in self._decoded:
                self._worker.submit(self._decode, path)

    def take(self, name: str) -> mixer.Sound:
        """One take of an effect; if it has several, never the one that was taken last."""
        if name in NOTES:
            if name not in self._notes:
                self._notes[name] = pitched(name, TONICS[self._track])
            return self._notes[name]
        takes = self._files[name]
        takes.append(takes.pop(self._chance.randrange(max(len(takes) - 1, 1))))
        return self._decoded.get(takes[-1]) or self._decode(takes[-1])

    def close(self) -> None:
        """Stop the worker, since the mixer must not be shut under it, and let the effects go."""
        self._worker.shutdown(cancel_futures=True)
        self._decoded.clear()
        self._notes.clear()

    def _decode(self, path: Path) -> mixer.Sound:
        with self._decoding:
            sound = self._decoded[path] = self._decoded.get(path) or mixer.Sound(path)
            return sound
