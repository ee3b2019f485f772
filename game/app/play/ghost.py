"""Runs that are played alongside the players: their best one, or any that they are given."""

from pathlib import Path
from urllib.parse import quote

from game.app.play.category import Category
from game.errors import InputError
from game.files import write_atomically
from game.replay import Playback, Recorder, read_replay
from game.replay.attempts import last_attempt, open_run
from game.sim.world import World
from game.tiled import LoadedMap


def ghost_path(folder: Path, level_key: str, category: Category) -> Path:
    """Such as `playroom-1/sharp.replay` in a profile's folder of ghosts."""
    return folder / level_key / f"{quote(category.key.replace(' ', '_'), safe='+')}.replay"


def keep_ghost(path: Path, run: Recorder) -> None:
    """Raises OSError."""
    write_atomically(path, run.text(path.parent).encode(errors="replace"))


class BestRunGhost:
    """A saved run. If it is missing, damaged or of another layout, there is simply no ghost."""

    def __init__(self, path: Path | None, loaded: LoadedMap) -> None:
        self.path = path
        try:
            self._playback = Playback(read_replay(path), loaded) if path else None
        except InputError:
            self._playback = None

    def at(self, tick: int) -> World | None:
        """Its world on this tick, which is never earlier than the last one asked for."""
        playback = self._playback
        if playback is None:
            return None
        while playback.ticks < tick and not (playback.done or playback.failures):
            playback.advance()
        return None if playback.failures or playback.ticks < tick else playback.world


class RivalGhost:
    """Any run of the level, from its last restart. Raises InputError if it is of another."""

    def __init__(self, path: Path, loaded: LoadedMap) -> None:
        self._start = self._playback = last_attempt(open_run(path, loaded))

    def at(self, tick: int) -> World | None:
        """Its world on this tick of the level, until it has ended."""
        tick += self._start.ticks
        if self._playback is self._start or self._playback.ticks > tick:
            self._playback = self._start.copy()
        while self._playback.ticks < tick and not self._playback.done:
            self._playback.advance()
        return self._playback.world if self._playback.ticks == tick else None
