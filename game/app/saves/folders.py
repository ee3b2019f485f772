"""Where the player's own files live."""

import os
from pathlib import Path
from typing import NamedTuple, Self

import platformdirs


class Folders(NamedTuple):
    config: Path
    data: Path

    @classmethod
    def usual(cls) -> Self:
        """The platform's own folders, or for both the one that `LEEWAY_HOME` names."""
        if home := os.environ.get("LEEWAY_HOME"):
            folder = Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (it never raises)
            return cls(folder, folder)
        platform = platformdirs.PlatformDirs("leeway", appauthor=False)
        return cls(platform.user_config_path, platform.user_data_path)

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
        return self.data / "lab"

    def profile(self, slot: int) -> Path:
        return self.data / f"profile-{slot + 1}.json"

    def ghosts(self, slot: int) -> Path:
        return self.data / f"profile-{slot + 1}-ghosts"
