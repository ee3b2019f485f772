"""Packs as files to send: making one, installing one and removing one.

`game.manifest` reads a pack's folder. Here `contents` works out what it needs, `archive` keeps
that in a zip, and `installing` puts a checked copy among the player's levels.
"""

from game.packs.archive import write_archive
from game.packs.contents import gather
from game.packs.installing import Installed, install, remove

__all__ = ["Installed", "gather", "install", "remove", "write_archive"]
