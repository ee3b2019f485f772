"""How big a pack may be, and what its files may be called on any system."""

import re
from collections.abc import Iterable

from game.errors import InputError
from game.tiled.limits import Limit
from game.tiled.problems import quoted

_SMALLER = "Use fewer or smaller pictures and music, or split it."

PACKED = Limit("a pack's file", 64_000_000, "bytes", _SMALLER)
UNPACKED = Limit("an unpacked pack", 128_000_000, "bytes", _SMALLER)
FILES = Limit("a pack's files", 10_000, "files", _SMALLER)
LONGEST_NAME = 160

_UNPORTABLE = re.compile(
    r'[<>:"|?*\\\x00-\x1f\x7f-\x9f\ud800-\udfff]|^$|[. ]$|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)',
    re.IGNORECASE,
)


def check_names(names: Iterable[str], where: object) -> None:
    """Each must be a path that stays in the pack's folder, and means one file on every system."""
    seen: set[str] = set()
    for name in names:
        parts = name.split("/")
        if name.startswith("/") or ".." in parts:
            cause = f"the file {quoted(name)} would be outside the pack"
            raise InputError(where, cause, 'Ask its maker for a copy made by "leeway pack".')
        if len(name) > LONGEST_NAME or any(map(_UNPORTABLE.search, parts)):
            mend = f'Rename it: at most {LONGEST_NAME} characters, and none of <>:"|?*'
            raise InputError(where, f"some systems cannot have a file called {quoted(name)}", mend)
        if name.casefold() in seen:
            cause = f"two files are called {quoted(name)}, letter case apart"
            raise InputError(where, cause, "Rename one.")
        seen.add(name.casefold())
