"""Loads a level again whenever its map, a tileset or an image is saved."""

from collections.abc import Callable, Sequence

from game.app.notices import Notices
from game.errors import InputError
from game.tiled import LoadedMap, inspect_map
from game.tiled.watch import Watcher
from game.words import tr, tr_count

LOOK_EVERY = 6
"""Ticks between looks at the files: a fifth of a second even at half speed."""
_TOPIC = "reload"


class Reloader:
    """Hands each good save to `swap`, and shows what is wrong with a broken one until it is mended.

    `swap` may raise InputError, as when an image will not decode, if it has changed nothing.
    """

    def __init__(
        self, loaded: LoadedMap, notices: Notices, swap: Callable[[LoadedMap], None]
    ) -> None:
        self._path = loaded.path
        self._notices = notices
        self._swap = swap
        self._files = set(loaded.files)
        self._watcher = Watcher(self._files)
        self._ticks = 0

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks % LOOK_EVERY == 0 and self._watcher.changed():
            self._reload()

    def close(self) -> None:
        self._notices.withdraw(_TOPIC)

    def _reload(self) -> None:
        report = inspect_map(self._path, thorough=True)
        # A broken map names fewer files than it needs, so the earlier ones stay watched.
        if not self._files.issuperset(report.files):
            self._files.update(report.files)
            self._watcher = Watcher(self._files)
        if report.loaded is None:
            self._complain([problem for problem in report.problems if not problem.is_warning])
            return
        try:
            self._swap(report.loaded)
        except InputError as error:
            self._complain([error])
            return
        told = tr("Reloaded {file}", file=self._path.name)
        if warnings := report.loaded.warnings:
            self._notices.post(f"{told}\n{self._summary(warnings)}", topic=_TOPIC)
        else:
            self._notices.post(told, "tick", topic=_TOPIC)

    def _complain(self, errors: Sequence[object]) -> None:
        told = tr("Still playing the last good save.") + f"\n{self._summary(errors)}"
        self._notices.post(told, topic=_TOPIC, stay=True)

    def _summary(self, problems: Sequence[object]) -> str:
        first = str(problems[0]).replace(str(self._path), self._path.name)
        more = len(problems) - 1
        rest = tr_count(
            "{count} more: leeway check lists them all.",
            "{count} more: leeway check lists them all.",
            more,
        )
        return f"{first}\n{rest}" if more else first
