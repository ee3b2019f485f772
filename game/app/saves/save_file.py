"""One saved file, kept safe from crashes, damage, newer versions, full disks and other games."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic, Self, TypeVar

import msgspec

from game.app.saves.merging import Mergeable, merged
from game.files import write_atomically
from game.words import lazy, tr

MOST_BYTES = 8 * 1024 * 1024
LOCK = ".lock"
_PATIENCE = 3
"""Seconds to wait for another copy of the game to finish saving."""
_NEWER = lazy("{file} was saved by a newer Leeway.")
_CANNOT_SAVE = lazy(
    "Cannot save to {folder}: {reason}. You can play on, and saving will be tried again."
)


class Saved(Mergeable):
    """Whatever is saved says which version of the format it is in.

    The default is the newest. An older one is read as it is, and `__post_init__` fills it out.
    """

    version: int = 1

    def catch_up(self, saved: Self) -> None:
        """Take in as much of what another copy of the game has saved as is safe in mid-play."""


class _Header(msgspec.Struct):
    version: int


class _DamagedError(Exception):
    pass


class _NewerError(Exception):
    pass


T = TypeVar("T", bound=Saved)


class SaveFile(Generic[T]):
    """Holds `value`, to be changed in place, and saves it as JSON with a spare copy.

    Nothing here raises: every trouble is told through `tell`, and play goes on. `opened` is
    shown the value before any damage is told of, since the value may say in which language.
    """

    def __init__(
        self,
        path: Path,
        kind: type[T],
        tell: Callable[[str], None],
        opened: Callable[[T], object] = id,
    ) -> None:
        self.path = path
        self._spare = path.with_suffix(".spare.json")
        self._kind = kind
        self._version = kind().version
        self._tell = tell
        self.writable = True
        self._failing = False
        self._needs_mending = False
        self.value: T = self._load(opened)
        self._base = msgspec.json.encode(self.value)
        """The value as it was last read or written, to tell what this game has changed since."""
        self._last_tried = b"" if self._needs_mending else self._base

    @property
    def is_saved(self) -> bool:
        """Whether the disk has every change."""
        return msgspec.json.encode(self.value) == self._base

    def save(self, retry: bool = False) -> None:
        """Write the value if it has changed or, with `retry`, if writing it failed before."""
        content = msgspec.json.encode(self.value)
        if not self.writable or (content == self._last_tried and not (retry and self._failing)):
            return
        self._last_tried = content
        try:
            self._write()
        except _NewerError:
            self._leave_alone(tr(_NEWER, file=self.path))
        except OSError as error:
            if not self._failing:
                reason = error.strerror or tr("it is in use")
                self._tell(tr(_CANNOT_SAVE, folder=self.path.parent, reason=reason))
            self._failing = True
        else:
            self._failing = False

    def _write(self) -> None:
        """Add this game's changes to what is on the disk, which another may have changed too."""
        from filelock import FileLock  # not at launch, which it would slow by a tenth

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(LOCK)).acquire(_PATIENCE, poll_interval=0.002):
            base = msgspec.json.decode(self._base, type=self._kind)
            stored = [self._stored(path) for path in (self.path, self._spare)]
            whole = merged(base, self.value, stored[0] or stored[1] or base)
            content = msgspec.json.format(msgspec.json.encode(whole)) + b"\n"
            write_atomically(self.path, content)
            self.value.catch_up(whole)
            self._base = self._last_tried = msgspec.json.encode(self.value)
            write_atomically(self._spare, content)

    def _load(self, opened: Callable[[T], object]) -> T:
        """The first good copy, or else a new value."""
        value, damage = None, []
        for path in (self.path, self._spare):
            try:
                value = self._read(path)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except _DamagedError as error:
                damage.append((path, error, self._keep_aside(path)))
            except _NewerError:
                self._leave_alone(tr(_NEWER, file=self.path))
            except OSError as error:
                self._leave_alone(
                    tr("{file} cannot be read ({reason}).", file=self.path, reason=error.strerror)
                )
            else:
                self._needs_mending = path != self.path
                break
        opened(found := self._kind() if value is None else value)
        if damage:
            outcome = tr("Starting afresh.") if value is None else tr("Using the last good copy.")
            self._tell(" ".join([*(_damage_words(*each) for each in damage), outcome]))
        return found

    def _read(self, path: Path) -> T:
        if path.stat().st_size > MOST_BYTES:
            raise _DamagedError(f"it is over the limit of {MOST_BYTES >> 20} MiB")
        try:
            text = path.read_text(encoding="utf-8-sig")
            version = msgspec.json.decode(text, type=_Header).version
            if version > self._version:
                raise _NewerError
            if version < 1:
                raise _DamagedError(f"there is no version {version}")
            value = msgspec.json.decode(text, type=self._kind)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise _DamagedError(str(error)[:120]) from error
        value.version = self._version
        return value

    def _stored(self, path: Path) -> T | None:
        """Another game, even a newer one, may have saved here since this one started."""
        with suppress(FileNotFoundError, NotADirectoryError):
            try:
                return self._read(path)
            except _DamagedError:
                self._keep_aside(path)
        return None

    def _keep_aside(self, path: Path) -> Path | None:
        """Move a damaged file to a name of its own, if that can be done, and return it."""
        try:
            names = (path.with_suffix(f".damaged-{n}.json") for n in count(1))
            aside = path.rename(next(name for name in names if not name.exists()))
        except OSError:
            self.writable = False
            return None
        return aside

    def _leave_alone(self, reason: str) -> None:
        if self.writable:
            self._tell(" ".join([reason, tr("It is left as it is, so changes will not be saved.")]))
        self.writable = False


def _damage_words(path: Path, error: Exception, aside: Path | None) -> str:
    if aside is None:
        stuck = lazy(
            "{file} is damaged ({reason}) and cannot be moved, so changes will not be saved."
        )
        return tr(stuck, file=path.name, reason=error)
    kept = lazy("{file} is damaged ({reason}) and is kept as {copy}.")
    return tr(kept, file=path.name, reason=error, copy=aside.name)
