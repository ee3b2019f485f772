"""The settings and the three profiles, together."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.app.language import use_language
from game.app.saves.folders import Folders
from game.app.saves.profile import Profile
from game.app.saves.save_file import SaveFile
from game.app.saves.settings import PROFILES, Settings


class Saves:
    """Change `settings` and the profiles in place: `save` writes whichever differ.

    A `guest` plays instead of any saved profile, and is forgotten when the game ends.
    """

    def __init__(
        self, folders: Folders, tell: Callable[[str], None], guest: Profile | None = None
    ) -> None:
        self.folders = folders
        self._guest = guest
        self._settings = SaveFile(
            folders.settings, Settings, tell, lambda settings: use_language(settings.language)
        )
        self._profiles = [
            SaveFile(folders.profile(slot), Profile, tell) for slot in range(PROFILES)
        ]
        self._erased = [
            SaveFile(folders.erased_profile(slot), Profile, tell) for slot in range(PROFILES)
        ]
        with suppress(OSError):  # so that it is there to be found
            folders.levels.mkdir(parents=True, exist_ok=True)

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def profiles(self) -> list[Profile]:
        return [store.value for store in self._profiles]

    @property
    def profile(self) -> Profile:
        """The one being played."""
        return self._guest or self._profiles[self.settings.profile].value

    @property
    def ghosts(self) -> Path | None:
        """The folder of its best runs, unless nothing of this profile is to be written."""
        slot = self.settings.profile
        kept = self._guest is None and self._profiles[slot].writable
        return self.folders.ghosts(slot) if kept else None

    def choose(self, slot: int) -> None:
        """Play as one of the saved profiles, counted from 0."""
        self.settings.profile = slot
        self.dismiss_guest()

    def dismiss_guest(self) -> None:
        """Go back to the saved profile, so that what is played from here on is kept."""
        self._guest = None

    def erase(self, slot: int) -> None:
        """Start a profile afresh. It is kept, in place of the one last erased there."""
        store, erased = self._profiles[slot], self._erased[slot]
        erased.value, store.value = store.value, Profile()
        erased.save()
        store.save()
        shutil.rmtree(self.folders.erased_ghosts(slot), ignore_errors=True)
        self._swap_ghosts(slot)

    def can_restore(self, slot: int) -> bool:
        return not self._erased[slot].value.fresh

    def restore(self, slot: int) -> None:
        """Bring back the profile last erased. Whatever has been played since changes places."""
        store, erased = self._profiles[slot], self._erased[slot]
        erased.value, store.value = store.value, erased.value
        store.save()
        erased.save()
        self._swap_ghosts(slot)

    def save(self, retry: bool = False) -> None:
        self._settings.save(retry)
        for store in (*self._erased, *self._profiles):
            store.save(retry)

    @property
    def is_saved(self) -> bool:
        profiles = (*self._erased, *self._profiles)
        return self._settings.is_saved and all(each.is_saved for each in profiles)

    def _swap_ghosts(self, slot: int) -> None:
        if not self._profiles[slot].writable:
            return
        kept, erased = self.folders.ghosts(slot), self.folders.erased_ghosts(slot)
        aside = erased.with_suffix(".moving")
        for source, target in ((kept, aside), (erased, kept), (aside, erased)):
            with suppress(OSError):  # Either may have no ghosts.
                source.rename(target)
