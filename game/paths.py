"""Where things are: what the game ships, the player's own files, and what a name means."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.errors import InputError, suggest
from game.files import check_encodable
from game.manifest import MANIFEST, read_pack

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "levels").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"
TILESETS = LEVELS / "tilesets"
LAB_MAPS = LEVELS / "lab.tmx", LEVELS / "lab-moves.tmx"
INSTALLED = ".leeway-installed"
"""An empty file, which marks a pack's folder as one that came from somebody else."""
LAB_FILES = "lab"
"""The folder, among the player's data, in which the lab saves feels and tests."""
ROOMS = ("playroom", "kitchen", "bathroom", "cellar", "greenhouse", "attic")
ROOM_PIECES = {piece: room for room in ROOMS for piece in (room, f"{room}-b")}
"""Each room's two pieces of music."""
FINALE = "finale"


def shipped_levels() -> list[Path]:
    """The campaign, in playing order."""
    return list(_campaign())


@cache
def _campaign() -> list[Path]:
    return read_pack(LEVELS).maps if is_file(LEVELS / MANIFEST) else []


def user_folders() -> tuple[Path, Path]:
    """Those for settings and for data: the platform's own, or the one that `LEEWAY_HOME` names."""
    import platformdirs

    if home := os.environ.get("LEEWAY_HOME"):
        folder = Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (it never raises)
        return folder, folder
    platform = platformdirs.PlatformDirs("leeway", appauthor=False)
    return platform.user_config_path, platform.user_data_path


def find_level(name: str, folder: Path = Path()) -> Path:
    """The map that `name` means: a path from `folder`, or else a shipped level's name."""
    path = folder / name
    if is_file(path):
        return path
    shipped = {level.stem: level for level in [*shipped_levels(), *filter(is_file, LAB_MAPS)]}
    if (stem := name.lower().removesuffix(".tmx")) in shipped:
        return shipped[stem]
    check_encodable(path)
    if path.suffix or not shipped:
        raise InputError(path, "there is no such map", "Check the path.")
    raise InputError(name, "there is no such map or shipped level", suggest(name, shipped))


def find_music(name: str, folder: Path) -> str | Path:
    """The shipped piece that `name` means, or the Ogg file at that path from `folder`."""
    pieces = (*ROOM_PIECES, FINALE)
    if name.lower() in pieces:
        return name.lower()
    path = Path(os.path.normpath(folder / name.replace("\\", "/")))
    check_reach(installed_pack(folder), path, folder)
    check_encodable(path)
    if not is_file(path):
        mend = "Check the path." if path.suffix else suggest(name, pieces)
        raise InputError(path, "there is no such Ogg file or room", mend)
    with suppress(OSError), path.open("rb") as file:
        head = file.read(64)
        if head.startswith(b"OggS") and b"\x01vorbis" in head:
            return path
    raise InputError(path, "it is not Ogg Vorbis", "Export it as that, from Audacity say.")


def installed_pack(folder: Path) -> Path | None:
    """The installed pack that a folder is part of, if any."""
    folder = absolute(folder)
    return next((each for each in (folder, *folder.parents) if is_file(each / INSTALLED)), None)


def check_reach(pack: Path | None, path: Path, where: object) -> None:
    """Refuse, unopened, a file that is neither an installed `pack`'s own nor the game's art."""
    if pack and not any(absolute(path).is_relative_to(root) for root in (pack, TILESETS)):
        cause = f"it asks for {str(path)[:200]!r}, which is outside its pack"
        raise InputError(where, cause, 'Ask its maker for a copy made by "leeway pack".')


def absolute(path: Path) -> Path:
    """With no `..` in it. Unlike resolving, this does not touch the disk."""
    return Path(os.path.normpath(path.absolute()))


def is_file(path: Path) -> bool:
    """Like `Path.is_file`, but a name too long for the system is simply not a file."""
    try:
        return path.is_file()
    except OSError:
        return False
