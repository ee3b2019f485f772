"""Chooses what is heard behind a level."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.paths import FINALE

if TYPE_CHECKING:
    from game.tiled import LoadedMap


class Soundscape(NamedTuple):
    music: str | Path
    room: str
    """Whose air and floor it has."""
    rain: bool = False

    @property
    def airs(self) -> tuple[str, ...]:
        return (self.room, "rain") if self.rain else (self.room,)


def soundscape_of(loaded: LoadedMap, pack_music: str | Path | None = None) -> Soundscape:
    from game.tiled.air import air_of  # not at launch: it brings in the reader of maps

    document = loaded.scenery.document
    airs = map(air_of, [document.properties, *(layer.properties for layer in document.layers)])
    return Soundscape(
        loaded.music or pack_music or piece_for(loaded.path.stem, loaded.room),
        loaded.room,
        rain=any("rain" in air.weathers and air.amount > 0 for air in airs),
    )


def piece_for(level: str, room: str) -> str:
    """The music of a level that names none. A room's two pieces take turns, by the file's name."""
    if level.lower().endswith(f"-{FINALE}"):
        return FINALE
    return f"{room}-b" if re.search(r"-(\d*[02468]|challenge)$", level.lower()) else room
