"""The levels on the map of the house, and which of them are open."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.app.saves.profile import Profile
from game.paths import is_file

OWN = "own"
"""The room of the player's own levels."""
MOST_OWN = 200
_MAPS = (".tmx", ".tmj")


@dataclass(frozen=True)
class LevelEntry:
    """A level as the map knows it, without loading it."""

    key: str
    """What its progress is saved under: `playroom-1`, or `own/castle.tmx`."""
    path: Path
    room: str
    number: int
    """Its place in its room, from 1."""

    @cached_property
    def title(self) -> str:
        from game.tiled import title_of  # not at launch: the title screen does not need it

        return title_of(self.path)


class Campaign:
    """The shipped levels in order. Finishing or skipping one opens the next."""

    def __init__(self, shipped: list[Path], own_folder: Path) -> None:
        self.own_folder = own_folder
        self.set_levels(shipped)

    def set_levels(self, paths: list[Path]) -> None:
        """Make these maps the campaign. A map's name begins with its room."""
        self.levels: list[LevelEntry] = []
        for path in paths:
            room = path.stem.partition("-")[0]
            self.levels.append(LevelEntry(path.stem, path, room, len(self.in_room(room)) + 1))

    def in_room(self, room: str) -> list[LevelEntry]:
        return [entry for entry in self.levels if entry.room == room]

    def own(self) -> list[LevelEntry]:
        """The maps now in the player's levels folder, or one folder down, by name."""
        try:
            found = [*self.own_folder.glob("*"), *self.own_folder.glob("*/*")]
        except OSError:
            return []
        maps = {
            # A name that is not valid Unicode could not be saved as a key.
            path.relative_to(self.own_folder).as_posix().encode(errors="replace").decode(): path
            for path in found
            if path.suffix.lower() in _MAPS and not path.name.startswith(".") and is_file(path)
        }
        names = sorted(maps, key=str.casefold)[:MOST_OWN]
        return [LevelEntry(f"{OWN}/{name}", maps[name], OWN, n) for n, name in enumerate(names, 1)]

    def after(self, entry: LevelEntry) -> LevelEntry | None:
        """The next level of the campaign, if there is one."""
        return (
            next(iter(self.levels[self.levels.index(entry) + 1 :]), None)
            if entry in self.levels
            else None
        )

    def is_open(self, entry: LevelEntry, profile: Profile) -> bool:
        if entry not in self.levels[1:] or profile.progress(entry.key).passed:
            return True
        return profile.progress(self.levels[self.levels.index(entry) - 1].key).passed

    def resume(self, profile: Profile) -> LevelEntry | None:
        """The first level not yet finished or skipped: where one press on the title leads."""
        return next((e for e in self.levels if not profile.progress(e.key).passed), None)
