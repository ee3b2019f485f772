"""Where the shipped levels and assets are, in a clone or in an installed copy."""

from pathlib import Path

from game.errors import InputError, suggest

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "levels").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"
ROOMS = ("playroom", "kitchen", "greenhouse", "attic")


def shipped_levels() -> list[Path]:
    """The campaign, in playing order."""
    return [path for room in ROOMS for path in sorted(LEVELS.glob(f"{room}-*.tmx"))]


def find_level(name: str, folder: Path = Path()) -> Path:
    """The map that `name` means: a path from `folder`, or else a shipped level's name."""
    path = folder / name
    if is_file(path):
        return path
    shipped = {level.stem: level for level in [*shipped_levels(), *LEVELS.glob("lab.tmx")]}
    if (stem := name.lower().removesuffix(".tmx")) in shipped:
        return shipped[stem]
    if path.suffix or not shipped:
        raise InputError(path, "there is no such map", "Check the path.")
    raise InputError(name, "there is no such map or shipped level", suggest(name, shipped))


def is_file(path: Path) -> bool:
    """Like `Path.is_file`, but a name too long for the system is simply not a file."""
    try:
        return path.is_file()
    except OSError:
        return False
