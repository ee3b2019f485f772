"""Takes somebody's replay as a run of a given level: a ghost to race, or a route to keep."""

from pathlib import Path

from game.errors import InputError
from game.replay.parse import read_replay
from game.replay.playback import Playback
from game.replay.script import LevelDigest
from game.tiled import LoadedMap, load_map


def open_run(path: Path, loaded: LoadedMap) -> Playback:
    """Raises InputError unless the replay is of this level, as it is laid out now."""
    script = read_replay(path)
    digests = [line.digest for line in script.lines if isinstance(line, LevelDigest)]
    same_map = script.level.resolve() == loaded.path.resolve()
    if digests or not same_map:
        digest = digests[0] if digests else load_map(script.level).level.digest
        if digest != loaded.level.digest:
            cause = f"it is a run of {'an earlier layout' if same_map else script.level.name}"
            raise InputError(path, f"{cause}, not of {loaded.path.name}", "Record a new one.")
    return Playback(script, loaded)


def last_attempt(playback: Playback) -> Playback:
    """A copy that is ready to play what follows the last time that the level was restarted."""
    latest, scout = playback.copy(), playback.copy()
    while not (scout.done or scout.finished):
        scout.advance()
        if scout.world.tick == 0:
            latest = scout.copy()
    return latest
