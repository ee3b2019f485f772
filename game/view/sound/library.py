"""Finds and decodes the effects, off the main thread where it can."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pygame import mixer

from game.view.sound.names import FOLDER, TRACKS


def effect_files(track: str) -> dict[str, list[Path]]:
    """The takes of each effect that goes with a track: the shared ones, and those in its key.

    `step.1.ogg` and `step.2.ogg` are two takes of `step`.
    """
    files: dict[str, list[Path]] = {}
    for folder in ("common", track):
        for path in sorted((FOLDER / "effects" / folder).glob("*.ogg"), key=str):
            files.setdefault(path.name.partition(".")[0], []).append(path)
    return files


class Library:
    """The effects for the playing track.

    Decoding them all takes several frames, so a worker does it. An effect that is wanted before
    the worker reaches it is decoded on the spot.
    """

    def __init__(self) -> None:
        self._files = effect_files(TRACKS[0])
        self._decoded: dict[Path, mixer.Sound] = {}
        self._decoding = threading.Lock()
        self._worker = ThreadPoolExecutor(1, "effects")
        self._chance = random.Random(0)

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def tune(self, track: str) -> None:
        """Switch to the effects in `track`'s key, and start decoding them."""
        self._files = effect_files(track)
        for takes in self._files.values():
            for path in takes:
                if path not in self._decoded:
                    self._worker.submit(self._decode, path)

    def take(self, name: str) -> mixer.Sound:
        """One take of an effect; if it has several, never the one that was taken last."""
        takes = self._files[name]
        takes.append(takes.pop(self._chance.randrange(max(len(takes) - 1, 1))))
        return self._decoded.get(takes[-1]) or self._decode(takes[-1])

    def close(self) -> None:
        """Stop the worker, since the mixer must not be shut under it, and let the effects go."""
        self._worker.shutdown(cancel_futures=True)
        self._decoded.clear()

    def _decode(self, path: Path) -> mixer.Sound:
        with self._decoding:
            if path not in self._decoded:
                self._decoded[path] = mixer.Sound(path)
            return self._decoded[path]
