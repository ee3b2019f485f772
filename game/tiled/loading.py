"""Loads a level from a map, or lists what is wrong with it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.commands import leeway
from game.errors import InputError
from game.manifest import MANIFEST, SUFFIX
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.units import Point
from game.tiled import attributes
from game.tiled.advice import advise_on_files, advise_on_toys
from game.tiled.builder import Builder
from game.tiled.class_defaults import class_defaults
from game.tiled.document import Document
from game.tiled.feel_and_music import feel_named, music_named
from game.tiled.files import Files
from game.tiled.footing import refuge, settle
from game.tiled.life_advice import advise_on_life
from game.tiled.problems import Problem, Problems
from game.tiled.reader import read_document
from game.tiled.scenery import Scenery
from game.tiled.unused import advise_on_properties

MAP_SUFFIXES = (".tmx", ".tmj", ".json")


@dataclass(frozen=True)
class LoadedMap:
    """A level ready to play. No pixels have been decoded."""

    path: Path
    level: Level
    scenery: Scenery
    title: str
    room: str
    idea: str
    feel: Feel | None
    """The one that it is made for."""
    music: str | Path | None
    """A room or an Ogg file, to be played in place of `room`'s."""
    files: tuple[Path, ...]
    """Everything it was read from: watch these to reload it."""
    warnings: tuple[Problem, ...]
    _spots: Mapping[int, Point]

    def in_tiled(self, x: float, y: float) -> tuple[float, float]:
        """A place in units, in the map's own pixels, which are what Tiled shows."""
        scale, (left, top) = self.scenery.scale, self.scenery.corner
        return round(left + x / scale, 1), round(top + y / scale, 1)

    def spot(self, object_id: int) -> Point:
        """Where to put a player's feet to play from an object, in hundredths of a unit."""
        if object_id not in self._spots:
            mend = "Select an object in Tiled; its ID is in the Properties view."
            raise InputError(self.path, f"there is no object {object_id}", mend)
        x, y = self._spots[object_id]
        harms = any(t.harm_radius and t.object_id == object_id for t in self.level.toys)
        if harms and (beside := refuge(self.level, x, y)):
            return beside
        inside = 0 <= x <= self.level.width and -self.level.height <= y <= self.level.height
        if not inside or (feet := settle(self.level, x, y)) is None:
            cause = "there is no room for a player there"
            raise InputError(f"{self.path}, object {object_id}", cause, "Choose another object.")
        return feet


class Report(NamedTuple):
    """All that could be learned from a map, broken or not."""

    loaded: LoadedMap | None
    """None if there was an error."""
    scenery: Scenery | None
    problems: Problems
    files: tuple[Path, ...]
    """Missing files too, since putting one back may mend the map."""


def inspect_map(path: Path, *, thorough: bool = False) -> Report:
    """Read a map without raising InputError. To be `thorough` is to give a maker advice too."""
    files, problems, built = Files(path), Problems(), None
    try:
        _refuse_pack(path)
        document = read_document(path, files, problems)
        built = Builder(document, class_defaults(path, files, problems), problems)
        feel = feel_named(built.values["feel"], path, files, problems)
        music = music_named(built.values["music"], path, files, problems)
        advise_on_life(built.scenery, problems, thorough)
        if thorough:
            advise_on_toys(built.level, built.made, problems)
            advise_on_properties(document, built.inventory, built.made, problems)
            advise_on_files(document, list(files.touched), problems)
    except InputError as error:
        problems.error(error.where, error.cause, error.mend)
    touched = tuple(files.touched)
    if built is None or not all(problem.is_warning for problem in problems):
        return Report(None, built.scenery if built else None, problems, touched)
    loaded = LoadedMap(
        path=path,
        level=built.level,
        scenery=built.scenery,
        title=built.values["title"] or path.stem,
        room=built.values["room"],
        idea=built.values["idea"],
        feel=feel,
        music=music,
        files=touched,
        warnings=tuple(problems),
        _spots=built.spots(),
    )
    return Report(loaded, loaded.scenery, problems, touched)


def _refuse_pack(path: Path) -> None:
    if path.suffix.lower() == SUFFIX:
        mend = f"Add it with: {leeway('install', path)}"
        raise InputError(path, "this is a pack, not a map", mend)
    if path.name == MANIFEST:
        raise InputError(path, "this is a list of levels, not a map", "Name one of them.")


def load_map(path: Path) -> LoadedMap:
    """The level in a TMX or JSON map. Raises InputError with its first error."""
    report = inspect_map(Path(path))
    report.problems.raise_errors()
    assert report.loaded is not None
    return report.loaded


def read_map(path: Path) -> Document:
    """A map as Tiled shows it, which need not be a level."""
    problems = Problems()
    document = read_document(path, Files(path), problems)
    problems.raise_errors()
    return document


def title_of(path: Path) -> str:
    """A map's title without loading it: the file's name if it has none, or cannot be read."""
    try:
        root = Files(path).tree(path, "map", path)
        return attributes.properties(root, path).get("title") or path.stem
    except InputError:
        return path.stem
