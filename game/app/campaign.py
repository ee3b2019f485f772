"""The levels on the map of the house and in the tree house, and which of them are open."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.app.saves.profile import Profile
from game.errors import InputError
from game.files import is_map, natural_order
from game.manifest import MANIFEST, Pack, read_pack
from game.paths import INSTALLED, LEVELS, find_music, is_file
from game.words import tr_in

OWN = "own"
"""The room of the player's own levels and packs."""
DEEPEST = 6
"""How many folders down they are looked for."""
STARS_TO_CHALLENGE = 2
"""A room's challenge opens at this many stars for each of the room's other levels."""


@dataclass(frozen=True)
class LevelEntry:
    """A level as the map knows it, without loading it."""

    key: str
    """What its progress is saved under: `playroom-1`, or `own/castle.tmx`."""
    path: Path
    room: str
    number: int
    """Its place in its room or pack, from 1."""
    pack: Pack | None = None
    """For one in the tree house that is part of a pack."""

    @property
    def is_challenge(self) -> bool:
        """Stars open it, and nothing waits for it."""
        return self.key == f"{self.room}-challenge"

    @property
    def is_finale(self) -> bool:
        return self.key == f"{self.room}-finale"

    @property
    def special(self) -> str:
        """`finale` or `challenge`, which names its emblem too. Any other level has none."""
        return "finale" if self.is_finale else "challenge" if self.is_challenge else ""

    @property
    def title(self) -> str:
        return shown_words(self.path, "title", self._title)

    @cached_property
    def _title(self) -> str:
        from game.tiled import title_of  # not at launch: the title screen does not need it

        return title_of(self.path)


@dataclass(frozen=True)
class PackEntry:
    """A folder in the tree house that has a `pack.toml`, which may be at fault."""

    key: str
    folder: Path
    pack: Pack | None
    fault: str = ""

    @property
    def installed(self) -> bool:
        """Whether it came as a file, and so is not anybody's only copy."""
        return is_file(self.folder / INSTALLED)


def shown_words(level: Path, key: str, words: str) -> str:
    """A level's `title` or `idea`: translated if it is shipped, and else as its maker wrote it."""
    return tr_in(f"level {key}", words) if level.parent == LEVELS else words


def pack_music(pack: Pack | None) -> str | Path | None:
    with suppress(InputError):
        return find_music(pack.music, pack.folder) if pack and pack.music else None
    return None


