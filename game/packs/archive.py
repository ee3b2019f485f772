"""A pack's file: a zip of its contents, less the pictures that the game itself ships."""

import io
import stat
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

import msgspec

from game.errors import InputError
from game.files import read_bytes, write_bytes
from game.manifest import MANIFEST, PACK_VERSION
from game.packs import limits
from game.packs.contents import PICTURE_SUFFIXES
from game.paths import TILESETS
from game.tiled.problems import quoted

SHIPPED_ART = "shipped-art.json"
_AGAIN = "Ask for it to be sent again."
_ENTRY = b"PK\x01\x02"
"""Begins each line of a zip's table of contents."""


class _ShippedArt(msgspec.Struct):
    version: int
    files: dict[str, str] = {}
    """For each picture left out, its path among the game's tilesets."""


def write_archive(files: Mapping[str, bytes], path: Path) -> int:
    """Return how many pictures were left out. The same files always give the same bytes."""
    shipped = _shipped_pictures()
    by_size: dict[int, list[str]] = {}
    for name, file in shipped.items():
        by_size.setdefault(file.stat().st_size, []).append(name)
    left_out = {
        place: name
        for place, content in files.items()
        for name in by_size.get(len(content), ())
        if shipped[name].read_bytes() == content
    }
    kept = {place: content for place, content in files.items() if place not in left_out}
    if left_out:
        kept[SHIPPED_ART] = msgspec.json.encode(_ShippedArt(PACK_VERSION, left_out), order="sorted")
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for place in sorted(kept):
            entry = zipfile.ZipInfo(place)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, kept[place], zipfile.ZIP_DEFLATED)
    limits.PACKED.check(buffer.tell(), path)
    write_bytes(path, "pack", buffer.getvalue())
    return len(left_out)


def read_archive(path: Path) -> dict[str, bytes]:
    """Its files by their paths, with the game's pictures put back. Limits are checked first."""
    data = read_bytes(path, "pack", limits.PACKED.most)
    limits.FILES.check(data.count(_ENTRY), path)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = _entries(archive, path)
            files = {name: _read(archive, entry, path) for name, entry in entries.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        cause = "this pack is damaged or cut short" if data[:2] == b"PK" else "this is not a pack"
        mend = _AGAIN if data[:2] == b"PK" else 'One is made by "leeway pack".'
        raise InputError(path, cause, mend) from error
    if listing := files.pop(SHIPPED_ART, None):
        files |= _shipped_art(listing, sum(map(len, files.values())), path)
        limits.check_names(files, path)
    return files


def _entries(archive: zipfile.ZipFile, path: Path) -> dict[str, zipfile.ZipInfo]:
    """By path from `pack.toml`'s folder, which in a zip made by hand is often one down."""
    listed = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
    names = [entry.filename.replace("\\", "/").removeprefix("./") for entry in listed]
    limits.check_names(names, path)
    limits.UNPACKED.check(sum(entry.file_size for entry in listed), path)
    manifests = [name for name in names if PurePosixPath(name).name == MANIFEST]
    if not manifests:
        raise InputError(path, f"there is no {MANIFEST} in it", 'A pack is made by "leeway pack".')
    top = min(manifests, key=len).removesuffix(MANIFEST)
    pairs = zip(names, listed, strict=True)
    return {name.removeprefix(top): entry for name, entry in pairs if name.startswith(top)}


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path) -> bytes:
    encrypted, link = entry.flag_bits & 1, stat.S_ISLNK(entry.external_attr >> 16)
    if encrypted or link or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        cause = f"{quoted(entry.filename)} is a link, or is locked or compressed in an unusual way"
        raise InputError(path, cause, 'Ask its maker for a copy made by "leeway pack".')
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)  # and no more, whatever it would inflate to


def _shipped_art(listing: bytes, size: int, path: Path) -> dict[str, bytes]:
    try:
        art = msgspec.json.decode(listing, type=_ShippedArt)
    except (ValueError, RecursionError) as error:
        raise InputError(path, f"its {SHIPPED_ART} is damaged", _AGAIN) from error
    if art.version != PACK_VERSION:
        cause = f"this is a version {art.version} pack, and this game reads version {PACK_VERSION}"
        raise InputError(path, cause, "Update Leeway.")
    limits.FILES.check(len(art.files), path)
    shipped = _shipped_pictures()
    for name in art.files.values():
        if name not in shipped:
            cause = f"it uses the picture {quoted(name)}, which this version of the game lacks"
            raise InputError(path, cause, "Update Leeway.")
        size += shipped[name].stat().st_size
    limits.UNPACKED.check(size, path)
    return {place: shipped[name].read_bytes() for place, name in art.files.items()}


def _shipped_pictures() -> dict[str, Path]:
    files = (file for file in sorted(TILESETS.rglob("*")) if file.suffix in PICTURE_SUFFIXES)
    return {file.relative_to(TILESETS).as_posix(): file for file in files}
