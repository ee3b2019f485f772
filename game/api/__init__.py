"""The Python API, offered as `game.Game` and so on. It stays compatible from release to release."""

from game.api.arguments import Name, as_path
from game.api.playing import Game
from game.api.proving import Proof, prove
from game.api.sights import Ground, PlayerState, PlayerStatus, Thing
from game.paths import shipped_levels
from game.replay import open_replay

__all__ = [
    "Game",
    "Ground",
    "PlayerState",
    "PlayerStatus",
    "Proof",
    "Thing",
    "level_names",
    "prove",
    "run_replay",
]


def level_names() -> list[str]:
    """The campaign's levels, in playing order."""
    return [path.stem for path in shipped_levels()]


def run_replay(path: Name) -> list[str]:
    """Run a replay file, and return a message for each expectation that failed."""
    return [str(failure) for failure in open_replay(as_path(path, "path")).finish()]
