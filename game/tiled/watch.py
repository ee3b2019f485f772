"""Notices when a level's files are saved."""

from collections.abc import Iterable
from pathlib import Path

Stamp = tuple[int, int, int] | None


def stamp(path: Path) -> Stamp:
    """Something that differs whenever the file does, or None while it is missing."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Watcher:
    """Watches paths, not open files, because Tiled saves by renaming a new file over the old."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._stamps = {path: stamp(path) for path in files}

    def changed(self) -> bool:
        """Whether any was saved, made or removed since the last call. Each call looks at all."""
        before, self._stamps = self._stamps, {path: stamp(path) for path in self._stamps}
        return self._stamps != before
