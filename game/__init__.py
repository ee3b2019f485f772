"""Leeway: a platformer that does what the player meant.

The names in `__all__` are the public API. Every module and subpackage below `game` is internal,
and may change in any release.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from game.errors import InputError

if TYPE_CHECKING:
    from game.api import (
        Game,
        Ground,
        PlayerState,
        PlayerStatus,
        Proof,
        Thing,
        level_names,
        prove,
        run_replay,
    )

__version__ = "1.0.0"
__all__ = [
    "Game",
    "Ground",
    "InputError",
    "PlayerState",
    "PlayerStatus",
    "Proof",
    "Thing",
    "level_names",
    "prove",
    "run_replay",
]

# Standard output belongs to traces and JSON, so pygame must not greet on it.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def __getattr__(name: str) -> object:
    """Load the API on first use, so that each command imports only what it needs."""
    if name in __all__:
        return getattr(import_module("game.api"), name)
    raise AttributeError(f"module 'game' has no attribute {name!r}")
