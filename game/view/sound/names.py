"""What there is to hear. The build makes files for these names, and the player asks for them."""

from pathlib import Path

from game.paths import ASSETS, ROOMS
from game.sim.events import EVENTS

FOLDER = ASSETS / "sound"
TRACKS = ("title", *ROOMS)

# The notes of a run of gems, lowest first.
GEMS = tuple(f"gem-{note}" for note in range(1, 9))

# What the picture, the menus and the results screen ask for by name.
WALKING = ("step", "skid")
ACTING = ("step-ice", "rung", "paddle", "scrape", "slip", "whirr", "tick")
TOYS = (
    *("swim", "splash", "stroke", "climb", "cling", "wall_jump", "glide", "dash", "rewind", "kit"),
    *("switch", "switch_off", "gate_open", "gate_shut", "push", "thud", "lost", "break", "warp"),
    *("emerge", "wind_up", "fire", "cork_stop", "notice", "charge", "crash", "kick", "rebound"),
    *("knock", "plunge", "dart"),
)
MENUS = ("move", "choose", "back", "deny", "pause", "resume", "join", "leave")
RESULTS = ("tally-1", "tally-2", "tally-3", "medal", "fanfare")

# Every other event sounds as the effect of its own name. Aids work unheard.
EFFECTS = frozenset((*(EVENTS.keys() - {"gem"}), *GEMS, *WALKING, *ACTING, *TOYS, *MENUS, *RESULTS))


def music_file(track: str | Path) -> Path:
    """The file of one of `TRACKS`, or a maker's own."""
    return track if isinstance(track, Path) else FOLDER / "music" / f"{track}.ogg"
