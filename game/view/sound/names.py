"""What there is to hear. The build makes files for these names, and the player asks for them."""

from pathlib import Path

from game.paths import ASSETS, ROOMS
from game.sim.events import EVENTS

FOLDER = ASSETS / "sound"
TRACKS = ("title", *ROOMS)

# The notes of a run of gems, lowest first.
GEMS = tuple(f"gem-{note}" for note in range(1, 9))

# What the picture, the menus and the results screen ask for by name.
ACTING = ("step", "step-ice", "skid", "rung", "paddle", "scrape", "slip", "whirr")
MENUS = ("move", "choose", "back", "deny", "pause", "resume", "join", "leave")
RESULTS = ("tally-1", "tally-2", "tally-3", "medal", "fanfare")

# Every other event sounds as the effect of its own name. Aids work unheard.
EFFECTS = frozenset((*(EVENTS.keys() - {"gem"}), *GEMS, *ACTING, *MENUS, *RESULTS))


def music_file(track: str | Path) -> Path:
    """The file of one of `TRACKS`, or a maker's own."""
    return track if isinstance(track, Path) else FOLDER / "music" / f"{track}.ogg"
