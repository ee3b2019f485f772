"""Puts a pack among the player's levels, and takes it away again."""

import os
import re
import shutil
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.errors import InputError
from game.files import check_encodable, write_atomically
from game.manifest import Pack, read_pack
from game.packs.archive import read_archive
from game.packs.contents import gather
from game.paths import INSTALLED, is_file


class Installed(NamedTuple):
    pack: Pack
    replaced: bool
    """Whether it took the place of an earlier copy."""


def install(file: Path, levels: Path) -> Installed:
    """Unpack a file into a folder of its own in `levels`. If this raises, nothing has changed.

    Every level is loaded first, and only the files that they need are kept.
    """
    unchecked = read_archive(file)
    for name in unchecked:
        check_encodable(Path(name), file)
    with TemporaryDirectory(prefix="leeway-") as temporary, _blaming(file, Path(temporary)):
        _write(unchecked, Path(temporary))
        pack = read_pack(Path(temporary))
        files = gather(pack).files
    home = levels / _folder_name(pack)
    replaced = os.path.lexists(home)
    if replaced and not is_file(home / INSTALLED):
        raise InputError(home, "a folder of your own is in the way", "Rename it.")
    try:
        _swap_in(files, home)
    except OSError as error:
        cause = f"cannot install the pack ({error.strerror})"
        raise InputError(levels, cause, "Check the free space and the permissions.") from error
    return Installed(read_pack(home), replaced)


def remove(folder: Path) -> None:
    """Delete an installed pack. A maker's own folder is never deleted."""
    if not is_file(folder / INSTALLED):
        raise InputError(folder, "this pack was not installed, so it may be the only copy")
    try:
        with _staging_folder(folder.parent) as staging:
            folder.rename(staging / "old")
    except OSError as error:
        cause = f"cannot remove the pack ({error.strerror})"
        raise InputError(folder, cause, "Close whatever is using its files.") from error


def _folder_name(pack: Pack) -> str:
    """Progress is saved under it, so every copy of one pack must be given the same."""
    identity = [pack.id] if pack.id else [pack.title, pack.author]
    plain = [unicodedata.normalize("NFKD", part).casefold() for part in identity]
    words = re.findall("[a-z0-9]+", plain[0].encode("ascii", "ignore").decode()[:24])
    return "-".join([*(words or ["pack"]), sha256("\n".join(plain).encode()).hexdigest()[:8]])


def _swap_in(files: Mapping[str, bytes], home: Path) -> None:
    with _staging_folder(home.parent) as staging:
        for name, content in {INSTALLED: b"", **files}.items():
            write_atomically(staging / "new" / name, content)
        if os.path.lexists(home):
            home.rename(staging / "old")
        try:
            (staging / "new").rename(home)
        except BaseException:
            if os.path.lexists(staging / "old"):
                (staging / "old").rename(home)
            raise


@contextmanager
def _staging_folder(levels: Path) -> Iterator[Path]:
    """A hidden folder on the same disk, so that a whole pack comes or goes in one rename."""
    folder = levels / f".leeway-{os.getpid()}.part"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _write(files: Mapping[str, bytes], folder: Path) -> None:
    (folder / INSTALLED).touch()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@contextmanager
def _blaming(file: Path, folder: Path) -> Iterator[None]:
    """Tell of a fault in the unpacked `folder` as one in the pack's file, in harmless letters."""

    def shown(text: str) -> str:
        text = text.replace(f"{folder}{os.sep}", "").replace(str(folder), "the pack")
        return "".join(letter if letter.isprintable() else " " for letter in text)

    try:
        yield
    except InputError as error:
        newer = error.mend.startswith("Update")
        mend = "Update Leeway." if newer else "Ask its maker for a mended copy."
        raise InputError(f"{file}: {shown(error.where)}", shown(error.cause), mend) from error
    except OSError as error:
        raise InputError(file, f"cannot be unpacked ({error.strerror})") from error
