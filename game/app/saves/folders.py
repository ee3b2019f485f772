"""Where the player's own files live."""

from pathlib import Path
from typing import NamedTuple, Self

from game.paths import LAB_FILES, user_folders


class Folders(NamedTuple):
    config: Path
    data: Path

    @classmethod
    def usual(cls) -> Self:
        return cls(*user_folders())

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def levels(self) -> Path:
        """Maps put here appear on the map of the house."""
        return self.data / "levels"

    @property
    def crashes(self) -> Path:
        return self.data / "crashes"

    @property
    def lab(self) -> Path:
        return self.data / LAB_FILES

    def profile(self, slot: int) -> Path:
        return self.data / f"profile-{slot + 1}.json"

    def erased_profile(self, slot: int) -> Path:
        return self.data / f"erased-{slot + 1}.json"

    def erased_ghosts(self, slot: int) -> Path:
        return self.data / f"erased-{slot + 1}-ghosts"

    def ghosts(self, slot: int) -> Path:
        return self.data / f"profile-{slot + 1}-ghosts"
