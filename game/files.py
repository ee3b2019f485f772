"""Reads small text files, and writes any file so that it is either wholly old or wholly new.

The functions that take a `what` are for files that people name, and fail with `InputError`.
"""

from __future__ import annotations

import io
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from game.errors import InputError

if TYPE_CHECKING:
    import pygame


def read_bytes(path: Path, what: str, most_bytes: int) -> bytes:
    """The content of a file that should be a `what` of at most `most_bytes`."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        cause = f"cannot read the {what}: {_reason(error)}"
        raise InputError(path, cause, "Check the path.") from error
    if len(data) > most_bytes:
        cause = f"the file is too large: the limit for a {what} is {most_bytes:,} bytes"
        raise InputError(path, cause, "Check that it is the right one.")
    return data


def read_text(path: Path, what: str, most_bytes: int) -> str:
    """The same, as UTF-8 text."""
    try:
        return read_bytes(path, what, most_bytes).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(path, f"the {what} is not UTF-8 text", "Save it as UTF-8.") from error


def check_writable(path: Path, what: str) -> None:
    """Find out now, not after long work, if a `what` cannot be written. No file is changed."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        existed = os.path.lexists(path)
        path.open("ab").close()
        if not existed:
            path.unlink()
    except (OSError, ValueError) as error:
        cause = f"cannot write the {what}: {_reason(error)}"
        raise InputError(path, cause, "Choose another place.") from error


def check_encodable(path: Path, where: object = None) -> None:
    """Refuse a name that cannot be put to the system in this locale, such as `café` in ASCII.

    Such a file looks missing even when it is there. `where` asked for it, and is blamed if given.
    """
    encoding = sys.getfilesystemencoding()
    try:
        os.fsencode(path)
    except UnicodeEncodeError as error:
        if encoding == "utf-8":  # Then it is no text at all, and no other locale would help.
            return
        name = f'the name "{path}"' if where else "its name"
        cause = f"{name} has a letter that this locale's encoding ({encoding}) lacks"
        mend = "Run Leeway in a UTF-8 locale, as with LC_ALL=C.UTF-8."
        raise InputError(where or path, cause, mend) from error


def is_among(path: Path, files: Iterable[Path]) -> bool:
    """Whether it exists and is one of these, by any name."""
    for file in files:
        with suppress(OSError, ValueError):
            if path.samefile(file):
                return True
    return False


def check_not_source(path: Path, sources: Iterable[Path]) -> None:
    """Refuse to write over one of the files that the output is made from."""
    if is_among(path, sources):
        raise InputError(path, "this is one of the level's own files", "Choose another name.")


def write_bytes(path: Path, what: str, data: bytes) -> None:
    """Write a `what`, making its folder if need be."""
    with _writing(path, what, OSError) as content:
        content.write(data)


def write_text(path: Path, what: str, text: str) -> None:
    """The same, as UTF-8 text."""
    with _writing(path, what, UnicodeError) as content:
        content.write(text.encode())


def write_picture(path: Path, picture: pygame.Surface) -> None:
    """Write a picture in the format that its name ends with, making its folder if need be."""
    import pygame  # not above: commands that draw nothing start without it

    with _writing(path, "picture", pygame.error) as content:
        pygame.image.save(picture, content, f"picture{path.suffix}")


def write_atomically(path: Path, content: bytes) -> None:
    """Write a draft beside the file, flush it to the disk, then rename it. Raises OSError.

    A symbolic link is followed, and the file keeps its permissions.
    """
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    prefix = f".leeway-{crc32(os.fsencode(path.name)):08x}"  # the name itself may be too long
    draft = path.with_name(f"{prefix}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # it is new, or its disk keeps no permissions
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
    with suppress(OSError):  # drafts left by a game that was killed while writing
        for old in path.parent.glob(f"{prefix}.*.part"):
            old.unlink()


def is_map(path: Path) -> bool:
    """Whether a file found in a folder is a Tiled map. Of `.json` files, only some are."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in (".tmx", ".tmj")
    try:
        with path.open("rb") as file:  # Tiled sorts its keys, and "type" is among the last.
            file.seek(max(0, path.stat().st_size - 1000))
            return bool(re.search(rb'"type"\s*:\s*"map"', file.read()))
    except OSError:
        return False


def natural_order(name: str) -> list[str | int]:
    """A key that sorts names as people count: `cave-2` before `Cave-10`."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


@contextmanager
def _writing(path: Path, what: str, unmakeable: type[Exception]) -> Iterator[io.BytesIO]:
    """Gather the whole content first, so that a failure to make it leaves the file untouched."""
    content = io.BytesIO()
    try:
        yield content
        if _is_replaceable(path):
            write_atomically(path, content.getvalue())
        else:
            path.write_bytes(content.getvalue())
    except (OSError, ValueError, unmakeable) as error:
        cause = f"cannot write the {what}: {_reason(error)}"
        raise InputError(path, cause, "Choose another place.") from error


def _is_replaceable(path: Path) -> bool:
    """Whether renaming a new file into place does all that writing into the old one would.

    It does not for a device, a pipe, an open stream such as /dev/stdout or a file with a second
    name, and it would get round a file's being read-only.
    """
    try:
        names = path.stat().st_nlink
    except FileNotFoundError:
        return True
    streams = Path("/dev/fd").resolve()
    while path.is_symlink() and path.parent.resolve() != streams:
        path = path.parent / path.readlink()
    ordinary = path.is_file() and names == 1 and path.parent.resolve() != streams
    return ordinary and os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
