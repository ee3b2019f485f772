"""Works out which files a pack needs, and checks that each of its levels will play."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from game.errors import InputError
from game.manifest import Pack
from game.packs import limits
from game.paths import absolute, find_music, is_file
from game.prover import freshness
from game.replay import read_replay
from game.tiled import LoadedMap, Problem, load_map
from game.tiled.files import Files
from game.tiled.relink import TILED_SUFFIXES, relinked
from game.view.scenery.images import load_image

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".svg")
_PROJECT = ".tiled-project"
_SUFFIXES = (*TILED_SUFFIXES, *PICTURE_SUFFIXES, _PROJECT, ".toml", ".ogg", ".replay")
_OUTSIDE = "outside"


@dataclass
class Contents:
    """A pack made whole: no file in it names one that is not."""

    files: dict[str, bytes] = field(default_factory=dict)
    """By path from the pack's folder."""
    warnings: list[str] = field(default_factory=list)


def gather(pack: Pack, on_level: Callable[[], object] = lambda: None) -> Contents:
    """Raises InputError with the first thing that would not work. `on_level` marks progress."""
    unused = (Problem(str(pack.manifest), cause, mend, True) for cause, mend in pack.unused_keys)
    contents, folder = Contents(warnings=[*map(str, unused)]), absolute(pack.folder)
    needed = dict.fromkeys([pack.manifest, *cover_and_music(pack)])
    decoded: set[Path] = set()
    for path in pack.maps:
        loaded = load_map(path)
        for image in set(loaded.scenery.document.images) - decoded:
            load_image(image, None)
            decoded.add(image)
        contents.warnings += map(str, loaded.warnings)
        needed |= dict.fromkeys([*filter(is_file, loaded.files), *_proofs(loaded, contents)])
        on_level()
    places = _places(list(dict.fromkeys(map(absolute, needed))), folder)
    limits.FILES.check(len(places), pack.folder)
    limits.check_names(places.values(), pack.folder)
    try:
        limits.UNPACKED.check(sum(path.stat().st_size for path in places), pack.folder)
        contents.files = {place: _content(path, places) for path, place in places.items()}
    except OSError as error:
        cause = f"cannot be read ({error.strerror})"
        raise InputError(error.filename, cause, "Check it.") from error
    return contents


def cover_and_music(pack: Pack) -> list[Path]:
    """The files that `pack.toml` names besides its levels, once they are seen to be usable."""
    files = []
    if pack.picture:
        files.append(pack.folder / pack.picture)
        Files(pack.manifest).image_size(files[0], pack.manifest)
        load_image(files[0], None)
    try:
        music = pack.music and find_music(pack.music, pack.folder)
    except InputError as error:
        cause = f'its music "{pack.music}" cannot be played: {error.cause}'
        raise InputError(pack.manifest, cause, error.mend) from error
    return [*files, music] if isinstance(music, Path) else files


def _proofs(loaded: LoadedMap, contents: Contents) -> list[Path]:
    """Those that are true of the level as it is, and can be read."""
    files = []
    for path in freshness.fresh_files(loaded):
        try:
            if path.suffix == ".replay":
                read_replay(path)
            files.append(path)
        except InputError as error:
            contents.warnings.append(f"{error.where}: warning: left out, as {error.cause}")
    if warning := freshness.stale_warning(loaded) or (not files and freshness.no_proof(loaded)):
        contents.warnings.append(str(warning))
    return files


def _places(files: list[Path], folder: Path) -> dict[Path, str]:
    """Each file's path in the pack. One from outside its folder is brought in."""
    inside = {file: file.relative_to(folder) for file in files if file.is_relative_to(folder)}
    taken = {place.parts[0].casefold() for place in inside.values()}
    annex = _OUTSIDE
    while annex in taken:
        annex += "-"
    places, numbers = {}, dict[Path, int]()
    for file in files:
        if file.suffix.lower() not in _SUFFIXES:
            mend = f"Use one of: {' '.join(_SUFFIXES)}"
            raise InputError(file, "a pack cannot hold a file with this ending", mend)
        if file in inside:
            places[file] = inside[file].as_posix()
        elif file.suffix == _PROJECT:
            places[file] = file.name
        else:
            number = numbers.setdefault(file.parent, len(numbers) + 1)
            places[file] = f"{annex}/{number}/{file.name}"
    return places


def _content(path: Path, places: dict[Path, str]) -> bytes:
    if path.suffix == _PROJECT:
        return _classes_of(path)
    if path.suffix.lower() in TILED_SUFFIXES:
        return relinked(path, places)
    return path.read_bytes()


def _classes_of(project: Path) -> bytes:
    """A Tiled project, less the commands and extensions that Tiled would run."""
    classes = []
    with suppress(ValueError, LookupError, TypeError, RecursionError):  # The map has warned.
        classes = msgspec.json.decode(project.read_text(encoding="utf-8-sig"))["propertyTypes"]
    return msgspec.json.encode({"extensionsPath": "", "folders": ["."], "propertyTypes": classes})
