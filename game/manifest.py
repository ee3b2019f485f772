"""Reads a `pack.toml`, which makes its folder a pack: some levels, in order, under a title."""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from game.errors import InputError, suggest
from game.files import read_text

MANIFEST = "pack.toml"
SUFFIX = ".leeway"
"""Of a pack that has been made into one file."""
PACK_VERSION = 1
MOST_LEVELS = 200
LONGEST_TEXT = 200
KEYS = ("version", "title", "author", "levels", "music", "picture", "id")
_JOINERS = "\u200c\u200d"
_MOST_BYTES = 100_000
_EXAMPLE = 'levels = ["easy.tmx", "towers/hard.tmx"]'


@dataclass(frozen=True)
class Pack:
    """Its files are named by their paths from `folder`, and none of them leads out of it."""

    folder: Path
    title: str
    author: str
    levels: tuple[str, ...]
    music: str = ""
    """An Ogg file, or a room."""
    picture: str = ""
    id: str = ""
    """What makes a later copy the same pack. Lacking one, the title and author do."""
    others: dict[str, Any] = field(default_factory=dict, compare=False)
    """The keys that mean nothing to an ordinary pack."""

    def __str__(self) -> str:
        by = f" by {self.author}" if self.author else ""
        return f'"{self.title}"{by}, {len(self.levels)} level{"s" * (len(self.levels) != 1)}'

    @property
    def manifest(self) -> Path:
        return self.folder / MANIFEST

    @property
    def maps(self) -> list[Path]:
        return [self.folder / name for name in self.levels]

    @property
    def unused_keys(self) -> list[tuple[str, str]]:
        """A warning of each, and how to mend it."""
        return [(f"the key {key!r} does nothing", suggest(key, KEYS)) for key in self.others]


def read_pack(folder: Path) -> Pack:
    """Only `pack.toml` is read: the files that it names may yet be missing."""
    path = folder / MANIFEST
    table = _table(path)
    version = str(table.get("version", PACK_VERSION)).strip()[:20]
    if version.removesuffix(".0") != str(PACK_VERSION):
        cause = f"this is a version {version!r} pack, and this game reads version {PACK_VERSION}"
        raise InputError(path, cause.replace("'", ""), "Update Leeway, or correct the version.")
    title, author, music, picture, identity = (
        _words(table.get(key, ""), key, path)
        for key in ("title", "author", "music", "picture", "id")
    )
    if not title:
        raise InputError(path, "the pack has no title", 'Add, say: title = "Three towers"')
    return Pack(
        folder=folder,
        title=title,
        author=author,
        levels=_levels(table, path),
        music=music and _inside(table["music"], "music", path),
        picture=picture and _inside(table["picture"], "picture", path),
        id=identity,
        others={key: value for key, value in table.items() if key not in KEYS},
    )


def _table(path: Path) -> dict[str, Any]:
    text = read_text(path, "pack.toml", _MOST_BYTES)
    try:
        table = tomllib.loads("\n".join(re.split("\r\n?", text)))
    except (ValueError, RecursionError) as error:
        mend = f'Use plain spaces, straight quotes, and "/" between folders: {_EXAMPLE}'
        raise InputError(path, f"this is not TOML: {error}", mend) from error
    keys = [key.strip().lower() for key in table]
    if len(set(keys)) < len(keys):
        twice = next(key for key in keys if keys.count(key) > 1)
        raise InputError(path, f"{twice!r} is given twice", "Remove one.")
    return dict(zip(keys, table.values(), strict=True))


def _words(value: object, key: str, path: Path) -> str:
    """On one line, and with nothing in it that a terminal would obey."""
    if isinstance(value, list | dict | bool):
        raise InputError(path, f"{key} must be text", f'Write {key} = "...".')
    if len(str(value)) > LONGEST_TEXT:
        raise InputError(path, f"{key} is limited to {LONGEST_TEXT} characters", "Shorten it.")
    letters = (c if c.isprintable() or c in _JOINERS else " " for c in str(value))
    return " ".join("".join(letters).split())


def _levels(table: dict[str, Any], path: Path) -> tuple[str, ...]:
    listed = table.get("levels", [])
    if not isinstance(listed, list) or not listed:
        raise InputError(path, "there is no list of levels", f"Add, say: {_EXAMPLE}")
    if len(listed) > MOST_LEVELS:
        raise InputError(path, f"a pack is limited to {MOST_LEVELS} levels", "Split it.")
    names = [_inside(name, "level", path) for name in listed]
    folded = [name.casefold() for name in names]
    if twice := next((name for name in names if folded.count(name.casefold()) > 1), None):
        raise InputError(path, f'the level "{twice}" is listed twice', "Remove one.")
    return tuple(names)


def _inside(value: object, what: str, path: Path) -> str:
    shown = _words(value, what, path)
    if not isinstance(value, str) or not shown:
        raise InputError(path, f"each {what} must be a file's name", f"Write, say: {_EXAMPLE}")
    if re.search(r"[\x00-\x1f\x7f-\x9f]", value.strip()):  # "towers\north" holds a line break
        cause = f"the {what} {value!r} has a control character in its name"
        raise InputError(path, cause, 'Put "/" between folders.')
    name = PurePosixPath(value.strip().replace("\\", "/"))
    if name.is_absolute() or ".." in name.parts or ":" in value or not name.parts:
        cause = f'the {what} "{shown}" is not inside the pack\'s folder'
        raise InputError(path, cause, "Move it in, and give its path from there.")
    return str(name)
