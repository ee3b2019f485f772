"""What there is to hear. The build makes files for these names, and the player asks for them."""

from pathlib import Path

from game.paths import ASSETS, ROOMS

FOLDER = ASSETS / "sound"
TRACKS = ("title", *ROOMS)

# The notes of a run of gems, lowest first.
GEMS = tuple(f"gem-{note}" for note in range(1, 9))

# What the picture, the menus and the results screen ask for by name.
ACTING = ("step", "step-ice", "skid", "rung", "paddle", "scrape", "slip", "whirr", "firefly")
MENUS = ("move", "choose", "back", "deny", "pause", "resume", "join", "leave")
RESULTS = ("tally-1", "tally-2", "tally-3", "medal", "fanfare")


def effect_names() -> set[str]:
    """All that must be built. An event but `gem` sounds as the effect of its name; aids do not."""
    from game.sim.events import EVENTS  # not at launch: it brings in every toy

    return {*(EVENTS.keys() - {"gem"}), *GEMS, *ACTING, *MENUS, *RESULTS}


def music_file(track: str | Path) -> Path:
    """The file of one of `TRACKS`, or a maker's own."""
    return track if isinstance(track, Path) else FOLDER / "music" / f"{track}.ogg"