class Campaign:
    """The shipped levels and each pack's, in order. Finishing or skipping one opens the next."""

    def __init__(self, shipped: list[Path], own_folder: Path) -> None:
        self.own_folder = own_folder
        self.set_levels(shipped)

    def set_levels(self, paths: list[Path]) -> None:
        """Make these maps the campaign. A map's name begins with its room."""
        self.levels: list[LevelEntry] = []
        for path in paths:
            room = path.stem.partition("-")[0]
            self.levels.append(LevelEntry(path.stem, path, room, len(self.in_room(room)) + 1))

    @property
    def rooms(self) -> list[str]:
        """Those that have levels, in playing order."""
        return list(dict.fromkeys(entry.room for entry in self.levels))

    def in_room(self, room: str) -> list[LevelEntry]:
        return [entry for entry in self.levels if entry.room == room]

    def levels_of(self, pack: Pack | None) -> list[LevelEntry]:
        """Those of a pack in the tree house or, given None, of the house."""
        if pack is None:
            return self.levels
        maps = enumerate(pack.maps, 1)
        return [LevelEntry(self.key_of(path), path, OWN, number, pack) for number, path in maps]

    def main_way(self, pack: Pack | None = None) -> list[LevelEntry]:
        """The levels that lead to the ending: all but the challenges."""
        return [entry for entry in self.levels_of(pack) if not entry.is_challenge]

    def is_won(self, room: str, profile: Profile) -> bool:
        """Whether the way through it has been passed, so that its lights are on."""
        way = [entry for entry in self.main_way() if entry.room == room]
        return room in profile.won_rooms or (bool(way) and profile.progress(way[-1].key).passed)

    def challenge_stars(self, room: str, profile: Profile) -> tuple[int, int]:
        """How many stars count toward opening a room's challenge, and how many it takes."""
        way = [entry for entry in self.main_way() if entry.room == room]
        return sum(len(profile.progress(e.key).stars) for e in way), STARS_TO_CHALLENGE * len(way)

    def levels_to_end(self, profile: Profile) -> tuple[int, int]:
        """How many levels have been passed toward opening the last, and how many it takes."""
        others = self.main_way()[:-1]
        return sum(profile.progress(entry.key).passed for entry in others), len(others)

    def key_of(self, path: Path) -> str:
        """The key of a map or folder in the tree house. It is valid Unicode, so it can be saved."""
        name = path.relative_to(self.own_folder).as_posix()
        return f"{OWN}/{name.encode(errors='replace').decode()}"

    def packs(self) -> list[PackEntry]:
        """The packs now in the player's levels folder, by name."""
        return [self._pack(path.parent) for path in self._files() if path.name == MANIFEST]

    def own(self) -> list[LevelEntry]:
        """The maps now in that folder that no pack lists, by name."""
        listed = {path for entry in self.packs() if entry.pack for path in entry.pack.maps}
        maps = (path for path in self._files() if path not in listed and is_map(path))
        return [LevelEntry(self.key_of(path), path, OWN, n) for n, path in enumerate(maps, 1)]

    def after(self, entry: LevelEntry) -> LevelEntry | None:
        """The next level of the house or of its pack, if there is one. Never a challenge."""
        levels = self.main_way(entry.pack)
        return next(iter(levels[levels.index(entry) + 1 :]), None) if entry in levels else None

    def onward(self, entry: LevelEntry, profile: Profile, replayed: bool) -> LevelEntry | None:
        """Where "next" leads from a level that has been passed.

        Somebody who `replayed` it is going through old levels by choice, and gets the one after.
        Anybody else gets the next that is not passed or, with none ahead, one that was left behind.
        """
        if (following := self.after(entry)) is None:
            return None
        levels = self.main_way(entry.pack)
        place = levels.index(following)
        waiting = [e for e in levels[place:] + levels[:place] if not profile.progress(e.key).passed]
        choices = [following, *waiting] if replayed else waiting
        return next((each for each in choices if self.is_open(each, profile)), None)

    def is_open(self, entry: LevelEntry, profile: Profile) -> bool:
        """One that has been added before a level already passed is open too.

        The house's last level ends the story, so it waits for all the others.
        """
        if entry.key in profile.levels or entry.key in profile.opened:
            return True
        if entry.is_challenge:
            found, needed = self.challenge_stars(entry.room, profile)
            return found >= needed
        levels = self.main_way(entry.pack)
        if entry not in levels[1:]:
            return True
        if entry == levels[-1] and not entry.pack:
            passed, needed = self.levels_to_end(profile)
            return passed == needed
        return any(profile.progress(e.key).passed for e in levels[levels.index(entry) - 1 :])

    def open_levels(self, profile: Profile) -> list[LevelEntry]:
        """Those of the house."""
        return [entry for entry in self.levels if self.is_open(entry, profile)]

    def news(self, profile: Profile) -> list[LevelEntry]:
        """The open levels of the house that a player could overlook.

        They are the challenges never entered, and whatever was added behind the furthest level
        that the player had reached.
        """
        known = profile.levels.keys() | profile.opened
        reached = [n for n, e in enumerate(self.levels) if e.key in known and not e.is_challenge]
        furthest = max(reached, default=0)
        return [
            entry
            for place, entry in enumerate(self.levels)
            if (entry.is_challenge or place < furthest)
            and entry.key not in known
            and self.is_open(entry, profile)
        ]

    def resume(self, profile: Profile, pack: Pack | None = None) -> LevelEntry | None:
        """The first level not yet finished or skipped: where one press on the title leads."""
        return next((e for e in self.main_way(pack) if not profile.progress(e.key).passed), None)

    def bookmark(
        self, profile: Profile, pack: Pack | None = None, just_played: bool = False
    ) -> LevelEntry:
        """Where a map opens: the level last played, or the next if that is waiting to be tried.

        Somebody who has not `just_played` one is shown any that has been added behind them.
        """
        levels = self.levels_of(pack)
        last = next((entry for entry in levels if entry.key == profile.last_level), None)
        waiting = self.resume(profile, pack)
        moved_on = last and waiting and waiting == self.after(last)
        called_back = not just_played and waiting in self.news(profile)
        if last and self.is_open(last, profile) and not (moved_on or called_back):
            return last
        return waiting or levels[0]

    def _pack(self, folder: Path) -> PackEntry:
        try:
            return PackEntry(self.key_of(folder), folder, read_pack(folder))
        except InputError as error:
            return PackEntry(self.key_of(folder), folder, None, str(error))

    def _files(self) -> list[Path]:
        files = _files_in(self.own_folder, DEEPEST)
        return sorted(files, key=lambda path: natural_order(str(path)))


def _files_in(folder: Path, depth: int) -> Iterator[Path]:
    """The files that may be maps or a `pack.toml`. Of an installed pack, only the last."""
    if is_file(folder / INSTALLED):
        yield folder / MANIFEST
        return
    with suppress(OSError):
        for path in folder.iterdir():
            if path.name.startswith(".") or path.name == "proofs" or path.suffix == ".png":
                continue
            if is_file(path):
                yield path
            elif depth:
                yield from _files_in(path, depth - 1)
