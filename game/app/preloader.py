"""Gets a level ready while a menu is showing, so that choosing it is quick."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.tiled import LoadedMap
    from game.tiled.watch import Watcher

DWELL_TICKS = 12
"""A level that the cursor only passes over is not worth loading."""


class Preloader:
    """Holds one level at most: its map, with its scenery's pictures left in their cache."""

    def __init__(self) -> None:
        self.worker = ThreadPoolExecutor(1, "preloader")
        """Loads levels on another core, one at a time."""
        self._path: Path | None = None
        self._dwelt = 0
        self._coming: Future[tuple[LoadedMap, Watcher]] | None = None

    def expect(self, path: Path) -> None:
        """Say, on every tick, which level is likely to be chosen."""
        if path != self._path:
            self._forget()
            self._path = path
        self._dwelt += 1
        if self._dwelt == DWELL_TICKS:
            self._coming = self.worker.submit(_prepare, path)

    def load(self, path: Path) -> LoadedMap:
        """The map as it is now, exactly as `load_map` gives it, errors included."""
        from game.tiled import load_map

        coming = self._coming if path == self._path else None
        self._forget()
        if coming and not coming.cancelled() and not coming.exception():
            loaded, watcher = coming.result()
            if not watcher.changed():
                return loaded
        return load_map(path)

    def close(self) -> None:
        self.worker.shutdown(cancel_futures=True)

    def _forget(self) -> None:
        if self._coming:
            self._coming.cancel()
        self._path, self._dwelt, self._coming = None, 0, None


def _prepare(path: Path) -> tuple[LoadedMap, Watcher]:
    from game.tiled import load_map
    from game.tiled.watch import Watcher
    from game.view.scenery import SceneryPainter

    loaded = load_map(path)
    watcher = Watcher(loaded.files)
    SceneryPainter(loaded.scenery)
    return loaded, watcher
